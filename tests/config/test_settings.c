#include "base/words.h"
#include "config/config_file.h"
#include "config/remembered_settings.h"
#include "config/settings_loader.h"
#include "config/settings_writer.h"
#include "config/shipped.h"
#include "core/rules_text.h"
#include "support/position.h"
#include "support/scratch.h"

#include <libconfig.h>
#include <stdlib.h>

static const char EXAMPLE[] =
    "name = \"Ada 李\";\n"
    "strength = 7;\n"
    "opponents = [\"MrGreed\", \"shark\"];\n"
    "profiles = { shark = { ai = \"MrRandTree\"; scenarios = 40; exploration = 1; }; };\n"
    "rules = { exposing = false; preset = \"taiwan\"; target = 500; };\n"
    "display = { suits = \"letters\"; delay = 0; auto_play = true; };\n";

typedef struct {
    const char *text;
    int line;
    const char *says;
} Mistake;

#define SYNTAX_HINT "expected NAME = VALUE;"

static const Mistake MISTAKES[] = {
    {"\nstrength = 4294967297;", 2, "from 1 to 10, not \"4294967297\""},
    {"strength = 0x100000001;", 1, "from 1 to 10"},
    {"strength = 7.5;", 1, "whole number"},
    {"display = { delay = 1e999; };", 1, "from 0 to 10000"},
    {"display = { delay = 400ms; };", 1, SYNTAX_HINT},
    {"display = { delay = \"400\"; };", 1, "must be a number"},
    {"@include \"/\"", 1, "@include is not supported"},
    {"\n/* open\nstrength = 7;\n", 2, "not closed; expected */"},
    {"/* open\nstrength = 7;\n/* shut */", 1, "not closed; expected */"},
    {"name = \"Ada;\nstrength = 7;\npartner = \"MrIf\";", 1, "not closed"},
    {"strength = 7;\"\npartner = \"MrIf\";", 1, "not closed"},
    {"name = \"a\\x00b\";", 1, "cannot hold \\x00"},
    {"name = \"a\nb\";\nstrength = 11;", 3, "from 1 to 10"},
    {"opponents = [\"MrIf,\n\"MrIf\"];", 1, "not closed"},
    {"name = \"\xC0\xEE\";", 1, "not UTF-8"},
    {"rules = { target = 1.000; };", 1, "whole number from 1 to 1000000, not \"1.000\""},
    {"display = { delay = 2.000; };", 1, "not \"2.000\""},
    {"profiles = { a = { ai = \"MrGreed\"; samples = 1.000; }; };", 1, "not \"1.000\""},
    {"partner = \"MrGreed:samples=1.000\";", 1, "not \"1.000\""},
    {"rules = { target = 1,500; };", 1, SYNTAX_HINT},
    {"rules = \"target=1,500\";", 1, "1,500 has a comma"},
    {"partner = \"MrGreed:samples=1,000\";", 1, "1,000 has a comma"},
    {"profiles = { a = { ai = \"MrRandTree\"; exploration = 0,5; }; };", 1, SYNTAX_HINT},
    {"rules = { target = 1 500; };", 1, SYNTAX_HINT},
    {"rules = { target = 1'500; };", 1, SYNTAX_HINT},
    {"rules = { target = 1.000.000; };", 1, SYNTAX_HINT},
    {"rules = {\ntarget = 500;\nselling = true; };", 3, "selling=true needs exposing=true"},
    {"rule_sets = {\nours = { teams = false;\npooling = true; }; };", 3, "needs teams=true"},
    {"rule_sets = { Taiwan = \"mainland\"; };", 1, "Taiwan is built in"},
    {"rule_sets = { a = \"taiwan\";\nb = { name = \"A\"; }; };", 2, "given twice"},
    {"rule_sets = { family = \"taiwan\"; };\nrules = \"famly\";", 2, "did you mean \"family\""},
    {"opponents = [\"MrGreed\", 7];", 1, "(\"MrGreed\", 7)"},
    {"opponents = [\"MrGreed\",\n\"MrGred\"\n];", 2, "did you mean \"MrGreed\""},
    {"opponents = \"MrIf\", \"MrIf\";", 1, SYNTAX_HINT},
    {"opponents = (1, 2, 3);", 1, "one or two opponents"},
    {"rules = { seats = 5; };\nopponents = (1, 2, 3);", 2, "one, two or 4 opponents"},
    {"rules = { seats = 3;\nteams = true; };", 2, "teams=true needs seats=4"},
    {"rules = { seats = 3;\ndecks = 2; };", 2, "decks=2 needs seats=4"},
    {"partner = [\"MrIf\"];", 1, "must be a player"},
    {"profiles = { 鲨鱼 = { ai = \"MrIf\"; }; };", 1, "\"鲨鱼\" cannot be a name"},
    {"profiles = { MrIf = { ai = \"MrGreed\"; }; };", 1, "built in"},
    {"profiles = { a = { samples = 3; }; };", 1, "needs its AI"},
    {"profiles = { a = { ai = \"MrGreed\";\nsample = 3; }; };", 2, "did you mean \"samples\""},
    {"rules = { exposing = yes; };", 1, SYNTAX_HINT},
    {"display = { mouse = off; };", 1, SYNTAX_HINT},
    {"rules = { exposing = 1; };", 1, "true or false"},
    {"rules = { preset = \"tiawan\"; };", 1, "did you mean \"taiwan\""},
    {"rules = { presets = \"taiwan\"; };", 1, "did you mean \"preset\""},
    {"name = 'Ada';", 1, SYNTAX_HINT},
    {"partner = MrIf;", 1, SYNTAX_HINT},
    {"strength = 7；", 1, "use the ASCII ;"},
    {"name = “Ada”;", 1, "use the ASCII \""},
    {"name = \"Ada”;", 1, "curly quote"},
    {"name = \"Jos\xE9\";", 1, "not UTF-8"},
    {"strenght = 7;", 1, "did you mean \"strength\""},
    {"delay = 7;", 1, "display = { delay"},
    {"display = { strength = 7; };", 1, "outside"},
    {"display = { theme = \"mono\"; };", 1, "did you mean \"monochrome\""},
    {"display = \"dark\";", 1, "must be a group"},
    {"strength = 7;\nStrength = 8;", 2, "set twice"},
    {"strength 7;", 1, SYNTAX_HINT},
    {"name =\nstrength = 7;", 1, SYNTAX_HINT},
    {"display = { delay =\n};", 1, SYNTAX_HINT},
    {"name =\nAda;", 2, SYNTAX_HINT},
    {"name =\n= \"Ada\";", 2, SYNTAX_HINT},
    {"\ndisplay = {\ndelay = 1;\n", 2, "the { here is not closed"},
    {"strength = 7; }", 1, "closes nothing"},
    {"a = ((((((((((1))))))))));", 1, "nested"},
    {"\n@include \"rc\"\n", 2, "@include is not supported"},
    {"strength = 7;\nstrength = 8;", 2, "set twice"},
    {"display = { delay = 1;\nDelay = 2; };", 2, "set twice"},
    {"strength = 18446744073709551623L;", 1, "from 1 to 10"},
    {"strength = -0x7;", 1, SYNTAX_HINT},
    {"strength = -inf;", 1, SYNTAX_HINT},
    {"display = { delay = .; };", 1, SYNTAX_HINT},
    {"display = { delay = 4mouse = true; };", 1, SYNTAX_HINT},
    {"name\nstrength = 7;", 1, SYNTAX_HINT},
    {"strength = 7;\nname =\n\n", 2, SYNTAX_HINT},
    {"strength = 7;\nname \"Ada\";", 2, SYNTAX_HINT},
    {"strength = 7;\n;", 2, SYNTAX_HINT},
    {"name\n\"Ada\";", 1, SYNTAX_HINT},
    {"opponents = [\"MrIf\"\n\"MrIf\"];", 1, "did you mean"},
    {"true = 7;", 1, SYNTAX_HINT},
    {"7up = 7;", 1, SYNTAX_HINT},
    {"strength = 7; \\", 1, SYNTAX_HINT},
    {"rules =\nteams = true;\n};", 1, SYNTAX_HINT},
    {"opponents = [1,,];", 1, SYNTAX_HINT},
    {"opponents = [1 2];", 1, SYNTAX_HINT},
    {"opponents = [\n1,\n;\n];", 3, SYNTAX_HINT},
    {"opponents = [1, 2);", 1, "the [ here is not closed"},
    {"opponents = (1, 2\npartner = 3;", 1, "the ( here is not closed"},
    {"opponents = [\"MrIf\" \"MrIf\"];", 1, "did you mean"},
};

