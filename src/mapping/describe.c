// Asks mapping_choose for every condition and range of releases that a name's rows tell apart, so
// what is shown is what a translation does, and rows that others hide do not appear.
#include "mapping/describe.h"

#include "mapping/run_names.h"
#include "mapping/table.h"

enum { MOST_SUGGESTIONS = 6, MOST_SOURCES = 3 };

static const char *const KIND_WORDS[] = {
    [KIND_FUNCTION] = "function",
    [KIND_DEVICE] = "device function",
    [KIND_TYPE] = "type",
    [KIND_CONSTANT] = "constant",
    [KIND_MACRO] = "macro",
    [KIND_VARIABLE] = "variable",
    [KIND_KEYWORD] = "keyword",
    [KIND_NAMESPACE] = "namespace",
    [KIND_MEMBER] = "member",
    [KIND_HEADER] = "header",
    [KIND_HEADER_PREFIX] = "start of header names",
    [KIND_PREFIX] = "start of names",
    [KIND_GUARD] = "macro that conditionals test",
    [KIND_IMPLICIT] = "standard name that nvcc declares unasked",
};

static void add_line(Buffer *out, const char *label, const char *text) {
  if (*text) {
    buffer_format(out, "    %-9s %s\n", label, text);
  }
}

static void add_cuda_version(Buffer *out, const char *event, Version version, bool or_earlier) {
  if (version) {
    buffer_format(out, "%s%s CUDA %u.%u%s", out->length ? ", " : "", event, VERSION_ARGS(version),
                  or_earlier ? " or earlier" : "");
  }
}

static void add_heading(Buffer *out, const MappingRow *row) {
  buffer_format(out, "%s: %s, %s\n", row->name, row->library->title, KIND_WORDS[row->kind]);
  Buffer versions = {.arena = out->arena};
  add_cuda_version(&versions, "since", row->cuda_since, row->cuda_since_or_earlier);
  add_cuda_version(&versions, "deprecated in", row->cuda_deprecated,
                   row->cuda_deprecated_or_earlier);
  add_cuda_version(&versions, "removed in", row->cuda_removed, row->cuda_removed_or_earlier);
  if (versions.length) {
    buffer_format(out, "  %s\n", buffer_text(&versions).data);
  }
  if (run_names_cover(row) && run_names_have(row->name)) {
    buffer_format(out, "  run on an emulator under HIP %u.%u's runtime, and compared with CUDA\n",
                  VERSION_ARGS(RUN_ROCM));
  } else if (run_names_cover(row)) {
    buffer_add_string(out, "  not run by a conformance program\n");
  }
}

static void add_condition(Buffer *out, const MappingCondition *when) {
  const char *separator = ", in calls with ";
  for (unsigned count = 0; count <= MOST_ARGUMENTS; count++) {
    if (when->argument_counts >> count & 1) {
      buffer_format(out, "%s%u", separator, count);
      separator = " or ";
    }
  }
  if (when->argument_counts >> ARGUMENTS_HIDDEN) {
    buffer_format(out, "%shidden", separator);
  }
  buffer_format(out, "%s%s%s%s", when->argument_counts ? " arguments" : "",
                when->warp_32 ? ", with --warp=32" : "",
                when->warp_native ? ", with --warp=native" : "", when->roc ? ", with --roc" : "");
  if (*when->uses) {
    buffer_format(out, ", where the project uses one of: %s", when->uses);
  }
}

static void add_outcome(Buffer *out, MappingChoice choice) {
  static const char *const FIDELITY_WORDS[] = {
      [FIDELITY_SAME] = "the same",
      [FIDELITY_ADAPTER] = "the same, through a compat header",
      [FIDELITY_DIFFERS] = "differs: translated, with a warning",
      [FIDELITY_NONE] = "none: left as it is, with an error",
  };
  const MappingRow *const row = choice.row;
  if (!choice.available) {
    add_line(out, "fidelity", FIDELITY_WORDS[FIDELITY_NONE]);
    add_line(out, "advice", row->fidelity == FIDELITY_NONE ? row->note : "it is in other releases");
    add_line(out, "nearest",
             row->fidelity == FIDELITY_NONE && !strstr(row->note, row->library->amd)
                 ? row->library->amd
                 : "");
    return;
  }
  add_line(out, "becomes", *row->hip ? row->hip : "nothing: it is dropped");
  add_line(out, "fidelity", FIDELITY_WORDS[row->fidelity]);
  add_line(out, "note", row->note);
  add_line(out, "source",
           row->rocm_since > PROVEN_ROCM && row->layer == LAYER_ADAPTERS
               ? "AMD's changelog: it was not compiled against that release"
               : "");
  add_line(out, "rule", row->rule);
  add_line(out, "header", row->header);
  add_line(out, "link",
           *row->library->link ? string_format(out->arena, "-l%s", row->library->link) : "");
  add_line(out, "packages", row->library->packages);
}

