#include "core/score.h"
#include "core/typed_cards.h"
#include "session/tutorial.h"
#include "support/position.h"
#include "support/sessions.h"
#include "support/suite.h"

#include <string.h>

/* Each seat's score at the end of a chapter, and the taker of each trick, as its texts
 * tell them. */
typedef struct {
    int scores[MAX_SEATS];
    const char *takers;
} Promise;

static const Promise PROMISES[CHAPTER_COUNT] = {
    {{0, 0, 0, 0}, "3011"},   {{0, 0, 0, -100}, "113"},
    {{0, -90, 0, 0}, "11"},   {{200, 0, 0, 0}, "100"},
    {{0, -150, 0, 0}, "001"}, {{0, 0, 100, -100}, "223"},
    {{200, 0, 0, 0}, "00"},   [WHOLE_GAME_CHAPTER + 1] = {{0, -270, 0, 0}, "311"},
};

static Session *start(const Tutorial *tutorial)
{
    const Rules rules = rules_standard();
    Record record;
    Error error;
    record_init(&record, &rules, 0);
    ck_assert_msg(tutorial->script.set_up(&tutorial->script, &record, &error), "%s", error.message);
    ck_assert(deal_is_whole(&record.match.games[0].deal, &record.match.rules));
    return open_session(&record, NULL, (SessionOptions){.script = &tutorial->script});
}

static void check_ending(const Chapter *chapter, const Table *table)
{
    const Promise *promise = &PROMISES[chapter - CHAPTERS];
    ck_assert_int_eq(table->ply, USUAL_SEATS * (int)strlen(promise->takers));
    FOR_EACH_SEAT (seat, USUAL_SEATS)
        ck_assert_int_eq(score_cards(&table->rules, table->taken[seat], table->exposed),
                         promise->scores[seat]);
    for (int trick = 0; trick < table_tricks(table); trick++) {
        Pile others = {0};
        Error error;
        ck_assert(typed_cards_add(&others, chapter->lessons[chapter->has_exposing + trick].others,
                                  table->rules.decks, &error));
        ck_assert(pile_equal(others, pile_minus(table_trick(table, trick).cards,
                                                play_pile(table_play_in(table, trick, 0)))));
        ck_assert_int_eq(table->leaders[trick + 1], promise->takers[trick] - '0');
    }
}

/* Takes each wanted card in turn, and comes back by undo. */
static void try_every_way(Session *session, const Chapter *chapter)
{
    const SeatState state = await_person(session, 0);
    if (state.cue.is_last) {
        ck_assert_str_eq(state.cue.text, chapter->moral);
        check_ending(chapter, &state.table);
        return;
    }
    ck_assert_uint_ne(state.legal & state.cue.wanted.any, 0);
    Play plays[MAX_LEGAL_PLAYS];
    for (int i = 0, count = table_legal_plays(plays, &state.table, state.hand); i < count; i++) {
        const bool is_wanted = pile_holds(state.cue.wanted, play_pile(plays[i])) &&
                               play_size(plays[i]) == state.rules.decks;
        ck_assert(submit_choice(session, 0, plays[i]) == is_wanted);
        if (is_wanted) {
            try_every_way(session, chapter);
            ck_assert(submit_verb(session, 0, DO_UNDO));
        }
    }
}

START_TEST(every_way_through_a_chapter_ends_as_its_texts_promise)
{
    const Tutorial tutorial = tutorial_of(_i);
    Session *session = start(&tutorial);
    if (tutorial.chapter->has_exposing) {
        ck_assert(!submit_choice(session, 0, cards_of("DJ HA")) && !submit_choice(session, 0, 0));
        ck_assert_ptr_nonnull(strstr(last_refusal(), "the sheep alone"));
        ck_assert(submit_choice(session, 0, cards_of("DJ")));
    }
    try_every_way(session, tutorial.chapter);
    close_session(session);
}
END_TEST

START_TEST(the_whole_game_is_free)
{
    const Tutorial tutorial = tutorial_of(WHOLE_GAME_CHAPTER);
    Session *session = start(&tutorial);
    for (int trick = 0; trick < RANK_COUNT; trick++) {
        const SeatState state = await_person(session, 0);
        ck_assert((state.cue.text[0] != '\0') == (trick == 0));
        ck_assert(submit_choice(session, 0, cards_highest(state.legal)));
    }
    close_session(session);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("tutorial");
    TCase *tests = suite_new_case(suite, "tutorial");
    tcase_add_loop_test(tests, every_way_through_a_chapter_ends_as_its_texts_promise, 0,
                        WHOLE_GAME_CHAPTER);
    tcase_add_loop_test(tests, every_way_through_a_chapter_ends_as_its_texts_promise,
                        WHOLE_GAME_CHAPTER + 1, CHAPTER_COUNT);
    tcase_add_test(tests, the_whole_game_is_free);
    return suite;
}
