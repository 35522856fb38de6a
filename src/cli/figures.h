/* Figures as people read them. Each function returns `out`, and writes "-" for a NAN. */
#ifndef GONGZHU_CLI_FIGURES_H
#define GONGZHU_CLI_FIGURES_H

#include "arena/tally.h"

enum { FIGURE_SIZE = 96 };

/* The first if the locale can show it. */
const char *glyph(const char *unicode, const char *ascii);

/* "88.1" */
const char *format_points(char out[FIGURE_SIZE], double points);

/* "+77.4 ± 4.9", with each number padded to a width. */
const char *format_estimate(char out[FIGURE_SIZE], Estimate estimate, int mean_width,
                            int error_width);

/* "54.2% ± 1.1", of a share from 0 to 1, padded so that such figures line up. */
const char *format_share(char out[FIGURE_SIZE], Estimate share, int width);

/* "12.3 ms", padded to the left to `width` columns. */
const char *format_duration(char out[FIGURE_SIZE], double seconds, int width);

/* "4:05" or "1:04:05" */
const char *format_clock(char out[FIGURE_SIZE], double seconds);

/* Prints text in a column, by its width on the screen: to the left if `width` is negative. */
void print_column(const char *text, int width);

/* Prints the line that says what was played, and how long it took. */
void print_schedule(const Schedule *schedule, int64_t deals, int64_t games, double seconds);

#endif
