/* The passes to the seats that this person has had, in $XDG_STATE_HOME/gongzhu/passes: a line for
 * each, the newest first, with the table's code, the token and the name. Neither function can
 * fail: without its pass, a seat is still had by key or by the owner's say. */
#ifndef GONGZHU_NET_PASSES_H
#define GONGZHU_NET_PASSES_H

#include "net/company.h"

void passes_keep(const char *code, const Pass *pass);

/* Fills in as many as there are for that table, the newest first. */
void passes_find(const char *code, Pass passes[MAX_SEATS]);

#endif
