#include "net/address.h"

#include "base/i18n.h"
#include "base/words.h"
#include "net/limits.h"

#include <arpa/inet.h>
#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { PORT_TEXT_SIZE = 12, IPV4_IN_IPV6 = 12, NETWORK_BYTES = 8 };

typedef struct {
    const char *network;
    int bits;
} Range;

/* Those that the internet does not route, with the likeliest home network first. */
static const Range PRIVATE_RANGES[] = {
    {"192.168.0.0", 16}, {"10.0.0.0", 8},     {"172.16.0.0", 12},
    {"100.64.0.0", 10},  {"169.254.0.0", 16},
};
static const Range LOOPBACK = {"127.0.0.0", 8};

static bool is_in(const struct sockaddr_in *address, Range range)
{
    return (ntohl(address->sin_addr.s_addr) ^ ntohl(inet_addr(range.network))) >>
               (32 - range.bits) ==
           0;
}

/* The index of its private range, or -1. */
static int private_range(const struct sockaddr_in *address)
{
    for (int i = 0; i < COUNT_OF(PRIVATE_RANGES); i++)
        if (is_in(address, PRIVATE_RANGES[i]))
            return i;
    return -1;
}

static Reach reach_of(const void *address)
{
    struct sockaddr_in four = *(const struct sockaddr_in *)address;
    if (four.sin_family == AF_INET6) {
        const struct in6_addr *six = &((const struct sockaddr_in6 *)address)->sin6_addr;
        const bool is_unique_local = (six->s6_addr[0] & 0xFE) == 0xFC;
        if (!IN6_IS_ADDR_V4MAPPED(six))
            return IN6_IS_ADDR_LOOPBACK(six)                       ? REACH_THIS_MACHINE
                   : is_unique_local || IN6_IS_ADDR_LINKLOCAL(six) ? REACH_THIS_NETWORK
                                                                   : REACH_ANYONE;
        memcpy(&four.sin_addr, six->s6_addr + IPV4_IN_IPV6, sizeof four.sin_addr);
    }
    return is_in(&four, LOOPBACK)      ? REACH_THIS_MACHINE
           : private_range(&four) >= 0 ? REACH_THIS_NETWORK
                                       : REACH_ANYONE;
}

Reach address_reach(const struct sockaddr_storage *peer)
{
    return reach_of(peer);
}

static void name_host(Invitation *invitation, const void *address)
{
    const struct sockaddr_in *four = address;
    const struct sockaddr_in6 *six = address;
    if (four->sin_family == AF_INET)
        inet_ntop(AF_INET, &four->sin_addr, invitation->host, HOST_SIZE);
    else
        inet_ntop(AF_INET6, &six->sin6_addr, invitation->host, HOST_SIZE);
    invitation->reach = reach_of(address);
}

/* A public address comes before any private one. No packet is sent to find it. */
static void name_likeliest_host(Invitation *invitation)
{
    struct ifaddrs *all = NULL;
    int best = COUNT_OF(PRIVATE_RANGES);
    snprintf(invitation->host, HOST_SIZE, "127.0.0.1");
    invitation->reach = REACH_THIS_MACHINE;
    if (getifaddrs(&all) != 0)
        return;
    for (const struct ifaddrs *one = all; one != NULL; one = one->ifa_next) {
        const void *address = one->ifa_addr;
        if (address != NULL && one->ifa_addr->sa_family == AF_INET &&
            (one->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING &&
            private_range(address) < best) {
            best = private_range(address);
            name_host(invitation, address);
        }
    }
    freeifaddrs(all);
}

static int listen_at(const struct addrinfo *place)
{
    const int listener = socket(place->ai_family, SOCK_STREAM, 0);
    if (listener < 0)
        return -1;
    fcntl(listener, F_SETFD, FD_CLOEXEC);
    fcntl(listener, F_SETFL, O_NONBLOCK);
    setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){true}, sizeof(int));
    if (place->ai_family == AF_INET6)
        setsockopt(listener, IPPROTO_IPV6, IPV6_V6ONLY, &(int){false}, sizeof(int));
    if (bind(listener, place->ai_addr, place->ai_addrlen) == 0 && listen(listener, SOMAXCONN) == 0)
        return listener;
    const int cause = errno;
    close(listener);
    errno = cause;
    return -1;
}

