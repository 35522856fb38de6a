/* The pop-ups that tell how a game and a match stand, at the table and in the replay viewer. */
#ifndef GONGZHU_TUI_SHEET_SHEETS_H
#define GONGZHU_TUI_SHEET_SHEETS_H

#include "coach/habits.h"
#include "tui/scene/scene.h"
#include "tui/widget/page.h"
#include "tui/widget/ui.h"

/* The keys that only look at a scene of this game: tricks, scores, rules and the panel. The record
 * need not have the game, unless it is over. */
bool scene_answers(Action action);
void scene_answer(Ui *ui, Scene *scene, const Record *record, size_t game, Action action);

/* The last trick as cards, and all the tricks so far. */
void tricks_popup(Ui *ui, const Scene *scene);

/* What each seat has taken in the scene's game, under the scores of the games before it. */
void scores_popup(Ui *ui, const Scene *scene, const Record *record, size_t game);

/* Each score of a complete game as a sum, with all the hands. */
void score_sheet_popup(Ui *ui, const Seating *seating, const Record *record, size_t game);

/* The same for the record's last game, with buttons. Returns ACTION_ACCEPT to go on, ACTION_REVIEW,
 * ACTION_VIEW, ACTION_AGAIN, ACTION_SCORES, ACTION_UNDO, ACTION_BACK or ACTION_QUIT. */
Action score_sheet_after_game(Ui *ui, const Seating *seating, const Record *record,
                              const Earlier earlier[MAX_SEATS], bool offers_again);

/* What a table with friends adds to the result. */
typedef struct {
    Text tally;
    bool (*has_lapsed)(void *context); /* as a Popup's */
    void *context;
} EveningSheet;

/* Who won a match that is over. Returns ACTION_AGAIN for a rematch, ACTION_VIEW to replay it,
 * ACTION_HINT for the habits of the person called `name`, or ACTION_PREVIOUS for the lobby. At home
 * `evening` is NULL. */
Action result_popup(Ui *ui, const Seating *seating, const Record *record, const char *name,
                    const EveningSheet *evening);

/* A seat's name and score, or under `pooling` its team's, and the score as a sum. */
void write_seat_score(Page *page, const Seating *seating, const Table *table, Seat seat);

/* The rules of the game, as they are under these options and Match.game_limit. */
void rules_popup(Ui *ui, const Rules *rules, size_t game_limit);

/* A person's habits in a few lines. `habits` is NULL while they are being found. The rows are kept
 * free, so that nothing moves. */
void write_habits(Page *page, const Habits *habits);

#endif
