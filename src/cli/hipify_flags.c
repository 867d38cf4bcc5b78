// getopt_long_only reads HIPIFY's flags together with cu2hip's own. What follows "--" goes to the
// reader of compiler options.
#include "cli/hipify_flags.h"

#include "command/compiler.h"
#include "support/path.h"
#include "support/terminal.h"

#include <getopt.h>

#define FIELD(name) offsetof(HipifyFlags, name)

static const OptionSpec HIPIFY_OPTIONS[] = {
    {"o", 0, OPTION_STRING, FIELD(output), "FILE", "write the one input's translation here"},
    {"o-dir", 0, OPTION_STRING, FIELD(output_folder), "DIR", "write DIR/NAME.hip for each input"},
    {"inplace", 0, OPTION_FLAG, FIELD(in_place), "", "rewrite each input, keeping FILE.prehip"},
    {"no-backup", 0, OPTION_FLAG, FIELD(no_backup), "", "keep no FILE.prehip"},
    {"no-output", 0, OPTION_FLAG, FIELD(no_output), "", "write no translation"},
    {"print-stats", 0, OPTION_FLAG, FIELD(print_statistics), "", "print statistics"},
    {"print-stats-csv", 0, OPTION_FLAG, FIELD(write_statistics), "", "write them to NAME.csv"},
    {"o-stats", 0, OPTION_STRING, FIELD(statistics_file), "FILE", "write them to this file"},
    {"examine", 0, OPTION_FLAG, FIELD(examine), "", "-no-output and -print-stats"},
    {"quiet-warnings", 0, OPTION_FLAG, FIELD(quiet_warnings), "", "print no findings"},
    {"whitelist", 0, OPTION_LIST, FIELD(whitelist), "A,B", "print no findings on these names"},
    {"exclude-dirs", 0, OPTION_LIST, FIELD(excluded_folders), "A,B",
     "skip inputs in these folders"},
    {"exclude-files", 0, OPTION_LIST, FIELD(excluded_files), "A,B", "skip these inputs"},
    {"cuda-kernel-execution-syntax", 0, OPTION_FLAG, FIELD(keep_launches), "", "keep <<<>>>"},
    {"hip-kernel-execution-syntax", 0, OPTION_FLAG, FIELD(macro_launches), "",
     "write hipLaunchKernelGGL"},
    {"help", 'h', OPTION_FLAG, FIELD(help), "", "print this"},
    {"version", 0, OPTION_FLAG, FIELD(version), "", "print the HIP version translated to"},
    {0},
};

// What these ask for is always so here, or is about the insides of hipify-clang.
static const char IDLE_FLAGS[] =
    "amap default-preprocessor experimental local-headers local-headers-recursive miopen "
    "no-undocumented-features no-warnings-on-undocumented-features save-temps show-progress "
    "skip-excluded-preprocessor-conditional-blocks use-hip-data-types v";
static const char IDLE_VALUE_FLAGS[] = "clang-resource-directory cuda-gpu-arch hip-path temp-dir";
// These pass one word to the compiler.
static const char COMPILER_FLAGS[] = "extra-arg extra-arg-before";

enum { FIRST_LONG_CODE = 256 };

// What a flag sets. With no spec it sets nothing of its own.
typedef struct {
  const OptionSpec *spec;
  void *target;
} Binding;

typedef struct {
  Arena *arena;
  Arguments *arguments;
  ARRAY(struct option) long_options;
  ARRAY(Binding) bindings; // one for each of those
  StringList compiler_words;
} Parser;

static void bind(Parser *parser, const char *name, bool has_value, Binding binding) {
  array_push(parser->arena, &parser->long_options,
             (struct option){name, has_value ? required_argument : no_argument, NULL,
                             FIRST_LONG_CODE + (int)parser->bindings.count});
  array_push(parser->arena, &parser->bindings, binding);
}

static void bind_table(Parser *parser, const OptionSpec *table, void *target) {
  for (const OptionSpec *spec = table; spec->name; spec++) {
    bind(parser, spec->name, spec->type != OPTION_FLAG, (Binding){spec, target});
    if (spec->letter) {
      bind(parser, text_copy(parser->arena, (Text){&spec->letter, 1}), spec->type != OPTION_FLAG,
           (Binding){spec, target});
    }
  }
}

static void bind_words(Parser *parser, const char *words, bool has_value) {
  Text rest = text_of(words);
  for (Text word; text_split(&rest, ' ', &word);) {
    bind(parser, text_copy(parser->arena, word), has_value, (Binding){0});
  }
}

static const char *set(Parser *parser, Binding binding, const char *value) {
  string_list_add(parser->arena, &parser->arguments->given, binding.spec->name);
  return option_set(parser->arena, binding.spec, binding.target, value);
}

