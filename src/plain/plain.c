#include "plain/plain.h"

#include "core/card_text.h"
#include "core/i18n.h"
#include "plain/talk.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    Talk talk;
    bool told_unsaved;
    bool told_settled;
} Plain;

static void report_saving(Plain *plain)
{
    const Sitting *sitting = plain->talk.sitting;
    if (sitting->unsaved && !plain->told_unsaved)
        say(_("Not saved: %s"), sitting->save_error.message);
    else if (!sitting->unsaved && plain->told_unsaved)
        say("%s", _("Saving works again, and every play is saved."));
    plain->told_unsaved = sitting->unsaved;
}

static TurnStatus show(void *context, const Game *game, Step step, Error *error)
{
    (void)error;
    Plain *plain = context;
    const Table *table = &game->table;
    const Situation now = talk_situation(&plain->talk, table, 0);
    report_saving(plain);
    if (step == STEP_EXPOSED)
        report_exposures(&now);
    else
        report_play(&now);
    if (table_is_settled(table) && !table_is_over(table) && !plain->told_settled)
        say("%s", _("No scoring card is left. Type finish to end this game at once."));
    plain->told_settled = table_is_settled(table);
    if (step == STEP_PLAYED && table_place(table) == 0)
        putchar('\n');
    plain->talk.quitting = ferror(stdout) != 0;
    return plain->talk.quitting ? TURN_STOPPED : TURN_DONE;
}

/* At the start of a game, and wherever resume, undo or redo has put the person. */
static void report_position(Plain *plain)
{
    const Game game = sitting_game(plain->talk.sitting);
    const Situation now = talk_situation(&plain->talk, &game.table, 0);
    report_saving(plain);
    if (table_is_over(&game.table))
        return;
    putchar('\n');
    say(_("Game %zu, trick %d."), now.record->match.game_count, table_tricks(&game.table) + 1);
    if (game.table.exposed != 0)
        report_exposures(&now);
    if (table_place(&game.table) > 0)
        report_trick_in_play(&now);
}

/* A misspelt command must not end the pause, since the game cannot be reviewed after it. A card
 * that is typed ahead does end it. */
static bool wants_to_go_on(Talk *talk, const char *prompt)
{
    char line[TYPED_LINE_SIZE];
    putchar('\n');
    if (sitting_people(talk->sitting) == 0)
        return true;
    while (talk_ask(talk, prompt, 0, line)) {
        if (line[0] == '\0' || card_parse(line, strlen(line)) != NO_CARD)
            return true;
        say("%s", _("That is not a command. Type help for the list."));
    }
    return false;
}

static bool play_games(Plain *plain, Error *error)
{
    Talk *talk = &plain->talk;
    PlainPerson person = plain_person(talk);
    const FrontEnd front = {&person.base, show, .context = plain, .threads = talk->threads};
    while (!talk->quitting) {
        report_position(plain);
        const TurnStatus status = sitting_play(talk->sitting, &front, error);
        if (status == TURN_FAILED)
            return false;
        if (status == TURN_STOPPED)
            continue;
        const Game game = sitting_game(talk->sitting);
        const Situation now = talk_situation(talk, &game.table, 0);
        report_scores(&now);
        if (sitting_is_over(talk->sitting)) {
            report_verdict(&now);
            if (wants_to_go_on(talk, _("Press Enter to leave, or type review.")))
                break;
        } else if (wants_to_go_on(talk, _("Press Enter for the next game, or type review.")) &&
                   !sitting_deal(talk->sitting, error)) {
            return false;
        }
    }
    return true;
}

static void welcome(const Talk *talk)
{
    const Game game = sitting_game(talk->sitting);
    const Situation now = talk_situation(talk, &game.table, 0);
    say("%s", _("Gongzhu. Type help at any question, or quit to leave."));
    report_players(&now);
    if (record_is_dealt_by_seed(now.record, now.record->match.game_count - 1))
        say(_("The deals come from seed %llu."), (unsigned long long)now.record->match.seed);
    if (now.record->match.game_count > 1 || game.table.ply > 0)
        report_scores(&now);
}

bool plain_play(Sitting *sitting, const Display *display, int threads, Error *error)
{
    Plain plain = {
        .talk = {sitting, display, seating_of(&sitting->record, display), .threads = threads}};
    if (!sitting_deal(sitting, error))
        return false;
    welcome(&plain.talk);
    const bool played = play_games(&plain, error);
    if (!sitting_save_at_last(sitting, error))
        return false;
    say(_("The match is saved in %s"), saver_path(sitting->saver));
    if (!sitting_is_over(sitting))
        say("%s",
            _("To go on with it, play again with --resume, and with --record if you gave it."));
    return played;
}
