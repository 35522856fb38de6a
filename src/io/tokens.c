#include "io/tokens.h"

#include "core/card_text.h"
#include "core/i18n.h"
#include "core/words.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { LONGEST_CARD = 16 };

/* A table, since strtok() would build one for every word. 0x1A ends a file under DOS. */
static const bool SEPARATES[UCHAR_MAX + 1] = {
    [' '] = true,  ['\t'] = true, ['\v'] = true, ['\f'] = true, [0x1A] = true,
    [','] = true,  [';'] = true,  [':'] = true,  ['='] = true,  ['|'] = true,
    ['\''] = true, ['"'] = true,  ['`'] = true,  ['['] = true,  [']'] = true,
    ['('] = true,  [')'] = true,  ['{'] = true,  ['}'] = true,
};

/* Joins "♠ Q". A seat's number is never half of a card, so neither is a line's first digit. */
static bool join_halves(Tokens *tokens, const char *word)
{
    if (tokens->count == 0)
        return false;
    Token *last = &tokens->at[tokens->count - 1];
    const bool is_seat = tokens->count == 1 && last->word[0] >= '0' && last->word[0] <= '9';
    if (last->card != NO_CARD || is_seat || strlen(last->word) + strlen(word) > LONGEST_CARD)
        return false;
    char joined[LONGEST_CARD + 1];
    const int length = snprintf(joined, sizeof joined, "%s%s", last->word, word);
    last->card = card_parse(joined, (size_t)length);
    tokens->card_count += last->card != NO_CARD;
    return last->card != NO_CARD;
}

static void add_word(Tokens *tokens, char *word)
{
    size_t length = strlen(word);
    if (length > 1 && word[length - 1] == '.')
        word[--length] = '\0';
    const Card card = card_parse(word, length);
    if (card == NO_CARD && join_halves(tokens, word))
        return;
    tokens->at[tokens->count++] = (Token){word, card};
    tokens->card_count += card != NO_CARD;
}

void tokens_split(Tokens *tokens, const char *line)
{
    tokens->count = tokens->card_count = 0;
    text_fold(tokens->text, sizeof tokens->text, line);
    tokens->text[strcspn(tokens->text, "#")] = '\0';
    for (char *at = tokens->text; *at != '\0' && tokens->count < MAX_TOKENS;) {
        char *word = at;
        while (*at != '\0' && !SEPARATES[(unsigned char)*at])
            at++;
        if (*at != '\0')
            *at++ = '\0';
        if (*word != '\0')
            add_word(tokens, word);
    }
}

bool tokens_match(const Tokens *tokens, int index, const char *word)
{
    return index < tokens->count && word_equal(tokens->at[index].word, word);
}

bool tokens_seat(const Tokens *tokens, int index, Seat *seat, Error *error)
{
    const char *word = index < tokens->count ? tokens->at[index].word : "";
    long long number = 0;
    if (!word_to_integer(word, 0, SEAT_COUNT - 1, &number))
        return error_set(error, _("expected a seat from 0 to 3, not \"%.60s\""), word);
    *seat = (Seat)number;
    return true;
}

int tokens_cards(const Tokens *tokens, int from, Card cards[], Error *error)
{
    int count = 0;
    for (int i = from; i < tokens->count; i++) {
        if (tokens->at[i].card == NO_CARD) {
            error_set(error, _("expected a card such as SQ or C10, not \"%.60s\""),
                      tokens->at[i].word);
            return -1;
        }
        cards[count++] = tokens->at[i].card;
    }
    return count;
}

bool tokens_card_set(const Tokens *tokens, int from, CardSet *cards, Error *error)
{
    Card list[MAX_TOKENS];
    const int count = tokens_cards(tokens, from, list, error);
    for (int i = 0; i < count; i++) {
        if (cards_have(*cards, list[i]))
            return error_set(error, _("%s is there twice"), card_name(list[i]));
        *cards |= card_bit(list[i]);
    }
    return count >= 0;
}

void tokens_drop_partial_card(Tokens *tokens)
{
    static const char *const starts[] = {"S", "H", "D", "C", "S1", "H1", "D1", "C1"};
    const Token *last = tokens->count > 1 ? &tokens->at[tokens->count - 1] : NULL;
    if (last != NULL && last->card == NO_CARD &&
        word_index(last->word, starts, COUNT_OF(starts)) >= 0)
        tokens->count--;
}
