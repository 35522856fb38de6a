#include "text/exposure_phrases.h"

#include "base/i18n.h"
#include "core/score.h"

void phrase_exposed_cards(Text *text, CardSet cards, Exposure stakes)
{
    FOR_EACH_CARD (card, cards & stakes) {
        text_add_gap(text, 1);
        phrase_card(text, card, stakes);
    }
}

void phrase_face_down(Text *text, int count)
{
    /* TRANSLATORS: how many cards a player has sold face down */
    text_add(text, style_ink(INK_WARNING), _("%d face down"), count);
}

void phrase_exposures(Text *text, const Seating *seating, const Table *table)
{
    if (table_exposed_count(table) == 0) {
        text_add_string(text, STRONG,
                        table->exposing_due ? _("Nothing is exposed so far.")
                                            : _("Nobody exposes a card."));
        return;
    }
    text_add_string(text, STRONG, table->rules.selling ? _("Sold:") : _("Exposed:"));
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        if (table_exposed_count_by(table, seat) == 0)
            continue;
        text_add(text, PLAIN, "  %s", seat_title(seating, seat));
        phrase_exposed_cards(text, table_exposed_by(table, seat).any, table_stakes(table));
        if (table->face_down[seat] > 0) {
            text_add_gap(text, 1);
            phrase_face_down(text, table->face_down[seat]);
        }
    }
    if (fourth_may_have_followed(table))
        text_add(text, MUTED, "  %s", _("(a fourth follows three)"));
}

void phrase_revelation(Text *text, const Table *table)
{
    if (table->ply > 0 &&
        cards_have(table->exposed & ~table->shown, play_first(table->plays[table->ply - 1])))
        text_add(text, style_ink(INK_WARNING), _("The %s was sold face down."),
                 card_label(play_first(table->plays[table->ply - 1])).text);
}

/* By what `chosen` multiplies the card's value; for the transformer, what it multiplies by. */
static int factor_of(Exposure chosen, Card card)
{
    return (card == TRANSFORMER ? 2 : 1) << exposure_level(chosen, card);
}

static void phrase_sale(Text *text, Exposure chosen, Card card)
{
    static const char *const NEXT[] = {N_("x sells it face down, and a second x face up."),
                                       N_("x turns it face up."), N_("x takes it back.")};
    const int level = exposure_level(chosen, card);
    text_add(text, STRONG,
             level == 0   ? _("%s is not sold.")
             : level == 1 ? _("%s will be sold face down.")
                          : _("%s will be sold face up."),
             card_label(card).text);
    text_add_gap(text, 1);
    if (level > 0) {
        text_add(text, PLAIN,
                 card == ACE_OF_HEARTS ? _("Every heart counts ×%d.") : _("It counts ×%d."),
                 factor_of(chosen, card));
        text_add_gap(text, 1);
    }
    text_add_string(text, MUTED, _(NEXT[level]));
}

void phrase_intention(Text *text, const Rules *rules, Exposure chosen, Card card)
{
    if (rules->selling) {
        phrase_sale(text, chosen, card);
        return;
    }
    text_add(text, STRONG,
             cards_have(chosen, card) ? _("%s will be exposed.") : _("%s is hidden; x exposes it."),
             card_label(card).text);
    text_add_gap(text, 1);
    text_add_string(text, PLAIN,
                    card == PIG           ? _("The pig then counts double.")
                    : card == SHEEP       ? _("The sheep then counts double.")
                    : card == TRANSFORMER ? _("The transformer then quadruples.")
                                          : _("Every heart then counts double."));
}

bool fourth_may_have_followed(const Table *table)
{
    return table->rules.fourth_follows && table_exposed_count(table) == SUIT_COUNT;
}
