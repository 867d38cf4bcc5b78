// This describes one build file under translation, and declares what the translators of all kinds
// of them share.
#ifndef CU2HIP_BUILDFILES_BUILD_FILE_H
#define CU2HIP_BUILDFILES_BUILD_FILE_H

#include "buildfiles/tables.h"
#include "project/project.h"

enum { HOST_C = 1, HOST_CXX = 2 };

// What translated sources ask of their build.
typedef struct {
  bool has_units;
  bool uses_hip;
  bool uses_openmp;   // in code that hipcc compiles
  bool needs_hipcc;   // it has code or a header that no other compiler takes
  unsigned hip_hosts; // the languages of the host units that include HIP's headers
  unsigned standard;  // the oldest C++ that their headers take, as 17; 0: any
  uint32_t links;     // bit N: the library of row N of the needs table
} BuildNeeds;

typedef struct {
  const Project *project;
  const Options *options;
  Arena *arena; // lasts until all build files are done
  BuildTables tables;
  Map needs_by_folder;       // absolute path: the BuildNeeds of all units in it and below
  BuildNeeds *needs_by_file; // by the file's number, with what it includes
  FileList promoted;         // the C++ units that must now go to hipcc
  StringList architectures;  // of --arch
} Build;

typedef struct {
  const Build *build;
  const char *absolute;
  Changes *changes;
  BuildNeeds needs; // of the sources in its folder and below
} BuildFile;

typedef ARRAY(BuildFile *) BuildFiles;
typedef ARRAY(Text) Words;

static inline bool is_name_character(char character) {
  return character == '_' || (character >= '0' && character <= '9') ||
         ((character | 0x20) >= 'a' && (character | 0x20) <= 'z');
}

static inline bool is_blank_character(char character) {
  return character == ' ' || character == '\t' || character == '\r' || character == '\n';
}

static inline bool is_one_of(char character, const char *set) {
  bool found = false;
  // Unrolled, a literal set becomes a few comparisons.
#pragma GCC unroll 16
  for (size_t i = 0; i < strlen(set); i++) {
    found |= set[i] == character;
  }
  return found;
}

static inline Text text_from(Text text, size_t start) {
  return text_slice(text, start, text.length);
}

// From the start of `first` to the end of `last`.
static inline Text text_span(Text first, Text last) {
  return (Text){first.data, (size_t)(last.data - first.data) + last.length};
}

// The letters, digits and underscores from `start` on.
Text text_name_at(Text text, size_t start);
// Without the quotes around it, escaped ones too.
Text text_unquoted(Text word);
// What follows the last slash.
Text text_file_name(Text path);
bool text_contains_any_case(Text text, const char *part);
// A quick test that a build file may have to do with CUDA.
bool text_mentions_cuda(Text text);
// Whether a variable is named as those that hold nvcc's flags are: NVCCFLAGS, cuda_cflags.
bool names_nvcc_flags(Text name);

const char *build_join(const Build *build, const StringList *words, const char *separator);
// The CUDA release that tests of the version see.
Version build_cuda_version(const Build *build);

void build_insert(const BuildFile *file, const char *at, const char *text);
// Removes `range` and the blanks that set it apart; its whole line, if nothing else is on it.
void build_remove(const BuildFile *file, Text range);
// As build_remove, but the line stays.
void build_remove_words(const BuildFile *file, Text range);
// Reports a row whose fidelity is `differs` or `none`. False if the text must stay as it is.
bool build_report_row(const BuildFile *file, Text range, const char *rule, const BuildRow *row);
// Notes what does the job of the NVIDIA program or setting that `word` names, if it names one.
void build_note_tool(const BuildFile *file, Text word);
// With --rename, gives the file names and patterns in `range` the extension .hip for .cu.
void build_rename_sources(const BuildFile *file, Text range);

#endif
