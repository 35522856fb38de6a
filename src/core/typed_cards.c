#include "core/typed_cards.h"

#include "base/i18n.h"
#include "base/words.h"
#include "core/card_text.h"

#include <stdio.h>
#include <string.h>

enum { MAX_WORDS = 2 * MAX_PACK_SIZE, PAIR_SIZE = 64 };

static const char SEPARATORS[] = " \t\v\f\r\n,.;:=|'\"`[](){}";

typedef struct {
    char text[MAX_TYPED_CARDS_BYTES + 1];
    const char *at[MAX_WORDS];
    int count;
} Words;

/* The cards read so far, and the suit of the ranks to come. */
typedef struct {
    Pile cards;
    int decks;
    Suit suit;
    bool wants_rank; /* the suit has had none yet */
} Reading;

/* Makes one word of the last three, if they are as in "queen of spades". */
static void join_spoken_card(Words *words)
{
    static const char *const RANKS[RANK_COUNT] = {"two",   "three", "four", "five", "six",
                                                  "seven", "eight", "nine", "ten",  "jack",
                                                  "queen", "king",  "ace"};
    static const char *const SUITS[SUIT_COUNT] = {"spades", "hearts", "diamonds", "clubs"};
    if (words->count < 3 || !word_equal(words->at[words->count - 2], "of"))
        return;
    const char **spoken = &words->at[words->count - 3];
    const int suit = word_index(spoken[2], SUITS, SUIT_COUNT);
    for (int rank = 0; rank < RANK_COUNT && suit >= 0; rank++) {
        if (word_equal(spoken[0], RANKS[rank]) || word_equal(spoken[0], rank_name((Rank)rank))) {
            spoken[0] = card_name(CARD(suit, rank));
            words->count -= 2;
            return;
        }
    }
}

/* Makes two words of the last, or of the last few, if they spell a pair. */
static void part_pair(Words *words)
{
    for (int first = max_int(words->count - 3, 0); first < words->count; first++) {
        char joined[PAIR_SIZE] = "";
        for (int i = first; i < words->count; i++)
            snprintf(joined + strlen(joined), sizeof joined - strlen(joined), "%s%s",
                     i > first ? " " : "", words->at[i]);
        const Play play = play_read(joined, strlen(joined));
        if (play_is_pair(play) && first + 2 <= MAX_WORDS) {
            words->at[first] = words->at[first + 1] = card_name(play_first(play));
            words->count = first + 2;
            return;
        }
    }
}

static bool split(Words *words, const char *text, int decks, Error *error)
{
    words->count = 0;
    if (strlen(text) > MAX_TYPED_CARDS_BYTES)
        return error_set(error, _("the cards take more than %d bytes"), MAX_TYPED_CARDS_BYTES);
    text_fold(words->text, sizeof words->text, text);
    char *rest = words->text;
    for (const char *word; (word = word_split(&rest, SEPARATORS)) != NULL;) {
        if (*word == '\0' || word_equal(word, "the") || word_equal(word, "and"))
            continue;
        if (words->count == MAX_WORDS)
            return error_set(error, _("there are more cards than a deck has"));
        words->at[words->count++] = word;
        join_spoken_card(words);
        if (decks > 1)
            part_pair(words);
    }
    return true;
}

static bool refuse_word(const char *word, Error *error)
{
    return error_set(error, _("expected a card such as SQ or C10, not \"%.60s\""), word);
}

static bool add(Reading *reading, CardSet cards, Error *error)
{
    const CardSet full = cards & (reading->decks == 1 ? reading->cards.any : reading->cards.both);
    if (full != 0)
        return card_refuse_copy(cards_lowest(full), reading->decks, error);
    reading->cards = pile_plus(reading->cards, pile_of(cards));
    return true;
}

/* Word `index` and the next as one, since a card may be typed in halves: "♠ Q", "Q ♠". */
static const char *pair_at(char pair[PAIR_SIZE], const Words *words, int index)
{
    snprintf(pair, PAIR_SIZE, "%s%s", words->at[index],
             index + 1 < words->count ? words->at[index + 1] : "");
    return pair;
}

