// This writes the report for a terminal: the totals first, then tables that name only the largest
// items.
#include "changes/catalog.h"
#include "report/escape.h"
#include "report/survey_formats.h"
#include "report/text.h"

enum { LISTED_FILES = 12, LISTED_SUBJECTS = 4, LISTED_NAMES = 8 };

static void add_totals(Buffer *out, const Survey *survey) {
  Arena *const arena = out->arena;
  const char *const share = survey_automatic_text(arena, survey);
  buffer_format(out, "Porting %s to ROCm %u.%u\n\n", escape_line(arena, text_of(survey->subject)),
                VERSION_ARGS(survey->rocm));
  buffer_format(out, "  Files        %s read, %zu to port, %zu with no hand work\n",
                text_report_count(arena, survey->sources, "source"), survey->files.count,
                survey->files.count - survey->hand_work_files);
  buffer_format(out, "  CUDA uses    %zu\n", tally_total(survey->uses));
  buffer_format(out, "  Checked      %s\n", compilation_text(arena, &survey->compilation));
  buffer_format(out, "  Automatic    %s\n", share ? share : "all that was checked");
  buffer_format(out, "  Hand work    %s in %s\n",
                text_report_count(arena, survey->findings[SEVERITY_ERROR], "place"),
                text_report_count(arena, survey->hand_work_files, "file"));
  buffer_format(out, "  To review    %s\n",
                text_report_count(arena, survey->findings[SEVERITY_WARNING], "warning"));
  const char *const reason = survey_oldest_reason(arena, survey);
  buffer_format(out, "  Oldest ROCm  %u.%u%s%s\n", VERSION_ARGS(survey->oldest_rocm),
                *reason ? ". " : "", reason);
  if (survey->packages.count > 0) {
    buffer_format(out, "  Packages     %s\n", survey_join(arena, &survey->packages, " ", SIZE_MAX));
  }
  if (survey->links.count > 0) {
    buffer_format(out, "  Link with    -l%s\n",
                  survey_join(arena, &survey->links, " -l", SIZE_MAX));
  }
}

static void add_libraries(Buffer *out, const Survey *survey) {
  int width = (int)strlen("Library");
  array_each (const LibrarySurvey, entry, &survey->libraries) {
    const int length = (int)strlen(entry->library->title);
    width = length > width ? length : width;
  }
  buffer_format(out, "\n%-*s   Files    Uses  Automatic  Differs  Unmapped  On AMD\n", width + 2,
                "Library");
  array_each (const LibrarySurvey, entry, &survey->libraries) {
    buffer_format(out, "  %-*s %7zu %7zu %10zu %8zu %9zu  %s\n", width, entry->library->title,
                  entry->files, tally_total(entry->uses), entry->uses.automatic,
                  entry->uses.differing, entry->uses.unmapped,
                  *entry->library->amd ? entry->library->amd : "-");
  }
}

static void add_rules(Buffer *out, const Survey *survey, Severity severity, const char *title) {
  if (survey->findings[severity] > 0) {
    buffer_format(out, "\n%s\n", title);
  }
  array_each (const RuleSurvey, entry, &survey->rules) {
    if (entry->severity == severity) {
      buffer_format(out, "  %6zu  %s, in %s: %.*s\n", entry->count, entry->rule,
                    text_report_count(out->arena, entry->files, "file"),
                    TEXT_ARGS(catalog_summary(text_of(entry->rule))));
    }
  }
}

static void add_unmapped_names(Buffer *out, const Survey *survey) {
  StringList names = {0};
  array_each (const NameSurvey, name, &survey->names) {
    if (!name->available) {
      array_push(out->arena, &names,
                 string_format(out->arena, "%s%s (%zu)", name->row->name,
                               name->row->kind == KIND_PREFIX ? "*" : "", name->uses));
    }
  }
  if (names.count > 0) {
    buffer_format(out, "\nUnmapped names\n  %s\n",
                  survey_join(out->arena, &names, ", ", LISTED_NAMES));
  }
}

static int compare_by_errors(const void *left, const void *right) {
  const FileSurvey *const a = left;
  const FileSurvey *const b = right;
  const int order = three_way(b->findings[SEVERITY_ERROR], a->findings[SEVERITY_ERROR]);
  return order ? order : strcmp(a->file->path, b->file->path);
}

// Its count, its first place, and the names that its errors point at.
static void add_file_places(Buffer *out, const FileSurvey *entry) {
  Arena *const arena = out->arena;
  const Finding *first = NULL;
  StringList subjects = {0};
  array_each (const Finding, finding, &entry->file->changes.findings) {
    if (finding->severity == SEVERITY_ERROR) {
      const Text subject = finding_subject(finding);
      const bool is_name = subject.length > 0 && !text_contains(subject, " ");
      string_list_add(arena, &subjects, is_name ? escape_line(arena, subject) : finding->rule);
      first = first ? first : finding;
    }
  }
  buffer_format(out, "  %6zu  %s:%u\n          %s\n", entry->findings[SEVERITY_ERROR],
                escape_line(arena, text_of(entry->file->path)),
                first && first->line ? first->line : 1,
                survey_join(arena, &subjects, ", ", LISTED_SUBJECTS));
}

static void add_places(Buffer *out, const Survey *survey) {
  ARRAY(FileSurvey) files = {0};
  array_each (const FileSurvey, entry, &survey->files) {
    if (entry->findings[SEVERITY_ERROR] > 0) {
      array_push(out->arena, &files, *entry);
    }
  }
  array_sort(&files, compare_by_errors);
  buffer_add_string(out, "\nWhere the hand work is\n");
  for (size_t i = 0; i < files.count && i < LISTED_FILES; i++) {
    add_file_places(out, &files.items[i]);
  }
  if (files.count > LISTED_FILES) {
    buffer_format(out, "  and %s\n",
                  text_report_count(out->arena, files.count - LISTED_FILES, "more file"));
  }
  buffer_add_string(out, "\n`cu2hip check` lists every place with what to do. --html FILE adds "
                         "each file's diff.\n");
}

void survey_add_text(Buffer *out, const Survey *survey) {
  add_totals(out, survey);
  if (survey->libraries.count > 0) {
    add_libraries(out, survey);
  }
  add_rules(out, survey, SEVERITY_ERROR, "Hand work");
  add_rules(out, survey, SEVERITY_WARNING, "To review");
  add_unmapped_names(out, survey);
  if (survey->hand_work_files > 0) {
    add_places(out, survey);
  }
}
