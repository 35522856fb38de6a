#include "tui/plain_talk.h"

#include "core/i18n.h"
#include "core/words.h"

/* A command either reports, or acts and returns whether the question has lapsed. */
typedef struct {
    const char *name;
    const char *help;
    void (*report)(const Situation *now);
    bool (*act)(Talk *talk);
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
    {"hand", N_("your cards"), report_hand, NULL},
    {"table", N_("the cards in this trick"), report_trick_in_play, NULL},
    {"last", N_("the last trick"), report_last_trick, NULL},
    {"tricks", N_("every trick of this game"), report_all_tricks, NULL},
    {"out", N_("the cards still out, and what is known of each hand"), report_still_out, NULL},
    {"scores", N_("the cards taken, and the scores of the match"), report_scores, NULL},
    {"players", N_("who sits where, in order of play"), report_players, NULL},
    {"rules", N_("the rules of this match"), report_rules, NULL},
    {"undo", N_("take back your last card"), NULL, undo},
    {"redo", N_("play again what was taken back"), NULL, redo},
    {"finish", N_("finish the game at once when no scoring card is left"), NULL, finish},
    {"help", N_("this list"), report_help, NULL},
    {"quit", N_("leave; every play is saved as it is made"), NULL, quit},
};

static void report_help(const Situation *now)
{
    (void)now;
    say("%s", _("To play a card, type it as sq, 10c or \"queen of spades\". Its rank is enough if "
                "only one legal card has that rank. You can also type:"));
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        say("%s: %s", COMMANDS[i].name, _(COMMANDS[i].help));
}

static const PlainCommand *find_command(const char *line)
{
    const char *name = word_equal(line, "?") ? "help" : word_equal(line, "exit") ? "quit" : line;
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        if (word_equal(name, COMMANDS[i].name))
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
        else if (command->act(talk))
            return false;
    }
    talk->quitting = true;
    return false;
}
