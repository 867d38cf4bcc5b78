// getopt_long does the reading, from tables that are made of the command's OptionSpecs.
#include "cli/arguments.h"

#include "cli/config.h"

#include <getopt.h>
#include <stdio.h>

enum { HELP_COLUMN = 30, FIRST_LONG_CODE = 256, NEAR_ENOUGH = 3 };

typedef struct {
  const OptionSpec *spec;
  void *target;
} BoundOption;

typedef ARRAY(BoundOption) BoundOptions;

static const OptionSpec HELP_OPTIONS[] = {
    {"help", 'h', OPTION_FLAG, 0, NULL, "print this"},
    {"version", 0, OPTION_FLAG, 0, NULL, "print the version"},
    {0},
};

static bool is_configurable(const Command *command) {
  return command->translates || command->options;
}

static void print_options(Arena *arena, const OptionSpec *specs) {
  for (const OptionSpec *spec = specs; spec && spec->name; spec++) {
    const char *const letter = spec->letter ? string_format(arena, "-%c,", spec->letter) : "";
    const char *const left = string_format(arena, "  %-3s --%s%s%s", letter, spec->name,
                                           spec->value ? "=" : "", spec->value ? spec->value : "");
    if (strlen(left) >= HELP_COLUMN) {
      printf("%s\n%*s%s\n", left, HELP_COLUMN, "", spec->help);
    } else {
      printf("%-*s%s\n", HELP_COLUMN, left, spec->help);
    }
  }
}

static void print_help(Arena *arena, const Command *command) {
  printf("%s\n\nUsage:\n", command->summary);
  Text usage = text_of(command->usage);
  for (Text line; text_split(&usage, '\n', &line);) {
    printf("  cu2hip %.*s\n", TEXT_ARGS(line));
  }
  if (!*command->name && COMMANDS[1]) {
    puts("\nOther commands, each with its own --help:");
    for (const Command *const *other = COMMANDS; *other; other++) {
      if (*other != command) {
        printf("  %-10s%s\n", (*other)->name, (*other)->summary);
      }
    }
  }
  puts("\nOptions:");
  print_options(arena, command->options);
  print_options(arena, command->translates ? TRANSLATION_OPTIONS : NULL);
  print_options(arena, is_configurable(command) ? CONFIG_OPTIONS : NULL);
  print_options(arena, HELP_OPTIONS);
  printf("\n%s", command->examples ? command->examples : "");
}

static void bind(Arena *arena, BoundOptions *bound, const OptionSpec *specs, void *target) {
  for (const OptionSpec *spec = specs; spec && spec->name; spec++) {
    array_push(arena, bound, (BoundOption){spec, target});
  }
}

static const BoundOption *option_for(const BoundOptions *bound, int code) {
  for (size_t i = 0; i < bound->count; i++) {
    if (code == FIRST_LONG_CODE + (int)i || (code != 0 && code == bound->items[i].spec->letter)) {
      return &bound->items[i];
    }
  }
  return NULL;
}

static int refuse_option(const Command *command, const BoundOptions *bound, int code,
                         const char *word) {
  const BoundOption *const known = option_for(bound, optopt);
  if (known) {
    return command_usage_error(command, code == ':' ? "--%s needs a value" : "--%s takes no value",
                               known->spec->name);
  }
  if (optopt) {
    return command_usage_error(command, "there is no option -%c", optopt);
  }
  const Text name = {word + strspn(word, "-"), strcspn(word + strspn(word, "-"), "=")};
  const char *nearest = NULL;
  size_t least = NEAR_ENOUGH + 1;
  array_each (const BoundOption, option, bound) {
    const size_t distance = text_distance(name, text_of(option->spec->name));
    nearest = distance < least ? option->spec->name : nearest;
    least = distance < least ? distance : least;
  }
  return nearest ? command_usage_error(command, "there is no option --%.*s; did you mean --%s?",
                                       TEXT_ARGS(name), nearest)
                 : command_usage_error(command, "there is no option --%.*s", TEXT_ARGS(name));
}

// Returns the status to exit with, or -1 to go on.
static int read_options(Arena *arena, const Command *command, const BoundOptions *bound, int argc,
                        char **argv, StringList *given) {
  struct option *const longs = arena_new(arena, struct option, bound->count + 1);
  Buffer letters = {.arena = arena};
  buffer_add_char(&letters, ':');
  for (size_t i = 0; i < bound->count; i++) {
    const OptionSpec *const spec = bound->items[i].spec;
    longs[i] =
        (struct option){spec->name, spec->type == OPTION_FLAG ? no_argument : required_argument,
                        NULL, FIRST_LONG_CODE + (int)i};
    if (spec->letter) {
      buffer_format(&letters, "%c%s", spec->letter, spec->type == OPTION_FLAG ? "" : ":");
    }
  }
  // Compilers spell this one with a single dash.
  for (int i = 1; i < argc && !string_is(argv[i], "--"); i++) {
    argv[i] = string_is(argv[i], "-std") || text_starts_with(text_of(argv[i]), "-std=")
                  ? string_format(arena, "-%s", argv[i])
                  : argv[i];
  }
  optind = 0;
  for (int code; (code = getopt_long(argc, argv, buffer_text(&letters).data, longs, NULL)) != -1;) {
    const BoundOption *const option = option_for(bound, code);
    if (!option) {
      return refuse_option(command, bound, code, argv[optind - 1]);
    }
    if (option->spec == &HELP_OPTIONS[0]) {
      print_help(arena, command);
      return EXIT_DONE;
    }
    if (option->spec == &HELP_OPTIONS[1]) {
      puts("cu2hip " CU2HIP_VERSION);
      return EXIT_DONE;
    }
    const char *const problem = option_set(arena, option->spec, option->target, optarg);
    if (problem) {
      return command_usage_error(command, "--%s %s", option->spec->name, problem);
    }
    string_list_add(arena, given, option->spec->name);
  }
  return -1;
}

bool command_parse(Arena *arena, const Command *command, int argc, char **argv, void *own,
                   Arguments *arguments) {
  *arguments = (Arguments){.options = options_default()};
  arguments->options.parse = command->parses_little ? PARSE_AUTO : PARSE_ALL;
  BoundOptions bound = {0};
  bind(arena, &bound, command->options, own);
  bind(arena, &bound, command->translates ? TRANSLATION_OPTIONS : NULL, &arguments->options);
  bind(arena, &bound, is_configurable(command) ? CONFIG_OPTIONS : NULL, arguments);
  bind(arena, &bound, HELP_OPTIONS, NULL);
  arguments->status = read_options(arena, command, &bound, argc, argv, &arguments->given);
  if (arguments->status >= 0) {
    return false;
  }
  for (int i = optind; i < argc; i++) {
    array_push(arena, &arguments->operands, argv[i]);
  }
  arguments->status = EXIT_DONE;
  return command->configures_itself || !is_configurable(command) ||
         config_apply_shared(arena, command, arguments, own);
}
