/* The coach at the table: hints, the tutor, and the lesson if this game is one. Each function is
 * for a person's turn, and takes that person's view; for exposing, its table has exposing due. */
#ifndef GONGZHU_TUI_TABLE_TABLE_COACH_H
#define GONGZHU_TUI_TABLE_TABLE_COACH_H

#include "tui/table/table.h"

/* Call it once, as the turn starts. */
void coach_greet(TableScreen *table);

/* Replaces the message with the lesson's task, if there is one. */
void coach_prompt(TableScreen *table, const View *view);

/* Answers ACTION_HINT and ACTION_WHERE, and returns any other event as it is. A hint moves the
 * scene's cursor or raises the cards to expose, and returns ACTION_ACCEPT if that is to be done. */
Event coach_answer(TableScreen *table, const View *view, Event event);

/* Whether the person goes through with `*chosen`, a legal card or the cards to expose. A hint or
 * the lesson may change it. */
bool coach_approves(TableScreen *table, const View *view, CardSet *chosen);

/* The parts of these, in files of their own. The first returns whether a choice was made. */
bool hint_window(TableScreen *table, const View *view);
void whereabouts_popup(TableScreen *table, const View *view);
void lesson_popup(Ui *ui, const Scene *scene);

#endif
