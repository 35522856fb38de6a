/* Who sits where on the screen, and what they are called. */
#ifndef GONGZHU_TEXT_GAME_SEATING_H
#define GONGZHU_TEXT_GAME_SEATING_H

#include "session/seat_state.h"
#include "text/text.h"

/* Three leave the top empty, and five have two there. */
typedef enum { SIDE_BOTTOM, SIDE_RIGHT, SIDE_TOP, SIDE_LEFT, SIDE_TOP_RIGHT, SIDE_TOP_LEFT } Side;

typedef struct {
    int seats;
    char names[MAX_SEATS][PERSON_NAME_SIZE]; /* of the people and programs; may be empty */
    Seat first;                              /* listed first: the first person's, or else seat 0 */
    Seat you;                                /* the only person's seat, or NO_SEAT */
    SeatSet by_name;        /* whose title is their name; see seating_with_friends() */
    const Display *display; /* borrowed, for the direction of play */
} Seating;

/* `yours` are the seats of the people at this keyboard: for a record, all its people. */
Seating seating_of(const SeatState *state, SeatSet yours, const Display *display);
Seating seating_of_record(const Record *record, const Display *display);

/* For sentences at a table with friends, which call the other people by their names,
 * unless a name could be taken for another seat. */
Seating seating_with_friends(const SeatState *state, SeatSet yours, const Display *display);

/* The strength that a player's label stands for, or 0. Files and JSON have only the numbers; to
 * people each is a family of animals, "Fox (8)", with a line on how it plays. */
int strength_of_label(const char *label);
Text strength_title(int strength);
const char *strength_character(int strength);

/* A name for the screen, with a bare strength named; for a player, its profile, strength or
 * family. */
Text name_title(const char *name);
Text player_title(const PlayerSpec *spec);

/* Where `seat` is drawn while `bottom` is at the bottom. */
Side seating_side(const Seating *seating, Seat bottom, Seat seat);

/* "East"; or, for a title, "You" where that is true. Seat 0 is South wherever it is drawn, so a
 * seat keeps its name whoever looks at the table or takes it over. All of these are translated, and
 * Chinese has the table's own words in place of the compass: 下家 plays after you, wherever it is
 * drawn. */
const char *seat_compass(const Seating *seating, Seat seat);
const char *seat_title(const Seating *seating, Seat seat);

/* The title for a narrow column: "You", "E" or "NW". */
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
    return rules->teams ? 2 : rules->seats;
}

#endif
