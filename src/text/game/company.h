/* The sentences of a table with friends. */
#ifndef GONGZHU_TEXT_GAME_COMPANY_H
#define GONGZHU_TEXT_GAME_COMPANY_H

#include "net/company.h"
#include "text/text.h"

/* Ready phrases for the chat. They are sent in English, and each reads them in their
 * own language. */
enum { READY_PHRASE_COUNT = 6 };
extern const char *const READY_PHRASES[READY_PHRASE_COUNT];

/* The remark of this number, which must be kept. A change of the settings is told as they stand
 * now, so one that a later change has overtaken is empty. */
Text phrase_remark(const Company *company, unsigned number);

/* What a form offers: seconds for a turn, and games in a match. */
static const int USUAL_CLOCKS[] = {0, 10, 15, 20, 30, 45, 60, 120, 300};
static const int USUAL_LENGTHS[] = {0, 1, 2, 3, 4, 6, 8, 12, 16, 24};

/* "taiwan", or "taiwan, changed". */
Text phrase_preset(const Rules *rules);

/* "20 s a turn" or "off"; "4 games" or "to the target". */
Text phrase_clock(Style style, int seconds);
Text phrase_length(int games, bool is_prepared);

/* Who has a seat: "Ada (you, owner)", "MrGreed (open)". */
Text phrase_seat_holder(const Company *company, Seat seat);

/* "away" or "stand-in" for a person who is not playing; otherwise NULL. */
const char *presence_note(Presence presence);

/* What the owner is asked, while the table has a claim. */
Text phrase_claim(const RoomState *room);

/* What this person is waiting for, if that is the owner or the next deal; otherwise NULL. */
const char *newcomer_note(const Gathering *gathering);

/* A sentence, and under it the ssh line with this person's token. */
Text phrase_way_back(const Company *company);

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

/* Whether a computer plays for this person; and whether it does, or the others find them silent. */
bool company_is_covered(const Company *company);
bool company_is_missed(const Company *company);

/* Whether the evening could end here: a match has been played, and none is under way. */
bool company_is_between_matches(const Company *company);

/* Whether the remark of this number tells an owner who waits for friends that one has come. */
bool company_is_called_by(const Company *company, unsigned number);

/* "Ada, Bo (away)", and "Waiting for Ada, Bo (away)", which is empty if it is for nobody else. */
Text phrase_people(const RoomState *room, SeatSet seats);
Text phrase_awaited(const RoomState *room, Style style);

/* What the table is waiting for, with the clock. It may be empty, and says less for one who has
 * the cards in sight. */
Text phrase_room_status(const Company *company, bool sees_cards);

#endif
