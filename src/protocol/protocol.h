/* The lines of the engine protocol, which docs/bots.md defines. No I/O happens here.
 * A line is given without its newline; any bytes at all are safe to parse. */
#ifndef GONGZHU_PROTOCOL_PROTOCOL_H
#define GONGZHU_PROTOCOL_PROTOCOL_H

#include "ai/player.h"

enum {
    PROTOCOL_MAX_LINE = 16384, /* the longest line that is read */
    PROTOCOL_TEXT_SIZE = 8192, /* room for any line that is written */
};

typedef enum { REQUEST_PLAY, REQUEST_EXPOSE } RequestKind;

/* A position that can arise in a real game. To expose, only the table's rules count,
 * unless that goes in turns. */
typedef struct {
    RequestKind kind;
    Table table;
    Pile hand;
    CardSet face_down; /* as in a View */
    Seat seat;
} Request;

/* Borrows the request. */
View request_view(const Request *request);

bool request_parse(Request *request, const char *line, size_t length, Error *error);
void request_format_play(char out[PROTOCOL_TEXT_SIZE], const View *view);
void request_format_expose(char out[PROTOCOL_TEXT_SIZE], const ExposeView *view);

/* Every play that the view allows, as legal= lists them. Returns `out`. */
const char *request_format_legal(char out[PROTOCOL_TEXT_SIZE], const View *view, char separator);

/* Reads the answer to a request of this kind into `turn`. Whether it is allowed is not checked.
 * The error says what the bot did: "answered ...". */
bool reply_parse(Turn *turn, RequestKind kind, const char *line, size_t length);

/* A player behind the protocol. The random stream of an answer comes from the seed and the
 * position, so a match against an engine does not depend on which of its processes gets which deal.
 * Only asking the same thing again at once gives a fresh stream, so that a random choice can be
 * sampled. The caller sets the first three fields, and leaves the rest zero. */
typedef struct {
    Player *player; /* borrowed */
    uint64_t seed;
    Pace pace;
    Rng last_position;
    uint64_t repeats;
} Engine;

/* Answers every line, a bad one with "error". Returns false only if the player itself failed. */
bool engine_answer(Engine *engine, const char *line, size_t length, char reply[PROTOCOL_TEXT_SIZE],
                   Error *error);

#endif
