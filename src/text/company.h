/* The sentences of a table with friends. */
#ifndef GONGZHU_TEXT_COMPANY_H
#define GONGZHU_TEXT_COMPANY_H

#include "net/company.h"
#include "text/text.h"

/* Ready phrases for the chat. They are sent in English, and each reads them in their own language.
 */
enum { READY_PHRASE_COUNT = 6 };
extern const char *const READY_PHRASES[READY_PHRASE_COUNT];

void phrase_remark(Text *text, const Remark *remark);

/* Who has a seat: "Ada (you, owner)", "open: MrGreed plays". */
void phrase_seat_holder(Text *text, const Company *company, Seat seat);

/* "away" or "stand-in" for a person who is not playing; otherwise NULL. */
const char *presence_note(Presence presence);

/* Who can get to the table. */
const char *reach_sentence(Reach reach);

/* What the table is waiting for, with the clock. It may add nothing. */
void phrase_table_status(Text *text, const Company *company);

#endif
