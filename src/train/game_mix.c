#include "train/game_mix.h"

#include "ai/classic/mr_if.h"
#include "core/rules_text.h"

/* Shares of the games, in per cent. */
enum { OTHER_PRESET_SHARE = 43, ANY_RULES_SHARE = 14 };
enum { GREEDY_OPPONENTS_SHARE = 7, ALL_GREEDY_SHARE = 5, MIXED_SHARE = 13 };

/* Shares of the seats at a mixed table, and of the seats that expose at random. */
enum { GREEDY_SEAT_SHARE = 30, CARELESS_SEAT_SHARE = 18, RANDOM_EXPOSING_SHARE = 35 };

static int percentile(Rng *rng)
{
    return (int)rng_below(rng, 100);
}

static Rules draw_rules(Rng *rng)
{
    const int roll = percentile(rng);
    if (roll < OTHER_PRESET_SHARE)
        return rules_preset((Preset)(1 + rng_below(rng, PRESET_COUNT - 1)));
    Rules rules = rules_standard();
    if (roll >= OTHER_PRESET_SHARE + ANY_RULES_SHARE)
        return rules;
    for (RuleKey key = 0; key < RULE_COUNT; key++)
        if (rule_option(key)->choice_count > 0)
            rules_set(&rules, key, (int)rng_below(rng, (uint32_t)rule_option(key)->choice_count));
    rules.exposing |= rules.selling;
    rules.teams |= rules.pooling && percentile(rng) < 50;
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
static Styles draw_styles(Rng *rng)
{
    const int roll = percentile(rng);
    Styles styles = {{STYLE_EXPERT, STYLE_EXPERT, STYLE_EXPERT, STYLE_EXPERT}};
    if (roll < GREEDY_OPPONENTS_SHARE + ALL_GREEDY_SHARE) {
        styles.of[1] = styles.of[3] = STYLE_GREEDY;
        styles.of[2] = roll < ALL_GREEDY_SHARE ? STYLE_GREEDY : STYLE_EXPERT;
    } else if (roll < GREEDY_OPPONENTS_SHARE + ALL_GREEDY_SHARE + MIXED_SHARE) {
        for (int seat = 1; seat < USUAL_SEATS; seat++)
            styles.of[seat] = draw_stranger(rng);
    }
    return styles;
}

/* The player chooses its exposures with the critic, which therefore has to see good and
 * bad ones. */
static Exposure draw_exposures(const Game *game, Rng *rng)
{
    Exposure exposed = 0;
    FOR_EACH_SEAT (seat, USUAL_SEATS) {
        const CardSet hand = game->hands[seat].any;
        const CardSet cards = percentile(rng) < RANDOM_EXPOSING_SHARE
                                  ? hand & EXPOSABLE_CARDS & rng_next(rng)
                                  : mr_if_expose(game->hands[seat]);
        exposed |=
            cards | (game->table.rules.selling ? exposure_face_up(cards & rng_next(rng)) : 0);
    }
    return exposed;
}

void game_mix_draw(Game *game, Styles *styles, Rng *rng)
{
    const Rules rules = draw_rules(rng);
    const Deal deal = deal_shuffle(&rules, rng);
    game_start(game, &rules, &deal, deal_opener(&deal, &rules, (Seat)rng_below(rng, USUAL_SEATS)));
    if (rules.exposing)
        game_expose(game, draw_exposures(game, rng));
    *styles = draw_styles(rng);
}
