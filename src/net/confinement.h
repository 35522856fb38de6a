/* How a process that parses a stranger's bytes gives up its rights, on Linux by Landlock and
 * seccomp. It can then compute, start threads, use the descriptors that it holds, make pipes, and
 * read terminal descriptions and locales. Whatever else it asks of the system fails: it touches no
 * other file, starts no program, reaches no address, signals and traces nobody, and dumps no core.
 * So it must load its data and open its terminal first. */
#ifndef GONGZHU_NET_CONFINEMENT_H
#define GONGZHU_NET_CONFINEMENT_H

#include "base/error.h"

typedef struct Confinement Confinement;

/* Prepares, once for all the processes that will be forked, as much as this system offers.
 * `catalogues` is the folder of our translations. NULL may be freed. */
Confinement *confinement_new(const char *catalogues, Error *error);
void confinement_free(Confinement *confinement);

/* For good, in a process that has one thread. If it fails, the process must end. */
bool confinement_enter(const Confinement *confinement);

/* A sentence for the host if this system or this build cannot do all of it; otherwise NULL. */
const char *confinement_shortfall(void);

#endif
