#include "support/position.h"

#include "ai/scenarios.h"
#include "core/card_text.h"
#include "core/rules_text.h"
#include "core/typed_cards.h"

#include <check.h>
#include <string.h>

const Shape SHAPES[SHAPE_COUNT] = {{4, 1}, {3, 1}, {5, 1}, {4, 2}};

static Card parsed(const char *name, size_t length)
{
    const Card card = card_parse(name, length);
    ck_assert_msg(card != NO_CARD, "not a card: %.*s", (int)length, name);
    return card;
}

/* Moves `*text` to its next word and returns the word's length, 0 at the end. */
static size_t next_word(const char **text)
{
    *text += strspn(*text, " ");
    return strcspn(*text, " ");
}

Card card_of(const char *name)
{
    return parsed(name, strlen(name));
}

static Play parsed_play(const char *name, size_t length)
{
    const Play play = play_read(name, length);
    ck_assert_msg(play != NO_CARD, "not a play: %.*s", (int)length, name);
    return play;
}

Play play_of(const char *name)
{
    return parsed_play(name, strlen(name));
}

CardSet cards_of(const char *names)
{
    CardSet cards = 0;
    for (size_t length; (length = next_word(&names)) > 0; names += length)
        cards |= strncmp(names, "AH", 2) == 0 ? ALL_HEARTS : card_bit(parsed(names, length));
    return cards;
}

Pile hand_of(const char *names)
{
    Pile hand = {0};
    for (size_t length; (length = next_word(&names)) > 0; names += length)
        hand = pile_plus(
            hand,
            pile_of(strncmp(names, "AH", 2) == 0 ? ALL_HEARTS : card_bit(parsed(names, length))));
    return hand;
}

Exposure exposed_of(const char *names)
{
    Exposure exposure = 0;
    Error error;
    ck_assert_msg(typed_exposure_add(&exposure, names, MAX_DECKS, &error), "%s", error.message);
    return exposure;
}

Rules rules_of(const char *text)
{
    Rules rules = rules_standard();
    Error error;
    ck_assert_msg(rules_parse(&rules, text, &error), "%s", error.message);
    return rules;
}

Table table_after(const Rules *rules, Seat first, const char *plays)
{
    Table table;
    table_start(&table, rules, first);
    table.exposing_due = false;
    for (size_t length; (length = next_word(&plays)) > 0; plays += length)
        table_play(&table, parsed_play(plays, length));
    return table;
}

Play random_play(const Game *game, Rng *rng)
{
    Play plays[MAX_LEGAL_PLAYS];
    const int count = table_legal_plays(plays, &game->table, game->hands[game->table.turn]);
    return plays[rng_below(rng, (uint32_t)count)];
}

Game random_game(const Rules *rules, uint64_t seed, int plies)
{
    const Deal deal = deal_from_seed(rules, seed, 0);
    Rng rng = rng_seeded(seed);
    Game game;
    game_start(&game, rules, &deal, deal_opener(&deal, rules, (Seat)rng_below(&rng, rules->seats)));
    if (game.table.exposing_due && rules->decks > 1) {
        Exposure chosen[MAX_SEATS] = {0};
        FOR_EACH_SEAT (seat, rules->seats) {
            const CardSet any = deal.hands[seat].any & rng_next(&rng);
            chosen[seat] = exposure_of((Pile){any, deal.hands[seat].both & any & rng_next(&rng)});
        }
        game_expose_seats(&game, chosen);
    } else if (game.table.exposing_due) {
        const CardSet cards = rng_next(&rng) & EXPOSABLE_CARDS;
        game_expose(&game,
                    rules->selling ? cards | exposure_face_up(cards & rng_next(&rng)) : cards);
    }
    while (game.table.ply < plies && !table_is_over(&game.table))
        game_play(&game, random_play(&game, &rng));
    return game;
}

static Rules draw_options(Shape shape, uint64_t seed)
{
    Rng rng = rng_branch(rng_seeded(seed), RULE_SEATS);
    Rules rules = rules_standard();
    rules.seats = (uint8_t)shape.seats;
    rules.decks = (uint8_t)shape.decks;
    for (RuleKey key = 0; key < RULE_COUNT; key++)
        if (rule_option(key)->choice_count > 0)
            rules_set(&rules, key, (int)rng_below(&rng, (uint32_t)rule_option(key)->choice_count));
    rules.exposing |= rng_below(&rng, 4) != 0;
    rules_settle(&rules);
    return rules;
}

Rules rules_drawn(uint64_t seed)
{
    return draw_options(USUAL_SHAPE, seed);
}

Rules rules_drawn_at(Shape shape, uint64_t seed)
{
    Rules rules = draw_options(shape, seed);
    Rng rng = rng_branch(rng_seeded(seed), RULE_OPENING);
    const Card odd = cards_pick(EXPOSABLE_CARDS | card_bit(TWO_OF_DIAMONDS), &rng);
    if (rules.opening == OPENING_S3)
        rules.opening = (Opening)(OPENING_OTHER + odd);
    return rules;
}

Game with_others_dealt_again(const Game *game, Seat seat, Rng *rng)
{
    const View view = game_view(game, seat);
    Scenarios scenarios;
    scenarios_init(&scenarios, &view);
    const Deal deal = scenarios_draw(&scenarios, rng);
    Game other = scenario_game(&view, &deal);
    scenario_sell(&other, &view, rng);
    deal_share_exposure(other.chosen, game_deal(&other).hands,
                        (table_stakes(&game->table) & ~OWN_PIG_MARK) | other.face_down);
    other.decided = game->decided;
    return other;
}

static int next_digit(int *number, int base)
{
    const int digit = *number % base;
    *number /= base;
    return digit;
}

Rules rules_combination(int number)
{
    Rules rules = rules_standard();
    rules.teams = next_digit(&number, 2);
    rules.hearts = (HeartValues)next_digit(&number, 2);
    rules.all_hearts = next_digit(&number, 2);
    rules.pig_turns = (PigTurns)next_digit(&number, 4);
    rules.exposing = next_digit(&number, 2);
    rules.opening = (Opening)next_digit(&number, 3);
    rules.next_lead = (NextLead)next_digit(&number, 2);
    return rules;
}
