/* The scores of a match, while it goes on and when it is over. */
#include "base/i18n.h"
#include "coach/jobs.h"
#include "core/score.h"
#include "text/coach/lessons.h"
#include "text/game/notices.h"
#include "text/game/play.h"
#include "text/game/rulebook.h"
#include "tui/sheet/sheets.h"
#include "tui/widget/popup.h"

enum { SCORES_WIDTH = 68, RESULT_WIDTH = 64, NUMBER_WIDTH = 6, MOST_ROWS = 200 };
enum { ROWS_ROUND_GAMES = 19 }; /* all else that the result of a match puts on the screen */

typedef struct {
    const Seating *seating;
    const Record *record;
    const Scene *scene;          /* of the game under way, if any */
    size_t game_count;           /* the games before it */
    HabitsJob *habits;           /* under the result, if one person played */
    const EveningSheet *evening; /* in their place, with friends */
} MatchSheet;

/* A column for each seat that is scored alone, and then one for each team. Without `scores`, their
 * titles. */
static void write_row(Page *page, const Seating *seating, const Rules *rules, Text title,
                      const int scores[MAX_SEATS])
{
    const int seat_columns = rules->pooling ? 0 : rules->seats;
    const int columns = rules->teams ? seat_columns + 2 : rules->seats;
    Rect row = page_rows(page, 1);
    draw_text(page->canvas, rect_take_left(&row, NUMBER_WIDTH), ALIGN_LEFT, title);
    const int width = row.width / columns;
    for (int column = 0; column < columns; column++) {
        const Seat seat = seat_after(seating->first, column, rules->seats);
        const bool is_team = column >= seat_columns;
        rect_take_left(&row, 1);
        draw_text(page->canvas, rect_take_left(&row, width - 1), ALIGN_RIGHT,
                  scores != NULL
                      ? text_points(scores[seat] + (is_team ? scores[seat_partner(seat)] : 0))
                  : is_team ? phrase_team(STRONG, seating, rules, seat)
                            : text_of(MUTED, seat_title(seating, seat)));
    }
}

/* A row for each of the last of the first `game_count` games, and the totals. */
static void write_match_scores(Page *page, const Seating *seating, const Record *record,
                               size_t game_count)
{
    const Match *match = &record->match;
    write_row(page, seating, &match->rules, text_of(MUTED, _("Game")), NULL);
    for (size_t game = game_count > MOST_ROWS ? game_count - MOST_ROWS : 0; game < game_count;
         game++)
        write_row(page, seating, &match->rules,
                  text_format(MUTED, "%zu", record_game_number(record, game)),
                  match->games[game].scores);
    draw_fill(page->canvas, page_rows(page, 1), MUTED, L'─');
    /* A long sheet opens at its end, with the first titles scrolled away. */
    if (game_count + ROWS_ROUND_GAMES > (size_t)page->canvas->height)
        write_row(page, seating, &match->rules, text_of(MUTED, _("Game")), NULL);
    write_row(page, seating, &match->rules, text_of(STRONG, _("Total")),
              match_standing_after(match, game_count).totals);
}

static void write_goal(Page *page, const Record *record, const Scene *scene)
{
    const Match *match = &record->match;
    Text text = {0};
    if (match->game_limit > 0 || !match->independent)
        text = text_of(MUTED, phrase_ending(&match->rules, match->game_limit).string);
    if (scene->has_seed)
        text_extend(&text, " ",
                    text_format(MUTED, _("The seed is %llu."), (unsigned long long)scene->seed));
    page_text(page, text);
}

static void write_scores(void *context, Page *page)
{
    const MatchSheet *sheet = context;
    if (sheet->game_count > 0)
        write_match_scores(page, sheet->seating, sheet->record, sheet->game_count);
    write_goal(page, sheet->record, sheet->scene);
    if (table_is_over(&sheet->scene->table))
        return;
    page_rows(page, 1);
    page_heading(page, _("Taken in this game"));
    const Table *table = &sheet->scene->table;
    for (int step = 0; step < score_pile_count(&table->rules); step++)
        write_seat_score(page, sheet->seating, table,
                         seat_after(sheet->seating->first, step, table->rules.seats));
    if (table->rules.selling && table_exposed_count(table) > cards_count(table->exposed))
        page_string(page, MUTED, _("A card sold face down counts here once it is played."));
}

