#include "train/game_mix.h"

#include "ai/classic/mr_if.h"
#include "core/rules_text.h"

/* Shares of the games, in per cent. */
enum { OTHER_PRESET_SHARE = 43, ANY_RULES_SHARE = 14, NARROW_ANY_RULES_SHARE = 8 };
enum { GREEDY_OPPONENTS_SHARE = 7, ALL_GREEDY_SHARE = 5, MIXED_SHARE = 13 };

/* Shares of the seats at a mixed table, and of the seats that expose at random. */
enum { GREEDY_SEAT_SHARE = 30, CARELESS_SEAT_SHARE = 18, RANDOM_EXPOSING_SHARE = 35 };

static int percentile(Rng *rng)
{
    return (int)rng_below(rng, 100);
}

ShapeSet game_mix_shapes(const GameMix *mix)
{
    ShapeSet shapes = 0;
    for (int i = 0; i < mix->count; i++)
        shapes |= shape_bit_of(&mix->rules[i]);
    return shapes;
}

static Rules draw_any_rules(Rng *rng)
{
    Rules rules = rules_standard();
    for (RuleKey key = 0; key < RULE_COUNT; key++)
        if (rule_option(key)->choice_count > 0)
            rules_set(&rules, key, (int)rng_below(rng, (uint32_t)rule_option(key)->choice_count));
    rules.exposing |= rules.selling;
    rules.teams |= rules.pooling && percentile(rng) < 50;
    return rules;
}

static Rules draw_rules(const GameMix *mix, Rng *rng)
{
    const Rules *asked = &mix->rules[rng_below(rng, (uint32_t)mix->count)];
    const int roll = percentile(rng);
    if (roll >= (mix->is_narrow ? NARROW_ANY_RULES_SHARE : OTHER_PRESET_SHARE + ANY_RULES_SHARE))
        return *asked;
    Rules rules = roll < OTHER_PRESET_SHARE && !mix->is_narrow
                      ? rules_preset((Preset)(1 + rng_below(rng, PRESET_COUNT - 1)))
                      : draw_any_rules(rng);
    if (mix->is_narrow) {
        rules.teams = asked->teams;
        rules.exposing = asked->exposing;
    }
    rules.seats = asked->seats;
    rules.decks = asked->decks;
    rules.teams &= rules.seats == USUAL_SEATS;
    rules_settle(&rules);
    return rules;
}

static PlayStyle draw_stranger(Rng *rng)
{
    const int roll = percentile(rng);
    return roll < GREEDY_SEAT_SHARE                         ? STYLE_GREEDY
           : roll < GREEDY_SEAT_SHARE + CARELESS_SEAT_SHARE ? STYLE_CARELESS
                                                            : STYLE_EXPERT;
}

/* Seat 0 always learns. The first lead is random, so that favours no seat. */
static Styles draw_styles(int seats, Rng *rng)
{
    const int roll = percentile(rng);
    Styles styles = {{STYLE_EXPERT}};
    for (int seat = 1; seat < seats; seat++) {
        if (roll < ALL_GREEDY_SHARE + GREEDY_OPPONENTS_SHARE)
            styles.of[seat] = roll < ALL_GREEDY_SHARE || seat != 2 ? STYLE_GREEDY : STYLE_EXPERT;
        else if (roll < ALL_GREEDY_SHARE + GREEDY_OPPONENTS_SHARE + MIXED_SHARE)
            styles.of[seat] = draw_stranger(rng);
    }
    return styles;
}

/* The player chooses its exposures with the critic, which therefore has to see good and
 * bad ones. */
static Exposure draw_exposure(const Rules *rules, Pile hand, Rng *rng)
{
    Exposure choice = mr_if_expose(hand);
    if (percentile(rng) < RANDOM_EXPOSING_SHARE) {
        const CardSet cards = rng_next(rng);
        choice = exposure_of((Pile){hand.any & cards, hand.both & cards & rng_next(rng)});
    }
    return choice | (rules->selling ? exposure_face_up(choice & rng_next(rng)) : 0);
}

void game_mix_draw(const GameMix *mix, Game *game, Styles *styles, Rng *rng)
{
    const Rules rules = draw_rules(mix, rng);
    const Deal deal = deal_shuffle(&rules, rng);
    game_start(game, &rules, &deal, deal_opener(&deal, &rules, (Seat)rng_below(rng, rules.seats)));
    if (rules.exposing) {
        Exposure chosen[MAX_SEATS] = {0};
        FOR_EACH_SEAT (seat, rules.seats)
            chosen[seat] = draw_exposure(&rules, deal.hands[seat], rng);
        game_expose_seats(game, chosen);
    }
    *styles = draw_styles(rules.seats, rng);
}
