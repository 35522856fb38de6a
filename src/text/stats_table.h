/* The two tables of the statistics, a line at a time, for the screen and the command to draw. */
#ifndef GONGZHU_TEXT_STATS_TABLE_H
#define GONGZHU_TEXT_STATS_TABLE_H

#include "text/coach_wording.h"

enum { MAX_STATS_CELLS = 3, RESULTS_LINE_COUNT = RESULTS_ROW_COUNT - ROW_GAMES + 1 };

typedef struct {
    char text[WORDING_SIZE];
    bool is_narrow;
    double points; /* a margin, to colour it by; otherwise NAN */
} StatsCell;

typedef struct {
    bool is_heading;
    char title[WORDING_SIZE];
    const char *note; /* on the title, or NULL */
    int cell_count;
    StatsCell cells[MAX_STATS_CELLS];
} StatsLine;

/* Each fills in line `index`, the heading being 0, and returns false past the last. */
typedef bool (*StatsTable)(StatsLine *line, const Stats *stats, int index, const char *plus_minus);
bool stats_table_results(StatsLine *line, const Stats *stats, int index, const char *plus_minus);
bool stats_table_opponents(StatsLine *line, const Stats *stats, int index, const char *plus_minus);

/* Matches have no place in the table of results, since one can have games in both its columns. */
const char *stats_matches_text(char out[WORDING_SIZE], const Stats *stats);

#endif
