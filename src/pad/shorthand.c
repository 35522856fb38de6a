#include "pad/shorthand.h"

#include "base/i18n.h"
#include "base/words.h"
#include "core/card_text.h"
#include "core/typed_cards.h"

#include <stdio.h>
#include <string.h>

enum { KEY_CARD_COUNT = SCORING_CARD_COUNT - RANK_COUNT, SPELLED_SIZE = MAX_TYPED_CARDS_BYTES };

/* A card's first key is the one that is shown. */
static const struct {
    const char *key;
    Card card;
} KEYS[] = {{"p", PIG}, {"y", SHEEP},       {"x", TRANSFORMER},
            {"z", PIG}, {"b", TRANSFORMER}, {"0", CARD(HEARTS, RANK_10)}};

Card shorthand_card_at(int place)
{
    return place < KEY_CARD_COUNT ? KEYS[place].card
                                  : CARD(HEARTS, RANK_ACE - (place - KEY_CARD_COUNT));
}

char shorthand_key(Card card)
{
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        if (KEYS[i].card == card)
            return KEYS[i].key[0];
    return rank_name(card_rank(card))[0];
}

static Card scan_card(CardScan *rest)
{
    Card card = NO_CARD;
    Rank rank = RANK_2;
    if (card_scan_nickname(rest, &card))
        return card;
    for (int i = 0; i < COUNT_OF(KEYS); i++)
        if (card_scan_word(rest, KEYS[i].key))
            return KEYS[i].card;
    return card_scan_rank(rest, &rank) ? CARD(HEARTS, rank) : NO_CARD;
}

static void append(char out[SPELLED_SIZE], const char *before, const char *word)
{
    snprintf(out + strlen(out), SPELLED_SIZE - strlen(out), "%s%s", before, word);
}

/* "p+a" becomes " SQ+ HA". A word that is not all shorthand stays as it is. */
static void spell_word(char out[SPELLED_SIZE], const char *word)
{
    char *const start = out + strlen(out);
    for (CardScan rest = {word, strlen(word)}; rest.length > 0;) {
        const Card card = scan_card(&rest);
        if (card == NO_CARD) {
            *start = '\0';
            append(out, " ", word);
            return;
        }
        append(out, " ", card_name(card));
        if (card_scan_word(&rest, "+"))
            append(out, "", "+");
    }
}

typedef bool (*CardReader)(CardSet *cards, const char *text, Error *error);

/* The usual reading comes first, so that "♠ Q" is the pig and not a heart. */
static bool read_either_way(CardSet *cards, const char *text, CardReader read, Error *error)
{
    if (read(cards, text, error))
        return true;
    if (strlen(text) >= SPELLED_SIZE / sizeof " C10")
        return false;
    char folded[SPELLED_SIZE];
    char spelled[SPELLED_SIZE] = "";
    text_fold(folded, sizeof folded, text);
    char *rest = folded;
    for (const char *word; (word = word_split(&rest, " \t,;.")) != NULL;)
        spell_word(spelled, word);
    return read(cards, spelled, error);
}

static bool add_cards(CardSet *cards, const char *text, Error *error)
{
    Pile pile = {0};
    const bool is_read = typed_cards_add(&pile, text, 1, error);
    *cards = pile.any;
    return is_read;
}

bool shorthand_read_cards(CardSet *cards, const char *text, Error *error)
{
    CardSet read = 0;
    if (!read_either_way(&read, text, add_cards, error))
        return false;
    if ((read & ~SCORING_CARDS) != 0)
        return error_set(error, _("%s is not a scoring card"),
                         card_name(cards_lowest(read & ~SCORING_CARDS)));
    *cards = read;
    return true;
}

static bool add_exposure(Exposure *exposure, const char *text, Error *error)
{
    return typed_exposure_add(exposure, text, 1, error);
}

bool shorthand_read_exposure(Exposure *exposure, const char *text, Error *error)
{
    Exposure read = 0;
    if (!read_either_way(&read, text, add_exposure, error))
        return false;
    *exposure = read;
    return true;
}

const char *shorthand_format(char out[SHORTHAND_SIZE], Exposure cards)
{
    char *end = out;
    for (int place = 0; place < SCORING_CARD_COUNT; place++) {
        const Card card = shorthand_card_at(place);
        if (cards_have(cards, card))
            *end++ = shorthand_key(card);
        if (cards_have(exposure_marked_cards(cards), card))
            *end++ = '+';
    }
    *end = '\0';
    return out;
}
