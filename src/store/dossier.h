/* The person's career, as the saved matches and the remembered grades tell it. */
#ifndef GONGZHU_STORE_DOSSIER_H
#define GONGZHU_STORE_DOSSIER_H

#include "coach/career.h"
#include "store/record.h"

typedef struct {
    Career career;
    const Coach *coach; /* borrowed */
    uint64_t fingerprint;
    int damaged; /* records of which a part, or all, could not be read */
} Dossier;

/* Reads the library. Free the dossier either way. */
bool dossier_load(Dossier *dossier, const Coach *coach, const char *name, Error *error);
void dossier_free(Dossier *dossier);

/* Grades one of the career's games, and remembers the grade. */
TurnStatus dossier_grade(const Dossier *dossier, CareerGame *game, Pace pace, Error *error);

#endif
