/* Cards in words, and lines of text that read well aloud, on standard input and output. */
#ifndef GONGZHU_PLAIN_SPEECH_H
#define GONGZHU_PLAIN_SPEECH_H

#include "core/view.h"
#include "text/text.h"

enum { TYPED_LINE_SIZE = 256 };

/* Each prints one line, on which "Q♠" becomes "queen of spades". */
void say_text(const Text *text);
void say(const char *format, ...) PRINTF_LIKE(1, 2);

/* As say_text(), for a person's own words, which stay as they are. */
void say_verbatim(const Text *text);

/* A line of help, from texts marked with N_(). A command keeps its English name in
 * every language. */
void say_command(const char *name, const char *help);

/* Adds "Q♠ (exposed), 5♥", or "none". With no view, nothing is said of exposing. */
void speak_cards(Text *text, CardSet cards, const View *view);

/* Adds the cards of a choice, and for a sale each one's level. */
void speak_choice(Text *text, Exposure cards, bool is_selling);

/* These add or say a sentence that may start with a card, which then gets its capital. */
void speak_sentence(Text *text, const char *sentence);
void say_sentence_after(const char *before, const char *sentence);

/* Adds "spades ace, 9, 4; clubs king", or "none". */
void speak_by_suit(Text *text, CardSet cards, const View *view);

/* Prompts, and reads a line without the blanks around it. Returns false at the end of input. */
bool hear_line(const char *prompt, char line[TYPED_LINE_SIZE]);

/* Its two steps, for a line that may be a person's own words. */
bool read_typed_line(char typed[TYPED_LINE_SIZE]);
void tidy_typed_line(char line[TYPED_LINE_SIZE], const char *typed);

/* The cards that `words` can mean: one for "sq", "queen of spades" or "pig", all four for a rank
 * such as "9" or "king", and otherwise none. */
CardSet cards_meant(const char *words);

/* Whether `typed` is the English `word`, which is marked with N_(), or its translation. */
bool word_equal_translated(const char *typed, const char *word);

/* If `line` starts with that word, what follows it; otherwise NULL. After English letters, only a
 * number may follow without a blank. */
const char *after_command(const char *line, const char *word);

#endif