static int listen_on(const char *address, int port, Error *error)
{
    char service[PORT_TEXT_SIZE];
    struct addrinfo *places = NULL;
    snprintf(service, sizeof service, "%d", port);
    const int failure =
        getaddrinfo(address, service, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &places);
    const int listener = failure == 0 ? listen_at(places) : -1;
    const int cause = failure == 0 ? errno : EINVAL;
    if (listener < 0)
        error_set(error, _("cannot listen on %.80s, port %d: %s"), address, port,
                  failure != 0 ? gai_strerror(failure) : strerror(cause));
    if (failure == 0)
        freeaddrinfo(places);
    errno = cause;
    return listener;
}

int address_listen(const char *address, Invitation *invitation, Error *error)
{
    int listener = listen_on(address != NULL ? address : "::", invitation->port, error);
    if (listener < 0 && address == NULL)
        listener = listen_on("0.0.0.0", invitation->port, error);
    if (listener < 0)
        return -1;
    union {
        struct sockaddr any;
        struct sockaddr_in four;
        struct sockaddr_in6 six;
    } own = {.six = {0}};
    getsockname(listener, &own.any, &(socklen_t){sizeof own});
    invitation->port = ntohs(own.any.sa_family == AF_INET ? own.four.sin_port : own.six.sin6_port);
    name_host(invitation, &own);
    if (strcmp(invitation->host, "::") == 0 || strcmp(invitation->host, "0.0.0.0") == 0)
        name_likeliest_host(invitation);
    return listener;
}

void address_of_peer(char out[ADDRESS_SIZE], const struct sockaddr_storage *peer)
{
    if (peer->ss_family == AF_INET) {
        inet_ntop(AF_INET, &((const struct sockaddr_in *)peer)->sin_addr, out, ADDRESS_SIZE);
        return;
    }
    struct in6_addr six = ((const struct sockaddr_in6 *)peer)->sin6_addr;
    if (IN6_IS_ADDR_V4MAPPED(&six)) {
        inet_ntop(AF_INET, six.s6_addr + IPV4_IN_IPV6, out, ADDRESS_SIZE);
        return;
    }
    memset(six.s6_addr + NETWORK_BYTES, 0, sizeof six.s6_addr - NETWORK_BYTES);
    inet_ntop(AF_INET6, &six, out, ADDRESS_SIZE);
}

/* Cuts the port, and any brackets, off `*host`. Returns the port, or NULL. */
static char *cut_port(char **host)
{
    char *bracket = strchr(*host, ']');
    char *colon = strchr(bracket != NULL ? bracket : *host, ':');
    if (**host == '[' && bracket != NULL && (bracket[1] == '\0' || bracket[1] == ':')) {
        ++*host;
        *bracket = '\0';
    } else if (colon != strrchr(*host, ':')) {
        return NULL;
    }
    if (colon != NULL)
        *colon++ = '\0';
    return colon;
}

bool address_parse(struct sockaddr_storage *peer, const char *text)
{
    char copy[ADDRESS_SIZE];
    char *host = copy;
    snprintf(copy, sizeof copy, "%s", text);
    cut_port(&host);
    *peer = (struct sockaddr_storage){.ss_family = strchr(host, ':') != NULL ? AF_INET6 : AF_INET};
    return peer->ss_family == AF_INET
               ? inet_pton(AF_INET, host, &((struct sockaddr_in *)peer)->sin_addr) == 1
               : inet_pton(AF_INET6, host, &((struct sockaddr_in6 *)peer)->sin6_addr) == 1;
}

void invitation_page(char out[URL_SIZE], const Invitation *invitation)
{
    const bool has_colons = strchr(invitation->host, ':') != NULL;
    snprintf(out, URL_SIZE, has_colons ? "http://[%.64s]:%d/" : "http://%.64s:%d/",
             invitation->host, invitation->web_port);
}

