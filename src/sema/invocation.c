// Puts a unit's arguments together, and leads each of its includes to the right file.
#include "sema/invocation.h"

#include "project/graph.h"
#include "support/embedded.h"
#include "support/file.h"
#include "support/path.h"

#include <ctype.h>

#define FORWARD_FOLDER "/cu2hip-forward"
#define DEFAULT_STANDARD "-std=gnu++17"
#define HIP_HEADERS                                                                                \
  "hip hipblas hipblaslt hipcub hipfft hiprand hipsolver hipsparse miopen rccl rocblas rocfft "    \
  "rocprim rocrand rocsolver rocsparse roctracer rocwmma"

static void add_words(Arena *arena, StringList *arguments, const char *words) {
  Text rest = text_of(words);
  for (Text word; text_split(&rest, ' ', &word);) {
    array_push(arena, arguments, text_copy(arena, word));
  }
}

static void add_each(Arena *arena, StringList *arguments, const char *flag,
                     const StringList *values) {
  array_each (const char *const, value, values) {
    array_push(arena, arguments, string_format(arena, "%s%s", flag, *value));
  }
}

static StringList first_arguments(Arena *arena, const Libclang *clang, bool is_c) {
  StringList arguments = {0};
  // Which side is parsed by default differs between versions, so it is always named.
  add_words(arena, &arguments,
            is_c ? "-x c -Wno-implicit-int -Wno-int-conversion -Wno-implicit-function-declaration"
                 : "-x cuda --cuda-host-only -nocudalib -Xclang -fpch-instantiate-templates "
                   "-Wno-register -Wno-reserved-user-defined-literal");
  add_words(arena, &arguments, "-w -ferror-limit=0 -fno-spell-checking -resource-dir");
  array_push(arena, &arguments, clang->resource_folder);
  return arguments;
}

static void use_prelude(Arena *arena, Invocation *invocation) {
  add_words(arena, &invocation->arguments,
            "-nocudainc --cuda-path=" EMBEDDED_FOLDER " -I" PRELUDE_FOLDER);
  invocation->toolkit = PRELUDE_FOLDER;
}

static void add_memory_file(Arena *arena, Invocation *invocation, const char *path,
                            const char *text) {
  array_each (const struct CXUnsavedFile, known, &invocation->memory_files) {
    if (string_is(known->Filename, path)) {
      return;
    }
  }
  array_push(arena, &invocation->memory_files, (struct CXUnsavedFile){path, text, strlen(text)});
}

static void forward(Arena *arena, Invocation *invocation, const char *path, const char *target) {
  add_memory_file(arena, invocation, path,
                  target ? string_format(arena, "#include \"%s\"\n", target) : "");
}

static void use_toolkit(Arena *arena, Invocation *invocation, const char *folder) {
  invocation->toolkit = path_absolute(arena, folder);
  array_push(arena, &invocation->arguments, "--no-cuda-version-check");
  array_push(arena, &invocation->arguments,
             string_format(arena, "--cuda-path=%s", invocation->toolkit));
  array_push(arena, &invocation->arguments,
             string_format(arena, "-isystem%s/include", invocation->toolkit));
  array_push(arena, &invocation->arguments,
             string_format(arena, "-isystem%s/include/cccl", invocation->toolkit));
  // clang 19 includes it, and CUDA 13 no longer has it.
  forward(arena, invocation, FORWARD_FOLDER "/texture_fetch_functions.h", NULL);
}

// NULL for a header of which the prelude has nothing.
static const char *prelude_file_for(Arena *arena, Text header) {
  Text rows = embedded_find("sema/prelude", text_of("headers"), ".tsv")->content;
  for (Text row, name; text_split(&rows, '\n', &row);) {
    if (text_split(&row, '\t', &name) && row.length > 0 && name.length <= header.length &&
        text_equal(name, text_ends_with(name, "/") ? text_slice(header, 0, name.length) : header)) {
      return string_format(arena, PRELUDE_FOLDER "/%.*s", TEXT_ARGS(row));
    }
  }
  return NULL;
}

