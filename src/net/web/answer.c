#include "net/web/answer.h"

#include "base/array.h"
#include "base/i18n.h"
#include "base/words.h"
#include "net/web/files.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { HEAD_SIZE = 2048, ACCEPTED_SIZE = 512 };

#define EVERY_ANSWER                                                                               \
    "Connection: close\r\nCache-Control: no-cache\r\nX-Content-Type-Options: nosniff\r\n"          \
    "Referrer-Policy: no-referrer\r\nContent-Security-Policy: default-src 'none'; "                \
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

typedef struct {
    const char *key, *value;
} Row;

static const Row TYPES[] = {
    {".html", "text/html; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".json", "application/json"},
    {".svg", "image/svg+xml"},
    {".webmanifest", "application/manifest+json"},
};

/* By the start of a language tag. */
static const Row LANGUAGES[] = {
    {"zh-Hans", "zh_CN"}, {"zh-Hant", "zh_TW"}, {"zh-TW", "zh_TW"}, {"zh-HK", "zh_TW"},
    {"zh-MO", "zh_TW"},   {"zh", "zh_CN"},      {"en", "en"},
};

/* Browsers list them with the best first. */
const char *web_language(const char *accepted)
{
    char list[ACCEPTED_SIZE];
    char *rest = list;
    snprintf(list, sizeof list, "%s", accepted);
    for (const char *tag; (tag = word_split(&rest, ",")) != NULL;)
        for (int i = 0; i < COUNT_OF(LANGUAGES); i++)
            if (strncasecmp(tag, LANGUAGES[i].key, strlen(LANGUAGES[i].key)) == 0)
                return LANGUAGES[i].value;
    return "en";
}

static const char *type_of(const char *name)
{
    const char *ending = strrchr(name, '.');
    for (int i = 0; ending != NULL && i < COUNT_OF(TYPES); i++)
        if (strcmp(ending, TYPES[i].key) == 0)
            return TYPES[i].value;
    return "application/octet-stream";
}

static const WebFile *find_file(const char *name, const char *language)
{
    const size_t length = strlen(name);
    const WebFile *found = NULL;
    for (const WebFile *file = WEB_FILES; file->name != NULL; file++) {
        const char *rest = strncmp(file->name, name, length) == 0 ? file->name + length : "?";
        if (rest[0] == '.' && strcmp(rest + 1, language) == 0)
            return file;
        found = rest[0] == '\0' ? file : found;
    }
    return found;
}

/* Before 15.4, Safari's 'self' does not cover a WebSocket. A policy cannot name an IPv6 address. */
static const char *name_for_policy(const char *host)
{
    const size_t length = strspn(host, "abcdefghijklmnopqrstuvwxyz0123456789.-:");
    return length > 0 && host[length] == '\0' ? host : "invalid";
}

void web_send_file(int socket, const char *path, const WebRequest *request)
{
    const char *name = strcmp(path, "/") == 0 ? "index.html" : path + (path[0] == '/');
    const WebFile *file = find_file(name, request->language);
    if (file == NULL) {
        web_send_refusal(socket, HTTP_NOT_FOUND, _("There is no such page."));
        return;
    }
    const WebBytes body = request->takes_gzip ? file->gzipped : file->plain;
    const char *host = name_for_policy(request->host);
    char head[HEAD_SIZE];
    snprintf(head, sizeof head,
             "HTTP/1.1 200 OK\r\n" EVERY_ANSWER "; script-src 'self'; style-src 'self'; "
             "img-src 'self'; manifest-src 'self'; connect-src 'self' ws://%s wss://%s\r\n"
             "Vary: Accept-Encoding, Accept-Language\r\n"
             "%sContent-Type: %s\r\nContent-Length: %zu\r\n\r\n",
             host, host, request->takes_gzip ? "Content-Encoding: gzip\r\n" : "", type_of(name),
             body.size);
    fcntl(socket, F_SETFL, 0);
    send(socket, head, strlen(head), MSG_NOSIGNAL);
    send(socket, body.bytes, request->wants_body ? body.size : 0, MSG_NOSIGNAL);
}

void web_send_refusal(int socket, const char *status, const char *reason)
{
    char answer[HEAD_SIZE];
    snprintf(answer, sizeof answer,
             "HTTP/1.1 %s\r\n" EVERY_ANSWER "\r\nContent-Type: text/plain; charset=utf-8\r\n"
             "Content-Length: %zu\r\n\r\n%s\n",
             status, strlen(reason) + 1, reason);
    send(socket, answer, strlen(answer), MSG_NOSIGNAL | MSG_DONTWAIT);
}
