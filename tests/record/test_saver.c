/* Saving, locking and the library. */
#include "record/library.h"
#include "record/saver.h"
#include "support/position.h"
#include "support/records.h"
#include "support/scratch.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static Record record_with(int plies)
{
    const Rules rules = rules_standard();
    return random_record(&rules, 1, plies);
}

static Saver *saved(const char *path, int plies)
{
    Record record = record_with(plies);
    Error error;
    record.started = 1; /* so that every match wants the same name */
    record.match.game_limit = 1;
    Saver *saver = saver_new(path, &error);
    ck_assert_msg(saver != NULL && saver_save(saver, &record, &error), "%s", error.message);
    record_free(&record);
    return saver;
}

static int resumed_plies(const char *path)
{
    Record record;
    Error error;
    Saver *saver = saver_resume(path, &record, &error);
    ck_assert_msg(saver != NULL, "%s", error.message);
    const int plies = match_end(&record.match).ply;
    record_free(&record);
    saver_free(saver);
    return plies;
}

START_TEST(matches_at_once_keep_apart)
{
    Saver *one = saved(NULL, 5);
    Saver *other = saved(NULL, 9);
    char path[PATH_MAX];
    Record record;
    Error error;
    ck_assert_str_ne(saver_path(one), saver_path(other));
    ck_assert(!library_newest_unfinished(path));
    ck_assert_ptr_null(saver_resume(saver_path(one), &record, &error));
    assert_contains(error.message, "being played");
    ck_assert(!library_delete(saver_path(one), &error));
    saver_free(one);
    ck_assert(library_newest_unfinished(path));
    ck_assert_int_eq(resumed_plies(path), 5);
    saver_free(other);
}
END_TEST

static void save_at(int plies, time_t moment)
{
    const struct timespec times[] = {{.tv_sec = moment}, {.tv_sec = moment}};
    Saver *saver = saved(NULL, plies);
    ck_assert_int_eq(utimensat(AT_FDCWD, saver_path(saver), times, 0), 0);
    saver_free(saver);
}

static void count_plays(void *total, const char *path, const Record *record)
{
    (void)path;
    if (record != NULL)
        *(int *)total += record->match.games[0].play_count;
}

START_TEST(the_library_lists_the_newest_first)
{
    Library library;
    Error error;
    char path[PATH_MAX];
    ck_assert(library_list(&library, &error) && library.count == 0);
    library_free(&library);
    save_at(7, 2000);
    save_at(3, 1000);
    save_at(DECK_SIZE, 3000);
    scratch_write(".local/share/gongzhu/bad.gongzhu", "nonsense");
    scratch_write(".local/share/gongzhu/notes.txt", "nonsense");
    ck_assert(library_list(&library, &error) && library.count == 4);
    ck_assert_int_eq(library_at(&library, 0)->state, SAVED_DAMAGED);
    ck_assert_int_eq(library_at(&library, 1)->state, SAVED_FINISHED);
    ck_assert_str_eq(library_at(&library, 2)->names[0], "Ada");
    ck_assert(library_newest_unfinished(path) && resumed_plies(path) == 7);
    ck_assert(library_delete(path, &error));
    int total = 0;
    ck_assert(library_visit(count_plays, &total, &error) && total == 3 + DECK_SIZE);
    library_free(&library);
}
END_TEST

START_TEST(a_match_without_its_hands_is_unfinished_but_not_resumed)
{
    Library library;
    Error error;
    char path[PATH_MAX];
    save_at(DECK_SIZE, 1000);
    scratch_write(".local/share/gongzhu/cut.gongzhu", "gongzhu record 1\ngame 1\n0: C2 C9\n");
    ck_assert(library_list(&library, &error));
    ck_assert_int_eq(library_at(&library, 0)->state, SAVED_UNFINISHED);
    ck_assert(!library_newest_unfinished(path));
    library_free(&library);
}
END_TEST

START_TEST(a_failed_save_keeps_the_last_and_the_next_catches_up)
{
    Saver *saver = saved("match", 5);
    Record later = record_with(40);
    Record read;
    Problems problems = {0};
    Error error;
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, limit.rlim_max});
    const bool fitted = saver_save(saver, &later, &error);
    setrlimit(RLIMIT_FSIZE, &limit);
    ck_assert(!fitted);
    assert_contains(error.message, "too large");
    ck_assert(record_read(&read, "match", NULL, &problems) && match_end(&read.match).ply == 5);
    ck_assert(saver_save(saver, &later, &error));
    saver_free(saver);
    ck_assert_int_eq(resumed_plies("match"), 40);
    record_free(&read);
    record_free(&later);
}
END_TEST

/* Writes a byte to `told` after each save, and stops one card short of the end of the game. */
static void save_until_killed(int told)
{
    Record record = record_with(0);
    Rng rng = rng_seeded(1);
    Error error;
    Saver *saver = saver_new("match", &error);
    for (int plies = 1; plies < DECK_SIZE; plies++) {
        play_at_random(&record.match, plies, &rng);
        if (!saver_save(saver, &record, &error) || write(told, "", 1) != 1)
            break;
    }
    raise(SIGKILL);
}

START_TEST(a_kill_loses_no_play_that_was_saved)
{
    for (int wanted = 1; wanted <= 6; wanted++) {
        int ends[2];
        ck_assert_int_eq(pipe(ends), 0);
        const pid_t child = fork();
        if (child == 0)
            save_until_killed(ends[1]);
        close(ends[1]);
        int told = 0;
        for (char byte; read(ends[0], &byte, 1) == 1;)
            if (++told == wanted)
                kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        close(ends[0]);
        const int plies = resumed_plies("match");
        ck_assert(told >= wanted && (plies == told || plies == told + 1));
        unlink("match");
    }
}
END_TEST

START_TEST(other_files_are_never_harmed)
{
    Error error;
    struct stat status;
    ck_assert_ptr_null(saver_new(scratch_write("notes", "mine"), &error));
    ck_assert_ptr_null(saver_resume("notes", &(Record){0}, &error));
    ck_assert(stat("notes", &status) == 0 && status.st_size == 4);

    ck_assert_int_eq(symlink("target", "link"), 0);
    saver_free(saved("link", 2));
    ck_assert(lstat("link", &status) == 0 && S_ISLNK(status.st_mode));
    ck_assert_int_eq(resumed_plies("target"), 2);

    saver_free(saver_new("unused", &error));
    ck_assert_int_ne(access("unused", F_OK), 0);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("saver");
    TCase *tests = scratch_new_case(suite, "saver");
    tcase_add_test(tests, matches_at_once_keep_apart);
    tcase_add_test(tests, the_library_lists_the_newest_first);
    tcase_add_test(tests, a_match_without_its_hands_is_unfinished_but_not_resumed);
    tcase_add_test(tests, a_failed_save_keeps_the_last_and_the_next_catches_up);
    tcase_add_test(tests, a_kill_loses_no_play_that_was_saved);
    tcase_add_test(tests, other_files_are_never_harmed);
    return suite;
}