static bool is_of_hip(const char *header) {
  return strstr(header, COMPAT_FOLDER "/") ||
         text_among((Text){header, strcspn(header, "/._")}, HIP_HEADERS);
}

// A library may be installed in a folder that is named for its release, as in eigen3/Eigen/Dense.
static void add_versioned_folder(Arena *arena, Invocation *invocation, const char *header) {
  static const char *const PREFIXES[] = {"/usr/local/include", "/usr/include"};
  const size_t length = strcspn(header, "/0123456789.");
  if (length == 0 || !strchr(header, '/')) {
    return;
  }
  char *const library = text_copy(arena, (Text){header, length});
  library[0] = (char)tolower((unsigned char)library[0]);
  for (size_t i = 0; i < countof(PREFIXES); i++) {
    if (file_is_regular(path_join(arena, PREFIXES[i], header))) {
      return;
    }
    for (unsigned release = 9; release > 0; release--) {
      const char *const folder = string_format(arena, "%s/%s%u", PREFIXES[i], library, release);
      if (file_is_regular(path_join(arena, folder, header))) {
        string_list_add(arena, &invocation->arguments, string_format(arena, "-isystem%s", folder));
        return;
      }
    }
  }
}

static void lead_include(Arena *arena, Invocation *invocation, const ProjectFile *file,
                         const Include *include, bool uses_prelude) {
  const char *const written = include->written;
  const char *const beside = path_join(arena, path_folder(arena, file->absolute), written);
  const char *const path =
      *written == '/' ? written : string_format(arena, FORWARD_FOLDER "/%s", written);
  if (include->target && include->target->configured.data) {
    const char *const made = string_format(arena, "%s.configured", include->target->absolute);
    add_memory_file(arena, invocation, made, include->target->configured.data);
    forward(arena, invocation, path, made);
  } else if (include->target) {
    if (!(include->quoted || *written == '/') || !string_is(beside, include->target->absolute)) {
      forward(arena, invocation, path, include->target->absolute);
    }
  } else if (include->toolkit && uses_prelude) {
    const char *const by_name = prelude_file_for(arena, text_of(written));
    forward(arena, invocation, path,
            by_name ? by_name : prelude_file_for(arena, include->toolkit->name));
  } else if (!include->is_test && is_of_hip(written)) {
    forward(arena, invocation, path, EMBEDDED_FOLDER "/sema/assets/translated.h");
    if (include->quoted) {
      forward(arena, invocation, beside, EMBEDDED_FOLDER "/sema/assets/translated.h");
    }
  } else if (!include->toolkit && invocation->is_for_nvcc) { // It costs seconds for each unit.
    add_versioned_folder(arena, invocation, written);
  }
}

// Returns the flag for the C++ standard.
static const char *add_project_flags(Arena *arena, StringList *arguments, const Project *project,
                                     const CompileFlags *flags) {
  const Options *const options = project->options;
  const char *standard = DEFAULT_STANDARD;
  array_each (const char *const, flag, &flags->flags) {
    if (!text_starts_with(text_of(*flag), "-std=")) {
      array_push(arena, arguments, *flag);
    } else if (strstr(*flag, "++")) {
      standard = *flag;
    }
  }
  add_each(arena, arguments, "-I",
           flags->include_folders.count ? &flags->include_folders : &project->include_folders);
  add_each(arena, arguments, "-D", &project->gpu_switches);
  add_each(arena, arguments, "-D", &options->defines);
  add_each(arena, arguments, "-U", &options->undefines);
  standard = options->standard && strstr(options->standard, "++")
                 ? string_format(arena, "-std=%s", options->standard)
                 : standard;
  // The prelude is written in C++11, as CUDA's own headers are.
  return strstr(standard, "++98") || strstr(standard, "++03") ? "-std=gnu++11" : standard;
}

