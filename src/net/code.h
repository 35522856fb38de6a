/* Codes, which name tables, and tokens, which name seats: random letters and digits in groups,
 * without those that are mistaken for one another. */
#ifndef GONGZHU_NET_CODE_H
#define GONGZHU_NET_CODE_H

#include "base/error.h"

enum {
    MAX_PREFIX_LENGTH = 8,
    CODE_SIZE = 40,  /* with room for whatever a guest types for one */
    TOKEN_SIZE = 40, /* likewise */
};

/* The user name that opens a table. */
#define NEW_ROOM "new"

/* "k7m-p2x-9qd", of 44 bits, after the prefix if that is not empty. */
bool code_make(char code[CODE_SIZE], const char *prefix, Error *error);

/* "k7mp-2x9q-d3fw-8hrt", of 79 bits. */
bool token_make(char token[TOKEN_SIZE], Error *error);

/* Whether a person who types `text` must mean a token. */
bool token_is_likely(const char *text);

/* For either kind, in any letter case, with or without hyphens. Nothing equals an empty one. */
bool code_equal(const char *a, const char *b);

bool code_check_prefix(const char *prefix, Error *error);

#endif
