#include "coach/grade_cache.h"

#include "coach/cache_file.h"

#include <math.h>
#include <stdlib.h>

enum { CENTS = 100 };

/* A line's numbers: these, and then those of each slip. */
enum { KEY, DECISIONS, LOSS_IN_CENTS, INACCURACIES, MISTAKES, BLUNDERS, CHECK, FIRST_SLIP };
enum { SLIP_TURN, SLIP_THEME, SLIP_LOSS, SLIP_FIELDS };
enum { MOST_FIELDS = FIRST_SLIP + MAX_SLIPS * SLIP_FIELDS };
_Static_assert((int)CHECK == CACHE_CHECK && (int)MOST_FIELDS <= MAX_CACHE_FIELDS,
               "a grade is a line");

static const char NAME[] = "grades";

static uint64_t key_of(uint64_t coach, uint64_t game)
{
    return rng_branch(rng_seeded(coach), game).state;
}

static Grade grade_of(const CacheLine *line)
{
    const uint64_t *fields = line->fields;
    const uint64_t marked = fields[INACCURACIES] + fields[MISTAKES] + fields[BLUNDERS];
    Grade grade = {.decisions = (int)fields[DECISIONS],
                   .loss = (double)fields[LOSS_IN_CENTS] / CENTS,
                   .marks = {(int)(fields[DECISIONS] - marked), (int)fields[INACCURACIES],
                             (int)fields[MISTAKES], (int)fields[BLUNDERS]}};
    for (int at = FIRST_SLIP; at + SLIP_FIELDS <= line->count; at += SLIP_FIELDS)
        if (fields[at + SLIP_TURN] <= DECK_SIZE && fields[at + SLIP_THEME] < THEME_COUNT)
            grade.slips[grade.slip_count++] =
                (Slip){(int16_t)(fields[at + SLIP_TURN] - 1), (Theme)fields[at + SLIP_THEME],
                       (uint16_t)fields[at + SLIP_LOSS]};
    return grade;
}

Grade grades_remember(uint64_t coach, const Game *game, Seat seat, Grade grade)
{
    CacheLine line = {FIRST_SLIP,
                      {
                          [KEY] = key_of(coach, game_key(game, seat)),
                          [DECISIONS] = (uint64_t)grade.decisions,
                          [LOSS_IN_CENTS] = (uint64_t)llround(grade.loss * CENTS),
                          [INACCURACIES] = (uint64_t)grade.marks[MARK_INACCURACY],
                          [MISTAKES] = (uint64_t)grade.marks[MARK_MISTAKE],
                          [BLUNDERS] = (uint64_t)grade.marks[MARK_BLUNDER],
                      }};
    for (const Slip *slip = grade.slips; slip < grade.slips + grade.slip_count; slip++) {
        line.fields[line.count + SLIP_TURN] = (uint64_t)slip->ply + 1;
        line.fields[line.count + SLIP_THEME] = slip->theme;
        line.fields[line.count + SLIP_LOSS] = (uint64_t)slip->loss;
        line.count += SLIP_FIELDS;
    }
    if (table_is_over(&game->table))
        cache_append(NAME, line);
    return grade_of(&line);
}

typedef struct {
    uint64_t key;
    CareerGame *game;
} Entry;

static int compare_entries(const void *left, const void *right)
{
    const uint64_t a = ((const Entry *)left)->key;
    const uint64_t b = ((const Entry *)right)->key;
    return (a > b) - (a < b);
}

typedef struct {
    Entry *entries; /* sorted */
    size_t count;
} Index;

/* The same game may have been played more than once. */
static void apply_line(void *context, const CacheLine *line)
{
    const Index *index = context;
    const Entry wanted = {.key = line->fields[KEY]};
    if (line->fields[DECISIONS] > MAX_REVIEW_TURNS || line->count > MOST_FIELDS)
        return;
    const Entry *entry =
        bsearch(&wanted, index->entries, index->count, sizeof wanted, compare_entries);
    while (entry != NULL && entry > index->entries && entry[-1].key == wanted.key)
        entry--;
    for (; entry != NULL && entry < index->entries + index->count && entry->key == wanted.key;
         entry++) {
        entry->game->grade = grade_of(line);
        entry->game->is_graded = true;
    }
}

void grades_recall(uint64_t coach, Career *career)
{
    Index index = {calloc(career->game_count + 1, sizeof(Entry)), career->game_count};
    if (index.entries == NULL)
        return;
    for (size_t i = 0; i < index.count; i++)
        index.entries[i] = (Entry){key_of(coach, career->games[i].key), &career->games[i]};
    qsort(index.entries, index.count, sizeof(Entry), compare_entries);
    cache_read(NAME, apply_line, &index);
    free(index.entries);
}

bool grade_recall(uint64_t coach, const Game *game, Seat seat, Grade *grade)
{
    CareerGame one = {.key = game_key(game, seat)};
    grades_recall(coach, &(Career){.games = &one, .game_count = 1});
    *grade = one.grade;
    return one.is_graded;
}
