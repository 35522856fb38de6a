/* Splits a configuration into the words of libconfig's syntax, and explains what is not one. */
#ifndef GONGZHU_CONFIG_CONFIG_LEXER_H
#define GONGZHU_CONFIG_CONFIG_LEXER_H

#include "core/error.h"

typedef enum { LEXEME_END, LEXEME_WORD, LEXEME_NUMBER, LEXEME_STRING, LEXEME_MARK } LexemeKind;

typedef struct {
    const char *text; /* within the lexer's text; a string's has its quotes */
    long line;
    double number;
    int length;
    LexemeKind kind;
    bool is_whole; /* a number without a point or an exponent */
} Lexeme;

typedef struct {
    const char *at; /* the rest of the text */
    long line;      /* of `at`; after a failure, of the mistake */
} Lexer;

/* Passes over blanks and comments. */
bool lexer_next(Lexer *lexer, Lexeme *lexeme, Error *error);

#endif