// The first release after `version` at which one of the rows starts or ends; 0 if there is none.
static Version next_change(const MappingEntry *entry, Version version) {
  Version next = 0;
  for (size_t i = 0; i < entry->row_count; i++) {
    const Version edges[] = {entry->rows[i].rocm_since, entry->rows[i].rocm_removed};
    for (size_t j = 0; j < countof(edges); j++) {
      next = edges[j] > version && (!next || edges[j] < next) ? edges[j] : next;
    }
  }
  return next;
}

static bool is_among(const void *names, Text name) {
  return text_among(name, names);
}

static MappingChoice choose_under(const MappingEntry *entry, const MappingCondition *when,
                                  Version rocm) {
  const MappingQuery query = {
      .rocm = rocm,
      .argument_count = when->argument_counts ? __builtin_ctz(when->argument_counts) : -1,
      .warp_native = !when->warp_32,
      .roc = when->roc,
      .uses = is_among,
      .context = when->uses,
  };
  return mapping_choose(entry, &query);
}

static bool is_same_choice(MappingChoice a, MappingChoice b) {
  return a.row == b.row && a.available == b.available;
}

static void add_range(Buffer *out, Version from, Version to, Version oldest, MappingChoice choice) {
  const bool is_open = choice.available && choice.row->rocm_since_or_earlier;
  const Version start = is_open ? choice.row->rocm_since : from;
  buffer_format(out, "  ROCm %u.%u%s", VERSION_ARGS(start),
                is_open && start > oldest ? " (perhaps earlier)" : "");
  if (to) {
    buffer_format(out, " to before %u.%u", VERSION_ARGS(to));
  } else {
    buffer_add_string(out, " and later");
  }
}

static void add_ranges(Buffer *out, const MappingEntry *entry, const MappingCondition *when,
                       Version oldest) {
  const char *const cell = table_condition_cell(out->arena, when);
  for (Version from = oldest, to; from; from = to) {
    const MappingChoice choice = choose_under(entry, when, from);
    to = next_change(entry, from);
    while (to && is_same_choice(choose_under(entry, when, to), choice)) {
      to = next_change(entry, to);
    }
    if (choice.row && string_is(table_condition_cell(out->arena, &choice.row->when), cell)) {
      add_range(out, from, to, oldest, choice);
      add_condition(out, when);
      buffer_add_char(out, '\n');
      add_outcome(out, choice);
    }
  }
}

static void add_entry(Buffer *out, const MappingEntry *entry, Version oldest) {
  buffer_add_string(out, out->length ? "\n" : "");
  const MappingRow *const last = &entry->rows[entry->row_count - 1];
  add_heading(out, last->when.roc ? entry->rows : last);
  StringList shown = {0};
  for (size_t i = 0; i < entry->row_count; i++) {
    const char *const cell = table_condition_cell(out->arena, &entry->rows[i].when);
    if (!string_list_has(&shown, cell)) {
      array_push(out->arena, &shown, cell);
      add_ranges(out, entry, &entry->rows[i].when, oldest);
    }
  }
}

static bool add_members(const Mappings *mappings, Text name, Version oldest, Buffer *out) {
  const MappingEntry *const members = mapping_find_member(mappings, name);
  StringList shown = {0};
  for (size_t i = 0; members && i < members->row_count; i++) {
    if (!string_list_has(&shown, members->rows[i].name)) {
      array_push(out->arena, &shown, members->rows[i].name);
      add_entry(out, mapping_find(mappings, text_of(members->rows[i].name)), oldest);
    }
  }
  return members != NULL;
}

static bool becomes(const MappingEntry *entry, Text hip) {
  for (size_t i = 0; i < entry->row_count; i++) {
    if (entry->rows[i].kind != KIND_PREFIX && text_among(hip, entry->rows[i].hip)) {
      return true;
    }
  }
  return false;
}

