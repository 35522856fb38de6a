/* The inside of a Remote, and its thread. */
#ifndef GONGZHU_NET_REMOTE_THREAD_H
#define GONGZHU_NET_REMOTE_THREAD_H

#include "io/waker.h"
#include "net/company.h"
#include "net/request.h"
#include "session/link.h"

#include <pthread.h>

typedef struct {
    int id; /* of the request that is waited for */
    bool has_come, is_yes;
    Error refusal;
} Answer;

struct Remote {
    RemoteOptions options;
    pthread_t thread;
    bool has_thread;
    Error refusal; /* of the last request for a place */
    Waker news;    /* to the front end */
    Waker nudge;   /* to the thread */

    pthread_mutex_t lock; /* for all but the thread's own, which come last */
    pthread_cond_t changed;
    Wire wire;
    bool is_closing;
    bool has_state;
    Company company;
    Remark heard[REMARKS_KEPT];
    Remark shown[REMARKS_KEPT]; /* the front end's copy, which only remote_look() changes */
    unsigned shown_count;
    Match games; /* those that go with the company's state, and perhaps more */
    int last_id;
    Answer answer;

    /* A state is passed on only once the client has its seat back, and the games before it. */
    int greeting_id; /* of the greeting's last request, until that is answered */
    bool has_arrived;
    RoomState arrived;
    Match arrived_games;
    int64_t last_heard, heard_before; /* the latest remark's time, and that at the last dialling */
    Pass pass_reported;
    size_t games_reported;
    int match_reported;
};

/* The thread's work, on a Remote whose wire is open. */
void *remote_thread_run(void *argument);

#endif
