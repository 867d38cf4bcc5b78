// The rule's target is the depfile itself, and its paths are absolute and escaped as make reads
// them.
#include "report/depfile.h"

#include "port/destination.h"
#include "support/path.h"

static void add_path(Buffer *out, const char *before, const char *path) {
  buffer_add_string(out, before);
  for (const char *at = path; *at; at++) {
    buffer_add_string(out, *at == '$' ? "$" : strchr(" #", *at) ? "\\" : "");
    buffer_add_char(out, *at);
  }
}

const char *depfile_write(const Project *project, const char *path) {
  Buffer rule = {.arena = project->arena};
  add_path(&rule, "", path);
  buffer_add_char(&rule, ':');
  array_each (ProjectFile *const, file, &project->files) {
    if ((*file)->was_read) {
      add_path(&rule, " \\\n  ", (*file)->absolute);
    }
  }
  array_each (const char *const, file, &project->settings_files) {
    add_path(&rule, " \\\n  ", *file);
  }
  buffer_add_char(&rule, '\n');
  // An earlier depfile starts with a rule for itself.
  Buffer mark = {.arena = project->arena};
  add_path(&mark, "", path_name(path));
  buffer_add_string(&mark, ": \\\n  /");
  Inputs inputs = {0};
  inputs_add_project(project->arena, &inputs, project);
  return destination_write(project->arena, &(Destination){path, buffer_text(&mark).data, &inputs},
                           buffer_text(&rule));
}
