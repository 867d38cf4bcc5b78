// What a rule is, and what it may use. A rule reads one file's tokens and the typed trees of the
// parses that have read it, and makes edits and findings. It does no I/O and keeps no state between
// files, which are translated on several threads.
//
// To add one: write src/rules/<subject>/<name>.c with a `const Rule <NAME>_RULE`, list it in
// list.c, and give it a fixture in tests/rules.
#ifndef CU2HIP_RULES_RULE_H
#define CU2HIP_RULES_RULE_H

#include "index/branches.h"
#include "index/fences.h"
#include "index/index.h"
#include "lex/syntax.h"
#include "sema/sema.h"

// A node, and the parse that it comes from.
typedef struct {
  const View *view;
  const Node *node;
} Fact;

typedef ARRAY(Fact) FactList;

// What unit_names.c keeps from one file to the next. Each thread has one, with an arena of its own.
typedef struct {
  Arena *arena;
  const ProjectFile *file;
  Map names;
} UnitNames;

typedef struct RuleContext {
  Arena *scratch; // freed when the file is done; edits and findings copy their strings
  const Options *options;
  const Project *project;
  const Index *index;
  const FileFacts *facts; // one for each file of the project; NULL while candidates are looked for
  ProjectFile *file;
  const Source *source;
  Changes *changes;
  UnitNames *unit_names;

  // Set while the rules run.
  Branches branches;
  Fences fences;
  FileId file_id;
  uint8_t phase_rank; // the rank of the first rule of the phase
  const View *view;   // of the node that `match` or `apply` is given
  FactList peers;     // in `apply`: the nodes of all expansions and instances of that code

  // Kept by the functions below.
  FileList related;
  bool *is_related;
  Map claims;
} RuleContext;

// A rule sees the edits of earlier phases and none of its own phase, so the order in which the
// rules of a phase run makes no difference.
typedef enum {
  PHASE_RENAME,
  PHASE_REWRITE,
  PHASE_MOVE,   // it copies translated code to another place
  PHASE_REVIEW, // it reports what the others have left
  PHASE_FILTER, // it drops findings
} Phase;

// What the spelling of a place says about its need for facts. It decides what is parsed, and never
// an edit.
typedef enum {
  CUE_NONE,
  CUE_FAINT, // everyday code that seldom needs anything: a skipped branch is parsed for it
  CUE_CLEAR, // with --parse=auto a unit is parsed for it too, and a lack of facts is reported
} Cue;

// Any of the functions may be NULL.
typedef struct {
  const char *name;
  Phase phase;
  // Its edits turn what only nvcc takes into standard C++ that means the same, so --keep-cuda makes
  // them for both compilers. Any other edit goes into a twin, which is always right.
  bool suits_cuda;

  // On tokens. `word` is called for each token that spells one of the space-separated `words`,
  // macro bodies included. That costs far less than a walk over all tokens.
  const char *words;
  void (*word)(RuleContext *context, const Token *token);
  void (*file)(RuleContext *context);

  // `cue` is called in the same way for `cues`. With none, it gets each name that the tables have.
  const char *cues;
  Cue (*cue)(RuleContext *context, const Token *token);

  // On the tree. `match` is called for each node of these kinds whose anchor is in the file, and
  // `apply` for those that match. A macro or a template has a node for each use, and the edits are
  // made only if all of those give the same. Otherwise `apply_generic` may make an edit that suits
  // them all, and if it does nothing the place is reported, with `advice`.
  uint64_t kinds;
  const char *needs; // table names of which the unit must spell one for any node to match, or NULL
  bool (*match)(RuleContext *context, const Node *node);
  void (*apply)(RuleContext *context, const Node *node);
  void (*apply_generic)(RuleContext *context, const Node *node);
  const char *advice;
  bool wraps_value; // it edits around the node's tokens, which may be the use of a macro
  bool suits_all;   // its edits do no harm to the uses that do not need them
} Rule;

// Edits and findings are dropped between `// cu2hip: off` and `// cu2hip: on`, and findings also
// in branches that are off on AMD. changes.h says how edits combine. In a macro's body, end each
// added line with a backslash.
void rule_replace(RuleContext *context, const Token *first, const Token *last, const char *text);
void rule_replace_range(RuleContext *context, Text range, const char *text);
void rule_insert_before(RuleContext *context, const Token *token, const char *text);
void rule_insert_after(RuleContext *context, const Token *token, const char *text);
void rule_wrap(RuleContext *context, TokenRange range, const char *before, const char *after);
// Removes the tokens with the spaces that follow them on their line.
void rule_drop(RuleContext *context, const Token *first, const Token *last);
void rule_report(RuleContext *context, const Token *token, const char *rule, Severity severity,
                 const char *message, const char *advice);
void rule_report_range(RuleContext *context, Text range, const char *rule, Severity severity,
                       const char *message, const char *advice);
// Takes back what earlier phases have said at this token under that rule, or with NULL under any.
// False if they have said nothing.
bool rule_withdraw(RuleContext *context, const Token *token, const char *rule);

// Overrides Rule.suits_cuda for the edits that the rule goes on to make in this file.
static inline void rule_set_suits_cuda(RuleContext *context, bool suits_cuda) {
  context->changes->suits_cuda = suits_cuda;
}

#define rule_format(context, ...) string_format((context)->scratch, __VA_ARGS__)

// The source of these tokens with the edits of the earlier phases, for a rule that copies them.
const char *rule_translated(RuleContext *context, const Token *first, const Token *last);

// Has a header included before this token: COMPAT_FOLDER "/warp.h", or a system one ("assert.h").
void rule_need_header(RuleContext *context, const Token *token, const char *header);

bool rule_is_fenced(const RuleContext *context, const char *at);
// Whether it stands in a branch that no build for AMD reaches.
bool rule_is_dead(const RuleContext *context, const Token *token);

// Whether a token with an entry means the toolkit's name, and not one of the project's own.
bool rule_is_cuda_name(RuleContext *context, const Token *token);
// A declaration of this name, other than a local one, in a file that shares a unit with
// this one; NULL if it does not. Only names that the tables have are kept.
const OwnName *rule_own_name(RuleContext *context, Text name);
// The row for an entry under the options in force. `argument_count` may be -1.
MappingChoice rule_choose(const RuleContext *context, const MappingEntry *entry,
                          int argument_count);
// What a name of the tables becomes, or NULL if it has nothing, or the user's own row.
const char *rule_hip_name(const RuleContext *context, Text name);
// Counts a row for the porting report, and gives the finding that its fidelity calls for.
void rule_use_row(RuleContext *context, Text range, MappingChoice choice);

// Every file that shares a translation unit with this one, itself included.
const FileList *rule_related_files(RuleContext *context);
bool rule_is_related(RuleContext *context, const ProjectFile *file);
// Whether one of those spells one of these space-separated table names or members.
bool rule_unit_spells(RuleContext *context, const char *names);
// Whether one of those has this toolkit function as a whole argument: `MEMBER(cuInit)`.
bool rule_unit_passes(RuleContext *context, Text function);
// Whether one of those spells a vector type, or a complex type that is one.
bool rule_unit_has_vectors(RuleContext *context);
// Whether one of those includes a toolkit header of this library ("cublas").
bool rule_unit_includes(RuleContext *context, const char *library);
// Whether any file of the project spells this table name or member.
bool rule_project_spells(const RuleContext *context, const char *name);

#endif
