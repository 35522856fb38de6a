#include "ai/zero/solver.h"

#include "ai/zero/moves.h"
#include "ai/zero/team_solver.h"

#include <math.h>
#include <string.h>

/* Goals closer than this are equal but for rounding. */
static const double TIE = 0.01;

/* With teams, the goals that each team can already make sure of by another line. */
typedef struct {
    double of[2];
} Assured;

/* What was best at each ply in the line before, and so is tried first. */
typedef struct {
    Play at[MAX_PACK_SIZE];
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

/* For a table that is settled, or that the team solver fits. */
static Solution outcome_of(const Game *game)
{
    const Table *table = &game->table;
    Solution end = {{0}, {0}};
    if (table_is_settled(table))
        table_scores(table, end.scores);
    else
        team_solver_solve(game, end.scores);
    FOR_EACH_SEAT (seat, table->rules.seats)
        end.goals[seat] = rules_goal(&table->rules, seat, end.scores);
    return end;
}

/* With two decks few cards are interchangeable, and none are looked for. */
static int list_plays(Play plays[MAX_LEGAL_PLAYS], const Game *game)
{
    const Table *table = &game->table;
    if (table->rules.decks > 1)
        return table_legal_plays(plays, table, game->hands[table->turn]);
    const CardSet rivals = (table_unplayed(table).any & ~game->hands[table->turn].any) |
                           (table->place == 0 ? 0 : play_cards(table->best));
    int count = 0;
    FOR_EACH_CARD (card, lowest_of_moves(&table->rules, game_legal(game), rivals))
        plays[count++] = card;
    return count;
}

/* Most plays of a search are in the last trick, which is quickest where its places are known. */
static void play_last_trick(Game *game)
{
    Table *table = &game->table;
    if (rules_have_usual_shape(&table->rules) && table->place == 0 && game->face_down == 0) {
#pragma GCC unroll 4
        for (int place = 0; place < USUAL_SEATS; place++)
            table_play_at(table, cards_lowest(game->hands[table->turn].any), USUAL_SHAPE, place);
    }
    while (table->hand_size == 1)
        game_play(game, cards_lowest(game->hands[table->turn].any));
}

/* Returns how many plays there are to choose from, or 0 once outcome_of() can tell the rest. */
static int play_to_a_choice(Game *game, Play plays[MAX_LEGAL_PLAYS])
{
    while (!table_is_settled(&game->table) && !team_solver_fits(&game->table)) {
        if (game->table.hand_size == 1) {
            play_last_trick(game);
            break;
        }
        const int count = list_plays(plays, game);
        if (count != 1)
            return count;
        game_play(game, plays[0]);
    }
    return 0;
}

static void bring_forward(Play plays[], int count, Play hunch)
{
    for (int i = count - 1; i > 0; i--) {
        if (plays[i] == hunch) {
            plays[i] = plays[i - 1];
            plays[i - 1] = hunch;
        }
    }
}

/* It leaves the table at the end of some line, and the hands spoilt. */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as there are cards */
FLATTEN static Solution solve(Game *game, Assured assured, Hunches *hunches)
{
    Play plays[MAX_LEGAL_PLAYS];
    const int count = play_to_a_choice(game, plays);
    const Table *table = &game->table;
    if (count == 0)
        return outcome_of(game);

    const Seat mover = table->turn;
    Bookmark here;
    mark(&here, game);
    bring_forward(plays, count, hunches->at[table->ply]);
    Solution best = {.goals = {-INFINITY, -INFINITY, -INFINITY, -INFINITY, -INFINITY}};
    for (int i = 0, ties = 0; i < count; i++) {
        if (i > 0)
            go_back(game, &here);
        game_play(game, plays[i]);
        const Solution line = solve(game, assured, hunches);
        if (line.goals[mover] > best.goals[mover] + TIE) {
            best = line;
            ties = 1;
            hunches->at[here.ply] = plays[i];
        } else if (line.goals[mover] > best.goals[mover] - TIE) {
            ties++;
            FOR_EACH_SEAT (seat, table->rules.seats)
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

/* The most cards that are solved. Without teams no branch can be cut off, so fewer take as long.
 * Longer hands and pairs make more branches. */
static int reach(const Rules *rules)
{
    static const int ALONE[MAX_SEATS + 1] = {[3] = 11, [4] = 13, [5] = 15};
    return (rules->teams ? 16 : ALONE[rules->seats]) - (rules->decks - 1);
}

bool solver_is_quick(const Table *table)
{
    const int in_trick = table_place(table) * play_size(table->best);
    return table->hand_size * table->rules.seats - in_trick <= reach(&table->rules);
}

Solution solver_solve(const Game *game)
{
    Game copy = *game;
    Hunches hunches;
    memset(&hunches, NO_CARD, sizeof hunches);
    return solve(&copy, (Assured){{-INFINITY, -INFINITY}}, &hunches);
}
