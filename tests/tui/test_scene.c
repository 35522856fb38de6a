#include "core/card_text.h"
#include "support/picture.h"
#include "support/position.h"
#include "support/suite.h"
#include "text/game/play.h"
#include "tui/coach/advice_view.h"
#include "tui/scene/picture.h"
#include "tui/term/theme.h"

#include <math.h>
#include <string.h>

static const Display DISPLAY = {0};

static Seating seating_for_one(void)
{
    return (Seating){USUAL_SEATS,
                     {"王小明", "MrGreed", "一个名字很长很长很长很长的人", "MrRandTree"},
                     .display = &DISPLAY};
}

static void show_game(Scene *scene, const Game *game)
{
    *scene = (Scene){.seating = seating_for_one(), .table = game->table, .game_number = 1};
    scene->seating.seats = game->table.rules.seats;
    scene->hands[0] = game->hands[0];
    scene->cursor = game->hands[0].any != 0 ? cards_lowest(game->hands[0].any) : NO_CARD;
}

static bool lies_within(Rect inner, Rect outer)
{
    const Rect common = rect_intersection(inner, outer);
    return memcmp(&common, &inner, sizeof inner) == 0;
}

static bool overlap(Rect a, Rect b)
{
    const Rect common = rect_intersection(a, b);
    return common.width > 0 && common.height > 0;
}

/* Each card of the hand has at least an edge, a rank and a suit that can be seen and clicked. */
static void check_hand(const Canvas *canvas, const Layout *layout, CardSet hand)
{
    int columns[CARD_SLOTS] = {0};
    const int y = layout->hand.y + layout->hand.height - 2;
    for (int x = 0; x < canvas->width; x++) {
        const Hotspot hotspot = canvas_hotspot_at(canvas, x, y);
        if (hotspot.action == ACTION_CLICK)
            columns[hotspot.target]++;
    }
    int narrowest = canvas->width;
    FOR_EACH_CARD (card, hand)
        narrowest = min_int(narrowest, columns[card]);
    ck_assert_msg(narrowest >= 4, "a card is hidden at %dx%d", canvas->width, canvas->height);
}

static void check_layout(const Scene *scene, Canvas *canvas)
{
    const Layout layout = scene_layout(scene, canvas);
    const Rect body = rect_inset(canvas_rect(canvas), 0, 1);
    const bool sound = lies_within(layout.table, body) && lies_within(layout.hand, body) &&
                       lies_within(rect_inset(layout.felt, -13, -1), layout.table) &&
                       !overlap(layout.hand, layout.table) && !overlap(layout.hand, layout.panel) &&
                       !overlap(layout.message, layout.panel) &&
                       !overlap(layout.table, layout.panel);
    ck_assert_msg(sound, "the layout is wrong at %dx%d", canvas->width, canvas->height);
    ck_assert((layout.panel.width > 0) == (canvas->width >= 80));
    scene_draw(scene, canvas);
    check_hand(canvas, &layout, scene->hands[0].any);
}

START_TEST(everything_has_its_place_at_every_size)
{
    const Rules rules = rules_of("mainland");
    Canvas canvas = {0};
    Rng rng = rng_seeded(1);
    Scene scene;
    for (int width = MIN_COLUMNS; width <= 200; width++)
        for (int height = MIN_ROWS + width % 3; height <= 48; height += 3) {
            const Game game = random_game(&rules, rng_next(&rng), width % 2 * height);
            show_game(&scene, &game);
            scene.all_open = height % 2 == 1;
            canvas_reset(&canvas, width, height);
            check_layout(&scene, &canvas);
        }
    canvas_free(&canvas);
}
END_TEST

