/* A person's statistics in words, for the screen and the command to draw. */
#ifndef GONGZHU_TEXT_COACH_STATS_H
#define GONGZHU_TEXT_COACH_STATS_H

#include "coach/stats.h"
#include "text/text.h"

enum { MAX_STATS_CELLS = 3, RESULTS_LINE_COUNT = 11 };

typedef struct {
    Text text;
    bool is_narrow;
} StatsCell;

typedef struct {
    bool is_heading;
    Text title;
    const char *note; /* on the title, or NULL */
    int cell_count;
    StatsCell cells[MAX_STATS_CELLS];
} StatsLine;

/* The tables. Each fills in line `index`, the heading being 0, and is false past the last. */
typedef bool (*StatsTable)(StatsLine *line, const Stats *stats, int index, const char *plus_minus);
bool stats_table_results(StatsLine *line, const Stats *stats, int index, const char *plus_minus);
bool stats_table_opponents(StatsLine *line, const Stats *stats, int index, const char *plus_minus);
bool stats_table_people(StatsLine *line, const Stats *stats, int index, const char *plus_minus);

Text phrase_opponents(const Opponents *opponents);

/* Matches have no place in the table of results, since one can have games in both its columns. */
Text phrase_matches(const Stats *stats);

/* The heading over the trend, and the sentence under it. */
const char *trend_title(void);
Text phrase_trend_caption(const Trend *trend);

/* The strength that the latest games resemble. */
Text phrase_form(const Form *form, bool with_interval);

/* That so many records could not be counted. */
Text phrase_damage(int records);

#endif
