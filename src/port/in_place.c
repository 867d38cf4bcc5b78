// Rewrites a project where it stands. An original that git cannot give back is first copied to a
// new numbered folder, so that no run replaces an earlier run's copies. No file changes until all
// copies are made and all new contents are put aside: see pending.h.
#include "port/output.h"

#include "port/destination.h"
#include "port/pending.h"
#include "project/git.h"
#include "project/own_files.h"
#include "support/path.h"

#include <errno.h>

typedef struct {
  Project *project;
  struct stat owner; // of the root
  Map restorable;
  const char *backup; // made at first need
  Pending pending;
} Rewrite;

// As `mkdir -p` below the root. The folders are the tree's owner's, who will want to remove them.
static int make_folders(const Rewrite *rewrite, Arena *scratch, const char *folder) {
  if (file_is_folder(folder)) {
    return 0;
  }
  int error = make_folders(rewrite, scratch, path_folder(scratch, folder));
  error = error ? error : file_make_folders(folder);
  if (!error) {
    file_give_owner(folder, &rewrite->owner);
  }
  return error;
}

static int open_backup(Rewrite *rewrite) {
  Arena *const arena = rewrite->project->arena;
  const char *const folder = path_join(arena, rewrite->project->root, BACKUP_FOLDER);
  int error = file_is_link(folder) ? ELOOP : make_folders(rewrite, arena, folder);
  error = error ? error : file_write(path_join(arena, folder, ".gitignore"), text_of("*\n"), 0644);
  for (unsigned number = 1; !error && !rewrite->backup; number++) {
    const char *const candidate = string_format(arena, "%s/%u", folder, number);
    if (mkdir(candidate, ACCESSPERMS) == 0) {
      file_give_owner(candidate, &rewrite->owner);
      rewrite->backup = candidate;
    } else if (errno != EEXIST) {
      error = errno;
    }
  }
  return error;
}

static int keep_original(Rewrite *rewrite, const PendingStep *step, Arena *scratch) {
  const char *const original = path_join(scratch, rewrite->project->root, step->from);
  if (map_get(&rewrite->restorable, text_of(step->from)) && !file_is_link(original)) {
    return 0;
  }
  int error = rewrite->backup ? 0 : open_backup(rewrite);
  if (!error) {
    const char *const copy = path_join(scratch, rewrite->backup, step->from);
    error = make_folders(rewrite, scratch, path_folder(scratch, copy));
    error = error ? error : destination_back_up(scratch, original, copy, step->hash);
  }
  // A file that has changed needs no copy: its step will leave it as it is, and say so.
  return error == ESTALE ? 0 : error;
}

// The three functions that plan return an errno value, which stops the whole rewrite.
static int plan_step(Rewrite *rewrite, PendingStep step, Text content, Arena *scratch) {
  const int error =
      *step.from && step.kind != PENDING_LINK ? keep_original(rewrite, &step, scratch) : 0;
  return error ? error : pending_add(&rewrite->pending, step, content);
}

static int plan_added(Rewrite *rewrite, const AddedFile *added, Arena *scratch) {
  const char *const path = path_join(scratch, rewrite->project->root, added->output);
  Text existing = {0};
  const int error = file_read(scratch, path, LARGEST_SOURCE, &existing);
  if (!error && text_equal(existing, added->content)) {
    return 0;
  }
  // Nothing is written through a link, which could lead anywhere. One at the path itself gives way.
  if (file_is_link(path_folder(scratch, path))) {
    return ELOOP;
  }
  const bool replaces_file = !error && !file_is_link(path);
  const PendingStep step = {PENDING_ADDED, replaces_file ? added->output : "", added->output,
                            text_hash(existing), 0};
  return plan_step(rewrite, step, added->content, scratch);
}

