#include "net/server/visitor.h"

#include "base/i18n.h"

#include <stdlib.h>
#include <unistd.h>

enum { BURST_MS = MESSAGE_BURST * MESSAGE_INTERVAL_MS };

Visitor *visitor_new(int socket, const char *address)
{
    Visitor *visitor = calloc(1, sizeof *visitor);
    if (visitor == NULL) {
        close(socket);
        return NULL;
    }
    visitor->wire = wire_open(socket);
    snprintf(visitor->address, sizeof visitor->address, "%s", address);
    visitor->arrived = time_now();
    visitor->spent_until = visitor->arrived - BURST_MS;
    return visitor;
}

void visitor_free(Visitor *visitor)
{
    wire_close(&visitor->wire);
    free(visitor);
}

void visitor_dismiss(Visitor *visitor, const char *reason)
{
    if (!visitor->is_dismissed)
        wire_send_error(&visitor->wire, reason, LAST_WORD);
    visitor->is_dismissed = true;
}

void visitor_charge(Visitor *visitor, int messages)
{
    const Time earliest = time_now() - BURST_MS;
    visitor->spent_until = (visitor->spent_until > earliest ? visitor->spent_until : earliest) +
                           (Time)messages * MESSAGE_INTERVAL_MS;
}

static bool read_request(Visitor *visitor, WireResult result, WireLine line, Error *error)
{
    visitor->request.id = NOT_GIVEN;
    if (result == WIRE_LINE_TOO_LONG)
        return error_set(error, _("the line is too long: the limit is %d bytes"),
                         MAX_MESSAGE_BYTES);
    return room_request_parse(&visitor->request, line, error) &&
           (visitor->spent_until <= time_now() ||
            error_set(error, _("Too many messages: please slow down.")));
}

bool visitor_next_request(Visitor *visitor)
{
    WireLine line;
    for (WireResult result; !visitor->is_dismissed &&
                            (result = wire_take_line(&visitor->wire, &line)) != WIRE_NO_LINE;) {
        Error error;
        visitor->has_spoken = true;
        visitor_charge(visitor, 1);
        if (visitor->spent_until > time_now() + BURST_MS)
            visitor_dismiss(visitor, _("Too many messages: the connection is closed."));
        else if (result == WIRE_NOTHING_SAID)
            continue;
        else if (read_request(visitor, result, line, &error))
            return true;
        else
            wire_send_error(&visitor->wire, error.message, visitor->request.id);
    }
    return false;
}
