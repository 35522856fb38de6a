/* Cards in words, and lines of text that read well aloud, on standard input and output. */
#ifndef GONGZHU_PLAIN_SPEECH_H
#define GONGZHU_PLAIN_SPEECH_H

#include "core/view.h"
#include "text/game/cards.h"

enum { TYPED_LINE_SIZE = 256 };

/* Each prints one line, on which "Q♠" becomes "queen of spades"; for an empty text, none. */
void say_text(Text text);
#define say(...) say_text(text_format(PLAIN, __VA_ARGS__))

/* The same for a title, its items and a full stop. */
void say_list(const char *title, Text items);

/* As say_text(), for a person's own words, which stay as they are. */
void say_verbatim(Text text);

/* A line of help, from texts marked with N_(). A command keeps its English name in
 * every language. */
void say_command(const char *name, const char *help);

/* "queen", and "queen of spades". */
const char *spoken_rank(Rank rank);
Text spoken_card(Card card);

/* "Q♠", "Q♠ pair" or "2♠ and Q♥". */
Text speak_play(Play play);

/* "Q♠ (exposed), 5♥", or "none". With no view, nothing is said of exposing. */
Text speak_cards(Pile cards, const View *view);

/* The same as "spades ace, 9, 4; clubs king". */
Text speak_by_suit(Pile cards, const View *view);

/* The cards of a choice, and for a sale each one's level. */
Text speak_choice(Exposure cards, bool is_selling);

/* A sentence that may start with a card, which then gets its capital. */
Text speak_sentence(Text sentence);

/* Prompts, and reads a line without the blanks around it. Returns false at the end of input. */
bool hear_line(const char *prompt, char line[TYPED_LINE_SIZE]);

/* Its steps, for a line that may be a person's own words, or long in coming. A prompt is shown
 * unless one is open, which it is until a line is read or said, or it is closed. */
void prompt_open(const char *prompt);
void prompt_close(void);
bool read_typed_line(char typed[TYPED_LINE_SIZE]);
void tidy_typed_line(char line[TYPED_LINE_SIZE], const char *typed);

#endif
