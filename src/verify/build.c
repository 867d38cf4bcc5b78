// A Unit says how a source is compiled, whatever the vendor. This spells that for hipcc or nvcc,
// and chooses the libraries by the headers that the compiler opened.
#include "verify/build.h"

#include "buildfiles/port_flags.h"
#include "command/words.h"
#include "support/path.h"
#include "support/process.h"

// A library of the toolkit, its counterpart, and the headers that call for each.
static const struct {
  const char *cuda;
  const char *cuda_headers;
  const char *hip; // NULL: HIP's runtime has it
  const char *hip_headers;
} LIBRARIES[] = {
    {"cuda", "cuda.h", NULL, ""},
    {"cudart", "", NULL, ""},
    {"cudadevrt", "", NULL, ""},
    {"culibos", "", NULL, ""},
    {"nvrtc", "nvrtc.h", "hiprtc", "hiprtc.h"},
    {"cublas", "cublas_api.h", "hipblas", "hipblas.h"},
    {"cublas", "", "rocblas", "rocblas.h"},
    {"cublasLt", "cublasLt.h", "hipblaslt", "hipblaslt.h"},
    {"cufft", "cufft.h", "hipfft", "hipfft.h"},
    {"curand", "curand.h", "hiprand", "hiprand.h"},
    {"curand", "", "rocrand", "rocrand.h"},
    {"cusparse", "cusparse.h", "hipsparse", "hipsparse.h"},
    {"cusparse", "", "rocsparse", "rocsparse.h"},
    {"cusolver", "cusolver_common.h", "hipsolver", "hipsolver.h"},
    {"cusolver", "", "rocsolver", "rocsolver.h"},
    {"cudnn", "cudnn.h", "MIOpen", "miopen.h"},
    {"nccl", "nccl.h", "rccl", "rccl.h"},
    {"nvToolsExt", "", "roctx64", "roctx.h"},
};

static bool is_nvcc(const Build *build) {
  return build->compiler->vendor == VENDOR_NVIDIA;
}

static const char *object_path(Arena *arena, const Build *build, size_t unit) {
  return string_format(arena, "%s/unit-%zu.o", build->folder, unit);
}

static void start_command(Arena *arena, const Build *build, unsigned least_capability,
                          StringList *command) {
  words_add(arena, command, build->compiler->path);
  array_each (const char *const, name, &build->architectures) {
    if (!is_nvcc(build)) {
      words_add(arena, command, string_format(arena, "--offload-arch=%s", *name));
    } else if (strtoul(*name + strcspn(*name, "0123456789"), NULL, 10) < least_capability) {
      words_add(arena, command, string_format(arena, "-arch=sm_%u", least_capability));
    } else {
      words_add(arena, command, string_format(arena, "-arch=%s", *name));
    }
  }
}

static void add_hipcc_options(Arena *arena, const Build *build, const Unit *unit,
                              StringList *command) {
  words_add(arena, command, "-H", "-w", "-fno-color-diagnostics");
  words_append(arena, command, &unit->host_flags);
  Text flags = text_of(PORT_FLAGS);
  for (Text flag; text_split(&flags, ' ', &flag);) {
    words_add(arena, command, text_copy(arena, flag));
  }
  if (unit->language != LANGUAGE_CUDA) {
    words_add(arena, command, "-D__HIP_PLATFORM_AMD__", "-x",
              unit->language == LANGUAGE_C ? "c" : "c++");
  } else {
    words_add(arena, command, "-x", "hip");
    if (unit->is_relocatable) {
      words_add(arena, command, "-fgpu-rdc");
    }
    if (build->product == PRODUCT_DEVICE_VERDICT) {
      words_add(arena, command, "--cuda-device-only");
    }
  }
  if (unit->has_per_thread_streams) {
    words_add(arena, command, "-DHIP_API_PER_THREAD_DEFAULT_STREAM");
    if (unit->language == LANGUAGE_CUDA) {
      words_add(arena, command, "-fgpu-default-stream=per-thread");
    }
  }
  words_add(arena, command, "-c");
}

