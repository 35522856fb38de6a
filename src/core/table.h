/* All that is public in one game, and the rules of play. A Table holds no hidden card, is copied
 * freely, and is changed only by the functions here; its fields are for anyone to read. It has
 * no padding, so equal tables are equal bytes. */
#ifndef GONGZHU_CORE_TABLE_H
#define GONGZHU_CORE_TABLE_H

#include "base/cpu.h"
#include "core/exposure.h"
#include "core/legal.h"

enum {
    PLY_BEFORE_EXPOSING = -1,
    MAX_LEGAL_PLAYS = MAX_HAND_SIZE * (MAX_HAND_SIZE - 1) / 2,
};

typedef struct {
    Rules rules;           /* as in force for this game */
    int ply;               /* the number of plays made */
    int totals[MAX_SEATS]; /* each seat's own before this game, if `has_totals` */
    Pile played;           /* the current trick included */
    Pile trick;            /* the current trick */
    Pile taken[MAX_SEATS]; /* every card of the tricks that each seat took */
    CardSet exposed;       /* as far as all know: one sold face down comes when it is played */
    CardSet shown;         /* those of them that were seen before play */
    CardSet opened;        /* all cards of the suits led to finished tricks */
    Exposure exposed_by[MAX_SEATS]; /* each seat's copies of `exposed`, played since or not */
    Suit led;                       /* to this trick; between tricks, to the last */
    Play best;                      /* the winner's */
    Seat turn;                      /* who plays next, or exposes next if that goes in turns */
    Seat winner;                  /* who is winning this trick; between tricks, who took the last */
    uint8_t place;                /* the number of plays in this trick */
    uint8_t tricks;               /* the number of finished ones */
    uint8_t hand_size;            /* of every seat, before this trick */
    bool exposing_due;            /* the exposing step is not over */
    bool has_totals;              /* the game is one of a match that is played to the target */
    SuitSet voids[MAX_SEATS];     /* the suits that a seat's plays have shown it to lack */
    uint8_t face_down[MAX_SEATS]; /* how many cards a seat sold face down and still holds */
    Seat leaders[MAX_HAND_SIZE + 1]; /* so a trick's taker is the next entry */
    Play plays[MAX_PACK_SIZE];
    uint8_t spare[6]; /* always 0 */
} Table;

/* One trick, finished or not. */
typedef struct {
    const Play *plays; /* borrowed from the table: `count` of them, from the leader's on */
    int count;
    int first_ply;
    Pile cards;
    Seat leader;
    Seat winner; /* so far, if it is not finished */
    bool is_finished;
} Trick;

/* Why a play may not be made. */
typedef enum {
    PLAY_LEGAL,
    PLAY_GAME_OVER,
    PLAY_ONE_DECK, /* two cards, where there are no pairs */
    PLAY_NOT_IN_PACK,
    PLAY_ALREADY_PLAYED,
    PLAY_NOT_HELD,
    PLAY_NOT_A_PAIR, /* two odd cards are led */
    PLAY_WRONG_SIZE, /* not as many cards as were led */
    PLAY_MUST_OPEN,  /* with the card that rules_forced_lead() names */
    PLAY_MUST_FOLLOW,
    PLAY_MUST_PAIR, /* the hand has a pair of the suit led */
    PLAY_BARRED,    /* shown, and this is its suit's first trick */
} PlayVerdict;

void table_start(Table *table, const Rules *rules, Seat first);

/* Makes known what `seat` exposed, beyond what is known: the cards that it shows, and how many it
 * sells face down. */
void table_announce(Table *table, Seat seat, Exposure shown, int face_down);

/* The same for a seat's choice, of which the table learns only what all may see. */
void table_announce_choice(Table *table, Seat seat, Exposure choice);

/* Ends the exposing step, with an announcement of each seat's cards. */
void table_expose(Table *table, const Exposure exposed[MAX_SEATS]);

/* Tells that `card`, which the seat to move is about to play, is one that it sold face down. */
void table_reveal(Table *table, Card card);

/* The table as all saw it after its first `ply` plays, or at PLY_BEFORE_EXPOSING. */
Table table_rewound(const Table *table, int ply);

/* Takes a table that was rewound from `later` on by one play. */
void table_replay(Table *table, const Table *later);

PlayVerdict table_judge(const Table *table, Pile hand, Play play);

/* Every play that the seat to move may make with `hand`, in card order. Returns how many. */
int table_legal_plays(Play plays[MAX_LEGAL_PLAYS], const Table *table, Pile hand);

/* The trick with this index from 0, which is at most table_tricks(). */
Trick table_trick(const Table *table, int index);

/* What `seat` played to that trick, or NO_CARD if it has yet to. */
Play table_play_in(const Table *table, int trick, Seat seat);

/* The first seat that is known to have exposed `card`, or NO_SEAT. */
Seat table_exposer(const Table *table, Card card);

/* How many cards `seat`, or anyone, has exposed, those that are still face down included. */
int table_exposed_count_by(const Table *table, Seat seat);
int table_exposed_count(const Table *table);

