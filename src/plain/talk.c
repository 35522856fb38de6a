#include "plain/talk.h"

#include "core/i18n.h"
#include "core/words.h"
#include "plain/coaching.h"

/* A command reports, or consults the coach, or acts and returns whether the question has lapsed. */
typedef struct {
    const char *name;
    const char *help;
    void (*report)(const Situation *now);
    bool (*act)(Talk *talk);
    void (*consult)(Talk *talk, CardSet hand);
} PlainCommand;

static bool undo(Talk *talk)
{
    const bool moved = sitting_undo(talk->sitting, talk->display->auto_play);
    say("%s", moved ? _("Taken back.") : _("There is nothing to take back in this game."));
    return moved;
}

static bool redo(Talk *talk)
{
    const bool moved = sitting_redo(talk->sitting, talk->display->auto_play);
    say("%s", moved ? _("Played again.") : _("There is nothing to redo."));
    return moved;
}

static bool finish(Talk *talk)
{
    const Game game = sitting_game(talk->sitting);
    if (!table_is_settled(&game.table)) {
        say("%s", _("Scoring cards are still to be taken."));
        return false;
    }
    sitting_finish_game(talk->sitting);
    return true;
}

static bool quit(Talk *talk)
{
    talk->quitting = true;
    return true;
}

static void report_help(const Situation *now);

static const PlainCommand COMMANDS[] = {
    {N_("hand"), N_("your cards"), .report = report_hand},
    {N_("table"), N_("the cards in this trick"), .report = report_trick_in_play},
    {N_("last"), N_("the last trick"), .report = report_last_trick},
    {N_("tricks"), N_("every trick of this game"), .report = report_all_tricks},
    {N_("out"), N_("the cards still out, and what is known of each hand"),
     .report = report_still_out},
    {N_("scores"), N_("the cards taken, and the scores of the match"), .report = report_scores},
    {N_("players"), N_("who sits where, in order of play"), .report = report_players},
    {N_("rules"), N_("the rules of this match"), .report = report_rules},
    {N_("hint"), N_("the coach ranks your choices, and says why"), .consult = plain_hint},
    {N_("where"), N_("where the pig, sheep and transformer probably lie"),
     .consult = plain_whereabouts},
    {N_("review"), N_("after a game, your mistakes and par"), .consult = plain_review},
    {N_("undo"), N_("take back your last card"), .act = undo},
    {N_("redo"), N_("play again what was taken back"), .act = redo},
    {N_("finish"), N_("finish the game at once when no scoring card is left"), .act = finish},
    {N_("help"), N_("this list"), .report = report_help},
    {N_("quit"), N_("leave; every play is saved as it is made"), .act = quit},
};

/* A command answers to its English name in every language. */
static void report_command(const PlainCommand *command)
{
    if (word_equal(command->name, _(command->name)))
        say(_("%s: %s"), command->name, _(command->help));
    else
        say(_("%s or %s: %s"), command->name, _(command->name), _(command->help));
}

static void report_help(const Situation *now)
{
    (void)now;
    say("%s", _("To play a card, type it as sq, 10c or \"queen of spades\". Its rank is enough if "
                "only one legal card has that rank. You can also type:"));
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        report_command(&COMMANDS[i]);
}

static const PlainCommand *find_command(const char *line)
{
    const char *name = word_equal(line, "?") ? "help" : word_equal(line, "exit") ? "quit" : line;
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        if (word_equal_translated(name, COMMANDS[i].name))
            return &COMMANDS[i];
    return NULL;
}

Situation talk_situation(const Talk *talk, const Table *table, CardSet hand)
{
    return (Situation){&talk->seating, &talk->sitting->record, table, hand};
}

bool talk_ask(Talk *talk, const char *prompt, CardSet hand, char line[TYPED_LINE_SIZE])
{
    const Game game = sitting_game(talk->sitting);
    const Situation now = talk_situation(talk, &game.table, hand);
    while (hear_line(prompt, line)) {
        const PlainCommand *command = find_command(line);
        if (word_equal(line, "q")) /* too easily meant as one and taken as the other */
            say("%s", _("Please type queen or quit in full."));
        else if (command == NULL)
            return true;
        else if (command->report != NULL)
            command->report(&now);
        else if (command->consult != NULL)
            command->consult(talk, hand);
        else if (command->act(talk))
            return false;
    }
    talk->quitting = true;
    return false;
}
