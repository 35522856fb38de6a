#include "cli/figures.h"

#include "base/i18n.h"
#include "core/rules_text.h"
#include "text/glyphs.h"

#include <langinfo.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MINUTE = 60, HOUR = 60 * MINUTE };

const char *glyph(const char *unicode, const char *ascii)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0 ? unicode : ascii;
}

const char *format_points(char out[FIGURE_SIZE], double points)
{
    snprintf(out, FIGURE_SIZE, isnan(points) ? "-" : "%.1f", points);
    return out;
}

const char *format_estimate(char out[FIGURE_SIZE], Estimate estimate, int mean_width,
                            int error_width)
{
    char mean[FIGURE_SIZE];
    char error[FIGURE_SIZE];
    snprintf(mean, sizeof mean, isnan(estimate.mean) ? "-" : "%+.1f", estimate.mean);
    snprintf(out, FIGURE_SIZE, "%*.30s %s %-*.30s", mean_width, mean, glyph("±", "+/-"),
             error_width, isnan(estimate.error) ? "?" : format_points(error, estimate.error));
    return out;
}

const char *format_share(char out[FIGURE_SIZE], Estimate share, int width)
{
    char mean[FIGURE_SIZE];
    char error[FIGURE_SIZE];
    snprintf(out, FIGURE_SIZE, "%*.30s%% %s %-*.30s", width, format_points(mean, 100 * share.mean),
             glyph("±", "+/-"), max_int(width - 1, 0),
             isnan(share.error) ? "?" : format_points(error, 100 * share.error));
    return out;
}

const char *format_duration(char out[FIGURE_SIZE], double seconds, int width)
{
    const char *const units[] = {"s", "ms", glyph("µs", "us"), "ns"};
    int unit = 0;
    for (; seconds < 1 && unit < COUNT_OF(units) - 1; unit++)
        seconds *= 1000;
    const int number_width = max_int(width - (unit == 0 ? 2 : 3), 0);
    if (isnan(seconds))
        snprintf(out, FIGURE_SIZE, "%*s", width, "-");
    else
        snprintf(out, FIGURE_SIZE, "%*.*f %s", number_width, seconds < 100 ? 1 : 0, seconds,
                 units[unit]);
    return out;
}

const char *format_clock(char out[FIGURE_SIZE], double seconds)
{
    const long long whole = (long long)ceil(fmin(seconds, 1e15));
    if (whole < HOUR)
        snprintf(out, FIGURE_SIZE, "%lld:%02lld", whole / MINUTE, whole % MINUTE);
    else
        snprintf(out, FIGURE_SIZE, "%lld:%02lld:%02lld", whole / HOUR, whole % HOUR / MINUTE,
                 whole % MINUTE);
    return out;
}

void print_column(const char *text, int width)
{
    const int padding = max_int(abs(width) - string_width(text), 0);
    printf("%*s%s%*s", width > 0 ? padding : 0, "", text, width < 0 ? padding : 0, "");
}

void print_schedule(const Schedule *schedule, int64_t deals, int64_t games, double seconds)
{
    char rules[RULES_TEXT_SIZE];
    char time[FIGURE_SIZE];
    printf(schedule->whole_matches
               ? _("Rules: %s   Seed: %llu   Matches: %lld   Games: %lld   Time: %s\n")
               : _("Rules: %s   Seed: %llu   Deals: %lld   Games: %lld   Time: %s\n"),
           rules_format(rules, &schedule->rules), (unsigned long long)schedule->seed,
           (long long)deals, (long long)games, format_duration(time, seconds, 0));
}
