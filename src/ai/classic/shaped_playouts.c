/* Each trick waits for the one before it, so the playouts take turns, a trick at a time. */
#include "ai/classic/shaped_playouts.h"

#include <string.h>

/* A playout that is being run. */
typedef struct {
    Deal held;
    CardSet bars; /* as table_bars() */
    PlayoutStep *step;
    Dice dice;
    Seat leader;
    Pile won; /* the trick that it took last, which is not yet among those taken */
} Walk;

/* What the compiler is given as constants. */
typedef struct {
    Shape shape;
    Card (*nth)(CardSet cards, int n);
    bool is_free; /* past the steers, where no step is noted */
} Form;

static CardSet first_answers(Pile hand, Suit led, CardSet bars)
{
    const CardSet legal = legal_pair_answers(hand, led, bars);
    return cards_or_else(legal & suit_cards(led), legal);
}

int shaped_playouts_choices(Play plays[MAX_HAND_SIZE], const View *view, Card begun)
{
    const Table *table = view->table;
    const CardSet cards = begun != NO_CARD         ? table_legal_mates(table, view->hand, begun)
                          : table_wants_two(table) ? first_answers(view->hand, table->led,
                                                                   table_bars_of(table, view->seat))
                                                   : view->legal;
    int count = 0;
    FOR_EACH_CARD (card, cards)
        plays[count++] = begun != NO_CARD ? play_of_two(begun, card) : card;
    FOR_EACH_CARD (card, table_place(table) == 0 ? cards & view->hand.both : 0)
        plays[count++] = play_of_two(card, card);
    return count;
}

void shaped_playouts_set(ShapedPlayouts *playouts, const Table *table, Card begun,
                         const Deal *scenarios, int count)
{
    playouts->table = table;
    playouts->begun = begun;
    playouts->count = count;
    playouts->steered = 0;
    for (int i = 0; i < COUNT_OF(playouts->round); i++)
        playouts->round[i] = seat_after(0, i, table->rules.seats);
    for (int i = 0; i < count; i++)
        playouts->list[i] = (ShapedPlayout){.start = scenarios[i]};
}

static ALWAYS_INLINE int take_step(Walk *walk, Seat seat, int width, Form form)
{
    const int rolled = (int)dice_below(&walk->dice, (uint32_t)width);
    if (form.is_free)
        return rolled;
    const int steer = walk->step->steer;
    *walk->step++ = (PlayoutStep){0, (uint8_t)width, seat};
    return (rolled & -(steer == 0)) | max_int(steer - 1, 0);
}

static ALWAYS_INLINE Card choose_card(Walk *walk, Seat seat, CardSet cards, Form form)
{
    return form.nth(cards, take_step(walk, seat, cards_count(cards), form));
}

static ALWAYS_INLINE Play choose_lead(Walk *walk, Seat seat, CardSet cards, Form form)
{
    const CardSet pairs = form.shape.decks > 1 ? cards & walk->held.hands[seat].both : 0;
    if (pairs == 0)
        return choose_card(walk, seat, cards, form);
    const int singles = cards_count(cards);
    const int choice = take_step(walk, seat, singles + cards_count(pairs), form);
    if (choice < singles)
        return form.nth(cards, choice);
    const Card card = form.nth(pairs, choice - singles);
    return play_of_two(card, card);
}

static ALWAYS_INLINE Play choose_two(Walk *walk, Seat seat, Suit led, CardSet bars, Card first,
                                     Form form)
{
    const Pile hand = walk->held.hands[seat];
    if (first == NO_CARD)
        first = choose_card(walk, seat, first_answers(hand, led, bars), form);
    return play_of_two(first,
                       choose_card(walk, seat, legal_pair_mates(hand, led, bars, first), form));
}

/* The greatest has the trick, and its lowest byte is the taker. */
static ALWAYS_INLINE unsigned claim_of(const Table *table, Play play, Suit led, int place,
                                       Seat seat, int decks)
{
    const unsigned earliness = decks > 1 ? (unsigned)(MAX_SEATS - place) : 0;
    return play_power(play, led, &table->rules, decks) << 16 | earliness << 8 | seat;
}

