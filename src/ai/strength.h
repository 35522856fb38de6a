/* The strengths by name. Files and JSON have only the numbers; to people each is a family of
 * animals, shown as "Fox (8)". The other built-in players are placed on the same scale. */
#ifndef GONGZHU_AI_STRENGTH_H
#define GONGZHU_AI_STRENGTH_H

#include "base/error.h"

enum { MIN_STRENGTH = 1, MAX_STRENGTH = 10, STRENGTH_TITLE_SIZE = 64 };

/* These are translated. Several of one strength are members of its family, such as "Old Fox". */
const char *strength_name(int strength);
const char *strength_character(int strength);
const char *strength_member(char out[STRENGTH_TITLE_SIZE], int strength, int member);

/* The strength that a player's label stands for, or 0. */
int strength_of_label(const char *label);

/* The strength nearest to the family of that name at its defaults, or 0 if there is no family. */
int strength_of_family(const char *name);

/* Cuts " (8)" off a title, and returns that number; or 0, leaving the title as it is. */
int strength_cut_off(char *title);

/* Reads "8", "Fox", "Fox (8)" or "Old Fox (8)", in any of our languages. Returns 0 if not. */
int strength_read(const char *text);

/* The same, with an error that starts "WHAT must be". */
bool strength_parse(int *strength, const char *text, const char *what, Error *error);

/* The name of a strength, in any of our languages, that is nearest to `word`. */
const char *strength_nearest_name(const char *word);

#endif
