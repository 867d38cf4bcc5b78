// This follows each variable through its assignments to learn what it may hold. Then it goes from
// each nvcc command back to the variables that feed it.
#include "buildfiles/make_flow.h"

#include "buildfiles/flags.h"

enum { HOLDS_TOOL = HOLDS_NVCC | HOLDS_HOST_COMPILER };

MakeVariable *make_variable(MakeFlow *flow, Text name) {
  void **const slot = map_slot(flow->build->arena, &flow->variables, name);
  if (!*slot) {
    *slot = arena_new(flow->build->arena, MakeVariable, 1);
  }
  return *slot;
}

static unsigned extension_holds(Text word) {
  const char *const dot = word.length ? memrchr(word.data, '.', word.length) : NULL;
  if (!dot || word.data[0] == '-') {
    return 0;
  }
  const Text extension = text_from(word, (size_t)(dot - word.data) + 1);
  return text_among(extension, "cu hip")                   ? HOLDS_CUDA_SOURCE
         : text_among(extension, "cpp cc cxx C c++")       ? HOLDS_CXX_SOURCE
         : text_is(extension, "c")                         ? HOLDS_C_SOURCE
         : text_among(extension, "o obj a so lo cuo cu_o") ? HOLDS_OBJECT
                                                           : 0;
}

static bool is_host_compiler(Text word) {
  Text name = text_file_name(word);
  while (name.length > 0 && is_one_of(name.data[name.length - 1], "0123456789.-")) {
    name.length--;
  }
  return text_among(name,
                    "cc c++ gcc g++ clang clang++ icc icpc icx icpx CC mpicc mpicxx mpic++ mpiCC "
                    "gfortran mpif mpifort") ||
         text_ends_with(name, "-gcc") || text_ends_with(name, "-g++");
}

// The flags that decide what code the kernels get.
static unsigned code_flag_holds(Text flag) {
  const Text name = text_from(flag, 1);
  return text_among(flag, LOW_LEVELS)                                       ? HOLDS_LOW_LEVEL
         : text_among(name, "G device-debug")                               ? HOLDS_DEVICE_DEBUG
         : text_among(name, "use_fast_math use-fast-math")                  ? HOLDS_GPU_FAST_MATH
         : text_starts_with(name, "ftz") || text_starts_with(name, "prec-") ? HOLDS_EXACT_MATH
                                                                            : 0;
}

static unsigned literal_holds(const MakeFlow *flow, Text word) {
  if (word.length == 0 || word.data[0] != '-') {
    return toolkit_is_nvcc(word)    ? HOLDS_NVCC
           : is_host_compiler(word) ? HOLDS_HOST_COMPILER
                                    : extension_holds(word);
  }
  if (text_starts_with(word, "-l")) {
    return toolkit_library(flow->build, text_from(word, 2)) ? HOLDS_TOOLKIT_LIBRARY
           : text_is(word, "-lgomp")                        ? HOLDS_OPENMP
                                                            : 0;
  }
  if (text_starts_with(word, "-L")) {
    return text_contains_any_case(word, "cuda") || text_contains_any_case(word, "rocm")
               ? HOLDS_ROCM_FOLDER
               : 0;
  }
  if (text_starts_with(word, "-flto")) {
    return HOLDS_LTO;
  }
  if (text_is(word, "-fopenmp")) {
    return HOLDS_OPENMP;
  }
  word = text_from(word, text_starts_with(word, "--"));
  if (code_flag_holds(word)) {
    return code_flag_holds(word);
  }
  if (text_starts_with(word, "-std=") && word.length > strlen("-std=c++") &&
      text_among(text_from(word, word.length - 4), "++98 ++03 ++0x ++11 ++1y ++14")) {
    return HOLDS_CXX_STANDARD | HOLDS_OLD_STANDARD;
  }
  return text_starts_with(word, "-std") && !text_starts_with(word, "-stdlib") &&
                 (text_contains(word, "++") || text_contains(word, "$") || text_is(word, "-std"))
             ? HOLDS_CXX_STANDARD
         : text_starts_with(word, "-gencode") || text_starts_with(word, "-arch") ||
                 text_starts_with(word, "-offload-arch") ||
                 text_starts_with(word, "-gpu-architecture") ||
                 text_starts_with(word, "-generate-code")
             ? HOLDS_ARCH
         : text_among(
               word,
               "-c -compile -dc -device-c -dw -E -S -M -MM -ptx -cubin -fatbin -version -V -lib")
             ? HOLDS_NO_LINK
         : text_is(word, "-x") || text_starts_with(word, "-x=") ? HOLDS_LANGUAGE
         : text_among(word, "-ffast-math -Ofast")               ? HOLDS_FAST_MATH
         : text_starts_with(word, "-D__HIP_PLATFORM_AMD__")     ? HOLDS_HIP_PLATFORM
                                                                : 0;
}

