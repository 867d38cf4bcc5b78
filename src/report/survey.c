// This counts the uses of mapping rows by file, library and name, and finds how many of them each
// ROCm release lacks.
#include "report/survey.h"

#include "report/text.h"

size_t tally_total(Tally tally) {
  return tally.automatic + tally.differing + tally.unmapped;
}

void tally_add(Tally *tally, const Use *use) {
  if (!use->available) {
    tally->unmapped += use->count;
  } else if (use->row->fidelity == FIDELITY_DIFFERS) {
    tally->differing += use->count;
  } else {
    tally->automatic += use->count;
  }
}

static LibrarySurvey *library_entry(Arena *arena, Survey *survey, const MappingLibrary *library) {
  array_each (LibrarySurvey, entry, &survey->libraries) {
    if (string_is(entry->library->title, library->title)) {
      return entry;
    }
  }
  array_push(arena, &survey->libraries, (LibrarySurvey){.library = library});
  return &survey->libraries.items[survey->libraries.count - 1];
}

static void add_words(Arena *arena, StringList *list, const char *words) {
  Text rest = text_of(words);
  for (Text word; text_split(&rest, ' ', &word);) {
    if (word.length > 0) {
      string_list_add(arena, list, text_copy(arena, word));
    }
  }
}

static void count_name(Arena *arena, Map *names, const Use *use) {
  void **const slot =
      map_slot(arena, names, (Text){(const char *)&use->row, sizeof(const MappingRow *)});
  if (!*slot) {
    *slot = arena_new(arena, NameSurvey, 1);
  }
  NameSurvey *const name = *slot;
  *name = (NameSurvey){use->row, use->available, name->files + 1, name->uses + use->count};
}

static void count_finding(Arena *arena, Survey *survey, const ProjectFile *file,
                          const Finding *finding) {
  survey->findings[finding->severity]++;
  array_each (RuleSurvey, entry, &survey->rules) {
    if (entry->severity == finding->severity && string_is(entry->rule, finding->rule)) {
      entry->count++;
      entry->files += entry->last_file != file;
      entry->last_file = file;
      return;
    }
  }
  array_push(arena, &survey->rules, (RuleSurvey){finding->rule, finding->severity, 1, 1, file});
}

static void count_file(Arena *arena, Survey *survey, Map *names, ProjectFile *file) {
  FileSurvey entry = {.file = file};
  array_each (const Use, use, &file->uses) {
    const MappingLibrary *const library = use->row->library;
    LibrarySurvey *const counted = library_entry(arena, survey, library);
    counted->files += !string_list_has(&entry.libraries, library->title);
    string_list_add(arena, &entry.libraries, library->title);
    tally_add(&counted->uses, use);
    tally_add(&entry.uses, use);
    tally_add(&survey->uses, use);
    count_name(arena, names, use);
  }
  string_list_sort(&entry.libraries);
  array_each (const Finding, finding, &file->changes.findings) {
    entry.findings[finding->severity]++;
    count_finding(arena, survey, file, finding);
  }
  survey->sources += file_is_source(file);
  survey->hand_work_files += entry.findings[SEVERITY_ERROR] > 0;
  if (file->uses.count + file->changes.edits.count + file->changes.findings.count > 0) {
    array_push(arena, &survey->files, entry);
  }
}

static int compare_libraries(const void *left, const void *right) {
  const LibrarySurvey *const a = left;
  const LibrarySurvey *const b = right;
  const int order = three_way(tally_total(b->uses), tally_total(a->uses));
  return order ? order : strcmp(a->library->title, b->library->title);
}

static int compare_names(const void *left, const void *right) {
  const NameSurvey *const a = left;
  const NameSurvey *const b = right;
  int order = three_way(b->uses, a->uses);
  order = order ? order : strcmp(a->row->name, b->row->name);
  return order ? order : strcmp(a->row->hip, b->row->hip);
}

static int compare_rules(const void *left, const void *right) {
  const RuleSurvey *const a = left;
  const RuleSurvey *const b = right;
  int order = three_way(b->severity, a->severity);
  order = order ? order : three_way(b->count, a->count);
  return order ? order : strcmp(a->rule, b->rule);
}

static int compare_releases(const void *left, const void *right) {
  return three_way(((const ReleaseSurvey *)left)->rocm, ((const ReleaseSurvey *)right)->rocm);
}

// The rows of the same name, or the row alone where it is one that no name leads to.
static MappingEntry rows_beside(const Mappings *mappings, const MappingRow *row) {
  const Text name = text_of(row->name);
  const MappingEntry *const entry =
      row->kind == KIND_HEADER ? mapping_find_header(mappings, name) : mapping_find(mappings, name);
  return entry ? *entry : (MappingEntry){name, row, 1};
}

static bool row_uses(const void *context, Text name) {
  const MappingRow *const row = context;
  return row->when.uses && text_among(name, row->when.uses);
}

// Asks again for another release, with the conditions that led to the row.
static bool is_available(const Project *project, const MappingRow *row, Version rocm) {
  const MappingEntry entry = rows_beside(project->mappings, row);
  const uint32_t counts = row->when.argument_counts;
  const MappingQuery query = {.rocm = rocm,
                              .cuda = project->options->cuda,
                              .argument_count = counts ? __builtin_ctz(counts) : -1,
                              .warp_native = project->options->warp == WARP_NATIVE,
                              .roc = project->options->roc,
                              .uses = row_uses,
                              .context = row};
  return mapping_choose(&entry, &query).available;
}

