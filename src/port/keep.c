// This takes each file through the last step of --keep-cuda, and knows a ported tree by its folder.
#include "port/keep.h"

#include "buildfiles/keep_build.h"
#include "lex/lexer.h"
#include "support/file.h"
#include "support/path.h"

const char *keep_top(Arena *arena, const char *path) {
  for (const char *folder = path_real(arena, path);; folder = path_folder(arena, folder)) {
    if (file_is_regular(path_join(arena, folder, KEEP_ALIASES))) {
      return folder;
    }
    if (string_is(folder, path_folder(arena, folder))) {
      return NULL;
    }
  }
}

const char *keep_version_problem(Arena *arena, Text aliases) {
  aliases = encoding_plain(arena, aliases);
  if (!text_starts_with(aliases, KEEP_FORMAT)) {
    return KEEP_ALIASES " does not start as cu2hip wrote it: restore it, or delete it and run "
                        "--keep-cuda again";
  }
  const unsigned long version = strtoul(aliases.data + strlen(KEEP_FORMAT), NULL, 10);
  return version == KEEP_VERSION
             ? NULL
             : string_format(arena, KEEP_ALIASES " has format %lu, which needs a newer cu2hip",
                             version);
}

void keep_begin(Port *port) {
  array_each (ProjectFile *const, file, &port->project.files) {
    array_each (const Include, include, &(*file)->summary.includes) {
      port->uses_torch |= text_starts_with(text_of(include->written), "torch/") ||
                          text_starts_with(text_of(include->written), "ATen/");
    }
  }
  port->project.hides_twins = false;
  array_each (ProjectFile *const, file, &port->project.files) {
    (*file)->changes.source = (Text){0};
  }
}

bool keep_open(Arena *scratch, const Port *port, ProjectFile *file, KeptSource *kept) {
  const Project *const project = &port->project;
  *kept = (KeptSource){.scratch = scratch, .port = port, .file = file};
  if (!file_is_translated(file) || !project_text(project, file, scratch, NULL, &kept->text)) {
    return false;
  }
  kept->source = source_lex(scratch, twins_hide(scratch, kept->text), project->mappings);
  kept->branches = branches_analyse(scratch, &kept->source, project->mappings, project->options);
  return true;
}

static void write_source(const KeptSource *kept, const Aliases *aliases) {
  Changes *const changes = &kept->file->changes;
  changes->arena = kept->port->project.arena;
  changes->source = kept->text;
  const TwinPlan plan = keep_plan(kept, aliases);
  changes->edits.count = 0;
  twins_write(&plan, changes);
  changes_finish(changes);
  changes->source = (Text){0};
}

void keep_write(Port *port) {
  Project *const project = &port->project;
  if (!project->mappings) {
    return;
  }
  keep_begin(port);
  const Aliases aliases = keep_choose_aliases(port);
  Arena *const scratch = arena_create();
  array_each (ProjectFile *const, file, &project->files) {
    KeptSource kept;
    if (keep_open(scratch, port, *file, &kept)) {
      write_source(&kept, &aliases);
    }
    arena_reset(scratch);
  }
  arena_destroy(scratch);
  keep_add_folder(port, &aliases);
  keep_build_files(project);
}
