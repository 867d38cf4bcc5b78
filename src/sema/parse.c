// Calls libclang, and gathers what the result rests on: the files that were read, and the places
// where a header that was not found could appear.
#include "sema/parse.h"

#include "sema/cache.h"
#include "sema/library_calls.h"
#include "sema/walk.h"
#include "support/embedded.h"
#include "support/file.h"
#include "support/path.h"

enum { MOST_NOTES = 16 };

typedef struct {
  Describer describer;
  StringList rests_on;
  Map seen; // paths
} Reading;

static void add_embedded_files(Arena *arena, MemoryFiles *files) {
  for (const EmbeddedFile *file = EMBEDDED_FILES; file < EMBEDDED_FILES + EMBEDDED_FILE_COUNT;
       file++) {
    if (text_starts_with(text_of(file->path), "sema/")) {
      array_push(arena, files,
                 (struct CXUnsavedFile){string_format(arena, EMBEDDED_FOLDER "/%s", file->path),
                                        file->content.data, file->content.length});
    }
  }
}

// `#ifdef A` becomes `#if 1` and spaces, which keeps every offset.
static void set_condition(char *text, const Fork *fork, bool holds) {
  char directive[sizeof "#elif 1"];
  const size_t length =
      (size_t)(stpcpy(directive, fork->previous ? "#elif 0" : "#if 0") - directive);
  directive[length - 1] = holds ? '1' : '0';
  if (!fork->is_else && length <= fork->code - fork->start) {
    memset(text + fork->start, ' ', fork->code - fork->start);
    memcpy(text + fork->start, directive, length);
  }
}

// libclang gets the very bytes that were lexed, so that offsets agree whatever the disk holds.
static void add_project_file(Arena *arena, MemoryFiles *files, const Project *project,
                             ProjectFile *file, const Unit *unit) {
  Text text;
  if (!file_is_source(file) || !project_text(project, file, arena, arena, &text)) {
    return;
  }
  char *changed = NULL;
  if (unit->emptied && unit->emptied[file->number].count > 0) {
    changed = text_copy(arena, text);
    bodies_empty(&unit->emptied[file->number], changed);
  }
  array_each (const uint32_t, offset, &file->summary.mark_tests) {
    static const char COMPILER[] = "__CUDACC__   "; // as long as __CUDA_ARCH__
    changed = changed ? changed : text_copy(arena, text);
    memcpy(changed + *offset, COMPILER, sizeof COMPILER - 1);
  }
  array_each (const Fork *const, chosen, &unit->forced) {
    for (const Fork *fork = *chosen; fork && fork->file == file; fork = fork->previous) {
      changed = changed ? changed : text_copy(arena, text);
      set_condition(changed, fork, fork == *chosen);
    }
  }
  array_push(arena, files,
             (struct CXUnsavedFile){file->absolute, changed ? changed : text.data, text.length});
}

// NULL if libclang refuses. At the end of a complete unit clang would load every constexpr function
// of the precompiled header, for CUDA's deferred errors, which takes longer than most units do. As
// an incomplete one with -fpch-instantiate-templates it still gets the instances of its templates.
static CXTranslationUnit run(const Parse *parse, CXIndex index, const MemoryFiles *files,
                             const char *precompiled, unsigned options) {
  StringList arguments = {0};
  if (precompiled) {
    // The cache has checked the header, and clang would refuse it for any macro of the project's.
    const char *const words[] = {"-include-pch", precompiled, "-Xclang", "-fno-validate-pch"};
    for (size_t i = 0; i < countof(words); i++) {
      array_push(parse->arena, &arguments, words[i]);
    }
  }
  array_each (const char *const, argument, &parse->invocation.arguments) {
    array_push(parse->arena, &arguments, *argument);
  }
  CXTranslationUnit parsed = NULL;
  parse->clang->parseTranslationUnit2(
      index, parse->invocation.root, arguments.items, (int)arguments.count, files->items,
      (unsigned)files->count,
      options | CXTranslationUnit_KeepGoing | CXTranslationUnit_VisitImplicitAttributes, &parsed);
  return parsed;
}

