/* The coach and a script at the table. Each function is for the turn of the person whose hand is
 * up. The session decides what is allowed, and these show it. */
#ifndef GONGZHU_TUI_TABLE_COACHING_H
#define GONGZHU_TUI_TABLE_COACHING_H

#include "tui/table/table.h"

/* Shows the script's words, if there are any. Call it once, as the turn starts. */
void coaching_greet(TableUi *table);

/* Replaces the message with the script's task, if there is one. */
void coaching_prompt(TableUi *table);

/* Answers ACTION_HINT and ACTION_WHERE, and returns any other event as it is. A hint moves the
 * scene's cursor or raises the cards to expose, and returns ACTION_ACCEPT if that is to be done. */
Event coaching_answer(TableUi *table, Event event);

/* Submits a legal card or the cards to expose, and shows what the tutor has against it. Returns
 * false if it was refused, with the reason as the message. */
bool coaching_submit(TableUi *table, CardSet chosen);

#endif
