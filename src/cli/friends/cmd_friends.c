/* `host`, `join` and `serve`. */
#include "cli/shared/match_flags.h"
#include "cli/shared/on_screen.h"
#include "io/files.h"
#include "net/server/module.h"
#include "plain/plain.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

/* The flags of a server, numbered on from `first`. */
enum {
    SERVER_PORT,
    SERVER_LISTEN,
    SERVER_WEB_PORT,
    SERVER_NO_WEB,
    SERVER_PUBLIC_URL,
    SERVER_GRACE,
    SERVER_FLAG_COUNT
};

/* clang-format off */
#define SERVER_FLAGS(first) \
    [(first) + SERVER_PORT] = {"port", "N", N_("listen on this port, not 2626; 0 takes a free one")}, \
    [(first) + SERVER_LISTEN] = {"listen", "ADDRESS", N_("listen on this address alone")}, \
    [(first) + SERVER_WEB_PORT] = {"web-port", "N", N_("serve browsers on this port, not 2627")}, \
    [(first) + SERVER_NO_WEB] = {"no-web", NULL, N_("serve no browsers")}, \
    [(first) + SERVER_PUBLIC_URL] = {"public-url", "URL", N_("invite browsers to this proxy or tunnel")}, \
    [(first) + SERVER_GRACE] = {"grace", "SECONDS", N_("wait so long for one who drops, not 45")}
/* clang-format on */

enum { MAX_GRACE_SECONDS = 24 * 60 * 60 };

static bool server_flags_read(const Flags *flags, int first, ServerOptions *options, Error *error)
{
    const char *address = flags_last(flags, first + SERVER_LISTEN);
    options->address = address != NULL ? address : options->address;
    options->serves_web &= !flags_have(flags, first + SERVER_NO_WEB);
    const char *url = flags_last(flags, first + SERVER_PUBLIC_URL);
    if (url != NULL && !public_url_parse(options->public_url, url, error))
        return error_prefix(error, "--public-url: ");
    return flags_int(flags, first + SERVER_WEB_PORT, 0, MAX_PORT, &options->web_port, error) &&
           flags_int(flags, first + SERVER_PORT, 0, MAX_PORT, &options->port, error) &&
           flags_int(flags, first + SERVER_GRACE, 0, MAX_GRACE_SECONDS, &options->grace_seconds,
                     error);
}

/* Before anything listens or dials: whether there is a way to show the table. */
static bool check_screen(bool is_plain, Error *error)
{
    return is_plain || screen_is_there() ||
           error_set(error, _("the screens need a terminal; without one, add --plain"));
}

/* Runs a front end at the table, and closes the remote. */
static ExitStatus visit(Context *context, Remote *remote, Seat seat, bool is_plain)
{
    Error error;
    if (!is_plain)
        return screen_run(context, (Route){TO_LOBBY, .remote = remote, .seat = seat});
    return status_of(plain_visit(remote, context_home(context), seat, &error), &error);
}

static const Flag HOST_FLAGS[MAX_COMMAND_FLAGS] = {
    MATCH_FLAGS,
    [RESUME] = {"resume", NULL, N_("open the newest unfinished table again, under its code")},
    SERVER_FLAGS(MATCH_FLAG_COUNT),
};

/* The draft must outlive the server, which borrows its deals. */
static void set_up_room(Hosting *hosting, const Record *draft, const uint64_t *seed)
{
    ServerOptions *server = &hosting->server;
    server->rules = draft->match.rules;
    server->deals = (int)draft->match.game_limit;
    server->seed = seed;
    server->planned = draft->planned;
    server->planned_count = draft->planned_count;
    memcpy(server->computers, draft->players, sizeof draft->players);
    for (int seat = server->rules.seats - 1; seat >= 0; seat--)
        if (draft->players[seat].kind == PLAYER_HUMAN)
            hosting->seat = (Seat)seat;
}

/* The record is written after the first game, which is too late to learn that it cannot be. */
static bool check_record(const Hosting *hosting, Error *error)
{
    if (hosting->record == NULL || hosting->saved != NULL)
        return true;
    Saver *saver = saver_new(hosting->record, error);
    saver_free(saver);
    return saver != NULL;
}

