/* A better play and a worse at one turn, with the figure that parts them, and the questions by
 * which the files of this folder tell which idea lies behind it.
 *
 * An idea needs two things: facts of the position, which the view shows, and a cause, which is that
 * the figure's cards really fall by the tricks that the idea speaks of. A maxim is an idea that no
 * one figure need carry: its cause is who wins which tricks. */
#ifndef GONGZHU_COACH_IDEAS_DILEMMA_H
#define GONGZHU_COACH_IDEAS_DILEMMA_H

#include "coach/ideas/contrast.h"
#include "coach/ideas/crux.h"

/* Chances from which a thing may be said to happen, and to be worth playing for. */
#define MOSTLY 0.6
#define A_REAL_CHANCE 0.3

typedef struct {
    const View *view;
    const Table *table; /* the view's */
    Play good_play, bad_play;
    Card good, bad; /* of each, the card that is looked at, which the other lacks */
    const Contrast *contrast;
    Figure figure; /* for a maxim, the weightiest, or what the side is playing for */
} Dilemma;

/* An idea, and the further cards that its sentences name. IDEA_NONE is all zero. */
typedef struct {
    Idea idea;
    CardSet cards;
    CardSet twice;    /* those of which it means both copies */
    bool is_of_parts; /* it speaks of `good` and `bad`, and not of their whole plays */

    Crux crux;      /* if its sentences name one */
    unsigned fates; /* a bit for each Fate whose figure can go with a maxim, and OF_PARTNER */
} Finding;

/* The figure may be of the partner alone. */
enum { OF_PARTNER = 1 << FATE_COUNT };

/* With two decks, of the whole plays. The second asks less of the games, as a maxim does. */
Finding find_pair_idea(const Dilemma *dilemma);
Finding find_pair_maxim(const Dilemma *dilemma);

/* Both plays are odd cards that beat a pair, and the good ones are the higher. */
Finding find_odd_cards_maxim(const Dilemma *dilemma);

/* Each looks at the figures of its own subject, and finds IDEA_NONE for any other. */
Finding find_pig_idea(const Dilemma *dilemma);
Finding find_sheep_idea(const Dilemma *dilemma);
Finding find_transformer_idea(const Dilemma *dilemma);
Finding find_all_hearts_idea(const Dilemma *dilemma);
Finding find_partner_idea(const Dilemma *dilemma);
Finding find_trick_idea(const Dilemma *dilemma); /* about the trick in hand */
Finding find_hand_idea(const Dilemma *dilemma);  /* about the cards that are kept */

/* The good card empties its suit, or all but, and so a card that matters is thrown on that suit
 * `more_often`, which is above 0. */
Finding find_void(const Dilemma *dilemma, double more_often);

/* The good card is a heart that goes, in this trick, past an opponent who has all so far. */
Finding find_split(const Dilemma *dilemma);

/* The maxims that a player thinks of first, and those that are left when no other idea fits. */
Finding find_firm_maxim(const Dilemma *dilemma);
Finding find_loose_maxim(const Dilemma *dilemma);

/* The idea that tells two plays apart, with its figure if it has one; or IDEA_NONE. */
typedef struct {
    Finding finding;
    Card good, bad;
    bool has_figure;
    bool is_main;  /* the figure accounts for most of the gap */
    Figure figure; /* without one, only its fate is set */
} Explanation;

/* `dilemma` needs its plays and contrast. A slight loss is not worth a far-fetched idea. */
Explanation dilemma_explain(Dilemma dilemma, double loss, bool is_slight);

/* Whether it is an idea, and one that can be said of plays of these sizes. */
bool suits_plays(const Dilemma *dilemma, Idea idea);

/* Whether the tricks of a route bring their taker much of the figure's difference: more of its
 * cards after the bad card, or more after the good one. */
bool rises_after_bad(const Dilemma *dilemma, Route route);
bool rises_after_good(const Dilemma *dilemma, Route route);

/* The same for two routes together, of which one may only make up for the other. */
bool both_rise_after_bad(const Dilemma *dilemma, Route one, Route other);

/* The chance that a party takes the trick in hand after `card`, which is the good or the bad. */
double trick_chance(const Dilemma *dilemma, Card card, Party party);

/* For two cards of one suit. With none, they win or lose alike. */
bool has_card_out_between(const Dilemma *dilemma);

/* How much more often it does after the good card. It is 0 for two cards that beat and lose to the
 * same ones, where only the others' choices could tell them apart. */
double trick_gain(const Dilemma *dilemma, Party party);

/* Whether it takes the trick clearly more often after `card` than after the other. */
bool takes_trick_more(const Dilemma *dilemma, Card card, Party party);

/* Whether the play that has a card would be winning the trick, and whether nobody could beat it
 * then. */
bool goes_on_top(const Dilemma *dilemma, Card card);
bool is_sure_to_win(const Dilemma *dilemma, Card card);

/* The chance that one of the two cards, kept, wins a later trick. */
double wins_if_kept(const Dilemma *dilemma, Card card);

/* The bad card wins the lead: IDEA_STUCK_ON_LEAD if the viewer then seldom loses it again. */
Idea idea_of_being_on_lead(const Dilemma *dilemma);

/* Whether an opponent still to play lacks the bad card's suit, and may hold one of `harms`, which
 * are of one suit. */
bool can_be_thrown_on_bad(const Dilemma *dilemma, CardSet harms);

/* Whether the bad card is a heart, in a round that has or may get a heart that costs anything. */
bool is_costly_round(const Dilemma *dilemma);

/* Whether the good card is a spade led under the pig, which is out and may be an opponent's. */
bool hunts_pig(const Dilemma *dilemma);

