#include "text/example_wording.h"

#include "base/i18n.h"
#include "text/coach_wording.h"
#include "text/phrases.h"

#include <stdlib.h>

const char *example_notice(void)
{
    return _("An example: one typical deal. The other hands are made up to fit the play so far.");
}

static void phrase_exposing(Text *text, Exposure exposure)
{
    text_add_string(text, STRONG, exposure != 0 ? _("With exposed:") : _("With nothing exposed"));
    FOR_EACH_CARD (card, exposure_cards(exposure)) {
        text_add(text, STRONG, " %s", card_label(card).text);
        if (cards_have(exposure_marked_cards(exposure), card))
            text_add(text, MUTED, " (%s)", _("face up"));
    }
}

void phrase_example_line(Text *text, const Reason *reason, ExampleLine line)
{
    const CardSet chosen = line == LINE_BEST ? reason->good : reason->bad;
    if (reason->is_exposing)
        phrase_exposing(text, chosen);
    else
        text_add(text, STRONG, _("After %s"), card_label(cards_lowest(chosen)).text);
    if (line == LINE_BEST)
        text_add(text, style_ink(INK_GOOD), " (%s)", _("best"));
}

void phrase_example_trick(Text *text, const Seating *seating, const Table *table, int trick)
{
    const Seat taker = table->leaders[trick + 1];
    const CardSet cards = trick_cards(table, trick) & SCORING_CARDS;
    if (cards == 0 && taker == seating->you)
        text_add_string(text, MUTED, _("You take the trick."));
    else if (cards == 0)
        text_add(text, MUTED, _("%s takes the trick."), seat_title(seating, taker));
    else if (taker == seating->you)
        text_add_string(text, PLAIN, _("You take "));
    else
        text_add(text, PLAIN, _("%s takes "), seat_title(seating, taker));
    FOR_EACH_CARD (card, cards) {
        text_add_string(text, PLAIN, card != cards_lowest(cards) ? " " : "");
        phrase_card(text, card, 0);
    }
}

void phrase_example_scores(Text *text, const Seating *seating, const Table *table)
{
    int scores[MAX_SEATS];
    table_scores(table, scores);
    phrase_totals(text, seating, &table->rules, standing_of(&table->rules, scores).side_totals,
                  false);
}

static void phrase_mean(Text *text, const Example *example)
{
    const int worth = rough_points(example->reason.loss);
    if (example->reason.idea == IDEA_AS_GOOD)
        text_add_string(text, PLAIN, _("Over all deals they are about as good."));
    else if (reason_theme(&example->reason) == THEME_MATCH)
        text_add_string(text, PLAIN, _("It is best for the match, more than for this game."));
    else if (rough_points(example->mean_gap) != worth)
        text_add(text, PLAIN, _("Over all deals it gains about %d, or %d with the match score."),
                 rough_points(example->mean_gap), worth);
    else
        text_add(text, PLAIN, _("Over all deals it is worth about %d."), worth);
}

void phrase_example_moral(Text *text, const Example *example)
{
    const long gap = lround(example_gap(example));
    if (gap == 0)
        text_add_string(text, STRONG, _("In this deal both come out the same."));
    else
        text_add(text, STRONG,
                 gap > 0 ? _("In this deal the best choice gains %ld on the opponents.")
                         : _("In this deal the best choice loses %ld on the opponents."),
                 labs(gap));
    text_add_gap(text, 1);
    phrase_mean(text, example);
}
