#include "tui/term/keys.h"

#include "base/characters.h"
#include "base/util.h"

typedef struct {
    Key key, second_key;
    const char *name, *all_names;
} Binding;

#define ACTION_BINDING(action, ...) [action] = {__VA_ARGS__},
static const Binding BINDINGS[ACTION_COUNT] = {ACTION_LIST(ACTION_BINDING)};

bool key_is_text(Key key)
{
    return key < PRESS_LEFT && !character_is_control((uint32_t)key);
}

/* What is printed on the key, in lower case. */
static Key key_cap(Key key)
{
    const int ascii = key == L'、' ? '/' : character_fold((uint32_t)key);
    if (ascii > 0)
        key = ascii;
    return key >= 'A' && key <= 'Z' ? key + 'a' - 'A' : key;
}

Action key_action(Key key)
{
    key = key_cap(key);
    for (Action action = ACTION_NONE; key != 0 && action < ACTION_COUNT; action++)
        if (BINDINGS[action].key == key || BINDINGS[action].second_key == key)
            return action;
    return ACTION_NONE;
}

bool action_is_answer(Action action)
{
    return (action >= ACTION_LEFT && action <= ACTION_ACCEPT) || action == ACTION_EXPOSE ||
           action == ACTION_PAIR || action == ACTION_HINT || action == ACTION_WHERE;
}

int action_step(Action action)
{
    return (action == ACTION_RIGHT || action == ACTION_DOWN) -
           (action == ACTION_LEFT || action == ACTION_UP);
}

int action_move(Action action, int at, int last)
{
    return action == ACTION_FIRST  ? 0
           : action == ACTION_LAST ? last
                                   : clamp_int(at + action_step(action), 0, last);
}

const char *action_key_name(Action action)
{
    return BINDINGS[action].name;
}

const char *action_all_key_names(Action action)
{
    return BINDINGS[action].all_names;
}
