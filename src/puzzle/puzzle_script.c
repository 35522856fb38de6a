#include "puzzle/puzzle_script.h"

#include "ai/classic/mr_if.h"
#include "ai/scenarios.h"
#include "base/i18n.h"
#include "coach/example.h"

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

/* Adds a game of `dealt`, played as far as `table` and turned so that the puzzle's seat is 0. */
static bool add_turned(Record *record, const Puzzle *puzzle, const Deal *dealt, Exposure stakes,
                       const Table *table, Error *error)
{
    const int seats = table->rules.seats;
    const int steps = seats - puzzle->position.seat;
    const Deal deal = deal_rotate(dealt, &table->rules, steps);
    Exposure exposed[MAX_SEATS] = {0};
    FOR_EACH_SEAT (seat, seats)
        exposed[seat_after(seat, steps, seats)] =
            table->rules.decks > 1 ? table->exposed_by[seat]
                                   : exposure_within(stakes, dealt->hands[seat].any);
    Match *match = &record->match;
    match->rules = table->rules;
    return match_add_game(match, &deal, seat_after(table->leaders[0], steps, seats), error) &&
           (!table->rules.exposing || match_expose_seats(match, exposed, error)) &&
           match_play_all(match, table->plays, table->ply, error);
}

static bool set_up(const Script *script, Record *record, Error *error)
{
    const Puzzle *puzzle = &posed_in(script)->puzzle;
    const Game game = made_up_game(puzzle);
    const Deal dealt = game_deal(&game);
    for (Seat seat = 1; seat < game.table.rules.seats; seat++)
        record->players[seat] = spec_of_family(&MR_IF);
    return add_turned(record, puzzle, &dealt, game_stakes(&game), &game.table, error);
}

static void give_cue(const Script *script, const View *view, Cue *cue)
{
    const Posed *posed = posed_in(script);
    snprintf(cue->task, sizeof cue->task, "%s",
             view->table->rules.decks > 1      ? _("You went wrong here. Find the best play.")
             : posed->puzzle.rating == UNRATED ? _("You went wrong here. Find the best card.")
             : posed->is_repeat                ? _("You have seen this one. Find the best card.")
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

/* The scores are settled, so any cards will do. */
static bool play_to_end(Match *match, Error *error)
{
    for (;;) {
        const Game game = match_game_at(match, match_end(match));
        if (table_is_over(&game.table))
            return true;
        Play plays[MAX_LEGAL_PLAYS];
        table_legal_plays(plays, &game.table, game.hands[game.table.turn]);
        if (!match_play(match, plays[0], error))
            return false;
    }
}

TurnStatus puzzle_play_out(Record *record, const Puzzle *puzzle, Play played, Pick wanted,
                           const Coach *coach)
{
    const View view = puzzle_view(puzzle);
    record_init(record, &view.table->rules, 0);
    Advice advice;
    Example example;
    TurnStatus status = advice_find_with(&advice, coach, &view, pick_of(played));
    if (status != TURN_DONE)
        return status;
    const bool is_best = wanted == 0 || advice_rank(&advice, wanted) == 0;
    status = example_find(&example, &advice, is_best ? pick_of(played) : wanted, coach, &view);
    if (status != TURN_DONE)
        return status;
    const Table *line = &example.lines[is_best ? LINE_BEST : LINE_WORSE];
    Deal dealt = {0};
    FOR_EACH_SEAT (seat, line->rules.seats) {
        dealt.hands[seat] = pile_plus(example.hands[seat], table_played_by(view.table, seat));
        record->players[seat] = seat == 0 ? spec_human() : spec_of_family(&MR_ZERO_TREE);
    }
    record->match.game_limit = 1;
    return add_turned(record, puzzle, &dealt, table_stakes(line), line, coach->error) &&
                   play_to_end(&record->match, coach->error)
               ? TURN_DONE
               : TURN_FAILED;
}
