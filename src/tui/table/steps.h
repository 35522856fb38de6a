/* What the others do, shown at the pace of the settings. Any key skips a wait. */
#ifndef GONGZHU_TUI_TABLE_STEPS_H
#define GONGZHU_TUI_TABLE_STEPS_H

#include "tui/table/table.h"

/* Shows the client's next news. */
void table_show_news(TableUi *table);

/* Waits until there is some, or until a person here is asked. */
void table_await_news(TableUi *table);

/* After a game at a table with friends: until they too have gone on, or this person is
 * asked again. */
void table_await_others(TableUi *table);

#endif