// Host code that declares CUDA's names itself and includes none of its headers. The guards of the
// precompiled header could switch such a copy off.
static bool has_own_toolkit(const Invocation *invocation) {
  bool declares = false;
  array_each (ProjectFile *const, file, &invocation->files) {
    array_each (const OwnName, own, &(*file)->summary.own_names) {
      declares |=
          own->scope == SCOPE_GLOBAL && own->what == DECLARES_TYPE && !own->restates_toolkit;
    }
    array_each (const Include, include, &(*file)->summary.includes) {
      if (include->toolkit && !include->target) {
        return false;
      }
    }
  }
  return declares && !invocation->is_for_nvcc;
}

Invocation invocation_for_unit(Arena *arena, const Project *project, const Libclang *clang,
                               const Unit *unit) {
  ProjectFile *const root = unit->root;
  const char *const named = project->options->cuda_path;
  const char *const toolkit =
      named && file_is_regular(path_join(arena, named, "include/cuda_runtime.h")) ? named : NULL;
  Invocation invocation = {.root = root->absolute,
                           .arguments = first_arguments(arena, clang, unit_is_c(unit)),
                           .files = graph_included(arena, project, root),
                           .is_for_nvcc = unit_is_cuda(unit)};
  StringList *const arguments = &invocation.arguments;
  array_push(arena, arguments, "-I" FORWARD_FOLDER);
  if (!toolkit && invocation.is_for_nvcc) {
    add_words(arena, arguments, "-include " PRELUDE_FOLDER "/nvcc.h");
  }
  if (unit->is_device_pass) {
    const Version capability = project->options->compute_capability;
    array_push(arena, arguments,
               string_format(arena, "-D__CUDA_ARCH__=%u%u0", VERSION_ARGS(capability)));
  }
  if (unit->follows_calls) {
    add_words(arena, arguments, "--cuda-device-only --cuda-gpu-arch=sm_70");
  }
  const char *const standard = add_project_flags(
      arena, arguments, project, root->compile_flags ? root->compile_flags : &(CompileFlags){0});
  if (!unit_is_c(unit)) {
    array_push(arena, arguments, standard);
    invocation.standard =
        toolkit || unit->follows_calls || has_own_toolkit(&invocation) ? NULL : standard;
  }
  if (toolkit) {
    use_toolkit(arena, &invocation, toolkit);
  } else {
    use_prelude(arena, &invocation);
  }
  array_each (ProjectFile *const, file, &invocation.files) {
    array_each (const Include, include, &(*file)->summary.includes) {
      lead_include(arena, &invocation, *file, include, !toolkit);
    }
  }
  return invocation;
}

Invocation invocation_for_header(Arena *arena, const Libclang *clang, const char *standard) {
  Invocation invocation = {.root = EMBEDDED_FOLDER "/sema/assets/precompiled.h",
                           .arguments = first_arguments(arena, clang, false)};
  array_push(arena, &invocation.arguments, standard);
  use_prelude(arena, &invocation);
  return invocation;
}

StringList invocation_system_folders(Arena *arena, const StringList *arguments) {
  static const char *const VARIABLES[] = {"CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"};
  StringList folders = {0};
  add_words(arena, &folders, "/usr/include /usr/include/c++ /usr/local/include");
  for (size_t i = 0; i < countof(VARIABLES); i++) {
    const char *const value = getenv(VARIABLES[i]);
    Text rest = text_of(value ? value : "");
    for (Text folder; text_split(&rest, ':', &folder);) {
      array_push(arena, &folders, path_absolute(arena, text_copy(arena, folder)));
    }
  }
  array_each (const char *const, argument, arguments) {
    if (text_starts_with(text_of(*argument), "-isystem/")) {
      array_push(arena, &folders, *argument + strlen("-isystem"));
    }
  }
  return folders;
}
