#include "plain/speech.h"

#include "base/i18n.h"
#include "base/words.h"
#include "core/card_text.h"
#include "io/tokens.h"
#include "text/charset.h"

#include <ctype.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>
#include <wctype.h>

enum { SPOKEN_CARD_SIZE = 64 };

typedef struct {
    char text[SPOKEN_CARD_SIZE];
} SpokenCard;

static const char *spoken_rank(Rank rank)
{
    static const char *const HONOURS[] = {N_("jack"), N_("queen"), N_("king"), N_("ace")};
    return rank >= RANK_JACK ? _(HONOURS[rank - RANK_JACK]) : rank_name(rank);
}

static SpokenCard spoken_card(Card card)
{
    SpokenCard spoken;
    /* TRANSLATORS: a rank and a suit, as in "queen of spades" */
    snprintf(spoken.text, sizeof spoken.text, _("%s of %s"), spoken_rank(card_rank(card)),
             suit_name(card_suit(card)));
    return spoken;
}

/* The suit whose symbol this is, or else SUIT_COUNT. */
static int suit_of_symbol(wchar_t character)
{
    static const wchar_t SYMBOLS[] = L"♠♥♦♣";
    return (int)wcscspn(SYMBOLS, (const wchar_t[]){character, 0});
}

/* The card whose label starts at this glyph, which has a rank_size. */
static Card card_at(const Glyph *glyphs)
{
    char name[] = "S??";
    const int size = glyphs[0].rank_size;
    for (int i = 0; i < size; i++)
        name[1 + i] = (char)glyphs[i].character;
    const Card spade = card_parse(name, 1 + (size_t)size);
    return CARD(suit_of_symbol(glyphs[size].character), card_rank(spade));
}

static void put_character(wchar_t character)
{
    char bytes[MB_LEN_MAX];
    const size_t length = wcrtomb(bytes, character, &(mbstate_t){0});
    if (length != (size_t)-1)
        fwrite(bytes, 1, length, stdout);
    else
        putchar((char)charset_substitute(CHARSET_ASCII, true, character).character);
}

static bool is_wide_punctuation(const Glyph *glyph)
{
    return glyph->width == 2 && iswpunct((wint_t)glyph->character);
}

/* Chinese punctuation brings its own space, and a card in Chinese words needs none. */
static bool is_needless_space(const Text *text, int index)
{
    const Glyph *glyph = &text->glyphs[index];
    if (glyph->character != L' ' || index == 0 || index + 1 == text->count)
        return false;
    return is_wide_punctuation(glyph - 1) || is_wide_punctuation(glyph + 1) ||
           (glyph[-1].width == 2 && glyph[1].rank_size > 0) ||
           (suit_of_symbol(glyph[-1].character) < SUIT_COUNT && glyph[1].width == 2);
}

static void put_glyph(const Glyph *glyph)
{
    put_character(glyph->character);
    for (int i = 0; glyph_mark(glyph, i) != 0; i++)
        put_character(glyph_mark(glyph, i));
}

void say_text(const Text *text)
{
    for (int i = 0; i < text->count; i++) {
        const Glyph *glyph = &text->glyphs[i];
        const int suit = suit_of_symbol(glyph->character);
        if (glyph->rank_size > 0) {
            const SpokenCard card = spoken_card(card_at(glyph));
            fputs(card.text, stdout);
            i += glyph->rank_size;
            if (i + 2 < text->count && text->glyphs[i + 1].character == L' ' &&
                text->glyphs[i + 2].rank_size > 0)
                putchar(','); /* in words, a space no longer keeps two cards apart */
        } else if (suit < SUIT_COUNT) {
            fputs(suit_name((Suit)suit), stdout);
        } else if (!is_needless_space(text, i)) {
            put_glyph(glyph);
        }
    }
    putchar('\n');
    fflush(stdout);
}

