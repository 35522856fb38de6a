#include "challenge/date.h"

#include "base/i18n.h"
#include "base/words.h"

enum { SECONDS_A_DAY = 24 * 60 * 60, TM_FIRST_YEAR = 1900, FIRST_YEAR = 1970, LAST_YEAR = 2199 };

static struct tm calendar_of(Date date)
{
    const time_t midnight = (time_t)date * SECONDS_A_DAY;
    struct tm calendar = {0};
    gmtime_r(&midnight, &calendar);
    return calendar;
}

static Date date_of(struct tm calendar)
{
    return (Date)(timegm(&calendar) / SECONDS_A_DAY);
}

Date date_at(time_t when)
{
    struct tm calendar = {0};
    localtime_r(&when, &calendar);
    return clamp_int(date_of(calendar), 0, DATE_COUNT - 1);
}

Date date_today(void)
{
    return date_at(time(NULL));
}

static bool read_part(char **rest, int low, int high, int *part)
{
    const char *digits = word_split(rest, "-");
    long long number = 0;
    const bool is_read = digits != NULL && word_to_integer(digits, low, high, &number);
    *part = (int)number;
    return is_read;
}

bool date_parse(const char *text, Date *date, Error *error)
{
    char folded[64];
    text_fold(folded, sizeof folded, text);
    char *rest = folded;
    int year = 0;
    int month = 0;
    int day = 0;
    if (!read_part(&rest, FIRST_YEAR, LAST_YEAR, &year) || !read_part(&rest, 1, 12, &month) ||
        !read_part(&rest, 1, 31, &day) || word_split(&rest, "-") != NULL)
        return error_set(error, _("expected a date as YYYY-MM-DD, from %d to %d, not \"%.60s\""),
                         FIRST_YEAR, LAST_YEAR, text);
    *date =
        date_of((struct tm){.tm_year = year - TM_FIRST_YEAR, .tm_mon = month - 1, .tm_mday = day});
    return calendar_of(*date).tm_mday == day ||
           error_set(error, _("there is no such day as %.60s"), text);
}

DateText date_text(Date date)
{
    const struct tm calendar = calendar_of(date);
    DateText written = {0};
    strftime(written.text, sizeof written.text, "%Y-%m-%d", &calendar);
    return written;
}

int date_digits(Date date)
{
    const struct tm calendar = calendar_of(date);
    return ((calendar.tm_year + TM_FIRST_YEAR) * 100 + calendar.tm_mon + 1) * 100 +
           calendar.tm_mday;
}
