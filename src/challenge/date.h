/* A day of the calendar, as the days since 1970-01-01. */
#ifndef GONGZHU_CHALLENGE_DATE_H
#define GONGZHU_CHALLENGE_DATE_H

#include "base/error.h"

#include <time.h>

typedef int Date;

enum { DATE_COUNT = 84006 }; /* to the end of 2199 */

typedef struct {
    char text[sizeof "YYYY-MM-DD"];
} DateText;

/* The date that the local calendar shows at that time. */
Date date_at(time_t when);
Date date_today(void);

/* Reads "2026-03-14". The leading zeros may be left out. */
bool date_parse(const char *text, Date *date, Error *error);
DateText date_text(Date date);

/* 20260314. */
int date_digits(Date date);

#endif
