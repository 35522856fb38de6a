#include "tui/table/company_scene.h"

#include "base/characters.h"
#include "text/game/company.h"
#include "tui/scene/company_bar.h"

#include <stdio.h>

void company_prepare_scene(Remote *remote, Scene *scene, const Canvas *canvas)
{
    Company company;
    remote_look(remote, &company);
    const SeatState *state = &company.room.seat;
    const Seat own = room_state_playing_seat(&company.room);
    scene->leaves_a_row = company_bar_has_row(canvas);
    scene->seating = seating_of(state, own != NO_SEAT ? seat_bit(own) : 0, scene->seating.display);
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        const char *note = presence_note(company.room.gathering.presence[seat]);
        char name[2 * PERSON_NAME_SIZE];
        if (note == NULL)
            continue;
        snprintf(name, sizeof name, "(%s) %s", note, state->sitters[seat].name);
        text_copy_harmless(scene->seating.names[seat], PERSON_NAME_SIZE, name);
    }
}