/* The card of the word at `*index`, or of that and the next; moves past them. */
static Card next_card(const Words *words, int *index)
{
    char pair[PAIR_SIZE];
    const char *word = words->at[*index];
    const Card card = card_read(word, strlen(word));
    pair_at(pair, words, *index);
    *index += card != NO_CARD ? 1 : 2;
    return card != NO_CARD ? card : card_parse(pair, strlen(pair));
}

static bool is_card_by_card(const Words *words)
{
    for (int index = 0; index < words->count;)
        if (next_card(words, &index) == NO_CARD)
            return false;
    return true;
}

static CardSet scan_named_cards(CardScan *rest)
{
    static const char *const ALL_HEARTS_NAMES[] = {"allhearts", "全红", "全紅"};
    for (int i = 0; i < COUNT_OF(ALL_HEARTS_NAMES); i++)
        if (card_scan_word(rest, ALL_HEARTS_NAMES[i]))
            return ALL_HEARTS;
    const Card whole = card_parse(rest->text, rest->length);
    Card card = NO_CARD;
    if (whole != NO_CARD)
        rest->length = 0;
    return whole != NO_CARD                  ? card_bit(whole)
           : card_scan_nickname(rest, &card) ? card_bit(card)
                                             : 0;
}

/* In "AK5♥" the suit would seem to be the last rank's alone, so only a whole word may end
 * in one. */
static bool read_run(Reading *reading, const char *word, Error *error)
{
    for (CardScan rest = {word, strlen(word)}; rest.length > 0;) {
        Rank rank = RANK_2;
        const bool may_be_named =
            !reading->wants_rank &&
            (rest.text == word || card_parse(rest.text, rest.length) == NO_CARD);
        CardSet cards = may_be_named ? scan_named_cards(&rest) : 0;
        if (cards != 0) {
            reading->suit = HEARTS;
        } else if (card_scan_rank(&rest, &rank)) {
            cards = card_bit(CARD(reading->suit, rank));
        } else if (reading->wants_rank || !card_scan_suit(&rest, &reading->suit)) {
            return refuse_word(word, error);
        }
        reading->wants_rank = cards == 0;
        for (int copy = cards == ALL_HEARTS ? reading->decks : 1; copy > 0; copy--)
            if (!add(reading, cards, error))
                return false;
    }
    return true;
}

static bool read_runs(Reading *reading, const Words *words, Error *error)
{
    for (int index = 0; index < words->count; index++) {
        char pair[PAIR_SIZE];
        const bool is_all = word_equal(pair_at(pair, words, index), "allhearts");
        if (!read_run(reading, is_all ? pair : words->at[index], error))
            return false;
        index += is_all;
    }
    return !reading->wants_rank || refuse_word(words->at[words->count - 1], error);
}

bool typed_cards_add(Pile *cards, const char *text, int decks, Error *error)
{
    Words words;
    Reading reading = {.cards = *cards, .decks = decks, .suit = HEARTS};
    if (!split(&words, text, decks, error))
        return false;
    if (is_card_by_card(&words)) {
        for (int index = 0; index < words.count;)
            if (!add(&reading, card_bit(next_card(&words, &index)), error))
                return false;
    } else if (!read_runs(&reading, &words, error)) {
        return false;
    }
    *cards = reading.cards;
    return true;
}

bool typed_exposure_add(Exposure *exposure, const char *text, int decks, Error *error)
{
    Words words;
    Exposure read = *exposure;
    if (!split(&words, text, decks, error))
        return false;
    for (int index = 0; index < words.count; index++) {
        char pair[PAIR_SIZE];
        const size_t length = strcspn(pair_at(pair, &words, index), "+");
        const bool is_pair = card_read(pair, length) != NO_CARD && strlen(pair) <= length + 1;
        if (!exposure_add_word(&read, is_pair ? pair : words.at[index], decks, error))
            return false;
        index += is_pair;
    }
    *exposure = read;
    return true;
}