/* The share of its suit's cards out that are below it. With none out it wins whenever it is led. */
double height_of(const Dilemma *dilemma, Card card);

/* Whether the good card is one to be rid of: high in its suit, or the higher of one suit. */
bool is_good_card_high(const Dilemma *dilemma);

/* Those of `cards` that count against their taker. */
CardSet costly_cards(const Dilemma *dilemma, CardSet cards);

/* Who is winning the trick so far, and who has yet to play to it after the viewer. */
bool is_winning(const Dilemma *dilemma, Party party);
SeatSet seats_to_come(const Dilemma *dilemma, Party party);

/* Those of `seats` that have shown that they lack a suit. */
SeatSet seats_void_in(const Dilemma *dilemma, SeatSet seats, Suit suit);

static inline Finding found(Idea idea, CardSet cards)
{
    return (Finding){idea, .cards = cards};
}

static inline Finding found_pile(Idea idea, Pile cards)
{
    return (Finding){idea, cards.any, .twice = cards.both};
}

static inline Finding found_at(Idea idea, Crux crux)
{
    return (Finding){idea, card_bit(crux.card), .crux = crux};
}

static inline Finding found_if(bool holds, Idea idea, CardSet cards)
{
    return holds ? found(idea, cards) : found(IDEA_NONE, 0);
}

static inline bool is_lead(const Dilemma *dilemma)
{
    return table_place(dilemma->table) == 0;
}

static inline bool is_last(const Dilemma *dilemma)
{
    return table_is_last_place(dilemma->table);
}

static inline bool is_discard(const Dilemma *dilemma)
{
    return !is_lead(dilemma) && card_suit(dilemma->good) != table_suit_led(dilemma->table);
}

static inline bool is_one_suit(const Dilemma *dilemma)
{
    return card_suit(dilemma->good) == card_suit(dilemma->bad);
}

/* Those of `cards` that the viewer holds, and those that the others do. */
static inline CardSet held(const Dilemma *dilemma, CardSet cards)
{
    return dilemma->view->hand.any & cards;
}

static inline CardSet still_out(const Dilemma *dilemma, CardSet cards)
{
    return view_unseen(dilemma->view).any & cards;
}

static inline bool is_top_spade(Card card)
{
    return cards_have(cards_above(PIG), card);
}

static inline bool is_low_spade(Card card)
{
    return cards_have(cards_below(PIG), card);
}

/* What the cards would cost their taker. */
static inline int cost_of(const Dilemma *dilemma, CardSet cards)
{
    return -score_plain(&dilemma->table->rules, pile_of(cards), view_stakes(dilemma->view));
}

/* The scoring cards that the seat which is winning the trick will have, if it stays so. */
static inline CardSet winners_pile(const Dilemma *dilemma)
{
    const Table *table = dilemma->table;
    return (score_pile(&table->rules, table->taken, table->winner).any | table->trick.any) &
           SCORING_CARDS;
}

/* Whether at most one card that is out beats it. */
static inline bool is_high(const Dilemma *dilemma, Card card)
{
    return !cards_several(still_out(dilemma, cards_above(card)));
}

/* Whether `card` is exposed and out, and this is the first trick of its suit, led with `played`.
 * With two decks a bar does not bind the other copy. */
static inline bool is_barred(const Dilemma *dilemma, Card card, Card played)
{
    return dilemma->table->rules.decks == 1 &&
           cards_have(still_out(dilemma, table_bars(dilemma->table)), card) &&
           card_suit(played) == card_suit(card) && !is_discard(dilemma);
}

/* As many as a sentence has room for. */
static inline CardSet highest_three(CardSet cards)
{
    while (cards_count(cards) > 3)
        cards &= cards - 1;
    return cards;
}

static inline CardSet top_cards_above(const Dilemma *dilemma, Card card)
{
    return highest_three(still_out(dilemma, cards_above(card)));
}

/* The viewer's other cards of the same suit, its other copy included. */
static inline Pile held_beside(const Dilemma *dilemma, Card card)
{
    return pile_within(pile_minus(dilemma->view->hand, pile_of(card_bit(card))),
                       suit_cards(card_suit(card)));
}

/* Whether no other card of the viewer's in its suit ducks as many of the cards out. */
static inline bool is_only_low_card(const Dilemma *dilemma, Card card)
{
    const CardSet others = held_beside(dilemma, card).any;
    return others == 0 ||
           still_out(dilemma, cards_below(cards_lowest(others)) & ~cards_below(card)) != 0;
}

/* Whether the bad card is the lower of one suit, and could duck a card that is out, as neither the
 * good one nor another copy in hand can. */
static inline bool is_bad_better_ducker(const Dilemma *dilemma)
{
    return is_one_suit(dilemma) && dilemma->good > dilemma->bad &&
           still_out(dilemma, cards_below(dilemma->good) & ~cards_below(dilemma->bad)) != 0 &&
           !cards_have(pile_minus(dilemma->view->hand, play_pile(dilemma->bad_play)).any,
                       dilemma->bad);
}

/* Whether both lose this trick, too. */
static inline bool ducks_higher(const Dilemma *dilemma)
{
    return is_bad_better_ducker(dilemma) && !is_discard(dilemma) &&
           !goes_on_top(dilemma, dilemma->good) && !goes_on_top(dilemma, dilemma->bad);
}

static inline bool has_partner_shown_pig(const Dilemma *dilemma)
{
    return dilemma->table->rules.teams &&
           cards_have(table_known_cards(dilemma->table, seat_partner(dilemma->view->seat)).any,
                      PIG);
}

/* Whether the figure is about a party, alone or as one of the side. */
static inline bool concerns(const Dilemma *dilemma, Party party)
{
    return dilemma->figure.party == party || dilemma->figure.party == PARTY_SIDE;
}

#endif
