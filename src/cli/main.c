/* The gongzhu program: it finds the command, gives it a context, and runs it. */
#include "base/i18n.h"
#include "cli/context.h"
#include "cli/guest_seat.h"
#include "cli/help.h"
#include "cli/install.h"
#include "config/language.h"
#include "io/threads.h"
#include "net/ssh/door.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

static ExitStatus run(const Arguments *arguments)
{
    Context context;
    ExitStatus status = context_open(&context, arguments);
    if (status == STATUS_OK)
        status = arguments->command->run(&context);
    context_close(&context);
    return status;
}

static ExitStatus dispatch(int argc, char **argv)
{
    Arguments arguments;
    Error error;
    if (!arguments_parse(&arguments, argc, argv, &error))
        return fail_usage(&(const Context){.arguments = &arguments}, &error);
    const char *config = flags_last(&arguments.flags, SHARED_CONFIG);
    if (config != NULL)
        language_follow_file(config);
    const bool wants_help = flags_last(&arguments.flags, SHARED_HELP) != NULL;
    if (wants_help && arguments.command_named)
        help_print_command(arguments.command);
    else if (wants_help)
        help_print_overview();
    else if (flags_last(&arguments.flags, SHARED_VERSION) != NULL)
        help_print_version();
    else
        return run(&arguments);
    return STATUS_OK;
}

static ExitStatus finish_output(ExitStatus status)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    Error error;
    error_set(&error, _("cannot write the output: %s"), strerror(errno));
    return fail_run(&error);
}

static int program(int argc, char **argv)
{
    char folder[PATH_MAX];
    if (door_is_meant(argc, argv))
        return guest_seat_run_door(argv);
    language_start(install_locale_dir(folder));
    language_follow_file(NULL); /* for the help, and for mistakes in the arguments or the file */
    signal(SIGXFSZ, SIG_IGN);   /* a file past its size limit is a failed write, like a full disk */
    return (int)finish_output(dispatch(argc, argv));
}

int main(int argc, char **argv)
{
    return thread_run_main(program, argc, argv);
}