static Settings load(const char *text)
{
    Settings settings;
    Problems problems = {0};
    ck_assert_msg(settings_load(&settings, scratch_write("rc", text), &problems), "%s",
                  problems.first_error.message);
    return settings;
}

/* Frees the settings; the caller frees the text. */
static char *take_text(Settings settings)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    settings_write(out, &settings);
    fclose(out);
    settings_free(&settings);
    return text;
}

static __attribute__((noinline)) char *as_printed(const char *file)
{
    return take_text(load(file));
}

static void assert_same_settings(const char *one, const char *other)
{
    char *one_text = as_printed(one);
    char *other_text = as_printed(other);
    ck_assert_str_eq(one_text, other_text);
    free(one_text);
    free(other_text);
}

START_TEST(the_file_beats_the_defaults)
{
    Settings settings = load(EXAMPLE);
    const Rules rules = rules_of("taiwan,exposing=false,target=500");
    char text[SPEC_TEXT_SIZE];
    ck_assert_str_eq(settings.name, "Ada 李");
    ck_assert_int_eq(settings.seats[0].kind, PLAYER_HUMAN);
    ck_assert_str_eq(spec_name(text, &settings.seats[1]), "MrGreed");
    ck_assert_str_eq(spec_name(text, &settings.seats[2]), "7");
    ck_assert_str_eq(spec_format(text, &settings.seats[3]),
                     "MrRandTree:scenarios=40,exploration=1");
    ck_assert(rules_equal(&settings.rules, &rules));
    ck_assert(settings.display.suits == SUITS_LETTERS && settings.display.delay == 0 &&
              settings.display.auto_play && settings.display.mouse);
    settings_free(&settings);
}
END_TEST