static int plan_file(Rewrite *rewrite, const Port *port, ProjectFile *file, Arena *scratch) {
  PendingStep step = {PENDING_FILE, file->relative, file->output, 0, 0};
  if (file->role == ROLE_LINK) {
    const char *const old_target = project_link_before_renaming(scratch, file);
    step.kind = PENDING_LINK;
    step.hash = old_target ? manifest_hash(text_of(old_target), true) : 0;
    return old_target ? plan_step(rewrite, step, text_of(file->link_target), scratch) : 0;
  }
  if (file->role > ROLE_DATA ||
      (file->changes.edits.count == 0 && file->output == file->relative)) {
    return 0;
  }
  if (file->is_linked) {
    project_fail(
        file, rewrite->project->arena,
        "it is a link to a file outside the named folders, which --in-place does not change",
        "Name that file too.");
    return 0;
  }
  Text output;
  if (!port_output(port, file, scratch, &output)) {
    return 0;
  }
  step.hash = file->content_hash;
  return plan_step(rewrite, step, output, scratch);
}

// Returns NULL, or why no file can be changed.
static const char *plan(Rewrite *rewrite, const Port *port) {
  Project *const project = rewrite->project;
  Arena *const scratch = arena_create();
  const char *at = project->root;
  int error = stat(project->root, &rewrite->owner) == 0 ? 0 : errno;
  for (size_t i = 0; i < project->added.count && !error; i++) {
    at = project->added.items[i].output;
    error = plan_added(rewrite, &project->added.items[i], scratch);
  }
  for (size_t i = 0; i < project->files.count && !error; i++) {
    ProjectFile *const file = project->files.items[i];
    at = file->path;
    error = file->selected && !file->failed ? plan_file(rewrite, port, file, scratch) : 0;
    arena_reset(scratch);
  }
  arena_destroy(scratch);
  if (!error && rewrite->pending.steps.count > 0) {
    at = project->root;
    error = pending_seal(&rewrite->pending);
  }
  return error ? string_format(project->arena,
                               "cannot prepare the rewrite of %s, so no file was changed: %s", at,
                               strerror(error))
               : NULL;
}

static const char *step_problem(const Pending *pending, const PendingStep *step) {
  return string_format(pending->arena, "cannot write %s: %s%s",
                       path_join(pending->arena, pending->root, step->to),
                       destination_explain(step->error),
                       step->kind == PENDING_ADDED ? "; no source was changed" : "");
}

static void finish(Project *project, Pending *pending) {
  Arena *const arena = project->arena;
  const bool is_finished = pending_finish(pending);
  array_each (const PendingStep, step, &pending->steps) {
    ProjectFile *const file =
        step->error && step->kind != PENDING_ADDED
            ? project_find(project, path_join(arena, project->root, step->from))
            : NULL;
    if (file) {
      project_fail(file, arena, step_problem(pending, step),
                   step->error == ESTALE ? "It was left as it is. Run cu2hip again." : "");
    } else if (step->error) {
      array_push(arena, &project->errors, step_problem(pending, step));
    }
  }
  if (!is_finished) {
    array_push(
        arena, &project->errors,
        "the tree is half rewritten: make room on the disk, and run --in-place again to finish it");
  }
}

const char *output_write_in_place(Port *port) {
  Project *const project = &port->project;
  Arena *const arena = project->arena;
  const int lock = file_lock_folder(project->root);
  Rewrite rewrite = {.project = project,
                     .restorable = git_restorable(arena, project->root),
                     .pending = {.arena = arena, .root = project->root}};
  if (file_is_regular(path_join(arena, project->root, PENDING_PLAN))) {
    array_push(arena, &project->errors,
               "another --in-place run was interrupted here meanwhile: run this one again");
    file_unlock(lock);
    return NULL;
  }
  pending_discard(&rewrite.pending); // A run that was killed before it had a plan changed nothing.
  const char *const problem = plan(&rewrite, port);
  if (problem) {
    array_push(arena, &project->errors, problem);
    pending_discard(&rewrite.pending);
  } else {
    finish(project, &rewrite.pending);
  }
  file_unlock(lock);
  return rewrite.backup;
}

const char *output_resume_in_place(const Port *port) {
  const char *problem = NULL;
  for (size_t i = 0; i < port->project.unfinished.count && !problem; i++) {
    Pending pending = {.arena = port->project.arena, .root = port->project.unfinished.items[i]};
    const int lock = file_lock_folder(pending.root);
    problem = pending_read(&pending);
    if (!problem) {
      pending_finish(&pending);
    }
    array_each (const PendingStep, step, &pending.steps) {
      problem = problem || !step->error ? problem : step_problem(&pending, step);
    }
    file_unlock(lock);
  }
  return problem;
}
