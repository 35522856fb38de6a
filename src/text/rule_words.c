#include "text/rule_words.h"

#include "core/i18n.h"
#include "text/text.h"

#include <stdarg.h>
#include <stdio.h>

typedef struct {
    const char *title;
    struct {
        const char *title, *meaning;
    } values[MAX_RULE_CHOICES];
} Wording;

static const Wording WORDINGS[RULE_COUNT] = {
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
                         {{N_("no reward"),
                           N_("Taking all 13 hearts earns nothing: each still costs its value.")},
                          {N_("+200"), N_("One player who takes all 13 hearts scores +200 for "
                                          "them, in place of what they cost.")}}},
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
    [RULE_OPENING] = {N_("First lead"),
                      {{N_("first seat"),
                        N_("The first seat leads to the first game of a match.")}}},
    [RULE_NEXT_LEAD] = {N_("Later leads"),
                        {{N_("in turn"), N_("In later games, the first lead moves on by a seat.")},
                         {N_("the pig's taker"),
                          N_("In later games, whoever took the pig last leads first.")}}},
    [RULE_TARGET] = {.title = N_("Target")},
    [RULE_POOLING] = {N_("Partners' cards"),
                      {{N_("scored apart"),
                        N_("Each partner is scored alone, and the two scores are added.")},
                       {N_("one pile"), N_("Partners' cards count as one player's: they make all "
                                           "hearts together, and 10♣ doubles both.")}}},
    [RULE_OPENING_CARD] =
        {N_("Opening card"),
         {{N_("as usual"), N_("If 2♣ opens the match it must be led, but 2♠ and 3♠ need not be.")},
          {N_("must be led"), N_("The card that names the first leader must be the first lead.")},
          {N_("need not be led"), N_("The first leader may lead any card.")}}},
    [RULE_ENDS] =
        {N_("Match ends"),
         {{N_("high or low"),
           N_("A total as far above 0 as the target ends the match, as does one as far below.")},
          {N_("low only"), N_("Only a total as far below 0 as the target ends the match.")}}},
    [RULE_TIE] = {N_("Tie for first"),
                  {{N_("play on"), N_("A tie for first place means another game.")},
                   {N_("joint winners"), N_("Those who tie for first place are joint winners.")}}},
    [RULE_EXPOSE_ORDER] = {N_("Order of exposing"),
                           {{N_("all at once"), N_("Nobody sees the others' choices first.")},
                            {N_("one by one"), N_("Players choose in turn from the first leader, "
                                                  "and each sees what was exposed before.")}}},
    [RULE_SELLING] =
        {N_("Selling"),
         {{N_("no"), N_("There is one way to expose a card: it is shown, and counts double.")},
          {N_("face down or up"),
           N_("A card is sold face down, which doubles it, or face up, which doubles it twice.")}}},
    [RULE_OWN_PIG] = {N_("Taking your own pig"),
                      {{N_("costs the same"),
                        N_("An exposed pig costs the same whoever takes it.")},
                       {N_("double again"), N_("A pig that is taken by the player who exposed it "
                                               "doubles again, unless it was their only spade.")}}},
    [RULE_FOURTH_FOLLOWS] =
        {N_("Fourth card follows"),
         {{N_("no"), N_("A card is exposed only if its holder chooses.")},
          {N_("yes"), N_("When three of the four cards are exposed, the fourth is exposed too.")}}},
};

PRINTF_LIKE(1, 2) static RuleWords words_of(const char *format, ...)
{
    RuleWords words;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words.text, sizeof words.text, format, arguments);
    va_end(arguments);
    return words;
}

const char *preset_title(Preset preset)
{
    static const char *const TITLES[PRESET_COUNT] = {N_("standard"), N_("traditional"),
                                                     N_("mainland"), N_("taiwan")};
    return _(TITLES[preset]);
}

const char *rule_title(RuleKey key)
{
    return _(WORDINGS[key].title);
}

RuleWords rule_value(const Rules *rules, RuleKey key)
{
    if (key == RULE_TARGET)
        return words_of("%d", rules->target);
    if (key == RULE_OPENING && rules->opening != OPENING_ROTATE)
        return words_of(rules_forced_lead(rules) != NO_CARD ? _("%s is led") : _("holder of %s"),
                        card_label(rules_opening_card(rules)).text);
    return words_of("%s", _(WORDINGS[key].values[rules_get(rules, key)].title));
}

RuleWords rule_meaning(const Rules *rules, RuleKey key)
{
    if (key == RULE_TARGET)
        return rule_ending(rules);
    if (key == RULE_OPENING && rules->opening != OPENING_ROTATE)
        return words_of(
            rules_forced_lead(rules) != NO_CARD
                ? _("The holder of %s must lead it to open the first game of a match.")
                : _("The holder of %s leads to the first game of a match, with any card."),
            card_label(rules_opening_card(rules)).text);
    if (key == RULE_TEAMS && rules->pooling)
        return words_of("%s", _("The player opposite is your partner."));
    return words_of("%s", _(WORDINGS[key].values[rules_get(rules, key)].meaning));
}

RuleWords rule_ending(const Rules *rules)
{
    if (rules->ends == ENDS_LOW)
        return words_of(_("The match ends when a total reaches -%d."), rules->target);
    return words_of(_("The match ends when a total reaches -%d or +%d."), rules->target,
                    rules->target);
}
