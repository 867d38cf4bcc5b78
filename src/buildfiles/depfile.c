#include "buildfiles/depfile.h"

#include "support/file.h"
#include "support/path.h"

static void add_path(Buffer *out, const char *before, const char *path) {
  buffer_add_string(out, before);
  for (const char *at = path; *at; at++) {
    buffer_add_string(out, *at == '$' ? "$" : strchr(" #", *at) ? "\\" : "");
    buffer_add_char(out, *at);
  }
}

void depfile_write(Project *project, const char *path) {
  Buffer rule = {.arena = project->arena};
  add_path(&rule, "", path);
  buffer_add_char(&rule, ':');
  array_each (ProjectFile *const, file, &project->files) {
    if ((*file)->was_read) {
      add_path(&rule, " \\\n  ", (*file)->absolute);
    }
  }
  array_each (const char *const, table, &project->options->mapping_files) {
    add_path(&rule, " \\\n  ", path_absolute(project->arena, *table));
  }
  buffer_add_char(&rule, '\n');
  int error = file_make_folders(path_folder(project->arena, path));
  error = error ? error : file_write(path, buffer_text(&rule), 0644);
  if (error) {
    array_push(project->arena, &project->errors,
               string_format(project->arena, "cannot write %s: %s", path, strerror(error)));
  }
}
