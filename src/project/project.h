// A project says which files make up a translation, and how they include one another.
#ifndef CU2HIP_PROJECT_PROJECT_H
#define CU2HIP_PROJECT_PROJECT_H

#include "project/file.h"
#include "project/options.h"
#include "support/map.h"

// A source above this size is refused. Real ones stay under a few megabytes.
enum { LARGEST_SOURCE = 64 << 20 };

#define STANDARD_INPUT_NAME "<stdin>"

// Reads a file in place of the disk, as for git's index. Returns an errno value. The content must
// be followed by a NUL. It is called from several threads.
typedef int FileReader(void *context, Arena *arena, const char *absolute, Text *content);

typedef struct {
  const Options *options;
  StringList paths;          // files and folders; "-" is standard input
  const char *output_folder; // left out of the walk; may be NULL
  const char *root;          // NULL: the one folder named, or the closest one above all files
  const char *config_file;   // that the options came from; may be NULL
  bool bring_headers;        // whether the local headers of a file named alone are selected too
  bool keeps_to_repository;  // whether such headers are left out if they lie outside the repository
  bool takes_any_name;       // whether a named file is a source whatever its extension
  bool looks_around;         // whether the paths are only part of a project: see neighbours.h
  unsigned shuffle;   // for tests: a seed for the order in which the rules of a phase run, or 0
  FileReader *reader; // may be NULL
  void *reader_context;
  // Told how far the work is, from one thread at a time. May be NULL.
  void (*progress)(const char *step, size_t done, size_t total);
} ProjectRequest;

// A file that translating adds to the output: a compat header, for one.
typedef struct {
  const char *output; // below the root
  Text content;
} AddedFile;

typedef struct {
  Arena *arena;
  const ProjectRequest *request;
  const Options *options;
  const Mappings *mappings;
  const char *root; // absolute
  FileList files; // those found in the named paths in sorted order, then those included from there
  Map by_path;    // absolute path: ProjectFile
  Map by_name;    // lower-case file name: FileList
  Map templates; // the lower-case name of a header that the build generates: the ProjectFile for it
  StringList include_folders; // absolute: of -I, then all that the compile database names
  StringList gpu_switches;    // the macros by which the build turns its CUDA code on
  StringList errors;          // what could not be done, other than for one file
  StringList warnings;        // what the user should know, other than about one file
  StringList
      settings_files;    // absolute: the config, mapping and options files and the compile database
  StringList unfinished; // the folders that an interrupted --in-place run left half rewritten
  ARRAY(AddedFile) added;
  Map checked_folders;
  bool keeps_text;
  bool hides_twins; // project_text blanks what an earlier --keep-cuda wrote: see changes/twins.h
  struct Neighbours *neighbours;
  struct NameIndex *name_index;
} Project;

// The file at this absolute path, added if it is new.
ProjectFile *project_add(Project *project, const char *absolute, FileRole role, mode_t mode);
ProjectFile *project_find(const Project *project, const char *absolute);
// As project_find, for a path that may lead through links.
ProjectFile *project_find_real(const Project *project, Arena *scratch, const char *absolute);
FileRole project_role_for(const char *path);
// A path's key in by_name.
Text project_name_key(Arena *arena, const char *path);
// A path as --rename leaves it. Not for use from several threads.
const char *project_renamed(const Project *project, const char *path);
// Where a link points on the disk, if --rename changes its name or its target; else NULL.
const char *project_link_before_renaming(Arena *arena, const ProjectFile *link);
// Adds a folder to the project's include path, and to `flags` if that is not NULL.
void project_add_include_folder(Project *project, CompileFlags *flags, const char *absolute);

// Chooses the root, once every file is known, and gives each selected file its place below it.
void project_place_files(Project *project);

// The file's text as UTF-8 or plain bytes, from memory or read again into `arena`. Where it cannot
// be had, or has changed since the first read, the file fails with a finding in `findings_arena`
// (NULL: the project's).
bool project_text(const Project *project, ProjectFile *file, Arena *arena, Arena *findings_arena,
                  Text *text);

// Marks the file as failed, with a finding. Threads may share `arena` here if they use it for
// nothing else.
void project_fail(ProjectFile *file, Arena *arena, const char *message, const char *advice);

#endif
