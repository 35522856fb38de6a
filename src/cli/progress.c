#include "cli/progress.h"

#include "cli/figures.h"
#include "core/i18n.h"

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

static void print_outlook(const Contest *contest, const Scoreboard *board, double done)
{
    char text[FIGURE_SIZE];
    if (contest->lineup_count == 1)
        fprintf(stderr, _(", gap %s"),
                format_estimate(text, tally_gap(&board->tallies[0], &contest->schedule), 0, 0));
    fprintf(stderr, _(", %s left"), format_clock(text, board->seconds * (1 - done) / done));
}

void progress_show(Progress *progress, const Contest *contest, const Scoreboard *board)
{
    if (!progress->wanted || board->seconds < progress->due)
        return;
    progress->due = board->seconds + REDRAW_SECONDS;
    progress->on_screen = true;
    const long long deals = board->tallies[0].deals;
    const double done = deals > 0 ? (double)deals / (double)schedule_size(&contest->schedule) : 0;
    fputs(START_LINE, stderr);
    for (int i = 0; i < BAR_WIDTH; i++)
        fputs(i < (int)(done * BAR_WIDTH) ? glyph("█", "#") : glyph("░", "."), stderr);
    fprintf(stderr, " %3d%%  ", (int)(100 * done));
    fprintf(stderr, ngettext("%lld deal", "%lld deals", (unsigned long)deals), deals);
    if (deals > 0)
        print_outlook(contest, board, done);
    fputs(END_LINE, stderr);
}

void progress_clear(Progress *progress)
{
    if (progress->on_screen)
        fprintf(stderr, "%s%s", START_LINE, END_LINE);
    progress->on_screen = false;
}
