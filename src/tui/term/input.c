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
