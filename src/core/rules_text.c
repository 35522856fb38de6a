#include "core/rules_text.h"

#include "base/i18n.h"
#include "base/spellings.h"
#include "base/words.h"
#include "core/card_text.h"

#include <stdio.h>
#include <string.h>

enum { MAX_RULES_INPUT = 1024 };

static bool has_teams(const Rules *rules)
{
    return rules->teams;
}

static bool pays_all_hearts(const Rules *rules)
{
    return rules->all_hearts;
}

static bool has_exposing(const Rules *rules)
{
    return rules->exposing;
}

static bool opens_by_card(const Rules *rules)
{
    return rules_opening_card(rules) != NO_CARD;
}

static bool has_four_seats(const Rules *rules)
{
    return rules->seats == USUAL_SEATS;
}

static bool has_one_deck(const Rules *rules)
{
    return rules->decks == 1;
}

static bool has_two_decks(const Rules *rules)
{
    return rules->decks == 2;
}

static const RuleNeed EVEN_SIDES = {RULE_SEATS, has_four_seats,
                                    N_("needs seats=4: three or five players make no two teams")};
static const RuleNeed FOUR_HANDS = {RULE_SEATS, has_four_seats,
                                    N_("needs seats=4: two decks are played by four")};
static const RuleNeed ONE_DECK = {
    RULE_DECKS, has_one_deck, N_("needs decks=1: it has no meaning where each card comes twice")};
static const RuleNeed TWO_DECKS = {RULE_DECKS, has_two_decks,
                                   N_("needs decks=2: with one deck there are no pairs")};
static const RuleNeed TEAMS = {
    RULE_TEAMS, has_teams,
    N_("needs teams=true: without partners there is nobody to pool cards with")};
static const RuleNeed EXPOSING = {RULE_EXPOSING, has_exposing,
                                  N_("needs exposing=true: without it no card is exposed")};
static const RuleNeed OPENING_BY_CARD = {
    RULE_OPENING, opens_by_card,
    N_("needs opening=CARD, such as C2: with opening=rotate no card opens the game")};
/* An idle pig_turns is let be: "mainland,all_hearts=false" has one. */
static const RuleNeed ALL_HEARTS_PAY = {RULE_ALL_HEARTS, pays_all_hearts, NULL};

#define FIELD(name) #name, offsetof(Rules, name), sizeof(((Rules *)NULL)->name)

