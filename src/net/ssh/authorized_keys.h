/* The file of the keys that may open tables, in OpenSSH's format. A line with options is not used,
 * since its limits, such as from=, would not be kept. */
#ifndef GONGZHU_NET_SSH_AUTHORIZED_KEYS_H
#define GONGZHU_NET_SSH_AUTHORIZED_KEYS_H

#include "io/problems.h"

/* Warns of each key that is of no use, and of a file with none. Fails if the file cannot be read.
 */
bool authorized_keys_check(const char *path, Problems *problems, Error *error);

#endif
