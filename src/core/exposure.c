#include "core/exposure.h"

#include "base/i18n.h"
#include "core/card_text.h"

#include <string.h>

Exposure exposure_completed(const Rules *rules, Exposure chosen)
{
    const bool follows = rules->fourth_follows && !cards_several(EXPOSABLE_CARDS & ~chosen);
    return follows ? chosen | EXPOSABLE_CARDS : chosen;
}

int exposure_choices(Exposure choices[MAX_EXPOSURE_CHOICES], const Rules *rules, Pile hand)
{
    int count = 1;
    choices[0] = 0;
    FOR_EACH_CARD (card, hand.any & EXPOSABLE_CARDS) {
        const int earlier = count;
        for (int i = 0; i < earlier; i++)
            choices[count++] = choices[i] | card_bit(card);
        for (int i = 0; i < earlier && rules->selling; i++)
            choices[count++] = choices[i] | exposure_face_up(card_bit(card));
        for (int i = 0; i < earlier && cards_have(hand.both, card); i++)
            choices[count++] = choices[i] | exposure_of(pile_within(hand, card_bit(card)));
    }
    return count;
}

static bool refuse_card(Card card, Error *error)
{
    return error_set(error, _("%s cannot be exposed: only SQ, HA, DJ and C10 can"),
                     card_name(card));
}

bool exposure_check(const Rules *rules, Exposure chosen, Error *error)
{
    const CardSet cards = exposure_cards(chosen);
    if (!rules->exposing)
        return error_set(error, _("these rules have no exposing"));
    if ((cards & ~EXPOSABLE_CARDS) != 0)
        return refuse_card(cards_lowest(cards & ~EXPOSABLE_CARDS), error);
    if (exposure_within(chosen, cards) != chosen)
        return error_set(error, _("a level is given for a card that is not exposed"));
    if (exposure_pile(chosen).both != 0 && rules->decks == 1)
        return card_refuse_copy(cards_lowest(exposure_pile(chosen).both), rules->decks, error);
    if ((chosen & FACE_UP_MARKS) != 0 && !rules->selling)
        return error_set(error, _("%s+ is sold face up, but these rules have no selling"),
                         card_name(cards_lowest(exposure_marked_cards(chosen))));
    return true;
}

bool exposure_add_word(Exposure *exposure, const char *word, int decks, Error *error)
{
    const size_t length = strlen(word);
    const bool is_face_up = length > 0 && word[length - 1] == '+';
    const Card card = card_read(word, length - is_face_up);
    if (card == NO_CARD)
        return error_set(error, _("expected a card such as SQ or C10, not \"%.60s\""), word);
    if (!cards_have(EXPOSABLE_CARDS, card))
        return refuse_card(card, error);
    if (pile_copies(exposure_pile(*exposure), card) >= decks)
        return card_refuse_copy(card, decks, error);
    *exposure =
        exposure_plus(*exposure, is_face_up ? exposure_face_up(card_bit(card)) : card_bit(card));
    return true;
}

const char *exposure_format(char out[EXPOSURE_TEXT_SIZE], Exposure exposure, char separator)
{
    char *end = out;
    *end = '\0';
    Card cards[MAX_DECKS * SUIT_COUNT];
    const int count = pile_list(cards, pile_within(exposure_pile(exposure), EXPOSABLE_CARDS));
    for (int i = 0; i < count; i++) {
        if (i > 0)
            *end++ = separator;
        end = stpcpy(end, card_name(cards[i]));
        end = stpcpy(end, exposure_level(exposure, cards[i]) == 2 ? "+" : "");
    }
    return out;
}
