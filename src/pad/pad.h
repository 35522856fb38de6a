/* A score pad for four people with real cards: who they are, their rules, and who took what in each
 * game. It is a plain value. Scores are always worked out from the cards, so that correcting a game
 * or a rule puts everything after it right. */
#ifndef GONGZHU_PAD_PAD_H
#define GONGZHU_PAD_PAD_H

#include "config/settings.h"
#include "core/score.h"
#include "core/standing.h"

enum { MAX_PAD_GAMES = 300, PAD_DATE_SIZE = sizeof "2026-12-31" };

typedef struct {
    Pile taken[MAX_SEATS]; /* between them, each scoring card once */
    Exposure exposed;      /* as the players chose it; `fourth_follows` may add to it */
    bool own_pig;          /* its taker exposed it, and was dealt another spade */
} PadGame;

typedef struct {
    char date[PAD_DATE_SIZE];                /* may be empty */
    char names[MAX_SEATS][PERSON_NAME_SIZE]; /* in order of play; safe to print */
    Rules rules;
    Seat first; /* who led the first game, where the rules need to be told; or NO_SEAT */
    int game_count;
    PadGame games[MAX_PAD_GAMES];
} Pad;

/* An empty pad, whose players are called "Player 1" and so on. */
void pad_init(Pad *pad, const Rules *rules);

/* Takes `name` as name_tidy() does. Refuses one that shows nothing or is too long. */
bool pad_set_name(Pad *pad, Seat seat, const char *name, Error *error);

/* For a name that was stored: it loses only the blanks around it. */
bool pad_restore_name(Pad *pad, Seat seat, const char *name, Error *error);

/* Four names, parted by commas of either width or, if there is none, by blanks. */
bool pad_set_names(Pad *pad, const char *list, Error *error);

/* Whether the names differ to the eye, and the rules allow every game. */
bool pad_check(const Pad *pad, Error *error);

/* Whether this could be a whole game under the rules. */
bool pad_game_check(const PadGame *game, const Rules *rules, Error *error);

/* Games count from 0. Putting one at `game_count`, which must be below the limit, adds it. */
void pad_put_game(Pad *pad, int index, const PadGame *game);
void pad_remove_game(Pad *pad, int index);

/* All that raises the game's scores, for the functions of core/score.h. */
Exposure pad_game_stakes(const PadGame *game, const Rules *rules);

/* NO_SEAT for a card that nobody has. */
Seat pad_game_taker(const PadGame *game, Card card);

/* One game by itself: its scores are the `totals`, and its sides' the `side_totals`. */
Standing pad_game_scores(const PadGame *game, const Rules *rules);

Standing pad_standing_after(const Pad *pad, int game_count);
Standing pad_standing(const Pad *pad);

/* After how many games the match was first over, or 0. People may play on, and a correction may
 * move the end, so there can be games after it. */
int pad_games_to_end(const Pad *pad);

/* Whether later leads depend on who held the opening card, which only the players know. */
bool pad_needs_first_leader(const Pad *pad);

/* NO_SEAT if the cards decide it, or if the pad has not been told who led first. */
Seat pad_next_leader(const Pad *pad);

#endif
