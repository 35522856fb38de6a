/* Lines over a stream socket, without ever waiting for it. The owner polls for wire_interest(),
 * and then calls wire_receive() and wire_flush(). */
#ifndef GONGZHU_NET_WIRE_H
#define GONGZHU_NET_WIRE_H

#include "base/error.h"
#include "io/json.h"
#include "net/limits.h"

#include <poll.h>

typedef struct {
    int socket;
    bool has_ended;   /* nothing more will come, though lines may be left to take */
    bool is_broken;   /* nothing more can be sent: the reader has gone, or is too far behind */
    bool is_skipping; /* the rest of a line that was too long */
    size_t taken, received;
    char *incoming;
    size_t unsent;
    char *outgoing;
} Wire;

typedef enum {
    WIRE_NO_LINE,
    WIRE_LINE,
    WIRE_LINE_TOO_LONG,
    WIRE_NOTHING_SAID, /* a blank line, or more of one that is too long */
} WireResult;

typedef struct {
    const char *text; /* until the next wire_receive(); not terminated */
    size_t size;
} WireLine;

/* A message that is being written. It must not move. */
typedef struct {
    Json json;
    char *text;
    size_t size;
} Message;

/* The protocol's sentences are English, and each client translates those that it knows. This makes
 * _() give English in the calling thread, whatever the language of the program's own screen. */
void wire_speak_english(void);

/* A connected pair that no other program inherits. */
bool wire_pair(int ends[2], Error *error);

/* Whether the read or write that has just failed may simply be tried again. */
bool wire_is_only_delayed(void);

/* It takes over the socket. Without memory, the wire has ended. */
Wire wire_open(int socket);
void wire_close(Wire *wire);

struct pollfd wire_interest(const Wire *wire);

/* Reads once. Take all the lines before the next call. */
void wire_receive(Wire *wire);
WireResult wire_take_line(Wire *wire, WireLine *line);

/* Starts {"KEY":"KIND", and gives the writer of its other members; or NULL, without memory. */
Json *message_begin(Message *message, const char *key, const char *kind);

/* Whether its text is whole. Either way, the caller frees that. */
bool message_end(Message *message);

/* Ends a message that was begun, sends what can be sent, and keeps the rest. */
void wire_send(Wire *wire, Message *message);
void wire_flush(Wire *wire);

/* {"is":"error"}. `id` is that of the request, or negative; LAST_WORD ends the connection. */
enum { LAST_WORD = -2 };
void wire_send_error(Wire *wire, const char *text, int id);

#endif
