// A subcommand and its options are described as data. Parsing, --help and the config file all read
// these tables. To add one: write src/cli/<name>.c with a `const Command <NAME>_COMMAND`, and list
// it in command.c.
#ifndef CU2HIP_CLI_COMMAND_H
#define CU2HIP_CLI_COMMAND_H

#include "project/options.h"

enum { EXIT_DONE = 0, EXIT_HAND_WORK = 1, EXIT_TROUBLE = 2 };

// Which C type an option's field has.
typedef enum {
  OPTION_FLAG,    // bool
  OPTION_STRING,  // const char *
  OPTION_LIST,    // StringList; the option may be repeated
  OPTION_NUMBER,  // unsigned, from 1
  OPTION_VERSION, // Version
  OPTION_CHOICE,  // an enum, numbered as the choices in `value` are: "auto|all"
} OptionType;

// A table of these ends with a zeroed one.
typedef struct {
  const char *name; // without the dashes
  char letter;      // 0: none
  OptionType type;
  size_t offset;     // of its field
  const char *value; // how --help shows the value. FILE and DIR mark a path.
  const char *help;
} OptionSpec;

typedef struct Command {
  const char *name; // "" for translating, which needs none
  const char *summary;
  const char *usage;    // lines, each after "cu2hip "
  const char *examples; // the end of --help
  const OptionSpec *options;
  bool translates;        // it also takes TRANSLATION_OPTIONS
  bool parses_little;     // --parse=auto is its default
  bool configures_itself; // command_parse leaves the config file to it: see config.h
  // argv[0] is the command's name. `arena` lasts until the program ends.
  int (*run)(Arena *arena, int argc, char **argv);
} Command;

// NULL-terminated.
extern const Command *const COMMANDS[];
// The fields of Options.
extern const OptionSpec TRANSLATION_OPTIONS[];
// The fields of Arguments that choose the config file.
extern const OptionSpec CONFIG_OPTIONS[];

typedef struct {
  Options options;
  StringList operands;
  StringList given; // the names of the options on the command line
  const char *config;
  bool no_config;
  const char *config_file; // absolute: the one that was read, or NULL
  int status;              // to exit with, where command_parse returned false
} Arguments;

Options options_default(void);
// NULL if they can be used together, else what is wrong.
const char *options_check(Arena *arena, const Options *options);

// Sets a field of `target`, keeping `value`. Returns NULL, or what is wrong with the value.
const char *option_set(Arena *arena, const OptionSpec *spec, void *target, const char *value);

// Prints the message and a pointer to --help. Returns EXIT_TROUBLE.
__attribute__((format(printf, 2, 3))) int command_usage_error(const Command *command,
                                                              const char *format, ...);

#endif
