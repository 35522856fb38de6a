/* The ways in which a match at home begins. Each gives a link to a new session, or says why not. */
#ifndef GONGZHU_SESSION_START_H
#define GONGZHU_SESSION_START_H

#include "session/link.h"

typedef struct {
    const Settings *settings;
    PlayerResources *resources;
    int threads;
    bool is_guest; /* of a server, over ssh: there are no files, and no matches of one's own */
} Home;

/* With the players and the rules of the settings. */
Link *start_new_match(Home home, uint64_t seed, size_t game_limit, Error *error);

Link *start_saved_match(Home home, const char *path, Error *error);

/* Plays on from `cursor` as a match of its own, with the person in `seat`, or with the same players
 * if that is NO_SEAT. A side game ends with that game. */
Link *start_branch(Home home, const Record *record, Cursor cursor, Seat seat, bool is_side_game,
                   Error *error);

/* A side game that is not saved. The script must outlive the link. */
Link *start_script(Home home, const Script *script, Error *error);

#endif
