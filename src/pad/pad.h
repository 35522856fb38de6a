/* A score pad for three to five people with real cards: who they are, their rules, and who took
 * what in each game. It is a plain value. Where the cards are known, scores are always worked out
 * from them, so that correcting a game or a rule puts everything after it right. */
#ifndef GONGZHU_PAD_PAD_H
#define GONGZHU_PAD_PAD_H

#include "config/settings.h"
#include "core/score.h"
#include "core/standing.h"

enum { MAX_PAD_GAMES = 300, MAX_PAD_POINTS = 1000000, PAD_DATE_SIZE = sizeof "2026-12-31" };

/* What a row of the pad is. All but the first are plain numbers, and the last two are no game, so
 * the lead does not move on for them. */
typedef enum ONE_BYTE { PAD_CARDS, PAD_POINTS, PAD_PENALTY, PAD_CARRIED, PAD_KIND_COUNT } PadKind;

/* As files and JSON spell them. */
extern const char *const PAD_KIND_NAMES[PAD_KIND_COUNT];

typedef struct {
    Pile taken[MAX_SEATS]; /* between them, every scoring card of the pack */
    Exposure exposed;      /* as the players chose it; `fourth_follows` may add to it */
    bool own_pig;          /* its taker exposed it, and was dealt another spade */
    uint8_t first_pig;     /* where two players took one each, the earlier's number from 1; or 0 */
    PadKind kind;
    int points[MAX_SEATS]; /* in place of all the above, unless the kind is PAD_CARDS */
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

/* Names parted by commas of either width or, if there is none, by blanks. Their number becomes the
 * rules' `seats`. */
bool pad_set_names(Pad *pad, const char *list, Error *error);

/* Whether the names differ to the eye, and the rules allow every game. */
bool pad_check(const Pad *pad, Error *error);

/* Whether the table has this seat. */
bool pad_check_player(Seat seat, const Rules *rules, Error *error);

/* Whether this could be a whole game under the rules. */
bool pad_game_check(const PadGame *game, const Rules *rules, Error *error);

/* Reads a row's number, such as -200 or +50. */
bool pad_read_points(const char *word, int *points, Error *error);

static inline Pile pad_scoring_cards(const Rules *rules)
{
    return pile_within(rules_pack(rules), SCORING_CARDS);
}

static inline bool pad_is_played(PadKind kind)
{
    return kind == PAD_CARDS || kind == PAD_POINTS;
}

/* Games count from 0, and those from `index` on move down. The pad must not be full. */
void pad_insert_game(Pad *pad, int index, const PadGame *game);
void pad_remove_game(Pad *pad, int index);

/* All that raises the game's scores, for the functions of core/score.h. */
Exposure pad_game_stakes(const PadGame *game, const Rules *rules);

/* The first from seat 0 that has the card, or NO_SEAT. */
Seat pad_game_taker(const PadGame *game, Card card);

/* Whether two players took a pig each, so that `first_pig` matters. */
bool pad_game_parts_pigs(const PadGame *game, const Rules *rules);

/* One game by itself: its scores are the `totals`, and its sides' the `side_totals`. */
Standing pad_game_scores(const PadGame *game, const Rules *rules);

Standing pad_standing_after(const Pad *pad, int game_count);
Standing pad_standing(const Pad *pad);

/* After how many games the match was first over, or 0. People may play on, and a correction may
 * move the end, so there can be games after it. */
int pad_games_to_end(const Pad *pad);

/* Whether later leads depend on who led the pad's first game, and only the players know that. */
bool pad_needs_first_leader(const Pad *pad);

/* NO_SEAT if the cards decide it, or if the pad has not been told enough. */
Seat pad_next_leader(const Pad *pad);

#endif
