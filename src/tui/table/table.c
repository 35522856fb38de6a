#include "tui/table/table.h"

#include "core/i18n.h"
#include "io/job.h"
#include "text/phrases.h"
#include "tui/scene/scene_view.h"
#include "tui/scene/sheets.h"
#include "tui/screen/screens.h"
#include "tui/widget/popup.h"

enum {
    FRAME_MS = 30,
    LEAST_DELAY_FOR_MOTION = 200,
    EXPOSURE_DELAYS = 5,
    LONG_THOUGHT_MS = 600,
};

typedef struct {
    const Thought *thought;
    TurnStatus status;
} Thinking;

static void draw(void *context, Canvas *canvas)
{
    TableScreen *table = context;
    table->scene.alarm.count = 0;
    if (table->sitting->unsaved)
        text_add(&table->scene.alarm, STRONG, _("Not saved: %s"),
                 table->sitting->save_error.message);
    scene_draw(&table->scene, canvas);
}

/* One person's hand is always in sight. With several, each is turned up only for its turn. */
void table_show_position(TableScreen *table)
{
    Scene *scene = &table->scene;
    const Record *record = &table->sitting->record;
    scene_show(scene, record, match_end(&record->match));
    if (sitting_people(table->sitting) <= 1)
        scene->hands[scene->bottom] = sitting_game(table->sitting).hands[scene->bottom];
    table->finish_offered &= table_is_settled(&scene->table);
    table_set_mode(table, MODE_WATCHING);
}

static void think_in_job(Job *job, void *context)
{
    Thinking *thinking = context;
    Turn *turn = thinking->thought->turn;
    turn->pace = job_pace(job, &(JobSetup){.threads = turn->pace.threads});
    thinking->status = thought_run(thinking->thought);
    turn->pace.stop = NULL;
}

static void say_who_thinks(TableScreen *table, const Thought *thought)
{
    if (thought->view == NULL)
        text_add_string(table_message(table), MUTED, _("The others are looking at their cards."));
    else
        text_add(table_message(table), MUTED, _("%s is thinking."),
                 seat_title(&table->scene.seating, thought->view->seat));
}

static TurnStatus think(void *context, const Thought *thought)
{
    TableScreen *table = context;
    Thinking thinking = {thought, TURN_STOPPED};
    Job job;
    job_start(&job, table->ui->jobs.waker, think_in_job, &thinking);
    Time due = thought->view != NULL ? table->next_card : 0;
    Time long_thought = time_now() + LONG_THOUGHT_MS;
    do {
        const bool done = job_is_done(&job);
        const Event event = table_wait(table, done ? due : long_thought);
        if (event_is_input(event))
            due = 0;
        if (event.action == ACTION_TIMEOUT && !done) {
            say_who_thinks(table, thought);
            long_thought = NEVER;
        }
    } while (table->request == REQUEST_NONE && (!job_is_done(&job) || time_now() < due));
    job_end(&job);
    return table->request == REQUEST_NONE ? thinking.status : TURN_STOPPED;
}

/* Counts `*step` towards `last`, a frame at a time. A key ends the motion, and returns false. */
static bool animate(TableScreen *table, int *step, int first, int last)
{
    bool skipped = false;
    const bool moves = table_display(table)->delay >= LEAST_DELAY_FOR_MOTION;
    for (*step = first; moves && !skipped && *step != last; *step += first < last ? 1 : -1) {
        const Time deadline = time_now() + FRAME_MS;
        skipped = !table_pause(table, FRAME_MS) || time_now() < deadline;
    }
    *step = 0;
    return !skipped;
}

static void offer_to_finish(TableScreen *table)
{
    static const KeyHint BUTTONS[] = {
        {ACTION_FINISH, N_("Finish now"), N_("finish the game at once")},
        {ACTION_BACK, N_("Play on"), N_("play the remaining tricks yourself")},
        {0},
    };
    if (table->finish_offered || !table_is_settled(&table->scene.table) ||
        table_is_over(&table->scene.table) || sitting_people(table->sitting) == 0)
        return;
    table->finish_offered = true;
    const Action answer = popup_ask(table->ui, _("No scoring card is left"),
                                    _("The remaining tricks cannot change the scores."), BUTTONS);
    table->request = answer == ACTION_FINISH ? REQUEST_FINISH
                     : answer == ACTION_QUIT ? REQUEST_LEAVE
                                             : REQUEST_NONE;
}

/* Without a delay there is no pause, so the trick stays on the felt until the next lead. */
static void show_finished_trick(TableScreen *table, bool skipped)
{
    Scene *scene = &table->scene;
    const int delay = table_display(table)->delay;
    phrase_trick_taken(table_message(table), &scene->seating, &scene->table);
    if (!table_pause(table, skipped ? 0 : TRICK_DELAYS * delay))
        return;
    animate(table, &scene->leaving, 1, MOTION_STEPS + 1);
    scene->shows_last_trick = delay == 0;
    if (table->request == REQUEST_NONE)
        offer_to_finish(table);
}

