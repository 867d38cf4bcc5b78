// This keeps the list of files, gives each its role and its place in the output, and reads its
// text.
#include "project/project.h"

#include "changes/twins.h"
#include "support/file.h"
#include "support/path.h"

#include <ctype.h>
#include <errno.h>
#include <pthread.h>
#include <unistd.h>

enum { LONGEST_EXTENSION = 8 };

Text project_name_key(Arena *arena, const char *path) {
  char *const key = string_copy(arena, path_name(path));
  for (char *at = key; *at; at++) {
    *at = (char)tolower((unsigned char)*at);
  }
  return text_of(key);
}

FileRole project_role_for(const char *path) {
  Text name = text_of(path_name(path));
  // A template or a variant, which the build copies or links to the name before its last dot.
  const Text last = text_of(path_extension(path));
  name.length -=
      text_among(last, ".in .cmakein .tmpl .template .cuda .Cuda .CUDA .gpu") ? last.length : 0;
  const char *const dot = memrchr(name.data, '.', name.length);
  const size_t length = dot ? (size_t)(name.data + name.length - dot - 1) : 0;
  if (length == 0 || length > LONGEST_EXTENSION || strstr(path, "/" COMPAT_FOLDER "/")) {
    return ROLE_DATA;
  }
  char lower[LONGEST_EXTENSION];
  for (size_t i = 0; i < length; i++) {
    lower[i] = (char)tolower((unsigned char)dot[1 + i]);
  }
  const Text extension = {lower, length};
  return text_among(extension, "cu hip")                      ? ROLE_CUDA_UNIT
         : text_among(extension, "c cc cpp cxx c++ cppm ixx") ? ROLE_HOST_UNIT
         : text_among(extension, "h hh hpp hxx h++ cuh hu inl ipp tpp tcc txx icc cuhpp cuinl")
             ? ROLE_HEADER
             : ROLE_DATA;
}

ProjectFile *project_find(const Project *project, const char *absolute) {
  return map_get(&project->by_path, text_of(absolute));
}

ProjectFile *project_find_real(const Project *project, Arena *scratch, const char *absolute) {
  ProjectFile *const file = project_find(project, path_real(scratch, absolute));
  // A link to a file outside the tree is in the project under the link's own name.
  return file ? file : project_find(project, path_in_real_folder(scratch, absolute));
}

ProjectFile *project_add(Project *project, const char *absolute, FileRole role, mode_t mode) {
  Arena *const arena = project->arena;
  void **const slot = map_slot(arena, &project->by_path, text_of(absolute));
  if (*slot) {
    return *slot;
  }
  ProjectFile *const file = *slot = arena_new(arena, ProjectFile, 1);
  *file = (ProjectFile){.path = absolute,
                        .absolute = absolute,
                        .number = project->files.count,
                        .role = role,
                        .mode = mode,
                        .is_c = string_is(path_extension(absolute), ".c"),
                        .first_runtime_use = UINT32_MAX,
                        .first_kernel_use = UINT32_MAX};
  array_push(arena, &project->files, file);
  void **const namesakes = map_slot(arena, &project->by_name, project_name_key(arena, absolute));
  FileList *const list = *namesakes = *namesakes ? *namesakes : arena_new(arena, FileList, 1);
  array_push(arena, list, file);
  return file;
}

void project_fail(ProjectFile *file, Arena *arena, const char *message, const char *advice) {
  static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  pthread_mutex_lock(&lock);
  file->failed = true;
  file->changes.arena = arena;
  changes_report(&file->changes, (Text){0}, "file-error", SEVERITY_ERROR, message, advice);
  pthread_mutex_unlock(&lock);
}

// The system's and the toolkit's headers are not the project's, even when -I names their folder.
static bool is_system_folder(Arena *arena, const char *folder) {
  return path_is_within(folder, "/usr/include") || string_is(folder, "/usr/local/include") ||
         path_is_within(folder, "/opt/rocm") ||
         file_is_regular(path_join(arena, folder, "crt/host_defines.h")) ||
         file_is_regular(path_join(arena, folder, "../crt/host_defines.h"));
}

void project_add_include_folder(Project *project, CompileFlags *flags, const char *absolute) {
  Arena *const arena = project->arena;
  const char *folder = map_get(&project->checked_folders, text_of(absolute));
  if (!folder) {
    const char *const real = path_real(arena, absolute);
    const bool is_new = !map_get(&project->checked_folders, text_of(real));
    char *const verdict = string_copy(arena, is_system_folder(arena, real) ? "" : real);
    *map_slot(arena, &project->checked_folders, text_of(absolute)) = verdict;
    *map_slot(arena, &project->checked_folders, text_of(real)) = verdict;
    if (is_new && *verdict) {
      array_push(arena, &project->include_folders, verdict);
    }
    folder = verdict;
  }
  if (flags && *folder) {
    string_list_add(arena, &flags->include_folders, folder);
  }
}

