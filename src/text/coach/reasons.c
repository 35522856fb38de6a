#include "text/coach/reasons.h"

#include "base/i18n.h"
#include "core/card_text.h"
#include "text/coach/verdicts.h"
#include "text/game/cards.h"

#include <math.h>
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

/* From the highest down, as a hand is read out. */
static Text phrase_downwards(Pile pile)
{
    Card cards[MAX_PACK_SIZE];
    Text text = {0};
    for (int i = pile_list(cards, pile) - 1; i >= 0; i--)
        text_extend(&text, " ", phrase_card(cards[i], 0));
    return text;
}

static Text phrase_chosen(const Reason *reason, Pick choice)
{
    if (!reason->is_exposing)
        return phrase_downwards(pick_pile(choice));
    if (choice == 0)
        return text_of(PLAIN, reason->is_selling ? _("selling nothing") : _("exposing nothing"));
    return text_format(
        PLAIN, "%s%s", reason->is_selling ? _("selling ") : _("exposing "),
        (reason->is_selling ? phrase_sale(choice) : phrase_downwards(pick_pile(choice))).string);
}

static const char *stake_name(Fate fate)
{
    return fate == FATE_PIG                 ? _("the pig")
           : fate == FATE_SHEEP             ? _("the sheep")
           : fate_cards(fate) == ALL_HEARTS ? _("hearts")
                                            : _("the transformer");
}

static Text phrase_match_totals(const Reason *reason)
{
    Text others = {0};
    for (int side = 1; side < reason->side_count; side++)
        text_extend(&others, side < reason->side_count - 1 ? _(", ") : _(" and "),
                    text_format(PLAIN, "%d", reason->totals[side]));
    return text_format(PLAIN, _("%d for you against %s"), reason->totals[0], others.string);
}

/* Its rank among the cards of its suit in the other hands: how high it is, or how low. */
static Text phrase_standing(const Reason *reason, Card card, bool is_high)
{
    enum { MOST_NAMED = 3 };
    const char *suit = suit_name(card_suit(card));
    const Pile out = pile_within(reason->out, suit_cards(card_suit(card)));
    const Pile beyond = pile_within(out, is_high ? cards_above(card) : cards_below(card));
    const Pile passed = pile_within(out, is_high ? cards_below(card) : cards_above(card));
    if (out.any == 0)
        return text_of(PLAIN, _("is of a suit that nobody else has"));
    if (beyond.any == 0)
        return text_format(
            PLAIN, is_high ? _("has no %s out above it") : _("has no %s out below it"), suit);
    if (pile_count(beyond) <= MOST_NAMED)
        return text_format(PLAIN,
                           is_high ? _("has only %s out above it") : _("has only %s out below it"),
                           phrase_downwards(beyond).string);
    return text_format(PLAIN,
                       is_high ? _("is above %d of the %d %s still out")
                               : _("is below %d of the %d %s still out"),
                       pile_count(passed), pile_count(out), suit);
}

static bool is_about_stopping(const Reason *reason)
{
    return reason_theme(reason) == THEME_STOPPING_HEARTS ||
           (reason->figure.fate == FATE_ALL_HEARTS && reason->figure.party == PARTY_OPPONENT);
}

static const char *taker_name(const Reason *reason, Party taker)
{
    if (taker != PARTY_OPPONENT)
        return taker == PARTY_YOU ? _("you") : _("your partner");
    return is_about_stopping(reason) ? _("another opponent") : _("an opponent");
}

static bool is_blank(const char *at, const char *blank)
{
    return strncmp(at, blank, strlen(blank)) == 0;
}

static Text filling(const char *at, const Reason *reason)
{
    const bool is_good = is_blank(at, "{good");
    const Pick choice = is_good ? cards_or_else(reason->good_part, reason->good)
                                : cards_or_else(reason->bad_part, reason->bad);
    if (is_blank(at, "{good}") || is_blank(at, "{bad}"))
        return phrase_chosen(reason, choice);
    if (is_blank(at, "{good suit}") || is_blank(at, "{bad suit}"))
        return text_of(PLAIN, suit_name(card_suit(cards_lowest(choice))));
    if (is_blank(at, "{good high}") || is_blank(at, "{bad high}"))
        return phrase_standing(reason, cards_lowest(choice), true);
    if (is_blank(at, "{good low}") || is_blank(at, "{bad low}"))
        return phrase_standing(reason, cards_lowest(choice), false);
    if (is_blank(at, "{mostly}"))
        return text_of(PLAIN, reason->is_last ? "" : _("most often "));
    if (is_blank(at, "{good taker}") || is_blank(at, "{bad taker}"))
        return text_of(PLAIN, taker_name(reason, is_good ? reason->good_taker : reason->bad_taker));
    if (is_blank(at, "{taker}"))
        return text_of(PLAIN, taker_name(reason, reason->crux.taker));
    if (is_blank(at, "{suit}"))
        return text_of(PLAIN, suit_name(reason->crux.led));
    if (is_blank(at, "{winner}"))
        return phrase_card(reason->crux.winner, 0);
    if (is_blank(at, "{when}"))
        return reason->crux.is_later
                   ? text_format(PLAIN, _("in a later round of %s"), suit_name(reason->crux.led))
                   : text_of(PLAIN, _("in this very trick"));
    if (is_blank(at, "{top}"))
        return phrase_downwards(play_pile(reason->top));
    if (is_blank(at, "{cards}"))
        return phrase_downwards((Pile){reason->cards, reason->twice});
    if (is_blank(at, "{totals}"))
        return phrase_match_totals(reason);
    return text_of(PLAIN, is_blank(at, "{stake}") ? stake_name(reason->figure.fate) : "");
}

