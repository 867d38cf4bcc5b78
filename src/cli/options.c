// The options that decide a translation, and how an option's value is read.
#include "cli/command.h"

#include "buildfiles/buildfiles.h"
#include "support/file.h"
#include "support/parallel.h"

#include <stddef.h>

enum { MOST_JOBS = 256, DEFAULT_PARSE_TIMEOUT = 60 };

#define FIELD(name) offsetof(Options, name)

const OptionSpec TRANSLATION_OPTIONS[] = {
    {"rocm", 0, OPTION_VERSION, FIELD(rocm), "X.Y", "the ROCm release to write for (default 7.2)"},
    {"cuda", 0, OPTION_VERSION, FIELD(cuda), "X.Y",
     "the CUDA release of the sources (default: any; tests see 12.8)"},
    {"compute-capability", 0, OPTION_VERSION, FIELD(compute_capability), "X.Y",
     "what __CUDA_ARCH__ tests see (default 8.0)"},
    {"warp", 0, OPTION_CHOICE, FIELD(warp), "32|native",
     "keep CUDA's 32-lane warps (default), or use the GPU's own"},
    {"launch", 0, OPTION_CHOICE, FIELD(launch), "chevrons|macro",
     "keep <<< >>> (default), or write hipLaunchKernelGGL"},
    {"roc", 0, OPTION_FLAG, FIELD(roc), NULL,
     "prefer the roc libraries where the signature allows it"},
    {"translate-rtc", 0, OPTION_FLAG, FIELD(translate_rtc), NULL,
     "also rename inside strings that NVRTC compiles"},
    {"rename", 0, OPTION_FLAG, FIELD(rename), NULL,
     "name .cu files .hip, and mend what names them"},
    {"arch", 0, OPTION_STRING, FIELD(architectures), "GPU,...",
     "the GPUs that build files name, as gfx90a,gfx1100 (default: hipcc finds them)"},
    {"no-build-files", 0, OPTION_FLAG, FIELD(no_build_files), NULL,
     "copy CMake files, makefiles and setup.py as they are"},
    {"mappings", 0, OPTION_LIST, FIELD(mapping_files), "FILE",
     "lay these rows over the built-in tables"},
    {"include", 0, OPTION_LIST, FIELD(include_globs), "GLOB", "take only the files that match"},
    {"exclude", 0, OPTION_LIST, FIELD(exclude_globs), "GLOB",
     "leave out the files and folders that match"},
    {"copy", 0, OPTION_LIST, FIELD(copy_globs), "GLOB",
     "copy the files and folders that match as they are, with no findings"},
    {"include-dir", 'I', OPTION_LIST, FIELD(include_folders), "DIR",
     "look for the project's headers here"},
    {"define", 'D', OPTION_LIST, FIELD(defines), "NAME[=VALUE]", "define a macro when parsing"},
    {"undefine", 'U', OPTION_LIST, FIELD(undefines), "NAME", "undefine a macro when parsing"},
    {"std", 0, OPTION_STRING, FIELD(standard), "STANDARD",
     "the C++ standard when parsing (default c++17); also -std="},
    {"compile-commands", 'p', OPTION_STRING, FIELD(compile_database), "FILE",
     "take those flags from a compile_commands.json"},
    {"parse", 0, OPTION_CHOICE, FIELD(parse), "auto|all",
     "parse only the units whose spelling calls for it (the default of check), or all"},
    {"parse-timeout", 0, OPTION_NUMBER, FIELD(parse_timeout), "SECONDS",
     "give up on a unit's parse after this (default 60)"},
    {"cuda-path", 0, OPTION_STRING, FIELD(cuda_path), "DIR",
     "parse with this CUDA toolkit's headers, in place of the built-in ones"},
    {"jobs", 'j', OPTION_NUMBER, FIELD(jobs), "N",
     "work on this many files at once (default: every core)"},
    {"quiet", 'q', OPTION_FLAG, FIELD(quiet), NULL, "print errors only"},
    {0},
};

Options options_default(void) {
  const unsigned cores = parallel_core_count();
  return (Options){.rocm = DEFAULT_ROCM,
                   .compute_capability = DEFAULT_COMPUTE_CAPABILITY,
                   .parse = PARSE_ALL,
                   .jobs = cores < MOST_JOBS ? cores : MOST_JOBS,
                   .parse_timeout = DEFAULT_PARSE_TIMEOUT};
}

const char *options_check(Arena *arena, const Options *options) {
  if (options->rocm < OLDEST_ROCM) {
    return string_format(arena, "--rocm %u.%u: the tables cover ROCm %u.%u and later",
                         VERSION_ARGS(options->rocm), VERSION_ARGS(OLDEST_ROCM));
  }
  if (VERSION_MINOR(options->compute_capability) > 9 ||
      VERSION_MAJOR(options->compute_capability) > 20) {
    return "--compute-capability takes a value such as 8.0";
  }
  const char *const wrong_gpu =
      options->architectures ? buildfiles_check_architectures(arena, options->architectures) : NULL;
  if (wrong_gpu) {
    return wrong_gpu;
  }
  if (options->cuda_path && !file_is_folder(options->cuda_path)) {
    return string_format(arena, "--cuda-path: there is no folder %s", options->cuda_path);
  }
  if (options->standard && !text_starts_with(text_of(options->standard), "c") &&
      !text_starts_with(text_of(options->standard), "gnu")) {
    return string_format(arena, "-std takes a standard such as c++17, not '%s'", options->standard);
  }
  return options->jobs > MOST_JOBS ? string_format(arena, "--jobs takes at most %d", MOST_JOBS)
                                   : NULL;
}

static const char *set_choice(Arena *arena, const OptionSpec *spec, unsigned *field,
                              const char *value) {
  Text choices = text_of(spec->value);
  unsigned number = 0;
  for (Text choice; text_split(&choices, '|', &choice); number++) {
    if (text_is(choice, value)) {
      *field = number;
      return NULL;
    }
  }
  return string_format(arena, "takes one of %s, not '%s'", spec->value, value);
}

const char *option_set(Arena *arena, const OptionSpec *spec, void *target, const char *value) {
  void *const field = (char *)target + spec->offset;
  char *end = NULL;
  switch (spec->type) {
  case OPTION_FLAG:
    *(bool *)field = !value || text_among(text_of(value), "true yes on 1");
    return !value || *(bool *)field || text_among(text_of(value), "false no off 0")
               ? NULL
               : string_format(arena, "takes true or false, not '%s'", value);
  case OPTION_STRING:
    *(const char **)field = value;
    return *value ? NULL : "needs a value";
  case OPTION_LIST:
    array_push(arena, (StringList *)field, value);
    return *value ? NULL : "needs a value";
  case OPTION_NUMBER: {
    const long long number = strtoll(value, &end, 10);
    *(unsigned *)field = (unsigned)number;
    return !*end && number >= 1 && number <= INT32_MAX
               ? NULL
               : string_format(arena, "takes a whole number from 1, not '%s'", value);
  }
  case OPTION_VERSION:
    *(Version *)field = version_parse(text_of(value));
    return *(Version *)field ? NULL
                             : string_format(arena, "takes a version as X.Y, not '%s'", value);
  case OPTION_CHOICE:
    return set_choice(arena, spec, field, value);
  }
  return NULL;
}