START_TEST(a_newcomer_meets_mr_greed_and_has_ten_strengths)
{
    Settings settings;
    Problems problems = {0};
    ck_assert(settings_load(&settings, NULL, &problems));
    ck_assert(settings.seats[1].family == &MR_GREED && settings.seats[3].family == &MR_GREED);
    ck_assert_int_eq(settings.profile_count, MAX_STRENGTH);
    ck_assert_str_eq(settings_strength(&settings, MAX_STRENGTH)->label, "10");
    settings_free(&settings);
}
END_TEST

START_TEST(the_commented_file_states_the_defaults)
{
    assert_same_settings(SHIPPED_GONGZHURC, "");
    for (RuleKey key = 0; key < RULE_COUNT; key++)
        assert_contains(SHIPPED_GONGZHURC, rule_option(key)->name);
    for (DisplayKey key = 0; key < DISPLAY_COUNT; key++)
        assert_contains(SHIPPED_GONGZHURC, display_option(key)->name);
}
END_TEST

START_TEST(harmless_oddities_change_nothing)
{
    const char *const pairs[][2] = {
        {"\uFEFFstrength = 7;", "strength = 7;"},
        {"strength = 7; # no newline", "strength = 7;"},
        {"strength\u3000=\u00A07\r\n// \"it's\r\n/* a\r\n b */", "strength = 7;"},
        {"# Jos\xE9\nSTRENGTH : \"7\"", "strength = 7;"},
        {"strength = 010;", "strength = 10;"},
        {"display = { delay = 4e2, mouse = FALSE };",
         "display = { delay = 400L; mouse = false; };"},
        {"opponents = (\"MrGreed\", 7,);", "opponents = [\"mrgreed\", \"7\"];"},
        {"opponents = [3L, 4.0, # the last\n];\f\x1A", "opponents = [3, 4];"},
        {"opponents = 3;", "opponents = [3, 3];"},
        {"rules = { seats = 5; }; opponents = [1, 2];",
         "rules = \"seats=5\"; opponents = [1, 2, 1, 2];"},
        {"rules = { teams = false; }; opponents = [1, 2, 3];",
         "rules = { teams = false; }; opponents = [1, 3]; partner = 2;"},
        {"rules = { opening = \"9h\"; };", "rules = \"opening=H9\";"},
        {"rules = \"taiwan\";", "rules = { preset = \"taiwan\"; };"},
        {"name = \"a # b /* c\";", "name = \"a # b \" \"/* c\";"},
        {"profiles = { a = \"MrGreed:samples=3\"; };",
         "profiles = { a = { samples = 3.0; ai = \"MrGreed\"; }; };"},
    };
    for (int i = 0; i < COUNT_OF(pairs); i++)
        assert_same_settings(pairs[i][0], pairs[i][1]);
}
END_TEST