bool invitation_parse(Invitation *invitation, const char *text, Error *error)
{
    static const char HOST_CHARACTERS[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_:%";
    char folded[INVITATION_LINE_SIZE];
    text_fold(folded, sizeof folded, text);
    char *rest = folded;
    const char *code = word_split(&rest, "@");
    char *host = word_split(&rest, "");
    const char *port_text = host != NULL ? cut_port(&host) : NULL;
    long long port = DEFAULT_PORT;
    if (host == NULL || *code == '\0' || strlen(code) >= CODE_SIZE || *host == '\0' ||
        *host == '-' || strlen(host) >= HOST_SIZE || host[strspn(host, HOST_CHARACTERS)] != '\0')
        return error_set(error, _("\"%.80s\" is not CODE@HOST or CODE@HOST:PORT"), text);
    if (port_text != NULL && !word_to_integer(port_text, 1, MAX_PORT, &port))
        return error_set(error, _("\"%.20s\" is not a port from 1 to %d"), port_text, MAX_PORT);
    *invitation =
        (Invitation){.port = (int)port, .reach = REACH_ANYONE, .is_port_typed = port_text != NULL};
    text_copy_harmless(invitation->code, CODE_SIZE, code);
    text_copy_harmless(invitation->host, HOST_SIZE, host);
    return true;
}

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"

static bool is_among(char character, const char *set)
{
    return character != '\0' && strchr(set, character) != NULL;
}

/* The length of the host and port that start here, without the stop that ends a sentence. */
static int place_length(const char *place)
{
    int length = (int)strspn(place, *place == '[' ? LETTERS "._:%[]" : LETTERS "._:%");
    while (length > 0 && is_among(place[length - 1], ".:-_"))
        length--;
    return length;
}

/* A sentence may have a mail address too, so a word with a code's groups is preferred. */
static bool find_code_at_host(char out[INVITATION_LINE_SIZE], const char *text)
{
    int most_hyphens = -1;
    for (const char *at = text; (at = strchr(at, '@')) != NULL; at++) {
        const char *code = at;
        int hyphens = 0;
        while (code > text && is_among(code[-1], LETTERS))
            hyphens += *--code == '-';
        if (code == at || place_length(at + 1) == 0 || hyphens <= most_hyphens)
            continue;
        most_hyphens = hyphens;
        code += strspn(code, "-");
        snprintf(out, INVITATION_LINE_SIZE, "%.*s", (int)(at - code) + 1 + place_length(at + 1),
                 code);
    }
    return most_hyphens >= 0;
}

/* "http://HOST:PORT/#CODE" */
static bool find_link(char out[INVITATION_LINE_SIZE], const char *text)
{
    const char *scheme = strstr(text, "://");
    const char *code = scheme != NULL ? strchr(scheme, '#') : NULL;
    if (code == NULL)
        return false;
    const char *host = scheme + strlen("://");
    const size_t length = *host == '[' ? strcspn(host, "]") + 1 : strspn(host, LETTERS "._");
    snprintf(out, INVITATION_LINE_SIZE, "%.*s@%.*s", (int)strspn(code + 1, LETTERS), code + 1,
             (int)length, host);
    return true;
}

/* ssh's "-p PORT", if there is one. */
static bool find_port(Invitation *invitation, const char *text, Error *error)
{
    for (const char *flag = text; (flag = strstr(flag, "-p")) != NULL; flag++) {
        const char *digits = flag + 2 + strspn(flag + 2, " \t\r\n");
        char word[PORT_TEXT_SIZE];
        long long port = 0;
        if ((flag > text && is_among(flag[-1], LETTERS)) || !isdigit((unsigned char)*digits))
            continue;
        snprintf(word, sizeof word, "%.*s", (int)strspn(digits, "0123456789"), digits);
        if (!word_to_integer(word, 1, MAX_PORT, &port))
            return error_set(error, _("\"%.20s\" is not a port from 1 to %d"), word, MAX_PORT);
        invitation->port = (int)port;
        invitation->is_port_typed = true;
        break;
    }
    return true;
}

bool invitation_find(Invitation *invitation, const char *sent, Error *error)
{
    char text[SENT_SIZE];
    char found[INVITATION_LINE_SIZE];
    text_fold(text, sizeof text, sent);
    if (!find_code_at_host(found, text) && !find_link(found, text))
        return error_set(error, _("\"%.80s\" has no CODE@HOST in it, and no link to a table"),
                         sent);
    return invitation_parse(invitation, found, error) &&
           (invitation->is_port_typed || find_port(invitation, text, error));
}

const char *invitation_ssh_line(char out[INVITATION_LINE_SIZE], const Invitation *invitation)
{
    snprintf(out, INVITATION_LINE_SIZE, "ssh -p %d %s@%s", invitation->port, invitation->code,
             invitation->host);
    return out;
}

const char *invitation_join_line(char out[INVITATION_LINE_SIZE], const Invitation *invitation)
{
    const bool has_colons = strchr(invitation->host, ':') != NULL;
    const int length =
        snprintf(out, INVITATION_LINE_SIZE, "gongzhu join %s@%s%s%s", invitation->code,
                 has_colons ? "[" : "", invitation->host, has_colons ? "]" : "");
    if (invitation->port != DEFAULT_PORT)
        snprintf(out + length, (size_t)(INVITATION_LINE_SIZE - length), ":%d", invitation->port);
    return out;
}