// A header of the same name can appear below another system folder, and hide the one that was read.
static void add_hiding_places(const Parse *parse, Reading *reading) {
  Arena *const arena = parse->arena;
  const StringList folders = invocation_system_folders(arena, &parse->invocation.arguments);
  StringList below = {0};
  array_each (const char *const, path, &reading->rests_on) {
    array_each (const char *const, folder, &folders) {
      if (path_is_within(*path, *folder)) {
        string_list_add(arena, &below, path_relative(arena, path_folder(arena, *path), *folder));
      }
    }
  }
  array_each (const char *const, name, &below) {
    array_each (const char *const, folder, &folders) {
      array_push(arena, &reading->rests_on, path_join(arena, *folder, *name));
    }
  }
}

static Reading begin_reading(const Parse *parse) {
  Reading reading = {.describer = {.clang = parse->clang,
                                   .draft = draft_begin(parse->arena),
                                   .toolkit = parse->invocation.toolkit}};
  array_each (ProjectFile *const, file, &parse->invocation.files) {
    if (file_is_source(*file) && !(*file)->failed) {
      *map_slot(parse->arena, &reading.describer.project_files, text_of((*file)->absolute)) = *file;
    }
  }
  return reading;
}

static void note_file(CXFile file, CXSourceLocation *stack, unsigned depth, CXClientData data) {
  (void)stack;
  (void)depth;
  Reading *const reading = data;
  Draft *const draft = &reading->describer.draft;
  const Origin *const origin = describe_file(&reading->describer, file);
  void **const slot = map_slot(draft->arena, &reading->seen,
                               origin->id ? (Text){(const char *)&origin->id, sizeof origin->id}
                                          : text_of(origin->path));
  if (!*slot && origin->id) {
    array_push(draft->arena, &draft->files, origin->id);
  } else if (!*slot && !text_starts_with(text_of(origin->path), "/cu2hip-")) {
    array_push(draft->arena, &reading->rests_on, origin->path);
  }
  *slot = reading;
}

static const char *message_of(const Parse *parse, CXDiagnostic diagnostic) {
  return libclang_string(parse->arena, parse->clang,
                         parse->clang->getDiagnosticSpelling(diagnostic));
}

typedef ARRAY(CXDiagnostic) Errors;

static Errors errors_of(const Parse *parse, CXTranslationUnit parsed) {
  const Libclang *const clang = parse->clang;
  CXDiagnosticSet all = clang->getDiagnosticSetFromTU(parsed);
  Errors errors = {0};
  for (unsigned i = 0; i < clang->getNumDiagnosticsInSet(all); i++) {
    CXDiagnostic diagnostic = clang->getDiagnosticInSet(all, i);
    if (clang->getDiagnosticSeverity(diagnostic) >= CXDiagnostic_Error) {
      array_push(parse->arena, &errors, diagnostic);
    }
  }
  return errors;
}

// The precompiled header declares more than a unit includes. Where one of the project's names runs
// into one of those, the error has a note in a file that is not the project's.
static bool has_clash(const Parse *parse, CXTranslationUnit parsed) {
  static const char *const CLASHES[] = {
      "redefinition",         "conflict",          "ambiguous", "different",
      "cannot be overloaded", "follows non-static"};
  const Libclang *const clang = parse->clang;
  Reading reading = begin_reading(parse);
  const Errors errors = errors_of(parse, parsed);
  array_each (const CXDiagnostic, error, &errors) {
    const char *const message = message_of(parse, *error);
    bool may_clash = false;
    for (size_t i = 0; i < countof(CLASHES); i++) {
      may_clash |= strstr(message, CLASHES[i]) != NULL;
    }
    CXDiagnosticSet notes = clang->getChildDiagnostics(*error);
    for (unsigned i = 0; may_clash && notes && i < clang->getNumDiagnosticsInSet(notes); i++) {
      const CXSourceLocation place =
          clang->getDiagnosticLocation(clang->getDiagnosticInSet(notes, i));
      const Owner owner = describe_owner_at(&reading.describer, place);
      if (owner == OWNER_SYSTEM || (owner == OWNER_TOOLKIT && !parse->invocation.is_for_nvcc)) {
        return true;
      }
    }
  }
  return false;
}

