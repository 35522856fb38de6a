#include "cli/progress.h"

#include "base/i18n.h"
#include "cli/figures.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BAR_WIDTH = 16 };

static const double REDRAW_SECONDS = 0.2;

/* Without wrapping, a narrow terminal cuts the line instead of scrolling. */
static const char START_LINE[] = "\r\033[?7l";
static const char END_LINE[] = "\033[K\033[?7h";

Progress progress_start(void)
{
    const char *terminal = getenv("TERM");
    const bool is_dumb = terminal != NULL && strcmp(terminal, "dumb") == 0;
    return (Progress){.wanted = isatty(STDERR_FILENO) && !is_dumb, .due = REDRAW_SECONDS};
}

/* Draws the bar, if it is time to. */
static bool start_line(Progress *progress, double done, double seconds)
{
    if (!progress->wanted || seconds < progress->due)
        return false;
    progress->due = seconds + REDRAW_SECONDS;
    progress->on_screen = true;
    fputs(START_LINE, stderr);
    for (int i = 0; i < BAR_WIDTH; i++)
        fputs(i < (int)(done * BAR_WIDTH) ? glyph("█", "#") : glyph("░", "."), stderr);
    fprintf(stderr, " %3d%%", (int)(100 * done));
    return true;
}

static void end_line(double done, double seconds)
{
    char text[FIGURE_SIZE];
    if (done > 0)
        fprintf(stderr, _(", %s left"), format_clock(text, seconds * (1 - done) / done));
    fputs(END_LINE, stderr);
}

static void print_standing(const Contest *contest, const Tally *tally)
{
    const Schedule *schedule = &contest->schedule;
    const long long count = tally->deals;
    char text[FIGURE_SIZE];
    fputs("  ", stderr);
    fprintf(stderr,
            schedule->whole_matches ? ngettext("%lld match", "%lld matches", (unsigned long)count)
                                    : ngettext("%lld deal", "%lld deals", (unsigned long)count),
            count);
    if (count == 0 || contest->lineup_count > 1)
        return;
    if (schedule->whole_matches)
        fprintf(stderr, _(", won %s"), format_share(text, tally_share(tally, schedule, 0), 0));
    else
        fprintf(stderr, _(", gap %s"), format_estimate(text, tally_gap(tally, schedule), 0, 0));
}

/* A sequential test has no length to count down, so its bar is the way to the nearer bound. */
void progress_show(Progress *progress, const Contest *contest, const Scoreboard *board)
{
    const Schedule *schedule = &contest->schedule;
    const Tally *tally = &board->tallies[0];
    const long long deals = tally->deals;
    const double ratio = contest->sprt != NULL ? sprt_ratio(contest->sprt, tally, schedule) : 0;
    const double done = deals > 0 ? (double)deals / (double)schedule_size(schedule) : 0;
    if (!start_line(progress, fmax(done, fmin(fabs(ratio) / SPRT_BOUND, 1)), board->seconds))
        return;
    print_standing(contest, tally);
    if (contest->sprt != NULL)
        fprintf(stderr, _(", ratio %+.2f"), ratio);
    end_line(contest->sprt != NULL ? 0 : done, board->seconds);
}

void progress_count(Progress *progress, double done, double total, double seconds)
{
    if (start_line(progress, done / total, seconds))
        end_line(done / total, seconds);
}

void progress_clear(Progress *progress)
{
    if (progress->on_screen)
        fprintf(stderr, "%s%s", START_LINE, END_LINE);
    progress->on_screen = false;
}
