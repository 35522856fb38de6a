/* The order in which ideas are tried: as a player thinks, from the obvious to the far-fetched. */
#include "coach/ideas/dilemma.h"

typedef Finding (*Finder)(const Dilemma *);

/* From the most particular to the most general. The first few are about one scoring card. */
static const Finder FINDERS[] = {
    find_pig_idea,   find_sheep_idea,   find_transformer_idea, find_all_hearts_idea,
    find_trick_idea, find_partner_idea, find_hand_idea,
};
enum { OF_ONE_CARD = 3 };

/* These rest on how one card beats another, or on how many are left, which two cards upset. */
static bool needs_single_cards(Idea idea)
{
    static const bool NEEDS[IDEA_COUNT] = {
        [IDEA_PIG_ON_TOP] = true,        [IDEA_PIG_MUST_FALL] = true,
        [IDEA_LAST_GUARD] = true,        [IDEA_GUARD] = true,
        [IDEA_TOP_SPADE_AT_RISK] = true, [IDEA_FLUSH] = true,
        [IDEA_TRY_SHEEP] = true,         [IDEA_COVER] = true,
        [IDEA_HEART_BEATEN] = true,      [IDEA_LEAD_HURTS_PARTNER] = true,
        [IDEA_PARTNER_ON_LEAD] = true,   [IDEA_VOID] = true,
        [IDEA_SHORTEN] = true,           [IDEA_EXIT] = true,
        [IDEA_LOW_CARD] = true,          [IDEA_FORCING_LEAD] = true,
        [IDEA_PIG_PAST_PARTNER] = true,  [IDEA_LOW_LEAD] = true,
        [IDEA_PIG_LED] = true,           [IDEA_KEEP_LOW] = true,
        [IDEA_DRAW_HEARTS] = true};
    return NEEDS[idea];
}

/* The cards by which a play differs from the other. One that would win does so by its highest. */
static CardSet telling_cards(const Table *table, Play play, Play other)
{
    const CardSet cards =
        table_would_win(table, play) ? card_bit(play_last(play)) : play_cards(play);
    return cards & ~play_cards(other);
}

static bool try_cards(Explanation *out, Dilemma d, const Finder finders[], int count)
{
    const bool are_single = play_size(d.good_play) + play_size(d.bad_play) == 2;
    FOR_EACH_CARD (good, telling_cards(d.table, d.good_play, d.bad_play)) {
        FOR_EACH_CARD (bad, telling_cards(d.table, d.bad_play, d.good_play)) {
            d.good = good;
            d.bad = bad;
            for (int i = 0; i < count; i++) {
                *out = (Explanation){finders[i](&d), good, bad, true, .figure = d.figure};
                out->finding.is_of_parts = !are_single;
                if (out->finding.idea != IDEA_NONE &&
                    (are_single || !needs_single_cards(out->finding.idea)))
                    return true;
            }
        }
    }
    return false;
}

static bool try_pairs(Explanation *out, const Dilemma *d)
{
    if (d->table->rules.decks == 1)
        return false;
    *out = (Explanation){find_pair_idea(d), .has_figure = true, .figure = d->figure};
    return out->finding.idea != IDEA_NONE;
}

static bool try_figure(Explanation *out, Dilemma d, Figure figure)
{
    const bool has_pair = play_is_pair(d.good_play) || play_is_pair(d.bad_play);
    d.figure = figure;
    return (has_pair && try_pairs(out, &d)) || try_cards(out, d, FINDERS, COUNT_OF(FINDERS)) ||
           try_pairs(out, &d);
}

/* The pig, the sheep and the transformer are what the eye goes to, if one is played. */
static bool try_cards_played(Explanation *out, Dilemma d, const Figures *figures)
{
    const CardSet played = play_cards(d.good_play) ^ play_cards(d.bad_play);
    for (int i = 0; i < figures->count; i++) {
        d.figure = figures->list[i];
        if ((fate_cards(d.figure.fate) & played & ~ALL_HEARTS) != 0 &&
            try_cards(out, d, FINDERS, OF_ONE_CARD))
            return true;
    }
    return false;
}

/* It quotes the weightiest figure that bears on the maxim, if any does. */
static bool try_maxim(Explanation *out, Dilemma d, const Figures *figures, Finder finder)
{
    d.figure =
        figures->main_count > 0 ? figures->list[0] : (Figure){FATE_HEARTS, .party = PARTY_SIDE};
    if (!try_cards(out, d, &finder, 1))
        return false;
    for (int i = 0; i < figures->count; i++) {
        out->figure = figures->list[i];
        if ((out->finding.fates >> out->figure.fate & 1) != 0 &&
            (out->figure.party != PARTY_OPPONENT || out->bad == TRANSFORMER))
            return true;
    }
    out->has_figure = false;
    out->figure = (Figure){.fate = (Fate)__builtin_ctz(out->finding.fates)};
    return true;
}

static bool try_leanings(Explanation *out, Dilemma d, double loss)
{
    const Figures leanings = contrast_leanings(d.contrast, loss);
    for (int i = 0; i < leanings.count; i++) {
        d.figure = leanings.list[i];
        if (try_cards(out, d, FINDERS, OF_ONE_CARD) || try_pairs(out, &d)) {
            out->has_figure = false;
            return true;
        }
    }
    return false;
}

static bool try_all(Explanation *out, Dilemma d, const Figures *figures, double loss,
                    bool is_slight)
{
    if (try_maxim(out, d, figures, find_firm_maxim) || try_cards_played(out, d, figures))
        return true;
    for (int i = 0; i < (is_slight ? figures->main_count : figures->count); i++)
        if (try_figure(out, d, figures->list[i]))
            return true;
    return !is_slight &&
           (try_leanings(out, d, loss) || try_maxim(out, d, figures, find_loose_maxim));
}

Explanation dilemma_explain(Dilemma d, double loss, bool is_slight)
{
    const Figures figures = contrast_figures(d.contrast, loss);
    Explanation out;
    if (!try_all(&out, d, &figures, loss, is_slight))
        out = (Explanation){.has_figure = figures.main_count > 0, .figure = figures.list[0]};
    for (int i = 0; i < figures.main_count; i++)
        out.is_main |= out.has_figure && figures.list[i].fate == out.figure.fate;
    return out;
}
