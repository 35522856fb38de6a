#include "session/progress.h"

#include "base/i18n.h"
#include "session/shuffle.h"

#include <string.h>

Phase progress_phase(const Session *session)
{
    const Table *table = &session->game.table;
    if (!table_is_over(table))
        return table->exposing_due ? PHASE_EXPOSE : PHASE_PLAY;
    return match_standing(&session->record.match).over ? PHASE_OVER : PHASE_SCORE;
}

bool progress_save(Session *session)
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

static void end_turn(Chair *chair)
{
    thought_end(&chair->thought);
    advice_job_end(&chair->tutor.job);
    chair->tutor.is_judging = chair->tutor.is_silenced = false;
    chair->tutor.warning = MARK_NONE;
}

void progress_stop_thoughts(Session *session)
{
    FOR_EACH_SEAT (seat, SEAT_COUNT)
        end_turn(&session->chairs[seat]);
}

/* With no person at the table, seat 0 stands for whoever is watching. */
static SeatSet seats_due(const Session *session)
{
    if (script_has_ended(session->options.script, &session->game.table))
        return 0;
    switch (progress_phase(session)) {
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

void progress_jump(Session *session)
{
    progress_stop_thoughts(session);
    progress_save(session);
    follow_record(session);
    session->finishing = 0;
    session->jump = (Jump){session->jump.count + 1, match_end(&session->record.match).ply};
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
    else if (!shuffle_in_secret(&deal, error))
        return false;
    return sharing->seal(sharing->context, &deal, error) &&
           match_add_game(match, &deal, match_next_leader(match, &deal), error);
}

bool progress_deal(Session *session, Error *error)
{
    const bool is_due =
        session->record.match.game_count == 0 || game_log_is_complete(progress_log(session));
    if (is_due && !start_game(session, error))
        return false;
    session->undone = *progress_log(session);
    progress_jump(session);
    return true;
}

bool progress_check(const Session *session, Seat seat, CardSet chosen, Error *error)
{
    const Game *game = &session->game;
    if (game->table.exposing_due)
        return game_check_exposure(game, seat, chosen, error);
    return cards_count(chosen) == 1 ? game_check_play(game, cards_lowest(chosen), error)
                                    : error_set(error, _("Play one card."));
}

void progress_choose(Session *session, Seat seat, CardSet chosen)
{
    Match *match = &session->record.match;
    const Table before = session->game.table;
    end_turn(&session->chairs[seat]);
    if (before.exposing_due ? !match_expose_seat(match, seat, chosen, &session->failure)
                            : !match_play(match, cards_lowest(chosen), &session->failure))
        return;
    follow_record(session);
    if (memcmp(&before, &session->game.table, sizeof before) != 0)
        progress_save(session);
}

void progress_mark_aid(Session *session, Aid aid)
{
    GameLog *log = progress_log(session);
    if ((log->aids & aid) == 0) {
        log->aids |= (AidSet)aid;
        progress_save(session);
    }
}

static void pass_for_one_with_nothing_to_expose(Session *session)
{
    const Seat seat = seats_first(session->due & session->people);
    if (session->game.table.exposing_due && seat != NO_SEAT &&
        !is_asked_to_expose(session->people, seat, session->game.hands[seat].any))
        progress_choose(session, seat, 0);
}

static bool is_in_play(const Session *session)
{
    return session->failure.message[0] == '\0' && !table_is_over(&session->game.table);
}

void progress_prompt(Session *session)
{
    const Match *match = &session->record.match;
    while (is_in_play(session) && (session->due & session->finishing) != 0)
        progress_choose(session, session->game.table.turn,
                        card_bit(cards_lowest(game_legal(&session->game))));
    if (!is_in_play(session))
        return;
    if (session->options.sharing == NULL)
        pass_for_one_with_nothing_to_expose(session);
    const SeatSet thinking = session->due & (session->covered | ~session->people);
    FOR_EACH_SEAT (seat, SEAT_COUNT) {
        Chair *chair = &session->chairs[seat];
        if (seats_have(thinking, seat) && chair->thought.player == NULL)
            thought_start(&chair->thought, &session->jobs, chair->computer, &session->game, seat,
                          rng_for_game(match->seed, match->game_count - 1, 0));
    }
}
