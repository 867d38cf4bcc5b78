// A named folder is handed to walk.c, and a named file is added here. Then the options that say how
// the files are compiled are read.
#include "project/open.h"

#include "project/compile_database.h"
#include "project/walk.h"
#include "support/path.h"

#include <errno.h>
#include <sys/stat.h>

// Above this, texts are read again at each step, so that memory does not grow with the project.
enum { MOST_TEXT_KEPT = 96 << 20 };

static void add_named_path(Project *project, const char *path) {
  Arena *const arena = project->arena;
  const bool is_input = string_is(path, "-");
  struct stat status = {.st_mode = S_IFREG | 0644};
  if (!is_input && stat(path, &status) != 0 && !project->request->reader) {
    array_push(arena, &project->errors,
               string_format(arena, "cannot read %s: %s", path, strerror(errno)));
    return;
  }
  const char *const absolute =
      S_ISDIR(status.st_mode) ? path_real(arena, path)
                              : path_in_real_folder(arena, is_input ? STANDARD_INPUT_NAME : path);
  const char *const folder = S_ISDIR(status.st_mode) ? absolute : path_folder(arena, absolute);
  project->root = project->root ? path_common_folder(arena, project->root, folder) : folder;
  if (S_ISDIR(status.st_mode)) {
    walk_folder(project, absolute, path);
  } else if (is_input || walk_admits(project->options, path_join(arena, ".", path), absolute)) {
    const bool is_stream = is_input || !S_ISREG(status.st_mode);
    ProjectFile *const file =
        project_add(project, absolute, is_stream ? ROLE_CUDA_UNIT : project_role_for(absolute),
                    status.st_mode & ACCESSPERMS);
    file->role =
        file->role == ROLE_DATA && project->request->takes_any_name ? ROLE_HEADER : file->role;
    file->path = is_input ? STANDARD_INPUT_NAME : path;
    file->selected = file->is_named = true;
    file->is_untouched = walk_copies(project->options, path_join(arena, ".", path), absolute);
    file->size = (size_t)status.st_size;
  }
}

static void list_settings_files(Project *project) {
  Arena *const arena = project->arena;
  if (project->request->config_file) {
    array_push(arena, &project->settings_files, project->request->config_file);
  }
  array_each (const char *const, table, &project->options->mapping_files) {
    array_push(arena, &project->settings_files, path_absolute(arena, *table));
  }
}

void project_open(Project *project) {
  const StringList *const paths = &project->request->paths;
  for (size_t i = 0; i < paths->count; i++) {
    add_named_path(project, paths->items[i]);
  }
  // An interrupted run may have had a wider root than this one.
  for (const char *folder = project->root; folder;
       folder = text_among(text_of(folder), "/ .") ? NULL : path_folder(project->arena, folder)) {
    walk_look_for_plan(project, folder);
  }
  list_settings_files(project);
  size_t text_size = 0;
  for (size_t i = 0; i < project->files.count; i++) {
    text_size += file_is_source(project->files.items[i]) ? project->files.items[i]->size : 0;
  }
  project->keeps_text = text_size <= MOST_TEXT_KEPT || project->files.count == 1;
  for (size_t i = 0; i < project->options->include_folders.count; i++) {
    project_add_include_folder(
        project, NULL, path_absolute(project->arena, project->options->include_folders.items[i]));
  }
  if (project->options->compile_database) {
    compile_database_read(project, project->options->compile_database);
  }
}
