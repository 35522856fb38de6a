#include "tui/term/keys.h"

typedef struct {
    Key key, second_key;
    const char *name, *all_names;
} Binding;

#define ACTION_BINDING(action, ...) [action] = {__VA_ARGS__},
static const Binding BINDINGS[ACTION_COUNT] = {ACTION_LIST(ACTION_BINDING)};

Action key_action(Key key)
{
    if (key >= 'A' && key <= 'Z')
        key += 'a' - 'A';
    for (Action action = ACTION_NONE; key != 0 && action < ACTION_COUNT; action++)
        if (BINDINGS[action].key == key || BINDINGS[action].second_key == key)
            return action;
    return ACTION_NONE;
}

const char *action_key_name(Action action)
{
    return BINDINGS[action].name;
}

const char *action_all_key_names(Action action)
{
    return BINDINGS[action].all_names;
}