/* Finishes the table's own trick if `is_first`, and otherwise plays a whole one. */
static ALWAYS_INLINE void play_trick(const ShapedPlayouts *all, Walk *walk, Pile taken[MAX_SEATS],
                                     bool is_first, Form form)
{
    const Table *table = all->table;
    const int decks = form.shape.decks;
    const int start = is_first ? table_place(table) : 0;
    Pile trick = is_first ? table->trick : (Pile){0};
    Suit led = table->led;
    bool wants_two = play_size(table->best) == 2;
    unsigned strongest =
        start == 0 ? 0 : claim_of(table, table->best, led, 0, table->winner, decks);
    const Seat *seats = &all->round[walk->leader];
    /* A store whose place is known late would hold up the next playout's loads. */
    if (!is_first)
        pile_add_at(&taken[walk->leader], walk->won, form.shape);
#pragma GCC unroll 5
    for (int place = start; place < form.shape.seats; place++) {
        const Seat seat = seats[place - start];
        Pile *hand = &walk->held.hands[seat];
        const CardSet bars = decks == 1 ? walk->bars : walk->bars & table->exposed_by[seat];
        Play play;
        if (place == 0) {
            play = choose_lead(walk, seat,
                               is_first ? table_legal(table, *hand) : legal_leads(hand->any, bars),
                               form);
            led = card_suit(play_first(play));
            wants_two = play_size(play) == 2;
        } else if (decks > 1 && wants_two) {
            play = choose_two(walk, seat, led, bars,
                              is_first && place == start ? all->begun : NO_CARD, form);
        } else {
            play = choose_card(walk, seat, legal_answers(hand->any, led, bars), form);
        }
        const Pile cards = decks == 1 ? pile_of(card_bit(play_first(play))) : play_pile(play);
        if (decks == 1)
            hand->any &= ~cards.any;
        else
            *hand = pile_minus(*hand, cards);
        pile_add_at(&trick, cards, form.shape);
        const unsigned claim = claim_of(table, play, led, place, seat, decks);
        strongest = claim > strongest ? claim : strongest;
    }
    walk->leader = (Seat)strongest;
    walk->bars &= ~suit_cards(led);
    walk->won = trick;
}

static ALWAYS_INLINE void play_round(ShapedPlayouts *all, Walk walks[], Form form)
{
    ShapedPlayout *playout = all->list;
    for (Walk *walk = walks, *end = walks + all->count; walk < end; walk++, playout++)
        if (form.shape.decks == 1 || walk->held.hands[0].any != 0)
            play_trick(all, walk, playout->taken, false, form);
}

static ALWAYS_INLINE void run_in(ShapedPlayouts *all, Rng *rng, Form form)
{
    const Table *table = all->table;
    const int count = all->count;
    Walk walks[MAX_PLAYOUTS];
    for (int i = 0; i < count; i++) {
        ShapedPlayout *playout = &all->list[i];
        walks[i].held = playout->start;
        walks[i].bars = table_bars(table);
        walks[i].step = playout->steps;
        walks[i].dice = dice_from(rng);
        walks[i].leader = table->turn;
        memcpy(playout->taken, table->taken, sizeof playout->taken);
        play_trick(all, &walks[i], playout->taken, true, form);
    }
    int tricks = table->hand_size - 1;
    for (int steps = form.shape.seats - table_place(table); tricks > 0 && steps <= all->steered;
         tricks--, steps += form.shape.seats)
        play_round(all, walks, form);
    form.is_free = true;
    for (; tricks > 0; tricks--)
        play_round(all, walks, form);
    all->steered = 0;
    for (int i = 0; i < count; i++) {
        pile_add_at(&all->list[i].taken[walks[i].leader], walks[i].won, form.shape);
        walks[i].step->width = 0;
    }
}

static ALWAYS_INLINE void run(ShapedPlayouts *all, Rng *rng, Card (*nth)(CardSet, int))
{
    const Rules *rules = &all->table->rules;
    if (rules->decks > 1)
        run_in(all, rng, (Form){{USUAL_SEATS, MAX_DECKS}, nth, false});
    else if (rules->seats == MIN_SEATS)
        run_in(all, rng, (Form){{MIN_SEATS, 1}, nth, false});
    else
        run_in(all, rng, (Form){{MAX_SEATS, 1}, nth, false});
}

FLATTEN static void run_portable(ShapedPlayouts *all, Rng *rng)
{
    run(all, rng, cards_nth);
}

FLATTEN TARGET_AVX2 static void run_avx2(ShapedPlayouts *all, Rng *rng)
{
    run(all, rng, cards_nth_avx2);
}

void shaped_playouts_run(ShapedPlayouts *playouts, Rng *rng, CpuPath cpu)
{
    (cpu == CPU_AVX2 ? run_avx2 : run_portable)(playouts, rng);
}
