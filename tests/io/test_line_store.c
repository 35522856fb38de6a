/* Files of lines, as people leave them. */
#include "io/line_store.h"
#include "support/scratch.h"

#include <string.h>

enum { TEXT_SIZE = 256 };

static const LineStore KEPT = {FOLDER_HOME, "store", "two words", .version = 2, .max_bytes = 128};

/* Gathers each entry's first word. It drops "old" and refuses "bad". */
static EntryVerdict gather(void *words, const StoreEntry *entry, Error *error)
{
    const char *word = entry->tokens.count > 0 ? entry->tokens.words[0] : "";
    snprintf(strchr(words, '\0'), TEXT_SIZE - strlen(words), "%s;", word);
    if (strcmp(word, "old") == 0)
        return ENTRY_DROPPED;
    return entry_kept_if(strcmp(word, "bad") != 0 || error_set(error, "no good"));
}

static void write_store(const char *text, size_t size)
{
    char path[PATH_MAX];
    Error error;
    ck_assert(file_path(path, FOLDER_HOME, "store", &error) && file_save(path, text, size, &error));
}

static void assert_file_is(const char *expected)
{
    char path[PATH_MAX];
    char text[TEXT_SIZE] = "";
    ck_assert(file_path(path, FOLDER_HOME, "store", &(Error){0}));
    FILE *file = fopen(path, "re");
    ck_assert(fread(text, 1, sizeof text - 1, file) > 0);
    fclose(file);
    ck_assert_str_eq(text, expected);
}

static void assert_holds(const LineStore *store, const char *expected)
{
    char words[TEXT_SIZE] = "";
    Error error;
    ck_assert_msg(store_read(store, gather, words, &error), "%s", error.message);
    ck_assert_str_eq(words, expected);
}

static bool add(const LineStore *store, const char *lines, Error *error)
{
    return store_change(store, gather, (char[TEXT_SIZE]){0}, lines, error);
}

static const char *const ALIKE[] = {
    "gongzhu two words 2\na\nb\n",
    "\n# mine\nGONGZHU\tTwo  words\t1 \r\n a \r\n\r\nb",
    "\uFEFFgongzhu\u3000two words ２ # note\na,,\n,,\nb\n",
    "gongzhu two words 2\na\ngongzhu two words 2\nb\n",
};

START_TEST(a_file_is_read_however_it_was_typed)
{
    write_store(ALIKE[_i], strlen(ALIKE[_i]));
    assert_holds(&KEPT, "a;b;");
    ck_assert(add(&KEPT, "c\n", &(Error){0}));
    assert_holds(&KEPT, "a;b;c;");
}
END_TEST

START_TEST(a_change_keeps_the_comments)
{
    static const char TEXT[] = "# top\ngongzhu two words 1\nold\n\na # mine\n";
    assert_holds(&KEPT, "");
    write_store(TEXT, strlen(TEXT));
    LineStore store = KEPT;
    store.is_newest_first = true;
    ck_assert(add(&store, "(#1) = c\n", &(Error){0}));
    assert_file_is("# top\ngongzhu two words 2\n(#1) = c\n\na # mine\n");
    assert_holds(&KEPT, ";a;");
}
END_TEST

static const char *const REFUSED[][2] = {
    {"gongzhu two words 3\na\n", "store:1: this file is of version 3"},
    {"\na\n", "store:2: expected \"gongzhu two words 2\""},
    {"gongzhu two words 2\na\nbad\n", "store:3: no good"},
};

START_TEST(a_file_that_is_refused_is_left_alone)
{
    Error error;
    write_store(REFUSED[_i][0], strlen(REFUSED[_i][0]));
    ck_assert(!add(&KEPT, "c\n", &error));
    assert_contains(error.message, REFUSED[_i][1]);
    assert_file_is(REFUSED[_i][0]);
}
END_TEST

START_TEST(a_file_never_grows_past_what_can_be_read)
{
    for (int i = 0; i < 3; i++)
        ck_assert(add(&KEPT, "a 34567890123456789012345678901234567890\n", &(Error){0}) == (i < 2));
    assert_holds(&KEPT, "a;a;");
}
END_TEST

START_TEST(a_disposable_file_loses_only_what_cannot_be_read)
{
    static const char TEXT[] = "a\n\0\0\nb\n";
    LineStore store = KEPT;
    store.is_disposable = true;
    write_store(TEXT, sizeof TEXT - 1);
    ck_assert(add(&store, "c\n", &(Error){0}));
    store_append(&store, "d");
    assert_holds(&store, "a;c;d;");
    store.stamp = "for you";
    assert_holds(&store, "");
    ck_assert(add(&store, "e\n", &(Error){0}));
    assert_holds(&store, "e;");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("line_store");
    TCase *tests = scratch_new_case(suite, "line_store");
    tcase_add_loop_test(tests, a_file_is_read_however_it_was_typed, 0, COUNT_OF(ALIKE));
    tcase_add_test(tests, a_change_keeps_the_comments);
    tcase_add_loop_test(tests, a_file_that_is_refused_is_left_alone, 0, COUNT_OF(REFUSED));
    tcase_add_test(tests, a_file_never_grows_past_what_can_be_read);
    tcase_add_test(tests, a_disposable_file_loses_only_what_cannot_be_read);
    return suite;
}
