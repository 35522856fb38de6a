/* The coach's reasons in words. */
#ifndef GONGZHU_TEXT_COACH_REASONS_H
#define GONGZHU_TEXT_COACH_REASONS_H

#include "coach/reasons.h"
#include "text/text.h"

/* What an idea's sentences tell. Where that is only the bad choice's fault, in the trick in hand or
 * later, a full account must add what the good choice does. */
typedef enum { TELLS_MERIT, TELLS_FAULT_NOW, TELLS_FAULT_LATER } Telling;

/* The two things that can be said of an idea, marked with N_() and without a full stop. Blanks:
 *
 *   {good} {bad}            the two plays, or the cards of them that the idea is about
 *   {good suit} {bad suit}  their suits
 *   {good high} {bad low}   their ranks among the cards out: "has only A♣ out above it"
 *   {good taker} ...        who most often takes the trick after each: "your partner"
 *   {mostly}                "most often ", unless that is sure
 *   {must}                  "must" if the bad play is sure to win the trick, or else "can"
 *   {top}                   what is winning the trick so far
 *   {taker} {suit} ...      of the crux: who takes it, its lead, its {winner}, and {when} it is
 *   {cards}                 the further cards that the idea names
 *   {totals}                of the match, the viewer's side's first
 *   {stake}                 what the figure is about: "the pig", "hearts" */
typedef struct {
    const char *blame;  /* of the bad choice */
    const char *praise; /* of the good one */
    Telling telling;
} IdeaSentences;

extern const IdeaSentences IDEA_SENTENCES[IDEA_COUNT];

/* The fact first, and one figure after it: "4♠ is your last guard: after it, the next spade lead
 * forces out your pig (you take the pig 71% of the time; after 7♥ it is 18%)." */
Text phrase_reason(const Reason *reason);

/* The trick on which the figure typically turns, or nothing. */
Text phrase_crux(const Reason *reason);

/* For a puzzle: why the good choice works, and why the bad one fails. */
Text phrase_both_sides(const Reason *reason);

/* For the row of a worse choice: "lesson: Ducking", or nothing if there is no idea. */
Text phrase_lesson(const Reason *reason);

#endif
