/* The characters of users' text: decoding them, making them safe to print, and folding the forms
 * that input methods and word processors put in the place of ASCII. None depends on the locale. */
#ifndef GONGZHU_BASE_CHARACTERS_H
#define GONGZHU_BASE_CHARACTERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { FOLDS_TO_NOTHING = -1 };

/* Decodes one character from at most `size` bytes, and returns its length: 0 if it is not UTF-8. */
size_t utf8_decode(const char *text, size_t size, uint32_t *character);

/* Whether a terminal might act on the character instead of showing it. */
bool character_is_control(uint32_t character);

/* Replaces each control character, direction override and broken byte with '?', in place. */
void text_make_harmless(char *text);

/* Copies `text` made harmless, cut between characters if it does not fit. */
void text_copy_harmless(char *out, size_t size, const char *text);

/* The ASCII character that a full-width or typographic one stands for, FOLDS_TO_NOTHING for an
 * invisible one, or else 0. */
int character_fold(uint32_t character);

/* Copies `text`, cut to fit, with its characters folded. */
void text_fold(char *out, size_t size, const char *text);

#endif
