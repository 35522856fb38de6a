#include "record/fields.h"

#include "base/i18n.h"
#include "base/words.h"
#include "core/card_text.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_CARD = 16 };

/* Joins "♠ Q". A seat's number is never half of a card, so neither is a line's first digit. */
static bool join_halves(Fields *fields, const char *word)
{
    if (fields->count == 0)
        return false;
    Field *last = &fields->at[fields->count - 1];
    const bool is_seat = fields->count == 1 && last->word[0] >= '0' && last->word[0] <= '9';
    if (last->card != NO_CARD || is_seat || strlen(last->word) + strlen(word) > LONGEST_CARD)
        return false;
    char joined[LONGEST_CARD + 1];
    const int length = snprintf(joined, sizeof joined, "%s%s", last->word, word);
    last->card = card_parse(joined, (size_t)length);
    fields->card_count += last->card != NO_CARD;
    return last->card != NO_CARD;
}

static void add_word(Fields *fields, const char *word)
{
    const Card card = card_parse(word, strlen(word));
    if (card == NO_CARD && join_halves(fields, word))
        return;
    fields->at[fields->count++] = (Field){word, card};
    fields->card_count += card != NO_CARD;
}

void fields_split(Fields *fields, const char *line)
{
    fields->count = fields->card_count = 0;
    tokens_split(&fields->tokens, line);
    for (int i = 0; i < fields->tokens.count; i++)
        add_word(fields, fields->tokens.words[i]);
}

bool fields_match(const Fields *fields, int index, const char *word)
{
    return index < fields->count && word_equal(fields->at[index].word, word);
}

bool fields_seat(const Fields *fields, int index, Seat *seat, Error *error)
{
    const char *word = index < fields->count ? fields->at[index].word : "";
    long long number = 0;
    if (!word_to_integer(word, 0, SEAT_COUNT - 1, &number))
        return error_set(error, _("expected a seat from 0 to 3, not \"%.60s\""), word);
    *seat = (Seat)number;
    return true;
}

int fields_cards(const Fields *fields, int from, Card cards[], Error *error)
{
    int count = 0;
    for (int i = from; i < fields->count; i++) {
        if (fields->at[i].card == NO_CARD) {
            error_set(error, _("expected a card such as SQ or C10, not \"%.60s\""),
                      fields->at[i].word);
            return -1;
        }
        cards[count++] = fields->at[i].card;
    }
    return count;
}

bool fields_card_set(const Fields *fields, int from, CardSet *cards, Error *error)
{
    Card list[MAX_TOKENS];
    const int count = fields_cards(fields, from, list, error);
    for (int i = 0; i < count; i++) {
        if (cards_have(*cards, list[i]))
            return error_set(error, _("%s is there twice"), card_name(list[i]));
        *cards |= card_bit(list[i]);
    }
    return count >= 0;
}

void fields_drop_partial_card(Fields *fields)
{
    static const char *const starts[] = {"S", "H", "D", "C", "S1", "H1", "D1", "C1"};
    const Field *last = fields->count > 1 ? &fields->at[fields->count - 1] : NULL;
    if (last != NULL && last->card == NO_CARD &&
        word_index(last->word, starts, COUNT_OF(starts)) >= 0)
        fields->count--;
}
