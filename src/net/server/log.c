#include "net/server/log.h"

#include "base/i18n.h"
#include "io/json.h"

#include <poll.h>
#include <time.h>
#include <unistd.h>

enum { MOMENT_SIZE = 32 };

void log_listening(LogStyle style, const Invitation *invitation)
{
    if (style == LOG_JSON) {
        Json json = json_begin(stdout);
        json_string(&json, "event", "listening");
        json_integer(&json, "port", invitation->port);
        json_string(&json, "fingerprint", invitation->fingerprint);
        json_end(&json);
    } else if (style == LOG_TEXT) {
        char line[INVITATION_LINE_SIZE];
        printf(_("Listening on port %d, with the key %s\nTo open a table: %s\n"), invitation->port,
               invitation->fingerprint, invitation_ssh_line(line, invitation));
    }
    fflush(stdout);
}

static void write_entry(LogStyle style, LogEntry entry, const char *moment)
{
    const char *const keys[] = {"event", "time", "code", "address", "name", "text"};
    const char *const values[] = {entry.event,   moment,     entry.code,
                                  entry.address, entry.name, entry.text};
    if (style == LOG_JSON) {
        Json json = json_begin(stdout);
        for (int i = 0; i < COUNT_OF(keys); i++)
            if (values[i] != NULL)
                json_string(&json, keys[i], values[i]);
        json_end(&json);
        return;
    }
    printf("%s %s", moment, entry.event);
    for (int i = 2; i < COUNT_OF(keys); i++)
        if (values[i] != NULL) {
            printf(" %s=", keys[i]);
            json_string(&(Json){.out = stdout}, NULL, values[i]);
        }
    putchar('\n');
}

void log_write(LogStyle style, LogEntry entry)
{
    if (style == LOG_NONE)
        return;
    char moment[MOMENT_SIZE] = "";
    const time_t now = time(NULL);
    strftime(moment, sizeof moment, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &(struct tm){0}));
    struct pollfd output = {STDOUT_FILENO, POLLOUT, 0};
    flockfile(stdout);
    if (poll(&output, 1, 0) == 1 && output.revents == POLLOUT) {
        write_entry(style, entry, moment);
        fflush(stdout);
    }
    funlockfile(stdout);
}
