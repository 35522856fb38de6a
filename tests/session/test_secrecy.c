/* Deal the cards that a seat cannot see afresh, and its state must stay the same, byte for byte. */
#include "support/position.h"
#include "support/sessions.h"
#include "support/suite.h"

#include <string.h>

enum { CASES = 4, RULE_SETS = 800, SWAPS = 40 };

/* A game as people have played it so far. */
typedef struct {
    Rules rules;
    Deal deal;
    Exposure exposed[MAX_SEATS];
    SeatSet decided;
    int play_count;
    Play plays[MAX_PACK_SIZE];
} Story;

static Exposure random_exposure(const Rules *rules, Pile hand, Rng *rng)
{
    Exposure choices[MAX_EXPOSURE_CHOICES];
    return choices[rng_below(rng, (uint32_t)exposure_choices(choices, rules, hand))];
}

/* Returns false, with nothing to free, if the story could not have happened. */
static bool tell(const Story *story, Record *record)
{
    Error error;
    record_init(record, &story->rules, UINT64_MAX);
    Match *match = &record->match;
    const Seat first = match_next_leader(match, &story->deal);
    bool sound = match_add_game(match, &story->deal, first, &error);
    FOR_EACH_SEAT (step, story->rules.seats) {
        const Seat seat = seat_after(first, step, story->rules.seats);
        sound = sound && (!seats_have(story->decided, seat) ||
                          match_expose_seat(match, seat, story->exposed[seat], &error));
    }
    if (sound && match_play_all(match, story->plays, story->play_count, &error))
        return true;
    record_free(record);
    return false;
}

static Game game_of(const Story *story)
{
    Record record;
    ck_assert(tell(story, &record));
    const Game game = match_game_at(&record.match, match_end(&record.match));
    record_free(&record);
    return game;
}

static Story random_story(const Rules *rules, Rng *rng)
{
    Story story = {*rules, .deal = deal_shuffle(rules, rng)};
    Game game = game_of(&story);
    const int steps = (int)rng_below(
        rng, rng_below(rng, 2) == 0 ? rules->seats + 2U : (unsigned)rules_pack_size(rules));
    for (int step = 0; step < steps && game.table.hand_size > rules->decks + 1; step++) {
        if (!game.table.exposing_due) {
            story.plays[story.play_count] = random_play(&game, rng);
            game_play(&game, story.plays[story.play_count++]);
            continue;
        }
        const Seat seat = (Seat)__builtin_ctz(game_exposers_due(&game));
        const Exposure choice = random_exposure(rules, game.hands[seat], rng);
        game_expose_seat(&game, seat, choice);
        story.exposed[seat] = choice;
        story.decided |= seat_bit(seat);
    }
    return story;
}

/* What people at a real table would see, stated apart from the session's own code. */
static bool looks_the_same(const Game *a, const Game *b, Seat viewer)
{
    const Table *left = &a->table;
    const Table *right = &b->table;
    const bool leader_shows = !left->exposing_due || left->rules.expose_order == EXPOSE_IN_TURNS;
    return (viewer == NO_SEAT || ((a->face_down ^ b->face_down) & a->hands[viewer].any) == 0) &&
           (!leader_shows || left->leaders[0] == right->leaders[0]) &&
           left->exposed == right->exposed && left->shown == right->shown &&
           memcmp(left->exposed_by, right->exposed_by, sizeof left->exposed_by) == 0 &&
           memcmp(left->face_down, right->face_down, sizeof left->face_down) == 0;
}

/* Two other seats swap a card, and one of them thinks again about what it exposed. */
static Story changed(Story story, const Game *game, Seat viewer, Rng *rng)
{
    const int seats = story.rules.seats;
    const Seat a = (Seat)rng_below(rng, (uint32_t)seats);
    const Seat b = seat_after(a, 1 + (int)rng_below(rng, (uint32_t)seats - 1), seats);
    if (a == viewer || b == viewer)
        return story;
    Pile *hands = story.deal.hands;
    const Pile from_a = play_pile(cards_pick(game->hands[a].any, rng));
    const Pile from_b = play_pile(cards_pick(game->hands[b].any, rng));
    const Exposure sold_by_a = exposure_within(story.exposed[a], from_a.any & game->face_down);
    const Exposure sold_by_b = exposure_within(story.exposed[b], from_b.any & game->face_down);
    hands[a] = pile_plus(pile_minus(hands[a], from_a), from_b);
    hands[b] = pile_plus(pile_minus(hands[b], from_b), from_a);
    story.exposed[a] ^= sold_by_a | sold_by_b;
    story.exposed[b] ^= sold_by_a | sold_by_b;
    if (seats_have(story.decided, a) && rng_below(rng, 2) == 0)
        story.exposed[a] = random_exposure(&story.rules, hands[a], rng);
    return story;
}

static Story dealt_afresh(Story story, Seat viewer, Rng *rng)
{
    Game game = game_of(&story);
    for (int swap = 0; swap < SWAPS; swap++) {
        const Story other = changed(story, &game, viewer, rng);
        Record record;
        if (!tell(&other, &record))
            continue;
        const Game other_game = match_game_at(&record.match, match_end(&record.match));
        record_free(&record);
        if (looks_the_same(&game, &other_game, viewer)) {
            story = other;
            game = other_game;
        }
    }
    return story;
}

static void read_state(const Story *story, Seat viewer, SeatState *state)
{
    Record record;
    Error error;
    ck_assert(tell(story, &record));
    Session *session = open_session(&record, NULL, (SessionOptions){0});
    FOR_EACH_SEAT (seat, story->rules.seats)
        session_submit(session, seat, &(SeatAction){DO_PREFER, .preferences.auto_play = true},
                       &error);
    session_state(session, viewer, state);
    ck_assert(session_history(session, &record, &error));
    ck_assert(record.match.game_count == 0 && record.match.seed == 0 && record.planned == NULL);
    record_free(&record);
    close_session(session);
}

START_TEST(no_byte_of_a_state_depends_on_a_hidden_card)
{
    int tried = 0;
    int differed = 0;
    int sales_differed = 0;
    for (int number = _i; number < RULE_SETS; number += CASES) {
        Rng rng = rng_seeded((uint64_t)number);
        const Rules rules = rules_drawn_at(
            SHAPES[number / CASES % 2 == 0 ? 0 : number % SHAPE_COUNT], (uint64_t)number);
        const Story story = random_story(&rules, &rng);
        for (int index = 0; index <= rules.seats; index++, tried++) {
            const Seat viewer = index < rules.seats ? (Seat)index : NO_SEAT;
            const Story other = dealt_afresh(story, viewer, &rng);
            static SeatState states[2];
            memset(&states[1], 0xFF, sizeof states[1]);
            read_state(&story, viewer, &states[0]);
            read_state(&other, viewer, &states[1]);
            ck_assert_msg(
                memcmp((const char *)&states[0], (const char *)&states[1], sizeof states[0]) == 0,
                "rules %d, seat %d", number, viewer);
            differed += memcmp(&story.deal, &other.deal, sizeof story.deal) != 0;
            sales_differed += game_of(&story).face_down != game_of(&other).face_down;
        }
    }
    ck_assert_int_gt(differed, tried * 4 / 5);
    ck_assert_int_gt(sales_differed, 0); /* so cards sold face down are among the hidden ones */
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("secrecy");
    tcase_add_loop_test(suite_new_case(suite, "secrecy"),
                        no_byte_of_a_state_depends_on_a_hidden_card, 0, CASES);
    return suite;
}
