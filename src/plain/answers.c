#include "plain/answers.h"

#include "base/i18n.h"
#include "base/words.h"
#include "core/card_text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

static bool names_card(const char *words, Card card)
{
    return word_equal(words, spoken_card(card).string) ||
           word_equal(words, rank_name(card_rank(card))) ||
           word_equal(words, spoken_rank(card_rank(card)));
}

CardSet cards_meant(const char *words)
{
    char joined[TYPED_LINE_SIZE];
    size_t length = 0;
    for (const char *letter = words; *letter != '\0' && length < sizeof joined; letter++)
        if (*letter != ' ')
            joined[length++] = *letter;
    const Card spelt = card_read(joined, length);
    CardSet cards = spelt != NO_CARD ? card_bit(spelt) : 0;
    FOR_EACH_CARD (card, ALL_CARDS)
        cards |= names_card(words, card) ? card_bit(card) : 0;
    return cards;
}

const char *without_alias(const char *line)
{
    static const struct {
        const char *alias, *name;
    } ALIASES[] = {{"?", "help"}, {"exit", "quit"}, {"上一墩", "last"}};
    for (int i = 0; i < COUNT_OF(ALIASES); i++)
        if (word_equal(line, ALIASES[i].alias))
            return ALIASES[i].name;
    return line;
}

static const char *after_word(const char *line, const char *word)
{
    const size_t length = strlen(word);
    if (strncasecmp(line, word, length) != 0)
        return NULL;
    const char *rest = line + length;
    const bool runs_on = isalpha((unsigned char)rest[-1]) && isalpha((unsigned char)*rest);
    return runs_on ? NULL : rest + strspn(rest, " \t");
}

const char *after_command(const char *line, const char *word)
{
    const char *rest = after_word(line, word);
    for (int i = 1; rest == NULL && spelling_at(word, i) != NULL; i++)
        rest = after_word(line, spelling_at(word, i));
    return rest;
}

static const char *after_any(const char *line, const char *word)
{
    const char *rest = after_command(line, word);
    return rest != NULL ? rest : line;
}

static CardSet cards_before(const char *words, const char *end)
{
    return cards_meant(text_format(PLAIN, "%.*s", (int)(end - words), words).string);
}

/* "pair 5", "pair of 5s", or as speak_play() says it. */
static CardSet pair_meant(const char *words)
{
    /* TRANSLATORS: typed before a card or its rank, for both copies */
    const char *rest = after_any(words, N_("pair"));
    if (rest != words)
        return cards_meant(after_word(rest, "of") != NULL ? after_word(rest, "of") : rest);
    const char *last = strrchr(words, ' ');
    if (last == NULL || !word_equal_translated(last + 1, "pair"))
        return 0;
    return cards_before(words, last);
}

Meant play_meant(const char *words)
{
    const Play spelt = play_read(words, strlen(words));
    if (spelt != NO_CARD && play_size(spelt) == 2)
        return (Meant){.first = card_bit(play_first(spelt)), .second = card_bit(play_last(spelt))};
    const Meant one = {.first = cards_meant(words)};
    const CardSet pair = pair_meant(words);
    if (one.first != 0 || pair != 0)
        return one.first != 0 ? one : (Meant){pair, pair, true};
    for (const char *gap = words; *gap != '\0'; gap++) {
        /* TRANSLATORS: may be typed between two cards */
        const char *rest = after_any(gap + strspn(gap, " ,-"), N_("and"));
        const CardSet second = rest != gap ? cards_meant(rest) : 0;
        const CardSet first = second != 0 ? cards_before(words, gap) : 0;
        if (first != 0)
            return (Meant){first, second, false};
    }
    return one;
}

bool meant_fits(Meant meant, Play play)
{
    const Card low = play_first(play);
    const Card high = play_last(play);
    if (play_size(play) == 1 || meant.second == 0)
        return play_size(play) == 1 && meant.second == 0 && cards_have(meant.first, low);
    return (play_is_pair(play) || !meant.is_pair) &&
           ((cards_have(meant.first, low) && cards_have(meant.second, high)) ||
            (cards_have(meant.first, high) && cards_have(meant.second, low)));
}

enum { LONGEST_NAME = 5 }; /* in words: "pair of queen of spades" */

typedef struct {
    char text[3 * TYPED_LINE_SIZE];
    const char *at[TYPED_LINE_SIZE];
    int count;
} Words;

/* A '+' is a word of its own. */
static void split(Words *words, const char *line)
{
    char *end = words->text;
    *end = '\0';
    for (size_t i = 0; line[i] != '\0' && i < TYPED_LINE_SIZE - 1; i++)
        end = stpcpy(end, line[i] == '+' ? " + " : (const char[]){line[i], '\0'});
    words->count = 0;
    char *rest = words->text;
    for (const char *word; (word = word_split(&rest, ", \t")) != NULL;)
        if (*word != '\0')
            words->at[words->count++] = word;
}

/* The `choices` that the most words from `*index` can name. It moves past those words. */
static Pile take_cards(const Words *words, int *index, Pile choices)
{
    for (int length = min_int(LONGEST_NAME, words->count - *index); length > 0; length--) {
        char name[TYPED_LINE_SIZE] = "";
        for (int i = 0; i < length; i++)
            snprintf(name + strlen(name), sizeof name - strlen(name), "%s%s", i > 0 ? " " : "",
                     words->at[*index + i]);
        const bool is_all = word_equal_translated(name, N_("all"));
        const Meant meant = play_meant(name);
        if (is_all || (meant.first != 0 && (meant.second == 0 || meant.second == meant.first))) {
            *index += length;
            return is_all ? choices : pile_within((Pile){meant.first, meant.second}, choices.any);
        }
    }
    return (Pile){0};
}

/* Whether the words from `*index` say "face up". It moves past any that give a level. */
static bool take_level(const Words *words, int *index)
{
    const int at = *index + (*index + 1 < words->count && word_equal(words->at[*index], "face"));
    const char *word = at < words->count ? words->at[at] : "";
    /* TRANSLATORS: typed after a card, to sell it face up or face down */
    const bool is_up = word_equal(word, "+") || word_equal_translated(word, N_("up"));
    if (is_up || word_equal_translated(word, N_("down")))
        *index = at + 1;
    return is_up;
}

bool read_exposure(const char *line, const Rules *rules, Pile choices, Exposure *chosen)
{
    *chosen = 0;
    if (word_equal_translated(line, N_("none")))
        return true;
    Words words;
    split(&words, line);
    for (int index = 0; index < words.count;) {
        const Pile cards = take_cards(&words, &index, choices);
        const Pile spare = pile_minus(choices, exposure_pile(*chosen));
        const CardSet too_many = rules->decks > 1 ? pile_minus(cards, spare).any : 0;
        if (cards.any == 0)
            say(_("\"%.60s\" names something that you cannot expose."), line);
        else if (too_many != 0)
            say(_("You do not hold so many copies of the %s."),
                card_label(cards_lowest(too_many)).text);
        if (cards.any == 0 || too_many != 0)
            return false;
        if (rules->decks > 1)
            *chosen = exposure_plus(*chosen, exposure_of(cards));
        else
            *chosen |= rules->selling && take_level(&words, &index) ? exposure_face_up(cards.any)
                                                                    : cards.any;
    }
    return true;
}
