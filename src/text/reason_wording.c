#include "text/reason_wording.h"

#include "base/i18n.h"
#include "core/card_text.h"
#include "text/coach_wording.h"
#include "text/idea_sentences.h"
#include "text/text.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* TRANSLATORS: each is followed by "71% of the time", or for hearts by "about 60 points" */
static const char *const EVENTS[FATE_COUNT][PARTY_COUNT] = {
    [FATE_PIG] = {N_("you take the pig"), N_("your partner takes the pig"),
                  N_("your side takes the pig")},
    [FATE_SHEEP] = {N_("you win the sheep"), N_("your partner wins the sheep"),
                    N_("your side wins the sheep")},
    [FATE_HEARTS] = {N_("hearts from here on cost you"),
                     N_("hearts from here on cost your partner"),
                     N_("hearts from here on cost your side")},
    [FATE_ALL_HEARTS] = {N_("you collect all hearts"), N_("your partner collects all hearts"),
                         N_("your side collects all hearts"), N_("an opponent gets all hearts")},
    [FATE_DOUBLED_LOSS] = {N_("the transformer multiplies your loss"),
                           N_("the transformer multiplies your partner's loss"),
                           N_("the transformer multiplies a loss for your side"),
                           N_("the transformer multiplies an opponent's loss")},
    [FATE_DOUBLED_GAIN] = {N_("you gain by the transformer"),
                           N_("your partner gains by the transformer"),
                           N_("your side gains by the transformer"),
                           N_("an opponent gains by the transformer")},
    [FATE_MATCH] = {N_("you win the match")},
};

PRINTF_LIKE(2, 3) static void append(char out[REASON_SIZE], const char *format, ...)
{
    const size_t used = strlen(out);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(out + used, REASON_SIZE - used, format, arguments);
    va_end(arguments);
}

/* From the highest down, as a hand is read out. */
static void append_cards(char out[REASON_SIZE], CardSet cards)
{
    for (CardSet rest = exposure_cards(cards); rest != 0; rest &= ~card_bit(cards_highest(rest)))
        append(out, "%s%s", rest != exposure_cards(cards) ? " " : "",
               card_label(cards_highest(rest)).text);
}

static void append_sale(char out[REASON_SIZE], Exposure sale)
{
    append(out, "%s", sale != 0 ? _("selling ") : _("selling nothing"));
    FOR_EACH_CARD (card, exposure_cards(sale)) {
        append(out, "%s", card != cards_lowest(sale) ? _(", ") : "");
        append(out, exposure_level(sale, card) == 1 ? _("%s face down") : _("%s face up"),
               card_label(card).text);
    }
}

static void append_choice(char out[REASON_SIZE], const Reason *reason, CardSet choice)
{
    if (reason->is_selling) {
        append_sale(out, choice);
        return;
    }
    if (reason->is_exposing)
        append(out, "%s", choice != 0 ? _("exposing ") : _("exposing nothing"));
    append_cards(out, choice);
}

static const char *stake_name(Fate fate)
{
    return fate == FATE_PIG                 ? _("the pig")
           : fate == FATE_SHEEP             ? _("the sheep")
           : fate_cards(fate) == ALL_HEARTS ? _("hearts")
                                            : _("the transformer");
}

static void append_totals(char out[REASON_SIZE], const Reason *reason)
{
    const int *totals = reason->totals;
    if (reason->side_count == SEAT_COUNT)
        append(out, _("%d for you against %d, %d and %d"), totals[0], totals[1], totals[2],
               totals[3]);
    else
        append(out, _("%d for you against %d"), totals[0], totals[1]);
}

static bool is_blank(const char *at, const char *blank)
{
    return strncmp(at, blank, strlen(blank)) == 0;
}

