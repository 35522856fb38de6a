/* session_cover() and session_seat_person(): who holds a seat at a shared table. */
#include "session/progress.h"
#include "session/session.h"

#include <stdio.h>

void session_cover(Session *session, SeatSet people)
{
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        Chair *chair = &session->chairs[seat];
        if (seats_have(session->covered & ~people, seat))
            thought_end(&chair->thought);
        if (seats_have(session->people & people, seat) && chair->computer == NULL)
            chair->computer = spec_create_player(session->options.sharing->stand_in,
                                                 session->options.resources, &session->failure);
    }
    session->covered = session->people & people;
    progress_prompt(session);
}

static void credit_stand_in(Match *match, Seat seat)
{
    for (size_t number = 0; number < match->game_count; number++) {
        const Game game = match_game_at(match, (Cursor){number, DECK_SIZE});
        GameLog *log = &match->games[number];
        if (match->rules.exposing && (game.decided & seat_bit(seat)) != 0)
            turns_set(&log->stand_ins, rules_exposing_turn(&match->rules, seat), true);
        for (int ply = 0; ply < game.table.ply; ply++)
            if (table_player_at(&game.table, ply) == seat)
                turns_set(&log->stand_ins, ply, true);
    }
}

static void unseat_computer(Session *session, Seat seat)
{
    Chair *chair = &session->chairs[seat];
    thought_end(&chair->thought);
    player_destroy(chair->computer);
    chair->computer = NULL;
    credit_stand_in(&session->record.match, seat);
    if (progress_phase(session) == PHASE_SCORE)
        session->due = (session->due & session->people) | seat_bit(seat);
    session->people |= seat_bit(seat);
    session->record.players[seat] = spec_human();
}

void session_seat_person(Session *session, Seat seat, const char *name)
{
    if (session->record.players[seat].kind != PLAYER_HUMAN)
        unseat_computer(session, seat);
    snprintf(session->record.names[seat], PERSON_NAME_SIZE, "%s", name);
    progress_save(session);
}
