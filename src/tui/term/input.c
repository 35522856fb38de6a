#include "tui/term/input.h"

#include "core/util.h"

#include <string.h>

enum {
    MAX_NUMBERS = 3,
    LARGEST_NUMBER = 9999,
    OLD_MOUSE_OFFSET = ' ',
    MODIFIER_BITS = 4 | 8 | 16,
    LEFT_BUTTON = 0,
    WHEEL_UP = 64,
    WHEEL_DOWN = 65,
};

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
static bool read_old_mouse(ByteSource next, void *context, Input *input)
{
    int report[MAX_NUMBERS];
    for (int i = 0; i < MAX_NUMBERS; i++)
        report[i] = next(context) - OLD_MOUSE_OFFSET;
    return read_mouse(report, input);
}

static Key key_of(int number, int final)
{
    static const char FINALS[] = "DCABHF"; /* in the order of PRESS_LEFT and those after it */
    static const Key NUMBERED[] = {PRESS_OTHER,     PRESS_HOME, PRESS_OTHER,
                                   PRESS_DELETE,    PRESS_END,  PRESS_PAGE_UP,
                                   PRESS_PAGE_DOWN, PRESS_HOME, PRESS_END};
    if (final == '~')
        return number < COUNT_OF(NUMBERED) ? NUMBERED[number] : PRESS_OTHER;
    const char *found = final >= 'A' && final <= 'Z' ? strchr(FINALS, final) : NULL;
    return found != NULL ? PRESS_LEFT + (int)(found - FINALS) : PRESS_OTHER;
}

bool input_read_sequence(ByteSource next, void *context, Input *input)
{
    int byte = next(context);
    if (byte == 'M')
        return read_old_mouse(next, context, input);
    const bool is_mouse = byte == '<';
    int numbers[MAX_NUMBERS] = {0};
    for (int count = 0; byte >= ' ' && byte < '@'; byte = next(context)) {
        count += byte == ';' && count < MAX_NUMBERS;
        if (byte >= '0' && byte <= '9' && count < MAX_NUMBERS)
            numbers[count] = min_int(numbers[count] * 10 + byte - '0', LARGEST_NUMBER);
    }
    if (is_mouse)
        return byte == 'M' && read_mouse(numbers, input);
    *input = (Input){.kind = INPUT_KEY, .key = key_of(numbers[0], byte)};
    return true;
}
