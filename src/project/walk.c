// The walk goes through each folder in sorted order, so that the list of files is the same on every
// machine. It follows no link to a folder.
#include "project/walk.h"

#include "project/git.h"
#include "project/own_files.h"
#include "support/path.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
  Project *project;
  const char *top;
  const char *shown_top;
  const char *output; // real path, or NULL
  Map *ignored;       // by absolute path
} Walk;

// The config file's globs are absolute.
static bool matches_any(const StringList *globs, const char *path, const char *absolute) {
  for (size_t i = 0; i < globs->count; i++) {
    const char *const glob = globs->items[i];
    if (path_matches(glob, path) || (glob[0] == '/' && path_matches(glob, absolute + 1))) {
      return true;
    }
  }
  return false;
}

bool walk_admits(const Options *options, const char *path, const char *absolute) {
  return !matches_any(&options->exclude_globs, path, absolute) &&
         !(options->keep_cuda && strstr(absolute, "/" COMPAT_FOLDER "/")) &&
         (options->include_globs.count == 0 ||
          matches_any(&options->include_globs, path, absolute));
}

bool walk_copies(const Options *options, const char *path, const char *absolute) {
  return matches_any(&options->copy_globs, path, absolute);
}

// A glob may be written from the named folder, or from where the user stands.
static bool is_matched(const StringList *globs, const char *absolute, const char *relative,
                       const char *shown) {
  bool matches = matches_any(globs, relative, absolute);
  array_each (const char *const, glob, globs) {
    matches |= strchr(*glob, '/') && path_matches(*glob, shown);
  }
  return matches;
}

static bool is_left_out(const Walk *walk, const char *absolute, const char *relative,
                        const char *shown, bool is_folder) {
  const Options *const options = walk->project->options;
  const Text name = text_of(path_name(relative));
  if ((name.data[0] == '.' &&
       (text_among(name, ".git .hg .svn .bzr .jj") || is_own_file_name(name))) ||
      (is_folder && text_among(name, "CVS _darcs")) ||
      (is_folder && options->keep_cuda && text_is(name, COMPAT_FOLDER)) ||
      map_get(walk->ignored, text_of(absolute))) {
    return true;
  }
  const bool included = is_folder || options->include_globs.count == 0 ||
                        is_matched(&options->include_globs, absolute, relative, shown);
  return !included || is_matched(&options->exclude_globs, absolute, relative, shown);
}

static void warn(const Walk *walk, ProjectFile *file, const char *message, const char *advice) {
  file->changes.arena = walk->project->arena;
  changes_report(&file->changes, (Text){0}, "not-translated", SEVERITY_WARNING, message, advice);
}

// A link within the tree stays a link. One to a file outside it becomes that file, so that the
// output is whole. One to a folder outside it may lead anywhere, and is not followed.
static void read_link(const Walk *walk, ProjectFile *file) {
  Arena *const arena = walk->project->arena;
  char written[PATH_MAX] = {0};
  char real[PATH_MAX];
  struct stat status;
  if (readlink(file->absolute, written, sizeof written - 1) < 0) {
    project_fail(file, arena, string_format(arena, "cannot read the link: %s", strerror(errno)),
                 "");
  } else if (!realpath(file->absolute, real) || stat(real, &status) != 0) {
    file->link_target = string_copy(arena, written);
  } else if (path_is_within(real, walk->top)) {
    const char *const folder = path_folder(arena, file->absolute);
    const bool stays_inside =
        written[0] != '/' && path_is_within(path_join(arena, folder, written), walk->top);
    file->link_target =
        stays_inside ? string_copy(arena, written) : path_relative(arena, real, folder);
  } else if (S_ISREG(status.st_mode)) {
    file->role = project_role_for(file->absolute);
    file->mode = status.st_mode & ACCESSPERMS;
    file->size = (size_t)status.st_size;
    file->is_linked = true;
  } else {
    file->link_target = string_copy(arena, real);
    warn(walk, file, "this link leads out of the tree, and was not followed",
         "If there is CUDA code behind it, name a folder that holds both.");
  }
}

static void walk_below(const Walk *walk, const char *absolute, const char *relative);

void walk_look_for_plan(Project *project, const char *absolute) {
  Arena *const arena = project->arena;
  if (file_is_regular(path_join(arena, absolute, PENDING_PLAN)) &&
      !string_list_has(&project->unfinished, absolute)) {
    array_push(arena, &project->unfinished, absolute);
    array_push(arena, &project->errors,
               string_format(arena,
                             "%s is half rewritten, since a run with --in-place was interrupted: "
                             "repeat that run to finish it",
                             absolute));
  }
}

