#include "text/rulebook.h"

#include "core/i18n.h"

#include <stdio.h>

typedef struct {
    const char *title;
    struct {
        const char *title, *meaning;
    } values[MAX_RULE_CHOICES];
} RuleWords;

static const RuleWords WORDS[RULE_COUNT] = {
    [RULE_TEAMS] = {N_("Teams"),
                    {{N_("no"), N_("There are no teams: each player has a total of their own.")},
                     {N_("yes"), N_("The player opposite is your partner. Each of you is scored "
                                    "alone, and your two scores are added.")}}},
    [RULE_HEARTS] = {N_("Heart values"),
                     {{N_("graded"), N_("A -50, K -40, Q -30, J -20, and 10 to 5 are -10 each. The "
                                        "4, 3 and 2 are 0, but are still scoring cards.")},
                      {N_("by pips"), N_("A -50, K -40, Q -30, J -20, and 10 to 2 cost their face "
                                         "value, except that the 4 is -10.")},
                      {N_("face value"), N_("The ace is -1, 2 to 10 cost their face value, and J, "
                                            "Q and K are -11, -12 and -13.")}}},
    [RULE_ALL_HEARTS] = {N_("All hearts"),
                         {{N_("no reward"), N_("Taking all 13 hearts earns nothing: they stay at "
                                               "-200.")},
                          {N_("+200"), N_("One player who takes all 13 hearts scores +200 for "
                                          "them instead of -200.")}}},
    [RULE_PIG_TURNS] = {N_("Pig turns good"),
                        {{N_("never"), N_("The pig always counts against its taker.")},
                         {N_("with a slam"), N_("In a slam, when one player takes all 16 scoring "
                                                "cards, the pig is +100.")},
                         {N_("with all hearts"),
                          N_("For a player who takes all 13 hearts, the pig is +100.")},
                         {N_("swaps with sheep"),
                          N_("For a player who takes all 13 hearts, the pig is +100, but the "
                             "sheep is -100 unless they take all 16 scoring cards.")}}},
    [RULE_EXPOSING] = {N_("Exposing"),
                       {{N_("no"), N_("No card is shown before play.")},
                        {N_("yes"), N_("Before the first lead, the holders of Q♠ J♦ 10♣ and A♥ "
                                       "may expose them, to raise the stakes.")}}},
    [RULE_OPENING] =
        {N_("First lead"),
         {{N_("first seat"), N_("The first seat leads to the first game of a match.")},
          {N_("holder of 2♠"), N_("The holder of 2♠ leads to the first game of a "
                                  "match, with any card.")},
          {N_("2♣ is led"), N_("The holder of 2♣ must lead it to open the first game "
                               "of a match.")},
          {N_("holder of 3♠"),
           N_("The holder of 3♠ leads to the first game of a match, with any card.")}}},
    [RULE_NEXT_LEAD] = {N_("Later leads"),
                        {{N_("in turn"), N_("In later games, the first lead moves on by a seat.")},
                         {N_("the pig's taker"),
                          N_("In later games, whoever took the pig last leads first.")}}},
    [RULE_TARGET] = {N_("Target"),
                     {{NULL, N_("The match ends when a total is this far above or below 0.")}}},
};

const char *rule_title(RuleKey key)
{
    return _(WORDS[key].title);
}

const char *rule_value_title(RuleKey key, int value)
{
    return _(WORDS[key].values[value].title);
}

const char *rule_value_meaning(RuleKey key, int value)
{
    return _(WORDS[key].values[key == RULE_TARGET ? 0 : value].meaning);
}

static RuleLine *add_line(Rulebook *book, const char *text)
{
    RuleLine *line = &book->lines[book->count++];
    *line = (RuleLine){0};
    snprintf(line->text, sizeof line->text, "%s", text);
    return line;
}

static RuleLine *add_option(Rulebook *book, const Rules *rules, RuleKey key)
{
    return add_line(book, rule_value_meaning(key, rules_get(rules, key)));
}

static void write_play(Rulebook *book, const Rules *rules)
{
    add_line(book, _("Four players hold 13 cards each, and there are no trumps. Follow the suit "
                     "led if you can; otherwise play any card. The highest card of the suit led "
                     "takes the trick, and its taker leads next."))
        ->heading = _("Play");
    add_option(book, rules, RULE_TEAMS);
}

static void write_scoring(Rulebook *book, const Rules *rules)
{
    add_line(book, _("Sixteen cards score, for the player who takes them."))->heading =
        _("Scoring");
    add_line(book, _("The pig: -100."))->term = "Q♠";
    add_line(book, _("The sheep: +100."))->term = "J♦";
    add_line(book, _("The transformer doubles its taker's score. As their only scoring card, it "
                     "is +50."))
        ->term = "10♣";
    add_option(book, rules, RULE_HEARTS)->term = "♥";
    add_option(book, rules, RULE_ALL_HEARTS);
    if (rules->all_hearts && rules->pig_turns != PIG_TURNS_NEVER)
        add_option(book, rules, RULE_PIG_TURNS);
}

static void write_exposing(Rulebook *book, const Rules *rules)
{
    add_option(book, rules, RULE_EXPOSING)->heading = _("Exposing");
    add_line(book, _("Nobody sees the others' choices first. An exposed pig or sheep counts "
                     "double, A♥ doubles every heart for everyone, and the transformer quadruples "
                     "(alone, it is +100). An exposed card is marked *."));
    add_line(book, _("An exposed card may not be played to the first trick in which its suit is "
                     "led, unless it is its holder's only card of that suit. It may be discarded "
                     "on another suit at any time."));
}

static void write_match(Rulebook *book, const Rules *rules, size_t game_limit)
{
    add_option(book, rules, RULE_OPENING)->heading = _("The match");
    add_option(book, rules, RULE_NEXT_LEAD);
    RuleLine *end = add_line(book, "");
    if (game_limit > 0)
        snprintf(end->text, sizeof end->text,
                 _("The match ends after game %zu. The highest total wins, and the lowest is the "
                   "pig."),
                 game_limit);
    else
        snprintf(end->text, sizeof end->text,
                 _("The match ends after the game in which a total reaches -%d or +%d. The highest "
                   "total wins, and the lowest is the pig. A tie for first place means another "
                   "game."),
                 rules->target, rules->target);
}

void rulebook_write(Rulebook *book, const Rules *rules, size_t game_limit)
{
    book->count = 0;
    write_play(book, rules);
    write_scoring(book, rules);
    if (rules->exposing)
        write_exposing(book, rules);
    write_match(book, rules, game_limit);
}
