#include "text/stats_table.h"

#include "base/i18n.h"

#include <stdio.h>

static void start_line(StatsLine *line, bool is_heading, const char *title)
{
    *line = (StatsLine){.is_heading = is_heading};
    snprintf(line->title, sizeof line->title, "%s", title);
}

static StatsCell *add_cell(StatsLine *line, const char *text)
{
    StatsCell *cell = &line->cells[line->cell_count++];
    snprintf(cell->text, sizeof cell->text, "%s", text);
    cell->points = NAN;
    return cell;
}

static void add_figure(StatsLine *line, const Results *results, ResultsRow row,
                       const char *plus_minus)
{
    char text[WORDING_SIZE];
    StatsCell *cell = add_cell(line, results_row_text(text, results, row, plus_minus));
    if (row == ROW_MARGIN && results->margin.count > 0)
        cell->points = average_mean(&results->margin);
}

const char *stats_matches_text(char out[WORDING_SIZE], const Stats *stats)
{
    const Results *unaided = &stats->results.unaided;
    const Results *aided = &stats->results.aided;
    snprintf(out, WORDING_SIZE,
             _("Matches: %d begun, %d finished, %d won (%d with no help at all)."),
             unaided->matches + aided->matches, unaided->matches_over + aided->matches_over,
             unaided->matches_won + aided->matches_won, unaided->matches_won);
    return out;
}

bool stats_table_results(StatsLine *line, const Stats *stats, int index, const char *plus_minus)
{
    if (index == 0) {
        start_line(line, true, "");
        add_cell(line, _("On your own"));
        add_cell(line, _("With help"));
    } else if (index < RESULTS_LINE_COUNT) {
        const ResultsRow row = (ResultsRow)(ROW_GAMES + index - 1);
        start_line(line, false, results_row_title(row));
        add_figure(line, &stats->results.unaided, row, plus_minus);
        add_figure(line, &stats->results.aided, row, plus_minus);
    }
    return index < RESULTS_LINE_COUNT;
}

/* Opponents have a line for games without help and one for games with, if there were any. */
static const Results *start_opponents(StatsLine *line, const Stats *stats, int index)
{
    char name[WORDING_SIZE];
    for (int i = 0; i < 2 * stats->opponent_count; i++) {
        const Opponents *against = &stats->opponents[i / 2];
        const bool is_aided = i % 2 == 1;
        const Results *results = is_aided ? &against->results.aided : &against->results.unaided;
        if (results->score.count > 0 && --index == 0) {
            start_line(line, false, opponents_text(name, against));
            line->note = is_aided ? _("with help") : NULL;
            return results;
        }
    }
    return NULL;
}

bool stats_table_opponents(StatsLine *line, const Stats *stats, int index, const char *plus_minus)
{
    static const ResultsRow COLUMNS[MAX_STATS_CELLS] = {ROW_MATCHES_WON, ROW_GAMES, ROW_MARGIN};
    const Results *results = NULL;
    if (index == 0)
        start_line(line, true, _("Against"));
    else if ((results = start_opponents(line, stats, index)) == NULL)
        return false;
    for (int i = 0; i < COUNT_OF(COLUMNS); i++) {
        if (results == NULL)
            add_cell(line, results_row_title(COLUMNS[i]));
        else
            add_figure(line, results, COLUMNS[i], plus_minus);
        line->cells[i].is_narrow = COLUMNS[i] == ROW_GAMES;
    }
    return true;
}
