/* All that is public in one game, and the rules of play. A Table holds no hidden card, is copied
 * freely, and is changed only by the functions here; its fields are for anyone to read. It has
 * no padding, so equal tables are equal bytes. */
#ifndef GONGZHU_CORE_TABLE_H
#define GONGZHU_CORE_TABLE_H

#include "core/exposure.h"
#include "core/legal.h"

enum { PLY_BEFORE_EXPOSING = -1 };

typedef struct {
    Rules rules;               /* as in force for this game */
    int ply;                   /* the number of cards played */
    CardSet played;            /* the current trick included */
    CardSet trick;             /* the current trick */
    CardSet taken[SEAT_COUNT]; /* every card of the tricks that each seat took */
    CardSet exposed;           /* as far as all know: one sold face down comes when it is played */
    CardSet shown;             /* those of them that were seen before play */
    CardSet opened;            /* all cards of the suits led to finished tricks */
    int totals[SEAT_COUNT];    /* each seat's own before this game, if `has_totals` */
    Suit led;                  /* to this trick; between tricks, to the last */
    Seat turn;                 /* who plays next, or exposes next if that goes in turns */
    Seat winner;               /* who is winning this trick; between tricks, who took the last */
    Card best;                 /* the winner's card */
    bool exposing_due;         /* the exposing step is not over */
    bool has_totals;           /* the game is one of a match that is played to the target */
    SuitSet voids[SEAT_COUNT]; /* the suits that a seat's plays have shown it to lack */
    Seat exposers[SUIT_COUNT]; /* who exposed the suit's card of `exposed`, or NO_SEAT */
    uint8_t face_down[SEAT_COUNT]; /* how many cards a seat sold face down and still holds */
    Seat leaders[TRICK_COUNT + 1]; /* so a trick's taker is the next entry */
    Card plays[DECK_SIZE];
    uint8_t spare; /* always 0 */
} Table;

/* Why a card may not be played. */
typedef enum {
    PLAY_LEGAL,
    PLAY_GAME_OVER,
    PLAY_ALREADY_PLAYED,
    PLAY_NOT_HELD,
    PLAY_MUST_OPEN, /* with the card that rules_forced_lead() names */
    PLAY_MUST_FOLLOW,
    PLAY_BARRED, /* shown, and this is its suit's first trick */
} PlayVerdict;

void table_start(Table *table, const Rules *rules, Seat first);

/* Makes known what `seat` exposed, beyond what is known: the cards that it shows, and how many it
 * sells face down. */
void table_announce(Table *table, Seat seat, CardSet shown, int face_down);

/* Ends the exposing step, with an announcement of each seat's cards. */
void table_expose(Table *table, const Exposure exposed[SEAT_COUNT]);

/* Tells that `card`, which the seat to move is about to play, is one that it sold face down. */
void table_reveal(Table *table, Card card);

/* The table as all saw it after its first `ply` cards, or at PLY_BEFORE_EXPOSING. */
Table table_rewound(const Table *table, int ply);

/* Takes a table that was rewound from `later` on by one card. */
void table_replay(Table *table, const Table *later);

PlayVerdict table_judge(const Table *table, CardSet hand, Card card);

/* What `seat` is known to have exposed, played since or not. */
CardSet table_exposed_by(const Table *table, Seat seat);

/* How many cards `seat`, or anyone, has exposed, those that are still face down included. */
int table_exposed_count_by(const Table *table, Seat seat);
int table_exposed_count(const Table *table);

CardSet table_played_by(const Table *table, Seat seat);

/* The unplayed cards that everyone knows `seat` to hold: those it showed, and once the
 * first leader is known, the opening card. */
CardSet table_known_cards(const Table *table, Seat seat);

/* The stakes as far as all know them. Once the table is settled they are the true ones. */
Exposure table_stakes(const Table *table);

/* Whether `own_pig` may yet double the pig: its taker exposed it, and has played no other spade,
 * but may hold one. */
bool table_pig_is_in_doubt(const Table *table);

