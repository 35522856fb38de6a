/* What a person's own machine keeps of a table with friends. */
#include "io/files.h"
#include "net/guest_record.h"
#include "net/passes.h"
#include "record/library.h"
#include "support/records.h"
#include "support/scratch.h"

static const char *const NAMES[] = {
    "Ann",     "#1",       "Ann # Bo",      "＃２",    "C#", "name 2: Bo",       ": Ann",
    "\"Ann\"", "human",    "MrIf",          "exec:ls", "0",  "SQ DJ C10 HA",     "game 2",
    "Ａnn",    "小猪，#1", "rules: taiwan", "a=b,c",   "%s", "gongzhu record 1", "#+stand-ins: SQ",
};

/* Seat 0 comes to a match of three games, keeps the first `games`, and leaves. */
static void visit(const char *name, int games)
{
    const Rules rules = rules_standard();
    Record played = random_record(&rules, 1, games * DECK_SIZE);
    match_truncate(&played.match, (Cursor){(size_t)games - 1, DECK_SIZE});
    static RoomState state;
    state.seat.rules = rules;
    state.seat.game_limit = 3;
    state.gathering.started = 1800000000;
    state.gathering.match = state.gathering.first_game = 1;
    FOR_EACH_SEAT (seat, USUAL_SEATS) {
        state.seat.sitters[seat].is_person = true;
        snprintf(state.seat.sitters[seat].name, PERSON_NAME_SIZE, "%s", name);
    }
    state.seat.table.rules = rules;
    GuestRecord kept = {0};
    static Remark trouble;
    guest_record_keep(&kept, &state, &played.match, &trouble);
    ck_assert_msg(kept.is_kept, "%s", trouble.text);
    guest_record_close(&kept, &(Error){0});
    record_free(&played);
}

static void assert_one_match(const char *name, size_t games, SavedState state)
{
    Library library;
    ck_assert(library_list(&library, &(Error){0}));
    ck_assert_uint_eq(library.count, 1);
    const SavedMatch *saved = library_at(&library, 0);
    ck_assert_uint_eq(saved->game_count, games);
    ck_assert_int_eq(saved->state, state);
    ck_assert(saved->standing.over == (state == SAVED_FINISHED) && !saved->can_go_on);
    FOR_EACH_SEAT (seat, USUAL_SEATS)
        ck_assert_str_eq(saved->names[seat], name);
    library_free(&library);
}

START_TEST(a_match_is_kept_once_and_is_over_only_at_its_end)
{
    visit(NAMES[_i], 1);
    assert_one_match(NAMES[_i], 1, SAVED_UNFINISHED);
    visit(NAMES[_i], 3);
    assert_one_match(NAMES[_i], 3, SAVED_FINISHED);
}
END_TEST

static const char *const PASSES[] = {
    "gongzhu passes 1\napr-y4k-td4 k7mp-2x9q-d3fw-8hrt Ann #１\n",
    "\r\nGONGZHU PASSES 1  \r\n\r\n APR-Y4K-TD4 \tK7MP-2X9Q-D3FW-8HRT\u3000Ann #１  ",
    "# mine\nnonsense\napr-y4k-td4 k7mp-2x9q-d3fw-8hrt Ann #１\n",
};

START_TEST(passes_are_read_however_they_were_typed)
{
    char path[PATH_MAX];
    ck_assert(file_path(path, FOLDER_STATE, "passes", &(Error){0}) && file_make_folders(path));
    scratch_write(path, PASSES[_i]);
    for (int again = 0; again < 2; again++)
        passes_keep("apr-y4k-td4", &(const Pass){"Bo", "aaaa-bbbb-cccc-dddd"});
    passes_keep("zzz-zzz-zzz", &(const Pass){"Cy", "eeee-bbbb-cccc-dddd"});
    Pass passes[MAX_SEATS] = {0};
    passes_find("apry4ktd4", passes);
    ck_assert_str_eq(passes[0].name, "Bo");
    ck_assert_str_eq(passes[1].name, "Ann #１");
    ck_assert_str_eq(passes[1].token, "k7mp-2x9q-d3fw-8hrt");
    ck_assert_str_eq(passes[2].token, "");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("guest_record");
    TCase *tests = scratch_new_case(suite, "guest_record");
    tcase_add_loop_test(tests, a_match_is_kept_once_and_is_over_only_at_its_end, 0,
                        COUNT_OF(NAMES));
    tcase_add_loop_test(tests, passes_are_read_however_they_were_typed, 0, COUNT_OF(PASSES));
    return suite;
}
