/* Cards and games in JSON. */
#ifndef GONGZHU_RECORD_RECORD_JSON_H
#define GONGZHU_RECORD_RECORD_JSON_H

#include "io/json.h"
#include "record/record.h"

/* An array of the names of its copies in card order, and an array of those for each seat. */
void json_pile(Json *json, const char *key, Pile pile);
void json_hands(Json *json, const char *key, const Deal *deal, int seats);

static inline void json_cards(Json *json, const char *key, CardSet cards)
{
    json_pile(json, key, pile_of(cards));
}

/* One line for each game. */
void record_write_json(FILE *out, const Record *record);

#endif