// Translated again, an earlier output would be copied into each later one.
static bool is_earlier_output(const Walk *walk, const char *absolute, const char *shown) {
  Arena *const arena = walk->project->arena;
  if (!file_is_regular(path_join(arena, absolute, MANIFEST_NAME)) &&
      !file_is_regular(path_join(arena, absolute, JOURNAL_NAME))) {
    return false;
  }
  array_push(arena, &walk->project->warnings,
             string_format(arena,
                           "%s is the output of an earlier run, and was left out: name it to have "
                           "it read, or --exclude it",
                           shown));
  return true;
}

static void add_entry(const Walk *walk, int folder, const char *absolute, const char *relative) {
  Arena *const arena = walk->project->arena;
  const char *const shown = path_join(arena, walk->shown_top, relative);
  struct stat status;
  const int error =
      fstatat(folder, path_name(relative), &status, AT_SYMLINK_NOFOLLOW) == 0 ? 0 : errno;
  const mode_t mode = error ? S_IFREG : status.st_mode;
  if (is_left_out(walk, absolute, relative, shown, S_ISDIR(mode)) ||
      (walk->output && string_is(absolute, walk->output)) ||
      (S_ISDIR(mode) && is_earlier_output(walk, absolute, shown))) {
    return;
  }
  const FileRole role = S_ISDIR(mode)   ? ROLE_FOLDER
                        : S_ISLNK(mode) ? ROLE_LINK
                                        : project_role_for(absolute);
  ProjectFile *const file = project_add(walk->project, absolute, role, mode & ACCESSPERMS);
  if (file->selected) {
    return;
  }
  file->path = shown;
  file->selected = true;
  file->is_untouched = is_matched(&walk->project->options->copy_globs, absolute, relative, shown);
  file->size = error ? 0 : (size_t)status.st_size;
  if (error) {
    project_fail(file, arena, string_format(arena, "cannot read it: %s", strerror(error)), "");
  } else if (S_ISDIR(mode)) {
    walk_below(walk, absolute, relative);
  } else if (S_ISLNK(mode)) {
    read_link(walk, file);
  } else if (!S_ISREG(mode)) {
    file->role = ROLE_SPECIAL;
    warn(walk, file, "this is a pipe, a socket or a device, and was left out", "");
  }
}

static void learn_ignored(const Walk *walk, const char *absolute, const char *relative) {
  Arena *const arena = walk->project->arena;
  const char *const problem = git_add_ignored(arena, absolute, walk->ignored);
  if (problem) {
    array_push(arena, &walk->project->warnings,
               string_format(
                   arena, "git did not say which files it ignores in %s, so none was left out (%s)",
                   path_join(arena, walk->shown_top, relative), problem));
  }
}

static void walk_below(const Walk *walk, const char *absolute, const char *relative) {
  Project *const project = walk->project;
  Arena *const arena = project->arena;
  DIR *const folder = opendir(absolute);
  const int descriptor = folder ? dirfd(folder) : -1;
  if (descriptor < 0) {
    array_push(arena, &project->errors,
               string_format(arena, "cannot read the folder %s: %s",
                             path_join(arena, walk->shown_top, relative), strerror(errno)));
    return;
  }
  StringList names = {0};
  for (const struct dirent *entry; (entry = readdir(folder));) {
    if (!text_among(text_of(entry->d_name), ". ..")) {
      array_push(arena, &names, string_copy(arena, entry->d_name));
    }
  }
  string_list_sort(&names);
  // A submodule, a worktree or a repository inside the tree has its own rules for what is ignored.
  if (string_is(relative, ".") || string_list_has(&names, ".git")) {
    learn_ignored(walk, absolute, relative);
  }
  if (string_list_has(&names, PENDING_FOLDER)) {
    walk_look_for_plan(project, absolute);
  }
  for (size_t i = 0; i < names.count; i++) {
    add_entry(walk, descriptor, path_join(arena, absolute, names.items[i]),
              path_join(arena, relative, names.items[i]));
  }
  closedir(folder);
}

void walk_folder(Project *project, const char *absolute, const char *shown) {
  char output[PATH_MAX];
  const char *const output_folder = project->request->output_folder;
  const Walk walk = {project, absolute, shown,
                     output_folder ? realpath(output_folder, output) : NULL, &(Map){0}};
  walk_below(&walk, absolute, ".");
}
