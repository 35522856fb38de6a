#include "net/server/timekeeping.h"

#include "core/i18n.h"
#include "io/entropy.h"
#include "net/server/matches.h"
#include "net/server/news.h"
#include "net/server/seats.h"

enum {
    SECOND_MS = 1000,
    SAVE_AGAIN_MS = 10 * SECOND_MS,
    SHEET_CLOCKS = 3,  /* a score sheet may be read for this many turns' time */
    SHEET_DELAYS = 10, /* and is shown for this many cards' time where nobody is waited for */
    /* A pass for a program with nothing to expose takes as long as a choice might. */
    LEAST_PASS_DELAYS = 4,
    MOST_PASS_DELAYS = 14,
};

/* One run: the time, and the earliest moment yet to come that it has looked at. */
typedef struct {
    Parlour *parlour;
    Time now, next;
} Watch;

static bool has_come(Watch *watch, Time moment)
{
    if (moment > watch->now && moment < watch->next)
        watch->next = moment;
    return moment <= watch->now;
}

static Time later(Time a, Time b)
{
    return a > b ? a : b;
}

static bool is_past_grace(Watch *watch, Seat seat)
{
    const Parlour *parlour = watch->parlour;
    const Time since = later(parlour->clocks.away_since[seat], parlour->clocks.held_until);
    return seats_have(parlour->left, seat) ||
           has_come(watch, since + (Time)parlour->house->options.grace_seconds * SECOND_MS);
}

static void dismiss_idlers(Watch *watch)
{
    const Parlour *parlour = watch->parlour;
    FOR_EACH_VISITOR (visitor, parlour) {
        const bool is_undecided =
            visitor->seat == NO_SEAT && !visitor->is_watching && !visitor->is_opener;
        if (!visitor->is_host &&
            has_come(watch, is_undecided ? visitor->arrived + UNDECIDED_MS
                                         : parlour->clocks.last_heard + IDLE_TABLE_MS))
            visitor_dismiss(
                visitor, _("The connection was idle for too long. The same line brings you back."));
    }
}

static void save_again(Watch *watch)
{
    Parlour *parlour = watch->parlour;
    while (parlour->is_unsaved && has_come(watch, parlour->clocks.next_save)) {
        parlour->clocks.next_save = watch->now + SAVE_AGAIN_MS;
        news_save(parlour);
    }
}

static void keep_lobby(Watch *watch)
{
    Parlour *parlour = watch->parlour;
    FOR_EACH_SEAT (seat)
        if (seat_is_held(parlour, seat) && visitor_in(parlour, seat) == NULL &&
            is_past_grace(watch, seat))
            seats_release(parlour, seat);
}

static Time moment_to_pass(const Watch *watch)
{
    const int delay = watch->parlour->house->options.delay;
    const int spread = (MOST_PASS_DELAYS - LEAST_PASS_DELAYS) * delay + 1;
    uint64_t draw = 0;
    entropy_draw(&draw, 1, &(Error){0});
    return watch->now + (Time)LEAST_PASS_DELAYS * delay + (Time)(draw % (uint64_t)spread);
}

static void notice_new_turn(Watch *watch, const SeatState *state)
{
    Clocks *clocks = &watch->parlour->clocks;
    const Moment old = clocks->moment;
    clocks->moment = (Moment){state->jump.count, state->table.ply, state->phase, state->table.turn};
    if (old.jumps == state->jump.count && old.ply == state->table.ply &&
        old.phase == state->phase && old.seat == state->table.turn)
        return;
    const int delays = state->phase == PHASE_SCORE ? SHEET_DELAYS : 1;
    watch->parlour->late = 0;
    clocks->turn_began = watch->now;
    clocks->next_step = watch->now + (Time)delays * watch->parlour->house->options.delay;
    if (state->phase == PHASE_EXPOSE)
        FOR_EACH_SEAT (seat)
            clocks->pass_at[seat] = moment_to_pass(watch);
}

/* Computers do not play on by themselves for people who have all gone. */
static bool is_held(const Parlour *parlour)
{
    bool has_people = false;
    FOR_EACH_SEAT (seat)
        has_people |= seat_is_held(parlour, seat);
    return parlour->ledger.is_paused ||
           (has_people ? seats_present(parlour) == 0 : parlour->visitors == NULL);
}

static void cover_the_absent(Watch *watch)
{
    Parlour *parlour = watch->parlour;
    const SeatSet before = parlour->covered;
    parlour->covered = 0;
    FOR_EACH_SEAT (seat) {
        const bool is_held_for = seat_is_held(parlour, seat);
        if (visitor_in(parlour, seat) != NULL ||
            (is_held_for && !seats_have(before, seat) && !is_past_grace(watch, seat)))
            continue;
        parlour->covered |= seat_bit(seat);
        if (is_held_for && !seats_have(before, seat))
            news_notice(parlour, REMARK_COVERED, seat);
    }
}

