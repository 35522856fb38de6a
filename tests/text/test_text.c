#include "support/picture.h"
#include "support/suite.h"
#include "text/glyphs.h"
#include "tui/term/canvas.h"
#include "tui/term/theme.h"

typedef struct {
    const char *text;
    int width;
    const char *picture;
} Wrapping;

static const Wrapping WRAPPINGS[] = {
    {"one two three", 7, "one two\nthree\n"},      {"one two three", 6, "one\ntwo\nthree\n"},
    {"unbreakable", 4, "unbr\neaka\nble\n"},       {"one\n\ntwo", 9, "one\n\ntwo\n"},
    {"拱猪是一种游戏", 7, "拱猪是\n一种游\n戏\n"}, {"拱猪好玩。再来", 8, "拱猪好\n玩。再来\n"},
    {"猪 is 100分", 7, "猪 is\n100分\n"},
};

START_TEST(lines_break_where_a_reader_expects)
{
    const Wrapping *wrapping = &WRAPPINGS[_i];
    Canvas canvas = {0};
    canvas_reset(&canvas, wrapping->width, 3);
    canvas.height =
        draw_wrapped(&canvas, canvas_rect(&canvas), ALIGN_LEFT, text_of(PLAIN, wrapping->text));
    ck_assert_str_eq(canvas_picture(&canvas), wrapping->picture);
    canvas_free(&canvas);
}
END_TEST

START_TEST(width_is_in_cells)
{
    ck_assert_int_eq(string_width("Ada"), 3);
    ck_assert_int_eq(string_width("王小明"), 6);
    ck_assert_int_eq(string_width("Jose\xCC\x81"), 4);
}
END_TEST

static const char *drawn(const char *string, int width, bool letters)
{
    Canvas canvas = {.look.letters = letters};
    canvas_reset(&canvas, width, 1);
    draw_string(&canvas, canvas_rect(&canvas), ALIGN_LEFT, PLAIN, string);
    const char *picture = canvas_picture(&canvas);
    canvas_free(&canvas);
    return picture;
}

START_TEST(control_characters_become_text)
{
    ck_assert_str_eq(drawn("a\033[2J\a\xFF\xC2\x9Bz", 20, false), "a?[2J???z\n");
}
END_TEST

START_TEST(long_text_is_cut_between_characters)
{
    ck_assert_str_eq(drawn("王小明", 6, false), "王小明\n");
    ck_assert_str_eq(drawn("王小明", 5, false), "王小…\n");
    ck_assert_str_eq(drawn("王小明", 4, false), "王…\n");
    ck_assert_str_eq(drawn("王小明", 1, false), "…\n");
}
END_TEST

START_TEST(a_full_text_drops_the_rest)
{
    Text text = {0};
    for (int i = 0; i < TEXT_SIZE; i++)
        text_add_string(&text, i % 2 == 0 ? PLAIN : STRONG, "猪羊");
    ck_assert_int_eq(text.length, (TEXT_SIZE - 1) / 3 * 3);
    ck_assert_int_eq(text_width(text), 2 * text.length / 3);
    ck_assert_int_eq(text_fit(text, 2 * TEXT_SIZE).length, TEXT_SIZE - 1);
}
END_TEST

START_TEST(only_what_is_not_empty_is_joined)
{
    const Text text = text_join(", ", NO_TEXT, text_points(5), NO_TEXT, text_of(MUTED, "a\033"));
    ck_assert_str_eq(text.string, "+5, a?");
    ck_assert(styles_equal(text_part(&text, 4, 5).runs[0].style, MUTED));
}
END_TEST

START_TEST(cards_in_text_take_their_colours)
{
    const Text text = text_of(PLAIN, "a 10♥ Q♠");
    Glyphs glyphs;
    glyphs_lay_out(&glyphs, &text);
    ck_assert_int_eq(glyphs.at[0].style.ink, INK_PLAIN);
    ck_assert_int_eq(glyphs.at[2].style.ink, INK_HEARTS);
    ck_assert_int_eq(glyphs.at[2].style.paper, PAPER_UNDER);
    ck_assert_int_eq(glyphs.at[6].style.paper, PAPER_PIG);
    ck_assert_str_eq(drawn("a 10♥ Q♠ ♣ 4", 20, true), "a ♥10 ♠Q ♣ 4\n");
}
END_TEST

