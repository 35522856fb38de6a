#include "net/web/web_guest.h"

#include "base/array.h"
#include "base/i18n.h"
#include "base/words.h"
#include "config/public_url.h"
#include "io/clock.h"
#include "net/web/answer.h"
#include "net/wire.h"

#include <fcntl.h>
#include <libwebsockets.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

enum { CHUNK_SIZE = 4096, DESCRIPTORS = 8, LINGER_SECONDS = 1 };
enum { EMPTY_ROUNDS = 200, EMPTY_ROUNDS_MS = 10 * 1000 };

static const char TABLES[] = "/table/";

typedef struct {
    const char *page;
    Wire server;
    struct lws *browser;
    struct lws *line; /* watches a copy of the server's descriptor; NULL once that has hung up */
    WebRequest request;
    const Narration *narration;
    void *narrator; /* NULL unless the browser has asked for one */
    bool owes_pulse;
    int empty_rounds; /* of the loop, in a row, that have passed nothing on */
    Time empty_since, last_round;
} WebGuest;

/* Empty if the request has none. It lasts until the next call. */
static const char *header(struct lws *browser, enum lws_token_indexes name)
{
    static char value[MAX_REQUEST_BYTES + 1];
    return lws_hdr_copy(browser, value, sizeof value, name) > 0 ? value : "";
}

static void read_request(WebRequest *request, struct lws *browser)
{
    text_copy_harmless(request->host, sizeof request->host, header(browser, WSI_TOKEN_HOST));
    request->language = web_language(header(browser, WSI_TOKEN_HTTP_ACCEPT_LANGUAGE));
    request->takes_gzip = strstr(header(browser, WSI_TOKEN_HTTP_ACCEPT_ENCODING), "gzip") != NULL;
    request->wants_body = lws_hdr_total_length(browser, WSI_TOKEN_GET_URI) > 0;
}

/* Closing with some of the request unread could lose the answer. */
static _Noreturn void hang_up(int socket)
{
    char unread[CHUNK_SIZE];
    shutdown(socket, SHUT_WR);
    fcntl(socket, F_SETFL, 0);
    alarm(LINGER_SECONDS);
    for (int i = 0; i < MAX_UNSENT_BYTES / CHUNK_SIZE && read(socket, unread, sizeof unread) > 0;)
        i++;
    _exit(EXIT_SUCCESS);
}

static _Noreturn void refuse(struct lws *browser, const char *status, const char *reason)
{
    web_send_refusal(lws_get_socket_fd(browser), status, reason);
    hang_up(lws_get_socket_fd(browser));
}

static _Noreturn void answer_request(WebGuest *guest, struct lws *browser, const char *path)
{
    read_request(&guest->request, browser);
    if (!guest->request.wants_body && lws_hdr_total_length(browser, WSI_TOKEN_HEAD_URI) == 0)
        refuse(browser, HTTP_WRONG_METHOD, _("There is no such page."));
    web_send_file(lws_get_socket_fd(browser), path, &guest->request);
    hang_up(lws_get_socket_fd(browser));
}

/* Whoever sends none is a program, and not another site's page in a friend's browser. */
static bool is_own_origin(const WebGuest *guest, struct lws *browser)
{
    const char *origin = header(browser, WSI_TOKEN_ORIGIN);
    const char *host = url_authority(origin);
    const size_t length = strlen(origin);
    return length == 0 ||
           (host != NULL &&
            (word_equal(host, guest->request.host) ||
             (strncasecmp(origin, guest->page, length) == 0 && guest->page[length] == '/')));
}

/* The last address of X-Forwarded-For, which is the one that the proxy saw for itself. */
static const char *forwarded_for(struct lws *browser)
{
    const char *last = header(browser, WSI_TOKEN_X_FORWARDED_FOR);
    for (const char *at = last; *at != '\0'; at++)
        last = strchr(", ;", *at) != NULL ? at + 1 : last;
    return last;
}

static bool introduce(WebGuest *guest, struct lws *browser, const char *code)
{
    Message message;
    char harmless[ADDRESS_SIZE];
    text_copy_harmless(harmless, CODE_SIZE, code);
    Json *json = message_begin(&message, "user", harmless);
    if (json == NULL)
        return false;
    text_copy_harmless(harmless, sizeof harmless, forwarded_for(browser));
    json_string(json, "forwarded", harmless);
    wire_send(&guest->server, &message);
    return !guest->server.is_broken;
}

static bool find_narrator(WebGuest *guest, struct lws *browser)
{
    static const char WISH[] = "narrate=";
    const char *query = header(browser, WSI_TOKEN_HTTP_URI_ARGS);
    if (strncmp(query, WISH, strlen(WISH)) != 0)
        return true;
    guest->narrator =
        guest->narration->begin(web_language(query + strlen(WISH)), guest->narration->context);
    return guest->narrator != NULL;
}

