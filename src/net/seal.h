/* A deal's salted SHA-256. The hash is told before the first card and the salt after the last, so
 * that a client can see that no card was moved in between. It is built only with libssh, whose
 * libcrypto it uses. */
#ifndef GONGZHU_NET_SEAL_H
#define GONGZHU_NET_SEAL_H

#include "base/error.h"
#include "core/deal.h"

enum { SEAL_HASH_SIZE = 65, SEAL_SALT_SIZE = 33 };

/* Both are in lower-case hexadecimal. */
typedef struct {
    char hash[SEAL_HASH_SIZE];
    char salt[SEAL_SALT_SIZE];
} Seal;

bool seal_make(Seal *seal, const Deal *deal, Error *error);
bool seal_holds(const Seal *seal, const Deal *deal);

#endif