/* The most cells side by side, in any row of the hand, at which a click is on `card`. */
static int clickable_width(const Canvas *canvas, Rect hand, Card card)
{
    int widest = 0;
    for (int y = hand.y; y < hand.y + hand.height; y++) {
        int cells = 0;
        bool has_suit = false;
        for (int x = 0; x < canvas->width; x++) {
            const Hotspot hotspot = canvas_hotspot_at(canvas, x, y);
            const bool is_on_card = hotspot.action == ACTION_CLICK && hotspot.target == card;
            cells += is_on_card;
            has_suit |= is_on_card && glyph_suit(canvas_cell(canvas, x, y)) == (int)card_suit(card);
        }
        widest = max_int(widest, has_suit ? cells : 0);
    }
    return widest;
}

START_TEST(every_seat_and_every_copy_is_seen_at_every_shape)
{
    static const int SIZES[][2] = {{60, 20}, {61, 21}, {79, 23}, {80, 24}, {100, 30}, {200, 50}};
    Canvas canvas = {0};
    Scene scene;
    for (int seed = 0; seed < 12 * COUNT_OF(SIZES); seed++) {
        const Rules rules = rules_drawn_at(SHAPES[_i], (uint64_t)seed);
        const Game game = random_game(&rules, (uint64_t)seed, seed % 5 < 3 ? seed % 5 : seed / 2);
        const int *size = SIZES[seed % COUNT_OF(SIZES)];
        show_game(&scene, &game);
        canvas_reset(&canvas, size[0], size[1]);
        scene_draw(&scene, &canvas);
        const Layout layout = scene_layout(&scene, &canvas);
        const char *picture = canvas_picture(&canvas);
        bool sound = !layout.is_hand_written && !overlap(layout.hand, layout.panel) &&
                     lies_within(layout.hand, rect_inset(canvas_rect(&canvas), 0, 1)) &&
                     lies_within(rect_inset(layout.felt, -13, -1), layout.table);
        FOR_EACH_SEAT (seat, rules.seats)
            sound &= strstr(picture, seat_title(&scene.seating, seat)) != NULL;
        FOR_EACH_CARD (card, game.hands[0].any)
            sound &=
                clickable_width(&canvas, layout.hand, card) >= 3 * pile_copies(game.hands[0], card);
        ck_assert_msg(sound, "%s", picture);
    }
    canvas_free(&canvas);
}
END_TEST

START_TEST(the_coachs_window_hides_neither_the_trick_nor_the_panel)
{
    const Rules rules = rules_standard();
    const Game game = random_game(&rules, 1, 3);
    Canvas canvas = {0};
    Scene scene;
    show_game(&scene, &game);
    scene.has_window = true;
    for (int width = MIN_COLUMNS; width <= 200; width += 5)
        for (int height = MIN_ROWS; height <= 48; height++) {
            canvas_reset(&canvas, width, height);
            const Rect frame = rect_inset(draw_coach_window(&canvas, &scene, "", 16), -1, -1);
            const Layout layout = scene_layout(&scene, &canvas);
            const bool sound = !overlap(frame, layout.felt) && !overlap(frame, layout.panel) &&
                               lies_within(frame, rect_inset(canvas_rect(&canvas), 0, 1)) &&
                               frame.height >= (height >= 24 ? 10 : 7);
            ck_assert_msg(sound, "%s", canvas_picture(&canvas));
            ck_assert((strstr(canvas_picture(&canvas), "Still out") != NULL) == (width >= 80));
        }
    canvas_free(&canvas);
}
END_TEST

START_TEST(taken_hearts_do_not_look_like_a_suit_of_an_open_hand)
{
    const Rules rules = rules_standard();
    const Game game = random_game(&rules, 1, 0);
    Canvas canvas = {0};
    Scene scene;
    show_game(&scene, &game);
    scene.all_open = true;
    scene.hands[1] = pile_of(cards_of("S2 H3"));
    scene.table.taken[1] = pile_of(cards_of("HK H9 H8"));
    canvas_reset(&canvas, 80, 24);
    scene_draw(&scene, &canvas);
    ck_assert_ptr_nonnull(strstr(canvas_picture(&canvas), "took -60 K♥"));
    ck_assert_ptr_null(strstr(canvas_picture(&canvas), "♥ K 9 8"));
    canvas_free(&canvas);
}
END_TEST

