#include "plain/exposing.h"

#include "base/i18n.h"
#include "base/words.h"
#include "text/game/notices.h"
#include "text/game/play.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_NAME = 3 }; /* in words: "queen of spades" */

static void report_card(const Talk *talk, Seat seat, Card card, Exposure stakes)
{
    const int level = talk->client.shown.rules.selling ? exposure_level(stakes, card) : 0;
    if (seat == talk->seating.you)
        say(level == 0   ? _("You expose the %s.")
            : level == 1 ? _("You sell the %s face down.")
                         : _("You sell the %s face up."),
            card_label(card).text);
    else
        say(level == 0   ? _("%s exposes the %s.")
            : level == 1 ? _("%s sells the %s face down.")
                         : _("%s sells the %s face up."),
            seat_title(&talk->seating, seat), card_label(card).text);
}

static void report_seat(const Talk *talk, Seat seat)
{
    const Table *table = &talk->client.shown;
    const CardSet own = seat == talk->seating.you ? client_face_down(&talk->client) : 0;
    FOR_EACH_CARD (card, table_exposed_by(table, seat).any | own)
        report_card(talk, seat, card, table_stakes(table) | own);
    const int unknown = table->face_down[seat] - cards_count(own);
    if (unknown == 1)
        say(_("%s sells a card face down."), seat_title(&talk->seating, seat));
    else if (unknown > 1)
        say(_("%s sells %d cards face down."), seat_title(&talk->seating, seat), unknown);
}

void report_exposures(const Talk *talk)
{
    const Table *table = &talk->client.shown;
    if (table_exposed_count(table) == 0)
        say("%s", NOTICE_NOBODY_EXPOSES);
    else if (table->rules.expose_order == EXPOSE_IN_TURNS && !table->exposing_due)
        say("%s", _("Everyone has chosen:"));
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        report_seat(talk, seat);
    if (fourth_may_have_followed(table))
        say("%s", _("When three of the four cards are exposed, the fourth is exposed too."));
}

void report_exposing_turns(const Talk *talk, Seat first)
{
    const Table *table = &talk->client.shown;
    for (Seat seat = first; seat != table->turn; seat = seat_after(seat, 1, SEAT_COUNT)) {
        if (table_exposed_count_by(table, seat) > 0)
            report_seat(talk, seat);
        else if (seat == talk->seating.you)
            say("%s", _("You expose nothing."));
        else
            say(_("%s exposes nothing."), seat_title(&talk->seating, seat));
    }
}

const char *offer_exposing(const Rules *rules, CardSet choices)
{
    if (choices == 0)
        return NOTICE_NOTHING_TO_EXPOSE;
    Text offer =
        text_format(PLAIN, "%s ", rules->selling ? _("You may sell:") : _("You may expose:"));
    text_append(&offer, speak_cards(pile_of(choices), NULL));
    text_add_string(&offer, PLAIN, _("."));
    say_text(offer);
    if (!rules->selling)
        return _("Which cards? Enter alone exposes none.");
    say("%s", _("A card is sold face down, unless you add up after it, as in: pig up, sheep."));
    return _("Which cards? Enter alone sells none.");
}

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
static CardSet take_cards(const Words *words, int *index, CardSet choices)
{
    for (int length = min_int(LONGEST_NAME, words->count - *index); length > 0; length--) {
        char name[TYPED_LINE_SIZE] = "";
        for (int i = 0; i < length; i++)
            snprintf(name + strlen(name), sizeof name - strlen(name), "%s%s", i > 0 ? " " : "",
                     words->at[*index + i]);
        const CardSet meant = word_equal_translated(name, N_("all")) ? choices : cards_meant(name);
        if (meant != 0) {
            *index += length;
            return meant & choices;
        }
    }
    return 0;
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

bool read_exposure(const char *line, const Rules *rules, CardSet choices, Exposure *chosen)
{
    *chosen = 0;
    if (word_equal_translated(line, N_("none")))
        return true;
    Words words;
    split(&words, line);
    for (int index = 0; index < words.count;) {
        const CardSet cards = take_cards(&words, &index, choices);
        if (cards == 0)
            return false;
        *chosen |= rules->selling && take_level(&words, &index) ? exposure_face_up(cards) : cards;
    }
    return true;
}
