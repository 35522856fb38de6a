#include "core/card_text.h"

#include "core/characters.h"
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

typedef struct {
    const char *text;
    Card card;
} Nickname;

/* A longer one stands before any that it starts with. */
static const Nickname NICKNAMES[] = {
    {"pig", PIG},
    {"猪", PIG},
    {"豬", PIG},
    {"sheep", SHEEP},
    {"goat", SHEEP},
    {"羊", SHEEP},
    {"transformer", TRANSFORMER},
    {"变压器", TRANSFORMER},
    {"變壓器", TRANSFORMER},
    {"变", TRANSFORMER},
    {"變", TRANSFORMER},
};

enum { LONGEST_CARD_TEXT = 32 };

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

bool card_scan_word(CardScan *rest, const char *word)
{
    const char case_bit = 'a' - 'A';
    if (rest->length == 0 || (rest->text[0] | case_bit) != (word[0] | case_bit))
        return false; /* the usual way out, and long files are mostly cards */
    const size_t length = strlen(word);
    if (length > rest->length || strncasecmp(rest->text, word, length) != 0)
        return false;
    rest->text += length;
    rest->length -= length;
    return true;
}

bool card_scan_suit(CardScan *rest, Suit *suit)
{
    for (int i = 0; i < COUNT_OF(SUIT_SPELLINGS); i++) {
        if (card_scan_word(rest, SUIT_SPELLINGS[i].text)) {
            /* Phones put a variation selector after a suit symbol. */
            if (!card_scan_word(rest, "\uFE0F"))
                card_scan_word(rest, "\uFE0E");
            *suit = SUIT_SPELLINGS[i].suit;
            return true;
        }
    }
    return false;
}

bool card_scan_rank(CardScan *rest, Rank *rank)
{
    static const char letters[] = "23456789TJQKA23456789tjqka";
    *rank = RANK_10;
    if (card_scan_word(rest, "10"))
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
    CardScan rest = {text, length};
    Suit suit = SPADES;
    Rank rank = RANK_2;
    const bool read = card_scan_suit(&rest, &suit)
                          ? card_scan_rank(&rest, &rank)
                          : card_scan_rank(&rest, &rank) && card_scan_suit(&rest, &suit);
    return read && rest.length == 0 ? CARD(suit, rank) : NO_CARD;
}

bool card_scan_nickname(CardScan *rest, Card *card)
{
    for (int i = 0; i < COUNT_OF(NICKNAMES); i++) {
        if (card_scan_word(rest, NICKNAMES[i].text)) {
            *card = NICKNAMES[i].card;
            return true;
        }
    }
    return false;
}

Card card_read(const char *text, size_t length)
{
    Card card = card_parse(text, length);
    if (card != NO_CARD || length > LONGEST_CARD_TEXT || memchr(text, '\0', length) != NULL)
        return card;
    char folded[LONGEST_CARD_TEXT + 1];
    char typed[LONGEST_CARD_TEXT + 1] = {0};
    text_fold(folded, sizeof folded, memcpy(typed, text, length));
    CardScan rest = {folded, strlen(folded)};
    if (card_scan_nickname(&rest, &card) && rest.length == 0)
        return card;
    return card_parse(folded, strlen(folded));
}
