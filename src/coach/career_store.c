#include "coach/career_store.h"

#include "coach/grade_cache.h"
#include "record/library.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    CareerStore *store;
    const char *name;
    Error *error;
    bool failed;
} Reading;

static int compare_names(const void *left, const void *right)
{
    return strcmp(left, right);
}

/* Each different player once, in an order that does not depend on the seats: "7 + MrGreed". */
static void name_opponents(char out[OPPONENTS_NAME_SIZE], const Record *record, Seat own)
{
    char names[MAX_SEATS][SPEC_TEXT_SIZE];
    size_t count = 0;
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        if (rules_same_side(&record->match.rules, own, seat))
            continue;
        if (*record_seat_name(names[count], record, seat) == '\0')
            spec_format(names[count], &record->players[seat]);
        count++;
    }
    qsort(names, count, sizeof names[0], compare_names);
    int used = 0;
    for (size_t i = 0; i < count && used < OPPONENTS_NAME_SIZE; i++)
        if (i == 0 || strcmp(names[i], names[i - 1]) != 0)
            used += snprintf(out + used, (size_t)(OPPONENTS_NAME_SIZE - used), "%s%s",
                             i > 0 ? " + " : "", names[i]);
}

static bool note_path(CareerMatch *match, const char *path, Error *error)
{
    match->path = strdup(path);
    return match->path != NULL || error_no_memory(error);
}

static void add_record(void *context, const char *path, const Record *record)
{
    Reading *reading = context;
    reading->store->damaged += record == NULL || record->damaged;
    const Seat seat = record != NULL ? record_own_seat(record, reading->name) : NO_SEAT;
    if (seat == NO_SEAT || reading->failed)
        return;
    char opponents[OPPONENTS_NAME_SIZE];
    name_opponents(opponents, record, seat);
    Career *career = &reading->store->career;
    reading->failed = !career_add_match(career, &record->match, seat, opponents, reading->error) ||
                      !note_path(&career->matches[career->match_count - 1], path, reading->error);
}

bool career_store_load(CareerStore *store, const Coach *coach, const char *name, Error *error)
{
    *store = (CareerStore){.coach = coach, .fingerprint = coach_fingerprint(coach)};
    Reading reading = {store, name, error, false};
    if (!library_visit(add_record, &reading, error) || reading.failed ||
        !career_mark_repeats(&store->career, error))
        return false;
    grades_recall(store->fingerprint, &store->career);
    return true;
}

void career_store_free(CareerStore *store)
{
    career_free(&store->career);
}

TurnStatus career_store_grade(const CareerStore *store, CareerGame *game, Pace pace, Error *error)
{
    Grade grade;
    const TurnStatus status =
        grade_game(&grade, store->coach, &game->game, game->seat, pace, error);
    if (status == TURN_DONE) {
        game->grade = grades_remember(store->fingerprint, &game->game, game->seat, grade);
        game->is_graded = true;
    }
    return status;
}
