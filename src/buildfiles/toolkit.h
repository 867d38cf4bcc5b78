// Replaces the toolkit's folders, compiler and libraries with ROCm's inside one word of a build
// file.
#ifndef CU2HIP_BUILDFILES_TOOLKIT_H
#define CU2HIP_BUILDFILES_TOOLKIT_H

#include "buildfiles/build_file.h"

// How one kind of build file names folders.
typedef struct {
  const char *rocm; // ROCm's folder: "$(ROCM_PATH)"
  // The length of the reference that `text` starts with, if its variable holds the toolkit's
  // folder; else 0. May be NULL.
  size_t (*root_reference)(const void *context, Text text);
  const void *context;
} ToolkitStyle;

// Whether it is nvcc or a path to it.
bool toolkit_is_nvcc(Text word);
// Whether by convention a variable of this name holds the toolkit's folder.
bool toolkit_is_root_name(Text name);
// The length of the toolkit's folder that `text` starts with, as in /usr/local/cuda-12.8; or 0.
size_t toolkit_root_length(Text text);

// The row of a library as -l or CUDA:: names it, static ones too; or NULL.
const BuildRow *toolkit_library(const Build *build, Text name);
// Warns if ROCm lacks the library. It is then left out: sources that call it have errors of their
// own, and a program that does not should link.
void toolkit_report_link(const BuildFile *file, Text place, const BuildRow *library);
// Appends what to link for it, each after `prefix`.
void toolkit_add_links(const Build *build, const BuildRow *library, const char *prefix,
                       StringList *words);

// The word with ROCm's folders, compiler and library files; NULL if it names none of CUDA's.
// Findings go to `place`.
const char *toolkit_rewrite(const BuildFile *file, const ToolkitStyle *style, Text word,
                            Text place);

#endif
