#include "tui/term/input.h"

#include "base/characters.h"
#include "base/util.h"

#include <string.h>

enum {
    MAX_NUMBERS = 3,
    LARGEST_NUMBER = 9999,
    OLD_MOUSE_OFFSET = ' ',
    MODIFIER_BITS = 4 | 8 | 16,
    LEFT_BUTTON = 0,
    WHEEL_UP = 64,
    WHEEL_DOWN = 65,
    LONGEST_CHARACTER = 4,
};

static int next_code(InputSource *source, int patience_ms)
{
    const int held = source->held;
    source->held = 0;
    return held > 0 ? held : source->next(source->context, patience_ms);
}

/* A resize or a key that cuts a sequence short is no part of it, and is read next. */
static int next_byte(InputSource *source)
{
    const int code = next_code(source, source->escape_delay);
    if (code == PRESS_BACKSPACE)
        return '\x7F';
    if (code <= UINT8_MAX)
        return code;
    source->held = code;
    return CODE_NONE;
}

static bool read_mouse(const int report[MAX_NUMBERS], Input *input)
{
    const int button = report[0] & ~MODIFIER_BITS;
    if (button == WHEEL_UP || button == WHEEL_DOWN)
        *input = (Input){.kind = INPUT_KEY, .key = button == WHEEL_UP ? PRESS_UP : PRESS_DOWN};
    else
        *input = (Input){.kind = INPUT_CLICK, .x = report[1] - 1, .y = report[2] - 1};
    return report[1] > 0 && report[2] > 0 && (button == LEFT_BUTTON || input->kind == INPUT_KEY);
}

/* The report of older terminals has a byte for each number. */
static bool read_old_mouse(InputSource *source, Input *input)
{
    int report[MAX_NUMBERS];
    for (int i = 0; i < MAX_NUMBERS; i++)
        report[i] = next_byte(source) - OLD_MOUSE_OFFSET;
    return read_mouse(report, input);
}

static Key numbered_key(int number)
{
    static const int KEYS[][2] = {
        {1, PRESS_HOME},         {3, PRESS_DELETE},     {4, PRESS_END}, {5, PRESS_PAGE_UP},
        {6, PRESS_PAGE_DOWN},    {7, PRESS_HOME},       {8, PRESS_END}, {11, PRESS_F1},
        {200, CODE_PASTE_START}, {201, CODE_PASTE_END},
    };
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        if (KEYS[i][0] == number)
            return KEYS[i][1];
    return PRESS_OTHER;
}

static Key lettered_key(int final)
{
    static const char FINALS[] = "DCABHF"; /* in the order of PRESS_LEFT and those after it */
    const char *found = final >= 'A' && final <= 'Z' ? strchr(FINALS, final) : NULL;
    return found != NULL  ? PRESS_LEFT + (int)(found - FINALS)
           : final == 'P' ? PRESS_F1
                          : PRESS_OTHER;
}

/* The keypad sends "ESC O", and then its own character moved up among the letters. */
static Key keypad_key(int final)
{
    if (final == 'M')
        return PRESS_ENTER;
    return final >= 'j' && final <= 'y' ? final - 'j' + '*' : lettered_key(final);
}

/* What follows "ESC [" or "ESC O". Returns whether it means anything. */
static bool read_sequence(InputSource *source, bool is_keypad, Input *input)
{
    int byte = next_byte(source);
    if (byte == 'M' && !is_keypad)
        return read_old_mouse(source, input);
    const bool is_mouse = byte == '<';
    int numbers[MAX_NUMBERS] = {0};
    for (int count = 0; byte >= ' ' && byte < '@'; byte = next_byte(source)) {
        count += byte == ';' && count < MAX_NUMBERS;
        if (byte >= '0' && byte <= '9' && count < MAX_NUMBERS)
            numbers[count] = min_int(numbers[count] * 10 + byte - '0', LARGEST_NUMBER);
    }
    if (is_mouse)
        return byte == 'M' && read_mouse(numbers, input);
    if (byte == '[') /* F1 to F5 of the Linux console, and of PuTTY when it imitates that */
        input->key = next_byte(source) == 'A' ? PRESS_F1 : PRESS_OTHER;
    else if (byte == '~')
        input->key = numbered_key(numbers[0]);
    else
        input->key = is_keypad ? keypad_key(byte) : lettered_key(byte);
    return true;
}

static Key read_character(InputSource *source, int first)
{
    char bytes[LONGEST_CHARACTER] = {(char)first};
    for (size_t count = 1; first >= 0xC0 && count < LONGEST_CHARACTER;) {
        const int code = next_code(source, source->escape_delay);
        if (code < 0x80 || code >= 0xC0) {
            source->held = code;
            break;
        }
        bytes[count++] = (char)code;
        uint32_t character = 0;
        if (utf8_decode(bytes, count, &character) > 0)
            return (Key)character;
    }
    return PRESS_OTHER;
}

