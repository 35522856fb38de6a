/* The lines of the engine protocol, which docs/bots.md defines. No I/O happens here.
 * A line is given without its newline; any bytes at all are safe to parse. */
#ifndef GONGZHU_PROTOCOL_PROTOCOL_H
#define GONGZHU_PROTOCOL_PROTOCOL_H

#include "ai/player.h"

enum {
    PROTOCOL_MAX_LINE = 16384, /* the longest line that is read */
    PROTOCOL_TEXT_SIZE = 2048, /* room for any line that is written */
};

typedef enum { REQUEST_PLAY, REQUEST_EXPOSE } RequestKind;

/* A position that can arise in a real game. To expose, only the table's rules count,
 * unless that goes in turns. */
typedef struct {
    RequestKind kind;
    Table table;
    CardSet hand;
    CardSet face_down; /* as in a View */
    Seat seat;
} Request;

/* Borrows the request. */
View request_view(const Request *request);

bool request_parse(Request *request, const char *line, size_t length, Error *error);
void request_format_play(char out[PROTOCOL_TEXT_SIZE], const View *view);
void request_format_expose(char out[PROTOCOL_TEXT_SIZE], const ExposeView *view);

/* Reads the answer to a request of this kind: one card to play, or an Exposure. Whether
 * they are allowed is not checked. The error says what the bot did: "answered ...". */
bool reply_parse(CardSet *cards, RequestKind kind, const char *line, size_t length, Error *error);
void reply_format_card(char out[PROTOCOL_TEXT_SIZE], Play play, const PlayValues *values);
void reply_format_cards(char out[PROTOCOL_TEXT_SIZE], Exposure cards);
void reply_format_error(char out[PROTOCOL_TEXT_SIZE], const Error *error);

#endif
