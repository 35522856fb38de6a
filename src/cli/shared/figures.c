#include "cli/shared/figures.h"

#include "base/i18n.h"
#include "core/rules_text.h"
#include "io/clock.h"
#include "text/glyphs.h"

#include <langinfo.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MINUTE = 60, HOUR = 60 * MINUTE, BAR_WIDTH = 16 };

static const double REDRAW_SECONDS = 0.2;

/* Without wrapping, a narrow terminal cuts the line instead of scrolling. */
static const char START_LINE[] = "\r\033[?7l";
static const char END_LINE[] = "\033[K\033[?7h";

const char *glyph(const char *unicode, const char *ascii)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0 ? unicode : ascii;
}

Text format_points(double points)
{
    return text_format(PLAIN, isnan(points) ? "-" : "%.1f", points);
}

static Text format_error(double error, int width)
{
    return text_format(PLAIN, "%s %-*s", glyph("±", "+/-"), width,
                       isnan(error) ? "?" : format_points(error).string);
}

Text format_estimate(Estimate estimate, int mean_width, int error_width)
{
    return text_format(
        PLAIN, "%*s %s", mean_width,
        text_format(PLAIN, isnan(estimate.mean) ? "-" : "%+.1f", estimate.mean).string,
        format_error(estimate.error, error_width).string);
}

Text format_share(Estimate share, int width)
{
    return text_format(PLAIN, "%*s%% %s", width, format_points(100 * share.mean).string,
                       format_error(100 * share.error, max_int(width - 1, 0)).string);
}

Text format_duration(double seconds, int width)
{
    const char *const units[] = {"s", "ms", glyph("µs", "us"), "ns"};
    int unit = 0;
    for (; seconds < 1 && unit < COUNT_OF(units) - 1; unit++)
        seconds *= 1000;
    const int number_width = max_int(width - (unit == 0 ? 2 : 3), 0);
    if (isnan(seconds))
        return text_format(PLAIN, "%*s", width, "-");
    return text_format(PLAIN, "%*.*f %s", number_width, seconds < 100 ? 1 : 0, seconds,
                       units[unit]);
}

/* "4:05" or "1:04:05" */
static Text format_clock(double seconds)
{
    const long long whole = (long long)ceil(fmin(seconds, 1e15));
    if (whole < HOUR)
        return text_format(PLAIN, "%lld:%02lld", whole / MINUTE, whole % MINUTE);
    return text_format(PLAIN, "%lld:%02lld:%02lld", whole / HOUR, whole % HOUR / MINUTE,
                       whole % MINUTE);
}

void print_column(const char *text, int width)
{
    const int padding = max_int(abs(width) - string_width(text), 0);
    printf("%*s%s%*s", width > 0 ? padding : 0, "", text, width < 0 ? padding : 0, "");
}

void print_schedule(const Schedule *schedule, int64_t deals, int64_t games, double seconds)
{
    char rules[RULES_TEXT_SIZE];
    printf(schedule->whole_matches
               ? _("Rules: %s   Seed: %llu   Matches: %lld   Games: %lld   Time: %s\n")
               : _("Rules: %s   Seed: %llu   Deals: %lld   Games: %lld   Time: %s\n"),
           rules_format(rules, &schedule->rules), (unsigned long long)schedule->seed,
           (long long)deals, (long long)games, format_duration(seconds, 0).string);
}

Progress progress_start(void)
{
    const char *terminal = getenv("TERM");
    const bool is_dumb = terminal != NULL && strcmp(terminal, "dumb") == 0;
    return (Progress){.wanted = isatty(STDERR_FILENO) && !is_dumb,
                      .started = clock_seconds(),
                      .due = REDRAW_SECONDS};
}

void progress_show(Progress *progress, double done, const char *note, bool has_end)
{
    const double seconds = clock_seconds() - progress->started;
    if (!progress->wanted || seconds < progress->due)
        return;
    progress->due = seconds + REDRAW_SECONDS;
    progress->on_screen = true;
    fputs(START_LINE, stderr);
    for (int i = 0; i < BAR_WIDTH; i++)
        fputs(i < (int)(done * BAR_WIDTH) ? glyph("█", "#") : glyph("░", "."), stderr);
    fprintf(stderr, " %3d%%%s", (int)(100 * done), note);
    if (has_end && done > 0)
        fprintf(stderr, _(", %s left"), format_clock(seconds * (1 - done) / done).string);
    fputs(END_LINE, stderr);
}

void progress_clear(Progress *progress)
{
    if (progress->on_screen)
        fprintf(stderr, "%s%s", START_LINE, END_LINE);
    progress->on_screen = false;
}