void say(const char *format, ...)
{
    char line[4 * TEXT_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    Text text = {0};
    text_add_string(&text, PLAIN, line);
    say_text(&text);
}

void say_verbatim(const Text *text)
{
    for (int i = 0; i < text->count; i++)
        put_glyph(&text->glyphs[i]);
    putchar('\n');
    fflush(stdout);
}

void say_command(const char *name, const char *help)
{
    if (word_equal(name, _(name)))
        say(_("%s: %s"), name, _(help));
    else
        say(_("%s or %s: %s"), name, _(name), _(help));
}

static void add_card(Text *text, const char *name, Card card, const View *view)
{
    const int level = view != NULL ? exposure_level(view_stakes(view), card) : 0;
    if (level == 0)
        text_add_string(text, PLAIN, name);
    else
        text_add(text, PLAIN,
                 !view->table->rules.selling ? _("%s (exposed)")
                 : level == 1                ? _("%s (sold face down)")
                                             : _("%s (sold face up)"),
                 name);
}

void speak_sentence(Text *text, const char *sentence)
{
    Text whole = {0};
    text_add_string(&whole, PLAIN, sentence);
    const Glyph *first = &whole.glyphs[0];
    const SpokenCard card = first->rank_size > 0 ? spoken_card(card_at(first)) : (SpokenCard){""};
    if (card.text[0] < 'a' || card.text[0] > 'z')
        text_append(text, &whole);
    else
        text_add(text, PLAIN, "%c%s%s", card.text[0] - 'a' + 'A', card.text + 1,
                 sentence + strlen(card_label(card_at(first)).text));
}

void say_sentence_after(const char *before, const char *sentence)
{
    Text text = {0};
    text_add_string(&text, PLAIN, before);
    speak_sentence(&text, sentence);
    say_text(&text);
}

void speak_cards(Text *text, CardSet cards, const View *view)
{
    if (cards == 0)
        text_add_string(text, PLAIN, _("none"));
    FOR_EACH_CARD (card, cards) {
        text_add_string(text, PLAIN, card != cards_lowest(cards) ? _(", ") : "");
        add_card(text, card_label(card).text, card, view);
    }
}

void speak_choice(Text *text, Exposure cards, bool is_selling)
{
    if (!is_selling || cards == 0) {
        speak_cards(text, cards, NULL);
        return;
    }
    FOR_EACH_CARD (card, exposure_cards(cards)) {
        text_add_string(text, PLAIN, card != cards_lowest(cards) ? _(", ") : "");
        text_add(text, PLAIN,
                 exposure_level(cards, card) == 1 ? _("%s face down") : _("%s face up"),
                 card_label(card).text);
    }
}

void speak_by_suit(Text *text, CardSet cards, const View *view)
{
    const int start = text->count;
    if (cards == 0)
        text_add_string(text, PLAIN, _("none"));
    FOR_EACH_SUIT (suit) {
        CardSet left = cards & suit_cards(suit);
        if (left != 0)
            text_add(text, PLAIN, "%s%s", text->count > start ? _("; ") : "", suit_name(suit));
        for (const char *before = " "; left != 0; before = _(", ")) {
            const Card card = cards_highest(left);
            text_add_string(text, PLAIN, before);
            add_card(text, spoken_rank(card_rank(card)), card, view);
            left &= ~card_bit(card);
        }
    }
}

bool read_typed_line(char typed[TYPED_LINE_SIZE])
{
    size_t length = 0;
    int byte = 0;
    while ((byte = getchar()) != EOF && byte != '\n')
        if (length + 1 < TYPED_LINE_SIZE && byte != '\r')
            typed[length++] = (char)(byte != '\0' ? byte : '?');
    typed[length] = '\0';
    if (byte == EOF || !isatty(STDIN_FILENO))
        putchar('\n'); /* no echo has ended the prompt's line */
    return (byte != EOF || length > 0) && !ferror(stdout);
}

void tidy_typed_line(char line[TYPED_LINE_SIZE], const char *typed)
{
    char folded[TYPED_LINE_SIZE];
    text_fold(folded, sizeof folded, typed); /* a Chinese input method types full-width forms */
    char *rest = folded;
    snprintf(line, TYPED_LINE_SIZE, "%s", word_split(&rest, ""));
}

bool hear_line(const char *prompt, char line[TYPED_LINE_SIZE])
{
    char typed[TYPED_LINE_SIZE];
    printf("%s ", prompt);
    fflush(stdout);
    const bool is_heard = read_typed_line(typed);
    tidy_typed_line(line, typed);
    return is_heard;
}

bool word_equal_translated(const char *typed, const char *word)
{
    return word_equal(typed, word) || word_equal(typed, _(word));
}

static bool names_card(const char *words, Card card)
{
    const SpokenCard spoken = spoken_card(card);
    return word_equal(words, spoken.text) || word_equal(words, rank_name(card_rank(card))) ||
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
    return rest != NULL ? rest : after_word(line, _(word));
}
