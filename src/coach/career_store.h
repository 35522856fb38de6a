/* The person's career, as the saved matches and the remembered grades tell it. */
#ifndef GONGZHU_COACH_CAREER_STORE_H
#define GONGZHU_COACH_CAREER_STORE_H

#include "coach/career.h"
#include "record/record.h"

typedef struct {
    Career career;
    const Coach *coach; /* borrowed */
    uint64_t fingerprint;
    int damaged; /* records of which a part, or all, could not be read */
} CareerStore;

/* Reads the library. Free the store either way. */
bool career_store_load(CareerStore *store, const Coach *coach, const char *name, Error *error);
void career_store_free(CareerStore *store);

/* Grades one of the career's games, and remembers the grade. */
TurnStatus career_store_grade(const CareerStore *store, CareerGame *game, Pace pace, Error *error);

#endif
