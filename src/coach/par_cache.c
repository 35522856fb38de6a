#include "coach/par_cache.h"

#include "coach/cache_file.h"
#include "coach/career.h"

#include <string.h>

/* A line's numbers. The sums are the bits of doubles. */
enum { KEY, GAMES, SCORE_SUM, SCORE_SQUARES, MARGIN_SUM, MARGIN_SQUARES, CHECK, FIELD_COUNT };
_Static_assert((int)CHECK == CACHE_CHECK, "a par is a line");

static const char NAME[] = "pars";

static uint64_t key_of(const Coach *coach, const ParTable *table)
{
    Rng hash = rng_branch(rng_seeded(coach_fingerprint(coach)), table->seat);
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        char player[SPEC_TEXT_SIZE];
        hash = rng_branch(hash, game_key(&table->start, seat));
        for (const char *byte = spec_format(player, &table->players[seat]); *byte != '\0'; byte++)
            hash = rng_branch(hash, (unsigned char)*byte);
    }
    return hash.state;
}

void par_remember(const Coach *coach, const ParTable *table, const Par *par)
{
    const double sums[] = {par->score.sum, par->score.squares, par->margin.sum,
                           par->margin.squares};
    CacheLine line = {FIELD_COUNT, {[KEY] = key_of(coach, table), [GAMES] = PAR_GAMES}};
    memcpy(&line.fields[SCORE_SUM], sums, sizeof sums);
    cache_append(NAME, line);
}

/* The context has the key that is wanted, and gets its line. */
static void keep_if_wanted(void *context, const CacheLine *line)
{
    CacheLine *wanted = context;
    if (line->fields[KEY] == wanted->fields[KEY] && line->fields[GAMES] == PAR_GAMES)
        *wanted = *line;
}

bool par_recall(const Coach *coach, const ParTable *table, Par *par)
{
    CacheLine line = {.fields[KEY] = key_of(coach, table)};
    double sums[CHECK - SCORE_SUM];
    cache_read(NAME, keep_if_wanted, &line);
    if (line.count == 0)
        return false;
    memcpy(sums, &line.fields[SCORE_SUM], sizeof sums);
    *par = (Par){{PAR_GAMES, sums[0], sums[1]}, {PAR_GAMES, sums[2], sums[3]}};
    return true;
}
