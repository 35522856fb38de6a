#include "text/game/cards.h"

#include "base/i18n.h"
#include "core/card_text.h"

#include <string.h>

const char *suit_symbol(Suit suit)
{
    static const char *const SYMBOLS[SUIT_COUNT] = {"♠", "♥", "♦", "♣"};
    return SYMBOLS[suit];
}

static char *write_card(char *out, Card card)
{
    return stpcpy(stpcpy(out, rank_name(card_rank(card))), suit_symbol(card_suit(card)));
}

CardLabel card_label(Play play)
{
    CardLabel label;
    char *end = write_card(label.text, play_first(play));
    if (play_size(play) == 2)
        write_card(stpcpy(end, " "), play_last(play));
    return label;
}

const char *card_nickname(Card card)
{
    return card == PIG           ? _("pig")
           : card == SHEEP       ? _("sheep")
           : card == TRANSFORMER ? _("transformer")
                                 : NULL;
}

Suit suit_at(int place)
{
    static const Suit SUITS[SUIT_COUNT] = {SPADES, HEARTS, CLUBS, DIAMONDS};
    return SUITS[place];
}

int hand_in_order(Card cards[], Pile hand, HandOrder order)
{
    int count = 0;
    for (int place = 0; place < SUIT_COUNT; place++)
        for (int i = 0; i < RANK_COUNT; i++) {
            const Card card = CARD(suit_at(place), order == ORDER_ASCENDING ? i : RANK_ACE - i);
            count += pile_list(cards + count, pile_within(hand, card_bit(card)));
        }
    return count;
}

static Text starred(Style style, const char *name, Card card, Exposure exposed)
{
    const int stars = exposure_level(exposed, card) + cards_have(exposure_pile(exposed).both, card);
    style = style_with(style, cards_have(KEY_CARDS, card) ? BOLD : 0);
    return text_join("", text_format(WARNING, "%.*s", stars, "**"), text_of(style, name));
}

Text phrase_card(Card card, Exposure exposed)
{
    return starred(PLAIN, card_label(card).text, card, exposed);
}

Text phrase_cards(Pile cards, Exposure exposed)
{
    Card list[MAX_PACK_SIZE];
    Text text = {0};
    for (int i = 0, count = pile_list(list, cards); i < count; i++)
        text_extend(&text, " ", phrase_card(list[i], exposed));
    return text;
}

Text phrase_ranks(Pile cards, Suit suit, Exposure exposed)
{
    Card list[MAX_DECKS * RANK_COUNT];
    Text text = {0};
    for (int i = pile_list(list, pile_within(cards, suit_cards(suit))) - 1; i >= 0; i--) {
        const Style style = {suit_ink(suit), card_paper(list[i], PAPER_UNDER), 0};
        text_extend(&text, " ", starred(style, rank_name(card_rank(list[i])), list[i], exposed));
    }
    return text;
}

Text phrase_hand(Pile cards, Exposure exposed, const char *separator)
{
    Text text = {0};
    for (int place = 0; place < SUIT_COUNT; place++) {
        const Suit suit = suit_at(place);
        if ((cards.any & suit_cards(suit)) != 0)
            text_extend(&text, separator,
                        text_join(" ", text_of(PLAIN, suit_symbol(suit)),
                                  phrase_ranks(cards, suit, exposed)));
    }
    return text;
}

Text phrase_scoring_cards(Pile cards, Exposure exposed)
{
    return text_join(" ", phrase_cards(pile_within(cards, KEY_CARDS), exposed),
                     phrase_hand(pile_within(cards, ALL_HEARTS), exposed, ""));
}

Text phrase_sale(Exposure sale)
{
    Text text = {0};
    FOR_EACH_CARD (card, exposure_cards(sale))
        text_extend(
            &text, _(", "),
            text_format(PLAIN,
                        exposure_level(sale, card) == 1 ? _("%s face down") : _("%s face up"),
                        card_label(card).text));
    return text;
}
