/* The inside of a session, for its own files: its data, and the steps by which its match moves on.
 * After any of these steps, progress_prompt() starts the thoughts that have become due. */
#ifndef GONGZHU_SESSION_PROGRESS_H
#define GONGZHU_SESSION_PROGRESS_H

#include "coach/advice_job.h"
#include "record/saver.h"
#include "session/action.h"
#include "session/options.h"
#include "session/repeats.h"
#include "session/takeback.h"
#include "session/thought.h"

/* The tutor, at one turn of one person. */
typedef struct {
    AdviceJob job;
    bool is_judging;
    bool is_silenced; /* the person has seen a hint */
    CardSet choice;   /* what it is judging, or last warned of */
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
    GameLog undone; /* see takeback.h */
    Jump jump;
    Repeats repeats;
    SeatSet due; /* the seats that have yet to expose, play or be ready */
    Error not_saved, notice, failure;
    size_t notice_game; /* it is shown until this game is over, and again on leaving */
};

static inline GameLog *progress_log(const Session *session)
{
    return &session->record.match.games[session->record.match.game_count - 1];
}

Phase progress_phase(const Session *session);

/* After a failure play goes on, and so do the attempts. */
bool progress_save(Session *session);

/* Follows the record to wherever it now ends, and saves it. */
void progress_jump(Session *session);

/* Starts the next game, unless one is under way. */
bool progress_deal(Session *session, Error *error);

/* Whether a seat that is due may choose these: one card, or the cards to expose. */
bool progress_check(const Session *session, Seat seat, CardSet chosen, Error *error);
void progress_choose(Session *session, Seat seat, CardSet chosen);

/* Notes in the record that a person had this help in the current game. */
void progress_mark_aid(Session *session, Aid aid);

void progress_prompt(Session *session);
void progress_stop_thoughts(Session *session);

#endif
