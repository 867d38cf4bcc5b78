// .cu2hip.ini holds the options of every command, under the names of their flags. See
// docs/usage.md.
#ifndef CU2HIP_CLI_CONFIG_H
#define CU2HIP_CLI_CONFIG_H

#include "cli/command.h"

// Paths that share a config file.
typedef struct {
  const char *file; // NULL: they have none
  StringList paths;
} ConfigGroup;

typedef ARRAY(ConfigGroup) ConfigGroups;

// Sorts paths by the config file that is nearest above each, unless --config or --no-config decide.
// With no paths there is one group, for the current folder.
ConfigGroups config_groups(Arena *arena, const Arguments *arguments, const StringList *paths);

// Sets each option that `file` (which may be NULL) has and the command line did not give.
// False after printing what is wrong with the file, or with the options that result.
bool config_apply(Arena *arena, const Command *command, const char *file, Arguments *arguments,
                  void *own);

// As config_apply, with the one file that the operands share.
bool config_apply_shared(Arena *arena, const Command *command, Arguments *arguments, void *own);

#endif
