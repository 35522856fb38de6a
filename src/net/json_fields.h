/* The members of the protocol's messages and of a room's file. A list of JsonFields ties members to
 * a struct, for the writer and the reader alike. Readers take NULL for an absent value, and give
 * nothing that is unsafe to print. */
#ifndef GONGZHU_NET_JSON_FIELDS_H
#define GONGZHU_NET_JSON_FIELDS_H

#include "core/table.h"
#include "io/json_reader.h"
#include "net/wire.h"

typedef enum {
    FIELD_FLAG,   /* bool */
    FIELD_SWITCH, /* an int that is 0 or 1, as false or true; left out if it is negative */
    FIELD_NUMBER, /* an integer from 0 to `limit`; likewise */
    FIELD_POINTS, /* an int of either sign */
    FIELD_TEXT,   /* char[], which is read without the blanks around it */
    FIELD_NOTE,   /* the same, but left out if it is empty */
    FIELD_WORD,   /* an enum, as one of `limit` `words` */
    FIELD_SEAT,   /* Seat; NO_SEAT is null */
    FIELD_SEATS,  /* SeatSet, as a list */
} JsonFieldKind;

/* A list of them ends with {0}. */
typedef struct {
    const char *key;
    JsonFieldKind kind;
    bool is_by_seat; /* an array, with an entry for each seat */
    size_t offset, size;
    int64_t limit;
    const char *const *words;
} JsonField;

#define MEMBER(type, member) .offset = offsetof(type, member), .size = sizeof(((type *)0)->member)
/* NOLINTNEXTLINE(bugprone-macro-parentheses): it names a member */
#define MEMBER_BY_SEAT(type, member) MEMBER(type, member[0]), .is_by_seat = true

void json_fields_write(Json *json, const JsonField fields[], const void *object, int seats);

/* As an object in a list. */
void json_fields_write_entry(Json *json, const JsonField fields[], const void *object);

/* Reads all that it can. What is absent or does not fit is left as it was, but a seat becomes
 * NO_SEAT. The error is of the first that does not fit, and may be NULL. */
bool json_fields_read(void *object, const JsonField fields[], int seats, const JsonValue *message,
                      Error *error);

/* The whole of {"is":KIND}. */
void json_fields_send(Wire *wire, const char *kind, const JsonField fields[], const void *object);

/* ["C2","C2"], and ["SQ+","DJ"]. A pile may be read from words such as "C2-C2" too. */
void field_write_pile(Json *json, const char *key, Pile pile);
void field_write_exposure(Json *json, const char *key, Exposure exposure);
bool field_read_pile(const JsonValue *value, Pile *pile, Error *error);
bool field_read_exposure(const JsonValue *value, int decks, Exposure *exposure, Error *error);

/* The reader makes the plays at `table`, unless no hands could have. `revealed` has each seat's
 * cards that were sold face down. */
void field_write_plays(Json *json, const char *key, const Play plays[], int count);
bool field_read_plays(const JsonValue *value, Table *table, const CardSet revealed[MAX_SEATS]);

/* NO_SEAT is null, and whatever is not a seat reads as NO_SEAT. */
void field_write_seat(Json *json, const char *key, Seat seat);
Seat field_read_seat(const JsonValue *value, int seats);

/* These give 0 or "" for what is absent or does not fit. */
int field_read_int(const JsonValue *value, int low, int high);
void field_read_text(const JsonValue *value, char *out, size_t size);

/* The index among `choices` of a string, or -1. */
int field_read_choice(const JsonValue *value, const char *const choices[], int count);

/* The member "rules". */
void field_write_rules(Json *json, const Rules *rules);
bool field_read_rules(const JsonValue *message, Rules *rules);

#endif
