#include "net/seal.h"

#include "core/card_text.h"
#include "io/entropy.h"

#include <inttypes.h>
#include <openssl/sha.h>
#include <stdio.h>
#include <string.h>

/* Of "SALT|S2 S5 ...|...|...|...". */
static void hash_deal(char hash[SEAL_HASH_SIZE], const char *salt, const Deal *deal)
{
    char text[SEAL_SALT_SIZE + MAX_SEATS * CARD_LIST_SIZE];
    char cards[CARD_LIST_SIZE];
    size_t length = (size_t)snprintf(text, sizeof text, "%s", salt);
    for (Seat seat = 0; seat < MAX_SEATS && deal->hands[seat].any != 0; seat++)
        length += (size_t)snprintf(text + length, sizeof text - length, "|%s",
                                   pile_format(cards, deal->hands[seat], ' '));
    unsigned char digest[SHA256_DIGEST_LENGTH];
    SHA256((const unsigned char *)text, length, digest);
    for (size_t i = 0; i < sizeof digest; i++)
        snprintf(hash + 2 * i, sizeof "ff", "%02x", digest[i]);
}

bool seal_make(Seal *seal, const Deal *deal, Error *error)
{
    uint64_t salt[2];
    if (!entropy_draw(salt, COUNT_OF(salt), error))
        return false;
    snprintf(seal->salt, sizeof seal->salt, "%016" PRIx64 "%016" PRIx64, salt[0], salt[1]);
    hash_deal(seal->hash, seal->salt, deal);
    return true;
}

bool seal_holds(const Seal *seal, const Deal *deal)
{
    char hash[SEAL_HASH_SIZE];
    hash_deal(hash, seal->salt, deal);
    return strcmp(hash, seal->hash) == 0;
}
