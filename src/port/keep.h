// The last step of --keep-cuda. It takes a translation's edits, and gives each one of three fates:
// the generated folder stands in for it, it is made for both compilers, or it goes into a twin (see
// changes/twins.h). keep_aliases.c, keep_source.c and keep_folder.c hold the parts.
#ifndef CU2HIP_PORT_KEEP_H
#define CU2HIP_PORT_KEEP_H

#include "changes/twins.h"
#include "index/branches.h"
#include "port/port.h"

#define KEEP_ALIASES COMPAT_FOLDER "/aliases.h"
#define KEEP_ADAPTERS COMPAT_FOLDER "/adapters.h"
// The first line of KEEP_ALIASES is this and the version, which covers the twins too.
#define KEEP_FORMAT "// cu2hip-keep "

enum { KEEP_VERSION = 1 };

// Replaces the edits of a port that was run with keep_cuda, and adds the generated files.
void keep_write(Port *port);

// The closest folder at or above this path that --keep-cuda has ported, or NULL.
const char *keep_top(Arena *arena, const char *path);
// NULL if this release can read that content of KEEP_ALIASES, else why not.
const char *keep_version_problem(Arena *arena, Text aliases);

// A macro that turns a CUDA name into what the translation writes for it.
typedef struct {
  Text name;
  const char *value;     // what follows the name in the #define
  const char *condition; // the macro that must be defined for it, or NULL
} Alias;

typedef struct {
  Map by_name;
  ARRAY(const Alias *) sorted;
} Aliases;

// A source as the rules saw it.
typedef struct {
  Arena *scratch;
  const Port *port;
  ProjectFile *file;
  Text text; // with its twins; `source` has them hidden
  Source source;
  Branches branches;
} KeptSource;

// A name that an edit changes, or that ## builds.
typedef struct {
  Alias alias;
  const Token *token;
  bool is_pasted;
} Rename;

typedef ARRAY(Rename) Renames;

// Ends the hiding of twins. It comes before any of the functions below.
void keep_begin(Port *port);
// False if the file is not translated, or has failed.
bool keep_open(Arena *scratch, const Port *port, ProjectFile *file, KeptSource *kept);

// The name of the rule that made the edit, or "" where a later step did.
const char *keep_maker(const Edit *edit);
// The macros that would do the edit's job together; none if no macro can.
Renames keep_renames(const KeptSource *kept, const Edit *edit);
Renames keep_pasted_renames(const KeptSource *kept);
// The tokens that the translation leaves as they are, and that these aliases would change.
Renames keep_exceptions(const KeptSource *kept, const Aliases *aliases);
bool keep_has_alias(const Aliases *aliases, const Alias *alias);
// Whether other libraries may spell it too, and mean what HIP does: a guard, or warpSize.
bool keep_concerns_others(const Project *project, const Alias *alias);
// Whether the edit is for no build, or is replaced by the stand-ins and the pasted names' aliases.
bool keep_drops(const KeptSource *kept, const Edit *edit);
bool keep_is_in_macro(const KeptSource *kept, const Token *token);

// The aliases that leave the fewest twins.
Aliases keep_choose_aliases(Port *port);
// The fate of each edit of the source, given these aliases. What neither can do is reported.
TwinPlan keep_plan(const KeptSource *kept, const Aliases *aliases);

// Whether the folder gets a header that is found in place of this one.
bool keep_needs_stand_in(const Port *port, const Aliases *aliases, const Include *include);
void keep_add_folder(Port *port, const Aliases *aliases);

#endif
