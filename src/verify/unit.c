// command/compiler.h reads the options. This keeps those that decide whether the program compiles
// or what it computes.
#include "verify/unit.h"

#include "command/compiler.h"
#include "support/file.h"
#include "support/path.h"

Language unit_language_of(const char *path) {
  const Text extension = text_of(path_extension(path));
  return text_among(extension, ".cu .hip")                ? LANGUAGE_CUDA
         : text_is(extension, ".c")                       ? LANGUAGE_C
         : text_among(extension, ".cpp .cc .cxx .c++ .C") ? LANGUAGE_CXX
                                                          : LANGUAGE_NONE;
}

static void add_include_folder(Arena *arena, Unit *unit, const char *folder,
                               const CompilerOption *option) {
  const char *const path = path_join(arena, folder, option->value);
  // Each compiler brings its own toolkit, and CUDA's would hide rocThrust and hipCUB.
  const bool is_toolkit = file_is_regular(path_join(arena, path, "crt/host_config.h")) ||
                          file_is_regular(path_join(arena, path, "../crt/host_config.h"));
  if (!is_toolkit && file_is_folder(path)) {
    array_push(
        arena, &unit->include_folders,
        (IncludeFolder){path, option->kind == COMPILER_SYSTEM_FOLDER, option->value[0] != '/'});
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

static void read_switch(Arena *arena, Unit *unit, const char *flag) {
  const Text name = text_of(flag + (flag[1] == '-' ? 2 : 1));
  if (text_among(name, "dc device-c fgpu-rdc")) {
    unit->is_relocatable = true;
  } else if (text_among(name, "extended-lambda expt-extended-lambda expt-relaxed-constexpr "
                              "use_fast_math")) {
    string_list_add(arena, &unit->nvcc_flags, flag);
  } else if (text_among(name,
                        "fopenmp pthread fpermissive fwrapv fno-strict-aliasing funsigned-char "
                        "Wno-narrowing mfma mf16c mpopcnt mbmi mbmi2") ||
             text_starts_with(name, "march=") || text_starts_with(name, "mavx") ||
             text_starts_with(name, "msse") || text_starts_with(name, "mssse")) {
    string_list_add(arena, &unit->host_flags, flag);
  }
}

static void read_option(Arena *arena, Unit *unit, const char *folder,
                        const CompilerOption *option) {
  const char *const value = option->value;
  switch (option->kind) {
  case COMPILER_SWITCH:
    read_switch(arena, unit, value);
    break;
  case COMPILER_INCLUDE_FOLDER:
  case COMPILER_SYSTEM_FOLDER:
    add_include_folder(arena, unit, folder, option);
    break;
  case COMPILER_FORCED_HEADER: {
    const char *const path = path_join(arena, folder, value);
    array_push(arena, &unit->forced_headers, file_is_regular(path) ? path : value);
    break;
  }
  case COMPILER_DEFINE:
  case COMPILER_UNDEFINE:
    // A build that is HIP's already may name a platform, which is for --platform to choose.
    if (!text_starts_with(text_of(value), "__HIP_PLATFORM_")) {
      array_push(arena, &unit->macros,
                 string_format(arena, "-%c%s", option->kind == COMPILER_DEFINE ? 'D' : 'U', value));
    }
    break;
  case COMPILER_STANDARD:
    unit->standard = value;
    break;
  case COMPILER_LANGUAGE:
    unit->language = text_among(text_of(value), "cu cuda hip") ? LANGUAGE_CUDA
                     : string_is(value, "c++")                 ? LANGUAGE_CXX
                                                               : LANGUAGE_NONE;
    break;
  case COMPILER_ARCHITECTURE:
    note_architectures(unit, value);
    break;
  case COMPILER_RELOCATABLE:
    unit->is_relocatable = string_is(value, "true");
    break;
  case COMPILER_DEFAULT_STREAM:
    unit->has_per_thread_streams = string_is(value, "per-thread");
    break;
  case COMPILER_ARITHMETIC:
    array_push(arena, &unit->nvcc_flags,
               string_format(arena, "%.*s=%s", TEXT_ARGS(option->name), value));
    break;
  case COMPILER_LIBRARY:
    array_push(arena, &unit->libraries, value);
    break;
  case COMPILER_LIBRARY_FOLDER:
    array_push(arena, &unit->library_folders, path_join(arena, folder, value));
    break;
  default:
    break;
  }
}

void unit_read_arguments(Arena *arena, Unit *unit, const char *folder, const StringList *arguments,
                         StringList *sources) {
  const CompilerOptions options = compiler_read_options(arena, arguments);
  array_each (const CompilerOption, option, &options) {
    if (option->kind != COMPILER_OPERAND) {
      read_option(arena, unit, folder, option);
    } else if (unit_language_of(option->value) != LANGUAGE_NONE) {
      array_push(arena, sources, path_join(arena, folder, option->value));
    }
  }
}
