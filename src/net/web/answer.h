/* What a browser is answered over HTTP: one answer to a connection. Nothing here parses a request.
 */
#ifndef GONGZHU_NET_WEB_ANSWER_H
#define GONGZHU_NET_WEB_ANSWER_H

#include "net/address.h"

#define HTTP_FORBIDDEN "403 Forbidden"
#define HTTP_NOT_FOUND "404 Not Found"
#define HTTP_WRONG_METHOD "405 Method Not Allowed\r\nAllow: GET, HEAD"
#define HTTP_BUSY "503 Service Unavailable"

typedef struct {
    char host[HOST_SIZE]; /* as the browser names this server */
    const char *language; /* from web_language() */
    bool takes_gzip, wants_body;
} WebRequest;

/* The name of the catalogue that suits an Accept-Language best, or "en". */
const char *web_language(const char *accepted);

/* The built-in file of this path, or a refusal. It waits for the reader. */
void web_send_file(int socket, const char *path, const WebRequest *request);

/* `status` is one of HTTP_…, and `reason` a sentence. It does not wait. */
void web_send_refusal(int socket, const char *status, const char *reason);

#endif
