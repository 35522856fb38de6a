/* A review's state, and its picture: the graph of a seat's game, and under it one turn. */
#ifndef GONGZHU_TUI_SCREEN_REVIEW_VIEW_H
#define GONGZHU_TUI_SCREEN_REVIEW_VIEW_H

#include "coach/jobs.h"
#include "tui/scene/scene.h"
#include "tui/screen/screen.h"

/* The job judges a copy of the review, and its progress is the number of turns judged. */
typedef struct {
    CoachJob job;
    Review review;
} Judging;

typedef struct {
    Screen base;
    const Record *record;
    size_t game;
    Seat seat;
    Review review; /* of that seat, as far as the screen has heard */
    Judging judging;
    GradeJob grade_job;
    AdviceJob advice_job; /* for the reasons */
    const Error *error;
    int cursor;       /* a turn of the review */
    int consulted;    /* the turn that the reasons are for, or -1 */
    int seeking;      /* 1 or -1 while the next mistake that way is awaited */
    bool seeks_here;  /* the turn under the cursor counts as the next */
    bool has_par;     /* the grade_job has been started */
    bool shows_table; /* instead of the graph */
    const char *note; /* translated; shown until the next key */
    Scene scene;      /* at the cursor */
} ReviewScreen;

/* For a Layer. A click on the graph is ACTION_CLICK, with the turn as its target. */
void review_draw(void *context, Canvas *canvas);

#endif
