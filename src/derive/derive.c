// Joins the rows of successive ROCm releases that say the same, and gives each its range.
#include "derive/derive.h"

#include "derive/match.h"
#include "mapping/table.h"
#include "support/file.h"
#include "support/path.h"

typedef struct {
  Matcher matcher;
  const Recipe *recipe;
  const ReleaseList *rocm;
  const Map *arrivals;
  Buffer out;
} Deriver;

static const char *cell(const char *text) {
  return *text ? text : "-";
}

static void write_row(Deriver *deriver, const CudaName *name, MappingRow row) {
  Arena *const arena = deriver->matcher.arena;
  inventory_date(deriver->matcher.inventory, name, &row);
  row.when.roc = deriver->recipe->prefers_over != NULL;
  buffer_format(&deriver->out, "%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\t%s\n", name->name,
                mapping_kind_name(name->kind), table_condition_cell(arena, &row.when),
                table_version_cell(arena, row.cuda_since, row.cuda_since_or_earlier),
                table_version_cell(arena, row.cuda_deprecated, row.cuda_deprecated_or_earlier),
                table_version_cell(arena, row.cuda_removed, row.cuda_removed_or_earlier),
                cell(row.hip), table_rocm_cell(arena, &row), mapping_fidelity_name(row.fidelity),
                cell(row.header), cell(row.rule), cell(row.note));
}

// A name may move between headers; the newer one serves wherever it exists.
static MappingRow *find_same(Arena *arena, RowList *rows, const Release *release,
                             const MappingRow *newer) {
  array_each (MappingRow, row, rows) {
    if (row->name && row->when.argument_counts == newer->when.argument_counts &&
        row->fidelity == newer->fidelity && string_is(row->hip, newer->hip) &&
        string_is(row->note, newer->note) &&
        (!*newer->header ||
         file_is_regular(path_join(arena, release->include_folder, newer->header)))) {
      return row;
    }
  }
  return NULL;
}

// ROCm breaks its interfaces only in major releases, so that is where a row ends.
static Version boundary_before(const ReleaseList *rocm, size_t position) {
  const Version version = rocm->items[position].version;
  const Version major = VERSION(VERSION_MAJOR(version), 0);
  return major > rocm->items[position - 1].version ? major : version;
}

static void set_start(const Deriver *deriver, size_t position, MappingRow *row) {
  const Release *const first = &deriver->rocm->items[position];
  const Release *const before = first - 1;
  const Version *const arrival = map_get(deriver->arrivals, text_of(row->hip));
  const Version boundary = boundary_before(deriver->rocm, position);
  if (row->fidelity == FIDELITY_NONE || symbols_find(before, row->hip)) {
    row->rocm_since = boundary;
  } else if (arrival && *arrival > before->version && *arrival <= first->version) {
    row->rocm_since = *arrival > boundary ? *arrival : boundary; // 7.0 was tagged 6.5
  } else {
    row->rocm_since = first->version;
    row->rocm_since_or_earlier = first->follows_gap;
  }
}

// A struct that a release lacks is reported itself, so there its members go as in another release.
// NULL if none has the struct.
static const Release *release_to_ask(Deriver *deriver, const CudaName *name, size_t position) {
  const ReleaseList *const rocm = deriver->rocm;
  for (size_t i = 0; i < rocm->count; i++) {
    const Release *const release = &rocm->items[(position + i) % rocm->count];
    if (name->kind != KIND_MEMBER || match_fields(&deriver->matcher, name, release)) {
      return release;
    }
  }
  return NULL;
}

