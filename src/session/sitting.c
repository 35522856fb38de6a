#include "session/sitting.h"

#include "core/i18n.h"
#include "protocol/computer.h"

#include <string.h>

enum { NO_PLY = PLY_BEFORE_EXPOSING - 1 };

/* Sits in a computer player's seat, and hands its turns to the front end to run. */
typedef struct {
    Player base;
    Player *computer;
    const FrontEnd *front;
} Thinker;

typedef struct {
    Sitting *sitting;
    const FrontEnd *front;
} Recorder;

static GameLog *current_log(const Sitting *sitting)
{
    return &sitting->record.match.games[sitting->record.match.game_count - 1];
}

static bool is_person(const Sitting *sitting, Seat seat)
{
    return sitting->record.players[seat].kind == PLAYER_HUMAN;
}

static bool seat_computer(Sitting *sitting, Seat seat, PlayerResources *resources, Error *error)
{
    const PlayerSpec *spec = &sitting->record.players[seat];
    if (spec->kind == PLAYER_EXEC && spec->command[0] == '\0')
        return error_set(
            error,
            _("\"%s\" in seat %d is not a built-in player, and a record never starts a "
              "program: resume with --seat %d=exec:COMMAND, or with another player"),
            spec->label, seat, seat);
    sitting->computers[seat] = computer_create(spec, resources, DEFAULT_BOT_TIMEOUT, error);
    return sitting->computers[seat] != NULL;
}

bool sitting_open(Sitting *sitting, Record *record, Saver *saver, PlayerResources *resources,
                  Error *error)
{
    *sitting = (Sitting){
        .record = *record, .saver = saver, .resources = resources, .undone.exposing_due = true};
    memset(record, 0, sizeof *record);
    record_anchor_paths(&sitting->record);
    FOR_EACH_SEAT (seat)
        if (!is_person(sitting, seat) && !seat_computer(sitting, seat, resources, error)) {
            sitting_close(sitting);
            return false;
        }
    return true;
}

void sitting_close(Sitting *sitting)
{
    FOR_EACH_SEAT (seat)
        player_destroy(sitting->computers[seat]);
    saver_free(sitting->saver);
    record_free(&sitting->record);
}

bool sitting_save(Sitting *sitting)
{
    sitting->unsaved = sitting->saver != NULL &&
                       !saver_save(sitting->saver, &sitting->record, &sitting->save_error);
    return !sitting->unsaved;
}

bool sitting_save_at_last(Sitting *sitting, Error *error)
{
    if (!sitting->unsaved || sitting_save(sitting))
        return true;
    *error = sitting->save_error;
    return error_prefix(error, "%s ", _("the last plays were not saved:"));
}

bool sitting_deal(Sitting *sitting, Error *error)
{
    const bool is_due =
        sitting->record.match.game_count == 0 || game_log_is_complete(current_log(sitting));
    if (is_due && !record_start_game(&sitting->record, error))
        return false;
    if (is_due)
        sitting->undone = *current_log(sitting);
    sitting_save(sitting);
    return true;
}

Game sitting_game(const Sitting *sitting)
{
    return match_game_at(&sitting->record.match, match_end(&sitting->record.match));
}

bool sitting_is_over(const Sitting *sitting)
{
    return match_standing(&sitting->record.match).over;
}

int sitting_people(const Sitting *sitting)
{
    int count = 0;
    FOR_EACH_SEAT (seat)
        count += is_person(sitting, seat);
    return count;
}

void sitting_mark_aid(Sitting *sitting, Aid aid)
{
    current_log(sitting)->aids |= (AidSet)aid;
    sitting_save(sitting);
}

TurnStatus thought_run(const Thought *thought)
{
    Player *player = thought->player;
    return thought->view != NULL ? player->play(player, thought->view, thought->turn)
                                 : player->expose(player, thought->expose_view, thought->turn);
}

static TurnStatus think(Player *self, Thought thought)
{
    const Thinker *thinker = (const Thinker *)self;
    const FrontEnd *front = thinker->front;
    thought.player = thinker->computer;
    return front->think != NULL ? front->think(front->context, &thought) : thought_run(&thought);
}

static TurnStatus think_play(Player *self, const View *view, Turn *turn)
{
    return think(self, (Thought){.view = view, .turn = turn});
}

static TurnStatus think_expose(Player *self, const ExposeView *view, Turn *turn)
{
    return think(self, (Thought){.expose_view = view, .turn = turn});
}

