#include "cli/help.h"

#include "ai/spec.h"
#include "base/i18n.h"
#include "cli/arguments.h"

#include <stdio.h>

static void print_flags(const Command *command)
{
    const FlagTable table = command_flags(command);
    flags_print(&table);
}

static void print_players(void)
{
    printf(_("A PLAYER is a strength from %d to %d, a profile of ~/.gongzhurc, exec:COMMAND,\n"
             "human, or one of these, with any parameters as in MrGreed:samples=40:\n"),
           MIN_STRENGTH, MAX_STRENGTH);
    for (int i = 0; i < family_count(); i++)
        printf("  %-11s %s\n", family_at(i)->name, _(family_at(i)->summary));
}

void help_print_overview(void)
{
    puts(_("Usage: gongzhu [COMMAND] [OPTION...]\n"
           "Gongzhu (Chinese Hearts) in the terminal. With no command, it opens the menu.\n"
           "\nCommands, each with an example:"));
    for (int i = 0; i < command_count(); i++) {
        const Command *command = command_at(i);
        printf("  %-9s %s\n  %-9s   %s\n", command->name, _(command->summary), "",
               command->example);
    }
    printf("\n%s\n", _("Options, where they apply:"));
    print_flags(&(const Command){.takes = TAKES_ALL});
    putchar('\n');
    print_players();
    printf("\n%s\n", _("See 'gongzhu COMMAND --help', gongzhu(6) and gongzhurc(5)."));
}

void help_print_command(const Command *command)
{
    printf(_("Usage: gongzhu %s [OPTION...]"), command->name);
    if (command->operands != NULL)
        printf(" %s", command->operands);
    printf("\n%s\n", _(command->summary));
    if (command->details != NULL)
        printf("\n%s\n", _(command->details));
    printf("\n%s\n", _("Options:"));
    print_flags(command);
    printf("\n%s\n  %s\n", _("Example:"), command->example);
}

void help_print_version(void)
{
    puts(PACKAGE_STRING);
}
