#include "sema/unit.h"

#include "project/graph.h"
#include "sema/prelude.h"
#include "sema/visitor.h"
#include "support/path.h"

#define PRELUDE_PATH PRELUDE_FOLDER "/prelude.h"

typedef ARRAY(struct CXUnsavedFile) UnsavedFiles;

static void add_words(Arena *arena, StringList *arguments, const char *words) {
  Text rest = text_of(words);
  for (Text word; text_split(&rest, ' ', &word);) {
    array_push(arena, arguments, text_copy(arena, word));
  }
}

static void add_each(Arena *arena, StringList *arguments, const char *flag,
                     const StringList *values) {
  for (size_t i = 0; i < values->count; i++) {
    array_push(arena, arguments, string_format(arena, "%s%s", flag, values->items[i]));
  }
}

// The parse must find the headers that were found by their names alone.
static void add_guessed_folders(Arena *arena, StringList *arguments, const FileList *files) {
  for (size_t i = 0; i < files->count; i++) {
    array_each (const Include, include, &files->items[i]->summary.includes) {
      const Text path = text_of(include->is_guess ? include->target->absolute : "");
      if (include->is_guess && text_ends_with(path, include->written)) {
        string_list_add(arena, arguments,
                        string_format(arena, "-I%.*s",
                                      (int)(path.length - strlen(include->written)), path.data));
      }
    }
  }
}

static StringList arguments_for(Arena *arena, const Unit *unit, const FileList *files) {
  const Options *const options = unit->project->options;
  const CompileFlags *const flags = unit->root->compile_flags;
  StringList arguments = {0};
  // Which side is parsed by default differs between versions, so it is always named.
  add_words(arena, &arguments,
            "-x cuda --cuda-host-only -nocudalib -w -ferror-limit=0 -fno-spell-checking -std=c++17 "
            "-Wno-register -Wno-c++11-narrowing");
  if (unit->toolkit) {
    add_words(arena, &arguments,
              "--no-cuda-version-check -idirafter " PRELUDE_FOLDER " -resource-dir");
    array_push(arena, &arguments, unit->clang->resource_folder);
    array_push(arena, &arguments, string_format(arena, "--cuda-path=%s", unit->toolkit));
    array_push(arena, &arguments, string_format(arena, "-isystem%s/include/cccl", unit->toolkit));
  } else {
    add_words(arena, &arguments,
              "-nocudainc -nostdinc --cuda-path=" PRELUDE_FOLDER " --sysroot=" PRELUDE_FOLDER
              " -include " PRELUDE_PATH);
  }
  for (size_t i = 0; flags && i < flags->flags.count; i++) {
    const Text flag = text_of(flags->flags.items[i]);
    const bool is_c_standard = text_starts_with(flag, "-std=") && !text_contains(flag, "++");
    if (!is_c_standard && (unit->toolkit || !text_starts_with(flag, "-isystem"))) {
      array_push(arena, &arguments, flag.data);
    }
  }
  add_each(arena, &arguments, "-I", flags ? &flags->include_folders : &(StringList){0});
  add_each(arena, &arguments, "-I", &unit->project->include_folders);
  add_each(arena, &arguments, "-D", &options->defines);
  add_each(arena, &arguments, "-U", &options->undefines);
  if (options->standard && strstr(options->standard, "++")) {
    array_push(arena, &arguments, string_format(arena, "-std=%s", options->standard));
  }
  add_guessed_folders(arena, &arguments, files);
  return arguments;
}

// libclang gets the very bytes that were lexed, so that offsets agree whatever the disk holds.
static UnsavedFiles texts_for(Arena *arena, const Unit *unit, const FileList *files) {
  UnsavedFiles texts = {0};
  for (size_t i = 0; i < files->count; i++) {
    Text text;
    if (file_is_source(files->items[i]) &&
        project_text(unit->project, files->items[i], arena, arena, &text)) {
      array_push(arena, &texts,
                 (struct CXUnsavedFile){files->items[i]->absolute, text.data, text.length});
    }
  }
  if (unit->toolkit) {
    // clang 19 includes it, and CUDA 13 no longer has it.
    array_push(arena, &texts,
               (struct CXUnsavedFile){PRELUDE_FOLDER "/texture_fetch_functions.h", "", 0});
  } else {
    const Text prelude = prelude_make(arena, unit->project, files);
    array_push(arena, &texts, (struct CXUnsavedFile){PRELUDE_PATH, prelude.data, prelude.length});
  }
  return texts;
}

static void add_first_error(Buffer *out, const Libclang *clang, CXTranslationUnit parsed) {
  for (unsigned i = 0; i < clang->getNumDiagnostics(parsed); i++) {
    CXDiagnostic diagnostic = clang->getDiagnostic(parsed, i);
    if (clang->getDiagnosticSeverity(diagnostic) >= CXDiagnostic_Error) {
      const char *const text =
          libclang_string(out->arena, clang,
                          clang->formatDiagnostic(diagnostic, CXDiagnostic_DisplaySourceLocation));
      buffer_format(out, "error\t%.*s\n", (int)strcspn(text, "\t\n"), text);
      return;
    }
  }
}

Text unit_parse(Arena *arena, const Unit *unit) {
  const Libclang *const clang = unit->clang;
  const FileList files = graph_included(arena, unit->project, unit->root);
  const StringList arguments = arguments_for(arena, unit, &files);
  const UnsavedFiles texts = texts_for(arena, unit, &files);
  Buffer out = {.arena = arena};
  CXTranslationUnit parsed = NULL;
  // Excluding declarations from precompiled headers also exposes the instances of templates.
  const enum CXErrorCode failure = clang->parseTranslationUnit2(
      clang->createIndex(1, 0), unit->root->absolute, arguments.items, (int)arguments.count,
      texts.items, (unsigned)texts.count,
      CXTranslationUnit_KeepGoing | CXTranslationUnit_DetailedPreprocessingRecord, &parsed);
  if (failure == CXError_Success) {
    visitor_write_facts(&out, unit, parsed, &files);
    // The prelude has no standard library, so errors under it say nothing about the code.
    if (unit->toolkit) {
      add_first_error(&out, clang, parsed);
    }
  } else if (failure != CXError_Crashed) {
    buffer_add_string(&out, "error\tit refused the flags, or could not read the unit\n");
  }
  buffer_add_string(&out, failure == CXError_Crashed ? "" : "done\n");
  return buffer_text(&out);
}
