// The list of subcommands. The first is the one that needs no name.
#include "cli/command.h"

// clang-format off
#define EACH_COMMAND(X) \
  X(TRANSLATE_COMMAND) \
  X(EXPLAIN_COMMAND) \
  X(CHECK_COMMAND) \
  X(REPORT_COMMAND) \
  X(HIPIFY_COMMAND) \
  X(VERIFY_COMMAND)

// clang-format on

#define DECLARE(name) extern const Command name;
#define ADDRESS(name) &(name),
EACH_COMMAND(DECLARE)
const Command *const COMMANDS[] = {EACH_COMMAND(ADDRESS) NULL};
