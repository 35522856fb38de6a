/* Dates, the logbook's file, and the streak that is counted from it. */
#include "challenge/daily.h"
#include "io/files.h"
#include "support/scratch.h"

#include <stdlib.h>

#define HEADER "gongzhu challenges 1\n"

static Date date_of(const char *text)
{
    Date date = 0;
    Error error;
    ck_assert_msg(date_parse(text, &date, &error), "%s", error.message);
    return date;
}

static const char *write_logbook(const char *text)
{
    static char path[PATH_MAX];
    Error error;
    ck_assert(file_path(path, FOLDER_DATA, "challenges", &error) && file_make_folders(path));
    return scratch_write(path, text);
}

static const char *contents(const char *path)
{
    static char text[1024];
    FILE *file = fopen(path, "re");
    ck_assert_ptr_nonnull(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

static Daily loaded(const char *date, const char *today)
{
    Daily daily;
    Error error;
    ck_assert_msg(daily_load(&daily, date_of(date), date_of(today), &error), "%s", error.message);
    return daily;
}

START_TEST(dates_are_read_back)
{
    for (Date date = 0; date < DATE_COUNT; date += 37)
        ck_assert_int_eq(date_of(date_text(date).text), date);
    ck_assert_int_eq(date_of("2199-12-31"), DATE_COUNT - 1);
    ck_assert_int_eq(date_digits(date_of("２０２８－２－２９")), 20280229);
}
END_TEST

static const char *const NOT_DATES[] = {"",           "today",      "2026-02-29", "2026-04-31",
                                        "2026-13-01", "14-03-2026", "2026-03",    "2026-03-14-1",
                                        "1969-12-31", "2200-01-01", "2026-03-14x"};

START_TEST(other_texts_are_refused)
{
    Date date = 0;
    Error error;
    ck_assert(!date_parse(NOT_DATES[_i], &date, &error));
    assert_contains(error.message, NOT_DATES[_i]);
}
END_TEST

START_TEST(a_day_turns_at_local_midnight)
{
    const time_t noon = (time_t)date_of("2026-03-14") * 86400 + 43200;
    setenv("TZ", "AAA-13", true);
    tzset();
    ck_assert_int_eq(date_digits(date_at(noon)), 20260315);
    setenv("TZ", "AAA+11", true);
    tzset();
    ck_assert_int_eq(date_digits(date_at(noon)), 20260314);
}
END_TEST

START_TEST(a_streak_runs_to_today_or_yesterday)
{
    write_logbook(HEADER "daily 2025-12-30 you 0 0 0 0\n"
                         "daily 2025-12-31 you 0 0 0 0 help\n"
                         "daily 2026-01-01 you 0 0 0 0\n"
                         "daily 2026-01-02 you 0 0 0 0 late\n"
                         "daily 2026-01-03 you 0 0 0 0\n"
                         "daily 2026-01-04 begun\n");
    static const struct {
        const char *today;
        int streak, best;
    } DAYS[] = {{"2025-12-29", 0, 0}, {"2025-12-31", 2, 2}, {"2026-01-01", 3, 3},
                {"2026-01-02", 3, 3}, {"2026-01-03", 1, 3}, {"2026-01-04", 1, 3},
                {"2026-01-05", 0, 3}};
    for (int i = 0; i < COUNT_OF(DAYS); i++) {
        const Daily daily = loaded("2020-01-01", DAYS[i].today);
        ck_assert_int_eq(daily.streak, DAYS[i].streak);
        ck_assert_int_eq(daily.best_streak, DAYS[i].best);
    }
}
END_TEST

START_TEST(the_first_entry_counts_however_the_file_was_saved)
{
    write_logbook("\uFEFF# mine\r\nGongzhu challenges 1\r\n\r\n"
                  "daily 2026-01-01 you １０, -20, +30, 40 help\r\n"
                  "daily 2026-01-01 you 900 900 900 900\r\n"
                  "ladder 1 match 1 lost\r\nladder 1 match 1 won\r\nladder 1 match 2 won help");
    Logbook logbook;
    Error error;
    ck_assert(logbook_add_match(1, 3, true, false, &error));
    ck_assert(logbook_read(&logbook, date_of("2026-01-01"), &error));
    ck_assert_int_eq(margins_total(&logbook.day.yours), 60);
    ck_assert(logbook.day.is_aided);
    ck_assert_mem_eq(&logbook.rungs[1], (&(Rung){3, 2, 1}), sizeof(Rung));
}
END_TEST

START_TEST(an_addition_keeps_a_comment)
{
    Error error;
    const char *path = write_logbook(HEADER "# a good week\n");
    ck_assert(logbook_add_begun(date_of("2026-01-01"), &error));
    ck_assert_str_eq(contents(path), HEADER "# a good week\ndaily 2026-01-01 begun\n");
}
END_TEST

static const struct {
    const char *text, *cause;
} REFUSED[] = {
    {"gongzhu challenges 2\nnew things\n", ":1: this file is of version 2"},
    {"daily 2026-01-01 begun\n", ":1: expected \"gongzhu challenges 1\""},
    {HEADER "daily 2026-01-01 you 1 2 3\n", ":2: expected \"daily DATE"},
    {HEADER "daily 2026-01-01 strength 11 1 2 3 4\n", ":2: expected \"daily DATE"},
    {HEADER "\nladder 1 match 1 won twice\n", ":3: expected \"ladder STRENGTH"},
};

START_TEST(a_file_that_is_not_understood_is_left_alone)
{
    const char *path = write_logbook(REFUSED[_i].text);
    Logbook logbook;
    Error error;
    ck_assert(!logbook_read(&logbook, 0, &error));
    assert_contains(error.message, REFUSED[_i].cause);
    ck_assert(!logbook_add_begun(0, &error));
    ck_assert_str_eq(contents(path), REFUSED[_i].text);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("logbook");
    TCase *tests = scratch_new_case(suite, "logbook");
    tcase_add_test(tests, dates_are_read_back);
    tcase_add_loop_test(tests, other_texts_are_refused, 0, COUNT_OF(NOT_DATES));
    tcase_add_test(tests, a_day_turns_at_local_midnight);
    tcase_add_test(tests, a_streak_runs_to_today_or_yesterday);
    tcase_add_test(tests, the_first_entry_counts_however_the_file_was_saved);
    tcase_add_test(tests, an_addition_keeps_a_comment);
    tcase_add_loop_test(tests, a_file_that_is_not_understood_is_left_alone, 0, COUNT_OF(REFUSED));
    return suite;
}
