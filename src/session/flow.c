#include "session/flow.h"

#include "ai/loop.h"
#include "base/i18n.h"
#include "io/entropy.h"

#include <string.h>

Phase flow_phase(const Session *session)
{
    const Table *table = &session->game.table;
    if (!table_is_over(table))
        return table->exposing_due ? PHASE_EXPOSE : PHASE_PLAY;
    return match_standing(&session->record.match).over ? PHASE_OVER : PHASE_SCORE;
}

bool flow_save(Session *session)
{
    if (session->saver == NULL)
        return true;
    const Sharing *sharing = session->options.sharing;
    const bool is_saved =
        (sharing == NULL || sharing->save_first(sharing->context, &session->not_saved)) &&
        saver_save(session->saver, &session->record, &session->not_saved);
    if (saver_take_notice(session->saver, &session->notice))
        session->notice_game = session->record.match.game_count;
    if (is_saved)
        session->not_saved = (Error){0};
    return is_saved;
}

void flow_end_turn(Chair *chair)
{
    job_end(&chair->thought.job);
    chair->thought.player = NULL;
    coach_job_end(&chair->tutor.job.base);
    chair->tutor.is_judging = chair->tutor.is_silenced = false;
    chair->tutor.warning = MARK_NONE;
}

/* With no person at the table, seat 0 stands for whoever is watching. */
static SeatSet seats_due(const Session *session)
{
    if (script_has_ended(session->options.script, &session->game.table))
        return 0;
    switch (flow_phase(session)) {
    case PHASE_EXPOSE:
        return game_exposers_due(&session->game);
    case PHASE_PLAY:
        return seat_bit(session->game.table.turn);
    case PHASE_SCORE:
        return session->people != 0 ? session->people : seat_bit(0);
    default:
        return 0;
    }
}

static void follow_record(Session *session)
{
    const Match *match = &session->record.match;
    session->game = match_game_at(match, match_end(match));
    session->due = seats_due(session);
    if (session->saver != NULL && session->people != 0 && session->options.sharing == NULL)
        repeats_follow(&session->repeats, &session->record, saver_path(session->saver),
                       &session->options.origin);
}

void flow_jump(Session *session)
{
    FOR_EACH_SEAT (seat, MAX_SEATS)
        flow_end_turn(&session->chairs[seat]);
    flow_save(session);
    follow_record(session);
    session->finishing = 0;
    session->jump = (Jump){session->jump.count + 1, match_end(&session->record.match).ply};
}

/* Each card takes one of the places that are left. A 64-bit draw has no bias that matters. */
bool shuffle_in_secret(Deal *deal, const Rules *rules, Error *error)
{
    Card pack[MAX_PACK_SIZE];
    uint64_t draws[MAX_PACK_SIZE];
    int left = pile_list(pack, rules_pack(rules));
    if (!entropy_draw(draws, left, error))
        return false;
    for (*deal = (Deal){0}; left > 0; left--) {
        int place = (int)(draws[left - 1] % (uint64_t)left);
        Pile *hand = deal->hands;
        while ((place -= rules_hand_size(rules) - pile_count(*hand)) >= 0)
            hand++;
        *hand = pile_plus(*hand, play_pile(pack[left - 1]));
    }
    return true;
}

static bool start_game(Session *session, Error *error)
{
    const Sharing *sharing = session->options.sharing;
    Record *record = &session->record;
    if (sharing == NULL)
        return record_start_game(record, error);
    Match *match = &record->match;
    Deal deal;
    if (match->game_count < record->planned_count)
        deal = record->planned[match->game_count];
    else if (!shuffle_in_secret(&deal, &match->rules, error))
        return false;
    return sharing->seal(sharing->context, &deal, error) &&
           match_add_game(match, &deal, match_next_leader(match, &deal), error);
}

bool flow_deal(Session *session, Error *error)
{
    const bool is_due =
        session->record.match.game_count == 0 || game_log_is_complete(flow_log(session));
    if (is_due && !start_game(session, error))
        return false;
    session->undone = *flow_log(session);
    flow_jump(session);
    return true;
}

Play flow_any_play(const Game *game)
{
    Play plays[MAX_LEGAL_PLAYS];
    table_legal_plays(plays, &game->table, game->hands[game->table.turn]);
    return plays[0];
}

void flow_choose(Session *session, Seat seat, const SeatAction *choice)
{
    Match *match = &session->record.match;
    const Table before = session->game.table;
    flow_end_turn(&session->chairs[seat]);
    if (before.exposing_due ? !match_expose_seat(match, seat, choice->exposed, &session->failure)
                            : !match_play(match, choice->play, &session->failure))
        return;
    follow_record(session);
    if (memcmp(&before, &session->game.table, sizeof before) != 0)
        flow_save(session);
}

void flow_mark_aid(Session *session, Aid aid)
{
    GameLog *log = flow_log(session);
    if ((log->aids & aid) == 0) {
        log->aids |= (AidSet)aid;
        flow_save(session);
    }
}

static void pass_for_one_with_nothing_to_expose(Session *session)
{
    const Seat seat = seats_first(session->due & session->people);
    if (session->game.table.exposing_due && seat != NO_SEAT &&
        !is_asked_to_expose(session->people, seat, session->game.hands[seat]))
        flow_choose(session, seat, &(SeatAction){0});
}

static bool is_in_play(const Session *session)
{
    return session->failure.message[0] == '\0' && !table_is_over(&session->game.table);
}

static void think(Job *job, void *context)
{
    Thought *thought = context;
    Turn turn = {.pace = job_pace(job, thought->setup), .error = &thought->error};
    thought->status = game_ask(thought->player, &thought->game, thought->seat, thought->rng, &turn);
    thought->chosen = (SeatAction){.exposed = turn.exposed, .play = turn.play};
}

/* With the game's own random numbers, so that the player chooses as it would in the arena. */
static void start_thought(Session *session, Seat seat)
{
    const Match *match = &session->record.match;
    Thought *thought = &session->chairs[seat].thought;
    *thought = (Thought){.setup = &session->jobs,
                         .player = session->chairs[seat].computer,
                         .game = session->game,
                         .seat = seat,
                         .rng = rng_for_game(match->seed, match->game_count - 1, 0)};
    job_start_in(session->jobs.pool, &thought->job, &session->waker, think, thought);
}

void flow_prompt(Session *session)
{
    while (is_in_play(session) && (session->due & session->finishing) != 0)
        flow_choose(session, session->game.table.turn,
                    &(SeatAction){.play = flow_any_play(&session->game)});
    if (!is_in_play(session))
        return;
    if (session->options.sharing == NULL)
        pass_for_one_with_nothing_to_expose(session);
    const SeatSet thinking = session->due & (session->covered | ~session->people);
    FOR_EACH_SEAT (seat, flow_seats(session))
        if (seats_have(thinking, seat) && session->chairs[seat].thought.player == NULL)
            start_thought(session, seat);
}
