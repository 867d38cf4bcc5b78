// A table has the spellings of each option that takes a value. take_value knows the three ways in
// which a value is joined to its option.
#include "command/compiler.h"

#include "command/words.h"
#include "support/encoding.h"
#include "support/file.h"
#include "support/path.h"

// The count also ends a file that names itself.
enum { LARGEST_OPTIONS_FILE = 16 << 20, MOST_OPTIONS_FILES = 64 };

// Longer names come before the one-letter ones that they start with.
static const struct {
  const char *names;
  CompilerOptionKind kind;
  bool is_list;
} OPTIONS_WITH_VALUES[] = {
    {"-I -iquote --include-path", COMPILER_INCLUDE_FOLDER, true},
    {"-isystem --system-include", COMPILER_SYSTEM_FOLDER, true},
    {"-include --pre-include", COMPILER_FORCED_HEADER, true},
    {"-D --define-macro", COMPILER_DEFINE, false},
    {"-U --undefine-macro", COMPILER_UNDEFINE, false},
    {"-std --std", COMPILER_STANDARD, false},
    {"-Xcompiler --compiler-options", COMPILER_HOST_OPTIONS, false},
    {"-arch --gpu-architecture -gencode --generate-code -code --gpu-code", COMPILER_ARCHITECTURE,
     false},
    {"-rdc --relocatable-device-code", COMPILER_RELOCATABLE, false},
    {"-default-stream --default-stream", COMPILER_DEFAULT_STREAM, false},
    {"-fmad --fmad -ftz --ftz -prec-div --prec-div -prec-sqrt --prec-sqrt", COMPILER_ARITHMETIC,
     false},
    {"--cuda-path", COMPILER_TOOLKIT, false},
    {"-ccbin --compiler-bindir -Xptxas --ptxas-options -Xlinker --linker-options -Xcudafe -Xnvlink "
     "-Xclang -maxrregcount -idirafter -target -resource-dir -MF -MT -MQ --output-file -o",
     COMPILER_OTHER_VALUE, false},
    {"--x -x", COMPILER_LANGUAGE, false},
    {"--library-path -L", COMPILER_LIBRARY_FOLDER, true},
    {"--library -l", COMPILER_LIBRARY, true},
};

// Whether the word at `*at` is one of `names`, as "-name value", "-name=value" or, where compilers
// allow it, "-namevalue". If so, this fills the option and leaves `*at` at the last word of it.
static bool take_value(const StringList *words, size_t *at, const char *names,
                       CompilerOption *option) {
  const char *const word = words->items[*at];
  Text rest = text_of(names);
  for (Text name; text_split(&rest, ' ', &name);) {
    if (strncmp(word, name.data, name.length) != 0) {
      continue;
    }
    const char *const after = word + name.length;
    if (!*after || *after == '=' || name.length == 2 || text_among(name, "-isystem -iquote")) {
      option->name = name;
      option->value = *after                   ? after + (*after == '=')
                      : *at + 1 < words->count ? words->items[++*at]
                                               : "";
      return true;
    }
  }
  return false;
}

static StringList split_commas(Arena *arena, const char *value) {
  StringList items = {0};
  Text rest = text_of(value);
  for (Text item; text_split(&rest, ',', &item);) {
    if (item.length > 0) {
      array_push(arena, &items, text_copy(arena, item));
    }
  }
  return items;
}

static void add_option(Arena *arena, const StringList *words, size_t *at,
                       CompilerOptions *options) {
  const char *const word = words->items[*at];
  CompilerOption option = {word[0] == '-' ? COMPILER_SWITCH : COMPILER_OPERAND, {0}, word};
  // These four name no library.
  const bool may_have_value =
      word[0] == '-' && !text_among(text_of(word), "-lineinfo -link -lib -lto");
  bool is_list = false;
  for (size_t i = 0; may_have_value && i < countof(OPTIONS_WITH_VALUES); i++) {
    if (take_value(words, at, OPTIONS_WITH_VALUES[i].names, &option)) {
      option.kind = OPTIONS_WITH_VALUES[i].kind;
      is_list = OPTIONS_WITH_VALUES[i].is_list;
      break;
    }
  }
  // To nvcc alone, -DA=1,B is two definitions.
  is_list |= (option.kind == COMPILER_DEFINE || option.kind == COMPILER_UNDEFINE) &&
             string_is(path_name(words->items[0]), "nvcc") && !strpbrk(option.value, "\"\\(");
  if (is_list) {
    const StringList items = split_commas(arena, option.value);
    array_each (const char *const, item, &items) {
      array_push(arena, options, (CompilerOption){option.kind, option.name, *item});
    }
  } else if (*option.value) {
    array_push(arena, options, option);
  }
}

// Both commas and blanks part the options that nvcc hands to the host compiler.
static void add_host_options(Arena *arena, const char *value, CompilerOptions *options) {
  const StringList items = split_commas(arena, value);
  StringList words = {0};
  words_split(arena, text_of(words_join(arena, &items)), &words);
  for (size_t at = 0; at < words.count; at++) {
    add_option(arena, &words, &at, options);
  }
}

CompilerOptions compiler_read_options(Arena *arena, const StringList *words) {
  CompilerOptions options = {0};
  for (size_t at = 0; at < words->count; at++) {
    const size_t next = options.count;
    add_option(arena, words, &at, &options);
    if (next < options.count && options.items[next].kind == COMPILER_HOST_OPTIONS) {
      add_host_options(arena, options.items[next].value, &options);
    }
  }
  return options;
}

typedef struct {
  Arena *arena;
  const char *folder;
  StringList *opened;
  size_t file_count;
  StringList words;
  const char *problem;
} Expansion;

static void expand(Expansion *expansion, const StringList *words);

static void open_file(Expansion *expansion, const char *name) {
  Arena *const arena = expansion->arena;
  const char *const path = path_join(arena, expansion->folder, name);
  if (++expansion->file_count > MOST_OPTIONS_FILES) {
    expansion->problem = string_format(arena, "one command opens more than %d options files, at %s",
                                       MOST_OPTIONS_FILES, path);
    return;
  }
  Text content;
  const int error = file_read(arena, path, LARGEST_OPTIONS_FILE, &content);
  if (error) {
    expansion->problem =
        string_format(arena, "cannot read the options file %s: %s", path, strerror(error));
    return;
  }
  array_push(arena, expansion->opened, path);
  StringList words = {0};
  words_split(arena, encoding_plain(arena, content), &words);
  expand(expansion, &words);
}

static void expand(Expansion *expansion, const StringList *words) {
  for (size_t at = 0; at < words->count; at++) {
    const char *const word = words->items[at];
    CompilerOption option;
    if (word[0] == '@') {
      open_file(expansion, word + 1);
    } else if (take_value(words, &at, "-optf --options-file", &option)) {
      const StringList names = split_commas(expansion->arena, option.value);
      array_each (const char *const, name, &names) {
        open_file(expansion, *name);
      }
    } else {
      array_push(expansion->arena, &expansion->words, word);
    }
  }
}

const char *compiler_open_options_files(Arena *arena, const char *folder, StringList *words,
                                        StringList *opened) {
  Expansion expansion = {.arena = arena, .folder = folder, .opened = opened};
  expand(&expansion, words);
  *words = expansion.words;
  return expansion.problem;
}