static bool add_sources(const Mappings *mappings, Text hip, Version oldest, Buffer *out) {
  ARRAY(const MappingEntry *) sources = {0};
  const size_t count = mapping_entry_count(mappings);
  for (size_t i = 0; i < count; i++) {
    const MappingEntry *const entry = mapping_entry_at(mappings, i);
    if (becomes(entry, hip)) {
      array_push(out->arena, &sources, entry);
      buffer_format(out, "%s%.*s", sources.count > 1 ? ", " : "", TEXT_ARGS(entry->name));
    }
  }
  if (sources.count) {
    buffer_format(out, " become%s %.*s.\n", sources.count == 1 ? "s" : "", TEXT_ARGS(hip));
  }
  for (size_t i = 0; i < sources.count && sources.count <= MOST_SOURCES; i++) {
    add_entry(out, sources.items[i], oldest);
  }
  return sources.count > 0;
}

// What a name with no row of its own goes by: its namespace or class, or a library that has only
// a prefix. A prefix that maps is no answer, as it fits every misspelling too.
static const MappingEntry *enclosing_entry(const Mappings *mappings, Text name) {
  for (size_t end = name.length; end-- > 1;) {
    const MappingEntry *const scope = name.data[end] == ':' && name.data[end - 1] == ':'
                                          ? mapping_find(mappings, text_slice(name, 0, end - 1))
                                          : NULL;
    if (scope) {
      return scope;
    }
  }
  const MappingEntry *const prefix = mapping_find_prefix(mappings, name);
  return prefix && prefix->rows->fidelity == FIDELITY_NONE && !*prefix->rows->library->link ? prefix
                                                                                            : NULL;
}

bool describe_name(const Mappings *mappings, Text name, Version oldest, Buffer *out) {
  const MappingEntry *entry = mapping_find(mappings, name);
  entry = entry ? entry : mapping_find_header(mappings, name);
  if (!entry &&
      (add_members(mappings, name, oldest, out) || add_sources(mappings, name, oldest, out))) {
    return true;
  }
  entry = entry ? entry : enclosing_entry(mappings, name);
  if (entry && !text_equal(entry->name, name)) {
    buffer_format(out, "%.*s has no row of its own, and goes by this one.\n", TEXT_ARGS(name));
  }
  if (entry) {
    add_entry(out, entry, oldest);
  }
  return entry != NULL;
}

typedef struct {
  const char *name;
  size_t distance;
} Suggestion;

typedef ARRAY(Suggestion) SuggestionList;

static int compare_suggestions(const void *left, const void *right) {
  const Suggestion *const a = left;
  const Suggestion *const b = right;
  return a->distance != b->distance ? three_way(a->distance, b->distance)
                                    : strcmp(a->name, b->name);
}

// A misspelling counts before a name that only holds the text.
static void consider(Arena *arena, SuggestionList *list, const char *candidate, const char *name) {
  const size_t length = strlen(name);
  const size_t other = strlen(candidate);
  const size_t tolerance = 1 + length / 5;
  const size_t distance = other + tolerance >= length && other <= length + tolerance
                              ? text_distance(text_of(name), text_of(candidate))
                              : SIZE_MAX;
  if (distance <= tolerance && other > 0) {
    array_push(arena, list, (Suggestion){candidate, distance});
  } else if (length >= 4 && !strchr(candidate, ' ') && strcasestr(candidate, name)) {
    array_push(arena, list, (Suggestion){candidate, tolerance + other - length});
  }
}

StringList describe_near_names(Arena *arena, const Mappings *mappings, const StringList *others,
                               Text name) {
  const char *const asked = text_copy(arena, name);
  SuggestionList all = {0};
  array_each (const char *const, other, others) {
    consider(arena, &all, *other, asked);
  }
  const size_t count = mapping_entry_count(mappings);
  for (size_t i = 0; i < count; i++) {
    const MappingRow *const row = mapping_entry_at(mappings, i)->rows;
    if (row->kind != KIND_PREFIX) {
      consider(arena, &all, row->name, asked);
      consider(arena, &all, row->hip, asked);
    }
  }
  array_sort(&all, compare_suggestions);
  StringList best = {0};
  for (size_t i = 0; i < all.count && best.count < MOST_SUGGESTIONS; i++) {
    string_list_add(arena, &best, all.items[i].name);
  }
  return best;
}
