#include "base/characters.h"
#include "core/rng.h"
#include "support/picture.h"
#include "support/suite.h"
#include "tui/widget/text_field.h"

#include <string.h>

static void press(TextField *field, Key key)
{
    ck_assert(text_field_handle(field, (Event){.key = key}));
}

static void type(TextField *field, const wchar_t *characters)
{
    for (; *characters != 0; characters++)
        press(field, (Key)*characters);
}

START_TEST(it_is_edited_by_characters)
{
    TextField field;
    char trimmed[32];
    text_field_start(&field, " 王明", sizeof trimmed);
    press(&field, PRESS_LEFT);
    type(&field, L"小é猪");
    press(&field, PRESS_BACKSPACE);
    press(&field, PRESS_LEFT);
    press(&field, PRESS_DELETE);
    press(&field, PRESS_END);
    type(&field, L" q🐷 ");
    ck_assert(!text_field_handle(&field, (Event){ACTION_ACCEPT, .key = PRESS_ENTER}));
    text_field_copy_trimmed(&field, trimmed);
    ck_assert_str_eq(trimmed, "王小明 q🐷");
}
END_TEST

START_TEST(a_character_is_what_the_eye_takes_for_one)
{
    static const wchar_t *const CHARACTERS[] = {L"👩\u200D🌾", L"👍🏽", L"❤\uFE0F\u200D🔥",
                                                L"e\u0323\u0302", L"🇨🇳"};
    TextField field;
    text_field_start(&field, "<", 64);
    type(&field, CHARACTERS[_i]);
    type(&field, CHARACTERS[_i]);
    press(&field, PRESS_BACKSPACE);
    type(&field, L">");
    press(&field, PRESS_LEFT);
    press(&field, PRESS_LEFT);
    press(&field, PRESS_DELETE);
    ck_assert_str_eq(field.text, "<>");
}
END_TEST

START_TEST(what_does_not_fit_is_cut_at_its_end)
{
    TextField field;
    text_field_start(&field, "", 9);
    type(&field, L"一二三a");
    ck_assert_str_eq(field.text, "一二");
    ck_assert(field.is_full);
    press(&field, PRESS_BACKSPACE);
    type(&field, L"a");
    ck_assert_str_eq(field.text, "一a");
}
END_TEST

START_TEST(any_keys_leave_whole_text_and_a_caret_in_sight)
{
    static const Key KEYS[] = {
        'a',        ' ',         0xE9,       0x732A,    0x301,           0x1F437,
        PRESS_LEFT, PRESS_RIGHT, PRESS_HOME, PRESS_END, PRESS_BACKSPACE, PRESS_DELETE};
    Rng rng = rng_seeded(1);
    TextField field;
    text_field_start(&field, "", 40);
    for (int i = 0; i < 2000; i++) {
        text_field_handle(&field, (Event){.key = KEYS[rng_next(&rng) % COUNT_OF(KEYS)]});
        char harmless[40];
        text_copy_harmless(harmless, sizeof harmless, field.text);
        const Text text = phrase_text_field(&field, 8);
        Glyphs shown;
        glyphs_lay_out(&shown, &text);
        int carets = 0;
        for (int glyph = 0; glyph < shown.count; glyph++)
            carets += (shown.at[glyph].style.emphasis & CARET) != 0;
        ck_assert(strcmp(harmless, field.text) == 0 && text_width(text) <= 8 && carets == 1);
    }
}
END_TEST

Suite *test_suite(void)
{
    use_utf8();
    Suite *suite = suite_create("text field");
    TCase *tests = suite_new_case(suite, "text field");
    tcase_add_test(tests, it_is_edited_by_characters);
    tcase_add_loop_test(tests, a_character_is_what_the_eye_takes_for_one, 0, 5);
    tcase_add_test(tests, what_does_not_fit_is_cut_at_its_end);
    tcase_add_test(tests, any_keys_leave_whole_text_and_a_caret_in_sight);
    return suite;
}
