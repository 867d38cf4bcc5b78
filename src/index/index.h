// What the summaries of all files say together. It is read-only while the rules run.
#ifndef CU2HIP_INDEX_INDEX_H
#define CU2HIP_INDEX_INDEX_H

#include "project/project.h"

typedef ARRAY(const OwnName *) OwnNames;
typedef ARRAY(const MacroText *) MacroTexts;

typedef struct {
  Map spelled;   // name: any value
  Map own_names; // name: OwnNames
  Map macros;    // name: MacroTexts
  bool has_namespace_uses;
  bool has_paste;
  const struct FilePastes *pastes; // one for each file, or NULL where nothing is pasted
  const struct Parents *parents;   // NULL where no kernel launches one
} Index;

// It leaves `pastes` to pastes_plan, and `parents` to parents_find.
Index index_make(const Project *project);

// The row for an entry under these options, in this project. `argument_count` may be -1.
MappingChoice index_choose(const Index *index, const Options *options, const MappingEntry *entry,
                           int argument_count);

#endif
