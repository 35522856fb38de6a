/* What people call the strengths, from MIN_STRENGTH to MAX_STRENGTH. Each is a family of animals,
 * so that those who share a table can be told apart. Files and JSON have only the numbers. */
#ifndef GONGZHU_TEXT_STRENGTHS_H
#define GONGZHU_TEXT_STRENGTHS_H

#include "config/settings.h"

/* The strength that a player's label stands for, or 0. */
int strength_of_label(const char *label);

/* "Fox (8)". Returns `title`. */
const char *strength_title(char title[PERSON_NAME_SIZE], int strength);

/* For one of several at a table, counted from 0: "Old Fox", "Big Fox" and so on. */
const char *strength_member_title(char title[PERSON_NAME_SIZE], int strength, int member);

/* A line on how it plays, translated. */
const char *strength_character(int strength);

#endif