static Text filled_in(const char *sentence, const Reason *reason)
{
    Text text = {0};
    while (*sentence != '\0') {
        const int words = (int)strcspn(sentence, "{");
        text_add(&text, PLAIN, "%.*s%s", words, sentence, filling(sentence + words, reason).string);
        sentence += strcspn(sentence, "}");
        sentence += *sentence == '}';
    }
    return text;
}

static long amount_of(const Figure *figure, double amount)
{
    return lround(figure->fate == FATE_HEARTS ? amount : 100 * amount);
}

/* Only at the higher stake, which is what the player has to weigh. */
static Text phrase_exposure_figure(const Reason *reason)
{
    const Figure *figure = &reason->figure;
    const char *event = _(EVENTS[figure->fate][figure->party]);
    const double at_stake = reason->idea == IDEA_RAISE ? figure->good : figure->bad;
    const long amount = amount_of(figure, at_stake);
    if (figure->is_count)
        return text_format(PLAIN, _(" (%s %.1f times on average)."), event, at_stake);
    if (figure->fate == FATE_HEARTS)
        return text_format(PLAIN, _(" (%s about %ld of every 100 points in them)."), event, amount);
    return text_format(PLAIN, _(" (%s %ld%% of the time)."), event, amount);
}

static Text phrase_figure(const Reason *reason)
{
    const Figure *figure = &reason->figure;
    const char *event = _(EVENTS[figure->fate][figure->party]);
    const long good = amount_of(figure, figure->good);
    const long bad = amount_of(figure, figure->bad);
    const Text other = phrase_chosen(reason, reason->bad);
    if (figure->is_count && reason->is_praise)
        return text_format(PLAIN, _(" (%s %.1f times on average; after %s it is %.1f)."), event,
                           figure->good, other.string, figure->bad);
    if (figure->is_count)
        return text_format(PLAIN, _(" (%s %.1f times on average, not %.1f)."), event, figure->bad,
                           figure->good);
    if (figure->fate == FATE_HEARTS && reason->is_praise)
        return text_format(PLAIN,
                           ngettext(" (%s about %ld point; after %s it is %ld).",
                                    " (%s about %ld points; after %s it is %ld).", good),
                           event, good, other.string, bad);
    if (figure->fate == FATE_HEARTS)
        return text_format(
            PLAIN,
            ngettext(" (%s about %ld point, not %ld).", " (%s about %ld points, not %ld).", bad),
            event, bad, good);
    if (reason->is_praise)
        return text_format(PLAIN, _(" (%s %ld%% of the time; after %s it is %ld%%)."), event, good,
                           other.string, bad);
    return text_format(PLAIN, _(" (%s %ld%% of the time, not %ld%%)."), event, bad, good);
}

static Text phrase_close(const Reason *reason)
{
    const int points = rough_points(reason->loss);
    if (reason->has_figure)
        return reason->is_exposing ? phrase_exposure_figure(reason) : phrase_figure(reason);
    if (reason->idea == IDEA_AS_GOOD || points == 0)
        return text_of(PLAIN, _("."));
    if (reason->is_praise && reason->idea != IDEA_SLIGHT && !reason->is_exposing)
        return text_format(PLAIN, _(" (about %d points better than %s)."), points,
                           phrase_chosen(reason, reason->bad).string);
    return text_format(PLAIN, _(" (a difference of about %d points)."), points);
}

/* Sentences without their full stops become one text that lacks only the last. */
static Text sentences(Text first, Text second)
{
    text_extend(&first, _(". "), second);
    return first;
}

static Text phrase_sentence(const char *sentence, const Reason *reason)
{
    Text text = filled_in(sentence, reason);
    if (text.string[0] >= 'a' && text.string[0] <= 'z')
        text.string[0] += 'A' - 'a';
    return text;
}