START_TEST(printed_settings_read_back)
{
    char *printed = take_text(load(EXAMPLE));
    assert_same_settings(printed, EXAMPLE);
    free(printed);
}
END_TEST

static void assert_ends_with_line(const char *message, const Mistake *mistake)
{
    char line[200];
    const char *at = mistake->text;
    for (int i = 1; i < mistake->line; i++)
        at = strchr(at, '\n') + 1;
    snprintf(line, sizeof line, "(the line reads: %.*s)", (int)strcspn(at, "\n"), at);
    text_make_harmless(line);
    assert_contains(message, line);
    ck_assert_str_eq(strstr(message, line), line);
}

START_TEST(a_group_has_at_most_200_settings)
{
    char text[4000] = "";
    ConfigFile file;
    Problems problems = {0};
    for (int count = 1; count <= 201; count++) {
        snprintf(text + strlen(text), 16, "a%d = true;\n", count);
        ck_assert(config_file_parse(&file, "f", text, &problems) == (count <= 200));
        config_file_close(&file);
    }
    assert_contains(problems.first_error.message, "f:201: a group has more settings");
}
END_TEST

START_TEST(each_mistake_has_its_line_and_cause)
{
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        Settings settings;
        Problems problems = {0};
        char place[16];
        snprintf(place, sizeof place, "rc:%d: ", MISTAKES[i].line);
        ck_assert_msg(!settings_load(&settings, scratch_write("rc", MISTAKES[i].text), &problems),
                      "accepted: %s", MISTAKES[i].text);
        assert_contains(problems.first_error.message, MISTAKES[i].says);
        assert_contains(problems.first_error.message, place);
        assert_ends_with_line(problems.first_error.message, &MISTAKES[i]);
        ck_assert_uint_eq(problems.errors, 1);
        settings_free(&settings);
    }
}
END_TEST

START_TEST(all_mistakes_are_told_at_once)
{
    Settings settings;
    Problems problems = {0};
    scratch_write("rc", "nam = 1;\nstrength = 0;\ndisplay = { a = 1; b = 2; };");
    ck_assert(!settings_load(&settings, "rc", &problems));
    ck_assert_uint_eq(problems.errors, 4);
    settings_free(&settings);
}
END_TEST

static const char *const SYNTAX[] = {
    "/* see logs/*.txt */ a = 1;",
    "/* see\n logs/*.txt */ a = 1;",
    "/* b = 2;\n in x/*.c */ a = 1;",
    "/* one\n /* two */ a = 1;",
    "/*/ */ a = 1;",
    "a = \"\\X41\";",
    "a = \"\\x4\";",
    "a = \"a\\db\";",
    "a = \"C:\\猪\\\\\";",
    "a = \"two\n lines\";",
    "a = \"x\\\"y\" /**/ \"z\";",
    "a* = 2; a = 1;",
    "a = 7L;",
    "a = 7LL;",
    "a = 7LLL;",
    "a = 7l;",
    "a = 0X1fL;",
    "a = -0x10;",
    "a = 0x1p3;",
    "a = 0x1.8;",
    "a = 0x;",
    "a = 1e3;",
    "a = .5;",
    "a = 5.;",
    "a = +5;",
    "a = --5;",
    "a = 1.5L;",
    "a = 1.500;",
    "a = TRUE",
    "a : 1, b = 2",
    "a = 1;;",
    "a = inf;",
};

static void value_of(char out[SPEC_TEXT_SIZE], const config_t *tree)
{
    const Setting *a = config_lookup(tree, "a");
    const int type = config_setting_type(a);
    if (type == CONFIG_TYPE_STRING)
        snprintf(out, SPEC_TEXT_SIZE, "%s", config_setting_get_string(a));
    else if (type == CONFIG_TYPE_BOOL)
        snprintf(out, SPEC_TEXT_SIZE, "%s", config_setting_get_bool(a) ? "true" : "false");
    else
        snprintf(out, SPEC_TEXT_SIZE, "%g",
                 type == CONFIG_TYPE_FLOAT ? config_setting_get_float(a)
                                           : (double)config_setting_get_int64(a));
}

