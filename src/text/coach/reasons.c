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

/* TRANSLATORS: with two decks; each is followed by "1.7 on average" */
static const char *const COUNTS[FATE_HEARTS][PARTY_COUNT] = {
    [FATE_PIG] = {N_("of the two pigs you take"), N_("of the two pigs your partner takes"),
                  N_("of the two pigs your side takes")},
    [FATE_SHEEP] = {N_("of the two sheep you win"), N_("of the two sheep your partner wins"),
                    N_("of the two sheep your side wins")},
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
    if (!is_high && passed.any != 0 &&
        pile_count(passed) <= min_int(MOST_NAMED, pile_count(beyond) - 1))
        return text_format(PLAIN, _("has %s out above it"), phrase_downwards(passed).string);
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

static const char *party_name(Party party)
{
    return party == PARTY_OPPONENT ? _("an opponent")
           : party == PARTY_YOU    ? _("you")
                                   : _("your partner");
}

static bool is_blank(const char *at, const char *blank)
{
    return strncmp(at, blank, strlen(blank)) == 0;
}

/* For the blanks that take plain words. */
static const char *words_for(const char *at, const Reason *reason)
{
    const bool is_taker_sure = reason->is_good_taker_sure &&
                               (reason->is_bad_taker_sure || reason_theme(reason) != THEME_OTHER);
    const bool is_taker_open = reason->is_good_taker_open ||
                               (reason->is_bad_taker_open && reason_theme(reason) == THEME_OTHER);
    if (is_blank(at, "{mostly}"))
        return is_taker_sure ? "" : is_taker_open ? _("often ") : _("most often ");
    if (is_blank(at, "{must}"))
        /* TRANSLATORS: as in "3♦ must win this trick", and "3♦ can win this trick" */
        return reason->is_bad_taker_sure && reason->bad_taker == PARTY_YOU ? _("must") : _("can");
    if (is_blank(at, "{good taker}") || is_blank(at, "{bad taker}"))
        return party_name(is_blank(at, "{good") ? reason->good_taker : reason->bad_taker);
    if (is_blank(at, "{taker}"))
        return reason->crux.taker == PARTY_OPPONENT && is_about_stopping(reason)
                   ? _("another opponent")
                   : party_name(reason->crux.taker);
    if (is_blank(at, "{suit}"))
        return suit_name(reason->crux.led);
    return is_blank(at, "{stake}") ? stake_name(reason->figure.fate) : "";
}

/* Whether the bad card wins this trick by its place in it, though higher cards are out. */
static bool wins_by_its_place(const Reason *reason, Card bad)
{
    return IDEA_SENTENCES[reason->idea].telling == TELLS_FAULT_NOW && !reason->is_lead &&
           reason->is_bad_taker_sure && reason->bad_taker == PARTY_YOU &&
           (reason->out.any & cards_above(bad)) != 0;
}

static Text filling(const char *at, const Reason *reason)
{
    const Pick choice = is_blank(at, "{good") ? cards_or_else(reason->good_part, reason->good)
                                              : cards_or_else(reason->bad_part, reason->bad);
    if (is_blank(at, "{good}") || is_blank(at, "{bad}"))
        return phrase_chosen(reason, choice);
    if (is_blank(at, "{good suit}") || is_blank(at, "{bad suit}"))
        return text_of(PLAIN, suit_name(card_suit(cards_lowest(choice))));
    if (is_blank(at, "{bad high}") && wins_by_its_place(reason, cards_lowest(choice)))
        /* TRANSLATORS: as in "7♦ beats 6♦, so it must win this trick" */
        return text_format(PLAIN, _("beats %s"), phrase_downwards(play_pile(reason->top)).string);
    if (is_blank(at, "{good high}") || is_blank(at, "{bad high}"))
        return phrase_standing(reason, cards_lowest(choice), true);
    if (is_blank(at, "{good low}") || is_blank(at, "{bad low}"))
        return phrase_standing(reason, cards_lowest(choice), false);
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
    return is_blank(at, "{totals}") ? phrase_match_totals(reason)
                                    : text_of(PLAIN, words_for(at, reason));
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

static const char *event_of(const Figure *figure)
{
    return _(figure->is_count ? COUNTS[figure->fate][figure->party]
                              : EVENTS[figure->fate][figure->party]);
}

/* Only at the higher stake, which is what the player has to weigh. */
static Text phrase_exposure_figure(const Reason *reason)
{
    const Figure *figure = &reason->figure;
    const char *event = event_of(figure);
    const double at_stake = reason->idea == IDEA_RAISE ? figure->good : figure->bad;
    const long amount = amount_of(figure, at_stake);
    if (figure->is_count)
        return text_format(PLAIN, _(" (%s %.1f on average)."), event, at_stake);
    if (figure->fate == FATE_HEARTS)
        return text_format(PLAIN, _(" (%s about %ld of every 100 points in them)."), event, amount);
    return text_format(PLAIN, _(" (%s %ld%% of the time)."), event, amount);
}

/* After the choice that is spoken of, and after the other, which it names. */
static Text phrase_figure(const Reason *reason)
{
    const Figure *figure = &reason->figure;
    const char *event = event_of(figure);
    const double here = reason->is_praise ? figure->good : figure->bad;
    const double there = reason->is_praise ? figure->bad : figure->good;
    const long amount = amount_of(figure, here);
    const Text other = phrase_chosen(reason, reason->is_praise ? reason->bad : reason->good);
    if (figure->is_count)
        return text_format(PLAIN, _(" (%s %.1f on average; after %s it is %.1f)."), event, here,
                           other.string, there);
    return text_format(PLAIN,
                       figure->fate == FATE_HEARTS
                           ? ngettext(" (%s about %ld point; after %s it is %ld).",
                                      " (%s about %ld points; after %s it is %ld).", amount)
                           : _(" (%s %ld%% of the time; after %s it is %ld%%)."),
                       event, amount, other.string, amount_of(figure, there));
}

static Text phrase_close(const Reason *reason)
{
    const int points = rough_points(reason->loss);
    if (reason->has_figure)
        return reason->is_exposing ? phrase_exposure_figure(reason) : phrase_figure(reason);
    /* A slight gap may be no more than the critic's error. */
    if (reason->idea == IDEA_SLIGHT || reason->idea == IDEA_AS_GOOD ||
        reason->idea == IDEA_UNSURE || points == 0)
        return text_of(PLAIN, _("."));
    if (reason->is_praise && !reason->is_exposing)
        return text_format(PLAIN, _(" (about %d points better than %s)."), points,
                           phrase_chosen(reason, reason->bad).string);
    return text_format(PLAIN, _(" (a difference of about %d points)."), points);
}

static Text phrase_sentence(const char *sentence, const Reason *reason)
{
    Text text = filled_in(sentence, reason);
    if (text.string[0] >= 'a' && text.string[0] <= 'z')
        text.string[0] += 'A' - 'a';
    return text;
}

/* The fact that an idea starts from: who has the hearts, or that the viewer's losses count more. */
static const char *background_of(const Reason *reason)
{
    static const char *const COLLECTORS[PARTY_COUNT] = {
        [PARTY_YOU] = N_("You have every heart so far"),
        [PARTY_PARTNER] = N_("Your partner has every heart so far"),
        [PARTY_OPPONENT] = N_("An opponent has every heart so far")};
    const Theme theme = reason_theme(reason);
    const Figure *figure = &reason->figure;
    if (reason->has_collector && (theme == THEME_ALL_HEARTS || theme == THEME_STOPPING_HEARTS))
        return _(COLLECTORS[reason->collector]);
    const bool spares_you = (theme == THEME_DUCKING || theme == THEME_EXIT ||
                             theme == THEME_UNLOADING || theme == THEME_PASSING_PIG) &&
                            (figure->fate == FATE_PIG || figure->fate == FATE_HEARTS) &&
                            figure->party == PARTY_YOU;
    return reason->is_doubled_for_you && spares_you && reason->idea != IDEA_DUCK_WITH_TRANSFORMER
               ? _("You have taken the transformer, which multiplies your losses")
               : "";
}

/* The sentences are translated, and lack their full stops. The first may be empty. */
static Text phrase_whole(const char *first, const char *second, const Reason *reason)
{
    Text text = text_of(PLAIN, background_of(reason));
    text_extend(&text, _(". "), phrase_sentence(first, reason));
    text_extend(&text, _(". "), phrase_sentence(second, reason));
    text_append(&text, phrase_close(reason));
    return text;
}

static const char *turning_point_of(const Reason *reason)
{
    const Crux *crux = &reason->crux;
    const bool is_thrown = card_suit(crux->card) != crux->led;
    if (is_about_stopping(reason))
        return _("After {good}, {taker} can win a heart with {winner} {when}");
    if (reason->figure.fate == FATE_ALL_HEARTS)
        return _(
            "After {bad}, {taker} may win a heart with {winner} {when}, which ends all hearts");
    if (crux->taker == PARTY_OPPONENT)
        return is_thrown || crux->winner == crux->card
                   ? _("After {bad}, {stake} can be lost to {taker} {when}")
                   : _("After {bad}, {taker} can catch {stake} with {winner} {when}");
    if (!crux->is_later)
        return _("After {bad}, {taker} {must} win this trick, and {stake} can fall on it");
    if (is_thrown)
        return _("After {bad}, {taker} may have to win a later round of {suit} with {winner}, and "
                 "have {stake} thrown on it");
    if (crux->led == HEARTS)
        return _("After {bad}, {taker} may have to win a later round of hearts with {winner}, and "
                 "pay for it");
    return crux->winner == crux->card
               ? _("After {bad}, {winner} can be forced out later, and stay with {taker}")
               : _("After {bad}, {taker} may have to win a later round of {suit} with {winner}, "
                   "and catch {stake}");
}

Text phrase_crux(const Reason *reason)
{
    Text text = phrase_sentence(reason->crux.exists ? turning_point_of(reason) : "", reason);
    text_add_string(&text, PLAIN, reason->crux.exists ? _(".") : "");
    return text;
}

/* What the good play, which is a lead or a single card, does in the trick in hand. */
static const char *merit_of(const Reason *reason)
{
    const bool is_fault_now = IDEA_SENTENCES[reason->idea].telling == TELLS_FAULT_NOW;
    if (cards_several(reason->good))
        return _("{good} leads a pair, and this trick {mostly}goes to {good taker}");
    if (reason->hunts_pig)
        return _("{good} leads under the pig, so it can force it out and cannot take it");
    if (reason->makes_void && (!is_fault_now || reason->good_taker == reason->bad_taker))
        return _("{good} is your last card of the suit, and frees you to discard on {good suit}");
    if (!reason->is_lead &&
        card_suit(cards_lowest(reason->good)) != card_suit(play_last(reason->top)))
        return _("{good} is only a discard, and this trick {mostly}goes to {good taker}");
    if (!reason->is_good_on_top)
        return _("{good} loses to {top}, and this trick {mostly}goes to {good taker}");
    if (reason->good_taker != PARTY_YOU && (reason->is_lead || fate_is_harm(reason->figure.fate)))
        return _("{good} {good low}, and this trick {mostly}goes to {good taker}");
    if (is_fault_now && !reason->is_good_taker_sure && reason->bad_taker == PARTY_YOU &&
        fate_is_harm(reason->figure.fate))
        return _("{good} {good low}, so it can still lose this trick");
    return reason->is_lead ? _("{good} {good high}, and this trick {mostly}goes to {good taker}")
                           : _("{good} beats {top}, and this trick {mostly}goes to {good taker}");
}

/* Whether the figure is about the transformer, and the idea says nothing of it. */
static bool is_figure_beside_the_point(const Reason *reason)
{
    const char *sentence = IDEA_SENTENCES[reason->idea].blame;
    return fate_cards(reason->figure.fate) == card_bit(TRANSFORMER) &&
           !cards_have(reason->cards | reason->good | reason->bad, TRANSFORMER) &&
           strstr(sentence, "{stake}") == NULL && strstr(sentence, "transformer") == NULL;
}

/* An idea that does not say what goes wrong later is followed by the crux, which does. */
static Text phrase_idea(const char *merit, Reason reason)
{
    const IdeaSentences *idea = &IDEA_SENTENCES[reason.idea];
    const bool adds_crux = reason.crux.is_later &&
                           (reason_theme(&reason) == THEME_OTHER || reason.idea == IDEA_ON_LEAD);
    reason.has_figure &= adds_crux || !is_figure_beside_the_point(&reason);
    reason.is_praise &= *merit == '\0';
    Text text = phrase_whole(merit, _(reason.is_praise ? idea->praise : idea->blame), &reason);
    if (adds_crux)
        text_extend(&text, " ", phrase_crux(&reason));
    return text;
}

/* That a lead of one suit keeps a card of another is true of most leads, and so no praise. */
static bool is_lead_unexplained(const Reason *reason)
{
    return reason->is_lead && IDEA_SENTENCES[reason->idea].telling != TELLS_MERIT &&
           card_suit(cards_lowest(reason->good)) != card_suit(cards_lowest(reason->bad));
}

Text phrase_reason(const Reason *reason)
{
    return phrase_idea(reason->stands_alone && is_lead_unexplained(reason) ? merit_of(reason) : "",
                       *reason);
}

/* An idea's two sentences mirror each other, so one is told and the other side is added to it. */
Text phrase_both_sides(const Reason *reason)
{
    const IdeaSentences *idea = &IDEA_SENTENCES[reason->idea];
    if ((idea->telling == TELLS_FAULT_NOW && !cards_several(reason->good)) ||
        is_lead_unexplained(reason))
        return phrase_idea(merit_of(reason), *reason);
    const bool names_crux = strstr(idea->praise, "{taker}") != NULL;
    if (!reason->crux.exists || names_crux || reason_theme(reason) == THEME_OTHER)
        return phrase_reason(reason);
    Reason told = *reason;
    told.is_praise = is_about_stopping(reason); /* whose crux follows the good card */
    return phrase_whole(_(told.is_praise ? idea->blame : idea->praise), turning_point_of(reason),
                        &told);
}

Text phrase_lesson(const Reason *reason)
{
    if (reason_theme(reason) == THEME_OTHER || reason->is_praise)
        return NO_TEXT;
    return text_format(MUTED, _("lesson: %s"), theme_title(reason_theme(reason)));
}