static unsigned text_holds(MakeFlow *flow, Text text, const MakeStatement *rule, unsigned depth);

static unsigned variable_holds(MakeFlow *flow, Text name, unsigned depth) {
  MakeVariable *const variable = make_variable(flow, name);
  if (variable->is_known) {
    return variable->holds;
  }
  variable->is_known = true;
  bool keeps_default = text_among(name, "CC CXX");
  array_each (const MakeStatement *const, assignment, &variable->assignments) {
    const unsigned holds = text_holds(flow, (*assignment)->right, NULL, depth + 1);
    variable->holds |= (*assignment)->is_conditional ? holds & ~(unsigned)HOLDS_ARCH : holds;
    keeps_default &= (*assignment)->is_conditional;
  }
  variable->holds |= keeps_default ? HOLDS_DEFAULT_COMPILER : 0;
  // Whatever else these two are set to is a compiler for the host.
  if (text_among(name, "CC CXX") && !(variable->holds & HOLDS_NVCC)) {
    variable->holds |= HOLDS_HOST_COMPILER;
  }
  // Make, the environment or a file that is not here gives these their value.
  if (variable->assignments.count == 0 ||
      text_starts_with(variable->assignments.items[0]->right, "@")) {
    if (text_among(name, "NVCC CUDACXX CUDACC CUDA_NVCC")) {
      variable->holds |= HOLDS_NVCC;
    } else if (text_among(name, "MPICC MPICXX FC")) {
      variable->holds |= HOLDS_HOST_COMPILER;
    } else if (text_starts_with(name, "COMPILE.") || text_starts_with(name, "LINK.")) {
      variable->holds |= text_holds(flow, text_of(text_ends_with(name, ".c") ? "$(CC)" : "$(CXX)"),
                                    NULL, depth + 1) |
                         (name.data[0] == 'C' ? HOLDS_NO_LINK : 0);
    }
  }
  return variable->holds;
}

static unsigned prerequisite_holds(MakeFlow *flow, const MakeStatement *rule, bool first_only,
                                   unsigned depth) {
  const Words words = make_words(flow->build->arena, rule->right);
  if (words.count == 0) {
    // A suffix rule, as .cu.o
    const char *const dot =
        text_starts_with(rule->left, ".") ? memrchr(rule->left.data, '.', rule->left.length) : NULL;
    return dot ? extension_holds((Text){rule->left.data, (size_t)(dot - rule->left.data)}) : 0;
  }
  return text_holds(flow, first_only ? words.items[0] : rule->right, NULL, depth + 1) & HOLDS_FILE;
}

static unsigned reference_holds(MakeFlow *flow, const MakeReference *reference,
                                const MakeStatement *rule, unsigned depth) {
  const Text name = reference->name;
  if (!reference->is_function) {
    const char *const equals = memchr(reference->arguments.data, '=', reference->arguments.length);
    return equals                         ? text_holds(flow,
                                                       text_from(reference->arguments,
                                                                 (size_t)(equals - reference->arguments.data) + 1),
                                                       rule, depth + 1)
           : !text_among(name, "< ^ + ?") ? variable_holds(flow, name, depth)
           : rule ? prerequisite_holds(flow, rule, name.data[0] == '<', depth)
                  : 0;
  }
  const Words arguments = make_arguments(flow->build->arena, reference);
  if (text_among(name, "addsuffix filter")) {
    return text_holds(flow, arguments.items[0], rule, depth + 1);
  }
  if (text_among(name, "patsubst subst") && arguments.count == 3) {
    const unsigned made = text_holds(flow, arguments.items[1], rule, depth + 1);
    return made ? made : text_holds(flow, arguments.items[2], rule, depth + 1);
  }
  const unsigned last = text_holds(flow, arguments.items[arguments.count - 1], rule, depth + 1);
  const unsigned first = text_among(name, "filter-out addprefix or call") && arguments.count > 1
                             ? text_holds(flow, arguments.items[0], rule, depth + 1)
                             : 0;
  return text_is(name, "filter-out")        ? last & ~first
         : text_among(name, "dir basename") ? 0
         : text_among(name, "if foreach")   ? last & ~(unsigned)HOLDS_ARCH
                                            : last | first;
}

