#include "plain/commands.h"

#include "base/i18n.h"
#include "base/words.h"
#include "plain/coaching.h"
#include "plain/reports.h"
#include "text/game/notices.h"

/* A command only reports, or it acts. */
typedef struct {
    const char *name;
    const char *help;
    void (*report)(const Talk *talk);
    void (*act)(Talk *talk);
    void (*act_on)(Talk *talk, const char *operand); /* which may be empty */
} PlainCommand;

static void undo(Talk *talk)
{
    if (talk_do(talk, DO_UNDO))
        say("%s", _("Taken back."));
}

static void redo(Talk *talk)
{
    if (talk_do(talk, DO_REDO))
        say("%s", _("Played again."));
}

static void finish(Talk *talk)
{
    talk_do(talk, DO_FINISH);
}

static void quit(Talk *talk)
{
    talk->quitting = true;
}

static void report_help(const Talk *talk);

static const PlainCommand COMMANDS[] = {
    {N_("hand"), N_("your cards"), .report = report_hand},
    {N_("table"), N_("the cards in this trick"), .report = report_trick_in_play},
    {N_("last"), N_("the last trick"), .report = report_last_trick},
    {N_("tricks"), N_("every trick of this game"), .report = report_all_tricks},
    {N_("out"), N_("the cards still out, and what is known of each hand"),
     .report = report_still_out},
    {N_("scores"), FOR_SCORES, .report = report_scores},
    {N_("players"), N_("who sits where, in order of play"), .report = report_players},
    {N_("rules"), FOR_RULES, .report = report_rules},
    {N_("hint"), FOR_HINT, .act = plain_hint},
    {N_("where"), FOR_WHERE, .act = plain_whereabouts},
    {N_("review"), N_("after a game, your mistakes and par"), .act = plain_review},
    {N_("figures"), N_("have the coach add margins and their errors, or stop"),
     .act = plain_figures},
    {N_("show"),
     N_("an example deal after a card and after the best, as in show sq; after a game, name a "
        "trick, as in show 5"),
     .act_on = plain_show},
    {N_("habits"), FOR_HABITS, .act = plain_habits},
    {N_("undo"), FOR_UNDO, .act = undo},
    {N_("redo"), FOR_REDO, .act = redo},
    {N_("finish"), N_("finish the game at once when no scoring card is left"), .act = finish},
    {N_("help"), N_("this list"), .report = report_help},
    {N_("quit"), N_("leave; every play is saved as it is made"), .act = quit},
};

static void report_help(const Talk *talk)
{
    say("%s", _("To play a card, type it as sq, 10c or \"queen of spades\". Its rank is enough if "
                "only one legal card has that rank. You can also type:"));
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        say_command(COMMANDS[i].name, COMMANDS[i].help);
    if (talk->companion != NULL)
        companion_tell_commands();
}

static const PlainCommand *find_command(const char *line)
{
    const char *name = without_alias(line);
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        if (word_equal_translated(name, COMMANDS[i].name) ||
            (COMMANDS[i].act_on != NULL && after_command(name, COMMANDS[i].name) != NULL))
            return &COMMANDS[i];
    return NULL;
}

bool plain_ask(Talk *talk, const char *prompt, char line[TYPED_LINE_SIZE])
{
    while (!talk->quitting && client_news(&talk->client) == NEWS_NONE &&
           talk_hear(talk, prompt, line)) {
        const PlainCommand *command = find_command(line);
        if (word_equal(line, "q")) /* too easily meant as one and taken as the other */
            say("%s", _("Please type queen or quit in full."));
        else if (command == NULL)
            return true;
        else if (command->report != NULL)
            command->report(talk);
        else if (command->act_on != NULL)
            command->act_on(talk, after_command(line, command->name));
        else
            command->act(talk);
    }
    return false;
}

void plain_await(Talk *talk)
{
    char line[TYPED_LINE_SIZE];
    if (talk->companion == NULL)
        talk_wait(talk);
    else if (plain_ask(talk, NULL, line) && line[0] != '\0')
        say("%s", _("It is not your turn. Type help for what you can do meanwhile."));
}
