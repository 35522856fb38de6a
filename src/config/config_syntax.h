/* The check before libconfig sees a file. libconfig says only "syntax error" for most slips, passes
 * over others in silence, and reads numbers differently from release to release; so it is given
 * only text that is known to be sound. */
#ifndef GONGZHU_CONFIG_CONFIG_SYNTAX_H
#define GONGZHU_CONFIG_CONFIG_SYNTAX_H

#include "core/error.h"

#include <stdio.h>

/* Writes `text` to `out` with each setting on the line that it was on, without comments, and with
 * numbers in a form that cannot wrap. On failure, `line` is that of the first mistake.
 *
 * Arrays become lists. A number such as 1.000, which may mean a thousand, keeps its spelling as the
 * one string of an array. */
bool config_syntax_clean(const char *text, FILE *out, long *line, Error *error);

#endif
