/* The inside of a session, for its own files: its data, and the steps by which its match moves on.
 * After any of these steps, flow_prompt() starts the thoughts that have become due. */
#ifndef GONGZHU_SESSION_FLOW_H
#define GONGZHU_SESSION_FLOW_H

#include "coach/jobs.h"
#include "record/saver.h"
#include "session/action.h"
#include "session/repeats.h"

/* One turn of a computer player, as a job. */
typedef struct {
    Job job;
    const JobSetup *setup;
    Player *player; /* NULL while no turn is open */
    Game game;
    Seat seat;
    Rng rng;
    TurnStatus status; /* these three, once the job is done */
    SeatAction chosen;
    Error error;
} Thought;

/* The tutor, at one turn of one person. */
typedef struct {
    AdviceJob job;
    bool is_judging;
    bool is_silenced;  /* the person has seen a hint */
    SeatAction choice; /* what it is judging, or last warned of */
    Mark warning;
} Tutor;

typedef struct {
    Player *computer; /* for a person, NULL until it has had to stand in */
    Thought thought;
    Preferences preferences;
    Tutor tutor;
} Chair;

struct Session {
    SessionOptions options;
    Waker waker;
    JobSetup jobs;
    Record record;
    Saver *saver;
    SeatSet people;
    SeatSet covered;   /* those for whom a computer stands in */
    SeatSet finishing; /* those who have asked to finish this game */
    Chair chairs[MAX_SEATS];

    Game game;      /* the record's last, as it stands */
    GameLog undone; /* that game as it stood before undo */
    Jump jump;
    Repeats repeats;
    SeatSet due; /* the seats that have yet to expose, play or be ready */
    Error not_saved, notice, failure;
    size_t notice_game; /* it is shown until this game is over, and again on leaving */
};

static inline GameLog *flow_log(const Session *session)
{
    return &session->record.match.games[session->record.match.game_count - 1];
}

static inline int flow_seats(const Session *session)
{
    return session->record.match.rules.seats;
}

/* Whether a person is asked what to expose. Where there are several people each is, or the asking
 * would tell who holds what. */
static inline bool is_asked_to_expose(SeatSet people, Seat seat, Pile hand)
{
    return seats_have(people, seat) && (seats_several(people) || exposure_of(hand) != 0);
}

Phase flow_phase(const Session *session);

/* After a failure play goes on, and so do the attempts. */
bool flow_save(Session *session);

/* Follows the record to wherever it now ends, and saves it. */
void flow_jump(Session *session);

/* Starts the next game, unless one is under way. */
bool flow_deal(Session *session, Error *error);

/* For a seat that is due, and an exposure or a play that the rules allow it. */
void flow_choose(Session *session, Seat seat, const SeatAction *choice);

/* The first legal play of the seat to move, for when it no longer matters. */
Play flow_any_play(const Game *game);

/* Notes in the record that a person had this help in the current game. */
void flow_mark_aid(Session *session, Aid aid);

void flow_prompt(Session *session);

/* Stops whoever is thinking of a seat's turn. */
void flow_end_turn(Chair *chair);

/* A deal that follows from no seed, so that no hand tells anything of the others. */
bool shuffle_in_secret(Deal *deal, const Rules *rules, Error *error);

#endif
