#include "sema/libclang.h"

#include "support/file.h"
#include "support/path.h"

#include <dlfcn.h>
#include <glob.h>
#include <limits.h>
#include <stddef.h>

// Before 19, a spelling location does not lead into a macro's body, so names there stay unknown.
enum { NEWEST_VERSION = 30, OLDEST_VERSION = 14 };

static void *open_newest(Arena *arena) {
  static const int FLAGS = RTLD_LAZY | RTLD_LOCAL;
  void *library = NULL;
  for (int version = NEWEST_VERSION; version >= OLDEST_VERSION && !library; version--) {
    library = dlopen(string_format(arena, "libclang-%d.so.%d", version, version), FLAGS);
    library = library ? library : dlopen(string_format(arena, "libclang-%d.so.1", version), FLAGS);
    library = library ? library : dlopen(string_format(arena, "libclang.so.%d.1", version), FLAGS);
  }
  const char *const others[] = {"libclang.so", "libclang.so.13", "/opt/rocm/llvm/lib/libclang.so"};
  for (size_t i = 0; i < countof(others) && !library; i++) {
    library = dlopen(others[i], FLAGS);
  }
  return library;
}

static const char *find_resource_folder(Arena *arena, void *library) {
  Dl_info info;
  char real[PATH_MAX];
  if (!dladdr(dlsym(library, "clang_createIndex"), &info) || !realpath(info.dli_fname, real)) {
    return NULL;
  }
  const char *const name = path_name(real);
  const long version = strtol(name + strcspn(name, "0123456789"), NULL, 10);
  const char *const patterns[] = {
      string_format(arena, "/usr/lib/llvm-%ld/lib/clang/%ld*", version, version),
      string_format(arena, "%s/clang/%ld*", path_folder(arena, real), version),
      string_format(arena, "/usr/lib/clang/%ld*", version),
  };
  const char *folder = NULL;
  for (size_t i = 0; i < countof(patterns) && !folder; i++) {
    glob_t found = {0};
    if (glob(patterns[i], 0, NULL, &found) == 0 &&
        file_is_regular(
            path_join(arena, found.gl_pathv[0], "include/__clang_cuda_runtime_wrapper.h"))) {
      folder = string_copy(arena, found.gl_pathv[0]);
    }
    globfree(&found);
  }
  return folder;
}

const char *libclang_load(Arena *arena, Libclang *clang) {
  static const struct {
    const char *symbol;
    size_t offset;
  } FUNCTIONS[] = {
#define LIBCLANG_ENTRY(name) {"clang_" #name, offsetof(Libclang, name)},
      EACH_LIBCLANG_FUNCTION(LIBCLANG_ENTRY)
#undef LIBCLANG_ENTRY
  };
  const char *const chosen = getenv("CU2HIP_LIBCLANG");
  void *const library =
      chosen && *chosen ? dlopen(chosen, RTLD_LAZY | RTLD_LOCAL) : open_newest(arena);
  if (!library) {
    return chosen && *chosen ? string_format(arena, "libclang could not be loaded (%s)", dlerror())
                             : "libclang was not found";
  }
  for (size_t i = 0; i < countof(FUNCTIONS); i++) {
    void *const function = dlsym(library, FUNCTIONS[i].symbol);
    if (!function) {
      return string_format(arena, "the libclang that was found lacks %s", FUNCTIONS[i].symbol);
    }
    memcpy((char *)clang + FUNCTIONS[i].offset, (const void *)&function, sizeof function);
  }
  clang->resource_folder = find_resource_folder(arena, library);
  return NULL;
}

const char *libclang_string(Arena *arena, const Libclang *clang, CXString string) {
  const char *const characters = clang->getCString(string);
  const char *const copy = string_copy(arena, characters ? characters : "");
  clang->disposeString(string);
  return copy;
}
