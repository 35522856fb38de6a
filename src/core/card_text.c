#include "core/card_text.h"

#include "base/characters.h"
#include "base/i18n.h"
#include "base/util.h"

#include <limits.h>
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

/* One more than the suit or rank that a character stands for; tables, since long files are made of
 * these. */
static const uint8_t SUIT_LETTERS[UCHAR_MAX + 1] = {
    ['S'] = 1 + SPADES, ['H'] = 1 + HEARTS, ['D'] = 1 + DIAMONDS, ['C'] = 1 + CLUBS,
    ['s'] = 1 + SPADES, ['h'] = 1 + HEARTS, ['d'] = 1 + DIAMONDS, ['c'] = 1 + CLUBS};
static const uint8_t RANK_LETTERS[UCHAR_MAX + 1] = {
    ['2'] = 1,  ['3'] = 2, ['4'] = 3,  ['5'] = 4,  ['6'] = 5,  ['7'] = 6,
    ['8'] = 7,  ['9'] = 8, ['T'] = 9,  ['J'] = 10, ['Q'] = 11, ['K'] = 12,
    ['A'] = 13, ['t'] = 9, ['j'] = 10, ['q'] = 11, ['k'] = 12, ['a'] = 13};

static const SuitSpelling SUIT_SPELLINGS[] = {
    {"♠", SPADES},   {"♤", SPADES},    {"黑桃", SPADES},   {"♥", HEARTS},      {"♡", HEARTS},
    {"❤", HEARTS},   {"红桃", HEARTS}, {"红心", HEARTS},   {"紅桃", HEARTS},   {"紅心", HEARTS},
    {"♦", DIAMONDS}, {"♢", DIAMONDS},  {"方块", DIAMONDS}, {"方片", DIAMONDS}, {"方塊", DIAMONDS},
    {"♣", CLUBS},    {"♧", CLUBS},     {"梅花", CLUBS},    {"草花", CLUBS},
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

enum { LONGEST_PLAY_TEXT = 64 };

const char *card_name(Card card)
{
    return CARD_NAMES[card_index(card)];
}

PlayName play_name(Play play)
{
    PlayName name;
    char *end = stpcpy(name.text, card_name(play_first(play)));
    if (play_size(play) == 2)
        stpcpy(stpcpy(end, "-"), card_name(play_last(play)));
    return name;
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

const char *pile_format(char out[CARD_LIST_SIZE], Pile pile, char separator)
{
    Card cards[MAX_PACK_SIZE];
    const int count = pile_list(cards, pile);
    char *end = out;
    *end = '\0';
    for (int i = 0; i < count; i++) {
        if (i > 0)
            *end++ = separator;
        end = stpcpy(end, card_name(cards[i]));
    }
    return out;
}

const char *cards_format(char out[CARD_LIST_SIZE], CardSet cards, char separator)
{
    return pile_format(out, pile_of(cards), separator);
}

bool card_refuse_copy(Card card, int decks, Error *error)
{
    return error_set(error, decks == 1 ? _("%s is there twice") : _("%s is there three times"),
                     card_name(card));
}

bool card_scan_word(CardScan *rest, const char *word)
{
    const char case_bit = 'a' - 'A';
    if (rest->length == 0 || (rest->text[0] | case_bit) != (word[0] | case_bit))
        return false;
    const size_t length = strlen(word);
    if (length > rest->length || strncasecmp(rest->text, word, length) != 0)
        return false;
    rest->text += length;
    rest->length -= length;
    return true;
}

/* What `letters` has for the first character, less one; -1 leaves it there. */
static int scan_letter(CardScan *rest, const uint8_t letters[UCHAR_MAX + 1])
{
    const int found = rest->length > 0 ? letters[(unsigned char)rest->text[0]] : 0;
    rest->text += found > 0;
    rest->length -= found > 0;
    return found - 1;
}

static bool is_beyond_ascii(const CardScan *rest)
{
    return rest->length > 0 && (unsigned char)rest->text[0] >= 0x80;
}

bool card_scan_suit(CardScan *rest, Suit *suit)
{
    int found = scan_letter(rest, SUIT_LETTERS);
    for (int i = 0; found < 0 && is_beyond_ascii(rest) && i < COUNT_OF(SUIT_SPELLINGS); i++)
        if (card_scan_word(rest, SUIT_SPELLINGS[i].text))
            found = (int)SUIT_SPELLINGS[i].suit;
    if (found < 0)
        return false;
    /* Phones put a variation selector after a suit symbol. */
    if (is_beyond_ascii(rest) && !card_scan_word(rest, "\uFE0F"))
        card_scan_word(rest, "\uFE0E");
    *suit = (Suit)found;
    return true;
}

bool card_scan_rank(CardScan *rest, Rank *rank)
{
    const int found = scan_letter(rest, RANK_LETTERS);
    *rank = found >= 0 ? (Rank)found : RANK_10;
    return found >= 0 || card_scan_word(rest, "10");
}

static Card scan_card(CardScan *rest)
{
    Suit suit = SPADES;
    Rank rank = RANK_2;
    const bool read = card_scan_suit(rest, &suit)
                          ? card_scan_rank(rest, &rank)
                          : card_scan_rank(rest, &rank) && card_scan_suit(rest, &suit);
    return read ? CARD(suit, rank) : NO_CARD;
}

Card card_parse(const char *text, size_t length)
{
    CardScan rest = {text, length};
    const Card card = scan_card(&rest);
    return rest.length == 0 ? card : NO_CARD;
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

/* Takes any run of `words` off the front, and says whether there was one. */
static bool scan_any(CardScan *rest, const char *const words[], int count)
{
    const size_t before = rest->length;
    for (int i = 0; i < count;)
        i = card_scan_word(rest, words[i]) ? 0 : i + 1;
    return rest->length < before;
}

static Card scan_named_card(CardScan *rest)
{
    Card card = NO_CARD;
    return card_scan_nickname(rest, &card) ? card : scan_card(rest);
}

static Play scan_play(CardScan rest)
{
    static const char *const PAIR_WORDS[] = {"一对", "一對", "对", "對", "pair of ", "pair "};
    static const char *const JOINTS[] = {" ", "-", "–", "—", ","};
    const bool is_pair = scan_any(&rest, PAIR_WORDS, COUNT_OF(PAIR_WORDS));
    while (is_pair && card_scan_word(&rest, " "))
        continue;
    const Card first = scan_named_card(&rest);
    if (first == NO_CARD || rest.length == 0)
        return first != NO_CARD && is_pair ? play_of_two(first, first) : first;
    scan_any(&rest, JOINTS, COUNT_OF(JOINTS));
    const Card second = is_pair ? NO_CARD : scan_named_card(&rest);
    return second != NO_CARD && rest.length == 0 ? play_of_two(first, second) : NO_CARD;
}

Play play_read(const char *text, size_t length)
{
    const Card card = card_parse(text, length);
    if (card != NO_CARD || length > LONGEST_PLAY_TEXT || memchr(text, '\0', length) != NULL)
        return card;
    char folded[LONGEST_PLAY_TEXT + 1];
    char typed[LONGEST_PLAY_TEXT + 1] = {0};
    text_fold(folded, sizeof folded, memcpy(typed, text, length));
    return scan_play((CardScan){folded, strlen(folded)});
}

Card card_read(const char *text, size_t length)
{
    const Play play = play_read(text, length);
    return play_size(play) == 1 ? play_first(play) : NO_CARD;
}
