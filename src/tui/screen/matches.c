/* Starting, resuming and branching matches from the screens. */
#include "core/i18n.h"
#include "tui/screen/screens.h"
#include "tui/table/table.h"
#include "tui/widget/popup.h"

#include <stdio.h>
#include <string.h>

enum { MOST_LAYERS = 24 }; /* well within the stack */

/* A run that was given a seed deals the same series of matches every time. */
static uint64_t take_seed(Ui *ui)
{
    const uint64_t seed = ui->seed;
    ui->seed = rng_seeded(seed).state % PICKED_SEED_LIMIT;
    return seed;
}

/* Takes over the record and the saver, which is NULL if there is an error to tell. */
static bool sit_down(Ui *ui, Sitting *sitting, Record *record, Saver *saver, Error *error)
{
    if (saver != NULL && sitting_open(sitting, record, saver, ui->jobs.resources, error))
        return true;
    record_free(record);
    popup_error(ui, _("The match cannot start"), error);
    return false;
}

/* What is printed if this turns out to be the last match of the run. */
static void say_goodbye(Ui *ui, Sitting *sitting)
{
    if (!sitting_save_at_last(sitting, &ui->farewell))
        ui->failed = true;
    else if (!ui->failed)
        error_set(&ui->farewell, _("The match is saved in %s"), saver_path(sitting->saver));
}

static bool start_rematch(Ui *ui, Sitting *sitting)
{
    const Record *old = &sitting->record;
    Record record;
    record_init(&record, &old->match.rules, take_seed(ui));
    record.match.game_limit = old->planned == NULL ? old->match.game_limit : 0;
    memcpy(record.players, old->players, sizeof record.players);
    memcpy(record.names, old->names, sizeof record.names);
    sitting_close(sitting);
    Error error;
    return sit_down(ui, sitting, &record, saver_new(NULL, &error), &error);
}

bool play_match(Ui *ui, Sitting *sitting)
{
    if (ui->seed == sitting->record.match.seed)
        take_seed(ui);
    TableEnding ending;
    do {
        ending = table_screen(ui, sitting);
        say_goodbye(ui, sitting);
        if (ending != TABLE_REMATCH)
            sitting_close(sitting);
    } while (ending == TABLE_REMATCH && start_rematch(ui, sitting));
    return ending != TABLE_LEFT;
}

void play_new_match(Ui *ui, size_t game_limit)
{
    Record record;
    record_init(&record, &ui->settings->rules, take_seed(ui));
    record.match.game_limit = game_limit;
    record_seat_players(&record, ui->settings->seats, ui->settings->name);
    Error error;
    Sitting sitting;
    if (sit_down(ui, &sitting, &record, saver_new(NULL, &error), &error))
        play_match(ui, &sitting);
}

void play_saved_match(Ui *ui, const char *path)
{
    Record record = {0};
    Error error;
    Sitting sitting;
    Saver *saver = saver_resume(path, &record, &error);
    if (saver == NULL)
        popup_error(ui, _("The match cannot go on"), &error);
    else if (sit_down(ui, &sitting, &record, saver, &error))
        play_match(ui, &sitting);
}

/* A built-in player keeps its seat, and so do people who shared the keyboard with this one. Anyone
 * else is replaced by the player whom the settings put there. */
static void reseat(Record *branch, const Settings *settings, Seat yours, bool foreign)
{
    const bool was_yours = branch->players[yours].kind == PLAYER_HUMAN && !foreign;
    FOR_EACH_SEAT (seat) {
        const PlayerSpec *spec = &branch->players[seat];
        if (seat == yours ? was_yours
                          : spec->kind == PLAYER_BUILT_IN || spec->command[0] != '\0' ||
                                (spec->kind == PLAYER_HUMAN && was_yours))
            continue;
        branch->players[seat] = settings->seats[seat_distance(yours, seat)];
        snprintf(branch->names[seat], PERSON_NAME_SIZE, "%s", seat == yours ? settings->name : "");
    }
    branch->players[yours] = spec_human();
}

/* A branch is played inside the screen that it came from, and can have branches of its own. */
static bool has_room_to_nest(const Ui *ui, Error *error)
{
    int depth = 0;
    for (const Layer *layer = ui->top; layer != NULL; layer = layer->below)
        depth++;
    return depth < MOST_LAYERS ||
           error_set(error,
                     _("too many games are open, one inside another; go back with Esc first"));
}

void play_branch(Ui *ui, const Record *record, Cursor cursor, Seat seat, bool one_game)
{
    Record branch;
    Error error;
    if (!has_room_to_nest(ui, &error) || !record_branch(&branch, record, cursor, &error)) {
        popup_error(ui, _("The match cannot start"), &error);
        return;
    }
    if (one_game)
        branch.match.game_limit = branch.match.game_count;
    if (seat != NO_SEAT)
        reseat(&branch, ui->settings, seat, record->foreign);
    Sitting sitting;
    if (!sit_down(ui, &sitting, &branch, saver_new(NULL, &error), &error))
        return;
    if (one_game) {
        table_screen_one_game(ui, &sitting);
        say_goodbye(ui, &sitting);
        sitting_close(&sitting);
    } else {
        play_match(ui, &sitting);
    }
}
