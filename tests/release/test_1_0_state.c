/* What release 1.0 stored and no command prints whole. See tests/fixtures/1.0/make.py. */
#include "coach/cache.h"
#include "config/remembered_settings.h"
#include "config/settings_loader.h"
#include "core/rules_text.h"
#include "io/files.h"
#include "support/records.h"
#include "support/scratch.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { LARGEST_FIXTURE = 4096, CONFIG_TIME = 1798000000 };

static const char *const PLAYED[] = {"finished", "limited",    "aided",     "before-exposing",
                                     "listed",   "taken-over", "two-people"};

/* Copies a file of tests/fixtures to `place`, and returns its text until the next call. */
static const char *install(const char *name, const char *place)
{
    static char text[LARGEST_FIXTURE];
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/tests/fixtures/%s", getenv("GONGZHU_SOURCE"), name);
    FILE *file = fopen(path, "r");
    ck_assert_msg(file != NULL, "no %s", path);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    ck_assert(file_make_folders(place));
    scratch_write(place, text);
    return text;
}

static const char *read_stored(Record *record, const char *name)
{
    char fixture[PATH_MAX];
    Problems problems = {0};
    snprintf(fixture, sizeof fixture, "1.0/library/%s.gongzhu", name);
    const char *text = install(fixture, "record");
    ck_assert(record_read(record, "record", NULL, &problems) && problems.kept_count == 0);
    return text;
}

START_TEST(a_record_is_written_again_as_it_was_but_for_its_version)
{
    for (int i = 0; i < COUNT_OF(PLAYED); i++) {
        Record record;
        const char *stored = read_stored(&record, PLAYED[i]);
        char *written = record_text(&record);
        ck_assert_str_eq(strchr(written, '\n'), strchr(stored, '\n'));
        free(written);
        record_free(&record);
    }
}
END_TEST

START_TEST(the_old_grades_are_passed_over_and_new_ones_kept)
{
    const int kept = 7;
    int found = 0;
    install("1.0/grades", ".local/state/gongzhu/grades");
    cache_add("grades", 1, &kept, sizeof kept);
    Cache cache = cache_open("grades");
    ck_assert_uint_eq(cache.count, 1);
    ck_assert(cache_find(&cache, 1, &found, sizeof found) && found == kept);
    cache_close(&cache);
}
END_TEST

START_TEST(every_remembered_setting_is_recalled)
{
    static const char *const shown[DISPLAY_LANGUAGE + 1] = {
        "monochrome",    "symbols", "false", "100",   "descending",
        "anticlockwise", "true",    "false", "false", "en"};
    const struct timespec times[] = {{.tv_sec = CONFIG_TIME}, {.tv_sec = CONFIG_TIME}};
    install("gongzhurc-1", ".gongzhurc");
    install("1.0/choices", ".local/state/gongzhu/choices");
    ck_assert_int_eq(utimensat(AT_FDCWD, ".gongzhurc", times, 0), 0);
    Settings settings;
    char text[SPEC_TEXT_SIZE];
    ck_assert(settings_load(&settings, NULL, &(Problems){0}) && settings_recall(&settings));
    ck_assert_str_eq(rules_format(text, &settings.rules), "traditional");
    FOR_EACH_SEAT (seat, USUAL_SEATS)
        ck_assert_str_eq(spec_name(text, &settings.seats[seat]), seat == 0 ? "human" : "5");
    for (DisplayKey key = 0; key <= DISPLAY_LANGUAGE; key++)
        ck_assert_str_eq(display_format_value(text, &settings.display, key), shown[key]);
    settings_free(&settings);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("release 1.0");
    TCase *tests = scratch_new_case(suite, "release 1.0");
    tcase_add_test(tests, a_record_is_written_again_as_it_was_but_for_its_version);
    tcase_add_test(tests, the_old_grades_are_passed_over_and_new_ones_kept);
    tcase_add_test(tests, every_remembered_setting_is_recalled);
    return suite;
}
