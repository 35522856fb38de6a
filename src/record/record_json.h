/* Cards and games in JSON. */
#ifndef GONGZHU_RECORD_RECORD_JSON_H
#define GONGZHU_RECORD_RECORD_JSON_H

#include "io/json.h"
#include "record/record.h"

/* An array of names in card order, and an array of four of those. */
void json_cards(Json *json, const char *key, CardSet cards);
void json_hands(Json *json, const char *key, const Deal *deal);

/* One line for each game. */
void record_write_json(FILE *out, const Record *record);

#endif
