#include "cli/with_friends.h"
#include "io/files.h"
#include "net/confinement.h"
#include "net/server/host_and_join.h"
#include "net/server/server.h"
#include "net/ssh/authorized_keys.h"

#include <signal.h>
#include <unistd.h>

enum { OPEN = SERVER_FLAG_COUNT, KEYS, DELAY, PREFIX, MAX_GUESTS, MAX_PER_ADDRESS, MAX_TABLES };

enum { HIGHEST_LIMIT = 100000 };

static const Flag FLAGS[] = {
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
    options->is_open = context_flag(context, OPEN) != NULL;
    options->keys = context_flag(context, KEYS);
    options->prefix = context_flag(context, PREFIX) != NULL ? context_flag(context, PREFIX) : "";
    options->log = context->json ? LOG_JSON : LOG_TEXT;
    if (options->is_open && options->keys != NULL)
        return error_set(error, _("give --open or --keys, not both"));
    return server_flags_read(context, 0, options, error) &&
           (code_check_prefix(options->prefix, error) || error_prefix(error, "--prefix: ")) &&
           context_int(context, DELAY, 0, MAX_DELAY, &options->delay, error) &&
           context_int(context, MAX_GUESTS, 1, HIGHEST_LIMIT, &options->max_guests, error) &&
           context_int(context, MAX_PER_ADDRESS, 1, HIGHEST_LIMIT, &options->max_per_address,
                       error) &&
           context_int(context, MAX_TABLES, 1, HIGHEST_LIMIT, &options->max_tables, error);
}

/* With no file of keys nobody can open a table, but those that were saved still go on. */
static bool find_keys(ServerOptions *options, char usual[PATH_MAX], Error *error)
{
    Problems problems = problems_printed();
    if (options->is_open)
        return true;
    if (options->keys == NULL && file_path(usual, FOLDER_HOME, ".ssh/authorized_keys", error) &&
        access(usual, F_OK) == 0)
        options->keys = usual;
    if (options->keys != NULL)
        return authorized_keys_check(options->keys, &problems, error);
    fprintf(stderr, "%s: %s\n", PACKAGE_NAME,
            _("nobody can open a table: give --open, or --keys FILE"));
    return true;
}

static ExitStatus run(Context *context)
{
    ServerOptions options =
        server_options(&context->settings, context->resources, context->threads);
    char usual_keys[PATH_MAX];
    Invitation invitation;
    Error error;
    if (!read_options(context, &options, &error))
        return fail_usage(context, &error);
    if (!friends_are_built_in(&error))
        return fail_run(&error);
    if (!find_keys(&options, usual_keys, &error))
        return fail_file(&error);
    if (confinement_shortfall() != NULL)
        fprintf(stderr, "%s: %s\n", PACKAGE_NAME, confinement_shortfall());
    sigset_t endings;
    sigemptyset(&endings);
    sigaddset(&endings, SIGINT);
    sigaddset(&endings, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &endings, NULL);
    signal(SIGPIPE, SIG_IGN);
    Server *server = server_serve(&options, &invitation, &error);
    if (server == NULL)
        return fail_run(&error);
    sigwait(&endings, &(int){0});
    server_stop(server);
    return STATUS_OK;
}

const Command CMD_SERVE = {
    .name = "serve",
    .summary = N_("Serve many tables, with no screen"),
    .details = N_("\"ssh -p PORT new@HOST\" opens a table, which has a code for friends.\n"
                  "Tables are saved at every play, and come back when it starts again."),
    .example = "gongzhu serve --open",
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .takes = TAKES_RULES | TAKES_THREADS | TAKES_JSON,
    .run = run,
};
