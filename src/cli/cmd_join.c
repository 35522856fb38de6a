#include "cli/with_friends.h"
#include "net/server/host_and_join.h"

#include <string.h>

enum { NAME, WATCH, PLAIN_TEXT };

static const Flag FLAGS[] = {
    [NAME] = {"name", "NAME", N_("sit down under this name, or with this token, unasked")},
    [WATCH] = {"watch", NULL, N_("take no seat")},
    [PLAIN_TEXT] = {"plain", NULL, N_("play line by line, for screen readers and dumb terminals")},
};

static bool check_name(const char *name, Error *error)
{
    return name == NULL || (name[0] != '\0' && strlen(name) < PERSON_NAME_SIZE) ||
           error_set(error, _("--name takes a name of 1 to %d bytes"), PERSON_NAME_SIZE - 1);
}

static ExitStatus run(Context *context)
{
    const bool is_plain = context_flag(context, PLAIN_TEXT) != NULL;
    const bool watches = context_flag(context, WATCH) != NULL;
    const char *name = context_flag(context, NAME);
    Invitation invitation;
    Error error;
    if (!invitation_parse(&invitation, context->operands[0], &error) || !check_name(name, &error))
        return fail_usage(context, &error);
    Remote *remote = friends_check_screen(is_plain, &error)
                         ? friends_join(&invitation, name == NULL && !watches, &error)
                         : NULL;
    if (remote == NULL)
        return fail_run(&error);
    /* After a refusal the front end asks for a name, as it does without the flag. */
    if (watches)
        remote_watch(remote, name != NULL ? name : context->settings.name, &error);
    else if (name != NULL && !remote_sit(remote, name, NO_SEAT, &error))
        fail_run(&error);
    return friends_visit(context, remote, is_plain);
}

const Command CMD_JOIN = {
    .name = "join",
    .operands = "CODE@HOST[:PORT]",
    .summary = N_("Sit down at a friend's table"),
    .details = N_("You keep your own settings, and the finished games go to your saved matches.\n"
                  "The code \"new\" opens a table on a server."),
    .example = "gongzhu join k7m-p2x-9qd@192.168.1.5",
    .flags = FLAGS,
    .flag_count = COUNT_OF(FLAGS),
    .takes = TAKES_THREADS,
    .min_operands = 1,
    .max_operands = 1,
    .on_screen = true,
    .run = run,
};