static void add_nvcc_options(Arena *arena, const Build *build, const Unit *unit,
                             StringList *command) {
  words_add(arena, command, "-Xcompiler=-H", "-w");
  array_each (const char *const, flag, &unit->host_flags) {
    words_add(arena, command, string_format(arena, "-Xcompiler=%s", *flag));
  }
  words_append(arena, command, &unit->nvcc_flags);
  if (unit->language == LANGUAGE_CUDA) {
    words_add(arena, command, "-x", "cu", unit->is_relocatable ? "-rdc=true" : "-rdc=false");
  }
  if (unit->has_per_thread_streams) {
    words_add(arena, command, "--default-stream=per-thread");
  }
  if (build->tree->port) {
    words_add(arena, command, "-D__HIP_PLATFORM_NVIDIA__");
  }
  words_add(arena, command, build->product == PRODUCT_DEVICE_VERDICT ? "-ptx" : "-c");
}

// HIP itself needs C++11, and some of its libraries more.
static const char *raised_year(Arena *arena, const Tree *tree, const char *year) {
  const unsigned least = tree->least_standard ? tree->least_standard : 11;
  const bool is_older = text_among(text_of(year), "98 03") ||
                        (least > 11 && text_among(text_of(year), "11 0x")) ||
                        (least > 14 && text_among(text_of(year), "14 1y"));
  return tree->port && is_older ? string_format(arena, "%u", least) : year;
}

static void add_preprocessor_options(Arena *arena, const Build *build, const Unit *unit,
                                     StringList *command) {
  const char *const standard = unit->standard ? unit->standard : "c++17";
  const char *const pluses = strstr(standard, "++");
  if (unit->language != LANGUAGE_C && pluses) {
    // nvcc knows no GNU dialects by name.
    words_add(arena, command,
              string_format(arena, "-std=%s++%s",
                            standard[0] == 'g' && !is_nvcc(build) ? "gnu" : "c",
                            raised_year(arena, build->tree, pluses + 2)));
  } else if (unit->language == LANGUAGE_C && !pluses && !is_nvcc(build)) {
    words_add(arena, command, string_format(arena, "-std=%s", standard));
  }
  words_append(arena, command, &unit->macros);
  array_each (const IncludeFolder, folder, &unit->include_folders) {
    words_add(arena, command, folder->is_system ? "-isystem" : "-I",
              tree_build_path(arena, build->tree, folder->path));
  }
  array_each (const char *const, header, &unit->forced_headers) {
    words_add(arena, command, "-include", tree_build_path(arena, build->tree, *header));
  }
}

CompileResult build_compile(Arena *arena, const Build *build, size_t number) {
  const Unit *const unit = &build->recipe->units.items[number];
  CompileRequest request = {
      .cache_folder = build->cache_folder,
      .identity = string_format(arena, "%s\n%s", build->compiler->identity, path_name(build->name)),
      .folder = build->tree->folder,
      .source = tree_build_path(arena, build->tree, unit->source),
      .object = object_path(arena, build, number),
      .keeps_object = build->product == PRODUCT_OBJECT,
      .time_limit_seconds = build->time_limit_seconds};
  // What will not be run may be compiled for the newer GPU that its own build asks for.
  start_command(arena, build, request.keeps_object ? 0 : unit->compute_capability,
                &request.command);
  (is_nvcc(build) ? add_nvcc_options : add_hipcc_options)(arena, build, unit, &request.command);
  add_preprocessor_options(arena, build, unit, &request.command);
  array_each (const char *const, flag, &build->compiler->flags) {
    if (unit->language != LANGUAGE_C || !strstr(*flag, "-std=") || !strstr(*flag, "++")) {
      words_add(arena, &request.command, *flag);
    }
  }
  words_add(arena, &request.command,
            request.source[0] == '-' ? string_format(arena, "./%s", request.source)
                                     : request.source);
  return cache_compile(arena, &request);
}

static bool includes_one_of(const StringList *headers, const char *names) {
  array_each (const char *const, header, headers) {
    if (text_among(text_of(path_name(*header)), names)) {
      return true;
    }
  }
  return false;
}