/* clang-format off */
static const RuleOption OPTIONS[RULE_COUNT] = {
    [RULE_TEAMS] = {
        FIELD(teams), RULE_IS_FLAG, ABOUT_PLAY, N_("Teams"), .choice_count = 2,
        {{"false", N_("no"), N_("There are no teams: each player has a total of their own.")},
         {"true", N_("yes"),
          N_("The player opposite is your partner. Each of you is scored alone, and your two "
             "scores are added.")}},
        .needs = {&EVEN_SIDES}},
    [RULE_HEARTS] = {
        FIELD(hearts), RULE_IS_CHOICE, ABOUT_SCORING, N_("Heart values"), .choice_count = 3,
        {{"graded", N_("graded"),
          N_("A -50, K -40, Q -30, J -20, and 10 to 5 are -10 each. The 4, 3 and 2 are 0, but "
             "are still scoring cards.")},
         {"pips", N_("by pips"),
          N_("A -50, K -40, Q -30, J -20, and 10 to 2 cost their face value, except that the 4 "
             "is -10.")},
         {"face", N_("face value"),
          N_("The ace is -1, 2 to 10 cost their face value, and J, Q and K are -11, -12 and "
             "-13.")}}},
    [RULE_ALL_HEARTS] = {
        FIELD(all_hearts), RULE_IS_FLAG, ABOUT_SCORING, N_("All hearts"), .choice_count = 2,
        {{"false", N_("no reward"),
          N_("Taking all 13 hearts earns nothing: each still costs its value.")},
         {"true", N_("+200"),
          N_("One player who takes all 13 hearts scores +200 for them, in place of what they "
             "cost.")}}},
    [RULE_PIG_TURNS] = {
        FIELD(pig_turns), RULE_IS_CHOICE, ABOUT_SCORING, N_("Pig turns good"), .choice_count = 4,
        {{"never", N_("never"), N_("The pig always counts against its taker.")},
         {"slam", N_("with a slam"),
          N_("In a slam, when one player takes all 16 scoring cards, the pig is +100.")},
         {"hearts", N_("with all hearts"),
          N_("For a player who takes all 13 hearts, the pig is +100.")},
         {"swap", N_("swaps with sheep"),
          N_("For a player who takes all 13 hearts, the pig is +100, but the sheep is -100 "
             "unless they take all 16 scoring cards.")}},
        .is_variation = true, .needs = {&ALL_HEARTS_PAY}},
    [RULE_EXPOSING] = {
        FIELD(exposing), RULE_IS_FLAG, ABOUT_EXPOSING, N_("Exposing"), .choice_count = 2,
        {{"false", N_("no"), N_("No card is shown before play.")},
         {"true", N_("yes"),
          N_("Before the first lead, the holders of Q♠ J♦ 10♣ and A♥ may expose them, to raise "
             "the stakes.")}}},
    [RULE_OPENING] = {
        FIELD(opening), RULE_IS_CHOICE, ABOUT_LEADS, N_("First lead"), .choice_count = 5,
        {{"rotate", N_("first seat"), N_("The first seat leads to the first game of a match.")},
         {.name = "S2"},
         {.name = "C2"},
         {.name = "S3"},
         {.name = "S7"}}},
    [RULE_NEXT_LEAD] = {
        FIELD(next_lead), RULE_IS_CHOICE, ABOUT_LEADS, N_("Later leads"), .choice_count = 2,
        {{"rotate", N_("in turn"), N_("In later games, the first lead moves on by a seat.")},
         {"pig", N_("the pig's taker"),
          N_("In later games, whoever took the pig last leads first.")}}},
    [RULE_TARGET] = {
        FIELD(target), RULE_IS_NUMBER, ABOUT_ENDING, N_("Target"), .low = 1, .high = MAX_TARGET,
        .steps = {100, 200, 300, 500, 1000, 1500, 2000, 3000, 5000, 10000}},
    [RULE_POOLING] = {
        FIELD(pooling), RULE_IS_FLAG, ABOUT_PLAY, N_("Partners' cards"), .choice_count = 2,
        {{"false", N_("scored apart"),
          N_("Each partner is scored alone, and the two scores are added.")},
         {"true", N_("one pile"),
          N_("Partners' cards count as one player's: they make all hearts together, and 10♣ "
             "doubles both.")}},
        .is_variation = true, .needs = {&TEAMS}},
    [RULE_OPENING_CARD] = {
        FIELD(opening_card), RULE_IS_CHOICE, ABOUT_LEADS, N_("Opening card"), .choice_count = 3,
        {{"usual", N_("as usual"),
          N_("If 2♣ opens the match it must be led, but 2♠ and 3♠ need not be.")},
         {"led", N_("must be led"),
          N_("The card that names the first leader must be the first lead.")},
         {"free", N_("need not be led"), N_("The first leader may lead any card.")}},
        .needs = {&OPENING_BY_CARD}},
    [RULE_ENDS] = {
        FIELD(ends), RULE_IS_CHOICE, ABOUT_ENDING, N_("Match ends"), .choice_count = 2,
        {{"both", N_("high or low"),
          N_("A total as far above 0 as the target ends the match, as does one as far below.")},
         {"low", N_("low only"), N_("Only a total as far below 0 as the target ends the match.")}}},
    [RULE_TIE] = {
        FIELD(tie), RULE_IS_CHOICE, ABOUT_ENDING, N_("Tie for first"), .choice_count = 2,
        {{"play_on", N_("play on"), N_("A tie for first place means another game.")},
         {"share", N_("joint winners"), N_("Those who tie for first place are joint winners.")}}},
    [RULE_EXPOSE_ORDER] = {
        FIELD(expose_order), RULE_IS_CHOICE, ABOUT_EXPOSING, N_("Order of exposing"),
        .choice_count = 2,
        {{"together", N_("all at once"), N_("Nobody sees the others' choices first.")},
         {"turns", N_("one by one"),
          N_("Players choose in turn from the first leader, and each sees what was exposed "
             "before.")}},
        .needs = {&EXPOSING}},
    [RULE_SELLING] = {
        FIELD(selling), RULE_IS_FLAG, ABOUT_EXPOSING, N_("Selling"), .choice_count = 2,
        {{"false", N_("no"),
          N_("There is one way to expose a card: it is shown, and counts double.")},
         {"true", N_("face down or up"),
          N_("A card is sold face down, which doubles it, or face up, which doubles it twice.")}},
        .needs = {&EXPOSING, &ONE_DECK}},
    [RULE_OWN_PIG] = {
        FIELD(own_pig), RULE_IS_FLAG, ABOUT_EXPOSING, N_("Taking your own pig"), .choice_count = 2,
        {{"false", N_("costs the same"), N_("An exposed pig costs the same whoever takes it.")},
         {"true", N_("double again"),
          N_("A pig that is taken by the player who exposed it doubles again, unless it was "
             "their only spade.")}},
        .is_variation = true, .needs = {&EXPOSING, &ONE_DECK}},
    [RULE_FOURTH_FOLLOWS] = {
        FIELD(fourth_follows), RULE_IS_FLAG, ABOUT_EXPOSING, N_("Fourth card follows"),
        .choice_count = 2,
        {{"false", N_("no"), N_("A card is exposed only if its holder chooses.")},
         {"true", N_("yes"),
          N_("When three of the four cards are exposed, the fourth is exposed too.")}},
        .is_variation = true, .needs = {&EXPOSING, &ONE_DECK}},
    [RULE_SEATS] = {
        FIELD(seats), RULE_IS_NUMBER, ABOUT_PLAY, N_("Players"), .low = MIN_SEATS,
        .high = MAX_SEATS, .steps = {3, 4, 5}},
    [RULE_DECKS] = {
        FIELD(decks), RULE_IS_NUMBER, ABOUT_PLAY, N_("Decks"), .low = 1, .high = MAX_DECKS,
        .steps = {1, 2}, .needs = {&FOUR_HANDS}},
    [RULE_ODD_CARDS] = {
        FIELD(odd_cards), RULE_IS_CHOICE, ABOUT_PLAY, N_("Odd cards win"), .choice_count = 2,
        {{"but_diamonds", N_("not in diamonds"),
          N_("Two odd cards of the suit led beat any pair, except in diamonds, where they cannot "
             "win.")},
         {"always", N_("in every suit"), N_("Two odd cards of the suit led beat any pair.")}},
        .needs = {&TWO_DECKS}},
};
/* clang-format on */