static TurnStatus show_step(void *context, const Game *game, Step step, Error *error)
{
    (void)error;
    TableScreen *table = context;
    Scene *scene = &table->scene;
    const int delay = table_display(table)->delay;
    table_show_position(table);
    bool skipped = false;
    if (step == STEP_EXPOSED) {
        phrase_exposures(table_message(table), &scene->seating, &scene->table);
        table_pause(table, game->table.exposed != 0 ? EXPOSURE_DELAYS * delay : 2 * delay);
    } else {
        scene->shows_last_trick = table_place(&game->table) == 0;
        skipped = !animate(table, &scene->arriving, MOTION_STEPS - 1, 0);
        if (scene->shows_last_trick && table->request == REQUEST_NONE)
            show_finished_trick(table, skipped);
    }
    table->next_card = skipped ? 0 : time_now() + delay;
    return table_status(table);
}

/* Returns whether the game goes on. */
static bool grant_request(TableScreen *table)
{
    const bool skip_forced = table_display(table)->auto_play;
    if (table->request == REQUEST_UNDO)
        sitting_undo(table->sitting, skip_forced);
    else if (table->request == REQUEST_REDO)
        sitting_redo(table->sitting, skip_forced);
    else if (table->request == REQUEST_FINISH)
        sitting_finish_game(table->sitting);
    return table->request != REQUEST_LEAVE;
}

/* Returns whether the game was played to its end. */
static bool play_game(TableScreen *table)
{
    TablePerson person = table_person(table);
    const FrontEnd front = {&person.base, show_step, think, table, table->ui->jobs.threads};
    Error error;
    TurnStatus status = TURN_STOPPED;
    do {
        table->request = REQUEST_NONE;
        table->next_card = time_now() + table_display(table)->delay;
        table_show_position(table);
        status = sitting_play(table->sitting, &front, &error);
    } while (status == TURN_STOPPED && grant_request(table));
    if (status == TURN_FAILED) {
        popup_error(table->ui, _("The game has stopped"), &error);
        table->ui->failed = true;
        table->ui->farewell = error;
    }
    return status == TURN_DONE;
}

/* Returns the action that closed the sheet for good. */
static Action show_score_sheet(TableScreen *table)
{
    const Record *record = &table->sitting->record;
    const size_t game = record->match.game_count - 1;
    for (;;) {
        const Action action = score_sheet_after_game(table->ui, &table->scene.seating, record);
        if (action == ACTION_AGAIN && table->one_game)
            return action;
        if (action == ACTION_AGAIN)
            play_branch(table->ui, record, (Cursor){game, PLY_BEFORE_EXPOSING}, NO_SEAT, true);
        else if (action == ACTION_VIEW)
            replay_screen(table->ui, record, (Cursor){game, 0});
        else if (action == ACTION_REVIEW)
            review_screen(table->ui, record, (Cursor){game, PLY_BEFORE_EXPOSING},
                          table->scene.bottom, false);
        else if (action == ACTION_SCORES)
            scores_popup(table->ui, &table->scene, record, game);
        else
            return action;
        sitting_save(table->sitting); /* so that it is resumed, and not a game branched from it */
    }
}

static TableEnding show_result(TableScreen *table)
{
    const Record *record = &table->sitting->record;
    for (;;) {
        const Action action = result_popup(table->ui, &table->scene.seating, record);
        if (action != ACTION_VIEW)
            return action == ACTION_AGAIN ? TABLE_REMATCH : TABLE_FINISHED;
        replay_screen(table->ui, record, (Cursor){0, 0});
    }
}

static bool deal(TableScreen *table)
{
    Error error;
    if (sitting_deal(table->sitting, &error))
        return true;
    table->ui->failed = table->ui->quitting = true;
    table->ui->farewell = error;
    return false;
}

static TableEnding play_games(TableScreen *table)
{
    while (deal(table) && play_game(table)) {
        const Action action = show_score_sheet(table);
        if (action == ACTION_UNDO) {
            sitting_undo(table->sitting, table_display(table)->auto_play);
            continue;
        }
        if (action == ACTION_AGAIN) {
            sitting_restart_game(table->sitting);
            continue;
        }
        if (table->one_game)
            return TABLE_FINISHED;
        if (sitting_is_over(table->sitting))
            return show_result(table);
        if (action == ACTION_BACK || action == ACTION_QUIT)
            break;
    }
    return TABLE_LEFT;
}

static TableEnding run(TableScreen table)
{
    Ui *ui = table.ui;
    scene_init(&table.scene, &table.sitting->record, &ui->settings->display);
    table.layer = (Layer){.draw = draw, .context = &table, .keys = table.keys};
    ui_push(ui, &table.layer);
    const TableEnding ending = play_games(&table);
    ui_pop(ui);
    return ending;
}

TableEnding table_screen(Ui *ui, Sitting *sitting)
{
    return run((TableScreen){.ui = ui, .sitting = sitting});
}

void table_screen_one_game(Ui *ui, Sitting *sitting)
{
    run((TableScreen){.ui = ui, .sitting = sitting, .one_game = true});
}

void table_screen_lesson(Ui *ui, Sitting *sitting)
{
    run((TableScreen){.ui = ui, .sitting = sitting, .one_game = true, .is_lesson = true});
}
