#include "puzzle/puzzle_script.h"

#include "ai/classic/mr_if.h"
#include "ai/scenarios.h"
#include "base/i18n.h"

#include <stdio.h>

static const Posed *posed_in(const Script *script)
{
    return ((const PuzzleScript *)script)->posed;
}

/* Any game will do that the seat could have been in. */
static Game made_up_game(const Puzzle *puzzle)
{
    const View view = puzzle_view(puzzle);
    Rng rng = rng_seeded(puzzle_key(puzzle));
    Scenarios scenarios;
    scenarios_init(&scenarios, &view);
    const Deal held = scenarios_draw(&scenarios, &rng);
    Game game = scenario_game(&view, &held);
    scenario_sell(&game, &view, &rng);
    return game;
}

static bool set_up(const Script *script, Record *record, Error *error)
{
    const Puzzle *puzzle = &posed_in(script)->puzzle;
    const Game game = made_up_game(puzzle);
    const Table *table = &game.table;
    const int seats = table->rules.seats;
    const int steps = seats - puzzle->position.seat;
    const Deal dealt = game_deal(&game);
    const Deal deal = deal_rotate(&dealt, &table->rules, steps);
    Exposure exposed[MAX_SEATS] = {0};
    FOR_EACH_SEAT (seat, seats)
        exposed[seat_after(seat, steps, seats)] =
            table->rules.decks > 1 ? table->exposed_by[seat]
                                   : exposure_within(game_stakes(&game), dealt.hands[seat].any);
    Match *match = &record->match;
    match->rules = table->rules;
    for (Seat seat = 1; seat < seats; seat++)
        record->players[seat] = spec_of_family(&MR_IF);
    return match_add_game(match, &deal, seat_after(table->leaders[0], steps, seats), error) &&
           (!table->rules.exposing || match_expose_seats(match, exposed, error)) &&
           match_play_all(match, table->plays, table->ply, error);
}

static void give_cue(const Script *script, const View *view, Cue *cue)
{
    const Posed *posed = posed_in(script);
    (void)view;
    snprintf(cue->task, sizeof cue->task, "%s",
             posed->puzzle.rating == UNRATED ? _("You went wrong here. Find the best card.")
             : posed->is_repeat              ? _("You have seen this one. Find the best card.")
                                             : _("Find the best card."));
}

static bool accepts(const Script *script, const View *view, Pile chosen, Error *objection)
{
    (void)script, (void)view, (void)chosen, (void)objection;
    return true;
}

PuzzleScript puzzle_script(const Posed *posed)
{
    return (PuzzleScript){{set_up, NULL, give_cue, accepts, .is_test = true}, posed};
}

Play puzzle_play_made(const Puzzle *puzzle, const Table *table)
{
    const int ply = puzzle->position.table.ply;
    return table->ply > ply ? table->plays[ply] : NO_CARD;
}
