/* The order in which ideas are tried: as a player thinks, from the obvious to the far-fetched. */
#include "coach/ideas/dilemma.h"

typedef Finding (*Finder)(const Dilemma *);

/* From the most particular to the most general. The first few are about one scoring card. */
static const Finder FINDERS[] = {
    find_pig_idea,   find_sheep_idea,   find_transformer_idea, find_all_hearts_idea,
    find_trick_idea, find_partner_idea, find_hand_idea,
};
enum { OF_ONE_CARD = 3 };

/* The cards by which a play differs from the other. One that would win does so by its highest,
 * unless the other has that card too and a higher. */
static CardSet telling_cards(const Table *table, Play play, Play other)
{
    const bool is_outranked = table_would_win(table, other) && play_last(other) > play_last(play) &&
                              play_first(other) == play_last(play);
    const CardSet cards = table_would_win(table, play) && !is_outranked ? card_bit(play_last(play))
                                                                        : play_cards(play);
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
                if (suits_plays(&d, out->finding.idea))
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
    const bool has_pair =
        table_wants_two(d.table) || play_is_pair(d.good_play) || play_is_pair(d.bad_play) ||
        (d.view->hand.both & play_cards(d.bad_play) & ~play_cards(d.good_play)) != 0;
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

static bool bears_on_maxim(const Explanation *out, const Figure *figure)
{
    const unsigned fates = out->finding.fates;
    if ((fates >> figure->fate & 1) == 0)
        return false;
    if (figure->party == PARTY_OPPONENT)
        return out->bad == TRANSFORMER || figure->fate == FATE_ALL_HEARTS;
    return figure->party != PARTY_PARTNER || (fates & OF_PARTNER) != 0;
}

/* The weightiest that bears on the maxim, if any does. */
static void quote_figure(Explanation *out, const Figures *figures)
{
    for (int i = 0; i < figures->count; i++) {
        out->figure = figures->list[i];
        out->has_figure = bears_on_maxim(out, &out->figure);
        if (out->has_figure)
            return;
    }
    out->has_figure = false;
    out->figure = (Figure){.fate = (Fate)__builtin_ctz(out->finding.fates)};
}

static bool try_maxim(Explanation *out, Dilemma d, const Figures *figures, Finder finder)
{
    if (!try_cards(out, d, &finder, 1))
        return false;
    quote_figure(out, figures);
    return true;
}

static bool try_odd_cards(Explanation *out, const Dilemma *d, const Figures *figures)
{
    *out = (Explanation){.finding = find_odd_cards_maxim(d)};
    quote_figure(out, figures);
    return out->finding.idea != IDEA_NONE;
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

/* What the viewer's side is playing for, by the table: all hearts, to stay clear of harm, or with
 * none left, to win what is. */
static Figure plain_aim(const Dilemma *d)
{
    const Table *table = d->table;
    const CardSet left = table_unplayed(table).any | table->trick.any;
    const CardSet own = score_pile(&table->rules, table->taken, d->view->seat).any;
    const bool is_harm_left =
        costly_cards(d, left) != 0 || (cards_have(left, TRANSFORMER) && cost_of(d, own) > 0);
    if (endings_fate(d->contrast, d->contrast->good, FATE_ALL_HEARTS, PARTY_SIDE) >= A_REAL_CHANCE)
        return (Figure){FATE_ALL_HEARTS, .party = PARTY_SIDE};
    return (Figure){is_harm_left ? FATE_HEARTS : FATE_SHEEP, .party = PARTY_SIDE};
}

/* The weightiest figure may be the luck of the scenarios, so the maxims also get the plain aim. */
static bool try_last_resorts(Explanation *out, Dilemma d, const Figures *figures, double loss)
{
    Dilemma plain = d;
    plain.figure = d.figure.fate == FATE_ALL_HEARTS ? d.figure : plain_aim(&d);
    return try_odd_cards(out, &plain, figures) || try_leanings(out, d, loss) ||
           try_maxim(out, plain, figures, find_firm_maxim) ||
           try_maxim(out, d, figures, find_loose_maxim) ||
           try_maxim(out, plain, figures, find_loose_maxim);
}

static bool try_all(Explanation *out, Dilemma d, const Figures *figures, double loss,
                    bool is_slight)
{
    d.figure = figures->main_count > 0 ? figures->list[0] : plain_aim(&d);
    if (try_odd_cards(out, &d, figures) || try_maxim(out, d, figures, find_firm_maxim) ||
        try_cards_played(out, d, figures))
        return true;
    if (figures->is_spread && try_maxim(out, d, figures, find_split))
        return true;
    for (int i = 0; i < (is_slight ? figures->main_count : figures->count); i++)
        if (try_figure(out, d, figures->list[i]))
            return true;
    return !is_slight && try_last_resorts(out, d, figures, loss);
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
