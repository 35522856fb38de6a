/* The flags that set up a match, which `play` and `host` share. */
#ifndef GONGZHU_CLI_SHARED_MATCH_FLAGS_H
#define GONGZHU_CLI_SHARED_MATCH_FLAGS_H

#include "cli/shared/command.h"

/* A command numbers its other flags on from MATCH_FLAG_COUNT. */
enum {
    OPPONENTS,
    PARTNER,
    SEAT,
    STRENGTH,
    DEALS,
    HANDS,
    RECORD,
    RESUME,
    PLAIN_TEXT,
    MATCH_FLAG_COUNT
};

/* clang-format off */
/* The rows of all but RESUME, which each command describes itself. */
#define MATCH_FLAGS \
    [OPPONENTS] = {"opponents", "PLAYER", N_("who sits in every seat but yours and your partner's")}, \
    [PARTNER] = {"partner", "PLAYER", N_("who sits opposite you, at a table of four")}, \
    [SEAT] = {"seat", "N=PLAYER", N_("who sits in seat N, counted from 0; may be repeated")}, \
    [STRENGTH] = {"strength", "N", N_("1 to 10, for every computer seat that no other flag names")}, \
    [DEALS] = {"deals", "N", N_("end the match after N games, not at the target")}, \
    [HANDS] = {"hands", "FILE", N_("deal from a hands file")}, \
    [RECORD] = {"record", "FILE", N_("keep the match in FILE, not among the saved matches")}, \
    [PLAIN_TEXT] = PLAIN_FLAG
/* clang-format on */

/* The players and the length that the flags ask for. It starts as {0}. */
typedef struct {
    PlayerSpec seats[MAX_SEATS];
    bool named[MAX_SEATS];
    PlayerSpec opponents, partner;
    int strength;
    long long deals;
} Wishes;

bool wishes_read(const Context *context, Wishes *wishes, Error *error);

/* Whether the table has the seats that the flags name. wishes_read() asks this of a new match. */
bool wishes_check_seats(const Flags *flags, const Wishes *wishes, const Rules *rules, Error *error);

/* Changes the players that the flags name, at a table of `count`. */
void wishes_grant(const Context *context, const Wishes *wishes, PlayerSpec seats[MAX_SEATS],
                  int count);

/* A new match by the settings and the flags. It fails, with nothing to free, on the hands file. */
bool wishes_draft_record(const Context *context, const Wishes *wishes, Record *record,
                         Error *error);

#endif