static unsigned word_holds(MakeFlow *flow, Text word, const MakeStatement *rule, unsigned depth) {
  word = text_unquoted(word);
  unsigned holds = literal_holds(flow, word);
  flow->names_toolkit |= (holds & (HOLDS_NVCC | HOLDS_TOOLKIT_LIBRARY)) != 0;
  MakeReference reference;
  // In $(DIR)/a.o and -I$(DIR), what the variable holds no longer counts.
  if (!holds && !text_starts_with(word, "-")) {
    while (make_next_reference(&word, &reference)) {
      holds = word.length ? 0 : reference_holds(flow, &reference, rule, depth);
    }
  }
  return holds;
}

static unsigned words_hold(MakeFlow *flow, const Words *words, size_t start,
                           const MakeStatement *rule, unsigned depth) {
  unsigned holds = 0;
  for (size_t i = start; i < words->count; i++) {
    if (text_among(words->items[i], "-o -ccbin --compiler-bindir -MF -MT >")) {
      i++;
    } else {
      holds |= word_holds(flow, words->items[i], rule, depth);
    }
  }
  return holds;
}

static unsigned text_holds(MakeFlow *flow, Text text, const MakeStatement *rule, unsigned depth) {
  if (depth > MAKE_DEEPEST) {
    return 0;
  }
  const Words words = make_words(flow->build->arena, text);
  return words_hold(flow, &words, 0, rule, depth);
}

unsigned make_holds(MakeFlow *flow, Text text, const MakeStatement *rule) {
  return text_holds(flow, text, rule, 0);
}

static MakeCommand read_command(MakeFlow *flow, Words words, const MakeStatement *rule) {
  // Before the compiler may stand a launcher, a setting or a keyword of the shell.
  for (size_t i = 0; i < words.count && i < 4 && words.items[i].data[0] != '-'; i++) {
    const unsigned holds = word_holds(flow, words.items[i], rule, 0);
    if (holds & HOLDS_TOOL && !text_contains(words.items[i], "=")) {
      const Words rest = {words.items + i, words.count - i, 0};
      const unsigned all = holds | words_hold(flow, &rest, 1, rule, 0);
      // make's own compiler would not do for a CUDA source, and would for any other.
      const bool may_be_host =
          holds & HOLDS_DEFAULT_COMPILER && all & HOLDS_SOURCE && !(all & HOLDS_CUDA_SOURCE);
      return (MakeCommand){rest, (holds & HOLDS_TOOL) | (may_be_host ? HOLDS_HOST_COMPILER : 0),
                           all};
    }
    if (text_among(words.items[i], "which command type test [")) {
      break;
    }
  }
  return (MakeCommand){.words = words};
}

MakeCommands make_commands(MakeFlow *flow, Text text, const MakeStatement *rule) {
  const Words words = make_words(flow->build->arena, text);
  MakeCommands commands = {0};
  for (size_t start = 0, end = 0; start < words.count; start = ++end) {
    while (end < words.count && !make_is_separator(words.items[end])) {
      end++;
    }
    if (end > start && !text_among(words.items[start], "echo printf $(ECHO)")) {
      array_push(flow->build->arena, &commands,
                 read_command(flow, (Words){words.items + start, end - start, 0}, rule));
    }
  }
  return commands;
}

static void reach_nvcc(MakeFlow *flow, Text text, unsigned depth);

static void reach_variable(MakeFlow *flow, Text name, unsigned depth) {
  MakeVariable *const variable = make_variable(flow, name);
  if (!variable->reaches_nvcc) {
    variable->reaches_nvcc = true;
    array_each (const MakeStatement *const, assignment, &variable->assignments) {
      reach_nvcc(flow, (*assignment)->right, depth + 1);
    }
  }
}

static void reach_nvcc(MakeFlow *flow, Text text, unsigned depth) {
  if (depth > MAKE_DEEPEST) {
    return;
  }
  const Words words = make_words(flow->build->arena, text);
  for (size_t i = 0; i < words.count;) {
    const Flag flag = flags_match(flow->build, &words, i, true);
    flow->has_rdc |= flag.role == FLAG_RDC;
    Text rest = words.items[i];
    for (MakeReference reference; !flag.row && make_next_reference(&rest, &reference);) {
      if (!reference.is_function) {
        reach_variable(flow, reference.name, depth);
      } else if (!text_is(reference.name, "shell") &&
                 !make_wraps_flags(flow->build->arena, &reference,
                                   "-Xcompiler -Xlinker --compiler-options")) {
        const Words arguments = make_arguments(flow->build->arena, &reference);
        array_each (const Text, argument, &arguments) {
          reach_nvcc(flow, *argument, depth + 1);
        }
      }
    }
    i += flag.length;
  }
}