// Sets the translation option that has this letter, or with no letter this name.
static const char *set_shared(Parser *parser, char letter, const char *name, const char *value) {
  for (const OptionSpec *spec = TRANSLATION_OPTIONS; spec->name; spec++) {
    if (letter ? spec->letter == letter : string_is(spec->name, name)) {
      return set(parser, (Binding){spec, &parser->arguments->options}, value);
    }
  }
  return NULL;
}

static const char *take_compiler_option(Parser *parser, const CompilerOption *option) {
  const char *const name = option->kind == COMPILER_INCLUDE_FOLDER ? "include-dir"
                           : option->kind == COMPILER_DEFINE       ? "define"
                           : option->kind == COMPILER_UNDEFINE     ? "undefine"
                           : option->kind == COMPILER_STANDARD     ? "std"
                           : option->kind == COMPILER_TOOLKIT      ? "cuda-path"
                                                                   : NULL;
  return name ? set_shared(parser, 0, name, option->value) : NULL;
}

// After "--" hipify-clang has the compiler's flags, and hipify-perl has files.
static const char *take_compiler_words(Parser *parser) {
  const bool takes_files = parser->arguments->operands.count == 0;
  const CompilerOptions options = compiler_read_options(parser->arena, &parser->compiler_words);
  const char *problem = NULL;
  for (size_t i = 0; i < options.count && !problem; i++) {
    if (takes_files && options.items[i].kind == COMPILER_OPERAND) {
      array_push(parser->arena, &parser->arguments->operands, options.items[i].value);
    }
    problem = take_compiler_option(parser, &options.items[i]);
  }
  return problem;
}

static const char *take_long(Parser *parser, size_t place) {
  const Binding binding = parser->bindings.items[place];
  if (text_among(text_of(parser->long_options.items[place].name), COMPILER_FLAGS)) {
    array_push(parser->arena, &parser->compiler_words, optarg);
  }
  return binding.spec ? set(parser, binding, optarg) : NULL;
}

static const char *take_flags(Parser *parser, int argc, char **argv) {
  // getopt would take an unknown "-name" for a row of letters, so it is given no letters.
  const char *problem = NULL;
  optind = 0;
  for (int code; !problem && (code = getopt_long_only(argc, argv, "-:", parser->long_options.items,
                                                      NULL)) != -1;) {
    const char *const word = argv[optind - 1];
    if (code >= FIRST_LONG_CODE && parser->bindings.items) {
      problem = take_long(parser, (size_t)(code - FIRST_LONG_CODE));
    } else if (code == 1) {
      array_push(parser->arena, &parser->arguments->operands, optarg);
    } else if (code == ':') {
      problem = string_format(parser->arena, "%s needs a value", word);
    } else if (strchr("IDU", word[1])) {
      problem = set_shared(parser, word[1], NULL, word + 2);
    } else {
      terminal_say("cu2hip: warning: passing over the unknown option %s", word);
    }
  }
  for (int i = optind; i < argc; i++) {
    array_push(parser->arena, &parser->compiler_words, argv[i]);
  }
  return problem ? problem : take_compiler_words(parser);
}

const char *hipify_flags_parse(Arena *arena, int argc, char **argv, HipifyFlags *flags,
                               Arguments *arguments) {
  *arguments = (Arguments){.options = options_default()};
  *flags = (HipifyFlags){.flavour = string_is(path_name(argv[0]), "hipify-clang") ? FLAVOUR_CLANG
                                                                                  : FLAVOUR_PERL};
  Parser parser = {.arena = arena, .arguments = arguments};
  bind_table(&parser, HIPIFY_OPTIONS, flags);
  bind_table(&parser, TRANSLATION_OPTIONS, &arguments->options);
  bind_table(&parser, CONFIG_OPTIONS, arguments);
  bind_words(&parser, IDLE_FLAGS, false);
  bind_words(&parser, IDLE_VALUE_FLAGS, true);
  bind_words(&parser, COMPILER_FLAGS, true);
  array_push(arena, &parser.long_options, (struct option){0});

  const char *const problem = take_flags(&parser, argc, argv);
  flags->no_output |= flags->examine;
  flags->print_statistics |= flags->examine;
  flags->write_statistics |= flags->statistics_file != NULL;
  if (problem || !(flags->keep_launches || flags->macro_launches)) {
    return problem;
  }
  return set_shared(&parser, 0, "launch", flags->macro_launches ? "macro" : "chevrons");
}

void hipify_flags_add_help(Buffer *out) {
  for (const OptionSpec *spec = HIPIFY_OPTIONS; spec->name; spec++) {
    buffer_format(out, "  -%-29s %s\n", string_format(out->arena, "%s %s", spec->name, spec->value),
                  spec->help);
  }
  buffer_add_string(out, "  -roc, -I DIR, -D NAME, -p DIR, --cuda-path DIR, --rocm X.Y\n"
                         "                                 as in `cu2hip --help`, with all its "
                         "translation options\n"
                         "  -experimental, -miopen         taken, and always so\n");
}
