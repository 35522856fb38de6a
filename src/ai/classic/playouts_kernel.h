/* The playouts themselves, compiled once for each size of vector.
 *
 * A playout is one 32-bit word of a vector, and a seat is one byte of that word, so all the seats
 * of all the playouts play a trick at once. A hand is a sorted list that runs across vectors. The
 * cards that may follow a lead are then a range of it, and to play a card is to pick a position
 * and close the gap. This restates core/legal.h; the tests replay every run through the core. */
#ifndef GONGZHU_AI_CLASSIC_PLAYOUTS_KERNEL_H
#define GONGZHU_AI_CLASSIC_PLAYOUTS_KERNEL_H

#include "ai/classic/playouts.h"

#include <string.h>

#ifndef KERNEL_BYTES
#define KERNEL_BYTES 16
#define KERNEL_TARGET
#endif
#define KERNEL KERNEL_TARGET static ALWAYS_INLINE

/* A comparison gives -1 where it holds and 0 elsewhere, so adding one subtracts 1. */
typedef signed char Bytes __attribute__((vector_size(KERNEL_BYTES)));
typedef uint16_t Halves __attribute__((vector_size(KERNEL_BYTES)));
typedef uint32_t Words __attribute__((vector_size(KERNEL_BYTES)));

/* A roll is a fraction. At this size a card's chance is right to one part in 300. */
enum { ROLL_BITS = 12 };

/* Something of 16 bits for each seat. */
typedef struct {
    Halves even, odd;
} Wide;

typedef struct {
    Bytes starts[SUIT_COUNT + 1]; /* the last is the size of the hand */
    Bytes bars[SUIT_COUNT];
    Bytes is_leader;
    Words counter; /* of the random stream */
    Wide rolls;    /* for the next trick, made while this one is still being played */
    Wide hauls;
} Position;

/* The position in its hand of the card that each seat picks, and how many it could have picked. */
typedef struct {
    Bytes at, width;
} Pick;

KERNEL Bytes all(int number)
{
    return (Bytes){0} + (signed char)number;
}

KERNEL Bytes load(const uint32_t *words)
{
    Bytes bytes;
    memcpy(&bytes, words, sizeof bytes);
    return bytes;
}

KERNEL void store(uint32_t *words, Bytes bytes)
{
    memcpy(words, &bytes, sizeof bytes);
}

KERNEL Bytes choose(Bytes condition, Bytes yes, Bytes no)
{
    return (condition & yes) | (~condition & no);
}

/* Each seat gets the byte of the one `steps` before it. */
KERNEL Bytes passed_on(Bytes bytes, int steps)
{
    return (Bytes)((Words)bytes << 8 * steps | (Words)bytes >> (32 - 8 * steps));
}

/* Every seat gets the union of all four. */
KERNEL Bytes shared(Bytes bytes)
{
    bytes |= passed_on(bytes, 2);
    return bytes | passed_on(bytes, 1);
}

KERNEL Halves next_rolls(Position *position)
{
    Words bits = position->counter += 0x9E3779B9U;
    bits = (bits ^ bits >> 16) * 0x85EBCA6BU;
    bits = (bits ^ bits >> 13) * 0xC2B2AE35U;
    return (Halves)(bits ^ bits >> 16) >> (16 - ROLL_BITS);
}

KERNEL void roll(Position *position)
{
    position->rolls.even = next_rolls(position);
    position->rolls.odd = next_rolls(position);
}

/* A number below `width`: the steered one, or else the rolled one. */
KERNEL Bytes number_below(Bytes width, Wide rolls, Bytes steers)
{
    const Halves even = ((Halves)width & 0xFF) * rolls.even >> ROLL_BITS;
    const Halves odd = ((Halves)width >> 8) * rolls.odd >> ROLL_BITS;
    return choose(steers == 0, (Bytes)(even | odd << 8), steers - 1);
}