static void fill_blank(char out[REASON_SIZE], const char *at, const Reason *reason)
{
    if (is_blank(at, "{good}") || is_blank(at, "{bad}"))
        append_choice(out, reason, is_blank(at, "{good}") ? reason->good : reason->bad);
    else if (is_blank(at, "{good suit}"))
        append(out, "%s", suit_name(card_suit(cards_lowest(reason->good))));
    else if (is_blank(at, "{bad suit}"))
        append(out, "%s", suit_name(card_suit(cards_lowest(reason->bad))));
    else if (is_blank(at, "{cards}"))
        append_cards(out, reason->cards);
    else if (is_blank(at, "{totals}"))
        append_totals(out, reason);
    else if (is_blank(at, "{stake}"))
        append(out, "%s", stake_name(reason->figure.fate));
}

static void append_sentence(char out[REASON_SIZE], const char *sentence, const Reason *reason)
{
    while (*sentence != '\0') {
        const int words = (int)strcspn(sentence, "{");
        append(out, "%.*s", words, sentence);
        sentence += words;
        fill_blank(out, sentence, reason);
        sentence += strcspn(sentence, "}");
        sentence += *sentence == '}';
    }
}

static long amount_of(const Figure *figure, double amount)
{
    return lround(figure->fate == FATE_HEARTS ? amount : 100 * amount);
}

/* Only at the higher stake, which is what the player has to weigh. */
static void append_exposure_figure(char out[REASON_SIZE], const Reason *reason)
{
    const Figure *figure = &reason->figure;
    const char *event = _(EVENTS[figure->fate][figure->party]);
    const long amount = amount_of(figure, reason->idea == IDEA_RAISE ? figure->good : figure->bad);
    if (figure->fate == FATE_HEARTS)
        append(out, _(" (%s about %ld of every 100 points in them)."), event, amount);
    else
        append(out, _(" (%s %ld%% of the time)."), event, amount);
}

static void append_figure(char out[REASON_SIZE], const Reason *reason)
{
    const Figure *figure = &reason->figure;
    const char *event = _(EVENTS[figure->fate][figure->party]);
    const long good = amount_of(figure, figure->good);
    const long bad = amount_of(figure, figure->bad);
    const CardLabel other = card_label(cards_lowest(reason->bad));
    if (figure->fate == FATE_HEARTS && reason->is_praise)
        append(out, _(" (%s about %ld points; after %s it is %ld)."), event, good, other.text, bad);
    else if (figure->fate == FATE_HEARTS)
        append(out, _(" (%s about %ld points, not %ld)."), event, bad, good);
    else if (reason->is_praise)
        append(out, _(" (%s %ld%% of the time; after %s it is %ld%%)."), event, good, other.text,
               bad);
    else
        append(out, _(" (%s %ld%% of the time, not %ld%%)."), event, bad, good);
}

const char *reason_text(char out[REASON_SIZE], const Reason *reason)
{
    const IdeaSentences *sentences = &IDEA_SENTENCES[reason->idea];
    out[0] = '\0';
    append_sentence(out, _(reason->is_praise ? sentences->praise : sentences->blame), reason);
    if (reason->has_figure && reason->is_exposing)
        append_exposure_figure(out, reason);
    else if (reason->has_figure)
        append_figure(out, reason);
    else if (reason->idea == IDEA_NONE || reason_theme(reason) == THEME_MATCH)
        append(out, _(" (by about %d points)."), rough_points(reason->loss));
    else
        append(out, "%s", _("."));
    if (out[0] >= 'a' && out[0] <= 'z')
        out[0] += 'A' - 'a';
    return out;
}

const char *reason_label(char out[REASON_SIZE], const Reason *reason)
{
    out[0] = '\0';
    if (reason_theme(reason) != THEME_OTHER && !reason->is_praise)
        append(out, _("lesson: %s"), theme_title(reason_theme(reason)));
    return out;
}

const char *rank_text(char out[REASON_SIZE], const Advice *advice, int rank)
{
    out[0] = '\0';
    if (rank == 0)
        append(out, "%s", _("best"));
    else if (advice_is_worse(advice, rank, LEAST_TELLING_LOSS))
        append(out, _("about %d points worse"), rough_points(advice_loss(advice, rank)));
    else if (advice_loss(advice, rank) >= 2 * LEAST_TELLING_LOSS)
        append(out, "%s", _("too close to call"));
    else
        append(out, "%s", _("about as good"));
    return out;
}