START_TEST(two_tens_that_are_still_out_are_not_one_number)
{
    const Rules rules = rules_of("decks=2");
    const Game game = random_game(&rules, 1, 0);
    Canvas canvas = {0};
    Scene scene;
    show_game(&scene, &game);
    scene.hands[0] = hand_of("S2 H3");
    canvas_reset(&canvas, 120, 40);
    scene_draw(&scene, &canvas);
    ck_assert_ptr_nonnull(strstr(canvas_picture(&canvas), "JJ 10 10 99"));
    canvas_free(&canvas);
}
END_TEST

static double luminance(int colour)
{
    static const double WEIGHTS[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int i = 0; i < COUNT_OF(WEIGHTS); i++)
        sum += WEIGHTS[i] * pow((colour_rgb(colour) >> 8 * i & 0xFF) / 255.0, 2.2);
    return sum;
}

/* Its index and its value, at the contrast that WCAG asks of text. */
START_TEST(a_covered_and_dimmed_card_shows_only_what_can_be_read)
{
    const Rules rules = rules_standard();
    const CardFace face = {ACE_OF_HEARTS, (CardSize)_i, 3, .dimmed = true, .rules = &rules};
    Canvas canvas = {0};
    canvas_reset(&canvas, card_width(face.size), card_height(face.size));
    draw_card(&canvas, 0, 0, &face);
    int suits = 0;
    int digits = 0;
    for (const Glyph *cell = canvas.cells; cell < canvas.cells + canvas.width * canvas.height;
         cell++) {
        const Paint paint = theme_paint((Palette){.depth = DEPTH_256}, cell->style);
        const double contrast =
            (luminance(paint.background) + 0.05) / (luminance(paint.foreground) + 0.05);
        suits += cell->character == L'♥';
        digits += (cell->character == L'5' || cell->character == L'0') && contrast >= 4.5;
    }
    ck_assert_int_eq(suits, 1);
    ck_assert_int_eq(digits, 2);
    canvas_free(&canvas);
}
END_TEST

START_TEST(a_seat_keeps_its_name_whoever_looks)
{
    Seating seating = seating_for_one();
    seating.first = seating.you = 1;
    ck_assert_str_eq(seat_title(&seating, 0), "South");
    ck_assert_str_eq(seat_title(&seating, 2), "North");
    ck_assert_str_eq(side_title(&seating, &(Rules){.teams = true}, 3), "We");
}
END_TEST

START_TEST(a_larger_terminal_gets_larger_cards)
{
    static const int SIZES[][2] = {{60, 20}, {80, 24}, {110, 32}, {300, 100}};
    const Scene scene = {.table.rules = rules_standard()};
    const Canvas canvas = {.width = SIZES[_i][0], .height = SIZES[_i][1]};
    ck_assert_int_eq(scene_layout(&scene, &canvas).hand_size, CARD_SMALL + _i);
}
END_TEST

/* Some terminals draw a suit two cells wide. */
START_TEST(every_suit_has_a_spare_cell)
{
    const Rules rules = rules_of("taiwan");
    Canvas canvas = {0};
    Scene scene;
    for (int ply = 0; ply <= DECK_SIZE; ply++) {
        const Game game = random_game(&rules, (uint64_t)ply, ply);
        show_game(&scene, &game);
        canvas_reset(&canvas, _i == 0 ? 60 : 80, _i == 0 ? 20 : 24);
        scene_draw(&scene, &canvas);
        int crowded = 0;
        for (int i = 0; i + 1 < canvas.width * canvas.height; i++)
            crowded += canvas.cells[i].character != 0 &&
                       wcschr(L"♠♥♦♣", canvas.cells[i].character) != NULL &&
                       canvas.cells[i + 1].character != L' ';
        ck_assert_msg(crowded == 0, "%s", canvas_picture(&canvas));
    }
    canvas_free(&canvas);
}
END_TEST

