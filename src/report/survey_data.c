// This writes the report for programs and spreadsheets. A CSV table is one of the JSON's lists of
// rows, so the two have the same columns.
#include "report/escape.h"
#include "report/formats.h"
#include "report/survey_formats.h"

enum { JSON_VERSION = 1 };

#define TALLY_COLUMNS "uses,automatic,differs,unmapped"

static void set_count(json_t *object, const char *key, size_t count) {
  json_object_set_new(object, key, json_integer((json_int_t)count));
}

static void set_string(Arena *arena, json_t *object, const char *key, const char *string) {
  json_object_set_new(object, key, escape_json(arena, text_of(string)));
}

static void set_version(json_t *object, const char *key, Version version) {
  json_object_set_new(object, key, json_sprintf("%u.%u", VERSION_ARGS(version)));
}

static void set_strings(Arena *arena, json_t *object, const char *key, const StringList *strings) {
  json_t *const list = json_array();
  array_each (const char *, string, strings) {
    json_array_append_new(list, escape_json(arena, text_of(*string)));
  }
  json_object_set_new(object, key, list);
}

static void set_tally(json_t *object, Tally tally) {
  set_count(object, "uses", tally_total(tally));
  set_count(object, "automatic", tally.automatic);
  set_count(object, "differs", tally.differing);
  set_count(object, "unmapped", tally.unmapped);
}

static void set_findings(json_t *object, const size_t *findings) {
  set_count(object, "errors", findings[SEVERITY_ERROR]);
  set_count(object, "warnings", findings[SEVERITY_WARNING]);
  set_count(object, "notes", findings[SEVERITY_NOTE]);
}

static json_t *add_row(json_t *rows) {
  json_t *const row = json_object();
  json_array_append_new(rows, row);
  return row;
}

static json_t *file_rows(Arena *arena, const Survey *survey) {
  json_t *const rows = json_array();
  array_each (const FileSurvey, entry, &survey->files) {
    json_t *const row = add_row(rows);
    set_string(arena, row, "file", entry->file->path);
    set_tally(row, entry->uses);
    set_count(row, "edits", entry->file->changes.edits.count);
    set_findings(row, entry->findings);
    set_strings(arena, row, "libraries", &entry->libraries);
  }
  return rows;
}

static json_t *library_rows(Arena *arena, const Survey *survey) {
  json_t *const rows = json_array();
  array_each (const LibrarySurvey, entry, &survey->libraries) {
    json_t *const row = add_row(rows);
    set_string(arena, row, "library", entry->library->title);
    set_string(arena, row, "amd", entry->library->amd);
    set_count(row, "files", entry->files);
    set_tally(row, entry->uses);
  }
  return rows;
}

static json_t *name_rows(Arena *arena, const Survey *survey) {
  json_t *const rows = json_array();
  array_each (const NameSurvey, entry, &survey->names) {
    json_t *const row = add_row(rows);
    set_string(arena, row, "name", entry->row->name);
    set_string(arena, row, "library", entry->row->library->title);
    set_string(arena, row, "hip", entry->available ? entry->row->hip : "");
    set_string(arena, row, "status", survey_name_status(entry));
    set_count(row, "files", entry->files);
    set_count(row, "uses", entry->uses);
    set_string(arena, row, "note", entry->row->note);
  }
  return rows;
}

static json_t *release_rows(Arena *arena, const Survey *survey) {
  json_t *const rows = json_array();
  array_each (const ReleaseSurvey, entry, &survey->releases) {
    json_t *const row = add_row(rows);
    set_version(row, "rocm", entry->rocm);
    set_count(row, "missing_uses", entry->missing_uses);
    set_strings(arena, row, "missing", &entry->missing);
  }
  return rows;
}

static json_t *summary_json(const Survey *survey) {
  json_t *const summary = json_object();
  set_count(summary, "sources", survey->sources);
  set_count(summary, "files", survey->files.count);
  set_count(summary, "hand_work_files", survey->hand_work_files);
  set_tally(summary, survey->uses);
  json_object_set_new(summary, "automatic_percent",
                      json_real(survey_automatic_share(survey) / 10.0));
  set_count(summary, "tried_units", survey->compilation.units);
  set_count(summary, "compiled_units", survey->compilation.passed);
  set_findings(summary, survey->findings);
  return summary;
}

void survey_add_json(Buffer *out, const Survey *survey) {
  Arena *const arena = out->arena;
  json_t *const root = json_pack("{si ss}", "version", JSON_VERSION, "cu2hip", CU2HIP_VERSION);
  set_version(root, "rocm", survey->rocm);
  set_version(root, "oldest_rocm", survey->oldest_rocm);
  json_object_set_new(root, "summary", summary_json(survey));
  set_string(arena, root, "checked", compilation_text(arena, &survey->compilation));
  set_strings(arena, root, "packages", &survey->packages);
  set_strings(arena, root, "link", &survey->links);
  json_object_set_new(root, "releases", release_rows(arena, survey));
  json_object_set_new(root, "libraries", library_rows(arena, survey));
  json_object_set_new(root, "files", file_rows(arena, survey));
  json_object_set_new(root, "names", name_rows(arena, survey));
  formats_set_findings(arena, root, &survey->results);
  escape_add_json(out, root, JSON_INDENT(2) | JSON_REAL_PRECISION(4));
}

static void add_cell(Buffer *out, const json_t *value) {
  if (json_is_integer(value)) {
    buffer_format(out, "%lld", json_integer_value(value));
    return;
  }
  Buffer cell = {.arena = out->arena};
  buffer_add_string(&cell, json_is_string(value) ? json_string_value(value) : "");
  for (size_t i = 0; i < json_array_size(value); i++) {
    buffer_format(&cell, "%s%s", i > 0 ? ", " : "", json_string_value(json_array_get(value, i)));
  }
  escape_add_csv(out, buffer_text(&cell));
}

void survey_add_csv(Buffer *out, const Survey *survey, SurveyRows rows) {
  static const struct {
    const char *columns;
    json_t *(*make)(Arena *arena, const Survey *survey);
  } TABLES[] = {
      [ROWS_BY_FILE] = {"file," TALLY_COLUMNS ",edits,errors,warnings,notes,libraries", file_rows},
      [ROWS_BY_LIBRARY] = {"library,amd,files," TALLY_COLUMNS, library_rows},
      [ROWS_BY_NAME] = {"name,library,hip,status,files,uses,note", name_rows},
  };
  json_t *const table = TABLES[rows].make(out->arena, survey);
  buffer_format(out, "%s\n", TABLES[rows].columns);
  for (size_t i = 0; i < json_array_size(table); i++) {
    Text columns = text_of(TABLES[rows].columns);
    for (Text column; text_split(&columns, ',', &column);) {
      add_cell(out, json_object_get(json_array_get(table, i), text_copy(out->arena, column)));
      buffer_add_char(out, columns.length > 0 ? ',' : '\n');
    }
  }
  json_decref(table);
}