Pile table_played_by(const Table *table, Seat seat);

/* The unplayed cards that everyone knows `seat` to hold: those it showed, and once the
 * first leader is known, the opening card. */
Pile table_known_cards(const Table *table, Seat seat);

/* The most that `seat` may hold, by its own plays: the unplayed cards, less those with which it
 * would have had to lead or follow otherwise. */
Pile table_possible_cards(const Table *table, Seat seat);

/* The stakes as far as all know them. Once the table is settled they are the true ones. */
Exposure table_stakes(const Table *table);

/* Whether `own_pig` may yet double the pig: its taker exposed it, and has played no other spade,
 * but may hold one. */
bool table_pig_is_in_doubt(const Table *table);

/* Each seat's score, were the game to end with the tricks taken so far. */
void table_scores(const Table *table, int scores[MAX_SEATS]);

/* rules_goal() of those scores. */
double table_goal(const Table *table, Seat seat);

/* Whether all may know who leads first. While seats expose together, `turn`, `winner` and
 * `leaders` would tell who holds the opening card. */
static inline bool table_leader_is_known(const Table *table)
{
    return !table->exposing_due || table->rules.expose_order == EXPOSE_IN_TURNS;
}

/* Whether the choice that is due is of cards to sell. */
static inline bool table_is_selling(const Table *table)
{
    return table->exposing_due && table->rules.selling;
}

/* Where seats expose in turns and some have yet to: whether this one has had its turn. */
static inline bool table_has_had_exposing_turn(const Table *table, Seat seat)
{
    return table->exposing_due && table->rules.expose_order == EXPOSE_IN_TURNS &&
           seat_distance(table->leaders[0], seat, table->rules.seats) <
               seat_distance(table->leaders[0], table->turn, table->rules.seats);
}

/* The number of plays in the current trick. */
static inline int table_place(const Table *table)
{
    return table->place;
}

/* The number of finished tricks. */
static inline int table_tricks(const Table *table)
{
    return table->tricks;
}

/* The index of the trick that `plays[ply]` is in, and the ply of a trick's lead. */
static inline int table_trick_at(const Table *table, int ply)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): no table is without seats */
    return ply / table->rules.seats;
}

static inline int table_first_ply(const Table *table, int trick)
{
    return trick * table->rules.seats;
}

/* Whether the next play ends the trick. */
static inline bool table_is_last_place(const Table *table)
{
    return table->place == table->rules.seats - 1;
}

/* Whether the seat to move has to answer a pair. */
static inline bool table_wants_two(const Table *table)
{
    return table->place != 0 && play_size(table->best) == 2;
}

static inline bool table_is_over(const Table *table)
{
    return table->hand_size == 0;
}

/* The cards in all the hands. */
static inline Pile table_unplayed(const Table *table)
{
    return pile_minus(rules_pack(&table->rules), table->played);
}

/* Every scoring card has been taken, and the rest of the play changes no score. */
static inline bool table_is_settled(const Table *table)
{
    const CardSet all_played = table->rules.decks == 1 ? table->played.any : table->played.both;
    return (SCORING_CARDS & (~all_played | table->trick.any)) == 0 &&
           !(table->rules.own_pig && table_pig_is_in_doubt(table));
}

/* Only within a trick. */
static inline Suit table_suit_led(const Table *table)
{
    return table->led;
}

/* Who made `plays[ply]`. */
static inline Seat table_player_at(const Table *table, int ply)
{
    return seat_after(table->leaders[table_trick_at(table, ply)], ply, table->rules.seats);
}

static inline int table_hand_size(const Table *table, Seat seat)
{
    const bool has_played =
        seat_distance(table->leaders[table->tricks], seat, table->rules.seats) < table->place;
    return table->hand_size - has_played * play_size(table->best);
}

static inline bool table_is_void(const Table *table, Seat seat, Suit suit)
{
    return (table->voids[seat] >> suit & 1) != 0;
}

/* What `seat` is known to have exposed, played since or not. */
static inline Pile table_exposed_by(const Table *table, Seat seat)
{
    return exposure_pile(table->exposed_by[seat]);
}

/* The shown cards whose suits have not been led to a finished trick. With two decks such a card
 * binds only a seat that has shown it, so ask table_bars_of(). */
static inline CardSet table_bars(const Table *table)
{
    return table->shown & ~table->opened;
}

static inline CardSet table_bars_of(const Table *table, Seat seat)
{
    return table_bars(table) & table->exposed_by[seat];
}

/* The card that the seat to move has to lead, whatever it has shown, or NO_CARD. */
static inline Card table_forced_lead(const Table *table)
{
    return table->ply == 0 ? rules_forced_lead(&table->rules) : NO_CARD;
}

/* The functions named _at take the table's shape and place, so that a caller can give constants. */
static ALWAYS_INLINE CardSet table_legal_at(const Table *table, Pile hand, Shape shape, int place)
{
    const CardSet bars = shape.decks == 1 ? table_bars(table) : table_bars_of(table, table->turn);
    if (shape.decks > 1 && table_wants_two(table))
        return legal_pair_answers(hand, table->led, bars);
    if (place != 0)
        return legal_answers(hand.any, table->led, bars);
    if (table_forced_lead(table) != NO_CARD)
        return hand.any & card_bit(table_forced_lead(table));
    return legal_leads(hand.any, bars);
}

