#include "tui/term/input_queue.h"

#include <string.h>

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
