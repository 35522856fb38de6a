#include "net/server/timekeeping.h"

#include "base/i18n.h"
#include "io/entropy.h"
#include "net/server/admission.h"
#include "net/server/lobby.h"
#include "net/server/matches.h"
#include "net/server/news.h"
#include "net/server/seats.h"

enum {
    SECOND_MS = 1000,
    SAVE_AGAIN_MS = 5 * SECOND_MS,
    SHEET_CLOCKS = 3,  /* a score sheet may be read for this many turns' time */
    SHEET_DELAYS = 10, /* and is shown for this many cards' time where nobody is waited for */
    /* A pass for a program with nothing to expose takes as long as a choice might. */
    LEAST_PASS_DELAYS = 4,
    MOST_PASS_DELAYS = 14,
};

/* One run: the time, and the earliest moment yet to come that it has looked at. */
typedef struct {
    Room *room;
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

/* `since` is the earliest that an absence may count from. */
static bool is_past_grace(Watch *watch, const Person *person, Time since)
{
    return has_come(watch, seats_end_of_grace(watch->room, person, since));
}

static void dismiss_idlers(Watch *watch)
{
    const Room *room = watch->room;
    FOR_EACH_VISITOR (visitor, room)
        if (!visitor->is_host &&
            has_come(watch, visitor->person == NULL ? visitor->arrived + UNDECIDED_MS
                                                    : room->clocks.last_heard + IDLE_ROOM_MS))
            visitor_dismiss(visitor,
                            _("The connection was idle for too long. Your token brings you back."));
}

static void save_again(Watch *watch)
{
    Room *room = watch->room;
    while (!room_is_saved(room) && has_come(watch, room->clocks.next_save)) {
        room->clocks.next_save = watch->now + SAVE_AGAIN_MS;
        matches_save_again(room);
    }
}

static void keep_people(Watch *watch)
{
    Room *room = watch->room;
    FOR_EACH_PERSON (person, &room->ledger.people)
        if (room->session == NULL && person->seat != NO_SEAT && is_past_grace(watch, person, 0)) {
            person->seat = NO_SEAT;
            news_save(room);
        }
    const Person *owner = people_owner(&room->ledger.people);
    if (owner == NULL || is_past_grace(watch, owner, 0))
        seats_find_heir(room);
}

static Time moment_to_pass(const Watch *watch)
{
    const int delay = watch->room->house->options.delay;
    const int spread = (MOST_PASS_DELAYS - LEAST_PASS_DELAYS) * delay + 1;
    uint64_t draw = 0;
    entropy_draw(&draw, 1, &(Error){0});
    return watch->now + (Time)LEAST_PASS_DELAYS * delay + (Time)(draw % (uint64_t)spread);
}

static void notice_new_turn(Watch *watch, const SeatState *state)
{
    Clocks *clocks = &watch->room->clocks;
    const Moment old = clocks->moment;
    clocks->moment = (Moment){state->jump.count, state->table.ply, state->phase, state->table.turn};
    if (old.jumps == state->jump.count && old.ply == state->table.ply &&
        old.phase == state->phase && old.seat == state->table.turn)
        return;
    const int delays = state->phase == PHASE_SCORE ? SHEET_DELAYS : 1;
    watch->room->late = watch->room->hurry = 0;
    clocks->turn_began = watch->now;
    clocks->next_step = watch->now + (Time)delays * watch->room->house->options.delay;
    if (state->phase == PHASE_EXPOSE)
        FOR_EACH_SEAT (seat, state->rules.seats)
            clocks->pass_at[seat] = moment_to_pass(watch);
}

/* Computers do not play on by themselves for people who have all gone. */
static bool is_held(const Room *room)
{
    bool has_players = false;
    bool is_attended = false;
    FOR_EACH_PERSON (person, &room->ledger.people) {
        has_players |= person->seat != NO_SEAT;
        is_attended |= person->is_here && person_place(person) != NO_SEAT;
    }
    return room->ledger.is_paused || (has_players ? !is_attended : room->visitors == NULL);
}

static void cover_the_absent(Watch *watch)
{
    Room *room = watch->room;
    FOR_EACH_SEAT (seat, room_seats(room)) {
        const Person *person = person_in(room, seat);
        if (person == NULL || is_past_grace(watch, person, room->clocks.held_until))
            seats_cover(room, seat);
    }
}

/* Where there is no clock, those who are awake may together start one on those who are not. */
static void watch_the_silent(Watch *watch, SeatSet awaited)
{
    Room *room = watch->room;
    const Time began = later(room->clocks.turn_began, room->clocks.held_until);
    FOR_EACH_VISITOR (visitor, room)
        if (seats_have(awaited & (SeatSet)~room->clocked, visitor_seat(visitor)) &&
            has_come(watch, later(began, visitor->last_heard) + SILENT_MS))
            room->silent |= visitor_seat_bit(visitor);
    if (room->silent != room->silence_proposed)
        room->hurry_proposal = room_number_proposal(room);
    room->silence_proposed = room->silent;
    const SeatSet others = seats_present(room) & (SeatSet) ~(room->silent | room->clocked);
    room->hurry &= room->silent != 0 ? others : 0;
    if (room->hurry == 0 || room->hurry != others)
        return;
    FOR_EACH_SEAT (seat, room_seats(room))
        if (seats_have(room->silent, seat))
            news_notice(room, REMARK_CLOCKED, person_in(room, seat));
    room->clocked |= room->silent;
    room->silent = room->hurry = 0;
    room->clocks.turn_began = watch->now;
}

/* Nobody is late with a score sheet. One who lets the time for a rematch run out is left out. */
static void time_is_up(Room *room, SeatSet late, Phase phase)
{
    room->late |= late;
    FOR_EACH_SEAT (seat, room_seats(room)) {
        if (!seats_have(late, seat) || phase == PHASE_SCORE)
            continue;
        if (phase != PHASE_OVER)
            news_notice(room, REMARK_LATE, person_in(room, seat));
        if (phase == PHASE_OVER || seats_have(room->was_late, seat))
            seats_cover(room, seat);
        room->was_late |= seat_bit(seat);
    }
}

static void run_clock(Watch *watch, const SeatState *state)
{
    Room *room = watch->room;
    Clocks *clocks = &room->clocks;
    const bool has_clock = room->ledger.clock != 0 && state->phase != PHASE_OVER;
    SeatSet timed = seats_waited_for(room, state);
    if (!has_clock) {
        watch_the_silent(watch, timed);
        timed &= room->clocked;
    }
    if (timed == 0)
        return;
    const int turns = state->phase == PHASE_SCORE ? SHEET_CLOCKS : 1;
    const int seconds = has_clock ? turns * room->ledger.clock : HURRY_SECONDS;
    clocks->deadline = later(clocks->turn_began, clocks->held_until) + (Time)seconds * SECOND_MS;
    if (!has_come(watch, clocks->deadline))
        return;
    clocks->deadline = NEVER;
    time_is_up(room, timed, state->phase);
}

static bool act_for(Room *room, Seat seat, Verb verb)
{
    return session_submit(room->session, seat, &(SeatAction){.verb = verb}, &(Error){0});
}

static bool pass_for_empty_hands(Watch *watch, SeatSet awaited)
{
    Room *room = watch->room;
    FOR_EACH_SEAT (seat, room_seats(room)) {
        SeatState own;
        session_state(room->session, seat, &own);
        if (seats_have(awaited, seat) && exposure_of(own.hand) == 0 &&
            has_come(watch, room->clocks.pass_at[seat])) {
            room->passed |= seat_bit(seat);
            return act_for(room, seat, DO_EXPOSE);
        }
    }
    return false;
}

/* Those who have only watched this game are not waited for either. */
static bool leave_sheet(Watch *watch, const SeatState *state)
{
    Room *room = watch->room;
    const SeatSet awaited = state->awaited;
    SeatSet unheeded = room->covered | room->late;
    FOR_EACH_VISITOR (visitor, room)
        if (visitor->person != NULL && (size_t)visitor->person->first_game > state->game_number)
            unheeded |= visitor_seat_bit(visitor);
    unheeded &= awaited;
    const bool is_read = seats_present(room) != 0 || has_come(watch, room->clocks.next_step);
    return unheeded != 0 && unheeded == awaited && is_read &&
           act_for(room, seats_first(unheeded), DO_READY);
}

/* One that cannot start, as on a full disk, is tried again. */
static bool start_rematch(Watch *watch)
{
    Room *room = watch->room;
    const SeatSet present = seats_present(room);
    Error error;
    if (present == 0 || (room->rematch & present) != present ||
        !has_come(watch, room->clocks.next_start))
        return false;
    if (!matches_start(room, &error)) {
        room->clocks.next_start = watch->now + SAVE_AGAIN_MS;
        news_log(room, "trouble", NULL, error.message);
    }
    return true;
}

static bool hear_computers(Watch *watch)
{
    Room *room = watch->room;
    if (!room->has_thoughts || !has_come(watch, room->clocks.next_step))
        return false;
    room->has_thoughts = false;
    session_update(room->session);
    return true;
}

/* Returns whether the match may have moved on. */
static bool step_match(Watch *watch)
{
    Room *room = watch->room;
    Clocks *clocks = &room->clocks;
    SeatState state;
    session_state(room->session, NO_SEAT, &state);
    matches_follow(room, &state);
    notice_new_turn(watch, &state);
    clocks->deadline = NEVER;
    room->silent = 0;
    clocks->held_until = clocks->is_held ? watch->now : clocks->held_until;
    clocks->is_held = is_held(room);
    if (!clocks->is_held && state.phase != PHASE_OVER)
        cover_the_absent(watch);
    if (table_is_over(&state.table) && seats_keep_promises(room))
        return true;
    if (!clocks->is_held)
        run_clock(watch, &state);
    if (lobby_count_votes(room))
        return true;
    if (state.phase == PHASE_OVER)
        return start_rematch(watch);
    if (clocks->is_held)
        return false;
    session_cover(room->session, room->covered | room->late);
    return (state.phase == PHASE_SCORE && leave_sheet(watch, &state)) ||
           (state.phase == PHASE_EXPOSE &&
            pass_for_empty_hands(watch, state.awaited & seats_passed_for(room))) ||
           hear_computers(watch);
}

Time timekeeping_run(Room *room)
{
    Watch watch = {room, time_now(), NEVER};
    dismiss_idlers(&watch);
    do
        keep_people(&watch);
    while (room->session != NULL
               ? step_match(&watch) || admission_reconsider(room)
               : seats_keep_promises(room) || lobby_fill_seats(room) || admission_reconsider(room));
    save_again(&watch);
    return watch.next;
}

Time timekeeping_closing_time(const Room *room)
{
    if (room->visitors != NULL || room->ledger.is_hosted || !room_is_saved(room))
        return NEVER;
    return room->clocks.last_heard +
           (matches_is_under_way(room) ? ABANDONED_MATCH_MS : EMPTY_ROOM_MS);
}
