/* The sentences of a table with friends. */
#ifndef GONGZHU_TEXT_COMPANY_H
#define GONGZHU_TEXT_COMPANY_H

#include "net/company.h"
#include "text/text.h"

/* Ready phrases for the chat. They are sent in English, and each reads them in their
 * own language. */
enum { READY_PHRASE_COUNT = 6 };
extern const char *const READY_PHRASES[READY_PHRASE_COUNT];

/* The remark of this number, which must be kept. A change of the settings is told as they stand
 * now, so one that a later change has overtaken adds nothing. */
void phrase_remark(Text *text, const Company *company, unsigned number);

/* "20 s a turn" or "off"; "4 games" or "to the target". */
void phrase_clock(Text *text, Style style, int seconds);
void phrase_length(Text *text, const TableState *table);

/* Who has a seat: "Ada (you, owner)", "MrGreed (open)". */
void phrase_seat_holder(Text *text, const Company *company, Seat seat);

/* "away" or "stand-in" for a person who is not playing; otherwise NULL. */
const char *presence_note(Presence presence);

/* What the owner is asked, while the table has a claim. */
void phrase_claim(Text *text, const TableState *table);

/* What this person is waiting for, if that is the owner or the next deal; otherwise NULL. */
const char *newcomer_note(const Gathering *gathering);

/* A sentence, and under it the ssh line with this person's token. */
void word_way_back(const Company *company, Error *words);

/* Whether this person, if they leave now, has a seat to come back to. */
bool company_keeps_seat(const Company *company);

/* Who can get to the table. */
const char *reach_sentence(Reach reach);

/* As a clock shows them: 0 only when the time is up. */
int seconds_left(Time deadline);

/* Whether the table waits for this person to play or to expose. */
bool company_awaits_cards(const Company *company);

/* Whether this person is the last of several to be reading the score sheet. */
bool company_waits_on_reader(const Company *company);

/* What the table is waiting for, with the clock. It may add nothing, and adds less for one who has
 * the cards in sight. */
void phrase_table_status(Text *text, const Company *company, bool sees_cards);

#endif
