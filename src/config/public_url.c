#include "config/public_url.h"

#include "base/i18n.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#define HOST_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-_:[]"

static const char PLAIN[] = "http://", SECURE[] = "https://";

const char *url_authority(const char *url)
{
    return strncasecmp(url, PLAIN, strlen(PLAIN)) == 0     ? url + strlen(PLAIN)
           : strncasecmp(url, SECURE, strlen(SECURE)) == 0 ? url + strlen(SECURE)
                                                           : NULL;
}

bool public_url_parse(char out[URL_SIZE], const char *text, Error *error)
{
    const char *host = url_authority(text);
    const char *path = host != NULL ? host + strspn(host, HOST_CHARACTERS) : text;
    out[0] = '\0';
    if (text[0] == '\0')
        return true;
    if (host == NULL || path == host || (*path != '\0' && *path != '/') ||
        path[strspn(path, HOST_CHARACTERS "/~%")] != '\0')
        return error_set(error, _("\"%.80s\" is not an address such as https://example.org/"),
                         text);
    if (strlen(text) + sizeof "/" > URL_SIZE)
        return error_set(error, _("the address is longer than %d bytes"), URL_SIZE - 2);
    const char *usual_port = host == text + strlen(PLAIN) ? ":80" : ":443";
    const char *port = path - strlen(usual_port);
    const int origin =
        (int)((strncmp(port, usual_port, strlen(usual_port)) == 0 ? port : path) - text);
    snprintf(out, URL_SIZE, "%.*s%s%s", origin, text, path,
             strchr(path, '\0')[-1] == '/' ? "" : "/");
    for (int i = 0; i < origin; i++)
        out[i] = (char)tolower((unsigned char)out[i]);
    return true;
}