void scores_popup(Ui *ui, const Scene *scene, const Record *record, size_t game)
{
    MatchSheet sheet = {
        &scene->seating, record, scene, game + table_is_over(&scene->table), NULL, NULL};
    const Popup popup = {_("Scores"), SCORES_WIDTH, write_scores, &sheet, .from_end = true};
    popup_run(ui, &popup);
}

static void write_result(void *context, Page *page)
{
    static const char *const CROWNED_PIG[] = {"|\\/\\/|", "/\\----/\\", "(  o  o  )", "(  (oo)  )",
                                              "`------'"};
    const MatchSheet *sheet = context;
    write_match_scores(page, sheet->seating, sheet->record, sheet->game_count);
    page_rows(page, 1);
    Rect area = page_rows(page, COUNT_OF(CROWNED_PIG));
    const Rect picture = rect_take_left(&area, 16);
    for (int row = 0; row < COUNT_OF(CROWNED_PIG); row++)
        draw_string(page->canvas, rect_row(picture, row), ALIGN_CENTRE,
                    style_with(style_ink(row == 0 ? INK_WARNING : INK_PIG), BOLD),
                    CROWNED_PIG[row]);
    const Standing standing = match_standing(&sheet->record->match);
    rect_take_top(&area, 2);
    draw_wrapped(page->canvas, area, ALIGN_LEFT,
                 phrase_verdict(sheet->seating, &sheet->record->match.rules, &standing));
    if (sheet->evening != NULL)
        page_text(page, sheet->evening->tally);
    if (sheet->habits != NULL && coach_job_error(&sheet->habits->base) == NULL)
        write_habits(page, habits_job_habits(sheet->habits));
}

static bool has_result_lapsed(void *context)
{
    const EveningSheet *evening = ((const MatchSheet *)context)->evening;
    return evening != NULL && evening->has_lapsed != NULL && evening->has_lapsed(evening->context);
}

Action result_popup(Ui *ui, const Seating *seating, const Record *record, const char *name,
                    const EveningSheet *evening)
{
    const KeyHint buttons[] = {
        {ACTION_ACCEPT, N_("Done"), NULL},
        {ACTION_AGAIN, N_("Another match"), N_("a new match with the same players and rules")},
        {ACTION_VIEW, N_("Replay"), N_("go through the match card by card")},
        evening != NULL ? (KeyHint){ACTION_PREVIOUS, N_("Lobby"), FOR_LOBBY}
                        : (KeyHint){ACTION_HINT, N_("Habits"), FOR_HABITS},
        {0},
    };
    HabitsJob habits = {0};
    MatchSheet sheet = {seating,
                        record,
                        NULL,
                        record->match.game_count,
                        seating->you != NO_SEAT && evening == NULL ? &habits : NULL,
                        evening};
    const Popup popup = {_("The match is over"),
                         RESULT_WIDTH,
                         write_result,
                         &sheet,
                         .buttons = buttons,
                         .from_end = true,
                         .has_lapsed = has_result_lapsed};
    if (sheet.habits != NULL)
        habits_job_start(&habits, &ui->jobs, name, (int)sheet.game_count);
    const Action action = popup_run(ui, &popup);
    habits_job_end(&habits);
    return action;
}

void write_habits(Page *page, const Habits *habits)
{
    const int end = page->y + 1 + MAX_HABITS;
    page_text(page, phrase_habits_caption(habits));
    for (int i = 0; habits != NULL && i < habits->count; i++)
        page_text(page, phrase_habit(&habits->list[i]));
    page_rows(page, max_int(end - page->y, 0));
}
