// mappings/build/bundled.tsv says how each library is recognised.
#include "buildfiles/bundled.h"

#include "support/file.h"
#include "support/path.h"

static void add_library_folders(Project *project, const BuildRow *row, StringList *folders) {
  Arena *const arena = project->arena;
  const FileList *const namesakes = map_get(&project->by_name, project_name_key(arena, row->name));
  for (size_t i = 0; namesakes && i < namesakes->count; i++) {
    const char *const path = namesakes->items[i]->absolute;
    Text content;
    if (!text_ends_with(text_of(path), row->name) || namesakes->items[i]->role == ROLE_SPECIAL ||
        file_read(arena, path, LARGEST_SOURCE, &content) || !text_contains(content, row->value)) {
      continue;
    }
    Text targets = text_of(row->target);
    for (Text target; text_split(&targets, ' ', &target);) {
      const char *const folder =
          path_join(arena, path_folder(arena, path), text_copy(arena, target));
      // Who names the library itself wants it translated.
      if (!path_is_within(project->root, folder)) {
        array_push(arena, folders, folder);
      }
    }
  }
}

void bundled_mark(Project *project, const BuildTable *libraries) {
  StringList folders = {0};
  for (size_t i = 0; project->root && i < libraries->rows.count; i++) {
    add_library_folders(project, libraries->rows.items[i], &folders);
  }
  array_each (ProjectFile *const, file, &project->files) {
    array_each (const char *const, folder, &folders) {
      (*file)->is_untouched |= path_is_within((*file)->absolute, *folder);
    }
    if ((*file)->is_untouched && file_is_source(*file)) {
      (*file)->role = ROLE_DATA; // An #include of it makes it a header again.
    }
  }
}
