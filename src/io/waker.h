/* A descriptor that any thread can make readable, to end another's wait. */
#ifndef GONGZHU_IO_WAKER_H
#define GONGZHU_IO_WAKER_H

#include "base/error.h"

typedef struct {
    int descriptor; /* to wait on */
    int sender;
} Waker;

bool waker_open(Waker *waker, Error *error);
void waker_close(Waker *waker);

/* Accepts NULL, for work that nobody waits on. */
void waker_wake(const Waker *waker);

/* Takes the calls so far off a waker's descriptor. Look for the news after this, not before. */
void waker_clear(int descriptor);

#endif