static void read_errors(const Parse *parse, CXTranslationUnit parsed, Reading *reading) {
  const Libclang *const clang = parse->clang;
  const StringList folders = invocation_system_folders(parse->arena, &parse->invocation.arguments);
  const Errors errors = errors_of(parse, parsed);
  array_each (const CXDiagnostic, error, &errors) {
    const char *const message = message_of(parse, *error);
    walk_add_error(&reading->describer, NODE_ERROR, clang->getDiagnosticLocation(*error), message);
    CXDiagnosticSet notes = clang->getChildDiagnostics(*error);
    for (unsigned i = 0; notes && i < clang->getNumDiagnosticsInSet(notes) && i < MOST_NOTES; i++) {
      CXDiagnostic note = clang->getDiagnosticInSet(notes, i);
      walk_add_error(&reading->describer, NODE_NOTE, clang->getDiagnosticLocation(note),
                     message_of(parse, note));
    }
    const Text header = tree_missing_header(message);
    for (size_t i = 0; header.length && i < folders.count; i++) {
      array_push(parse->arena, &reading->rests_on,
                 path_join(parse->arena, folders.items[i], text_copy(parse->arena, header)));
    }
  }
}

Text parse_unit(const Parse *parse, const Project *project, const Unit *unit,
                const char *precompiled) {
  const Libclang *const clang = parse->clang;
  MemoryFiles files = parse->invocation.memory_files;
  add_embedded_files(parse->arena, &files);
  array_each (ProjectFile *const, file, &parse->invocation.files) {
    add_project_file(parse->arena, &files, project, *file, unit);
  }
  CXIndex index = clang->createIndex(1, 0);
  const unsigned options = unit->follows_calls ? 0 : CXTranslationUnit_Incomplete;
  CXTranslationUnit parsed = run(parse, index, &files, precompiled, options);
  if (precompiled && (!parsed || has_clash(parse, parsed))) {
    clang->disposeTranslationUnit(parsed);
    parsed = run(parse, index, &files, NULL, options);
  }
  Text entry = {0};
  if (parsed) {
    Reading reading = begin_reading(parse);
    clang->getInclusions(parsed, note_file, &reading);
    add_hiding_places(parse, &reading);
    if (unit->follows_calls) {
      library_calls_read(&reading.describer, parsed);
    } else {
      walk_unit(&reading.describer, parsed);
      read_errors(parse, parsed, &reading);
    }
    entry = cache_pack(parse->arena, parse->key, &reading.rests_on,
                       draft_finish(&reading.describer.draft));
    clang->disposeTranslationUnit(parsed);
  }
  clang->disposeIndex(index);
  return entry;
}

Text parse_header(const Parse *parse, const char *path) {
  const Libclang *const clang = parse->clang;
  MemoryFiles files = {0};
  add_embedded_files(parse->arena, &files);
  CXTranslationUnit parsed = run(parse, clang->createIndex(0, 0), &files, NULL,
                                 CXTranslationUnit_Incomplete | CXTranslationUnit_ForSerialization |
                                     CXTranslationUnit_SkipFunctionBodies);
  Text written;
  // With an error, as where the standard headers are missing, each unit has to say what it lacks.
  if (!parsed || errors_of(parse, parsed).count > 0 ||
      clang->saveTranslationUnit(parsed, path, 0) != CXSaveError_None ||
      file_read(parse->arena, path, SIZE_MAX / 2, &written) != 0) {
    return (Text){0};
  }
  Reading reading = begin_reading(parse);
  clang->getInclusions(parsed, note_file, &reading);
  const uint64_t hash = text_hash(written);
  return cache_pack(parse->arena, parse->key, &reading.rests_on,
                    (Text){(const char *)&hash, sizeof hash});
}