/* Who may not play its exposed card of `suit`. */
KERNEL Bytes is_barred(const Position *position, int suit)
{
    return (position->bars[suit] >= 0) & (position->starts[suit + 1] - position->starts[suit] > 1);
}

/* From the whole hand: the leader's card, and what each of the others would discard. */
KERNEL Pick pick_freely(const Position *position, Wide rolls, Bytes steers, bool with_bars)
{
    Bytes barred[SUIT_COUNT];
    Pick pick = {.width = position->starts[SUIT_COUNT]};
#pragma GCC unroll 4
    for (int suit = 0; suit < SUIT_COUNT; suit++) {
        barred[suit] = with_bars ? position->is_leader & is_barred(position, suit) : all(0);
        pick.width += barred[suit];
    }
    pick.at = number_below(pick.width, rolls, steers);
#pragma GCC unroll 4
    for (int suit = 0; suit < SUIT_COUNT; suit++)
        pick.at -= barred[suit] & (pick.at >= position->bars[suit]);
    return pick;
}

/* The width is 0 for a seat that cannot follow. */
KERNEL Pick pick_following(const Position *position, Bytes led, Wide rolls, Bytes steers,
                           bool with_bars)
{
    Bytes start = {0};
    Bytes width = {0};
    Bytes barred = {0};
    Bytes bar = {0};
#pragma GCC unroll 4
    for (int suit = 0; suit < SUIT_COUNT; suit++) {
        const Bytes is_led = led == all(suit * SUIT_STRIDE);
        start |= is_led & position->starts[suit];
        width |= is_led & (position->starts[suit + 1] - position->starts[suit]);
        if (with_bars) {
            barred |= is_led & is_barred(position, suit);
            bar |= is_led & position->bars[suit];
        }
    }
    const Bytes at = start + number_below(width + barred, rolls, steers);
    return (Pick){at - (barred & (at >= bar)), width + barred};
}

/* The suit of the card at a position, as that suit's lowest card. */
KERNEL Bytes suit_at(const Position *position, Bytes at)
{
    const Bytes *starts = position->starts;
    return CARD(CLUBS, 0) - ((starts[HEARTS] > at) & SUIT_STRIDE) -
           ((starts[DIAMONDS] > at) & SUIT_STRIDE) - ((starts[CLUBS] > at) & SUIT_STRIDE);
}

/* Removes and returns the card at `at`. From there on each card is replaced by the next, and
 * those differences, taken back from the last card, lead to the one removed. */
KERNEL Bytes remove_card(Bytes *cards, int size, Bytes at)
{
    Bytes differences = {0};
    Bytes card = cards[0];
    for (int i = 0; i < size - 1; i++) {
        const Bytes next = cards[i + 1];
        const Bytes difference = (card ^ next) & ~(at > 0);
        cards[i] = card ^ difference;
        differences ^= difference;
        card = next;
        at -= 1;
    }
    return card ^ differences;
}

KERNEL void close_gap(Position *position, Bytes at, Bytes led, bool with_bars)
{
#pragma GCC unroll 4
    for (int suit = HEARTS; suit <= CLUBS; suit++)
        position->starts[suit] += position->starts[suit] > at;
    position->starts[SUIT_COUNT] -= 1;
    if (!with_bars)
        return;
#pragma GCC unroll 4
    for (int suit = 0; suit < SUIT_COUNT; suit++) {
        const Bytes bar = position->bars[suit];
        position->bars[suit] = (bar + (bar > at)) | (bar == at) | (led == all(suit * SUIT_STRIDE));
    }
}

/* The Haul of each trick, in both halves of its word. */
KERNEL Halves haul_of(Bytes cards)
{
    const Bytes is_heart = (cards & -SUIT_STRIDE) == CARD(HEARTS, 0);
    /* One more than the card's bit, or 0. */
    const Words shifts =
        (Words)((is_heart & (cards - (CARD(HEARTS, 0) - 1))) | ((cards == PIG) & (HAUL_PIG + 1)) |
                ((cards == SHEEP) & (HAUL_SHEEP + 1)) |
                ((cards == TRANSFORMER) & (HAUL_TRANSFORMER + 1)));
    const Words haul = (1 << (shifts & 0xFF) | 1 << (shifts >> 8 & 0xFF) |
                        1 << (shifts >> 16 & 0xFF) | 1 << (shifts >> 24)) >>
                       1;
    return (Halves)(haul | haul << 16);
}

