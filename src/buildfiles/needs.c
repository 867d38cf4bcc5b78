// A file's needs follow from the headers that its translation includes. They pass to the files that
// include it, and from each unit to the folders above it.
#include "buildfiles/needs.h"

// Returns whether `into` has changed.
static bool merge(BuildNeeds *into, const BuildNeeds *more) {
  const BuildNeeds old = *into;
  into->has_units |= more->has_units;
  into->uses_hip |= more->uses_hip;
  into->uses_openmp |= more->uses_openmp;
  into->needs_hipcc |= more->needs_hipcc;
  into->hip_hosts |= more->hip_hosts;
  into->links |= more->links;
  into->standard = more->standard > old.standard ? more->standard : old.standard;
  return into->uses_hip != old.uses_hip || into->links != old.links ||
         into->uses_openmp != old.uses_openmp || into->needs_hipcc != old.needs_hipcc ||
         into->standard != old.standard;
}

static void add_headers(const Build *build, const char *headers, BuildNeeds *needs) {
  const BuildRows *const rows = &build->tables.needs.rows;
  for (size_t i = 0; i < rows->count && *headers; i++) {
    Text starts = text_of(rows->items[i]->name);
    for (Text start; text_split(&starts, ' ', &start);) {
      if (memmem(headers, strlen(headers), start.data, start.length)) {
        merge(needs,
              &(BuildNeeds){.standard = (unsigned)strtoul(rows->items[i]->standard, NULL, 10),
                            .links = *rows->items[i]->hip ? 1U << i : 0});
      }
    }
  }
}

static bool is_hipcc_header(const Build *build, const char *header) {
  const char *const slash = strchr(header, '/');
  const BuildRow *const row =
      slash ? build_table_find(&build->tables.needs, (Text){header, (size_t)(slash - header) + 1})
            : NULL;
  return row && string_is(row->role, "hipcc");
}

static BuildNeeds own_needs(const Build *build, const ProjectFile *file) {
  BuildNeeds needs = {.uses_hip = file->compat_headers.count > 0 || file->needs.count > 0 ||
                                  file->first_runtime_use != UINT32_MAX,
                      .needs_hipcc = file->needs_hipcc,
                      .uses_openmp = file->summary.has_openmp};
  array_each (const Include, include, &file->summary.includes) {
    if (!include->target && !include->is_dead && !include->is_test) {
      needs.uses_hip |= include->toolkit != NULL;
      add_headers(build, include->written, &needs);
      needs.needs_hipcc |= !include->is_for_hipcc && is_hipcc_header(build, include->written);
    }
  }
  array_each (const Use, use, &file->uses) {
    add_headers(build, use->available && use->row->kind == KIND_HEADER ? use->row->hip : "",
                &needs);
  }
  array_each (const Need, need, &file->needs) {
    add_headers(build, need->header, &needs);
  }
  array_each (const char *const, header, &file->compat_headers) {
    add_headers(build, *header, &needs);
  }
  return needs;
}

static void pass_to_includers(const Build *build, BuildNeeds *by_file) {
  FileList pending = {0};
  array_each (ProjectFile *const, file, &build->project->files) {
    array_push(build->arena, &pending, *file);
  }
  while (pending.count > 0) {
    const ProjectFile *const file = pending.items[--pending.count];
    array_each (ProjectFile *const, includer, &file->includers) {
      if (merge(&by_file[(*includer)->number], &by_file[file->number])) {
        array_push(build->arena, &pending, *includer);
      }
    }
  }
}

static bool host_reads_hipcc_code(const Build *build, const ProjectFile *file, Map *seen) {
  void **const slot = map_slot(build->arena, seen, text_of(file->absolute));
  if (*slot || !build->needs_by_file[file->number].needs_hipcc) {
    return false;
  }
  *slot = seen;
  if (file->needs_hipcc) {
    return true;
  }
  array_each (const Include, include, &file->summary.includes) {
    if (!include->is_dead && !include->is_test && !include->is_for_hipcc &&
        (include->target ? host_reads_hipcc_code(build, include->target, seen)
                         : is_hipcc_header(build, include->written))) {
      return true;
    }
  }
  return false;
}

static Text folder_above(Text path) {
  const char *const slash = memrchr(path.data, '/', path.length);
  return (Text){path.data, slash ? (size_t)(slash - path.data) : 0};
}

void needs_gather(Build *build) {
  const FileList *const files = &build->project->files;
  build->needs_by_file = arena_new(build->arena, BuildNeeds, files->count);
  array_each (ProjectFile *const, file, files) {
    build->needs_by_file[(*file)->number] = own_needs(build, *file);
  }
  pass_to_includers(build, build->needs_by_file);
  array_each (ProjectFile *const, file, files) {
    BuildNeeds *const unit = &build->needs_by_file[(*file)->number];
    unit->has_units = (*file)->role <= ROLE_HOST_UNIT;
    if ((*file)->role == ROLE_HOST_UNIT && unit->uses_hip && (*file)->includers.count == 0) {
      unit->hip_hosts = (*file)->is_c ? HOST_C : HOST_CXX;
    }
    if ((*file)->role == ROLE_HOST_UNIT && !(*file)->is_c && (*file)->selected &&
        host_reads_hipcc_code(build, *file, &(Map){0})) {
      array_push(build->arena, &build->promoted, *file);
    }
    unit->uses_openmp &= (*file)->role == ROLE_CUDA_UNIT || unit->uses_hip;
    for (Text folder = folder_above(text_of((*file)->absolute));
         unit->has_units && folder.length > 0; folder = folder_above(folder)) {
      void **const slot = map_slot(build->arena, &build->needs_by_folder, folder);
      *slot = *slot ? *slot : arena_new(build->arena, BuildNeeds, 1);
      merge(*slot, unit);
    }
  }
}

bool needs_may_use_hip(const Build *build, Text name) {
  const FileList *const namesakes = map_get(
      &build->project->by_name, project_name_key(build->arena, text_copy(build->arena, name)));
  bool uses_hip = !namesakes;
  for (size_t i = 0; namesakes && i < namesakes->count; i++) {
    uses_hip |= build->needs_by_file[namesakes->items[i]->number].uses_hip;
  }
  return uses_hip;
}

BuildNeeds needs_of_folder(const Build *build, Text folder) {
  for (; folder.length > 0; folder = folder_above(folder)) {
    const BuildNeeds *const found = map_get(&build->needs_by_folder, folder);
    if (found) {
      return *found;
    }
  }
  return (BuildNeeds){0};
}