static RowList join_releases(Deriver *deriver, const CudaName *name) {
  Arena *const arena = deriver->matcher.arena;
  const ReleaseList *const rocm = deriver->rocm;
  RowList *const matches = arena_new(arena, RowList, rocm->count);
  for (size_t i = 0; i < rocm->count; i++) {
    matches[i] = match_name(&deriver->matcher, name, release_to_ask(deriver, name, i));
  }
  RowList joined = {0};
  for (size_t last = rocm->count; last-- > 0;) {
    array_each (MappingRow, row, &matches[last]) {
      if (!row->name) {
        continue;
      }
      size_t first = last;
      for (MappingRow *same; first > 0 && (same = find_same(arena, &matches[first - 1],
                                                            &rocm->items[first - 1], row));
           first--) {
        same->name = NULL; // taken
      }
      if (first > 0) {
        set_start(deriver, first, row);
      }
      row->rocm_removed = last + 1 < rocm->count ? boundary_before(rocm, last + 1) : 0;
      array_push(arena, &joined, *row);
    }
  }
  return joined;
}

static bool needs_no_row(const Deriver *deriver, const CudaName *name, const RowList *rows) {
  const MappingRow *const row = rows->items;
  if (rows->count != 1 || row->fidelity != FIDELITY_SAME || row->rocm_since || row->rocm_removed ||
      *row->note) {
    return false;
  }
  if (name->kind == KIND_MEMBER) {
    return string_is(row->hip, table_bare_name(name->name));
  }
  return deriver->recipe->sparse && name->kind != KIND_HEADER && name->kind != KIND_NAMESPACE &&
         string_is(row->hip, name->name);
}

// A roc library is only ever a preference, so it has no rows where it cannot stand in.
static bool has_fitting_row(const RowList *rows, const MappingRow *asked) {
  array_each (const MappingRow, row, rows) {
    if (!*row->rule && row->fidelity != FIDELITY_NONE &&
        (row == asked || asked->when.argument_counts)) {
      return true;
    }
  }
  return false;
}

static void write_name(Deriver *deriver, const CudaName *name) {
  Arena *const arena = deriver->matcher.arena;
  const Recipe *const recipe = deriver->recipe;
  const RowList rows = join_releases(deriver, name);
  if (needs_no_row(deriver, name, &rows)) {
    return;
  }
  array_each (const MappingRow, row, &rows) {
    if (!recipe->prefers_over || has_fitting_row(&rows, row)) {
      write_row(deriver, name, *row);
    }
  }
  if (!rows.count && !recipe->prefers_over) {
    const char *note = recipe_lookup(arena, &recipe->nones, name->name);
    note = note ? note : recipe_lookup(arena, &recipe->advice, name->name);
    note = note ? note
                : recipe_lookup(arena, &deriver->matcher.inventory->cookbook->common.advice,
                                name->name);
    write_row(deriver, name,
              (MappingRow){.fidelity = FIDELITY_NONE,
                           .hip = "",
                           .header = "",
                           .rule = "",
                           .note = note ? note : "",
                           .when.uses = ""});
  }
}

Text derive_table(Arena *arena, const Inventory *inventory, const Recipe *recipe,
                  const ReleaseList *rocm, const Map *arrivals) {
  Deriver deriver = {
      .matcher = {.arena = arena,
                  .inventory = inventory,
                  .roc = recipe->prefers_over ? recipe : NULL},
      .recipe = recipe,
      .rocm = rocm,
      .arrivals = arrivals,
      .out.arena = arena,
  };
  buffer_format(&deriver.out,
                "cu2hip-mappings\t%d\n"
                "# Written by scripts/derive-mappings. To change it, edit derive/%s.rules.\n"
                "library\t%s%s\n"
                "name\tkind\twhen\tsince\tdeprecated\tremoved\thip\trocm\tfidelity\theader\trule\t"
                "note\n",
                TABLE_FORMAT_VERSION, recipe->name, recipe->name, recipe->description);
  const char *const library = recipe->prefers_over ? recipe->prefers_over : recipe->name;
  array_each (CudaName *const, name, &inventory->names) {
    if (string_is((*name)->recipe->name, library) && release_to_ask(&deriver, *name, 0)) {
      write_name(&deriver, *name);
    }
  }
  return buffer_text(&deriver.out);
}