/* The fact that every idea about all hearts starts from. */
static Text phrase_collector(const Reason *reason)
{
    static const char *const SENTENCES[PARTY_COUNT] = {
        [PARTY_YOU] = N_("You have every heart so far"),
        [PARTY_PARTNER] = N_("Your partner has every heart so far"),
        [PARTY_OPPONENT] = N_("An opponent has every heart so far")};
    const Theme theme = reason_theme(reason);
    return reason->has_collector && (theme == THEME_ALL_HEARTS || theme == THEME_STOPPING_HEARTS)
               ? text_of(PLAIN, _(SENTENCES[reason->collector]))
               : NO_TEXT;
}

static Text phrase_whole(Text middle, const Reason *reason)
{
    Text text = sentences(phrase_collector(reason), middle);
    text_append(&text, phrase_close(reason));
    return text;
}

static Text phrase_idea(const Reason *reason)
{
    const IdeaSentences *idea = &IDEA_SENTENCES[reason->idea];
    return phrase_sentence(_(reason->is_praise ? idea->praise : idea->blame), reason);
}

static Text phrase_turning_point(const Reason *reason)
{
    return phrase_sentence(
        is_about_stopping(reason)
            ? _("After {good} the stop can come {when}, where {winner} wins a heart for {taker}")
        : reason->figure.fate == FATE_ALL_HEARTS
            ? _("After {bad} the danger comes {when}, where {winner} can win a heart for {taker}")
            : _("After {bad} the danger comes {when}, where {winner} can bring {stake} to {taker}"),
        reason);
}

Text phrase_crux(const Reason *reason)
{
    return reason->crux.exists ? text_join("", phrase_turning_point(reason), text_of(PLAIN, _(".")))
                               : NO_TEXT;
}

Text phrase_reason(const Reason *reason)
{
    const bool names_no_danger =
        reason_theme(reason) == THEME_OTHER || reason->idea == IDEA_ON_LEAD;
    return text_join(" ", phrase_whole(phrase_idea(reason), reason),
                     names_no_danger && reason->crux.is_later ? phrase_crux(reason) : NO_TEXT);
}

/* Whether all that an idea says is how the bad choice fares in the trick in hand. */
static bool is_failure_now(Idea idea)
{
    static const Idea IDEAS[] = {
        IDEA_PIG_WINS,
        IDEA_PIG_ON_TOP,
        IDEA_PIG_LED,
        IDEA_TOP_SPADE_AT_RISK,
        IDEA_CATCH,
        IDEA_WIN_TRANSFORMER,
        IDEA_TRANSFORMER_ALONE,
        IDEA_TRANSFORMER_ON_TOP,
        IDEA_HEART_LOST,
        IDEA_HEART_BEATEN,
        IDEA_HEART_ESCAPES,
        IDEA_SPOILS_PARTNER,
        IDEA_STOP_NOW,
        IDEA_HARM_BEFORE_PARTNER,
        IDEA_LEAD_HURTS_PARTNER,
        IDEA_TOPS_HARM,
        IDEA_INTO_VOID,
        IDEA_HIGH_HEART,
        IDEA_SURE_WIN,
        IDEA_RISKY_WIN,
        IDEA_ON_LEAD,
    };
    for (int i = 0; i < COUNT_OF(IDEAS); i++)
        if (IDEAS[i] == idea)
            return true;
    return false;
}

/* What the good card, which is a single one, does in the trick in hand. */
static Text phrase_outcome(const Reason *reason)
{
    return phrase_sentence(
        !reason->is_good_on_top
            ? _("{good} loses to {top}, and this trick {mostly}goes to {good taker}")
        : reason->good_taker != PARTY_YOU
            ? _("{good} {good low}, and this trick {mostly}goes to {good taker}")
        : reason->is_lead ? _("{good} {good high}, and this trick {mostly}goes to {good taker}")
                          : _("{good} beats {top}, and this trick {mostly}goes to {good taker}"),
        reason);
}

/* An idea's two sentences mirror each other, so one is told and the other side is added to it. */
Text phrase_both_sides(const Reason *reason)
{
    Reason blame = *reason;
    Reason praise = *reason;
    blame.is_praise = false;
    praise.is_praise = true;
    if (is_failure_now(reason->idea) && reason->good_taker != reason->bad_taker &&
        !cards_several(reason->good))
        return phrase_whole(sentences(phrase_outcome(reason), phrase_idea(&blame)), &blame);
    const bool names_crux = strstr(IDEA_SENTENCES[reason->idea].praise, "{taker}") != NULL;
    if (!reason->crux.exists || names_crux || reason_theme(reason) == THEME_OTHER)
        return phrase_reason(reason);
    const bool is_stop = is_about_stopping(reason); /* whose crux follows the good card */
    return phrase_whole(
        sentences(phrase_idea(is_stop ? &blame : &praise), phrase_turning_point(reason)),
        is_stop ? &praise : &blame);
}

Text phrase_lesson(const Reason *reason)
{
    if (reason_theme(reason) == THEME_OTHER || reason->is_praise)
        return NO_TEXT;
    return text_format(MUTED, _("lesson: %s"), theme_title(reason_theme(reason)));
}
