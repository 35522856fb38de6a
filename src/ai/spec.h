/* A player as users name one: "MrGreed:samples=40", "7", "shark", "exec:./bot" or "human".
 * A PlayerSpec is a plain value. Parsing one opens no file and starts no program. */
#ifndef GONGZHU_AI_SPEC_H
#define GONGZHU_AI_SPEC_H

#include "ai/family.h"
#include "ai/strength.h"

enum { SPEC_LABEL_SIZE = 64, SPEC_TEXT_SIZE = 2048 };

typedef enum { PLAYER_HUMAN, PLAYER_BUILT_IN, PLAYER_EXEC } PlayerKind;

typedef struct {
    PlayerKind kind;
    bool is_friend; /* in a record, a PLAYER_EXEC that stands for a person at another keyboard */
    char label[SPEC_LABEL_SIZE]; /* the profile or strength that it came from; otherwise empty */
    const Family *family;        /* for PLAYER_BUILT_IN */
    ParamValues values;
    char command[PARAM_PATH_SIZE]; /* for PLAYER_EXEC */
} PlayerSpec;

/* Specs that go by their labels. The strengths are those labelled "1" to "10". */
typedef struct {
    const PlayerSpec *specs;
    int count;
} Profiles;

PlayerSpec spec_human(void);

/* A family at its defaults. */
PlayerSpec spec_of_family(const Family *family);

/* Reads any form of player. `profiles` may be NULL. An error names the nearest valid choice. */
bool spec_parse(PlayerSpec *spec, const char *text, const Profiles *profiles, Error *error);

/* Sets one parameter of a built-in player from text, checking its type and range. */
bool spec_set_param(PlayerSpec *spec, const char *name, const char *value, Error *error);

/* The full form, which spec_parse() reads without profiles: the family and each parameter that
 * is not at its default. Returns `out`. */
const char *spec_format(char out[SPEC_TEXT_SIZE], const PlayerSpec *spec);

/* What to call the player: its label, or else the full form. Returns `out`. */
const char *spec_name(char out[SPEC_TEXT_SIZE], const PlayerSpec *spec);

/* Makes a PLAYER_BUILT_IN, which the caller destroys. */
Player *spec_create_player(const PlayerSpec *spec, PlayerResources *resources, Error *error);

#endif