static void run_clock(Watch *watch, const SeatState *state)
{
    Parlour *parlour = watch->parlour;
    Clocks *clocks = &parlour->clocks;
    const SeatSet timed = state->awaited & (SeatSet) ~(parlour->covered | parlour->late);
    if (parlour->ledger.clock == 0 || timed == 0)
        return;
    const int turns = state->phase == PHASE_SCORE ? SHEET_CLOCKS : 1;
    clocks->deadline = later(clocks->turn_began, clocks->held_until) +
                       (Time)turns * parlour->ledger.clock * SECOND_MS;
    if (!has_come(watch, clocks->deadline))
        return;
    clocks->deadline = NEVER;
    parlour->late |= timed;
    FOR_EACH_SEAT (seat)
        if (seats_have(timed, seat) && state->phase != PHASE_SCORE)
            news_notice(parlour, REMARK_LATE, seat);
}

static bool act_for(Parlour *parlour, Seat seat, Verb verb)
{
    return session_submit(parlour->session, seat, &(SeatAction){.verb = verb}, &(Error){0});
}

static bool pass_for_empty_hands(Watch *watch, SeatSet awaited)
{
    Parlour *parlour = watch->parlour;
    FOR_EACH_SEAT (seat) {
        SeatState own;
        session_state(parlour->session, seat, &own);
        if (seats_have(awaited, seat) && (own.hand & EXPOSABLE_CARDS) == 0 &&
            has_come(watch, parlour->clocks.pass_at[seat])) {
            parlour->passed |= seat_bit(seat);
            return act_for(parlour, seat, DO_EXPOSE);
        }
    }
    return false;
}

static bool leave_sheet(Watch *watch, SeatSet awaited)
{
    Parlour *parlour = watch->parlour;
    const SeatSet unheeded = awaited & (parlour->covered | parlour->late);
    const bool is_read = seats_present(parlour) != 0 || has_come(watch, parlour->clocks.next_step);
    return unheeded != 0 && unheeded == awaited && is_read &&
           act_for(parlour, seats_first(unheeded), DO_READY);
}

static bool start_rematch(Parlour *parlour)
{
    const SeatSet present = seats_present(parlour);
    Error error;
    if (present == 0 || (parlour->rematch & present) != present)
        return false;
    if (!matches_start(parlour, &error))
        news_log(parlour, "trouble", NULL, error.message);
    return true;
}

static bool hear_computers(Watch *watch)
{
    Parlour *parlour = watch->parlour;
    if (!parlour->has_thoughts || !has_come(watch, parlour->clocks.next_step))
        return false;
    parlour->has_thoughts = false;
    session_update(parlour->session);
    return true;
}

/* Returns whether the match may have moved on. */
static bool step_match(Watch *watch)
{
    Parlour *parlour = watch->parlour;
    Clocks *clocks = &parlour->clocks;
    SeatState state;
    session_state(parlour->session, NO_SEAT, &state);
    matches_follow(parlour, &state);
    notice_new_turn(watch, &state);
    clocks->deadline = NEVER;
    clocks->held_until = clocks->is_held ? watch->now : clocks->held_until;
    clocks->is_held = is_held(parlour);
    if (state.phase == PHASE_OVER)
        return start_rematch(parlour);
    if (clocks->is_held)
        return false;
    cover_the_absent(watch);
    run_clock(watch, &state);
    session_cover(parlour->session, parlour->covered | parlour->late);
    return (state.phase == PHASE_SCORE && leave_sheet(watch, state.awaited)) ||
           (state.phase == PHASE_EXPOSE &&
            pass_for_empty_hands(watch, state.awaited & seats_passed_for(parlour))) ||
           hear_computers(watch);
}

Time timekeeping_run(Parlour *parlour)
{
    Watch watch = {parlour, time_now(), NEVER};
    dismiss_idlers(&watch);
    save_again(&watch);
    if (has_come(&watch, parlour->clocks.no_heir_before))
        seats_find_owner(parlour);
    if (parlour->session == NULL)
        keep_lobby(&watch);
    while (parlour->session != NULL && step_match(&watch))
        continue;
    return watch.next;
}

Time timekeeping_closing_time(const Parlour *parlour)
{
    if (parlour->visitors != NULL || parlour->ledger.is_hosted)
        return NEVER;
    return parlour->clocks.last_heard +
           (matches_is_under_way(parlour) ? ABANDONED_MATCH_MS : EMPTY_TABLE_MS);
}
