/* Figures as people read them, where a NAN is "-"; and a long job's progress. */
#ifndef GONGZHU_CLI_SHARED_FIGURES_H
#define GONGZHU_CLI_SHARED_FIGURES_H

#include "arena/tally.h"
#include "text/text.h"

/* The first if the locale can show it. */
const char *glyph(const char *unicode, const char *ascii);

/* "88.1" */
Text format_points(double points);

/* "+77.4 ± 4.9", with each number padded to a width. */
Text format_estimate(Estimate estimate, int mean_width, int error_width);

/* "54.2% ± 1.1", of a share from 0 to 1, padded so that such figures line up. */
Text format_share(Estimate share, int width);

/* "12.3 ms", padded to the left to `width` columns. */
Text format_duration(double seconds, int width);

/* Prints text in a column, by its width on the screen: to the left if `width` is negative. */
void print_column(const char *text, int width);

/* Prints the line that says what was played, and how long it took. */
void print_schedule(const Schedule *schedule, int64_t deals, int64_t games, double seconds);

/* One line on standard error, which is drawn only on a terminal. */
typedef struct {
    bool wanted;
    bool on_screen;
    double started, due;
} Progress;

Progress progress_start(void);

/* `done` is from 0 to 1, and `note` follows it. The time left is told if the job `has_end`. */
void progress_show(Progress *progress, double done, const char *note, bool has_end);
void progress_clear(Progress *progress);

#endif
