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

/* Writes out what is shorthand in `text`. Returns false if that is too long. */
static bool spell(char spelled[SPELLED_SIZE], const char *text)
{
    if (strlen(text) >= SPELLED_SIZE / sizeof " C10")
        return false;
    char folded[SPELLED_SIZE];
    text_fold(folded, sizeof folded, text);
    char *rest = folded;
    *spelled = '\0';
    for (const char *word; (word = word_split(&rest, " \t,;.")) != NULL;)
        spell_word(spelled, word);
    return true;
}

/* The usual reading comes first, so that "♠ Q" is the pig and not a heart. */
bool shorthand_read_cards(Pile *cards, const char *text, int decks, Error *error)
{
    char spelled[SPELLED_SIZE];
    Pile read = {0};
    if (!typed_cards_add(&read, text, decks, error) &&
        !(spell(spelled, text) && typed_cards_add(&read, spelled, decks, error)))
        return false;
    if ((read.any & ~SCORING_CARDS) != 0)
        return error_set(error, _("%s is not a scoring card"),
                         card_name(cards_lowest(read.any & ~SCORING_CARDS)));
    *cards = read;
    return true;
}

bool shorthand_read_exposure(Exposure *exposure, const char *text, int decks, Error *error)
{
    char spelled[SPELLED_SIZE];
    Exposure read = 0;
    if (!typed_exposure_add(&read, text, decks, error) &&
        !(spell(spelled, text) && typed_exposure_add(&read, spelled, decks, error)))
        return false;
    *exposure = read;
    return true;
}

const char *shorthand_format(char out[SHORTHAND_SIZE], Pile cards, CardSet face_up)
{
    char *end = out;
    for (int place = 0; place < SCORING_CARD_COUNT; place++) {
        const Card card = shorthand_card_at(place);
        for (int copy = 0; copy < pile_copies(cards, card); copy++)
            *end++ = shorthand_key(card);
        if (cards_have(face_up, card))
            *end++ = '+';
    }
    *end = '\0';
    return out;
}
