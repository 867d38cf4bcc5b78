#include "verify/unit.h"

#include "command/words.h"
#include "support/file.h"
#include "support/path.h"

enum { LARGEST_OPTIONS_FILE = 1 << 20, DEEPEST_NESTING = 4 };

typedef struct {
  Arena *arena;
  Unit *unit;
  const char *folder;
  const StringList *arguments;
  StringList *sources;
  const char *current;
  size_t next;
  unsigned depth;
} Reader;

static void read_all(Reader *reader);

Language unit_language_of(const char *path) {
  const Text extension = text_of(path_extension(path));
  return text_among(extension, ".cu .hip")                ? LANGUAGE_CUDA
         : text_is(extension, ".c")                       ? LANGUAGE_C
         : text_among(extension, ".cpp .cc .cxx .c++ .C") ? LANGUAGE_CXX
                                                          : LANGUAGE_NONE;
}

// The value of the current option if it is one of `names`, in any of the forms "-name value",
// "-name=value" and, for a name of one letter, "-Nvalue".
static const char *take_value(Reader *reader, const char *names) {
  const char *const argument = reader->current;
  Text rest = text_of(names);
  for (Text name; text_split(&rest, ' ', &name);) {
    if (strncmp(argument, name.data, name.length) != 0) {
      continue;
    }
    const char *const after = argument + name.length;
    if (!*after) {
      return reader->next < reader->arguments->count ? reader->arguments->items[reader->next++]
                                                     : "";
    }
    if (*after == '=' || name.length == 2 || text_is(name, "-isystem")) {
      return after + (*after == '=');
    }
  }
  return NULL;
}

static void read_nested(const Reader *reader, const StringList *arguments) {
  Reader nested = *reader;
  nested.arguments = arguments;
  nested.next = 0;
  if (nested.depth++ < DEEPEST_NESTING) {
    read_all(&nested);
  }
}

static StringList split_commas(Arena *arena, const char *value) {
  StringList pieces = {0};
  Text rest = text_of(value);
  for (Text piece; text_split(&rest, ',', &piece);) {
    if (piece.length > 0) {
      array_push(arena, &pieces, text_copy(arena, piece));
    }
  }
  return pieces;
}

static void read_host_options(const Reader *reader, const char *value) {
  const StringList pieces = split_commas(reader->arena, value);
  StringList words = {0};
  words_split(reader->arena, text_of(words_join(reader->arena, &pieces)), &words);
  read_nested(reader, &words);
}

// CMake keeps nvcc's include folders in such a file.
static void read_options_file(const Reader *reader, const char *name) {
  Text content;
  const char *const path = path_join(reader->arena, reader->folder, name);
  if (file_read(reader->arena, path, LARGEST_OPTIONS_FILE, &content) == 0) {
    StringList words = {0};
    words_split(reader->arena, content, &words);
    read_nested(reader, &words);
  }
}

static void add_include_folders(const Reader *reader, const char *value, bool is_system) {
  const StringList names = split_commas(reader->arena, value);
  array_each (const char *const, name, &names) {
    const char *const path = path_join(reader->arena, reader->folder, *name);
    // Each compiler brings its own toolkit, and CUDA's would hide rocThrust and hipCUB.
    const bool is_toolkit = file_is_regular(path_join(reader->arena, path, "crt/host_config.h")) ||
                            file_is_regular(path_join(reader->arena, path, "../crt/host_config.h"));
    if (!is_toolkit && file_is_folder(path)) {
      array_push(reader->arena, &reader->unit->include_folders,
                 (IncludeFolder){path, is_system, **name != '/'});
    }
  }
}

static void note_architectures(Unit *unit, const char *value) {
  for (const char *at = strchr(value, '_'); at; at = strchr(at + 1, '_')) {
    const unsigned capability = (unsigned)strtoul(at + 1, NULL, 10);
    if (capability > unit->compute_capability) {
      unit->compute_capability = capability;
    }
  }
}

static bool read_preprocessor_option(Reader *reader) {
  Arena *const arena = reader->arena;
  Unit *const unit = reader->unit;
  const char *value = take_value(reader, "-I -iquote --include-path");
  if (value) {
    add_include_folders(reader, value, false);
    return true;
  }
  value = take_value(reader, "-isystem --system-include");
  if (value) {
    add_include_folders(reader, value, true);
    return true;
  }
  value = take_value(reader, "-include --pre-include");
  if (value) {
    const char *const path = path_join(arena, reader->folder, value);
    array_push(arena, &unit->forced_headers, file_is_regular(path) ? path : value);
    return true;
  }
  const char *const defined = take_value(reader, "-D --define-macro");
  value = defined ? defined : take_value(reader, "-U --undefine-macro");
  // A build that is HIP's already may name a platform, which is for --platform to choose.
  if (value && *value && !text_starts_with(text_of(value), "__HIP_PLATFORM_")) {
    array_push(arena, &unit->macros, string_format(arena, "-%c%s", defined ? 'D' : 'U', value));
  }
  return value != NULL;
}

typedef enum {
  VALUE_UNUSED,
  VALUE_STANDARD,
  VALUE_LANGUAGE,
  VALUE_HOST_OPTIONS,
  VALUE_OPTIONS_FILE,
  VALUE_ARCHITECTURE,
  VALUE_RELOCATABLE,
  VALUE_DEFAULT_STREAM,
  VALUE_NVCC_ONLY,
  VALUE_LIBRARY,
  VALUE_LIBRARY_FOLDER,
} ValueKind;

