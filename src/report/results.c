// This gathers the findings that pass a filter, and works out which characters of its line a
// finding points at.
#include "report/results.h"

#include "report/escape.h"

static bool passes(const ResultFilter *filter, const Finding *finding) {
  return (filter->select.count == 0 || string_list_has(&filter->select, finding->rule)) &&
         !string_list_has(&filter->ignore, finding->rule);
}

Results results_of(Arena *arena, const Port *port, const ResultFilter *filter) {
  Results results = {.errors = port->project.errors, .warnings = port->project.warnings};
  array_each (ProjectFile *, entry, &port->project.files) {
    ProjectFile *const file = *entry;
    if (!file->selected) {
      continue;
    }
    if (file_is_source(file) || file->changes.edits.count + file->changes.findings.count > 0) {
      array_push(arena, &results.files, file);
    }
    array_each (const Finding, finding, &file->changes.findings) {
      if (file->failed || passes(filter, finding)) {
        array_push(arena, &results.list,
                   (Result){file, finding, finding->severity >= filter->fail_on});
      }
    }
  }
  return results;
}

void results_append(Arena *arena, Results *results, const Results *more) {
  array_each (const Result, result, &more->list) {
    array_push(arena, &results->list, *result);
  }
  array_each (ProjectFile *, file, &more->files) {
    array_push(arena, &results->files, *file);
  }
  array_each (const char *, error, &more->errors) {
    string_list_add(arena, &results->errors, *error);
  }
  array_each (const char *, warning, &more->warnings) {
    string_list_add(arena, &results->warnings, *warning);
  }
  results->known += more->known;
}

size_t results_count(const Results *results, Severity severity) {
  size_t count = 0;
  array_each (const Result, result, &results->list) {
    count += result->finding->severity == severity;
  }
  return count;
}

bool results_are_incomplete(const Results *results) {
  array_each (ProjectFile *, file, &results->files) {
    if ((*file)->failed) {
      return true;
    }
  }
  return results->errors.count > 0;
}

static size_t subject_start(const Finding *finding) {
  const size_t start = finding->column - 1 - finding->excerpt_skip;
  return start < finding->excerpt.length ? start : finding->excerpt.length;
}

Text finding_subject(const Finding *finding) {
  if (finding->line == 0) {
    return text_of("");
  }
  const size_t start = subject_start(finding);
  const size_t left = finding->excerpt.length - start;
  return (Text){finding->excerpt.data + start, finding->length < left ? finding->length : left};
}

size_t finding_start_column(const Finding *finding) {
  // What lies before the excerpt of a very long line is gone, and counts by its bytes.
  return 1 + finding->excerpt_skip +
         escape_character_count((Text){finding->excerpt.data, subject_start(finding)});
}

size_t finding_end_column(const Finding *finding) {
  return finding_start_column(finding) + escape_character_count(finding_subject(finding));
}
