/* What one seat can see. Players decide from these types alone, and neither has room for a card
 * of another seat. */
#ifndef GONGZHU_CORE_VIEW_H
#define GONGZHU_CORE_VIEW_H

#include "core/table.h"

typedef struct {
    const Table *table; /* borrowed: copy it to keep the view past the next play */
    CardSet hand;
    CardSet legal; /* empty unless it is this seat's turn */
    Seat seat;
} View;

/* Before the first lead. Exposing is simultaneous, so the others' choices are not here. */
typedef struct {
    Rules rules;
    CardSet hand;
    Seat seat;
} ExposeView;

static inline View view_of(const Table *table, Seat seat, CardSet hand)
{
    return (View){table, hand, seat == table->turn ? table_legal(table, hand) : 0, seat};
}

/* The cards in the other three hands. */
static inline CardSet view_unseen(const View *view)
{
    return ALL_CARDS & ~view->table->played & ~view->hand;
}

#endif
