// Both functions go through a file line by line and look at whole words outside comments.
#include "buildfiles/scripts.h"

static Text without_comment(Text line) {
  for (size_t at = 0; at < line.length; at++) {
    if (line.data[at] == '#' && (at == 0 || is_blank_character(line.data[at - 1]))) {
      return text_slice(line, 0, at);
    }
  }
  return line;
}

// Takes the next run of letters, digits, dashes and underscores off `rest`.
static bool next_word(Text *rest, Text *word) {
  size_t start = 0;
  while (start < rest->length && !is_name_character(rest->data[start]) &&
         rest->data[start] != '-') {
    start++;
  }
  size_t end = start;
  while (end < rest->length && (is_name_character(rest->data[end]) || rest->data[end] == '-')) {
    end++;
  }
  *word = text_slice(*rest, start, end);
  *rest = text_from(*rest, end);
  return word->length > 0;
}

void scripts_note_tools(const BuildFile *file) {
  Map noted = {0};
  Text text = file->changes->source;
  for (Text line; text_split(&text, '\n', &line);) {
    line = without_comment(line);
    build_rename_sources(file, line);
    for (Text word; next_word(&line, &word);) {
      if (build_table_find(&file->build->tables.tools, word) && !map_get(&noted, word) &&
          !text_starts_with(line, "/")) {
        *map_slot(file->build->arena, &noted, word) = &noted;
        build_note_tool(file, word);
      }
    }
  }
}

void scripts_report_build_system(const BuildFile *file, const char *system) {
  bool is_reported = false;
  Text text = file->changes->source;
  for (Text line; text_split(&text, '\n', &line);) {
    line = without_comment(line);
    build_rename_sources(file, line);
    for (Text word; !is_reported && next_word(&line, &word);) {
      is_reported = text_contains_any_case(word, "nvcc") ||
                    text_contains_any_case(word, "cudart") ||
                    text_among(word, "cuda CUDA cuda_library CudaCompile");
      if (is_reported) {
        changes_report(
            file->changes, word, "build-system", SEVERITY_WARNING,
            string_format(file->build->arena,
                          "%s files are not translated, and this one builds for CUDA", system),
            "Make it call hipcc and link ROCm's libraries: `cu2hip explain build-flag` says how.");
      }
    }
  }
}
