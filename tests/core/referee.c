#include "core/referee.h"

#include <stdio.h>
#include <string.h>

enum { DIAMOND_SUIT = 2 };
enum { SQ = 10, HA = 25, D2 = 26, DJ = 35, C2 = 39, C10 = 47 };

static bool has(const Referee *referee, const char *option)
{
    char wanted[64];
    snprintf(wanted, sizeof wanted, ",%s,", option);
    return strstr(referee->options, wanted) != NULL;
}

static int copies_in_pack(const Referee *referee, int card)
{
    const bool is_out = (card == C2 && referee->seats != 4) || (card == D2 && referee->seats == 5);
    return is_out ? 0 : referee->decks;
}

static int named_opening(const Referee *referee)
{
    const char *name = strstr(referee->options, ",opening=") + strlen(",opening=");
    const char *suits = "SHDC";
    const char *ranks = "234567891JQKA";
    if (*name == 'r')
        return REFEREE_NONE;
    return (int)(13 * (strchr(suits, name[0]) - suits) + (strchr(ranks, name[1]) - ranks));
}

static int opening(const Referee *referee)
{
    const int named = named_opening(referee);
    return named != REFEREE_NONE && copies_in_pack(referee, named) == 0 ? named + 1 : named;
}

static int count_between(const int cards[REFEREE_CARDS], int from, int end)
{
    int count = 0;
    for (int card = from; card < end; card++)
        count += cards[card];
    return count;
}

bool referee_start(Referee *referee)
{
    memcpy(referee->held, referee->dealt, sizeof referee->held);
    referee->first_pig_taker = REFEREE_NONE;
    for (int seat = referee->seats - 1; seat >= 0; seat--)
        if (opening(referee) != REFEREE_NONE && referee->dealt[seat][opening(referee)] > 0)
            referee->turn = seat;
    for (int card = 0; card < REFEREE_CARDS; card++) {
        int copies = 0;
        for (int seat = 0; seat < referee->seats; seat++)
            copies += referee->dealt[seat][card];
        if (copies != copies_in_pack(referee, card))
            return false;
    }
    for (int seat = 0; seat < referee->seats; seat++)
        if (count_between(referee->dealt[seat], 0, REFEREE_CARDS) !=
            52 * referee->decks / referee->seats)
            return false;
    return true;
}

static int size_of(RefereePlay play)
{
    return play.cards[1] == REFEREE_NONE ? 1 : 2;
}

static int copies_exposed(const Referee *referee, int card)
{
    int copies = 0;
    for (int seat = 0; seat < referee->seats; seat++)
        copies += referee->exposed[seat][card];
    return copies;
}

static int level(const Referee *referee, int card)
{
    const int chosen = (copies_exposed(referee, SQ) > 0) + (copies_exposed(referee, HA) > 0) +
                       (copies_exposed(referee, DJ) > 0) + (copies_exposed(referee, C10) > 0);
    const bool follows = chosen == 3 && (card == SQ || card == HA || card == DJ || card == C10) &&
                         copies_exposed(referee, card) == 0 && has(referee, "fourth_follows=true");
    return follows ? 1 : copies_exposed(referee, card);
}

static bool is_barred(const Referee *referee, int card)
{
    const int own =
        referee->decks == 1 ? level(referee, card) : referee->exposed[referee->turn][card];
    return own > 0 && !referee->was_led[card / 13] && (own == 2 || !has(referee, "selling=true"));
}

/* How many cards of `suit` in `cards` are barred, or are not. */
static int count_of(const Referee *referee, const int cards[REFEREE_CARDS], int suit, bool barred)
{
    int count = 0;
    for (int card = 13 * suit; card < 13 * suit + 13; card++)
        count += cards[card] > 0 && is_barred(referee, card) == barred ? cards[card] : 0;
    return count;
}

static bool allows_lead(const Referee *referee, RefereePlay play)
{
    const int card = play.cards[0];
    if (size_of(play) == 2 && play.cards[1] != card)
        return false;
    if (referee->plays_made == 0 && opening(referee) != REFEREE_NONE &&
        (has(referee, "opening_card=led") ||
         (has(referee, "opening_card=usual") && named_opening(referee) == C2)))
        return card == opening(referee);
    return !is_barred(referee, card) ||
           count_of(referee, referee->held[referee->turn], card / 13, false) == 0;
}

static int least(int a, int b)
{
    return a < b ? a : b;
}

bool referee_allows(const Referee *referee, RefereePlay play)
{
    const int *hand = referee->held[referee->turn];
    const int size = size_of(play);
    int played[REFEREE_CARDS] = {0};
    for (int i = 0; i < size; i++)
        if (++played[play.cards[i]] > hand[play.cards[i]])
            return false;
    if (referee->in_trick == 0)
        return allows_lead(referee, play);
    if (size != size_of(referee->trick[0]))
        return false;
    const int suit = referee->trick[0].cards[0] / 13;
    const int free = least(count_of(referee, hand, suit, false), size);
    const int barred = least(count_of(referee, hand, suit, true), size - free);
    if (count_of(referee, played, suit, false) != free ||
        count_of(referee, played, suit, true) != barred)
        return false;
    for (int card = 13 * suit; size == 2 && card < 13 * suit + 13; card++)
        if (hand[card] == 2 && !is_barred(referee, card))
            return play.cards[0] == play.cards[1];
    return true;
}

