#include "core/score.h"
#include "session/tutorial.h"
#include "support/position.h"
#include "support/sessions.h"
#include "support/suite.h"

#include <string.h>

static Session *start(void)
{
    const Rules rules = rules_standard();
    Record record;
    Error error;
    record_init(&record, &rules, 0);
    ck_assert(TUTORIAL.set_up(&TUTORIAL, &record, &error));
    ck_assert(deal_is_whole(&record.match.games[0].deal));
    return open_session(&record, NULL, (SessionOptions){.script = &TUTORIAL});
}

/* A learner who tries legal cards at random until one is accepted. */
static void try_cards(Session *session, CardSet legal, Rng *rng)
{
    for (Card card; !submit_choice(session, 0, card_bit(card = cards_pick(legal, rng)));) {
        legal &= ~card_bit(card);
        ck_assert_uint_ne(legal, 0);
    }
}

START_TEST(every_accepted_way_through_ends_as_the_texts_promise)
{
    Session *session = start();
    Rng rng = rng_seeded((uint64_t)_i);
    ck_assert(submit_choice(session, 0, cards_of("DJ")));
    SeatState state = await_person(session, 0);
    for (; state.cue.task[0] != '\0'; state = await_person(session, 0))
        try_cards(session, state.legal, &rng);
    const Table *taught = &state.table;
    ck_assert_str_eq(state.cue.title, "Step 10 of 10: On your own");
    ck_assert_int_eq(score_cards(&taught->rules, taught->taken[0], taught->exposed), 400);
    ck_assert(cards_have(taught->taken[1] | taught->taken[3], PIG));
    ck_assert(cards_have(taught->taken[1] | taught->taken[3], ACE_OF_HEARTS));
    ck_assert(submit_choice(session, 0, card_bit(cards_pick(state.legal, &rng))));
    ck_assert_int_eq(await_person(session, 0).cue.text[0], '\0');
    close_session(session);
}
END_TEST

START_TEST(the_sheep_alone_is_to_be_exposed)
{
    Session *session = start();
    ck_assert(!submit_choice(session, 0, cards_of("DJ HA")) && !submit_choice(session, 0, 0));
    ck_assert_ptr_nonnull(strstr(last_refusal(), "the sheep alone"));
    ck_assert(submit_choice(session, 0, cards_of("DJ")));
    close_session(session);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("tutorial");
    TCase *tests = suite_new_case(suite, "tutorial");
    tcase_add_loop_test(tests, every_accepted_way_through_ends_as_the_texts_promise, 0, 30);
    tcase_add_test(tests, the_sheep_alone_is_to_be_exposed);
    return suite;
}
