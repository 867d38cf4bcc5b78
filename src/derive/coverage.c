// Counts what mapping_choose gives under the default options, so the page says what users get.
#include "derive/coverage.h"

#include "mapping/run_names.h"
#include "mapping/table.h"

static const char INTRODUCTION[] =
    "# Coverage\n\n"
    "How much of each CUDA library cu2hip translates, by CUDA release and ROCm release.\n"
    "A name counts if it is renamed or adapted under the default options, with or without a "
    "warning.\n"
    "Every other name is reported where a program uses it. `cu2hip explain NAME` answers for one "
    "name.\n\n"
    "The counts weigh all names alike, and most of those that are missing are rare in real code.\n"
    "Thrust's tables hold only the names that change or are missing, so it is left out here.\n"
    "`build/derive-mappings coverage > docs/coverage.md` writes this page from [the "
    "tables](mappings.md).\n";

typedef struct {
  size_t functions;
  size_t others; // types, constants and macros
} Tally;

typedef ARRAY(const MappingEntry *) EntryList;

static EntryList entries_of(Arena *arena, const Mappings *mappings, const char *library) {
  EntryList entries = {0};
  const size_t count = mapping_entry_count(mappings);
  for (size_t i = 0; i < count; i++) {
    const MappingEntry *const entry = mapping_entry_at(mappings, i);
    const MappingRow *const row = entry->rows;
    if (row->layer == LAYER_DERIVED && row->kind <= KIND_VARIABLE &&
        string_is(row->library->name, library)) {
      array_push(arena, &entries, entry);
    }
  }
  return entries;
}

// With no `rocm`, all the names that the CUDA release has.
static Tally tally_of(const EntryList *entries, Version cuda, Version rocm) {
  const MappingQuery query = {.cuda = cuda, .rocm = rocm, .argument_count = -1};
  Tally tally = {0};
  array_each (const MappingEntry *const, entry, entries) {
    const MappingChoice choice = mapping_choose(*entry, &query);
    const MappingRow *const derived = (*entry)->rows;
    if (choice.row && cuda >= derived->cuda_since && (choice.available || !rocm)) {
      ++*(derived->kind <= KIND_DEVICE ? &tally.functions : &tally.others);
    }
  }
  return tally;
}

static const char *figures_of(Arena *arena, const Cookbook *cookbook, const EntryList *entries,
                              Version cuda) {
  const Tally all = tally_of(entries, cuda, 0);
  Buffer cells = {.arena = arena};
  buffer_format(&cells, "| %zu, %zu |", all.functions, all.others);
  array_each (const KnownRelease, rocm, &cookbook->rocm) {
    if (rocm->is_checked) {
      const Tally some = tally_of(entries, cuda, rocm->version);
      buffer_format(&cells, " %zu (%zu%%), %zu |", some.functions,
                    all.functions ? 100 * some.functions / all.functions : 0, some.others);
    }
  }
  return buffer_text(&cells).data;
}

static void add_library(Buffer *page, const Cookbook *cookbook, const Recipe *recipe,
                        const EntryList *entries) {
  const MappingLibrary *const library = entries->items[0]->rows->library;
  buffer_format(page, "\n## %s to %s\n\n| CUDA | functions, other names |", library->title,
                library->amd);
  Buffer rule = {.arena = page->arena};
  array_each (const KnownRelease, rocm, &cookbook->rocm) {
    if (rocm->is_checked) {
      buffer_format(page, " ROCm %u.%u |", VERSION_ARGS(rocm->version));
      buffer_add_string(&rule, "---:|");
    }
  }
  buffer_format(page, "\n|---|---:|%s\n", buffer_text(&rule).data);
  array_each (const KnownRelease, cuda, &cookbook->cuda) {
    if (!cuda->is_checked) {
      continue;
    }
    const char *const figures = figures_of(page->arena, cookbook, entries, cuda->version);
    if (recipe->unversioned) {
      buffer_format(page, "| any %s\n", figures);
      return;
    }
    buffer_format(page, "| %u.%u %s\n", VERSION_ARGS(cuda->version), figures);
  }
}

// The functions and constants that are translated for the release that ran; with `only_run`, those
// of them that a conformance program has.
static Tally run_tally_of(const EntryList *entries, bool only_run) {
  const MappingQuery query = {.rocm = RUN_ROCM, .argument_count = -1};
  Tally tally = {0};
  array_each (const MappingEntry *const, entry, entries) {
    const MappingRow *const row = (*entry)->rows;
    if (run_names_cover(row) && mapping_choose(*entry, &query).available &&
        (!only_run || run_names_have(row->name))) {
      ++*(row->kind == KIND_FUNCTION ? &tally.functions : &tally.others);
    }
  }
  return tally;
}

static void add_run(Buffer *page, const Mappings *mappings, const Cookbook *cookbook) {
  buffer_format(page,
                "\n## What has been run\n\n"
                "Most rows have only been compiled. A name counts as run if it is in one of the\n"
                "[conformance programs](testing.md#conformance), whose output on an emulator under "
                "HIP %u.%u's runtime\nis compared with their output on an NVIDIA GPU. `cu2hip "
                "explain NAME` says whether a name was run.\n\n"
                "| API | functions translated | of them run | constants translated | of them run "
                "|\n|---|---:|---:|---:|---:|\n",
                VERSION_ARGS(RUN_ROCM));
  array_each (const Recipe, recipe, &cookbook->recipes) {
    const EntryList entries = entries_of(page->arena, mappings, recipe->name);
    const Tally all = run_tally_of(&entries, false);
    const Tally run = run_tally_of(&entries, true);
    if (entries.count && run.functions) {
      buffer_format(page, "| %s | %zu | %zu | %zu | %zu |\n",
                    entries.items[0]->rows->library->title, all.functions, run.functions,
                    all.others, run.others);
    }
  }
}

static void add_unsupported(Buffer *page, const Mappings *mappings, const Cookbook *cookbook) {
  StringList known = {0};
  array_each (const Recipe, recipe, &cookbook->recipes) {
    array_push(page->arena, &known, recipe->name);
  }
  StringList lines = {0};
  const size_t count = mapping_entry_count(mappings);
  for (size_t i = 0; i < count; i++) {
    const MappingRow *const row = mapping_entry_at(mappings, i)->rows;
    if (row->layer == LAYER_DERIVED && row->fidelity == FIDELITY_NONE &&
        (row->kind == KIND_PREFIX || row->kind == KIND_HEADER_PREFIX) &&
        !string_list_has(&known, row->library->name)) {
      string_list_add(
          page->arena, &lines,
          string_format(page->arena, "| %s | %s |\n", row->library->title, row->library->amd));
    }
  }
  string_list_sort(&lines);
  buffer_add_string(
      page, "\n## Recognised and reported\n\n| library | the nearest on AMD |\n|---|---|\n");
  array_each (const char *const, line, &lines) {
    buffer_add_string(page, *line);
  }
}

Text coverage_page(Arena *arena, const Mappings *mappings, const Cookbook *cookbook) {
  Buffer page = {.arena = arena};
  buffer_add_string(&page, INTRODUCTION);
  add_run(&page, mappings, cookbook);
  array_each (const Recipe, recipe, &cookbook->recipes) {
    const EntryList entries = entries_of(arena, mappings, recipe->name);
    if (entries.count && !recipe->sparse) {
      add_library(&page, cookbook, recipe, &entries);
    }
  }
  add_unsupported(&page, mappings, cookbook);
  return buffer_text(&page);
}
