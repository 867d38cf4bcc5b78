// Reads a command line by the command's tables of options, and prints its --help.
#ifndef CU2HIP_CLI_ARGUMENTS_H
#define CU2HIP_CLI_ARGUMENTS_H

#include "cli/command.h"

// Fills `arguments`, and the command's own options in `own`, which holds their defaults.
// What the command line leaves open comes from the config file.
// False if the command should end now: after --help, --version or a usage error.
bool command_parse(Arena *arena, const Command *command, int argc, char **argv, void *own,
                   Arguments *arguments);

#endif
