/* What `stats` prints, on standard output. */
#ifndef GONGZHU_CLI_STATS_REPORT_H
#define GONGZHU_CLI_STATS_REPORT_H

#include "coach/stats.h"

void stats_print_json(const Stats *stats, const Career *career);
void stats_print_text(const Stats *stats, const Career *career);

#endif
