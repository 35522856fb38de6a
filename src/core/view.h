/* What one seat can see. Players decide from these types alone, and neither has room for a card
 * of another seat. */
#ifndef GONGZHU_CORE_VIEW_H
#define GONGZHU_CORE_VIEW_H

#include "core/table.h"

typedef struct {
    const Table *table; /* borrowed: copy it to keep the view past the next play */
    Pile hand;
    CardSet legal; /* as table_legal() has it, and empty unless it is this seat's turn */
    Seat seat;
    CardSet face_down; /* the cards of `hand` that it sold face down */
} View;

/* Before the first lead. The pointers are borrowed. */
typedef struct {
    Rules rules;
    Pile hand;
    Seat seat;
    const Table *so_far; /* if seats expose in turns, who leads and what came before; else NULL */
    const int *totals;   /* those of a Table that has them; else NULL */
} ExposeView;

/* For a seat that holds no card sold face down. */
static inline View view_of(const Table *table, Seat seat, Pile hand)
{
    return (View){table, hand, seat == table->turn ? table_legal(table, hand) : 0, seat, 0};
}

/* The part of a view, at a table where exposing is due, that its seat may go by. */
static inline ExposeView expose_view_of(const View *view)
{
    const Table *table = view->table;
    return (ExposeView){table->rules, view->hand, view->seat,
                        table->rules.expose_order == EXPOSE_IN_TURNS ? table : NULL,
                        table->has_totals ? table->totals : NULL};
}

/* The stakes as far as this seat knows them. */
static inline Exposure view_stakes(const View *view)
{
    return table_stakes(view->table) | view->face_down;
}

/* How many cards the other seats hold face down. */
static inline int view_hidden_count(const View *view)
{
    const uint8_t *counts = view->table->face_down;
    return counts[0] + counts[1] + counts[2] + counts[3] + counts[4] - counts[view->seat];
}

/* The cards in the other hands. */
static inline Pile view_unseen(const View *view)
{
    return pile_minus(table_unplayed(view->table), view->hand);
}

#endif
