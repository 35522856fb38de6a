/* The result of `match` or `merge`, on standard output. */
#ifndef GONGZHU_CLI_ARENA_MATCH_REPORT_H
#define GONGZHU_CLI_ARENA_MATCH_REPORT_H

#include "arena/result.h"

void match_report_print(const MatchResult *result, bool as_json);

#endif
