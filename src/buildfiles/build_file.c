// These are the edits and the tests of text that the translators of Make, CMake and setup.py all
// need, such as removing a word along with the blanks around it.
#include "buildfiles/build_file.h"

#include "support/path.h"

#include <strings.h>

Text text_name_at(Text text, size_t start) {
  size_t end = start;
  while (end < text.length && is_name_character(text.data[end])) {
    end++;
  }
  return text_slice(text, start, end);
}

Text text_unquoted(Text word) {
  if (word.length >= 4 && text_starts_with(word, "\\\"") && text_ends_with(word, "\\\"")) {
    return text_slice(word, 2, word.length - 2);
  }
  if (word.length >= 2 && is_one_of(word.data[0], "\"'") &&
      memchr(word.data + 1, word.data[0], word.length - 1) == word.data + word.length - 1) {
    return text_unquoted(text_slice(word, 1, word.length - 1));
  }
  return word;
}

Text text_file_name(Text path) {
  size_t start = path.length;
  while (start > 0 && path.data[start - 1] != '/') {
    start--;
  }
  return text_from(path, start);
}

bool text_contains_any_case(Text text, const char *part) {
  const size_t length = strlen(part);
  for (size_t at = 0; at + length <= text.length; at++) {
    if ((text.data[at] | 0x20) == (part[0] | 0x20) &&
        strncasecmp(text.data + at, part, length) == 0) {
      return true;
    }
  }
  return false;
}

bool text_mentions_cuda(Text text) {
  if (text_contains(text, ".cu")) {
    return true;
  }
  Text signs = text_of("-lcu -lnv -lnccl -gencode sm_ _fast_math -Xptxas cublas cufft Thrust");
  for (Text sign; text_split(&signs, ' ', &sign);) {
    if (memmem(text.data, text.length, sign.data, sign.length)) {
      return true;
    }
  }
  return text_contains_any_case(text, "cuda") || text_contains_any_case(text, "nvcc");
}

bool names_nvcc_flags(Text name) {
  if (text_contains_any_case(name, "host")) {
    return false;
  }
  const bool holds_flags = text_contains_any_case(name, "flag") ||
                           text_contains_any_case(name, "opt") ||
                           text_contains_any_case(name, "arg");
  return text_contains_any_case(name, "gencode") || text_among(name, "CUFLAGS NVFLAGS CUCFLAGS") ||
         (holds_flags &&
          (text_contains_any_case(name, "nvcc") || text_contains_any_case(name, "cuda")));
}

const char *build_join(const Build *build, const StringList *words, const char *separator) {
  Buffer out = {.arena = build->arena};
  for (size_t i = 0; i < words->count; i++) {
    buffer_format(&out, "%s%s", i ? separator : "", words->items[i]);
  }
  return buffer_text(&out).data;
}

Version build_cuda_version(const Build *build) {
  return build->options->cuda ? build->options->cuda : DEFAULT_CUDA;
}

void build_insert(const BuildFile *file, const char *at, const char *text) {
  changes_replace(file->changes, (Text){at, 0}, text);
}

// The range with the spaces and tabs on both sides of it.
static Text with_blanks(const BuildFile *file, Text range) {
  const Text source = file->changes->source;
  size_t start = (size_t)(range.data - source.data);
  size_t end = start + range.length;
  while (start > 0 && is_one_of(source.data[start - 1], " \t")) {
    start--;
  }
  while (end < source.length && is_one_of(source.data[end], " \t")) {
    end++;
  }
  return text_slice(source, start, end);
}

static bool starts_line(const BuildFile *file, Text range) {
  return range.data == file->changes->source.data || range.data[-1] == '\n';
}

void build_remove_words(const BuildFile *file, Text range) {
  const Text wide = with_blanks(file, range);
  const ptrdiff_t start = wide.data - file->changes->source.data;
  const size_t edits = file->changes->edits.count;
  const bool blanks_are_taken =
      edits > 0 && file->changes->edits.items[edits - 1].end > start &&
      file->changes->source.data + file->changes->edits.items[edits - 1].end == range.data;
  if (starts_line(file, wide) || wide.data == range.data || blanks_are_taken) {
    changes_replace(file->changes, text_span(range, wide), "");
  } else {
    changes_replace(file->changes, text_span(wide, range), "");
  }
}

void build_remove(const BuildFile *file, Text range) {
  const Text source = file->changes->source;
  const Text wide = with_blanks(file, range);
  const Text after = text_from(source, (size_t)(wide.data - source.data) + wide.length);
  const size_t line_end = text_starts_with(after, "\r\n") ? 2 : text_starts_with(after, "\n");
  if (line_end && starts_line(file, wide)) {
    changes_replace(file->changes, (Text){wide.data, wide.length + line_end}, "");
  } else {
    build_remove_words(file, range);
  }
}

bool build_report_row(const BuildFile *file, Text range, const char *rule, const BuildRow *row) {
  const bool is_missing = string_is(row->fidelity, "none");
  if (is_missing || string_is(row->fidelity, "differs")) {
    changes_report(file->changes, range, rule, is_missing ? SEVERITY_ERROR : SEVERITY_WARNING,
                   string_format(file->build->arena, "'%.*s' has no %scounterpart in ROCm",
                                 TEXT_ARGS(range), is_missing ? "" : "exact "),
                   row->note);
  }
  return !is_missing;
}

void build_note_tool(const BuildFile *file, Text word) {
  const Text name = text_file_name(word);
  const BuildRow *const row = build_table_find(&file->build->tables.tools, name);
  if (row) {
    changes_report(file->changes, name, "nvidia-tool", SEVERITY_NOTE,
                   string_format(file->build->arena, "'%.*s' is NVIDIA's; ROCm has %s",
                                 TEXT_ARGS(name), row->hip),
                   row->note);
  }
}

// Whether the path that ends with `extension` is that of a file which keeps its name.
static bool keeps_name(const BuildFile *file, Text range, Text extension) {
  const Build *const build = file->build;
  const char *start = extension.data;
  while (start > range.data && (is_name_character(start[-1]) || is_one_of(start[-1], "./-+"))) {
    start--;
  }
  if (start > range.data && is_one_of(start[-1], ")}*%")) {
    return false;
  }
  const char *const path =
      path_join(build->arena, path_folder(build->arena, file->absolute),
                text_copy(build->arena, text_span((Text){start, 0}, extension)));
  const ProjectFile *const named = project_find(build->project, path);
  return named && (!named->output || string_is(named->output, named->relative));
}

void build_rename_sources(const BuildFile *file, Text range) {
  for (size_t at = 0; at < range.length && file->build->options->rename; at++) {
    if (range.data[at] == '.' && text_is(text_name_at(range, at + 1), "cu")) {
      const Text extension = text_slice(range, at, at + strlen(".cu"));
      if (!keeps_name(file, range, extension)) {
        changes_replace(file->changes, extension, ".hip");
      }
    }
  }
}
