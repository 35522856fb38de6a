#include "store/dossier.h"

#include "store/grades.h"
#include "store/library.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Dossier *dossier;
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
    char names[SEAT_COUNT][SPEC_TEXT_SIZE];
    size_t count = 0;
    FOR_EACH_SEAT (seat) {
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

static void add_record(void *context, const char *path, const Record *record)
{
    (void)path;
    Reading *reading = context;
    reading->dossier->damaged += record == NULL || record->damaged;
    const Seat seat = record != NULL ? record_own_seat(record, reading->name) : NO_SEAT;
    if (seat == NO_SEAT || reading->failed)
        return;
    char opponents[OPPONENTS_NAME_SIZE];
    name_opponents(opponents, record, seat);
    reading->failed = !career_add_match(&reading->dossier->career, &record->match, seat, opponents,
                                        reading->error);
}

bool dossier_load(Dossier *dossier, const Coach *coach, const char *name, Error *error)
{
    *dossier = (Dossier){.coach = coach, .fingerprint = coach_fingerprint(coach)};
    Reading reading = {dossier, name, error, false};
    if (!library_visit(add_record, &reading, error) || reading.failed ||
        !career_mark_repeats(&dossier->career, error))
        return false;
    grades_recall(dossier->fingerprint, &dossier->career);
    return true;
}

void dossier_free(Dossier *dossier)
{
    career_free(&dossier->career);
}

TurnStatus dossier_grade(const Dossier *dossier, CareerGame *game, Pace pace, Error *error)
{
    Grade grade;
    const TurnStatus status =
        grade_game(&grade, dossier->coach, &game->game, game->seat, pace, error);
    if (status == TURN_DONE) {
        game->grade = grades_remember(dossier->fingerprint, &game->game, game->seat, grade);
        game->is_graded = true;
    }
    return status;
}