static void count_references(MakeFlow *flow, Text text, unsigned depth) {
  const Text whole = text;
  for (MakeReference reference; depth < MAKE_DEEPEST && make_next_reference(&text, &reference);) {
    count_references(flow, reference.is_function ? reference.arguments : reference.name, depth + 1);
    if (reference.is_function) {
      continue;
    }
    MakeVariable *const variable = make_variable(flow, reference.name);
    const Text before = {whole.data, (size_t)(reference.whole.data - whole.data)};
    variable->references++;
    variable->arch_references +=
        (text_ends_with(before, "-arch=") || text_ends_with(before, "-arch ") ||
         text_ends_with(before, "-gpu-architecture=")) &&
        (text.length == 0 || is_blank_character(text.data[0]) || text.data[0] == '\\');
    variable->is_toolkit_root |=
        text_starts_with(text, "/bin/nvcc") || text_starts_with(text, "/lib64/libcudart");
  }
}

static bool holds_gpu_list(const MakeVariable *variable) {
  bool is_list = variable->references > 0 && variable->references == variable->arch_references &&
                 variable->assignments.count > 0;
  array_each (const MakeStatement *const, assignment, &variable->assignments) {
    const Text value = (*assignment)->right;
    is_list &= !text_contains(value, " -") &&
               (text_starts_with(value, "sm_") || text_starts_with(value, "compute_") ||
                text_among(value, "native all all-major"));
  }
  return is_list;
}

static bool holds_toolkit_root(MakeFlow *flow, Text name, const MakeVariable *variable) {
  bool is_root = toolkit_is_root_name(name);
  array_each (const MakeStatement *const, assignment, &variable->assignments) {
    Text value = text_unquoted((*assignment)->right);
    value.length -= text_ends_with(value, "/");
    MakeReference reference;
    Text rest = value;
    if ((value.length > 0 && toolkit_root_length(value) == value.length) ||
        (make_next_reference(&rest, &reference) && reference.whole.length == value.length &&
         !reference.is_function && toolkit_is_root_name(reference.name) &&
         make_variable(flow, reference.name)->assignments.count == 0)) {
      return true;
    }
    // A folder of the project's may go by such a name.
    is_root &= value.length == 0 || value.data[0] == '/' || text_starts_with(value, "$(shell") ||
               text_contains(value, "nvcc") || text_contains(value, "NVCC") ||
               text_contains(value, "CUDA");
  }
  return is_root;
}

static void read_statement(MakeFlow *flow, const MakeStatement *statement) {
  if (statement->kind == MAKE_ASSIGNMENT && !statement->is_foreign) {
    MakeVariable *const variable = make_variable(flow, statement->left);
    if (statement == variable->assignments.items[0]) {
      variable->is_toolkit_root |= holds_toolkit_root(flow, statement->left, variable);
      variable->is_gpu_list = holds_gpu_list(variable);
    }
    if (names_nvcc_flags(statement->left) ||
        variable_holds(flow, statement->left, 0) & HOLDS_NVCC) {
      reach_variable(flow, statement->left, 0);
    }
  }
  if (statement->kind != MAKE_RECIPE) {
    return;
  }
  const MakeCommands commands = make_commands(flow, statement->line, statement);
  array_each (const MakeCommand, command, &commands) {
    flow->runs_compiler |= command->tool != 0;
    flow->compiled |= command->tool ? command->holds & HOLDS_SOURCE : 0;
    if (command->tool & HOLDS_NVCC) {
      reach_nvcc(flow,
                 text_span(command->words.items[0], command->words.items[command->words.count - 1]),
                 0);
    }
  }
}

MakeFlow make_flow(const Build *build, const MakeStatements *const *files, size_t count) {
  MakeFlow flow = {.build = build};
  for (size_t i = 0; i < count; i++) {
    array_each (const MakeStatement, statement, files[i]) {
      count_references(&flow, statement->line, 0);
      if (statement->kind == MAKE_ASSIGNMENT && !statement->is_foreign) {
        MakeVariable *const variable = make_variable(&flow, statement->left);
        array_push(build->arena, &variable->assignments, statement);
      }
    }
  }
  for (size_t i = 0; i < count; i++) {
    array_each (const MakeStatement, statement, files[i]) {
      read_statement(&flow, statement);
    }
  }
  // Make's built-in rules.
  if (make_holds(&flow, text_of("$(CC)"), NULL) & HOLDS_NVCC) {
    reach_nvcc(&flow, text_of("$(CFLAGS) $(CPPFLAGS) $(LDFLAGS) $(LDLIBS)"), 0);
  }
  if (make_holds(&flow, text_of("$(CXX)"), NULL) & HOLDS_NVCC) {
    reach_nvcc(&flow, text_of("$(CXXFLAGS) $(CPPFLAGS)"), 0);
  }
  return flow;
}
