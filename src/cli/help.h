/* --help and --version, on standard output. */
#ifndef GONGZHU_CLI_HELP_H
#define GONGZHU_CLI_HELP_H

#include "cli/command.h"

void help_print_overview(void);
void help_print_command(const Command *command);
void help_print_version(void);

#endif