KERNEL void close_trick(Position *position, Bytes cards, Bytes follows)
{
    const Bytes power = cards | ~follows;
    const Bytes wins = ~((passed_on(power, 1) > power) | (passed_on(power, 2) > power) |
                         (passed_on(power, 3) > power));
    const Halves haul = haul_of(cards);
    position->is_leader = wins;
    position->hauls.even |= haul & (Halves)(((Halves)wins & 0xFF) == 0xFF);
    position->hauls.odd |= haul & (Halves)((Halves)wins >> 8 == 0xFF);
}

/* Returns the number of cards that each seat could have played. */
KERNEL Bytes play_trick(Position *position, Bytes *cards, int size, Bytes steers, bool with_bars)
{
    const Wide rolls = position->rolls;
    const Pick any = pick_freely(position, rolls, steers, with_bars);
    const Bytes led = shared(position->is_leader & suit_at(position, any.at));
    const Pick following = pick_following(position, led, rolls, steers, with_bars);
    const Bytes has_suit = following.width > 0;
    const Bytes is_bound = has_suit & ~position->is_leader;
    const Bytes at = choose(is_bound, following.at, any.at);
    roll(position);
    close_trick(position, remove_card(cards, size, at), has_suit);
    close_gap(position, at, led, with_bars);
    return choose(is_bound, following.width, any.width);
}

KERNEL Position start_position(const Playouts *playouts, int first)
{
    const Table *table = playouts->table;
    Position position;
#pragma GCC unroll 4
    for (int suit = 0; suit < SUIT_COUNT; suit++) {
        position.starts[suit] = suit == SPADES ? all(0) : load(&playouts->suit_starts[suit][first]);
        position.bars[suit] = load(&playouts->bars[suit][first]);
    }
    position.starts[SUIT_COUNT] = all(WORD_TRICKS - table_tricks(table));
    position.is_leader = (Bytes)((Words){0} + (0xFFU << 8 * table->leaders[table_tricks(table)]));
    position.counter = (Words)load(&playouts->seeds[first]);
    position.hauls.even = (Halves)((Words){0} + playouts->earlier_hauls[0]);
    position.hauls.odd = (Halves)((Words){0} + playouts->earlier_hauls[1]);
    roll(&position);
    return position;
}

/* Runs one vector of playouts, from number `first` on. */
KERNEL void run_vector(Playouts *playouts, int first, bool with_bars)
{
    Position position = start_position(playouts, first);
    Bytes cards[WORD_TRICKS];
#pragma GCC unroll 13
    for (int i = 0; i < WORD_TRICKS; i++)
        cards[i] = load(&playouts->cards[i][first]);
    Bytes replays = load(&playouts->replays[first]);
    for (int trick = table_tricks(playouts->table); trick < WORD_TRICKS; trick++) {
        const Bytes steers = load(&playouts->steers[trick][first]) | replays;
        replays = all(0);
        store(&playouts->steers[trick][first], all(0));
        store(&playouts->leaders[trick][first], position.is_leader);
        store(&playouts->widths[trick][first],
              play_trick(&position, cards, WORD_TRICKS - trick, steers, with_bars));
    }
    store(&playouts->hauls[0][first], (Bytes)position.hauls.even);
    store(&playouts->hauls[1][first], (Bytes)position.hauls.odd);
}

KERNEL void run_all(Playouts *playouts)
{
    for (int first = 0; first < playouts->count; first += KERNEL_BYTES / WORD_SEATS) {
        if (table_bars(playouts->table) == 0)
            run_vector(playouts, first, false);
        else
            run_vector(playouts, first, true);
    }
}

#endif