START_TEST(neighbouring_suits_differ_in_colour)
{
    Card cards[MAX_HAND_SIZE];
    const CardSet hand = cards_of("S2 SA H3 D4 D9 C5");
    ck_assert_int_eq(
        hand_in_order(cards, pile_of(hand), _i == 0 ? ORDER_DESCENDING : ORDER_ASCENDING), 6);
    ck_assert_str_eq(card_name(cards[0]), _i == 0 ? "SA" : "S2");
    ck_assert_str_eq(card_name(cards[2]), "H3");
    ck_assert_str_eq(card_name(cards[3]), "C5");
    ck_assert_str_eq(card_name(cards[5]), _i == 0 ? "D4" : "D9");
}
END_TEST

START_TEST(the_direction_is_a_setting)
{
    const Display clockwise = {.direction = DIRECTION_CLOCKWISE};
    Seating seating = seating_for_one();
    ck_assert_str_eq(seat_title(&seating, 1), "East");
    seating.display = &clockwise;
    ck_assert_str_eq(seat_title(&seating, 1), "West");
    ck_assert_int_eq(seating_side(&seating, 0, 1), SIDE_LEFT);
    ck_assert_int_eq(seating_side(&seating, 1, 1), SIDE_BOTTOM);
}
END_TEST

typedef struct {
    const char *hand, *led, *prompt, *card, *refusal;
} Situation;

/* Seat 3 leads, and seat 0 has exposed the pig if it has it. */
static const Situation SITUATIONS[] = {
    {"S2 H3", "S5", "Follow spades. West is winning.", "H3",
     "You must follow spades while you have any."},
    {"H3", "S5", "No spades: play any card. West is winning.", "S5", "5♠ has already been played."},
    {"S2 SQ", "S5", "Follow spades. Exposed Q♠ is barred from the first trick of spades.", "SQ",
     "Exposed Q♠ is barred from the first trick of spades."},
    {"SQ H3", "S5", "Follow spades. West is winning.", "D2", "2♦ is not in your hand."},
};

START_TEST(the_prompt_says_what_is_allowed)
{
    const Situation *situation = &SITUATIONS[_i];
    const Rules rules = rules_of("exposing=true");
    const CardSet hand = cards_of(situation->hand);
    const Seating seating = seating_for_one();
    Table table;
    table_start(&table, &rules, 3);
    table_expose(&table, (const CardSet[MAX_SEATS]){hand & card_bit(PIG)});
    table_play(&table, card_of(situation->led));
    const View view = view_of(&table, 0, pile_of(hand));
    assert_text_eq(phrase_prompt(&seating, &view), situation->prompt);
    assert_text_eq(phrase_refusal(&view, card_of(situation->card)), situation->refusal);
}
END_TEST

Suite *test_suite(void)
{
    use_utf8();
    Suite *suite = suite_create("scene");
    TCase *tests = suite_new_case(suite, "scene");
    tcase_add_test(tests, everything_has_its_place_at_every_size);
    tcase_add_loop_test(tests, every_seat_and_every_copy_is_seen_at_every_shape, 0, SHAPE_COUNT);
    tcase_add_test(tests, the_coachs_window_hides_neither_the_trick_nor_the_panel);
    tcase_add_test(tests, taken_hearts_do_not_look_like_a_suit_of_an_open_hand);
    tcase_add_test(tests, two_tens_that_are_still_out_are_not_one_number);
    tcase_add_loop_test(tests, a_covered_and_dimmed_card_shows_only_what_can_be_read, CARD_MEDIUM,
                        CARD_HUGE + 1);
    tcase_add_test(tests, a_seat_keeps_its_name_whoever_looks);
    tcase_add_loop_test(tests, a_larger_terminal_gets_larger_cards, 0, 4);
    tcase_add_loop_test(tests, every_suit_has_a_spare_cell, 0, 2);
    tcase_add_loop_test(tests, neighbouring_suits_differ_in_colour, 0, 2);
    tcase_add_test(tests, the_direction_is_a_setting);
    tcase_add_loop_test(tests, the_prompt_says_what_is_allowed, 0, COUNT_OF(SITUATIONS));
    return suite;
}
