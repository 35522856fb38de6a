#include "base/util.h"
#include "support/suite.h"
#include "tui/term/input.h"

#include <string.h>

typedef struct {
    const char *bytes;
    Key key; /* or 0 for a click; without that either, the bytes mean nothing */
    int x, y;
} Sequence;

static const Sequence SEQUENCES[] = {
    {"\033[C", .key = PRESS_RIGHT},
    {"\033[1;5D", .key = PRESS_LEFT},
    {"\033[1~", .key = PRESS_HOME},
    {"\033[8~", .key = PRESS_END},
    {"\033[99999999999999~", .key = PRESS_OTHER},
    {"\033[1;2;3;4;5q", .key = PRESS_OTHER},
    {"\033[", .key = PRESS_OTHER},
    {"\033", .key = PRESS_ESCAPE},
    {"\033OM", .key = PRESS_ENTER},
    {"\033Oo", .key = '/'},
    {"\033Op", .key = '0'},
    {"\033Oy", .key = '9'},
    {"\033OP", .key = PRESS_F1},
    {"\033[11~", .key = PRESS_F1},
    {"\033[[A", .key = PRESS_F1},
    {"\033[[D", .key = PRESS_OTHER},
    {"猪", .key = 0x732A},
    {"🐷", .key = 0x1F437},
    {"\xE7\x8C", .key = PRESS_OTHER},
    {"\033[<0;300;100M", 0, 299, 99},
    {"\033[<16;2;1M", 0, 1, 0},
    {"\033[<65;9;9M", .key = PRESS_DOWN},
    {"\033[M *%", 0, 9, 4},
    {"\033[M`!!", .key = PRESS_UP},
    {.bytes = "\033[<0;5;5m"},
    {.bytes = "\033[<2;5;5M"},
    {.bytes = "\033[M#*%"},
    {.bytes = "\033[<0;5"},
    {.bytes = "\033[M *"},
    {.bytes = "\033[201~"},
};

#define RESIZE "\f"

static int next_byte(void *context, int patience_ms)
{
    (void)patience_ms;
    const char **rest = context;
    const int byte = **rest != '\0' ? (unsigned char)*(*rest)++ : CODE_NONE;
    return byte == RESIZE[0] ? CODE_REPAINT : byte;
}

static void send(InputQueue *queue, const char *bytes)
{
    input_queue_fill(queue, &(InputSource){next_byte, .context = &bytes});
    ck_assert_str_eq(bytes, "");
}

/* The keys, each after a '+' if it was pasted and a '<' if it was early. */
static const char *keys_in(InputQueue *queue)
{
    static char keys[3 * INPUT_QUEUE_SIZE + 1];
    char *end = keys;
    for (Input input; input_queue_take(queue, &input); *end++ = (char)input.key)
        end = stpcpy(stpcpy(end, input.is_pasted ? "+" : ""), input.is_early ? "<" : "");
    *end = '\0';
    return keys;
}

START_TEST(a_sequence_is_read_to_its_end)
{
    const Sequence *sequence = &SEQUENCES[_i];
    InputQueue queue = {0};
    Input input = {0};
    send(&queue, sequence->bytes);
    ck_assert(input_queue_take(&queue, &input) == (sequence->key != 0 || sequence->x != 0));
    ck_assert_int_eq(input.key, sequence->key);
    ck_assert(input.x == sequence->x && input.y == sequence->y);
    ck_assert_str_eq(keys_in(&queue), "");
}
END_TEST

START_TEST(a_resize_is_never_lost_in_what_it_interrupts)
{
    static const char *const INTERRUPTED[] = {
        "\033" RESIZE,     "\033[" RESIZE,   "\033O" RESIZE, "\033[[" RESIZE,
        "\033[<0;" RESIZE, "\033[M " RESIZE, "\xE7" RESIZE,  "\033[200~a" RESIZE "b\033[201~",
    };
    for (int i = 0; i < COUNT_OF(INTERRUPTED); i++) {
        InputQueue queue = {0};
        send(&queue, INTERRUPTED[i]);
        int resizes = 0;
        for (Input input; input_queue_take(&queue, &input);)
            resizes += input.kind == INPUT_RESIZE;
        ck_assert_msg(resizes == 1, "case %d has %d resizes", i, resizes);
    }
}
END_TEST

START_TEST(pasted_text_is_told_from_keys)
{
    static const char *const CASES[][2] = {
        {"/sq\r", "/sq\n"},
        {"....................", "...................."},
        {"\033q", "\033q"},
        {"a\033[200~q\r\n\033[Ab\x01\033[201~\r", "a+q+ +b\n"},
        {"\033[200~no end", "+n+o+ +e+n+d"},
        {"a quiet line\r", "+a+ +q+u+i+e+t+ +l+i+n+e+\n"},
    };
    InputQueue queue = {0};
    send(&queue, CASES[_i][0]);
    ck_assert_str_eq(keys_in(&queue), CASES[_i][1]);
}
END_TEST

START_TEST(lines_that_come_at_once_are_one_as_text)
{
    static const char *const CASES[][2] = {
        {"a\rb\rc", "a b c"},
        {"\rthe first\r\n\r\nand\tlast \r", "the first and last "},
        {"a single line\r", "a single line\n"},
        {"/sq\rq", "/sq\nq"},
    };
    InputQueue queue = {0};
    char text[32] = "";
    send(&queue, CASES[_i][0]);
    for (Input input; input_queue_take(&queue, &input);)
        if (input.as_text != PRESS_OTHER)
            text[strlen(text)] = (char)(input.as_text != 0 ? input.as_text : input.key);
    ck_assert_str_eq(text, CASES[_i][1]);
}
END_TEST

START_TEST(a_long_paste_is_read_whole_and_cut)
{
    static char paste[20000];
    InputQueue queue = {0};
    memset(paste, 'q', sizeof paste - 1);
    send(&queue, paste);
    ck_assert_uint_eq(strlen(keys_in(&queue)), strlen("+q") * INPUT_QUEUE_SIZE);
    send(&queue, "q");
    ck_assert_str_eq(keys_in(&queue), "q");
}
END_TEST

START_TEST(only_what_came_before_the_mark_is_early)
{
    InputQueue queue = {0};
    send(&queue, "ab");
    input_queue_mark_early(&queue);
    send(&queue, "c");
    ck_assert_str_eq(keys_in(&queue), "<a<bc");
}
END_TEST

START_TEST(an_input_method_changes_no_key)
{
    static const wchar_t TYPED[] = L"ｈＨ？／、，。【】　";
    static const char MEANT[] = "hh?//,.[] ";
    for (int i = 0; MEANT[i] != '\0'; i++) {
        ck_assert_int_ne(key_action(MEANT[i]), ACTION_NONE);
        ck_assert_int_eq(key_action((Key)TYPED[i]), key_action(MEANT[i]));
    }
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = suite_create("input");
    TCase *tests = suite_new_case(suite, "input");
    tcase_add_loop_test(tests, a_sequence_is_read_to_its_end, 0, COUNT_OF(SEQUENCES));
    tcase_add_test(tests, a_resize_is_never_lost_in_what_it_interrupts);
    tcase_add_loop_test(tests, pasted_text_is_told_from_keys, 0, 6);
    tcase_add_loop_test(tests, lines_that_come_at_once_are_one_as_text, 0, 4);
    tcase_add_test(tests, a_long_paste_is_read_whole_and_cut);
    tcase_add_test(tests, only_what_came_before_the_mark_is_early);
    tcase_add_test(tests, an_input_method_changes_no_key);
    return suite;
}
