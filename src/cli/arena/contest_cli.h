/* What `match` and `rate` share: their flags, and running a contest with progress and Ctrl-C. */
#ifndef GONGZHU_CLI_ARENA_CONTEST_CLI_H
#define GONGZHU_CLI_ARENA_CONTEST_CLI_H

#include "arena/contest.h"
#include "cli/shared/command.h"
#include "record/record_writer.h"

/* A command's own flags are numbered on from these. */
enum { CONTEST_DEALS, CONTEST_ROTATIONS, CONTEST_HANDS, CONTEST_BOT_TIMEOUT, CONTEST_FLAG_COUNT };

/* clang-format off */
#define CONTEST_FLAGS \
    {"deals", "N", N_("play N deals (default: 1000, or all of a hands file)")}, \
    {"rotations", "N", N_("games of each deal (default: 2, or without teams one a seat)")}, \
    {"hands", "FILE", N_("take the deals from a hands file")}, \
    {"bot-timeout", "SECONDS", N_("an exec: player's time for each answer (default: 15)")}
/* clang-format on */

/* Reads a player who is not a person. */
bool contest_parse_player(const Context *context, const char *text, PlayerSpec *spec, Error *error);

/* Fills in everything but the entrants and lineups, as one shard, and says what is wrong. The
 * caller frees `*hands`, which the schedule borrows. */
ExitStatus contest_from_flags(const Context *context, Contest *contest, DealList **hands);

/* Says what went wrong. After STATUS_OK or STATUS_INTERRUPTED, the caller frees the board.
 * `record` may be NULL. */
ExitStatus contest_run_watched(const Contest *contest, RecordWriter *record, Scoreboard *board);

#endif
