/* Addresses: where to listen, what to tell friends, and what they type. */
#ifndef GONGZHU_NET_ADDRESS_H
#define GONGZHU_NET_ADDRESS_H

#include "config/public_url.h"
#include "net/code.h"

#include <sys/socket.h>

enum {
    HOST_SIZE = 256,
    ADDRESS_SIZE = 48,
    FINGERPRINT_SIZE = 64,
    SENT_SIZE = 2048, /* of a message with an invitation in it */
    INVITATION_LINE_SIZE = HOST_SIZE + 2 * CODE_SIZE
};

/* Who can get to an address. */
typedef enum { REACH_THIS_MACHINE, REACH_THIS_NETWORK, REACH_ANYONE } Reach;

/* The way to a table. */
typedef struct {
    char code[CODE_SIZE];
    char host[HOST_SIZE]; /* empty if it is not known */
    int port;
    char fingerprint[FINGERPRINT_SIZE]; /* of the server's key; may be empty */
    Reach reach;
    bool is_port_typed;
    int web_port; /* 0 if browsers are not served */
    Error no_web; /* for the host: why browsers cannot come, or not from everywhere; or empty */
} Invitation;

/* Listens on `address`, or on all of this machine's if that is NULL, at the invitation's port, or
 * if that is 0 at a free one. It fills in the port, the likeliest host and its reach. Returns a
 * socket that never blocks, or -1 with the cause in errno too. */
int address_listen(const char *address, Invitation *invitation, Error *error);

/* A peer as limits count it: its IPv4 address, or its IPv6 network of 64 bits. */
void address_of_peer(char out[ADDRESS_SIZE], const struct sockaddr_storage *peer);

/* REACH_ANYONE if the peer comes from the internet. */
Reach address_reach(const struct sockaddr_storage *peer);

/* Takes an address that a proxy gave as text, perhaps with a port. */
bool address_parse(struct sockaddr_storage *peer, const char *text);

/* "http://HOST:PORT/" */
void invitation_page(char out[URL_SIZE], const Invitation *invitation);

/* "CODE@HOST[:PORT]", where an IPv6 host with a port is in brackets. */
bool invitation_parse(Invitation *invitation, const char *text, Error *error);

/* The same, in whatever a friend has sent: an ssh line or a browser's link, perhaps in a sentence.
 * A link does not tell the port, so it is taken to be the usual one. */
bool invitation_find(Invitation *invitation, const char *sent, Error *error);

/* "ssh -p PORT CODE@HOST", and "gongzhu join CODE@HOST:PORT". Both return `out`. */
const char *invitation_ssh_line(char out[INVITATION_LINE_SIZE], const Invitation *invitation);
const char *invitation_join_line(char out[INVITATION_LINE_SIZE], const Invitation *invitation);

#endif
