/* A person's turn at the table, which is a loop over the keys. */
#ifndef GONGZHU_TUI_TABLE_TURN_H
#define GONGZHU_TUI_TABLE_TURN_H

#include "tui/table/table.h"

/* Asks the person in `seat` until they have chosen, or the table is interrupted. If they come back
 * to the same turn, it goes on as they left it. */
void table_take_turn(TableUi *table, Seat seat);

#endif
