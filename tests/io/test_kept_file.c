/* Files that are kept while other programs touch them. */
#include "io/files.h"
#include "io/kept_file.h"
#include "support/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum { TEXT_SIZE = 8192, REVISERS = 4, REVISIONS = 10 };

static const char *contents(const char *path)
{
    static _Thread_local char text[TEXT_SIZE];
    FILE *file = fopen(path, "re");
    text[file != NULL ? fread(text, 1, sizeof text - 1, file) : 0] = '\0';
    if (file != NULL)
        fclose(file);
    return text;
}

static void save(KeptFile *file, const char *text)
{
    Error error;
    ck_assert_msg(kept_file_save(file, text, strlen(text), &error), "%s", error.message);
    ck_assert_str_eq(contents(kept_file_path(file)), text);
}

static KeptFile *created(const char *text)
{
    Error error;
    KeptFile *file = kept_file_create("a.txt", &error);
    ck_assert_msg(file != NULL, "%s", error.message);
    save(file, text);
    return file;
}

static void edit_by_renaming(const char *text)
{
    ck_assert_int_eq(rename(scratch_write("new", text), "a.txt"), 0);
}

static ino_t inode(const char *path)
{
    struct stat status;
    ck_assert_int_eq(stat(path, &status), 0);
    return status.st_ino;
}

START_TEST(an_addition_is_appended_and_any_other_change_replaces_the_file)
{
    KeptFile *file = created("one\n");
    const ino_t first = inode("a.txt");
    save(file, "one two\n");
    save(file, "one two\nthree\n");
    save(file, "one two\nthree\n");
    ck_assert(inode("a.txt") == first);
    save(file, "one\n");
    ck_assert(inode("a.txt") != first);
    ck_assert(file_is_locked("a.txt"));
    ck_assert(!kept_file_take_notice(file, &(Error){0}));
    kept_file_close(file);
    ck_assert(!file_is_locked("a.txt"));
}
END_TEST

START_TEST(a_changed_file_is_kept_beside_ours)
{
    KeptFile *file = created("one\n");
    if (_i == 0)
        edit_by_renaming("uno\n");
    else if (_i == 1)
        scratch_write("a.txt", "one\n# mine\n");
    else
        ck_assert_int_eq(chmod("a.txt", 0444), 0);
    char *theirs = strdup(contents("a.txt"));
    Error notice;
    save(file, "one\ntwo\n");
    ck_assert_str_eq(contents("a.txt"), theirs);
    ck_assert_str_eq(contents("a-2.txt"), "one\ntwo\n");
    ck_assert(kept_file_take_notice(file, &notice));
    assert_contains(notice.message, "a-2.txt");
    ck_assert(file_is_locked("a-2.txt") && !file_is_locked("a.txt"));
    kept_file_close(file);
    free(theirs);
}
END_TEST

START_TEST(a_file_saved_unchanged_or_deleted_stays_ours)
{
    KeptFile *file = created("one\n");
    edit_by_renaming("one\n");
    save(file, "one\ntwo\n");
    unlink("a.txt");
    save(file, "one\ntwo\nthree\n");
    ck_assert(file_is_locked("a.txt") && access("a-2.txt", F_OK) != 0);
    ck_assert(!kept_file_take_notice(file, &(Error){0}));
    kept_file_close(file);
}
END_TEST

START_TEST(a_second_copy_let_in_by_an_editor_loses_nothing)
{
    Error error;
    KeptFile *first = created("one\n");
    ck_assert_ptr_null(kept_file_open("a.txt", &error));
    edit_by_renaming("one\n");
    KeptFile *second = kept_file_open("a.txt", &error);
    save(first, "one\nfirst\n");
    save(second, "one\nsecond\n");
    ck_assert_str_eq(contents("a-2.txt"), "one\nfirst\n");
    ck_assert_str_eq(contents("a.txt"), "one\nsecond\n");
    kept_file_close(first);
    kept_file_close(second);
}
END_TEST

START_TEST(an_addition_that_half_fits_is_taken_back)
{
    KeptFile *file = created("one\n");
    Error error;
    struct rlimit limit;
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &limit);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){6, limit.rlim_max});
    const bool fitted = kept_file_save(file, "one two\n", 8, &error);
    setrlimit(RLIMIT_FSIZE, &limit);
    ck_assert(!fitted);
    ck_assert_str_eq(contents("a.txt"), "one\n");
    save(file, "one two three\n");
    ck_assert_int_ne(access("a-2.txt", F_OK), 0);
    kept_file_close(file);
}
END_TEST

/* NFS refuses an exclusive lock on a descriptor that cannot write. */
START_TEST(the_lock_is_held_on_a_writable_descriptor)
{
    const LockedFile file = file_lock(scratch_write("a.txt", "one\n"), 0);
    ck_assert_int_eq(fcntl(file.descriptor, F_GETFL) & O_ACCMODE, O_RDWR);
    ck_assert(file_lock("a.txt", 0).descriptor == NO_FILE && errno == EWOULDBLOCK);
    close(file.descriptor);
}
END_TEST

static bool add_mark(FILE *out, const void *path, Error *error)
{
    (void)error;
    fprintf(out, "%sx", contents(path));
    return true;
}

START_TEST(a_read_only_file_is_left_alone)
{
    Error error;
    ck_assert_int_eq(chmod(scratch_write("a.txt", "one\n"), 0444), 0);
    ck_assert_ptr_null(kept_file_open("a.txt", &error));
    assert_contains(error.message, "read-only");
    ck_assert(!file_revise("a.txt", add_mark, "a.txt", &error));
    ck_assert_str_eq(contents("a.txt"), "one\n");
}
END_TEST

static void *revise_often(void *unused)
{
    for (int i = 0; i < REVISIONS; i++)
        file_revise("state/marks", add_mark, "state/marks", &(Error){0});
    return unused;
}

START_TEST(revisions_at_once_all_count)
{
    pthread_t threads[REVISERS];
    for (int i = 0; i < REVISERS; i++)
        ck_assert_int_eq(pthread_create(&threads[i], NULL, revise_often, NULL), 0);
    for (int i = 0; i < REVISERS; i++)
        pthread_join(threads[i], NULL);
    ck_assert_int_eq((int)strlen(contents("state/marks")), REVISERS * REVISIONS);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("kept_file");
    TCase *tests = scratch_new_case(suite, "kept_file");
    tcase_add_test(tests, an_addition_is_appended_and_any_other_change_replaces_the_file);
    tcase_add_loop_test(tests, a_changed_file_is_kept_beside_ours, 0, 3);
    tcase_add_test(tests, a_file_saved_unchanged_or_deleted_stays_ours);
    tcase_add_test(tests, a_second_copy_let_in_by_an_editor_loses_nothing);
    tcase_add_test(tests, an_addition_that_half_fits_is_taken_back);
    tcase_add_test(tests, the_lock_is_held_on_a_writable_descriptor);
    tcase_add_test(tests, a_read_only_file_is_left_alone);
    tcase_add_test(tests, revisions_at_once_all_count);
    return suite;
}
