#include "core/card_text.h"

#include "core/i18n.h"
#include "core/util.h"

#include <string.h>
#include <strings.h>

#define SUIT_NAMES(s)                                                                              \
    s "2", s "3", s "4", s "5", s "6", s "7", s "8", s "9", s "10", s "J", s "Q", s "K", s "A"

/* NOLINTNEXTLINE(bugprone-suspicious-missing-comma) */
static const char *const CARD_NAMES[DECK_SIZE] = {SUIT_NAMES("S"), SUIT_NAMES("H"), SUIT_NAMES("D"),
                                                  SUIT_NAMES("C")};

typedef struct {
    const char *text;
    Suit suit;
} SuitSpelling;

static const SuitSpelling SUIT_SPELLINGS[] = {
    {"S", SPADES},      {"♠", SPADES},      {"♤", SPADES},      {"黑桃", SPADES}, {"H", HEARTS},
    {"♥", HEARTS},      {"♡", HEARTS},      {"❤", HEARTS},      {"红桃", HEARTS}, {"红心", HEARTS},
    {"紅桃", HEARTS},   {"紅心", HEARTS},   {"D", DIAMONDS},    {"♦", DIAMONDS},  {"♢", DIAMONDS},
    {"方块", DIAMONDS}, {"方片", DIAMONDS}, {"方塊", DIAMONDS}, {"C", CLUBS},     {"♣", CLUBS},
    {"♧", CLUBS},       {"梅花", CLUBS},    {"草花", CLUBS},
};

/* The part of a word that is still to be read. */
typedef struct {
    const char *text;
    size_t length;
} Rest;

const char *card_name(Card card)
{
    return CARD_NAMES[card_index(card)];
}

const char *rank_name(Rank rank)
{
    return CARD_NAMES[rank] + 1;
}

const char *suit_name(Suit suit)
{
    static const char *const names[] = {N_("spades"), N_("hearts"), N_("diamonds"), N_("clubs")};
    return _(names[suit]);
}

const char *cards_format(char out[CARD_LIST_SIZE], CardSet cards, char separator)
{
    char *end = out;
    *end = '\0';
    FOR_EACH_CARD (card, cards) {
        if (end != out)
            *end++ = separator;
        end = stpcpy(end, card_name(card));
    }
    return out;
}

static bool take(Rest *rest, const char *prefix)
{
    const char case_bit = 'a' - 'A';
    if (rest->length == 0 || (rest->text[0] | case_bit) != (prefix[0] | case_bit))
        return false; /* the usual way out, and long files are mostly cards */
    const size_t length = strlen(prefix);
    if (length > rest->length || strncasecmp(rest->text, prefix, length) != 0)
        return false;
    rest->text += length;
    rest->length -= length;
    return true;
}

static bool take_suit(Rest *rest, Suit *suit)
{
    for (int i = 0; i < COUNT_OF(SUIT_SPELLINGS); i++) {
        if (take(rest, SUIT_SPELLINGS[i].text)) {
            /* Phones put a variation selector after a suit symbol. */
            if (!take(rest, "\uFE0F"))
                take(rest, "\uFE0E");
            *suit = SUIT_SPELLINGS[i].suit;
            return true;
        }
    }
    return false;
}

static bool take_rank(Rest *rest, Rank *rank)
{
    static const char letters[] = "23456789TJQKA23456789tjqka";
    *rank = RANK_10;
    if (take(rest, "10"))
        return true;
    const char *found =
        rest->length > 0 ? memchr(letters, rest->text[0], sizeof letters - 1) : NULL;
    if (found == NULL)
        return false;
    *rank = (Rank)((found - letters) % RANK_COUNT);
    rest->text++;
    rest->length--;
    return true;
}

Card card_parse(const char *text, size_t length)
{
    Rest rest = {text, length};
    Suit suit = SPADES;
    Rank rank = RANK_2;
    const bool read = take_suit(&rest, &suit) ? take_rank(&rest, &rank)
                                              : take_rank(&rest, &rank) && take_suit(&rest, &suit);
    return read && rest.length == 0 ? CARD(suit, rank) : NO_CARD;
}
