/* The limits of network play, as docs/hosting.md states them. Times are in milliseconds. */
#ifndef GONGZHU_NET_LIMITS_H
#define GONGZHU_NET_LIMITS_H

enum {
    DEFAULT_PORT = 2626,
    DEFAULT_WEB_PORT = 2627,
    MAX_PORT = 65535,

    /* Flags change these. */
    DEFAULT_MAX_GUESTS = 1200,
    DEFAULT_MAX_PER_ADDRESS = 32,
    DEFAULT_MAX_TABLES = 300,
    DEFAULT_GRACE_SECONDS = 45,

    MAX_IN_A_ROOM = 24, /* connections, spectators included */
    MAX_PEOPLE = 48,    /* whom a table remembers */
    MAX_MESSAGE_BYTES = 16 * 1024,
    MAX_REQUEST_BYTES = 8 * 1024, /* of HTTP, with its headers */
    MAX_UNSENT_BYTES = 64 * 1024, /* for one who does not read */
    CHAT_SIZE = 401,
    CHAT_KEPT = 50,   /* remarks, for whoever sits or comes back */
    MAX_TALLIES = 24, /* of the evening, in a state */
    MAX_IN_LINE = 8,  /* likewise */
    MAX_ROOM_DEALS = 1000,
    MAX_CLOCK_SECONDS = 600,

    /* A connection has an allowance of messages, which is topped up as time passes. */
    MESSAGE_BURST = 200,
    MESSAGE_INTERVAL_MS = 50,
    CHAT_COST = 10, /* in messages; also of anything else that the whole table hears */

    SILENT_MS = 2 * 60 * 1000, /* after which the others may start a clock */
    HURRY_SECONDS = 30,        /* that clock */

    HANDSHAKE_MS = 30 * 1000,
    REQUEST_MS = 10 * 1000,     /* to ask for a file and read it, or to open a WebSocket */
    PROBE_AFTER_MS = 14 * 1000, /* of silence on a connection */
    DEAD_AFTER_MS = 26 * 1000,
    UNDECIDED_MS = 10 * 60 * 1000, /* to sit down or to watch */
    IDLE_ROOM_MS = 2 * 60 * 60 * 1000,
    EMPTY_ROOM_MS = 10 * 60 * 1000,           /* with nobody there and no match under way */
    ABANDONED_MATCH_MS = 48 * 60 * 60 * 1000, /* with nobody there */
};

#endif
