/* The score pad line by line, on standard input and output. */
#ifndef GONGZHU_PLAIN_PAD_DIALOGUE_H
#define GONGZHU_PLAIN_PAD_DIALOGUE_H

#include "pad/store.h"

/* Keeps score until the user quits or the input ends. If the store has no file yet, its pad is what
 * a new one is offered as: the names are asked for first, and then the rules if `asks_rules`. Fails
 * only if no pad can be begun. */
bool plain_keep_score(PadStore *store, const Settings *settings, bool asks_rules, Error *error);

void say_pad_sheet(const Pad *pad);

#endif