/* Any code gets in: it is the server that knows the codes, and can say what is wrong. */
static bool check_upgrade(WebGuest *guest, struct lws *browser, const char *protocol)
{
    char path[HOST_SIZE];
    read_request(&guest->request, browser);
    text_copy_harmless(path, sizeof path, header(browser, WSI_TOKEN_GET_URI));
    if (!word_equal(protocol, "websocket"))
        answer_request(guest, browser, path);
    if (strncmp(path, TABLES, strlen(TABLES)) != 0)
        refuse(browser, HTTP_NOT_FOUND, _("There is no such page."));
    if (!is_own_origin(guest, browser))
        refuse(browser, HTTP_FORBIDDEN, _("A table can be joined only from its own page."));
    return find_narrator(guest, browser) && introduce(guest, browser, path + strlen(TABLES));
}

/* Writes to the server may wait: it reads promptly, unless it means to slow this guest. */
static bool open_line(WebGuest *guest, struct lws *browser)
{
    const lws_sock_file_fd_type copy = {.filefd = dup(guest->server.socket)};
    guest->line = lws_adopt_descriptor_vhost(lws_get_vhost(browser), LWS_ADOPT_RAW_FILE_DESC, copy,
                                             NULL, NULL);
    alarm(0);
    if (guest->narrator != NULL)
        lws_set_timer_usecs(browser, PROBE_AFTER_MS * LWS_US_PER_MS);
    return guest->line != NULL && fcntl(guest->server.socket, F_SETFL, 0) == 0;
}

static bool close_with(struct lws *browser, enum lws_close_status status)
{
    lws_close_reason(browser, status, NULL, 0);
    return false;
}

/* A message becomes a line piece by piece, so the server's limits are the only ones. Once that has
 * hung up, its last words are still to be passed on. */
static bool hear_browser(WebGuest *guest, char *piece, size_t size)
{
    if (lws_frame_is_binary(guest->browser))
        return close_with(guest->browser, LWS_CLOSE_STATUS_UNACCEPTABLE_OPCODE);
    for (size_t i = 0; i < size; i++)
        piece[i] = (char)(piece[i] == '\n' ? ' ' : piece[i]);
    const bool is_last = lws_is_final_fragment(guest->browser);
    guest->empty_rounds = size > 0 || is_last ? 0 : guest->empty_rounds;
    const struct iovec parts[] = {{piece, size}, {&(char){'\n'}, is_last}};
    if (writev(guest->server.socket, parts, COUNT_OF(parts)) < 0)
        lws_callback_on_writable(guest->browser);
    return true;
}

/* The server is not read again until the browser has taken this, so it is the server that keeps
 * unread output, and limits it. */
static void hear_server(WebGuest *guest)
{
    wire_receive(&guest->server);
    lws_rx_flow_control(guest->line, false);
    lws_callback_on_writable(guest->browser);
}

static bool send_frame(struct lws *browser, WireLine line)
{
    unsigned char *frame = malloc(LWS_PRE + line.size);
    const bool is_sent =
        frame != NULL && lws_write(browser, memcpy(frame + LWS_PRE, line.text, line.size),
                                   line.size, LWS_WRITE_TEXT) >= 0;
    free(frame);
    lws_callback_on_writable(browser);
    return is_sent;
}

/* Ends the message, and frees it. */
static bool send_message(struct lws *browser, Message *message, bool is_wanted)
{
    const bool goes_on =
        message_end(message) &&
        (!is_wanted || send_frame(browser, (WireLine){message->text, message->size - 1}));
    free(message->text);
    return goes_on;
}

/* The server's object is left open, for the narrator to go on with. */
static bool send_narrated(const WebGuest *guest, WireLine line)
{
    Message message = {.json.needs_comma = true};
    if ((message.json.out = open_memstream(&message.text, &message.size)) == NULL)
        return false;
    JsonValue *said = json_parse(line.text, line.size, NULL, &(Error){0});
    fwrite(line.text, 1, line.size - 1, message.json.out);
    guest->narration->annotate(guest->narrator, said, &message.json);
    json_free(said);
    return send_message(guest->browser, &message, true);
}

/* A script cannot see pings, so a pulse shows it that the line is alive. The narrator thinks in
 * steps, between which both sides are heard. */
static bool use_lull(WebGuest *guest)
{
    Message message;
    const bool is_pulse = guest->owes_pulse;
    Json *json = message_begin(&message, "is", is_pulse ? "pulse" : "review");
    guest->owes_pulse = false;
    const bool has_thought =
        json != NULL && !is_pulse && guest->narration->think(guest->narrator, json);
    guest->empty_rounds = has_thought ? 0 : guest->empty_rounds;
    return json != NULL && send_message(guest->browser, &message, is_pulse || has_thought);
}

