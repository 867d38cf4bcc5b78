// One file of a project, with what each step of a translation has learnt about it.
#ifndef CU2HIP_PROJECT_FILE_H
#define CU2HIP_PROJECT_FILE_H

#include "changes/changes.h"
#include "project/summary.h"
#include "support/encoding.h"

#include <sys/types.h>

// What nvcc gives every CUDA unit unasked.
#define RUNTIME_HEADER "hip/hip_runtime.h"

typedef enum {
  ROLE_CUDA_UNIT, // compiled by nvcc as CUDA
  ROLE_HOST_UNIT, // .c, .cpp, ...
  ROLE_HEADER,    // a header by its name, or anything else that is included
  ROLE_DATA,      // not C or C++; copied, unless a later step gives it edits
  ROLE_LINK,      // a symbolic link; `link_target` says where to
  ROLE_FOLDER,
  ROLE_SPECIAL, // a pipe, a socket or a device
} FileRole;

// How a unit is compiled, from the compile database.
typedef struct {
  StringList include_folders; // absolute
  StringList flags;           // -D, -U, -std and -include, as clang takes them
} CompileFlags;

// A header that the file's translation needs, and its first use.
typedef struct {
  const char *header;
  uint32_t offset;
} Need;

// A system or compat header that the file's output includes.
typedef struct {
  const char *header;
  uint32_t offset;
  bool is_conditional;
  uint32_t line_start; // of a translated #include that can be dropped whole; else equal to line_end
  uint32_t line_end;
} Provided;

// A row that was applied or reported in the file, and how often.
typedef struct {
  const MappingRow *row;
  bool available;
  uint32_t count;
} Use;

typedef struct ProjectFile {
  const char *path;     // as the user would name it, for messages
  const char *absolute; // normalised
  const char *relative; // below the project's root; NULL for a file that is only context
  const char *output;   // `relative`, as --rename leaves it
  const char *link_target;
  size_t number; // its place in the project's list
  FileRole role;
  mode_t mode;
  size_t size;
  bool is_linked; // reached through a symbolic link that leaves the named folders
  bool is_c;
  bool selected;     // false: only read for what it declares, and neither written nor reported
  bool is_untouched; // it is written as it is, with no findings
  bool is_named;     // on the command line, or brought by a file that is
  bool failed;       // it could not be read or written; a finding says why
  const CompileFlags *compile_flags; // NULL without an entry

  // The text is changes.source. In a large project that is empty between steps: see project_text.
  Encoding encoding;
  uint64_t content_hash;
  bool was_read;

  // Of a template for configure_file: the header that CMake makes of it with no option given.
  Text configured;
  bool is_template; // configure_file copies it, as a header or as anything else

  Summary summary;
  ARRAY(struct ProjectFile *) includers;
  bool needs_hipcc;    // outside branches for hipcc, it has code that only clang compiles rightly
  bool is_nested;      // some #include of it stands inside braces, where no header can be added
  bool is_conditional; // every #include of it stands in a conditional branch

  Changes changes;
  ARRAY(Need) needs;
  ARRAY(Provided) provided;
  ARRAY(Use) uses;
  StringList compat_headers; // those that its output includes: "cu2hip_compat/warp.h"
  // Offsets of its first use of HIP's runtime header, and of its part for kernels. UINT32_MAX:
  // none.
  uint32_t first_runtime_use;
  uint32_t first_kernel_use;
} ProjectFile;

typedef ARRAY(ProjectFile *) FileList;

static inline bool file_is_source(const ProjectFile *file) {
  return file->role <= ROLE_HEADER;
}

static inline bool file_is_translated(const ProjectFile *file) {
  return file->selected && file_is_source(file) && !file->is_untouched;
}

#endif
