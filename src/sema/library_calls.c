// clang's notes on such an error give the chain of calls, and the declaration of the host function.
#include "sema/library_calls.h"

#include "project/file.h"
#include "sema/walk.h"
#include "support/path.h"

#define REFUSAL "reference to __host__ function '"

static const char *message_of(const Describer *describer, CXDiagnostic diagnostic) {
  return libclang_string(describer->draft.arena, describer->clang,
                         describer->clang->getDiagnosticSpelling(diagnostic));
}

static const Origin *origin_of(Describer *describer, CXDiagnostic diagnostic) {
  CXFile file = NULL;
  describer->clang->getFileLocation(describer->clang->getDiagnosticLocation(diagnostic), &file,
                                    NULL, NULL, NULL);
  return describe_file(describer, file);
}

static bool is_translated(const Describer *describer, const Origin *origin) {
  const ProjectFile *const file = map_get(&describer->project_files, text_of(origin->path));
  return file && !file->is_untouched;
}

// The standard library's functions may have device overloads in HIP that this parse lacks.
static bool is_same_library(Arena *arena, const Origin *caller, const Origin *callee) {
  const char *const common =
      path_common_folder(arena, path_folder(arena, caller->path), path_folder(arena, callee->path));
  return caller->owner != OWNER_TOOLKIT && *callee->path &&
         !path_is_within("/usr/include", common) && !path_is_within(common, "/usr/include/c++");
}

static void read_error(Describer *describer, CXDiagnostic error, Map *seen) {
  const Libclang *const clang = describer->clang;
  Arena *const arena = describer->draft.arena;
  const char *const message = message_of(describer, error);
  const Origin *const caller = origin_of(describer, error);
  if (!text_starts_with(text_of(message), REFUSAL) || is_translated(describer, caller)) {
    return;
  }
  CXDiagnostic call = NULL;
  bool is_own_function = false;
  CXDiagnosticSet notes = clang->getChildDiagnostics(error);
  for (unsigned i = 0; notes && i < clang->getNumDiagnosticsInSet(notes); i++) {
    CXDiagnostic note = clang->getDiagnosticInSet(notes, i);
    const Text words = text_of(message_of(describer, note));
    const Origin *const origin = origin_of(describer, note);
    call = !call && text_starts_with(words, "called by") && is_translated(describer, origin) ? note
                                                                                             : call;
    is_own_function |=
        text_ends_with(words, "declared here") && is_same_library(arena, caller, origin);
  }
  if (!call || !is_own_function) {
    return;
  }
  const CXSourceLocation place = clang->getDiagnosticLocation(call);
  void **const slot = map_slot(arena, seen, text_of(string_format(arena, "%u", place.int_data)));
  if (!*slot) {
    *slot = seen;
    const char *const name = message + strlen(REFUSAL);
    walk_add_error(describer, NODE_ERROR, place,
                   string_format(arena, "'%.*s'", (int)strcspn(name, "<'"), name));
  }
}

void library_calls_read(Describer *describer, CXTranslationUnit parsed) {
  const Libclang *const clang = describer->clang;
  CXDiagnosticSet all = clang->getDiagnosticSetFromTU(parsed);
  Map seen = {0};
  for (unsigned i = 0; i < clang->getNumDiagnosticsInSet(all); i++) {
    read_error(describer, clang->getDiagnosticInSet(all, i), &seen);
  }
}