static TurnStatus record_step(void *context, const Game *game, Step step, Error *error)
{
    const Recorder *recorder = context;
    Match *match = &recorder->sitting->record.match;
    const Table *table = &game->table;
    if (step == STEP_EXPOSED ? !match_expose(match, table->exposed, error)
                             : !match_play(match, table->plays[table->ply - 1], error))
        return TURN_FAILED;
    sitting_save(recorder->sitting);
    return recorder->front->show(recorder->front->context, game, step, error);
}

TurnStatus sitting_play(Sitting *sitting, const FrontEnd *front, Error *error)
{
    const Match *match = &sitting->record.match;
    Recorder recorder = {sitting, front};
    Thinker thinkers[SEAT_COUNT];
    GameLoop loop = {.rng = rng_for_game(match->seed, match->game_count - 1, 0),
                     .pace = {.threads = front->threads, .at_table = true},
                     .watch = record_step,
                     .context = &recorder};
    FOR_EACH_SEAT (seat) {
        thinkers[seat] =
            (Thinker){{think_play, think_expose, NULL}, sitting->computers[seat], front};
        loop.players[seat] = is_person(sitting, seat) ? front->person : &thinkers[seat].base;
    }
    Game game = sitting_game(sitting);
    return game_loop_run(&loop, &game, error);
}

void sitting_finish_game(Sitting *sitting)
{
    Game game = sitting_game(sitting);
    if (!table_is_settled(&game.table))
        return;
    Error error;
    while (!table_is_over(&game.table)) {
        const Card card = cards_lowest(game_legal(&game));
        game_play(&game, card);
        match_play(&sitting->record.match, card, &error);
    }
    sitting_save(sitting);
}

/* Whether a person is asked something in this position. */
static bool is_a_choice(const Sitting *sitting, const Game *game, bool skip_forced)
{
    if (!game->table.exposing_due)
        return is_person(sitting, game->table.turn) &&
               (!skip_forced || cards_several(game_legal(game)));
    FOR_EACH_SEAT (seat)
        if (is_person(sitting, seat) && (game->hands[seat] & EXPOSABLE_CARDS) != 0)
            return true;
    return false;
}

static int last_choice(const Sitting *sitting, bool skip_forced)
{
    const Match *match = &sitting->record.match;
    const int first = match->rules.exposing ? PLY_BEFORE_EXPOSING : 0;
    for (Cursor cursor = match_end(match); cursor.ply-- > first;) {
        const Game game = match_game_at(match, cursor);
        if (is_a_choice(sitting, &game, skip_forced))
            return cursor.ply;
    }
    return NO_PLY;
}

bool sitting_can_undo(const Sitting *sitting, bool skip_forced)
{
    return last_choice(sitting, skip_forced) != NO_PLY;
}

/* What was undone is kept for as long as the game follows it. */
bool sitting_can_redo(const Sitting *sitting)
{
    const GameLog *log = current_log(sitting);
    const GameLog *undone = &sitting->undone;
    if (log->exposing_due || undone->exposing_due)
        return !undone->exposing_due;
    return log->exposed == undone->exposed && log->play_count < undone->play_count &&
           memcmp(log->plays, undone->plays, (size_t)log->play_count * sizeof(Card)) == 0;
}

bool sitting_undo(Sitting *sitting, bool skip_forced)
{
    Match *match = &sitting->record.match;
    const int ply = last_choice(sitting, skip_forced);
    if (ply == NO_PLY)
        return false;
    if (!sitting_can_redo(sitting))
        sitting->undone = *current_log(sitting);
    match_truncate(match, (Cursor){match->game_count - 1, ply});
    sitting_mark_aid(sitting, AID_UNDO);
    return true;
}

void sitting_restart_game(Sitting *sitting)
{
    Match *match = &sitting->record.match;
    match_truncate(match, (Cursor){match->game_count - 1, PLY_BEFORE_EXPOSING});
    sitting->undone = *current_log(sitting);
    sitting_mark_aid(sitting, AID_SEEN);
}

static bool redo_step(Sitting *sitting)
{
    Match *match = &sitting->record.match;
    const GameLog *log = current_log(sitting);
    Error error;
    if (!sitting_can_redo(sitting))
        return false;
    return log->exposing_due ? match_expose(match, sitting->undone.exposed, &error)
                             : match_play(match, sitting->undone.plays[log->play_count], &error);
}

bool sitting_redo(Sitting *sitting, bool skip_forced)
{
    if (!sitting_can_redo(sitting))
        return false;
    while (redo_step(sitting)) {
        const Game game = sitting_game(sitting);
        if (is_a_choice(sitting, &game, skip_forced))
            break;
    }
    sitting_save(sitting);
    return true;
}
