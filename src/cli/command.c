// This is the list of subcommands. The first is the one that needs no name.
#include "cli/command.h"

#include "support/terminal.h"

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

int command_usage_error(const Command *command, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  Arena *const arena = arena_create();
  terminal_say("cu2hip: %s", string_vformat(arena, format, arguments));
  terminal_say("Try 'cu2hip %s%s--help'.", command->name, *command->name ? " " : "");
  arena_destroy(arena);
  va_end(arguments);
  return EXIT_TROUBLE;
}
