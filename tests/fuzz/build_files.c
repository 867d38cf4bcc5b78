// libFuzzer entry point for the Make, CMake and setup.py translators. The first byte chooses which
// one reads the rest, and with which options.
#include "buildfiles/cmake.h"
#include "buildfiles/make.h"
#include "buildfiles/python.h"
#include "buildfiles/scripts.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const BuildTables *tables(void) {
  static BuildTables loaded;
  static Arena *arena;
  if (!arena) {
    arena = arena_create();
    if (build_tables_load(arena, DEFAULT_ROCM, &loaded)) {
      abort();
    }
  }
  return &loaded;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size == 0) {
    return 0;
  }
  // Not in the arena, so that AddressSanitizer sees a read past either end.
  char *const text = calloc(size, 1);
  memcpy(text, data + 1, size - 1);
  Arena *const arena = arena_create();
  const Options options = {.rocm = DEFAULT_ROCM, .rename = data[0] & 4};
  StringList none = {0};
  const Project project = {.arena = arena,
                           .mappings = mapping_open(arena, &none, &none),
                           .options = &options,
                           .root = "/project"};
  Build build = {.project = &project, .options = &options, .arena = arena, .tables = *tables()};
  if (data[0] & 8) {
    array_push(arena, &build.architectures, "gfx90a");
  }
  Changes changes = {.arena = arena, .source = {text, size - 1}};
  BuildFile file = {
      &build, "/project/Makefile", &changes, {.hip_hosts = data[0] & 16, .standard = 17}};
  BuildFile *pointer = &file;
  const BuildFiles files = {&pointer, 1, 1};
  switch (data[0] & 3) {
  case 0:
    make_translate(&build, &files);
    break;
  case 1:
    cmake_translate(&build, &files, &file.needs);
    break;
  case 2:
    python_translate(&file);
    break;
  default:
    scripts_note_tools(&file);
  }
  array_each (const Edit, edit, &changes.edits) {
    if (edit->start > edit->end || edit->end > changes.source.length) {
      abort();
    }
  }
  changes_finish(&changes);
  changes_apply(arena, &changes, changes.source);
  arena_destroy(arena);
  free(text);
  return 0;
}