static void screened_value_of(char out[SPEC_TEXT_SIZE], const config_t *tree)
{
    Error error;
    if (setting_text(out, config_lookup(tree, "a"), WANT_NUMBER, &error))
        snprintf(out, SPEC_TEXT_SIZE, "%g", strtod(out, NULL));
    else
        value_of(out, tree);
}

START_TEST(screening_changes_no_sound_value)
{
    for (int i = 0; i < COUNT_OF(SYNTAX); i++) {
        char ours[SPEC_TEXT_SIZE] = "refused";
        char theirs[SPEC_TEXT_SIZE] = "refused";
        config_t tree;
        ConfigFile file;
        config_init(&tree);
        if (config_read_string(&tree, SYNTAX[i]) == CONFIG_TRUE)
            value_of(theirs, &tree);
        if (config_file_parse(&file, "f", SYNTAX[i], &(Problems){0}))
            screened_value_of(ours, &file.tree);
        ck_assert_msg(strcmp(ours, theirs) == 0, "%s: %s, not %s", SYNTAX[i], ours, theirs);
        config_file_close(&file);
        config_destroy(&tree);
    }
}
END_TEST

START_TEST(two_copies_keep_each_others_choices)
{
    Settings recalled = load(EXAMPLE);
    static Settings one;
    static Settings other;
    one = other = recalled;
    Error error;
    one.display.theme = THEME_MONOCHROME;
    other.display.delay = 77;
    ck_assert(settings_remember_display(&one, DISPLAY_THEME, &error));
    ck_assert(settings_remember_display(&other, DISPLAY_DELAY, &error));
    ck_assert(settings_recall(&recalled));
    ck_assert(recalled.display.theme == THEME_MONOCHROME && recalled.display.delay == 77);
    settings_free(&recalled);
}
END_TEST

START_TEST(settings_are_remembered_part_by_part)
{
    static Settings configured;
    static Settings chosen;
    static Settings recalled;
    recalled = chosen = configured = load(EXAMPLE);
    Error error;
    ck_assert(!settings_recall(&recalled));
    chosen.display.theme = THEME_MONOCHROME;
    chosen.rules = rules_of("mainland");
    chosen.seats[1] = configured.seats[3];
    ck_assert(settings_remember_display(&chosen, DISPLAY_THEME, &error));
    ck_assert(settings_recall(&recalled));
    ck_assert(recalled.display.theme == THEME_MONOCHROME);
    ck_assert(rules_equal(&recalled.rules, &configured.rules));

    chosen.display.theme = THEME_FOUR_COLOUR;
    ck_assert(settings_remember_match(&chosen, &error));
    recalled = configured;
    ck_assert(settings_recall(&recalled));
    ck_assert(recalled.display.theme == THEME_MONOCHROME);
    ck_assert(rules_equal(&recalled.rules, &chosen.rules));
    ck_assert_str_eq(recalled.seats[1].label, "shark");
    settings_free(&configured);

    Settings edited = load("strength = 2;");
    ck_assert(!settings_recall(&edited));
    settings_free(&edited);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("settings");
    TCase *tests = scratch_new_case(suite, "settings");
    tcase_add_test(tests, the_file_beats_the_defaults);
    tcase_add_test(tests, a_newcomer_meets_mr_greed_and_has_ten_strengths);
    tcase_add_test(tests, the_commented_file_states_the_defaults);
    tcase_add_test(tests, harmless_oddities_change_nothing);
    tcase_add_test(tests, printed_settings_read_back);
    tcase_add_test(tests, each_mistake_has_its_line_and_cause);
    tcase_add_test(tests, a_group_has_at_most_200_settings);
    tcase_add_test(tests, all_mistakes_are_told_at_once);
    tcase_add_test(tests, screening_changes_no_sound_value);
    tcase_add_test(tests, two_copies_keep_each_others_choices);
    tcase_add_test(tests, settings_are_remembered_part_by_part);
    return suite;
}