static bool tell_browser(WebGuest *guest)
{
    WireLine line;
    const WireResult result = wire_take_line(&guest->server, &line);
    if (result == WIRE_NO_LINE && guest->server.has_ended)
        return close_with(guest->browser, LWS_CLOSE_STATUS_NORMAL);
    if (result == WIRE_NO_LINE && guest->line != NULL)
        return lws_rx_flow_control(guest->line, true) >= 0 &&
               (guest->narrator == NULL || use_lull(guest));
    if (result == WIRE_NO_LINE)
        wire_receive(&guest->server);
    if (result != WIRE_LINE)
        return lws_callback_on_writable(guest->browser) >= 0;
    guest->empty_rounds = 0;
    return guest->narrator != NULL ? send_narrated(guest, line) : send_frame(guest->browser, line);
}

/* Returns whether the connection goes on. */
static bool handle(WebGuest *guest, struct lws *link, enum lws_callback_reasons event, void *data,
                   size_t size)
{
    switch (event) {
    case LWS_CALLBACK_HTTP:
        answer_request(guest, link, data);
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE:
        return check_upgrade(guest, link, data);
    case LWS_CALLBACK_ESTABLISHED:
        return open_line(guest, link);
    case LWS_CALLBACK_RECEIVE:
        return hear_browser(guest, data, size);
    case LWS_CALLBACK_TIMER:
        guest->owes_pulse = true;
        lws_set_timer_usecs(link, PROBE_AFTER_MS * LWS_US_PER_MS);
        return lws_callback_on_writable(link) >= 0;
    case LWS_CALLBACK_SERVER_WRITEABLE:
        return tell_browser(guest);
    case LWS_CALLBACK_RAW_RX_FILE:
        hear_server(guest);
        return true;
    case LWS_CALLBACK_RAW_CLOSE_FILE:
        guest->line = NULL;
        alarm(DEAD_AFTER_MS / 1000);
        lws_callback_on_writable(guest->browser);
        return true;
    case LWS_CALLBACK_RAW_ADOPT: /* CONNECT */
        _exit(EXIT_SUCCESS);
    case LWS_CALLBACK_WSI_DESTROY:
        if (link == guest->browser)
            _exit(EXIT_SUCCESS);
        return true;
    default:
        return true;
    }
}

static int hear_library(struct lws *link, enum lws_callback_reasons event, void *unused, void *data,
                        size_t size)
{
    (void)unused;
    return handle(lws_context_user(lws_get_context(link)), link, event, data, size) ? 0 : -1;
}

/* Pings and empty fragments never reach the server, so its allowance does not count them. A
 * millisecond counts once, since the library spins through the last one before a timer. */
static bool is_flooded(WebGuest *guest)
{
    const Time now = time_now();
    if (now == guest->last_round)
        return false;
    guest->last_round = now;
    const int round = guest->empty_rounds++;
    if (round % EMPTY_ROUNDS != 0)
        return false;
    const Time since = guest->empty_since;
    guest->empty_since = now;
    return round > 0 && now - since < EMPTY_ROUNDS_MS;
}

void web_guest_run(const Confinement *confinement, const Narration *narration, const char *page,
                   int connection, int server)
{
    static const struct lws_protocols PROTOCOLS[] = {
        {.name = "table", .callback = hear_library, .rx_buffer_size = CHUNK_SIZE}, {0}};
    static const lws_retry_bo_t PROBES = {.secs_since_valid_ping = PROBE_AFTER_MS / 1000,
                                          .secs_since_valid_hangup = DEAD_AFTER_MS / 1000};
    WebGuest guest = {page, .server = wire_open(server), .narration = narration};
    alarm(REQUEST_MS / 1000);
    lws_set_log_level(0, NULL);
    struct lws_context *context = lws_create_context(&(struct lws_context_creation_info){
        .port = CONTEXT_PORT_NO_LISTEN_SERVER,
        .protocols = PROTOCOLS,
        .gid = -1,
        .uid = -1,
        .options = LWS_SERVER_OPTION_VALIDATE_UTF8,
        .user = &guest,
        .max_http_header_data = MAX_REQUEST_BYTES,
        .fd_limit_per_thread = DESCRIPTORS,
        .retry_and_idle_policy = &PROBES,
    });
    if (context != NULL && confinement_enter(confinement))
        guest.browser = lws_adopt_socket(context, connection);
    while (guest.browser != NULL && lws_service(context, 0) >= 0 && !is_flooded(&guest))
        continue;
    _exit(EXIT_FAILURE);
}
