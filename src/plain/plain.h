/* A match as a conversation in whole lines, for screen readers and dumb terminals: no cursor
 * movement, no colour, no symbols and no timed pauses. */
#ifndef GONGZHU_PLAIN_PLAIN_H
#define GONGZHU_PLAIN_PLAIN_H

#include "plain/company.h"
#include "session/start.h"

/* Plays on standard input and output until the match is over, or the person quits, or the input
 * ends, and closes the link. Fails if a player does, or if the last plays could not be saved. */
bool plain_play(Link *link, Home home, Error *error);

/* The same, for one of several in a row: it also tells whether the person has left. */
bool plain_play_part(Link *link, Home home, bool *has_quit, Error *error);

/* The same for the match that is under way at a remote table, and any rematches. If
 * `has_moved`, the person stays, with another seat or in the lobby. */
bool plain_play_with_friends(Companion *companion, Home home, bool *has_moved, Error *error);

/* A whole visit there: a name, the wait for the start, and the matches. It closes the remote.
 * Nothing may have been read from standard input before. A host asks for `seat`, and anyone else
 * gives NO_SEAT. */
bool plain_visit(Remote *remote, Home home, Seat seat, Error *error);

#endif
