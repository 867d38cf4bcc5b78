// Finds libclang's file and its own headers, and loads its functions with dlopen.
#include "sema/libclang.h"

#include "support/path.h"

#include <dlfcn.h>
#include <errno.h>
#include <glob.h>
#include <limits.h>
#include <stddef.h>

// Before this one, a spelling location does not lead into a macro's body.
enum { OLDEST_VERSION = 19 };

static void *open_library(const char *name) {
  return dlopen(name, RTLD_LAZY | RTLD_LOCAL);
}

static const char *not_loaded(Arena *arena, const char *why) {
  return string_format(arena, "libclang could not be loaded (%s)", why);
}

// LLVM installs the headers beside the library, and Debian in a folder of their own.
static const char *find_resource_folder(Arena *arena, const char *library, long version) {
  glob_t found = {0};
  glob(string_format(arena, "{%s,/usr/lib}/clang/%ld/include/stddef.h", path_folder(arena, library),
                     version),
       GLOB_BRACE, NULL, &found);
  const char *const folder =
      found.gl_pathc ? path_folder(arena, path_folder(arena, found.gl_pathv[0])) : NULL;
  globfree(&found);
  return folder;
}

const char *libclang_find(Arena *arena, Libclang *clang) {
  const char *const chosen = getenv("CU2HIP_LIBCLANG");
  Dl_info found = {.dli_fname = chosen && *chosen ? chosen : CU2HIP_LIBCLANG_PATH};
  // Only the loader knows which file a bare name means.
  if (!strchr(found.dli_fname, '/')) {
    void *const library = open_library(found.dli_fname);
    if (!library || !dladdr(dlsym(library, "clang_createIndex"), &found)) {
      return not_loaded(arena, dlerror());
    }
  }
  char real[PATH_MAX];
  if (!realpath(found.dli_fname, real)) {
    return not_loaded(arena, string_format(arena, "%s: %s", found.dli_fname, strerror(errno)));
  }
  clang->path = string_copy(arena, real);
  const char *const name = path_name(real);
  const long version = strtol(name + strcspn(name, "0123456789"), NULL, 10);
  if (version < OLDEST_VERSION) {
    return string_format(arena, "%s is not a libclang of version %d or later", real,
                         OLDEST_VERSION);
  }
  clang->resource_folder = find_resource_folder(arena, real, version);
  return clang->resource_folder
             ? NULL
             : string_format(arena, "the headers that belong to libclang %ld are not installed",
                             version);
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
  if (clang->is_loaded) {
    return NULL;
  }
  // A worker is a process of its own, so a thread and a handler of crashes would only cost time.
  setenv("LIBCLANG_NOTHREADS", "1", 1);
  setenv("LIBCLANG_DISABLE_CRASH_RECOVERY", "1", 1);
  void *const library = open_library(clang->path);
  for (size_t i = 0; i < countof(FUNCTIONS); i++) {
    void *const function = library ? dlsym(library, FUNCTIONS[i].symbol) : NULL;
    if (!function) {
      return not_loaded(arena, dlerror());
    }
    memcpy((char *)clang + FUNCTIONS[i].offset, (const void *)&function, sizeof function);
  }
  clang->is_loaded = true;
  return NULL;
}

const char *libclang_string(Arena *arena, const Libclang *clang, CXString string) {
  const char *const characters = clang->getCString(string);
  const char *const copy = string_copy(arena, characters ? characters : "");
  clang->disposeString(string);
  return copy;
}
