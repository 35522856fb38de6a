/* Who sits where on the screen, and what they are called. */
#ifndef GONGZHU_TEXT_GAME_SEATING_H
#define GONGZHU_TEXT_GAME_SEATING_H

#include "ai/strength.h"
#include "session/seat_state.h"
#include "text/text.h"

/* Three leave the top empty, and five have two there. */
typedef enum { SIDE_BOTTOM, SIDE_RIGHT, SIDE_TOP, SIDE_LEFT, SIDE_TOP_RIGHT, SIDE_TOP_LEFT } Side;

enum { INITIAL_SIZE = 24 };

typedef struct {
    int seats;
    char names[MAX_SEATS][PERSON_NAME_SIZE]; /* of the people and programs; may be empty */
    Seat first;                              /* listed first: the first person's, or else seat 0 */
    Seat you;                                /* the only person's seat, or NO_SEAT */
    SeatSet by_name; /* people go by their names, unless one could be taken for another seat */
    char initials[MAX_SEATS][INITIAL_SIZE];  /* of those */
    char teams[2][2 * PERSON_NAME_SIZE + 8]; /* "Ada & North"; empty for a team without them */
    const char *notes[MAX_SEATS];            /* "away" and the like; may be NULL */
    const Display *display;                  /* borrowed, for the direction of play */
} Seating;

/* `yours` are the seats of the people at this keyboard: for a record, all but the friends. */
Seating seating_of(const SeatState *state, SeatSet yours, const Display *display);
Seating seating_of_record(const Record *record, const Display *display);

/* "Fox (8)". */
Text strength_title(int strength);

/* A name for the screen, with its strength if that is known, as in "MrGreed (5)"; for a player,
 * its profile, strength or family. */
Text name_title(const char *name);
Text player_title(const PlayerSpec *spec);

/* Where `seat` is drawn while `bottom` is at the bottom. */
Side seating_side(const Seating *seating, Seat bottom, Seat seat);

/* "East"; or, for a title, "You" or a person's name. Seat 0 is South wherever it is drawn, so a
 * seat keeps its name whoever looks at the table or takes it over. All of these are translated, and
 * Chinese has the table's own words in place of the compass: 下家 plays after you, wherever it is
 * drawn. */
const char *seat_compass(const Seating *seating, Seat seat);
const char *seat_title(const Seating *seating, Seat seat);

/* What goes under the title: the seat's note, and its name unless that is the title. */
Text seat_subtitle(const Seating *seating, Seat seat);

/* Where room is short, the name gives way and the strength stays. */
Text subtitle_within(Text subtitle, int width);

/* The title for a narrow column: "You", "E", "NW" or the start of a name. */
const char *seat_initial(const Seating *seating, Seat seat);

/* With teams, "We" and "They", or the names, or "South-North"; without, the seat's title. */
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
