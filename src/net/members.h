/* The kinds of member that several messages have. A reader takes NULL for an absent member, and
 * gives nothing that is unsafe to print. */
#ifndef GONGZHU_NET_MEMBERS_H
#define GONGZHU_NET_MEMBERS_H

#include "core/exposure.h"
#include "io/json.h"
#include "io/json_reader.h"

/* ["SQ+","C2"]: a set of cards, with the marks of an Exposure. */
void member_write_cards(Json *json, const char *key, Exposure cards);
bool member_read_cards(const JsonValue *value, Exposure *cards, Error *error);

/* Cards in the order of play. The reader refuses one that comes twice. */
void member_write_plays(Json *json, const char *key, const Card plays[], int count);
bool member_read_plays(const JsonValue *value, Card plays[DECK_SIZE], int *count);

/* NO_SEAT is null, and whatever is not a seat reads as NO_SEAT. */
void member_write_seat(Json *json, const char *key, Seat seat);
Seat member_read_seat(const JsonValue *value);

/* A list of seats. */
void member_write_seats(Json *json, const char *key, SeatSet seats);
SeatSet member_read_seats(const JsonValue *value);

/* These give 0, false or "" for what is absent or does not fit. */
int member_read_int(const JsonValue *value, int low, int high);
bool member_read_flag(const JsonValue *value);
void member_read_text(const JsonValue *value, char *out, size_t size);

/* The index among `choices` of a string, or -1. */
int member_read_choice(const JsonValue *value, const char *const choices[], int count);

bool member_read_rules(const JsonValue *value, Rules *rules);

#endif