static const char *const PRESET_NAMES[PRESET_COUNT] = {N_("standard"), N_("traditional"),
                                                       N_("mainland"), N_("taiwan")};

const RuleOption *rule_option(RuleKey key)
{
    return &OPTIONS[key];
}

const char *preset_name(Preset preset)
{
    return PRESET_NAMES[preset];
}

int rules_get(const Rules *rules, RuleKey key)
{
    const void *field = (const char *)rules + OPTIONS[key].offset;
    return OPTIONS[key].size == 1 ? *(const uint8_t *)field : *(const int *)field;
}

void rules_set(Rules *rules, RuleKey key, int value)
{
    void *field = (char *)rules + OPTIONS[key].offset;
    if (OPTIONS[key].size == 1)
        *(uint8_t *)field = (uint8_t)value;
    else
        *(int *)field = value;
}

const char *rules_format_value(char out[RULE_VALUE_SIZE], const Rules *rules, RuleKey key)
{
    const int value = rules_get(rules, key);
    if (key == RULE_OPENING && value != OPENING_ROTATE)
        return card_name(opening_named_card(rules->opening));
    if (OPTIONS[key].type != RULE_IS_NUMBER)
        return OPTIONS[key].choices[value].name;
    snprintf(out, RULE_VALUE_SIZE, "%d", value);
    return out;
}

