/* Who sits where on the screen, and what they are called. */
#ifndef GONGZHU_TEXT_SEATING_H
#define GONGZHU_TEXT_SEATING_H

#include "session/seat_state.h"

/* In anticlockwise order. */
typedef enum { SIDE_BOTTOM, SIDE_RIGHT, SIDE_TOP, SIDE_LEFT } Side;

typedef struct {
    char names[MAX_SEATS][PERSON_NAME_SIZE]; /* of the people and programs; may be empty */
    Seat first;                              /* listed first: the first person's, or else seat 0 */
    Seat you;                                /* the only person's seat, or NO_SEAT */
    SeatSet by_name;        /* whose title is their name; see seating_with_friends() */
    const Display *display; /* borrowed, for the direction of play */
} Seating;

/* `yours` are the seats of the people at this keyboard: for a record, all its people. */
Seating seating_of(const Sitter sitters[MAX_SEATS], SeatSet yours, const Display *display);
Seating seating_of_record(const Record *record, const Display *display);

/* For sentences at a table with friends, which call the other people by their names,
 * unless a name could be taken for another seat. */
Seating seating_with_friends(const Sitter sitters[MAX_SEATS], SeatSet yours,
                             const Display *display);

/* Writes and returns a name for the screen, with a bare strength named: "Bear (3)". */
const char *name_title(char title[PERSON_NAME_SIZE], const char *name);

/* A computer player's name for the screen: its profile, its strength or its family. */
void player_title(char title[PERSON_NAME_SIZE], const PlayerSpec *spec);

/* Where `seat` is drawn while `bottom` is at the bottom. */
Side seating_side(const Seating *seating, Seat bottom, Seat seat);

/* "East"; or, for a title, "You" where that is true. Seat 0 is South wherever it is drawn, so a
 * seat keeps its name whoever looks at the table or takes it over. All of these are translated, and
 * Chinese has the table's own words in place of the compass: 下家 plays after you, wherever it is
 * drawn. */
const char *seat_compass(const Seating *seating, Seat seat);
const char *seat_title(const Seating *seating, Seat seat);

/* The title for a narrow column: "You" or "E". */
const char *seat_initial(const Seating *seating, Seat seat);

/* With teams, "We" and "They", or "South-North" and "East-West"; without, the seat's title. */
const char *side_title(const Seating *seating, const Rules *rules, Seat seat);

/* Whether a player is left to remember the cards still out, the voids and the earlier tricks. A
 * side game, such as a puzzle, starts after tricks that they did not see. */
static inline bool seating_hides_past(const Seating *seating, const SeatState *state,
                                      const Table *shown)
{
    return seating->display->memory && !state->is_side_game && !table_is_over(shown);
}

static inline int side_count(const Rules *rules)
{
    return rules->teams ? 2 : SEAT_COUNT;
}

#endif