const char *project_renamed(const Project *project, const char *path) {
  const Text text = text_of(path);
  const bool renames = project->options->rename && text_ends_with(text, ".cu");
  return renames
             ? string_format(project->arena, "%.*s.hip", (int)(text.length - strlen(".cu")), path)
             : path;
}

// A link follows its target only if that is renamed too.
static void rename_link_target(const Project *project, ProjectFile *link) {
  Arena *const arena = project->arena;
  const char *const path = path_join(arena, path_folder(arena, link->absolute), link->link_target);
  const ProjectFile *const target = project_find(project, path_in_real_folder(arena, path));
  if (link->link_target[0] != '/' && target && target->selected && target->role != ROLE_FOLDER) {
    link->link_target = project_renamed(project, link->link_target);
  }
}

const char *project_link_before_renaming(Arena *arena, const ProjectFile *link) {
  const char *const written = file_link_target(arena, link->absolute);
  const bool is_retargeted = written && text_ends_with(text_of(written), ".cu") &&
                             text_ends_with(text_of(link->link_target), ".hip");
  return is_retargeted || link->output != link->relative ? written : NULL;
}

void project_place_files(Project *project) {
  Arena *const arena = project->arena;
  const char *const current = path_real(arena, ".");
  project->root = project->request->root ? path_real(arena, project->request->root)
                  : project->root        ? project->root
                                         : current;
  for (size_t i = 0; i < project->files.count; i++) {
    ProjectFile *const file = project->files.items[i];
    if (file->selected && !path_is_within(file->absolute, project->root)) {
      project->root = path_common_folder(arena, project->root, path_folder(arena, file->absolute));
    }
    if (file->path == file->absolute && path_is_within(file->absolute, current)) {
      file->path = path_relative(arena, file->absolute, current);
    }
  }
  const size_t skip = string_is(project->root, "/") ? 1 : strlen(project->root) + 1;
  for (size_t i = 0; i < project->files.count; i++) {
    ProjectFile *const file = project->files.items[i];
    if (!file->selected) {
      continue;
    }
    file->relative = string_is(file->absolute, project->root) ? "." : file->absolute + skip;
    file->output =
        file->role == ROLE_FOLDER ? file->relative : project_renamed(project, file->relative);
    if (file->link_target && project->options->rename) {
      rename_link_target(project, file);
    }
    if (file->output != file->relative &&
        project_find(project, path_join(arena, project->root, file->output))) {
      project_fail(file, arena,
                   string_format(arena, "--rename would give it the name of %s", file->output),
                   "Exclude one of the two, or keep the names.");
    }
  }
}

static int read_content(const Project *project, const ProjectFile *file, Arena *arena, Text *text) {
  const ProjectRequest *const request = project->request;
  if (string_is(file->path, STANDARD_INPUT_NAME)) {
    return file_read_descriptor(arena, STDIN_FILENO, LARGEST_SOURCE, text);
  }
  return request->reader ? request->reader(request->reader_context, arena, file->absolute, text)
                         : file_read(arena, file->absolute, LARGEST_SOURCE, text);
}

bool project_text(const Project *project, ProjectFile *file, Arena *arena, Arena *findings_arena,
                  Text *text) {
  if (file->failed || (file->was_read && file->changes.source.data)) {
    *text = file->changes.source;
    return !file->failed;
  }
  const int error = read_content(project, file, arena, text);
  const char *problem = NULL;
  const char *advice = "";
  if (error == EFBIG || (!error && text->length > LARGEST_SOURCE)) {
    problem = string_format(arena, "it is larger than the limit of %d MiB for a source",
                            LARGEST_SOURCE >> 20);
    advice = "Split it, or leave it out with --exclude.";
  } else if (error) {
    problem = string_format(arena, "cannot read it: %s", strerror(error));
  } else if (file->was_read && text_hash(*text) != file->content_hash) {
    problem = "it changed while it was being translated";
    advice = "Run cu2hip again.";
  } else {
    file->content_hash = text_hash(*text);
    file->encoding = encoding_decode(arena, text);
    file->was_read = true;
    *text = project->hides_twins ? twins_hide(arena, *text) : *text;
  }
  if (problem) {
    project_fail(file, findings_arena ? findings_arena : project->arena, problem, advice);
  }
  return !file->failed;
}