const RuleNeed *rule_unmet_need(const Rules *rules, RuleKey key)
{
    const RuleNeed *const *needs = OPTIONS[key].needs;
    for (int i = 0; i < MAX_RULE_NEEDS && needs[i] != NULL; i++)
        if (!needs[i]->is_met(rules))
            return needs[i];
    return NULL;
}

RuleKey rules_senseless_option(const Rules *rules)
{
    for (RuleKey key = 0; key < RULE_COUNT; key++) {
        const RuleNeed *need = rule_unmet_need(rules, key);
        if (need != NULL && need->cause != NULL && rules_get(rules, key) != OPTIONS[key].low)
            return key;
    }
    return RULE_COUNT;
}

bool rules_check(const Rules *rules, Error *error)
{
    char value[RULE_VALUE_SIZE];
    const RuleKey key = rules_senseless_option(rules);
    return key == RULE_COUNT ||
           error_set(error, "%s=%s %s", OPTIONS[key].name, rules_format_value(value, rules, key),
                     _(rule_unmet_need(rules, key)->cause));
}

bool rules_conclude(Rules *rules, bool names_teams, Error *error)
{
    rules->teams &= names_teams || has_four_seats(rules);
    return rules_check(rules, error);
}

void rules_settle(Rules *rules)
{
    for (RuleKey key; (key = rules_senseless_option(rules)) != RULE_COUNT;)
        rules_set(rules, key, OPTIONS[key].low);
}

static int count_differences(const Rules *a, const Rules *b)
{
    int count = 0;
    for (RuleKey key = 0; key < RULE_COUNT; key++)
        count += rules_get(a, key) != rules_get(b, key);
    return count;
}

