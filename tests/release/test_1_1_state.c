/* What release 1.1 stored and no command prints. See tests/fixtures/1.1/make.py. */
#include "config/remembered_settings.h"
#include "config/settings_loader.h"
#include "io/files.h"
#include "net/passes.h"
#include "support/scratch.h"

#include <fcntl.h>
#include <stdlib.h>

enum { LARGEST_FIXTURE = 4096, CONFIG_TIME = 1798000000 };

static void install(const char *name, const char *place)
{
    char text[LARGEST_FIXTURE];
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/tests/fixtures/1.1/%s", getenv("GONGZHU_SOURCE"), name);
    FILE *file = fopen(path, "r");
    ck_assert_msg(file != NULL && file_make_folders(place), "no %s", path);
    scratch_write_bytes(place, text, fread(text, 1, sizeof text, file));
    fclose(file);
}

START_TEST(every_remembered_setting_is_recalled)
{
    static const char *const shown[DISPLAY_BELL + 1] = {"monochrome", "letters",   "true",  "100",
                                                        "ascending",  "clockwise", "false", "true",
                                                        "true",       "en",        "true",  "true"};
    const struct timespec times[] = {{.tv_sec = CONFIG_TIME}, {.tv_sec = CONFIG_TIME}};
    install("gongzhurc", ".gongzhurc");
    install("state/choices", ".local/state/gongzhu/choices");
    ck_assert_int_eq(utimensat(AT_FDCWD, ".gongzhurc", times, 0), 0);
    Settings settings;
    char text[SPEC_TEXT_SIZE];
    ck_assert(settings_load(&settings, NULL, &(Problems){0}) && settings_recall(&settings));
    for (DisplayKey key = 0; key <= DISPLAY_BELL; key++)
        ck_assert_str_eq(display_format_value(text, &settings.display, key), shown[key]);
    settings_free(&settings);
}
END_TEST

START_TEST(a_pass_still_leads_to_its_table)
{
    Pass passes[MAX_SEATS] = {0};
    install("state/passes", ".local/state/gongzhu/passes");
    passes_find("8xm-tt5-f8e", passes);
    ck_assert_str_eq(passes[0].token, "u79g-cd8b-fbqd-g8g5");
    ck_assert_str_eq(passes[0].name, "Ada #1 李");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("release 1.1");
    TCase *tests = scratch_new_case(suite, "release 1.1");
    tcase_add_test(tests, every_remembered_setting_is_recalled);
    tcase_add_test(tests, a_pass_still_leads_to_its_table);
    return suite;
}
