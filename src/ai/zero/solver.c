#include "ai/zero/solver.h"

#include "ai/zero/moves.h"

#include <math.h>
#include <string.h>

/* Without teams no branch can be cut off, so fewer cards take as long. */
enum { QUICK_CARDS_WITH_TEAMS = 16, QUICK_CARDS_WITHOUT = 13 };

/* Goals closer than this are equal but for rounding. */
static const double TIE = 0.01;

/* With teams, the goals that each team can already make sure of by another line. */
typedef struct {
    double of[2];
} Assured;

/* What was best at each ply in the line before, and so is tried first. */
typedef struct {
    CardSet at[DECK_SIZE];
} Hunches;

/* What takes a game back to an earlier moment. Its lists of leaders and plays, which are most of
 * its size, only grow, and so need not be kept. */
typedef struct {
    char table[offsetof(Table, leaders) - offsetof(Table, played)];
    int ply;
    Pile hands[MAX_SEATS];
    CardSet face_down;
} Bookmark;

static void mark(Bookmark *bookmark, const Game *game)
{
    memcpy(bookmark->table, (const char *)&game->table + offsetof(Table, played),
           sizeof bookmark->table);
    memcpy(bookmark->hands, game->hands, sizeof game->hands);
    bookmark->ply = game->table.ply;
    bookmark->face_down = game->face_down;
}

static void go_back(Game *game, const Bookmark *bookmark)
{
    memcpy((char *)&game->table + offsetof(Table, played), bookmark->table, sizeof bookmark->table);
    memcpy(game->hands, bookmark->hands, sizeof game->hands);
    game->table.ply = bookmark->ply;
    game->face_down = bookmark->face_down;
}

static Solution settled(const Table *table)
{
    Solution end;
    table_scores(table, end.scores);
    FOR_EACH_SEAT (seat, USUAL_SEATS)
        end.goals[seat] = rules_goal(&table->rules, seat, end.scores);
    return end;
}

/* Returns the moves, by the lowest card of each, or none once the scores are settled. */
static CardSet play_to_a_choice(Game *game)
{
    while (!table_is_settled(&game->table)) {
        const CardSet moves = moves_lowest_cards(&game->table, game->hands[game->table.turn].any);
        if (cards_several(moves))
            return moves;
        game_play(game, cards_lowest(moves));
    }
    return 0;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as there are cards */
FLATTEN static Solution solve(Game *game, Assured assured, Hunches *hunches)
{
    CardSet moves = play_to_a_choice(game);
    const Table *table = &game->table;
    if (moves == 0)
        return settled(table);

    const Seat mover = table->turn;
    Bookmark here;
    mark(&here, game);
    Solution best = {.goals = {-INFINITY, -INFINITY, -INFINITY, -INFINITY, -INFINITY}};
    for (int ties = 0; moves != 0;) {
        const Card card = cards_lowest(cards_or_else(moves & hunches->at[table->ply], moves));
        moves &= ~card_bit(card);
        game_play(game, card);
        const Solution line = solve(game, assured, hunches);
        go_back(game, &here);
        if (line.goals[mover] > best.goals[mover] + TIE) {
            best = line;
            ties = 1;
            hunches->at[table->ply] = card_bit(card);
        } else if (line.goals[mover] > best.goals[mover] - TIE) {
            ties++;
            FOR_EACH_SEAT (seat, USUAL_SEATS)
                best.goals[seat] += (line.goals[seat] - best.goals[seat]) / ties;
        }
        /* The other team would not let it come to this. */
        if (table->rules.teams && -best.goals[mover] <= assured.of[1 - mover % 2])
            break;
        if (best.goals[mover] > assured.of[mover % 2])
            assured.of[mover % 2] = best.goals[mover];
    }
    return best;
}

bool solver_is_quick(const Table *table)
{
    const int cards = rules_pack_size(&table->rules) - table->ply;
    return cards <= (table->rules.teams ? QUICK_CARDS_WITH_TEAMS : QUICK_CARDS_WITHOUT);
}

Solution solver_solve(const Game *game)
{
    Game copy = *game;
    return solve(&copy, (Assured){{-INFINITY, -INFINITY}}, &(Hunches){{0}});
}
