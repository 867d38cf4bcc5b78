// Puts the summaries of all files into maps by name.
#include "index/index.h"

static void add_file(Arena *arena, Index *index, ProjectFile *file) {
  const Summary *const summary = &file->summary;
  for (size_t i = 0; i < summary->spelled.count; i++) {
    *map_slot(arena, &index->spelled, summary->spelled.items[i]->name) = file;
  }
  array_each (OwnName, own, &summary->own_names) {
    void **const slot = map_slot(arena, &index->own_names, own->name);
    OwnNames *const list = *slot = *slot ? *slot : arena_new(arena, OwnNames, 1);
    own->file = file;
    array_push(arena, list, own);
  }
  array_each (MacroText, macro, &summary->macros) {
    void **const slot = map_slot(arena, &index->macros, macro->name);
    MacroTexts *const list = *slot = *slot ? *slot : arena_new(arena, MacroTexts, 1);
    macro->file = file;
    array_push(arena, list, macro);
  }
  index->has_namespace_uses |= summary->namespace_uses.count > 0;
  index->has_paste |= summary->has_paste;
}

static bool index_spells(const void *index, Text name) {
  return map_get(&((const Index *)index)->spelled, name) != NULL;
}

MappingChoice index_choose(const Index *index, const Options *options, const MappingEntry *entry,
                           int argument_count) {
  return mapping_choose(entry, &(MappingQuery){.rocm = options->rocm,
                                               .cuda = options->cuda,
                                               .argument_count = argument_count,
                                               .warp_native = options->warp == WARP_NATIVE,
                                               .roc = options->roc,
                                               .uses = index_spells,
                                               .context = index});
}

Index index_make(const Project *project) {
  Index index = {0};
  for (size_t i = 0; i < project->files.count; i++) {
    add_file(project->arena, &index, project->files.items[i]);
  }
  return index;
}