static ExitStatus host(Context *context)
{
    const Flags *flags = &context->flags;
    const bool is_plain = flags_have(flags, PLAIN_TEXT);
    Hosting hosting = {server_options(&context->settings, context->resources, context->threads),
                       .name = context->settings.name, .record = flags_last(flags, RECORD)};
    char saved[PATH_MAX];
    Wishes wishes = {0};
    Record draft;
    Error error;
    const NetModule *net = net_module(&error);
    if (net == NULL)
        return fail_run(&error);
    if (flags_have(flags, RESUME) && net->find_hosted(saved, &hosting.server))
        hosting.saved = saved;
    if (!wishes_read(context, &wishes, &error) ||
        !server_flags_read(flags, MATCH_FLAG_COUNT, &hosting.server, &error))
        return fail_usage(context, &error);
    if (!check_record(&hosting, &error) || !wishes_draft_record(context, &wishes, &draft, &error))
        return fail_file(&error);
    screen_regain_keyboard(flags_last(flags, HANDS));
    set_up_room(&hosting, &draft, context->seed_given ? &context->seed : NULL);
    const bool can_open = check_screen(is_plain, &error) &&
                          (!flags_have(flags, RESUME) || hosting.saved != NULL ||
                           error_set(&error, _("there is no unfinished table to resume")));
    Remote *remote = can_open ? net->host(&hosting, &error) : NULL;
    const ExitStatus status =
        remote != NULL ? visit(context, remote, hosting.seat, is_plain) : fail_run(&error);
    record_free(&draft);
    return status;
}

const Command CMD_HOST = {
    .name = "host",
    .summary = N_("Open a table for friends, and show the line to send them"),
    .details = N_("They need only a phone, or ssh. Computers take the seats that stay open.\n"
                  "The deals are secret, so --seed steers only the computer players."),
    .example = "gongzhu host --rules mainland",
    .flags = HOST_FLAGS,
    .takes = TAKES_RULES | TAKES_SEED | TAKES_THREADS,
    .on_screen = true,
    .run = host,
};

enum { NAME, WATCH, JOIN_PORT, JOIN_PLAIN };

static const Flag JOIN_FLAGS[MAX_COMMAND_FLAGS] = {
    [NAME] = {"name", "NAME", N_("sit down under this name, or with this token, unasked")},
    [WATCH] = {"watch", NULL, N_("take no seat")},
    [JOIN_PORT] = {"port", "N", N_("the table's port; also -p N, as for ssh")},
    [JOIN_PLAIN] = PLAIN_FLAG,
};

static bool check_name(const char *name, Error *error)
{
    return name == NULL || (name[0] != '\0' && strlen(name) < PERSON_NAME_SIZE) ||
           error_set(error, _("--name takes a name of 1 to %d bytes"), PERSON_NAME_SIZE - 1);
}

/* A pasted line comes as many words, unless it was quoted. */
static bool read_invitation(const Flags *flags, Invitation *invitation, Error *error)
{
    Text sent = {0};
    for (int i = 0; i < flags->operand_count; i++)
        text_extend(&sent, " ", text_of(PLAIN, flags->operands[i]));
    if (!invitation_find(invitation, sent.string, error))
        return false;
    const char *port = flags_last(flags, JOIN_PORT);
    invitation->is_port_typed |= port != NULL;
    return flags_int(flags, JOIN_PORT, 1, MAX_PORT, &invitation->port, error);
}

static ExitStatus join(Context *context)
{
    const Flags *flags = &context->flags;
    const bool is_plain = flags_have(flags, JOIN_PLAIN);
    const bool watches = flags_have(flags, WATCH);
    const char *name = flags_last(flags, NAME);
    Invitation invitation;
    Error error;
    if (!read_invitation(flags, &invitation, &error) || !check_name(name, &error))
        return fail_usage(context, &error);
    const NetModule *net = net_module(&error);
    Remote *remote = net != NULL && check_screen(is_plain, &error)
                         ? net->join(&invitation, name == NULL && !watches, &error)
                         : NULL;
    if (remote == NULL)
        return fail_run(&error);
    /* After a refusal the front end asks for a name, as it does without the flag. */
    if (watches)
        remote_watch(remote, name != NULL ? name : context->settings.name, &error);
    else if (name != NULL && !remote_sit(remote, name, NO_SEAT, &error))
        fail_run(&error);
    return visit(context, remote, NO_SEAT, is_plain);
}

const Command CMD_JOIN = {
    .name = "join",
    .operands = "CODE@HOST[:PORT]",
    .summary = N_("Sit down at a friend's table"),
    .details = N_("You keep your own settings, and the finished games go to your saved matches.\n"
                  "Paste whatever you were sent: the ssh line will do, even inside a sentence.\n"
                  "The code \"new\" opens a table on a server."),
    .example = "gongzhu join k7m-p2x-9qd@192.168.1.5",
    .flags = JOIN_FLAGS,
    .takes = TAKES_THREADS,
    .min_operands = 1,
    .max_operands = ANY_NUMBER,
    .on_screen = true,
    .run = join,
};

