/* A puzzle: a turn as one seat saw it, and the plays that are right. Every other play is at least
 * PUZZLE_LEAD points behind the best. A Puzzle is a plain value, and has no room for another hand.
 *
 * As text it is one line: THEME RATING ANSWERS REQUEST, where the request is the engine's. */
#ifndef GONGZHU_PUZZLE_PUZZLE_H
#define GONGZHU_PUZZLE_PUZZLE_H

#include "ai/player_resources.h"
#include "coach/ideas/idea.h"
#include "protocol/protocol.h"

enum {
    PUZZLE_LEAD = 30,
    MAX_ANSWERS_OF_TWO = 16,
    UNRATED = 0,
    MAX_RATING = 9999,
    PUZZLE_TEXT_SIZE = PROTOCOL_TEXT_SIZE + 512,
};

typedef struct {
    Request position;
    CardSet answers; /* of one card */
    Theme theme;
    int rating; /* how hard it is; UNRATED for one of the person's own mistakes */
    Play answers_of_two[MAX_ANSWERS_OF_TWO]; /* as far as the first 0 */
} Puzzle;

/* Starts as {0}, and owns its array. */
typedef struct {
    Puzzle *puzzles;
    size_t count, capacity;
} PuzzleList;

bool puzzle_has_answer(const Puzzle *puzzle, Play play);

/* Returns false if there is no room for it. */
bool puzzle_add_answer(Puzzle *puzzle, Play play);

/* Writes them, the single cards first, and returns how many. */
int puzzle_answers(Play answers[MAX_LEGAL_PLAYS], const Puzzle *puzzle);

bool puzzle_parse(Puzzle *puzzle, const char *text, Error *error);
const char *puzzle_format(char out[PUZZLE_TEXT_SIZE], const Puzzle *puzzle);

/* Tells turns apart by the hand and the cards played. Files keep it, so it must never change. */
uint64_t turn_key(const View *view);

bool puzzle_list_add(PuzzleList *list, const Puzzle *puzzle, Error *error);
void puzzle_list_free(PuzzleList *list);

/* Those of data/puzzles.txt, which scripts/mine_puzzles.py writes: by theme, and the easiest first.
 * The resources own them. NULL if the file cannot be read. */
const PuzzleList *shipped_puzzles(PlayerResources *resources, Error *error);

/* Borrows the puzzle. */
static inline View puzzle_view(const Puzzle *puzzle)
{
    return request_view(&puzzle->position);
}

static inline uint64_t puzzle_key(const Puzzle *puzzle)
{
    const View view = puzzle_view(puzzle);
    return turn_key(&view);
}

#endif