static bool is_toolkit_library(const char *name) {
  for (size_t i = 0; i < countof(LIBRARIES); i++) {
    const size_t length = strlen(LIBRARIES[i].cuda);
    if (strncmp(name, LIBRARIES[i].cuda, length) == 0 &&
        (!name[length] || string_is(name + length, "_static"))) {
      return true;
    }
  }
  return false;
}

// The toolkit's libraries go by the headers in use, whether or not the recipe names them.
static StringList libraries_for(Arena *arena, const Build *build, const StringList *headers) {
  StringList names = {0};
  for (size_t i = 0; i < countof(LIBRARIES); i++) {
    if (build->tree->port && includes_one_of(headers, LIBRARIES[i].hip_headers)) {
      string_list_add(arena, &names, LIBRARIES[i].hip);
    }
    if (is_nvcc(build) && includes_one_of(headers, LIBRARIES[i].cuda_headers)) {
      string_list_add(arena, &names, LIBRARIES[i].cuda);
    }
  }
  array_each (const char *const, name, &build->recipe->libraries) {
    if (!build->tree->port || !is_toolkit_library(*name)) {
      string_list_add(arena, &names, *name);
    }
  }
  return names;
}

static ProcessResult run_linker(Arena *arena, const Build *build, const StringList *libraries,
                                const char *executable) {
  StringList command = {0};
  StringList options = {0};
  start_command(arena, build, 0, &command);
  for (size_t i = 0; i < build->recipe->units.count; i++) {
    const Unit *const unit = &build->recipe->units.items[i];
    words_add(arena, &command, object_path(arena, build, i));
    if (unit->is_relocatable) {
      string_list_add(arena, &options, is_nvcc(build) ? "-rdc=true" : "-fgpu-rdc");
    }
    if (string_list_has(&unit->host_flags, "-fopenmp")) {
      string_list_add(arena, &options, is_nvcc(build) ? "-Xcompiler=-fopenmp" : "-fopenmp");
    }
  }
  words_append(arena, &command, &options);
  words_append(arena, &command, &build->compiler->flags);
  array_each (const char *const, folder, &build->recipe->library_folders) {
    words_add(arena, &command, string_format(arena, "-L%s", *folder));
  }
  array_each (const char *const, name, libraries) {
    words_add(arena, &command, string_format(arena, "-l%s", *name));
  }
  words_add(arena, &command, "-o", executable);
  array_push(arena, &command, NULL);
  return process_run(arena,
                     &(ProcessRequest){.arguments = command.items,
                                       .environment = (const char *const[]){"LC_ALL=C", NULL},
                                       .folder = build->tree->folder,
                                       .time_limit_seconds = build->time_limit_seconds});
}

// Takes the first library that GNU ld or lld could not find off the list. NULL if there is none.
static const char *take_missing(Text messages, StringList *libraries) {
  const char *found = strstr(messages.data, "cannot find -l");
  found = found ? found : strstr(messages.data, "unable to find library -l");
  if (!found) {
    return NULL;
  }
  found = strstr(found, " -l") + strlen(" -l");
  const Text missing = {found, strcspn(found, ": \n")};
  for (size_t i = 0; i < libraries->count; i++) {
    const char *const name = libraries->items[i];
    if (text_is(missing, name)) {
      libraries->count--;
      memmove(libraries->items + i, libraries->items + i + 1, (libraries->count - i) * sizeof name);
      return name;
    }
  }
  return NULL;
}

LinkResult build_link(Arena *arena, const Build *build, const StringList *headers,
                      const char *executable) {
  StringList libraries = libraries_for(arena, build, headers);
  const char *first_missing = NULL;
  // A header does not prove that its library is called, so try without what is not installed.
  for (;;) {
    const ProcessResult run = run_linker(arena, build, &libraries, executable);
    const char *const missing = run.status != 0 ? take_missing(run.errors, &libraries) : NULL;
    if (!missing) {
      return (LinkResult){.succeeded = run.status == 0,
                          .missing_library = run.status == 0 ? NULL : first_missing,
                          .messages = run.timed_out ? text_of("error: the linker did not end\n")
                                                    : run.errors};
    }
    first_missing = first_missing ? first_missing : missing;
  }
}
