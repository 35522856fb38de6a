/* The two things that can be said of each idea. text/reason_wording.c fills in the blanks:
 *
 *   {good} {bad}            the two cards
 *   {good suit} {bad suit}  their suits
 *   {cards}                 the further cards that the idea names
 *   {totals}                of the match, the viewer's side's first
 *   {stake}                 what the figure is about: "the pig", "hearts" */
#ifndef GONGZHU_TEXT_IDEA_SENTENCES_H
#define GONGZHU_TEXT_IDEA_SENTENCES_H

#include "coach/ideas/idea.h"

/* Marked with N_(), and without a full stop. */
typedef struct {
    const char *blame;  /* of the bad choice */
    const char *praise; /* of the good one */
} IdeaSentences;

extern const IdeaSentences IDEA_SENTENCES[IDEA_COUNT];

#endif
