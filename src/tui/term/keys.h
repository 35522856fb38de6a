/* Keys and the actions that they stand for. ACTION_LIST yields the enum, the bindings and the
 * names of the keys; a screen's list of KeyHints yields its footer and its help. */
#ifndef GONGZHU_TUI_TERM_KEYS_H
#define GONGZHU_TUI_TERM_KEYS_H

#include <stdbool.h>

/* A Unicode character, or one of these. */
typedef int Key;
enum {
    PRESS_ENTER = '\n',
    PRESS_ESCAPE = 27,
    PRESS_LEFT = 0x110000,
    PRESS_RIGHT,
    PRESS_UP,
    PRESS_DOWN,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_BACKSPACE,
    PRESS_DELETE,
    PRESS_F1,
    PRESS_OTHER,
};

/* The action, its key, a second key or 0, and what the footer and the help call the keys. */
#define ACTION_LIST(X)                                                                             \
    X(ACTION_LEFT, PRESS_LEFT, ',', "←→", "← → , .")                                               \
    X(ACTION_RIGHT, PRESS_RIGHT, '.', "→", "→")                                                    \
    X(ACTION_UP, PRESS_UP, 'k', "↑↓", "↑ ↓ k j")                                                   \
    X(ACTION_DOWN, PRESS_DOWN, 'j', "↓", "↓")                                                      \
    X(ACTION_FIRST, PRESS_HOME, 0, "Home End", "Home End")                                         \
    X(ACTION_LAST, PRESS_END, 0, "End", "End")                                                     \
    X(ACTION_PAGE_UP, PRESS_PAGE_UP, '[', "[ ]", "[ ] PgUp PgDn")                                  \
    X(ACTION_PAGE_DOWN, PRESS_PAGE_DOWN, ']', "]", "]")                                            \
    X(ACTION_ACCEPT, PRESS_ENTER, ' ', "Enter", "Enter Space")                                     \
    X(ACTION_BACK, PRESS_ESCAPE, 'm', "Esc", "Esc m")                                              \
    X(ACTION_QUIT, 'q', 0, "q", "q")                                                               \
    X(ACTION_HELP, '?', PRESS_F1, "?", "? F1")                                                     \
    X(ACTION_TYPE, '/', 0, "/", "/")                                                               \
    X(ACTION_EXPOSE, 'x', 0, "x", "x ↑ ↓ Space")                                                   \
    X(ACTION_PAIR, '2', 0, "2", "2")                                                               \
    X(ACTION_UNDO, 'u', PRESS_BACKSPACE, "u", "u Backspace")                                       \
    X(ACTION_REDO, 'r', 0, "r", "r")                                                               \
    X(ACTION_TRICKS, 't', 0, "t", "t")                                                             \
    X(ACTION_SCORES, 's', 0, "s", "s")                                                             \
    X(ACTION_PANEL, '\t', 0, "Tab", "Tab")                                                         \
    X(ACTION_RULES, 'i', 0, "i", "i")                                                              \
    X(ACTION_SETTINGS, 'o', 0, "o", "o")                                                           \
    X(ACTION_FINISH, 'f', 0, "f", "f")                                                             \
    X(ACTION_AGAIN, 'g', 0, "g", "g")                                                              \
    X(ACTION_VIEW, 'v', 0, "v", "v")                                                               \
    X(ACTION_AUTOPLAY, 'a', 0, "a", "a")                                                           \
    X(ACTION_PLAY, 'p', 0, "p", "p")                                                               \
    X(ACTION_HINT, 'h', 0, "h", "h")                                                               \
    X(ACTION_WHERE, 'w', 0, "w", "w")                                                              \
    X(ACTION_FIGURES, '=', 0, "=", "=")                                                            \
    X(ACTION_REVIEW, 'e', 0, "e", "e")                                                             \
    X(ACTION_NEXT, 'n', 0, "n", "n")                                                               \
    X(ACTION_PREVIOUS, 'b', 0, "b", "b")                                                           \
    X(ACTION_CONTINUE, 'c', 0, "c", "c")                                                           \
    X(ACTION_DELETE, 'd', PRESS_DELETE, "d", "d Delete")

#define ACTION_ENUMERATOR(action, ...) action,
typedef enum {
    ACTION_NONE,    /* a key or a click that stands for nothing; it also ends a list of hints */
    ACTION_CLICK,   /* on something that the screen drew */
    ACTION_TIMEOUT, /* the deadline passed */
    ACTION_WAKE,    /* a background job has news */
    ACTION_LIST(ACTION_ENUMERATOR) ACTION_COUNT,
    ACTION_CHAT = ACTION_CONTINUE /* no screen has both */
} Action;
#undef ACTION_ENUMERATOR

/* One key of a screen. Mark both texts with N_(). */
typedef struct {
    Action action;
    const char *label; /* a word for the footer, or NULL; the first in the list have priority */
    const char *help;  /* a line for the help */
} KeyHint;

/* Whether the key is a character that a line of text can hold. */
bool key_is_text(Key key);

/* Letters count in either case, and so do the forms that a Chinese input method gives. */
Action key_action(Key key);

/* Whether the action answers what is being asked, unlike those that mean the same at any moment. */
bool action_is_answer(Action action);

/* -1 for left or up, 1 for right or down, and otherwise 0. */
int action_step(Action action);

/* Where such a step, Home or End leads from `at`, among the places from 0 to `last`. */
int action_move(Action action, int at, int last);

const char *action_key_name(Action action);
const char *action_all_key_names(Action action);

#endif