// Longer names come before the one-letter ones that they start with.
static const struct {
  const char *names;
  ValueKind kind;
} OPTIONS_WITH_VALUES[] = {
    {"-std --std", VALUE_STANDARD},
    {"-Xcompiler --compiler-options", VALUE_HOST_OPTIONS},
    {"-optf --options-file", VALUE_OPTIONS_FILE},
    {"-arch --gpu-architecture -gencode --generate-code -code --gpu-code", VALUE_ARCHITECTURE},
    {"-rdc --relocatable-device-code", VALUE_RELOCATABLE},
    {"-default-stream --default-stream", VALUE_DEFAULT_STREAM},
    {"-fmad --fmad -ftz --ftz -prec-div --prec-div -prec-sqrt --prec-sqrt", VALUE_NVCC_ONLY},
    {"-ccbin --compiler-bindir -Xptxas --ptxas-options -Xlinker --linker-options -Xcudafe -Xnvlink "
     "-maxrregcount -MF -MT -MQ --output-file -o",
     VALUE_UNUSED},
    {"--x -x", VALUE_LANGUAGE},
    {"--library-path -L", VALUE_LIBRARY_FOLDER},
    {"--library -l", VALUE_LIBRARY},
};

static void use_value(const Reader *reader, ValueKind kind, const char *option, const char *value) {
  Arena *const arena = reader->arena;
  Unit *const unit = reader->unit;
  switch (kind) {
  case VALUE_UNUSED:
    break;
  case VALUE_STANDARD:
    unit->standard = value;
    break;
  case VALUE_LANGUAGE:
    unit->language = text_among(text_of(value), "cu cuda hip") ? LANGUAGE_CUDA
                     : string_is(value, "c++")                 ? LANGUAGE_CXX
                                                               : LANGUAGE_NONE;
    break;
  case VALUE_HOST_OPTIONS:
    read_host_options(reader, value);
    break;
  case VALUE_OPTIONS_FILE:
    read_options_file(reader, value);
    break;
  case VALUE_ARCHITECTURE:
    note_architectures(unit, value);
    break;
  case VALUE_RELOCATABLE:
    unit->is_relocatable = string_is(value, "true");
    break;
  case VALUE_DEFAULT_STREAM:
    unit->has_per_thread_streams = string_is(value, "per-thread");
    break;
  case VALUE_NVCC_ONLY:
    array_push(arena, &unit->nvcc_flags,
               string_format(arena, "%.*s=%s", (int)strcspn(option, "="), option, value));
    break;
  case VALUE_LIBRARY: {
    const StringList names = split_commas(arena, value);
    words_append(arena, &unit->libraries, &names);
    break;
  }
  case VALUE_LIBRARY_FOLDER:
    array_push(arena, &unit->library_folders, path_join(arena, reader->folder, value));
    break;
  }
}

// False for what is not an option that stands alone.
static bool read_flag(const Reader *reader, const char *flag) {
  const Text name = text_of(flag + (flag[1] == '-' ? 2 : 1));
  if (text_among(name, "dc device-c fgpu-rdc")) {
    reader->unit->is_relocatable = true;
  } else if (text_among(name, "extended-lambda expt-extended-lambda expt-relaxed-constexpr "
                              "use_fast_math")) {
    string_list_add(reader->arena, &reader->unit->nvcc_flags, flag);
  } else if (text_among(name,
                        "fopenmp pthread fpermissive fwrapv fno-strict-aliasing funsigned-char "
                        "Wno-narrowing mfma mf16c mpopcnt mbmi mbmi2") ||
             text_starts_with(name, "march=") || text_starts_with(name, "mavx") ||
             text_starts_with(name, "msse") || text_starts_with(name, "mssse")) {
    string_list_add(reader->arena, &reader->unit->host_flags, flag);
  } else {
    return text_among(name, "lineinfo link lib lto");
  }
  return true;
}

static void read_option(Reader *reader, const char *option) {
  if (read_flag(reader, option) || read_preprocessor_option(reader)) {
    return;
  }
  for (size_t i = 0; i < countof(OPTIONS_WITH_VALUES); i++) {
    const char *const value = take_value(reader, OPTIONS_WITH_VALUES[i].names);
    if (value) {
      use_value(reader, OPTIONS_WITH_VALUES[i].kind, option, value);
      return;
    }
  }
}

static void read_all(Reader *reader) {
  while (reader->next < reader->arguments->count) {
    const char *const argument = reader->arguments->items[reader->next++];
    reader->current = argument;
    if (argument[0] == '-') {
      read_option(reader, argument);
    } else if (argument[0] == '@') {
      read_options_file(reader, argument + 1);
    } else if (unit_language_of(argument) != LANGUAGE_NONE) {
      array_push(reader->arena, reader->sources,
                 path_join(reader->arena, reader->folder, argument));
    }
  }
}

void unit_read_arguments(Arena *arena, Unit *unit, const char *folder, const StringList *arguments,
                         StringList *sources) {
  read_all(&(Reader){arena, unit, folder, arguments, sources, "", 0, 0});
}
