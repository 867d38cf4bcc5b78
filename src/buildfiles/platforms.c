// A test is known by the names that `uname`, $(OS) and CMake have for the systems.
#include "buildfiles/platforms.h"

#include "buildfiles/build_file.h"

Platform platforms_named_in(Text test) {
  bool names_linux = false;
  bool names_other = false;
  for (size_t at = 0; at < test.length; at++) {
    const Text name = text_name_at(test, at);
    names_linux |= text_among(name, "Linux linux LINUX");
    names_other |=
        text_among(name, "_NT Windows_NT Windows windows WINDOWS WIN32 MSVC CYGWIN CYGWIN_NT "
                         "cygwin MINGW MINGW32 MINGW64 mingw MSYS MSYS_NT Darwin darwin "
                         "DARWIN APPLE");
    at += name.length;
  }
  return names_linux == names_other ? PLATFORM_NONE : names_linux ? PLATFORM_LINUX : PLATFORM_OTHER;
}

void platforms_branch(Arena *arena, Platforms *platforms, bool is_first, Platform tested,
                      bool is_negated) {
  if (is_first) {
    const PlatformBranch opened = {.rest_is_foreign = platforms_is_foreign(platforms)};
    array_push(arena, platforms, opened);
  }
  if (platforms->count > 0) {
    PlatformBranch *const branch = &platforms->items[platforms->count - 1];
    const bool holds = (tested == PLATFORM_LINUX) != is_negated;
    branch->is_foreign = branch->rest_is_foreign || (tested && !holds);
    branch->rest_is_foreign |= tested && holds;
  }
}

void platforms_close(Platforms *platforms) {
  platforms->count -= platforms->count > 0;
}

bool platforms_is_foreign(const Platforms *platforms) {
  return platforms->count > 0 && platforms->items[platforms->count - 1].is_foreign;
}
