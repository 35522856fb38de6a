#include "tui/table/company_row.h"

#include "core/characters.h"
#include "core/i18n.h"
#include "text/company.h"
#include "tui/scene/chat_popup.h"

#include <stdio.h>

enum { GAP = 2 };

void company_prepare_scene(const Company *company, Scene *scene)
{
    const SeatState *state = &company->table.seat;
    scene->leaves_a_row = true;
    scene->seating = seating_of(state->sitters, state->seat != NO_SEAT ? seat_bit(state->seat) : 0,
                                scene->seating.display);
    FOR_EACH_SEAT (seat) {
        const char *note = presence_note(company->table.gathering.presence[seat]);
        char name[2 * PERSON_NAME_SIZE];
        if (note == NULL)
            continue;
        snprintf(name, sizeof name, "(%s) %s", note, state->sitters[seat].name);
        text_copy_harmless(scene->seating.names[seat], PERSON_NAME_SIZE, name);
    }
}

void company_draw_row(const Company *company, Canvas *canvas)
{
    const Gathering *gathering = &company->table.gathering;
    Rect row = rect_inset(rect_row(canvas_rect(canvas), 1), 1, 0);
    Text status = {0};
    canvas_add_hotspot(canvas, row, ACTION_CHAT, 0);
    if (gathering->is_owner && gathering->claimed != NO_SEAT)
        text_add_string(&status, style_ink(INK_WARNING), _("Esc to answer"));
    else
        phrase_table_status(&status, company, true);
    if (status.count > 0)
        rect_take_right(&row, draw_text(canvas, row, ALIGN_RIGHT, &status).width + GAP);
    draw_remarks(canvas, row, company);
}
