/* What the coach says of one seat's finished game, worked out in the background: first its grade,
 * which is also kept for the statistics, and then par.
 * An Afterword starts as {0}, and must not move between afterword_start() and afterword_end(). */
#ifndef GONGZHU_TUI_AFTERWORD_H
#define GONGZHU_TUI_AFTERWORD_H

#include "coach/par.h"
#include "coach/review.h"
#include "store/record.h"
#include "tui/job.h"
#include "tui/ui.h"

typedef struct {
    Job job;
    const Ui *ui;
    Game game;
    ParTable table;
    bool grades;
    Grade grade;
    Par pars[PAR_GAMES + 1]; /* after each number of games */
    bool failed;
    Error error;
} Afterword;

/* The game must be complete. Without `grades` it only finds par. */
void afterword_start(Afterword *afterword, const Ui *ui, const Record *record, size_t game,
                     Seat seat, bool grades);
void afterword_end(Afterword *afterword);

/* These add what is known so far: "1 mistake" and "margin +120, par +40 ± 9".
 */
void phrase_afterword_grade(Text *text, const Afterword *afterword);
void phrase_afterword_par(Text *text, const Afterword *afterword);

void phrase_grade(Text *text, const Grade *grade);

#endif