static void add_release(Arena *arena, Survey *survey, Version rocm) {
  array_each (const ReleaseSurvey, release, &survey->releases) {
    if (release->rocm == rocm) {
      return;
    }
  }
  if (rocm >= OLDEST_ROCM) {
    array_push(arena, &survey->releases, (ReleaseSurvey){.rocm = rocm});
  }
}

static void count_missing(Arena *arena, Survey *survey, const Project *project,
                          const NameSurvey *name) {
  bool ever = false;
  array_each (const ReleaseSurvey, release, &survey->releases) {
    ever = ever || is_available(project, name->row, release->rocm);
  }
  array_each (ReleaseSurvey, release, &survey->releases) {
    if (ever && !is_available(project, name->row, release->rocm)) {
      release->missing_uses += name->uses;
      string_list_add(arena, &release->missing, name->row->name);
    }
  }
}

static void survey_releases(Arena *arena, Survey *survey, const Project *project) {
  add_release(arena, survey, OLDEST_ROCM);
  array_each (const NameSurvey, name, &survey->names) {
    const MappingEntry entry = rows_beside(project->mappings, name->row);
    for (size_t i = 0; i < entry.row_count; i++) {
      add_release(arena, survey, entry.rows[i].rocm_since);
      add_release(arena, survey, entry.rows[i].rocm_removed);
    }
  }
  array_sort(&survey->releases, compare_releases);
  array_each (const NameSurvey, name, &survey->names) {
    count_missing(arena, survey, project, name);
  }
  size_t kept = 0;
  size_t least = SIZE_MAX;
  array_each (const ReleaseSurvey, release, &survey->releases) {
    if (release->missing_uses < least) {
      least = release->missing_uses;
      survey->oldest_rocm = release->rocm;
    }
    if (kept == 0 || release->missing_uses != survey->releases.items[kept - 1].missing_uses) {
      survey->releases.items[kept++] = *release;
    }
  }
  survey->releases.count = kept;
}

Survey survey_make(Arena *arena, const Port *port, Compilation compilation) {
  const Project *const project = &port->project;
  Survey survey = {.subject = survey_join(arena, &project->request->paths, ", ", 3),
                   .rocm = project->options->rocm,
                   .compilation = compilation,
                   .results = results_of(arena, port, &(ResultFilter){.fail_on = SEVERITY_ERROR})};
  Map names = {0};
  array_each (ProjectFile *, file, &survey.results.files) {
    count_file(arena, &survey, &names, *file);
  }
  for (size_t i = 0; i < names.capacity; i++) {
    if (names.slots[i].value) {
      array_push(arena, &survey.names, *(const NameSurvey *)names.slots[i].value);
    }
  }
  array_sort(&survey.libraries, compare_libraries);
  array_sort(&survey.names, compare_names);
  array_sort(&survey.rules, compare_rules);
  array_each (const NameSurvey, name, &survey.names) {
    if (name->available) {
      add_words(arena, &survey.packages, name->row->library->packages);
      add_words(arena, &survey.links, name->row->library->link);
    }
  }
  string_list_sort(&survey.packages);
  string_list_sort(&survey.links);
  survey_releases(arena, &survey, project);
  return survey;
}

unsigned survey_automatic_share(const Survey *survey) {
  const size_t translated = survey->uses.automatic + survey->uses.differing;
  const size_t errors = survey->findings[SEVERITY_ERROR];
  const size_t all = translated + (errors > survey->uses.unmapped ? errors : survey->uses.unmapped);
  return all ? (unsigned)(translated * 1000 / all) : 1000;
}

const char *survey_automatic_text(Arena *arena, const Survey *survey) {
  const unsigned share = survey_automatic_share(survey);
  const Compilation *const compilation = &survey->compilation;
  return share < 1000 || (compilation->units > 0 && compilation->passed == compilation->units)
             ? string_format(arena, "%u.%u%%", share / 10, share % 10)
             : NULL;
}

const char *compilation_text(Arena *arena, const Compilation *compilation) {
  return compilation->release
             ? string_format(arena, "hipcc %s compiled %zu of %s for %s; nothing was linked or run",
                             compilation->release, compilation->passed,
                             text_report_count(arena, compilation->units, "unit"),
                             survey_join(arena, &compilation->architectures, ", ", SIZE_MAX))
             : "CUDA's names and cu2hip's rules; nothing was compiled (--compile runs hipcc)";
}

const char *survey_name_status(const NameSurvey *name) {
  if (!name->available) {
    return "unmapped";
  }
  return name->row->fidelity == FIDELITY_DIFFERS ? "differs" : "automatic";
}

const char *survey_join(Arena *arena, const StringList *items, const char *separator,
                        size_t limit) {
  Buffer out = {.arena = arena};
  for (size_t i = 0; i < items->count && i < limit; i++) {
    buffer_format(&out, "%s%s", i > 0 ? separator : "", items->items[i]);
  }
  if (items->count > limit) {
    buffer_format(&out, " and %zu more", items->count - limit);
  }
  return buffer_text(&out).data;
}

const char *survey_oldest_reason(Arena *arena, const Survey *survey) {
  for (size_t i = 1; i < survey->releases.count; i++) {
    if (survey->releases.items[i].rocm == survey->oldest_rocm) {
      return string_format(arena, "It is the first known to have %s.",
                           survey_join(arena, &survey->releases.items[i - 1].missing, ", ", 3));
    }
  }
  return "";
}