bool input_read(InputSource *source, int patience_ms, Input *input)
{
    for (int code; (code = next_code(source, patience_ms)) != CODE_NONE;) {
        *input = (Input){.kind = INPUT_KEY, .key = code == '\r' ? PRESS_ENTER : code};
        if (code >= 0x80 && code <= UINT8_MAX)
            input->key = read_character(source, code);
        if (code != PRESS_ESCAPE)
            return true;
        const int second = next_code(source, patience_ms);
        if (second != '[' && second != 'O') {
            source->held = second;
            return true;
        }
        if (read_sequence(source, second == 'O', input))
            return true;
    }
    return false;
}

enum {
    MOST_TYPED_AT_ONCE = 10,
    ROOM_AFTER_PASTE = 16, /* for the keys that follow it */
    BURST_PATIENCE_MS = 50,
    BRACKET_PATIENCE_MS = 300, /* Ctrl-C throws the closing bracket away with the rest */
};

static void add(InputQueue *queue, Input input)
{
    if (input.key == CODE_REPAINT)
        input = (Input){.kind = INPUT_RESIZE};
    const int room = INPUT_QUEUE_SIZE - (input.is_pasted ? ROOM_AFTER_PASTE : 0);
    if (queue->end < room && input.key <= PRESS_OTHER)
        queue->inputs[queue->end++] = input;
}

static bool is_gap(Key key)
{
    return key == PRESS_ENTER || key == '\t';
}

static void read_bracketed(InputQueue *queue, InputSource *source)
{
    Input input;
    Key last = 0;
    while (input_read(source, BRACKET_PATIENCE_MS, &input) && input.key != CODE_PASTE_END) {
        if (key_is_text(input.key) || (is_gap(input.key) && last != ' ')) {
            last = is_gap(input.key) ? ' ' : input.key;
            add(queue, (Input){.kind = INPUT_KEY, .key = last, .is_pasted = true});
        } else if (input.key == CODE_REPAINT) {
            add(queue, input);
        }
    }
}

/* The characters that have come at once. */
typedef struct {
    Key last;
    int count, changes;
    bool is_paste;
} Burst;

/* A key that is held down comes many times too, but it is always the same. */
static void count_key(Burst *burst, Key key)
{
    if (burst->is_paste || !key_is_text(key))
        return;
    burst->count++;
    burst->changes += key != burst->last;
    burst->last = key;
    burst->is_paste = burst->changes > MOST_TYPED_AT_ONCE || burst->count > INPUT_QUEUE_SIZE;
}

/* Text, a line end or a tab, and more text than a key that was typed ahead. */
static bool has_several_lines(const Input *inputs, int count)
{
    int before = 0;
    int after = 0;
    bool is_past_gap = false;
    for (int i = 0; i < count; i++) {
        is_past_gap |= before > 0 && is_gap(inputs[i].key);
        *(is_past_gap ? &after : &before) += key_is_text(inputs[i].key);
    }
    return after > 1;
}

static void join_lines(Input *inputs, int count)
{
    for (int i = 0; i < count; i++)
        if (is_gap(inputs[i].key)) {
            const bool follows_text =
                i > 0 && key_is_text(inputs[i - 1].key) && inputs[i - 1].key != ' ';
            inputs[i].as_text = follows_text ? ' ' : PRESS_OTHER;
        }
}

void input_queue_fill(InputQueue *queue, InputSource *source)
{
    queue->end -= queue->next;
    memmove(queue->inputs, queue->inputs + queue->next, (size_t)queue->end * sizeof(Input));
    queue->next = 0;
    const int first = queue->end;
    Burst burst = {0};
    Input input;
    while (input_read(source, burst.is_paste ? BURST_PATIENCE_MS : 0, &input)) {
        count_key(&burst, input.key);
        if (input.key == CODE_PASTE_START)
            read_bracketed(queue, source);
        else
            add(queue, input);
    }
    for (int i = first; burst.is_paste && i < queue->end; i++)
        queue->inputs[i].is_pasted = queue->inputs[i].kind == INPUT_KEY;
    if (has_several_lines(queue->inputs + first, queue->end - first))
        join_lines(queue->inputs + first, queue->end - first);
}

void input_queue_mark_early(InputQueue *queue)
{
    for (int i = queue->next; i < queue->end; i++)
        queue->inputs[i].is_early = true;
}

bool input_queue_take(InputQueue *queue, Input *input)
{
    if (queue->next == queue->end)
        return false;
    *input = queue->inputs[queue->next++];
    return true;
}
