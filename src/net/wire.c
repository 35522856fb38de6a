#include "net/wire.h"

#include "base/i18n.h"

#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { INCOMING_SIZE = MAX_MESSAGE_BYTES + sizeof "\r\n" - 1 };

void wire_speak_english(void)
{
    /* The C locale is built in, so this allocates nothing that would have to be freed. */
    uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0));
}

bool wire_pair(int ends[2], Error *error)
{
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return error_set(error, _("cannot make a pipe: %s"), strerror(errno));
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    return true;
}

Wire wire_open(int socket)
{
    fcntl(socket, F_SETFL, O_NONBLOCK);
    Wire wire = {socket, .incoming = malloc(INCOMING_SIZE)};
    wire.has_ended = wire.incoming == NULL;
    return wire;
}

void wire_close(Wire *wire)
{
    if (wire->socket >= 0)
        close(wire->socket);
    free(wire->incoming);
    free(wire->outgoing);
    *wire = (Wire){-1, .has_ended = true, .is_broken = true};
}

struct pollfd wire_interest(const Wire *wire)
{
    return (struct pollfd){wire->socket, (short)(POLLIN | (wire->unsent > 0 ? POLLOUT : 0)), 0};
}

bool wire_is_only_delayed(void)
{
    return errno == EAGAIN || errno == EINTR;
}

void wire_receive(Wire *wire)
{
    if (wire->has_ended)
        return;
    wire->received -= wire->taken;
    memmove(wire->incoming, wire->incoming + wire->taken, wire->received);
    wire->taken = 0;
    const ssize_t count =
        recv(wire->socket, wire->incoming + wire->received, INCOMING_SIZE - wire->received, 0);
    if (count > 0)
        wire->received += (size_t)count;
    else
        wire->has_ended = count == 0 || !wire_is_only_delayed();
}

/* The last line needs no line end. */
static WireResult take_any_line(Wire *wire, WireLine *line)
{
    const size_t left = wire->received - wire->taken;
    if (left == 0)
        return WIRE_NO_LINE;
    const char *start = wire->incoming + wire->taken;
    const char *end = memchr(start, '\n', left);
    if (end == NULL && left < INCOMING_SIZE && !wire->has_ended)
        return WIRE_NO_LINE;
    *line = (WireLine){start, end != NULL ? (size_t)(end - start) : left};
    wire->taken += line->size + (end != NULL);
    line->size -= line->size > 0 && start[line->size - 1] == '\r';
    return line->size > MAX_MESSAGE_BYTES || (end == NULL && left == INCOMING_SIZE)
               ? WIRE_LINE_TOO_LONG
               : WIRE_LINE;
}

WireResult wire_take_line(Wire *wire, WireLine *line)
{
    const WireResult result = take_any_line(wire, line);
    if (result == WIRE_NO_LINE)
        return result;
    const bool is_a_rest = wire->is_skipping;
    wire->is_skipping = wire->incoming[wire->taken - 1] != '\n';
    return is_a_rest || line->size == 0 ? WIRE_NOTHING_SAID : result;
}

Json *message_begin(Message *message, const char *key, const char *kind)
{
    FILE *out = open_memstream(&message->text, &message->size);
    if (out == NULL)
        return NULL;
    message->json = json_begin(out);
    json_string(&message->json, key, kind);
    return &message->json;
}

bool message_end(Message *message)
{
    json_end(&message->json);
    return fclose(message->json.out) == 0;
}

static bool queue(Wire *wire, const char *text, size_t size)
{
    if (wire->is_broken || wire->unsent + size > MAX_UNSENT_BYTES)
        return false;
    char *outgoing = realloc(wire->outgoing, wire->unsent + size);
    if (outgoing == NULL)
        return false;
    memcpy(outgoing + wire->unsent, text, size);
    wire->outgoing = outgoing;
    wire->unsent += size;
    return true;
}

void wire_send(Wire *wire, Message *message)
{
    wire->is_broken = !message_end(message) || !queue(wire, message->text, message->size);
    free(message->text);
    wire_flush(wire);
}

void wire_flush(Wire *wire)
{
    if (wire->unsent == 0 || wire->is_broken)
        return;
    const ssize_t count = send(wire->socket, wire->outgoing, wire->unsent, MSG_NOSIGNAL);
    if (count < 0) {
        wire->is_broken = !wire_is_only_delayed();
        return;
    }
    wire->unsent -= (size_t)count;
    memmove(wire->outgoing, wire->outgoing + count, wire->unsent);
}

void wire_send_error(Wire *wire, const char *text, int id)
{
    Message message;
    Json *json = message_begin(&message, "is", "error");
    if (json == NULL)
        return;
    json_string(json, "text", text);
    if (id >= 0)
        json_integer(json, "id", id);
    if (id == LAST_WORD)
        json_bool(json, "closing", true);
    wire_send(wire, &message);
}
