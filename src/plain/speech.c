#include "plain/speech.h"

#include "base/i18n.h"
#include "base/words.h"
#include "core/card_text.h"
#include "text/glyphs.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <wctype.h>

static bool is_prompt_open; /* standard output is in the middle of a line */

const char *spoken_rank(Rank rank)
{
    static const char *const HONOURS[] = {N_("jack"), N_("queen"), N_("king"), N_("ace")};
    return rank >= RANK_JACK ? _(HONOURS[rank - RANK_JACK]) : rank_name(rank);
}

Text spoken_card(Card card)
{
    /* TRANSLATORS: a rank and a suit, as in "queen of spades" */
    return text_format(PLAIN, _("%s of %s"), spoken_rank(card_rank(card)),
                       suit_name(card_suit(card)));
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
static bool is_needless_space(const Glyphs *glyphs, int index)
{
    const Glyph *glyph = &glyphs->at[index];
    if (glyph->character != L' ' || index == 0 || index + 1 == glyphs->count)
        return false;
    return is_wide_punctuation(glyph - 1) || is_wide_punctuation(glyph + 1) ||
           (glyph[-1].width == 2 && glyph[1].rank_size > 0) ||
           (glyph_suit(glyph - 1) < SUIT_COUNT && glyph[1].width == 2);
}

static void put_glyph(const Glyph *glyph)
{
    put_character(glyph->character);
    for (int i = 0; glyph_mark(glyph, i) != 0; i++)
        put_character(glyph_mark(glyph, i));
}

void prompt_open(const char *prompt)
{
    if (!is_prompt_open)
        printf("%s ", prompt);
    is_prompt_open = true;
    fflush(stdout);
}

void prompt_close(void)
{
    if (is_prompt_open)
        putchar('\n');
    is_prompt_open = false;
}

static Text with_capital(Text words)
{
    if (words.string[0] >= 'a' && words.string[0] <= 'z')
        words.string[0] += 'A' - 'a';
    return words;
}

static bool follows_full_stop(const Glyphs *glyphs, int index)
{
    return index >= 2 && glyphs->at[index - 2].character == L'.' &&
           glyphs->at[index - 1].character == L' ';
}

/* Returns the last glyph that it has taken. */
static int put_in_words(const Glyphs *glyphs, int index)
{
    const Glyph *glyph = &glyphs->at[index];
    const int last = index + glyph->rank_size;
    if (glyph->rank_size > 0 && follows_full_stop(glyphs, index))
        fputs(with_capital(spoken_card(glyph_card(glyph))).string, stdout);
    else if (glyph->rank_size > 0)
        fputs(spoken_card(glyph_card(glyph)).string, stdout);
    else if (glyph_suit(glyph) < SUIT_COUNT)
        fputs(suit_name((Suit)glyph_suit(glyph)), stdout);
    else if (!is_needless_space(glyphs, index))
        put_glyph(glyph);
    if (last > index && last + 2 < glyphs->count && glyphs->at[last + 1].character == L' ' &&
        glyphs->at[last + 2].rank_size > 0)
        putchar(','); /* in words, a space no longer keeps two cards apart */
    return last;
}

static void put_line(const Text *text, bool in_words)
{
    Glyphs glyphs;
    if (text->length == 0)
        return;
    prompt_close();
    glyphs_lay_out(&glyphs, text);
    for (int i = 0; i < glyphs.count; i++)
        if (in_words)
            i = put_in_words(&glyphs, i);
        else
            put_glyph(&glyphs.at[i]);
    putchar('\n');
    fflush(stdout);
}

void say_text(Text text)
{
    put_line(&text, true);
}

void say_list(const char *title, Text items)
{
    /* TRANSLATORS: the full stop after a list of cards */
    say("%s %s%s", title, items.string, _("."));
}

void say_verbatim(Text text)
{
    put_line(&text, false);
}

void say_command(const char *name, const char *help)
{
    if (word_equal(name, _(name)))
        say(_("%s: %s"), name, _(help));
    else
        say(_("%s or %s: %s"), name, _(name), _(help));
}

static Text with_stake(const char *name, Card card, const View *view)
{
    const int level = view != NULL ? exposure_level(view_stakes(view), card) : 0;
    if (level == 0)
        return text_of(PLAIN, name);
    return text_format(PLAIN,
                       !view->table->rules.selling ? _("%s (exposed)")
                       : level == 1                ? _("%s (sold face down)")
                                                   : _("%s (sold face up)"),
                       name);
}

Text speak_sentence(Text sentence)
{
    Glyphs glyphs;
    glyphs_lay_out(&glyphs, &sentence);
    if (glyphs.count == 0 || glyphs.at[0].rank_size == 0)
        return sentence;
    const Card card = glyph_card(glyphs.at);
    const Text spoken = spoken_card(card);
    if (spoken.string[0] < 'a' || spoken.string[0] > 'z')
        return sentence;
    return text_format(PLAIN, "%s%s", with_capital(spoken).string,
                       sentence.string + strlen(card_label(card).text));
}

Text speak_play(Play play)
{
    const CardLabel first = card_label(play_first(play));
    if (play_size(play) == 1)
        return text_of(PLAIN, first.text);
    if (play_is_pair(play))
        /* TRANSLATORS: the two copies of a card, as in "East leads the 5 of spades pair." */
        return text_format(PLAIN, _("%s pair"), first.text);
    return text_format(PLAIN, _("%s and %s"), first.text, card_label(play_last(play)).text);
}

static Text or_none(Text list)
{
    return list.length > 0 ? list : text_of(PLAIN, _("none"));
}

Text speak_cards(Pile cards, const View *view)
{
    Card list[MAX_PACK_SIZE];
    Text text = {0};
    for (int i = 0, count = pile_list(list, cards); i < count; i++)
        text_extend(&text, _(", "), with_stake(card_label(list[i]).text, list[i], view));
    return or_none(text);
}

Text speak_choice(Exposure cards, bool is_selling)
{
    return is_selling ? or_none(phrase_sale(cards)) : speak_cards(exposure_pile(cards), NULL);
}

Text speak_by_suit(Pile cards, const View *view)
{
    Text text = {0};
    FOR_EACH_SUIT (suit) {
        Card list[MAX_DECKS * RANK_COUNT];
        Text ranks = {0};
        for (int i = pile_list(list, pile_within(cards, suit_cards(suit))) - 1; i >= 0; i--)
            text_extend(&ranks, _(", "),
                        with_stake(spoken_rank(card_rank(list[i])), list[i], view));
        if (ranks.length > 0)
            text_extend(&text, _("; "), text_join(" ", text_of(PLAIN, suit_name(suit)), ranks));
    }
    return or_none(text);
}

bool read_typed_line(char typed[TYPED_LINE_SIZE])
{
    size_t length = 0;
    int byte = 0;
    while ((byte = getchar()) != EOF && byte != '\n')
        if (length + 1 < TYPED_LINE_SIZE && byte != '\r')
            typed[length++] = (char)(byte != '\0' ? byte : '?');
    typed[length] = '\0';
    is_prompt_open = false;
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
    prompt_open(prompt);
    const bool is_heard = read_typed_line(typed);
    tidy_typed_line(line, typed);
    return is_heard;
}