/* Each seat's score, were the game to end with the tricks taken so far. */
void table_scores(const Table *table, int scores[SEAT_COUNT]);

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
           seat_distance(table->leaders[0], seat) < seat_distance(table->leaders[0], table->turn);
}

/* The number of cards in the current trick. */
static inline int table_place(const Table *table)
{
    return (int)((unsigned)table->ply % SEAT_COUNT);
}

/* The number of finished tricks. */
static inline int table_tricks(const Table *table)
{
    return (int)((unsigned)table->ply / SEAT_COUNT);
}

static inline bool table_is_over(const Table *table)
{
    return table->ply == DECK_SIZE;
}

/* Every scoring card has been taken, and the rest of the play changes no score. */
static inline bool table_is_settled(const Table *table)
{
    return (SCORING_CARDS & (~table->played | table->trick)) == 0 &&
           !(table->rules.own_pig && table_pig_is_in_doubt(table));
}

/* Only within a trick. */
static inline Suit table_suit_led(const Table *table)
{
    return table->led;
}

/* Who played `plays[ply]`. */
static inline Seat table_player_at(const Table *table, int ply)
{
    return seat_after(table->leaders[ply / SEAT_COUNT], ply);
}

static inline int table_hand_size(const Table *table, Seat seat)
{
    const bool has_played =
        seat_distance(table->leaders[table_tricks(table)], seat) < table_place(table);
    return HAND_SIZE - table_tricks(table) - has_played;
}

static inline bool table_is_void(const Table *table, Seat seat, Suit suit)
{
    return (table->voids[seat] >> suit & 1) != 0;
}

/* The shown cards whose suits have not been led to a finished trick. */
static inline CardSet table_bars(const Table *table)
{
    return table->shown & ~table->opened;
}

/* The two functions named _at take table_place(), so that a caller can give it as a constant. */
static inline CardSet table_legal_at(const Table *table, CardSet hand, int place)
{
    if (place != 0)
        return legal_answers(hand, table->led, table_bars(table));
    if (table->ply == 0 && rules_forced_lead(&table->rules) != NO_CARD)
        return hand & card_bit(rules_forced_lead(&table->rules));
    return legal_leads(hand, table_bars(table));
}

/* What the seat to move may play, if it holds `hand`. */
static inline CardSet table_legal(const Table *table, CardSet hand)
{
    return table_legal_at(table, hand, table_place(table));
}

/* No branch here depends on the card, since a processor could not guess it. */
static inline void table_play_at(Table *table, Card card, int place)
{
    const int ply = table->ply;
    const Seat seat = table->turn;
    const Suit led = place == 0 ? card_suit(card) : table->led;
    /* A shown card in its suit's first trick can only have been a singleton. */
    const bool is_void = (card_suit(card) != led) | (int)cards_have(table_bars(table), card);
    /* Flipped thus, the suit led is the highest, so the greatest claim has the trick. */
    const unsigned flip = CARD(CLUBS ^ led, 0);
    const unsigned so_far = place == 0 ? 0 : SEAT_COUNT * (table->best ^ flip) + table->winner;
    const unsigned claim = SEAT_COUNT * (card ^ flip) + seat;
    const unsigned strongest = claim > so_far ? claim : so_far;
    const Seat winner = strongest % SEAT_COUNT;
    const CardSet trick = (place == 0 ? 0 : table->trick) | card_bit(card);

    table->best = (Card)(strongest / SEAT_COUNT ^ flip);
    table->winner = winner;
    table->led = led;
    table->plays[ply] = card;
    table->ply = ply + 1;
    table->played |= card_bit(card);
    table->voids[seat] |= (SuitSet)(is_void << led);
    if (place < SEAT_COUNT - 1) {
        table->trick = trick;
        table->turn = seat_after(seat, 1);
        return;
    }
    table->taken[winner] |= trick;
    table->trick = 0;
    table->opened |= suit_cards(led);
    table->turn = winner;
    table->leaders[(unsigned)ply / SEAT_COUNT + 1] = winner;
}

/* The seat to move plays `card`, which must be legal. See table_reveal(). */
static inline void table_play(Table *table, Card card)
{
    table_play_at(table, card, table_place(table));
}

#endif
