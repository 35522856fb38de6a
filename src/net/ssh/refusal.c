#include "net/ssh/refusal.h"

#include <arpa/inet.h>
#include <libssh/ssh2.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>

enum { LONGEST_REASON = 200, BLOCK = 8, LEAST_PADDING = 4 };

static const char GREETING[] = "SSH-2.0-gongzhu_refuses ";

static uint8_t *put_number(uint8_t *at, size_t number)
{
    memcpy(at, &(uint32_t){htonl((uint32_t)number)}, sizeof(uint32_t));
    return at + sizeof(uint32_t);
}

/* RFC 4253, sections 6 and 11.1. libssh cannot send this before a key exchange. */
void refusal_send(int socket, const char *reason)
{
    uint8_t bytes[3 * LONGEST_REASON] = {0};
    const size_t length = strnlen(reason, LONGEST_REASON);
    uint8_t *packet =
        bytes + snprintf((char *)bytes, sizeof bytes, "%s%.*s\r\n", GREETING, (int)length, reason);
    uint8_t *at = packet + sizeof(uint32_t) + 1;
    *at++ = SSH2_MSG_DISCONNECT;
    at = put_number(put_number(at, SSH2_DISCONNECT_TOO_MANY_CONNECTIONS), length);
    memcpy(at, reason, length);
    at = put_number(at + length, 0);
    const size_t unpadded = (size_t)(at - packet);
    const size_t size = (unpadded + LEAST_PADDING + BLOCK - 1) / BLOCK * BLOCK;
    *put_number(packet, size - sizeof(uint32_t)) = (uint8_t)(size - unpadded);
    send(socket, bytes, (size_t)(packet - bytes) + size, MSG_NOSIGNAL | MSG_DONTWAIT);
}

const char *refusal_in_greeting(const char *greeting)
{
    return greeting != NULL && strncmp(greeting, GREETING, strlen(GREETING)) == 0
               ? greeting + strlen(GREETING)
               : NULL;
}
