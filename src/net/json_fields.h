/* The kinds of field that several messages have. A reader takes NULL for an absent field, and
 * gives nothing that is unsafe to print. */
#ifndef GONGZHU_NET_JSON_FIELDS_H
#define GONGZHU_NET_JSON_FIELDS_H

#include "core/exposure.h"
#include "io/json.h"
#include "io/json_reader.h"

/* ["SQ+","C2"]: a set of cards, with the marks of an Exposure. */
void field_write_cards(Json *json, const char *key, Exposure cards);
bool field_read_cards(const JsonValue *value, Exposure *cards, Error *error);

/* Cards in the order of play. The reader refuses one that comes twice. */
void field_write_plays(Json *json, const char *key, const Play plays[], int count);
bool field_read_plays(const JsonValue *value, Play plays[DECK_SIZE], int *count);

/* NO_SEAT is null, and whatever is not a seat reads as NO_SEAT. */
void field_write_seat(Json *json, const char *key, Seat seat);
Seat field_read_seat(const JsonValue *value);

/* A list of seats. */
void field_write_seats(Json *json, const char *key, SeatSet seats);
SeatSet field_read_seats(const JsonValue *value);

/* These give 0, false or "" for what is absent or does not fit. */
int field_read_int(const JsonValue *value, int low, int high);
bool field_read_flag(const JsonValue *value);
void field_read_text(const JsonValue *value, char *out, size_t size);

/* The index among `choices` of a string, or -1. */
int field_read_choice(const JsonValue *value, const char *const choices[], int count);

bool field_read_rules(const JsonValue *value, Rules *rules);

#endif