/* The cards that the seat to move may play if it holds `hand`: alone, or where the table wants
 * two, as one of them. */
static inline CardSet table_legal(const Table *table, Pile hand)
{
    return table_legal_at(table, hand, rules_shape(&table->rules), table->place);
}

/* The cards that may go with `chosen`, one of table_legal(): at a lead its other copy if that is
 * held, and none where one card was led. */
static inline CardSet table_legal_mates(const Table *table, Pile hand, Card chosen)
{
    if (table_wants_two(table))
        return legal_pair_mates(hand, table->led, table_bars_of(table, table->turn), chosen);
    return table->place == 0 ? hand.both & card_bit(chosen) : 0;
}

/* Of the plays to a trick, the first with the greatest power takes it. */
static ALWAYS_INLINE unsigned play_power(Play play, Suit led, const Rules *rules, int decks)
{
    if (decks == 1 || play_size(play) == 1)
        return play ^ CARD(CLUBS ^ led, 0); /* flipped thus, the suit led is the highest */
    if ((play_cards(play) & ~suit_cards(led)) != 0)
        return 0;
    if (play_is_pair(play))
        return 1 + card_rank(play_first(play));
    return rules_odd_cards_win(rules, led) ? SUIT_STRIDE + card_rank(play_last(play)) : 0;
}

/* Whether `play` would be winning the current trick, for now. */
static inline bool table_would_win(const Table *table, Play play)
{
    const Rules *rules = &table->rules;
    return table->place == 0 || play_power(play, table->led, rules, rules->decks) >
                                    play_power(table->best, table->led, rules, rules->decks);
}

/* A play and its seat in one number, so that the winner is a maximum and costs no branch. */
static ALWAYS_INLINE unsigned trick_claim(unsigned strength, Play play, Seat seat)
{
    return (strength << 16 | play) << 8 | seat;
}

/* With one deck the second word of a pile is always empty, and is left alone. */
static ALWAYS_INLINE void pile_add_at(Pile *pile, Pile more, Shape shape)
{
    if (shape.decks == 1)
        pile->any |= more.any;
    else
        *pile = pile_plus(*pile, more);
}

static ALWAYS_INLINE void table_close_trick(Table *table, Shape shape)
{
    pile_add_at(&table->taken[table->winner], table->trick, shape);
    table->trick = (Pile){0};
    table->opened |= suit_cards(table->led);
    table->hand_size =
        (uint8_t)(table->hand_size - (shape.decks == 1 ? 1 : play_size(table->best)));
    table->place = 0;
    table->turn = table->leaders[++table->tricks] = table->winner;
}

/* With one deck no branch here depends on the card, since a processor could not guess it. */
static ALWAYS_INLINE void table_play_at(Table *table, Play play, Shape shape, int place)
{
    const Seat seat = table->turn;
    const Pile cards = shape.decks == 1 ? pile_of(card_bit(play_first(play))) : play_pile(play);
    const Suit led = place == 0 ? card_suit(play_first(play)) : table->led;
    /* A barred card that has no twin can only have been a singleton. */
    const bool shows_bars = shape.decks == 1 && (place != 0 || table_forced_lead(table) == NO_CARD);
    const bool is_void =
        (cards.any & (~suit_cards(led) | (shows_bars ? table_bars(table) : 0))) != 0;
    /* Strength is twice the power, and one more for the earlier play. */
    const unsigned to_beat = 2 * play_power(table->best, led, &table->rules, shape.decks) + 1;
    const unsigned held = place == 0 ? 0 : trick_claim(to_beat, table->best, table->winner);
    const unsigned claim =
        trick_claim(2 * play_power(play, led, &table->rules, shape.decks), play, seat);
    const unsigned strongest = claim > held ? claim : held;
    const int ply = table->ply;

    table->best = (Play)(strongest >> 8);
    table->winner = (Seat)strongest;
    table->led = led;
    table->plays[ply] = play;
    table->ply = ply + 1;
    table->voids[seat] |= (SuitSet)(is_void << led);
    pile_add_at(&table->played, cards, shape);
    pile_add_at(&table->trick, cards, shape);
    if (place == shape.seats - 1) {
        table_close_trick(table, shape);
    } else {
        table->place = (uint8_t)(place + 1);
        table->turn = seat_after(seat, 1, shape.seats);
    }
}

/* table_play() at any shape, without the speed of a constant one. */
void table_play_in_general(Table *table, Play play);

/* The seat to move makes `play`, which must be legal. See table_reveal(). */
static inline void table_play(Table *table, Play play)
{
    if (rules_have_usual_shape(&table->rules))
        table_play_at(table, play, USUAL_SHAPE, table->place);
    else
        table_play_in_general(table, play);
}

#endif
