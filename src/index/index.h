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
} Index;

Index index_build(const Project *project);

#endif
