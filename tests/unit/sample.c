// The translator walks the real folder, and gets each file's text from the sample.
#include "sample.h"

#include "cli/command.h"
#include "support/file.h"
#include "support/path.h"

#include <criterion/criterion.h>
#include <errno.h>
#include <glob.h>

enum { MOST_LINES_SHOWN = 20 };

static StringList matching(Arena *arena, const char *pattern) {
  StringList paths = {0};
  glob_t found = {0};
  glob(pattern, GLOB_BRACE, NULL, &found);
  for (size_t i = 0; i < found.gl_pathc; i++) {
    array_push(arena, &paths, path_absolute(arena, found.gl_pathv[i]));
  }
  globfree(&found);
  string_list_sort(&paths);
  return paths;
}

StringList sample_folders(Arena *arena, const char *parent) {
  const StringList folders = matching(arena, string_format(arena, "%s/*/", parent));
  cr_assert_gt(folders.count, 0, "%s has no folders", parent);
  return folders;
}

// `--name` or `--name=value`.
static void set_option(Arena *arena, Options *options, Text flag) {
  Text name = {0};
  text_split(&flag, '=', &name);
  const OptionSpec *spec = TRANSLATION_OPTIONS;
  while (spec->name && !text_is(name, string_format(arena, "--%s", spec->name))) {
    spec++;
  }
  cr_assert(spec->name, "there is no option %.*s", TEXT_ARGS(name));
  cr_assert_null(option_set(arena, spec, options, flag.length ? text_copy(arena, flag) : NULL));
}

Sample sample_read(Arena *arena, const char *folder) {
  Sample sample = {.folder = folder, .options = options_default()};
  sample.options.jobs = 1;
  sample.options.no_build_files = true;
  array_push(arena, &sample.options.exclude_globs, "expected");
  Text flags = text_of("");
  file_read(arena, path_join(arena, folder, "options"), SIZE_MAX, &flags);
  for (Text flag; text_split(&flags, '\n', &flag) && flag.length > 0;) {
    set_option(arena, &sample.options, flag);
  }
  const StringList paths = matching(arena, string_format(arena, "%s/{*,*/*,*/*/*}", folder));
  array_each (const char *const, path, &paths) {
    SampleFile file = {.name = path_relative(arena, *path, folder)};
    if (project_role_for(*path) <= ROLE_HEADER && !path_matches("expected", file.name)) {
      cr_assert_eq(file_read(arena, *path, SIZE_MAX, &file.text), 0, "%s", *path);
      array_push(arena, &sample.files, file);
    }
  }
  cr_assert_gt(sample.files.count, 0, "%s has no sources", folder);
  return sample;
}

Sample sample_copy(Arena *arena, const Sample *sample, const char *label) {
  Sample copy = {.folder = sample->folder, .options = sample->options};
  copy.options.defines = (StringList){0};
  array_each (const char *const, macro, &sample->options.defines) {
    array_push(arena, &copy.options.defines, *macro);
  }
  array_push(arena, &copy.options.defines, string_format(arena, "SAMPLE_%s", label));
  array_each (const SampleFile, file, &sample->files) {
    array_push(arena, &copy.files, *file);
  }
  return copy;
}

static int read_file(void *context, Arena *arena, const char *absolute, Text *content) {
  const Sample *const sample = context;
  array_each (const SampleFile, file, &sample->files) {
    if (string_is(path_join(arena, sample->folder, file->name), absolute)) {
      *content = file->text;
      return 0;
    }
  }
  return file_read(arena, absolute, LARGEST_SOURCE, content);
}

Port *sample_run(Arena *arena, const Sample *sample) {
  ProjectRequest *const request = arena_new(arena, ProjectRequest, 1);
  *request = (ProjectRequest){.options = &sample->options,
                              .shuffle = sample->shuffle,
                              .reader = read_file,
                              .reader_context = (void *)sample};
  array_push(arena, &request->paths, sample->folder);
  return port_run(request);
}

Sample sample_translate(Arena *arena, const Sample *sample) {
  Port *const port = sample_run(arena, sample);
  Sample output = sample_copy(arena, sample, "OUTPUT");
  array_each (SampleFile, written, &output.files) {
    ProjectFile *const file =
        project_find_real(&port->project, arena, path_join(arena, sample->folder, written->name));
    cr_assert(file && port_output(port, file, arena, &written->text), "%s", written->name);
    written->text.data = text_copy(arena, written->text);
    array_each (const Finding, finding, &file->changes.findings) {
      cr_expect_null(strstr(finding->message, "libclang crashed"), "%s", file->absolute);
      array_push(arena, &output.findings,
                 string_format(arena, "%s:%u: %s: %s [%s]", written->name, finding->line,
                               severity_name(finding->severity), finding->message, finding->rule));
    }
  }
  port_destroy(port);
  return output;
}

Text sample_findings(Arena *arena, const Sample *sample) {
  Buffer lines = {.arena = arena};
  array_each (const char *const, finding, &sample->findings) {
    buffer_format(&lines, "%s\n", *finding);
  }
  return buffer_text(&lines);
}

static void add_lines_of_one(Buffer *out, char sign, Text one, Text other) {
  const Text all = text_of(string_format(out->arena, "\n%.*s\n", TEXT_ARGS(other)));
  size_t shown = 0;
  for (Text line; text_split(&one, '\n', &line) && shown < MOST_LINES_SHOWN;) {
    if (!text_contains(all, string_format(out->arena, "\n%.*s\n", TEXT_ARGS(line)))) {
      buffer_format(out, "%c %.*s\n", sign, TEXT_ARGS(line));
      shown++;
    }
  }
}

void sample_expect_same(Arena *arena, const char *what, Text expected, Text found) {
  if (!text_equal(expected, found)) {
    Buffer lines = {.arena = arena};
    add_lines_of_one(&lines, '-', expected, found);
    add_lines_of_one(&lines, '+', found, expected);
    cr_expect_fail("%s differs (- expected, + found):\n%s", what,
                   lines.length ? buffer_text(&lines).data : "in the order or number of its lines");
  }
}