enum { OPEN = SERVER_FLAG_COUNT, KEYS, DELAY, PREFIX, MAX_GUESTS, MAX_PER_ADDRESS, MAX_TABLES };

enum { HIGHEST_LIMIT = 100000 };

static const Flag SERVE_FLAGS[MAX_COMMAND_FLAGS] = {
    SERVER_FLAGS(0),
    [OPEN] = {"open", NULL, N_("let anybody open a table")},
    [KEYS] = {"keys", "FILE", N_("or only these keys, not ~/.ssh/authorized_keys")},
    [DELAY] = {"delay", "MS", N_("the pause before a computer's card")},
    [PREFIX] = {"prefix", "WORD", N_("begin every new code with this")},
    [MAX_GUESTS] = {"max-guests", "N", N_("connections in all, not 1200")},
    [MAX_PER_ADDRESS] = {"max-per-address", "N", N_("connections from one address, not 32")},
    [MAX_TABLES] = {"max-tables", "N", N_("tables at once, not 300")},
};

static bool read_options(const Context *context, ServerOptions *options, Error *error)
{
    const Flags *flags = &context->flags;
    options->is_open = flags_have(flags, OPEN);
    options->keys = flags_last(flags, KEYS);
    options->prefix = flags_have(flags, PREFIX) ? flags_last(flags, PREFIX) : "";
    options->log = context->json ? LOG_JSON : LOG_TEXT;
    if (options->is_open && options->keys != NULL)
        return error_set(error, _("give --open or --keys, not both"));
    return server_flags_read(flags, 0, options, error) &&
           (code_check_prefix(options->prefix, error) || error_prefix(error, "--prefix: ")) &&
           flags_int(flags, DELAY, 0, MAX_DELAY, &options->delay, error) &&
           flags_int(flags, MAX_GUESTS, 1, HIGHEST_LIMIT, &options->max_guests, error) &&
           flags_int(flags, MAX_PER_ADDRESS, 1, HIGHEST_LIMIT, &options->max_per_address, error) &&
           flags_int(flags, MAX_TABLES, 1, HIGHEST_LIMIT, &options->max_tables, error);
}

/* With no file of keys nobody can open a table, but those that were saved still go on. */
static bool find_keys(const NetModule *net, ServerOptions *options, char usual[PATH_MAX],
                      Error *error)
{
    Problems problems = problems_printed();
    if (options->is_open)
        return true;
    if (options->keys == NULL && file_path(usual, FOLDER_HOME, ".ssh/authorized_keys", error) &&
        access(usual, F_OK) == 0)
        options->keys = usual;
    if (options->keys != NULL)
        return net->authorized_keys_check(options->keys, &problems, error);
    fprintf(stderr, "%s: %s\n", PACKAGE_NAME,
            _("nobody can open a table: give --open, or --keys FILE"));
    return true;
}

static ExitStatus serve(Context *context)
{
    ServerOptions options =
        server_options(&context->settings, context->resources, context->threads);
    char usual_keys[PATH_MAX];
    Invitation invitation;
    Error error;
    if (!read_options(context, &options, &error))
        return fail_usage(context, &error);
    const NetModule *net = net_module(&error);
    if (net == NULL)
        return fail_run(&error);
    if (!find_keys(net, &options, usual_keys, &error))
        return fail_file(&error);
    if (net_shortfall() != NULL)
        fprintf(stderr, "%s: %s\n", PACKAGE_NAME, net_shortfall());
    sigset_t endings;
    sigemptyset(&endings);
    sigaddset(&endings, SIGINT);
    sigaddset(&endings, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &endings, NULL);
    signal(SIGPIPE, SIG_IGN);
    Server *server = net->server_serve(&options, &invitation, &error);
    if (server == NULL)
        return fail_run(&error);
    if (invitation.no_web.message[0] != '\0')
        fprintf(stderr, "%s: %s\n", PACKAGE_NAME, invitation.no_web.message);
    sigwait(&endings, &(int){0});
    net->server_stop(server);
    return STATUS_OK;
}

const Command CMD_SERVE = {
    .name = "serve",
    .summary = N_("Serve many tables, with no screen"),
    .details = N_("\"ssh -p PORT new@HOST\" opens a table, which has a code for friends.\n"
                  "Tables are saved at every play, and come back when it starts again."),
    .example = "gongzhu serve --open",
    .flags = SERVE_FLAGS,
    .takes = TAKES_RULES | TAKES_THREADS | TAKES_JSON,
    .run = serve,
};
