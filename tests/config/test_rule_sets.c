/* Rules by name: written in the configuration, or saved from the screen. */
#include "config/remembered_settings.h"
#include "config/settings_loader.h"
#include "config/settings_writer.h"
#include "core/rules_text.h"
#include "io/files.h"
#include "support/position.h"
#include "support/scratch.h"

#define SAVED ".local/share/gongzhu/rule-sets"

static Problems problems;

static Settings load(const char *text)
{
    Settings settings;
    problems = (Problems){0};
    ck_assert_msg(settings_load(&settings, scratch_write("rc", text), &problems), "%s",
                  problems.first_error.message);
    return settings;
}

static void assert_gives(const Settings *settings, const char *text, const char *expected)
{
    const Rules wanted = rules_of(expected);
    Rules rules = rules_of("taiwan,target=1");
    Error error;
    ck_assert_msg(rule_sets_parse(&settings->rule_sets, &rules, text, &error), "%s", error.message);
    ck_assert_msg(rules_equal(&rules, &wanted), "%s", text);
}

static bool save(Settings *settings, const char *name, const char *text, Error *error)
{
    const Rules rules = rules_of(text);
    return rule_sets_save(&settings->rule_sets, name, &rules, error);
}

static void assert_the_example(const Settings *settings)
{
    assert_gives(settings, "family", "mainland,hearts=face");
    assert_gives(settings, "QUICK, teams=false", "target=300,teams=false");
    assert_gives(settings, "奶奶家，target＝200", "mainland,hearts=face,selling=true,target=200");
    assert_gives(settings, "tie=share", "taiwan,target=1,tie=share");
    ck_assert_str_eq(rule_sets_matching(&settings->rule_sets, &settings->rules)->name, "quick");
}

START_TEST(the_configuration_names_rules_and_prints_them_back)
{
    Settings settings = load("rules = \"quick\";\n"
                             "rule_sets = {\n"
                             "  family = { hearts = \"face\"; preset = \"mainland\"; };\n"
                             "  quick = \"target=300\";\n"
                             "  x = { name = \"奶奶家\"; preset = \"family\"; selling = true; };\n"
                             "};\n");
    assert_the_example(&settings);
    char text[4096] = "";
    FILE *out = fmemopen(text, sizeof text, "w");
    settings_write(out, &settings);
    fclose(out);
    Settings again = load(text);
    assert_the_example(&again);
    settings_free(&again);
    settings_free(&settings);
}
END_TEST

START_TEST(saved_rules_outlast_an_edit_and_another_copy)
{
    Settings one = load("");
    static Settings other;
    other = one;
    Error error;
    ck_assert(save(&one, " 我家 \"A\": #1 ", "taiwan", &error));
    ck_assert(save(&other, "club", "taiwan", &error) && save(&other, "gone", "mainland", &error));
    ck_assert(save(&one, "Club", "pooling=true", &error));
    ck_assert(rule_sets_delete(&other.rule_sets, other.rule_sets.at[1].name, &error));
    ck_assert_int_eq(other.rule_sets.count, 1);

    Settings later = load("rules = \"club\";");
    ck_assert(later.rule_sets.count == 2 && later.rules.pooling && problems.warnings == 0);
    assert_gives(&later, "我家 \"A\": #1", "taiwan");
    settings_free(&later);
    settings_free(&one);
}
END_TEST

START_TEST(a_name_that_could_not_be_used_is_refused)
{
    static const char *const NAMES[][2] = {
        {" ", "need a name"},
        {"a，b", "comma"},
        {"a=b", "need a name"},
        {"#1", "need a name"},
        {"a\nb", "need a name"},
        {"ＴＡＩＷＡＮ", "built in"},
        {"target", "built in"},
        {"Family", "configuration"},
        {"猪猪猪猪猪猪猪猪猪猪猪猪猪猪猪猪", "longer than 47"},
    };
    Settings settings = load("rule_sets = { family = \"taiwan\"; };");
    Error error;
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        ck_assert(!save(&settings, NAMES[i][0], "mainland", &error));
        assert_contains(error.message, NAMES[i][1]);
    }
    for (int i = 0; i <= MAX_RULE_SETS_OF_A_KIND; i++) {
        char name[RULE_SET_NAME_SIZE];
        snprintf(name, sizeof name, "set %d", i);
        ck_assert(save(&settings, name, "mainland", &error) == (i < MAX_RULE_SETS_OF_A_KIND));
    }
    assert_contains(error.message, "limit of 32");
    ck_assert(save(&settings, "set 0", "taiwan", &error));
    settings_free(&settings);
}
END_TEST

START_TEST(version_1_of_the_file_opens_and_a_wrong_line_stays_in_it)
{
    Error error;
    ck_assert(file_make_folders(SAVED));
    scratch_write(SAVED, "\uFEFFgongzhu rule sets 1\r\n我家 = mainland,selling=true # ours\r\n"
                         "\r\nodd = tiawan\r\nfamily = taiwan");
    for (int round = 0; round < 2; round++) {
        Settings settings = load("rule_sets = { family = \"traditional\"; };");
        assert_gives(&settings, "我家", "mainland,selling=true");
        assert_gives(&settings, "family", "traditional");
        ck_assert_uint_eq(problems.warnings, 1);
        assert_contains(problems.kept[0].message, "rule-sets:4: warning: unknown preset");
        ck_assert(save(&settings, "new", "taiwan", &error));
        settings_free(&settings);
    }
    scratch_write(SAVED, "gongzhu rule sets 2\nanything\n");
    Settings settings = load("");
    ck_assert(problems.warnings == 1 && !save(&settings, "new", "taiwan", &error));
    settings_free(&settings);
}
END_TEST

START_TEST(every_later_option_is_configured_and_remembered)
{
    const Rules all = rules_of("hearts=face,pooling=true,opening=S3,opening_card=led,ends=low,"
                               "tie=share,exposing=true,expose_order=turns,selling=true,"
                               "own_pig=true,fourth_follows=true");
    Settings settings = load("rules = { selling = true; own_pig = true; fourth_follows = true;\n"
                             "hearts = \"face\"; pooling = true; opening_card = \"led\";\n"
                             "opening = \"S3\"; ends = \"low\"; tie = \"share\";\n"
                             "expose_order = \"turns\"; exposing = true; };");
    ck_assert(rules_equal(&settings.rules, &all) &&
              settings_remember_match(&settings, &(Error){0}));
    settings.rules = rules_standard();
    ck_assert(settings_recall(&settings) && rules_equal(&settings.rules, &all));
    settings_free(&settings);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("rule_sets");
    TCase *tests = scratch_new_case(suite, "rule_sets");
    tcase_add_test(tests, the_configuration_names_rules_and_prints_them_back);
    tcase_add_test(tests, saved_rules_outlast_an_edit_and_another_copy);
    tcase_add_test(tests, a_name_that_could_not_be_used_is_refused);
    tcase_add_test(tests, version_1_of_the_file_opens_and_a_wrong_line_stays_in_it);
    tcase_add_test(tests, every_later_option_is_configured_and_remembered);
    return suite;
}