bool rules_equal(const Rules *a, const Rules *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

Preset rules_nearest_preset(const Rules *rules)
{
    Preset nearest = PRESET_STANDARD;
    int fewest = RULE_COUNT + 1;
    for (Preset preset = 0; preset < PRESET_COUNT; preset++) {
        const Rules candidate = rules_preset(preset);
        const int differences = count_differences(rules, &candidate);
        if (differences < fewest) {
            fewest = differences;
            nearest = preset;
        }
    }
    return nearest;
}

bool rules_word_is_reserved(const char *word)
{
    for (RuleKey key = 0; key < RULE_COUNT; key++)
        if (word_equal(word, OPTIONS[key].name))
            return true;
    return word_index(word, PRESET_NAMES, PRESET_COUNT) >= 0;
}

bool rule_key_parse(const char *name, RuleKey *key, Error *error)
{
    const char *names[RULE_COUNT];
    const char *titles[RULE_COUNT];
    for (int i = 0; i < RULE_COUNT; i++) {
        names[i] = OPTIONS[i].name;
        titles[i] = OPTIONS[i].title;
    }
    const int index = word_choose_titled(name, names, titles, RULE_COUNT, error);
    if (index < 0)
        return error_prefix(error, _("unknown rule "));
    *key = (RuleKey)index;
    return true;
}

bool rules_parse_preset(Rules *rules, const char *name, Error *error)
{
    const int index = word_choose_titled(name, PRESET_NAMES, PRESET_NAMES, PRESET_COUNT, error);
    if (index < 0)
        return error_prefix(error, _("unknown preset "));
    *rules = rules_preset((Preset)index);
    return true;
}

static Opening opening_by(Card card)
{
    Opening opening = OPENING_S2;
    while (opening_named_card(opening) != card)
        opening++;
    return opening;
}

bool rules_parse_value(Rules *rules, RuleKey key, const char *value, Error *error)
{
    const RuleOption *option = &OPTIONS[key];
    long long number = 0;
    const Card card = key == RULE_OPENING ? card_read(value, strlen(value)) : NO_CARD;
    if (card != NO_CARD) {
        number = opening_by(card);
    } else if (option->type != RULE_IS_NUMBER) {
        const char *names[MAX_RULE_CHOICES];
        const char *titles[MAX_RULE_CHOICES];
        for (int i = 0; i < option->choice_count; i++) {
            names[i] = option->choices[i].name;
            titles[i] = option->choices[i].title;
        }
        number = word_choose_titled(value, names, titles, option->choice_count, error);
        if (number < 0)
            return error_prefix(error, _("%s cannot be "), option->name);
    } else if (!word_to_integer(value, option->low, option->high, &number)) {
        return error_set(error, _("%s must be a whole number from %d to %d, not \"%.60s\""),
                         option->name, option->low, option->high, value);
    }
    rules_set(rules, key, (int)number);
    return true;
}

static bool parse_item(Rules *rules, char *item, bool is_first, bool *names_teams, Error *error)
{
    const char *name = word_split(&item, "=");
    RuleKey key = RULE_TEAMS;
    if (item != NULL) {
        if (!rule_key_parse(name, &key, error))
            return false;
        *names_teams |= key == RULE_TEAMS;
        return rules_parse_value(rules, key, word_split(&item, ""), error);
    }
    if (is_first && rules_parse_preset(rules, name, error))
        return true;
    char example[RULE_VALUE_SIZE];
    if (rule_key_parse(name, &key, error))
        return error_set(error, _("the rule %s needs a value, as in %s=%s"), name, name,
                         OPTIONS[key].choice_count > 0 ? OPTIONS[key].choices[1].name
                                                       : rules_format_value(example, rules, key));
    if (!is_first && word_is_digit_group(name))
        return word_fail_grouped(rules_format_value(example, rules, RULE_TARGET), name, error);
    if (!is_first)
        return error_set(error, _("expected KEY=VALUE, not \"%.60s\" (a preset comes first)"),
                         name);
    return rules_parse_preset(rules, name, error);
}

bool rules_parse(Rules *rules, const char *text, Error *error)
{
    char copy[MAX_RULES_INPUT];
    if (snprintf(copy, sizeof copy, "%s", text) >= (int)sizeof copy)
        return error_set(error, _("the rules are longer than %d bytes"), MAX_RULES_INPUT - 1);
    Rules parsed = *rules;
    char *rest = copy;
    bool is_first = true;
    bool names_teams = false;
    for (char *item; (item = word_split(&rest, ",")) != NULL; is_first = false)
        if ((is_first || *item != '\0') &&
            !parse_item(&parsed, item, is_first, &names_teams, error))
            return false;
    if (!rules_conclude(&parsed, names_teams, error))
        return false;
    *rules = parsed;
    return true;
}

const char *rules_format(char out[RULES_TEXT_SIZE], const Rules *rules)
{
    const Preset preset = rules_nearest_preset(rules);
    Rules base = rules_preset(preset);
    base.teams &= has_four_seats(rules);
    int used = snprintf(out, RULES_TEXT_SIZE, "%s", preset_name(preset));
    char value[RULE_VALUE_SIZE];
    for (RuleKey key = 0; key < RULE_COUNT; key++)
        if (rules_get(rules, key) != rules_get(&base, key))
            used += snprintf(out + used, (size_t)(RULES_TEXT_SIZE - used), ",%s=%s",
                             OPTIONS[key].name, rules_format_value(value, rules, key));
    return out;
}
