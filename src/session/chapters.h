/* The chapters of the tutorial, in the order in which a friend would teach. Texts are marked with
 * N_(), and cards are written as typed_cards_add() reads them. */
#ifndef GONGZHU_SESSION_CHAPTERS_H
#define GONGZHU_SESSION_CHAPTERS_H

#include "core/cards.h"

/* Who knows Hearts can skip the first. What comes after the whole game is for those who want more.
 */
enum { FIRST_UNLIKE_HEARTS = 3, WHOLE_GAME_CHAPTER = 7, CHAPTER_COUNT = 9 };

/* One turn of the learner's. */
typedef struct {
    const char *title;
    const char *text;
    const char *task;      /* NULL where any card will do */
    const char *objection; /* to a legal choice that is not wanted; if NULL, the task again */
    const char *wanted;    /* any one of these; to expose, or with two decks, all */
    const char *others;    /* their cards in this trick; if NULL, they choose */
    Card picture;
} Lesson;

typedef struct {
    const char *title;
    const char *summary;
    const char *hands[MAX_SEATS]; /* the learner's first */
    const Lesson *lessons;        /* for exposing if there is any, and then for each trick */
    const char *moral; /* said after the last lesson; if NULL, the game is played out instead */
    int lesson_count;
    Seat first_leader;
    bool has_exposing;
    bool has_two_decks;
} Chapter;

extern const Chapter CHAPTERS[CHAPTER_COUNT];

#endif