static int higher_card(RefereePlay play)
{
    return play.cards[0] > play.cards[1] ? play.cards[0] : play.cards[1];
}

static bool is_odd(RefereePlay play)
{
    return size_of(play) == 2 && play.cards[0] != play.cards[1];
}

static bool beats(const Referee *referee, RefereePlay play, RefereePlay best)
{
    const int suit = referee->trick[0].cards[0] / 13;
    for (int i = 0; i < size_of(play); i++)
        if (play.cards[i] / 13 != suit)
            return false;
    if (is_odd(play) && suit == DIAMOND_SUIT && !has(referee, "odd_cards=always"))
        return false;
    return is_odd(play) != is_odd(best) ? is_odd(play) : higher_card(play) > higher_card(best);
}

void referee_play(Referee *referee, RefereePlay play)
{
    for (int i = 0; i < size_of(play); i++)
        referee->held[referee->turn][play.cards[i]]--;
    referee->trick[referee->in_trick++] = play;
    referee->plays_made++;
    referee->turn = (referee->turn + 1) % referee->seats;
    if (referee->in_trick < referee->seats)
        return;
    int best = 0;
    for (int place = 1; place < referee->seats; place++)
        best = beats(referee, referee->trick[place], referee->trick[best]) ? place : best;
    referee->turn = (referee->turn + best) % referee->seats;
    for (int place = 0; place < referee->seats; place++)
        for (int i = 0; i < size_of(referee->trick[place]); i++)
            referee->taken[referee->turn][referee->trick[place].cards[i]]++;
    if (referee->first_pig_taker == REFEREE_NONE && referee->taken[referee->turn][SQ] > 0)
        referee->first_pig_taker = referee->turn;
    referee->was_led[referee->trick[0].cards[0] / 13] = true;
    referee->in_trick = 0;
}

bool referee_is_over(const Referee *referee)
{
    return count_between(referee->held[referee->turn], 0, REFEREE_CARDS) == 0;
}

static int heart_cost(const Referee *referee, int rank)
{
    static const int GRADED[] = {0, 0, 0, 10, 10, 10, 10, 10, 10, 20, 30, 40, 50};
    static const int PIPS[] = {2, 3, 10, 5, 6, 7, 8, 9, 10, 20, 30, 40, 50};
    static const int FACE[] = {2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 1};
    return (has(referee, "hearts=pips") ? PIPS : has(referee, "hearts=face") ? FACE : GRADED)[rank];
}

static bool pig_is_own(const Referee *referee)
{
    const int *dealt = referee->dealt[referee->first_pig_taker];
    return has(referee, "own_pig=true") && level(referee, SQ) > 0 && dealt[SQ] > 0 &&
           count_between(dealt, 0, 13) > 1;
}

static int pile_score(const Referee *referee, const int pile[REFEREE_CARDS])
{
    const int heart_count = count_between(pile, 13, 26);
    const int count = heart_count + pile[SQ] + pile[DJ] + pile[C10];
    const bool is_slam = count == 16 * referee->decks;
    int hearts = 0;
    int pig = -100;
    int sheep = 100;
    for (int rank = 0; rank < 13; rank++)
        hearts -= pile[13 + rank] > 0 ? pile[13 + rank] * heart_cost(referee, rank) : 0;
    if (heart_count == 13 * referee->decks && has(referee, "all_hearts=true")) {
        const bool swaps = has(referee, "pig_turns=swap");
        hearts = 200 * referee->decks;
        if (swaps || has(referee, "pig_turns=hearts") ||
            (is_slam && has(referee, "pig_turns=slam")))
            pig = 100;
        if (swaps && !is_slam)
            sheep = -100;
    }
    if (count == pile[C10])
        return 50 * pile[C10] * (1 << level(referee, C10));
    const int sum = hearts * (1 << level(referee, HA)) +
                    pile[SQ] * pig * (1 << (level(referee, SQ) + pig_is_own(referee))) +
                    pile[DJ] * sheep * (1 << level(referee, DJ));
    return pile[C10] > 0 ? sum * (1 << (pile[C10] + level(referee, C10))) : sum;
}

int referee_score(const Referee *referee, int seat)
{
    if (!has(referee, "pooling=true"))
        return pile_score(referee, referee->taken[seat]);
    int pile[REFEREE_CARDS];
    for (int card = 0; card < REFEREE_CARDS; card++)
        pile[card] = referee->taken[seat][card] + referee->taken[(seat + 2) % 4][card];
    const int team = pile_score(referee, pile);
    return team / 2 + (seat < 2 ? team % 2 : 0);
}