START_TEST(no_half_of_a_wide_character_is_left)
{
    Canvas canvas = {0};
    canvas_reset(&canvas, 6, 1);
    draw_string(&canvas, canvas_rect(&canvas), ALIGN_LEFT, PLAIN, "王小明");
    draw_string(&canvas, (Rect){1, 0, 2, 1}, ALIGN_LEFT, PLAIN, "猪");
    draw_string(&canvas, (Rect){5, 0, 2, 1}, ALIGN_LEFT, PLAIN, "羊");
    ck_assert_str_eq(canvas_picture(&canvas), " 猪 明\n");
    canvas_free(&canvas);
}
END_TEST

START_TEST(the_last_hotspot_is_on_top)
{
    Canvas canvas = {0};
    canvas_reset(&canvas, 10, 2);
    canvas_add_hotspot(&canvas, (Rect){0, 0, 5, 1}, ACTION_CLICK, 1);
    canvas_add_hotspot(&canvas, (Rect){3, 0, 5, 1}, ACTION_CLICK, 2);
    ck_assert_int_eq(canvas_hotspot_at(&canvas, 2, 0).target, 1);
    ck_assert_int_eq(canvas_hotspot_at(&canvas, 3, 0).target, 2);
    ck_assert_int_eq(canvas_hotspot_at(&canvas, 3, 1).action, ACTION_NONE);
    canvas_free(&canvas);
}
END_TEST

#define CHECK_BINDING(action, key, second_key, ...)                                                \
    ck_assert_int_eq(key_action(key), action);                                                     \
    ck_assert_int_eq(key_action(second_key), (second_key) != 0 ? (action) : ACTION_NONE);

START_TEST(no_key_has_two_actions)
{
    ACTION_LIST(CHECK_BINDING)
    ck_assert_int_eq(key_action('Q'), ACTION_QUIT);
}
END_TEST

START_TEST(symbols_have_stand_ins)
{
    ck_assert_int_eq(charset_substitute(CHARSET_UNICODE, false, L'♠').character, L'♠');
    ck_assert_int_eq(charset_substitute(CHARSET_UNICODE, true, L'♠').character, 'S');
    ck_assert_int_eq(charset_substitute(CHARSET_UNICODE, true, L'╭').character, L'╭');
    ck_assert_int_eq(charset_substitute(CHARSET_CONSOLE, false, L'╭').character, L'┌');
    ck_assert(charset_substitute(CHARSET_LINES, true, L'╭').is_line);
    ck_assert_int_eq(charset_substitute(CHARSET_ASCII, true, L'│').character, '|');
}
END_TEST

START_TEST(every_suit_shows_on_every_card)
{
    const Palette palette = {_i % 2 == 0 ? DEPTH_8 : DEPTH_256, _i / 2 == 1};
    for (Paper paper = PAPER_CARD; paper < (Paper)PAPER_COUNT; paper++) {
        short colours[SUIT_COUNT];
        FOR_EACH_SUIT (suit) {
            const Paint paint = theme_paint(palette, (Style){suit_ink(suit), paper, 0});
            ck_assert(paint.foreground != paint.background || paint.background == TERMINAL_COLOUR);
            colours[suit] = paint.foreground;
        }
        ck_assert(colours[SPADES] != colours[HEARTS] && colours[CLUBS] != colours[DIAMONDS]);
        ck_assert((colours[HEARTS] != colours[DIAMONDS]) == palette.four_colour);
    }
}
END_TEST

Suite *test_suite(void)
{
    use_utf8();
    Suite *suite = suite_create("text");
    TCase *tests = suite_new_case(suite, "text");
    tcase_add_loop_test(tests, lines_break_where_a_reader_expects, 0, COUNT_OF(WRAPPINGS));
    tcase_add_test(tests, only_what_is_not_empty_is_joined);
    tcase_add_test(tests, width_is_in_cells);
    tcase_add_test(tests, control_characters_become_text);
    tcase_add_test(tests, long_text_is_cut_between_characters);
    tcase_add_test(tests, a_full_text_drops_the_rest);
    tcase_add_test(tests, cards_in_text_take_their_colours);
    tcase_add_test(tests, no_half_of_a_wide_character_is_left);
    tcase_add_test(tests, the_last_hotspot_is_on_top);
    tcase_add_test(tests, no_key_has_two_actions);
    tcase_add_test(tests, symbols_have_stand_ins);
    tcase_add_loop_test(tests, every_suit_shows_on_every_card, 0, 4);
    return suite;
}
