#include "core/score_text.h"

#include "base/i18n.h"
#include "base/util.h"

#include <stdio.h>
#include <stdlib.h>

static ScoreTerm term_of(Pile cards, const char *label, int points)
{
    ScoreTerm term = {.cards = cards, .label = label};
    snprintf(term.value, sizeof term.value, "%s%d", points > 0 ? "+" : "", points);
    return term;
}

static const char *stake_label(const Rules *rules, Exposure stakes, Card card)
{
    static const char *const OF_CARDS[] = {N_("exposed"), N_("sold face down"), N_("sold face up")};
    static const char *const OF_HEARTS[] = {N_("doubled by the exposed HA"),
                                            N_("doubled by HA, sold face down"),
                                            N_("quadrupled by HA, sold face up")};
    static const char *const OF_OWN_PIG[] = {N_("exposed by its taker"),
                                             N_("sold face down by its taker"),
                                             N_("sold face up by its taker")};
    if (exposure_pile(exposure_within(stakes, card_bit(card))).both != 0)
        return card == ACE_OF_HEARTS ? _("quadrupled by both exposed HA") : _("exposed twice");
    const int level = rules->selling ? exposure_doublings(stakes & ~OWN_PIG_MARK, card) : 0;
    if (card == PIG && (stakes & OWN_PIG_MARK) != 0)
        return _(OF_OWN_PIG[level]);
    return _(card == ACE_OF_HEARTS ? OF_HEARTS[level] : OF_CARDS[level]);
}

static const char *hearts_label(const ScoreSum *sum)
{
    if (sum->all_hearts)
        return sum->slam ? _("all hearts, in a slam") : _("all hearts");
    return _("hearts");
}

static ScoreTerm transformer_term(Pile cards, const ScoreSum *sum)
{
    if (sum->multiplier == 1)
        return term_of(cards,
                       cards.both != 0 ? _("both transformers alone") : _("the transformer alone"),
                       sum->lone_transformer);
    ScoreTerm term =
        term_of(cards, cards.both != 0 ? _("both transformers") : _("the transformer"), 0);
    snprintf(term.value, sizeof term.value, "x%d", sum->multiplier);
    return term;
}

static ScoreTerm animal_term(Pile taken, Card card, int points)
{
    static const char *const LABELS[2][2][MAX_DECKS] = {
        {{N_("the pig"), N_("both pigs")}, {N_("the pig, turned"), N_("both pigs, turned")}},
        {{N_("the sheep"), N_("both sheep")}, {N_("the sheep, turned"), N_("both sheep, turned")}}};
    const bool is_turned = (points > 0) == (card == PIG);
    return term_of(pile_within(taken, card_bit(card)),
                   _(LABELS[card == SHEEP][is_turned][pile_copies(taken, card) - 1]), points);
}

int score_terms(ScoreTerm terms[MAX_SCORE_TERMS], const Rules *rules, Pile taken, Exposure stakes)
{
    const ScoreSum sum = score_explain(rules, taken, stakes);
    int count = 0;
    if ((taken.any & ALL_HEARTS) != 0)
        terms[count++] = term_of(pile_within(taken, ALL_HEARTS), hearts_label(&sum), sum.hearts);
    if (cards_have(taken.any, PIG))
        terms[count++] = animal_term(taken, PIG, sum.pig);
    if (cards_have(taken.any, SHEEP))
        terms[count++] = animal_term(taken, SHEEP, sum.sheep);
    if (cards_have(taken.any, TRANSFORMER))
        terms[count++] = transformer_term(pile_within(taken, card_bit(TRANSFORMER)), &sum);
    for (ScoreTerm *term = terms; term < terms + count; term++) {
        const Card key =
            (term->cards.any & ALL_HEARTS) != 0 ? ACE_OF_HEARTS : cards_lowest(term->cards.any);
        term->exposed = cards_have(stakes, key);
        term->stake = term->exposed ? stake_label(rules, stakes, key) : NULL;
    }
    return count;
}

/* Writes the parts that are not zero as "-90 - 100", and returns how many there were. */
static int write_addition(char *out, size_t size, const ScoreSum *sum)
{
    const int parts[] = {sum->hearts, sum->pig, sum->sheep, sum->lone_transformer};
    int count = 0;
    int used = 0;
    snprintf(out, size, "0");
    for (int i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i] == 0)
            continue;
        const char *sign = parts[i] < 0 ? " - " : " + ";
        if (count++ == 0)
            sign = parts[i] < 0 ? "-" : "+";
        used += snprintf(out + used, size - (size_t)used, "%s%d", sign, abs(parts[i]));
    }
    return count;
}

const char *score_formula(char out[SCORE_FORMULA_SIZE], const ScoreSum *sum)
{
    char addition[SCORE_FORMULA_SIZE / 2];
    const bool several = write_addition(addition, sizeof addition, sum) > 1;
    const char *plus = sum->total > 0 ? "+" : "";
    if (sum->multiplier > 1)
        snprintf(out, SCORE_FORMULA_SIZE, several ? "(%s) x %d = %s%d" : "%s x %d = %s%d", addition,
                 sum->multiplier, plus, sum->total);
    else if (several)
        snprintf(out, SCORE_FORMULA_SIZE, "%s = %s%d", addition, plus, sum->total);
    else
        snprintf(out, SCORE_FORMULA_SIZE, "%s", addition);
    return out;
}
