/* Learn to play: the prepared game of coach/lesson.h, at the ordinary table. It is not saved. */
#include "core/i18n.h"
#include "session/tutorial.h"
#include "text/phrases.h"
#include "tui/screen/screens.h"
#include "tui/table/table_coach.h"
#include "tui/widget/popup.h"

#include <stdio.h>
#include <stdlib.h>

enum { LESSON_WIDTH = 58, PICTURE_GAP = 2, TITLE_SIZE = 160 };

typedef struct {
    const ScriptStep *step;
    Text situation; /* what the pop-up hides of the table */
} StepPage;

static void write_step(void *context, Page *page)
{
    const StepPage *content = context;
    const ScriptStep *step = content->step;
    const Rules rules = lesson_rules();
    if (content->situation.count > 0) {
        draw_text(page->canvas, page_rows(page, 1), ALIGN_CENTRE, &content->situation);
        draw_fill(page->canvas, page_rows(page, 1), MUTED, L'─');
    }
    Page beside = *page;
    if (step->picture != NO_CARD) {
        const CardFace face = {.card = step->picture, .size = CARD_MEDIUM, .rules = &rules};
        const Rect card = draw_card(page->canvas, page->x, page->y, &face);
        beside.x += card.width + PICTURE_GAP;
        beside.width -= card.width + PICTURE_GAP;
        page->y += card.height;
    }
    page_string(&beside, PLAIN, _(step->text));
    page->y = max_int(page->y, beside.y);
}

static bool show_step(Ui *ui, const char *title, StepPage *content)
{
    static const KeyHint BUTTONS[] = {{ACTION_ACCEPT, N_("Go on"), NULL}, {0}};
    const Popup popup = {title, LESSON_WIDTH, write_step, content, .buttons = BUTTONS};
    return popup_run(ui, &popup) == ACTION_ACCEPT;
}

void lesson_popup(Ui *ui, const Scene *scene)
{
    const Table *table = &scene->table;
    const ScriptStep *step = lesson_step(table);
    char title[TITLE_SIZE];
    if (step == NULL)
        return;
    snprintf(title, sizeof title, _("Step %d of %d: %s"), lesson_step_number(step),
             lesson_step_count(), _(step->title));
    StepPage content = {.step = step};
    if (table_place(table) > 0)
        text_add_string(&content.situation, MUTED, _("On the table:"));
    phrase_trick_so_far(&content.situation, &scene->seating, table);
    show_step(ui, title, &content);
}

static bool prepare_record(Record *record, const Settings *settings, Error *error)
{
    const Rules rules = lesson_rules();
    const PlayerSpec other = spec_of_family(&MR_IF);
    const PlayerSpec seats[SEAT_COUNT] = {spec_human(), other, other, other};
    record_init(record, &rules, 0);
    record_seat_players(record, seats, settings->name);
    record->match.game_limit = 1;
    const Deal deal = lesson_deal();
    if (!match_add_game(&record->match, &deal, LESSON_FIRST_LEADER, error))
        return false;
    record->planned = calloc(MAX_PLANNED_DEALS, sizeof *record->planned);
    if (record->planned == NULL)
        return error_no_memory(error);
    record->planned[record->planned_count++] = deal;
    return true;
}

static bool seat_actors(Sitting *sitting, Error *error)
{
    for (int step = 1; step < SEAT_COUNT; step++) {
        Player **player = &sitting->computers[seat_after(LEARNER, step)];
        player_destroy(*player);
        *player = lesson_player_new(error);
        if (*player == NULL)
            return false;
    }
    return true;
}

static bool play_lesson(Ui *ui, Error *error)
{
    Record record;
    Sitting sitting;
    const bool opened = prepare_record(&record, ui->settings, error) &&
                        sitting_open(&sitting, &record, NULL, ui->jobs.resources, error);
    record_free(&record);
    if (!opened)
        return false;
    const bool seated = seat_actors(&sitting, error);
    if (seated)
        table_screen_lesson(ui, &sitting);
    sitting_close(&sitting);
    return seated;
}

void lesson_screen(Ui *ui)
{
    Error error;
    StepPage welcome = {.step = lesson_welcome()};
    if (show_step(ui, _(welcome.step->title), &welcome) && !play_lesson(ui, &error))
        popup_error(ui, _("The match cannot start"), &error);
}
