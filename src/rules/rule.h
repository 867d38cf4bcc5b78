// What a rule is, and what it may use. A rule reads one file's tokens and the facts about the
// project, and makes edits and findings. It does no I/O and keeps no state between files: files are
// translated on several threads, and a file that asks libclang something is translated twice.
//
// To add one: write src/rules/<name>.c with a `const Rule <NAME>_RULE`, and list it in rules.c.
#ifndef CU2HIP_RULES_RULE_H
#define CU2HIP_RULES_RULE_H

#include "index/branches.h"
#include "index/fences.h"
#include "index/index.h"
#include "lex/syntax.h"
#include "sema/facts.h"

typedef struct RuleContext {
  Arena *scratch; // freed when the file is done; edits and findings copy their strings
  const Options *options;
  const Project *project;
  const Index *index;
  ProjectFile *file;
  const Source *source;
  Changes *changes;
  Branches branches;
  Questions *questions;

  // Kept by the functions below.
  FileList related;
  bool *is_related;
  Map unit_names;
  struct Ownership *ownership;
  Fences fences;
} RuleContext;

// Every rule's `file` runs in the order of the list, with its `word` calls just before it.
typedef struct {
  // Space-separated names. `word` is called for each token that spells one, macro bodies included.
  // That costs far less than a walk over all tokens, as does a walk over source->mapped or
  // directives.
  const char *words;
  void (*word)(RuleContext *context, const Token *token);
  void (*file)(RuleContext *context); // either function may be NULL
} Rule;

// Edits and findings are dropped between `// cu2hip: off` and `// cu2hip: on`, and findings also
// in branches that are off on AMD. changes.h says how edits combine. In a macro's body, end each
// added line with a backslash.
void rule_replace(RuleContext *context, const Token *first, const Token *last, const char *text);
void rule_replace_range(RuleContext *context, Text range, const char *text);
void rule_insert_before(RuleContext *context, const Token *token, const char *text);
void rule_insert_after(RuleContext *context, const Token *token, const char *text);
void rule_report(RuleContext *context, const Token *token, const char *rule, Severity severity,
                 const char *message, const char *advice);
void rule_report_range(RuleContext *context, Text range, const char *rule, Severity severity,
                       const char *message, const char *advice);

#define rule_format(context, ...) string_format((context)->scratch, __VA_ARGS__)

// The source of these tokens with the edits made so far, for a rule that moves or wraps them.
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
// Counts a row for the porting report, and gives the finding that its fidelity calls for.
void rule_use_row(RuleContext *context, Text range, MappingChoice choice);

// What libclang says of this name. The first time a file asks, the answer is OWNER_UNKNOWN; its
// edits and findings are then thrown away, its units parsed, and the rules run again. So ask every
// question in that first run, whatever the answers to the others. A parse costs as much as
// lexing 200 files: ask only what tokens cannot tell.
Fact rule_ask(RuleContext *context, const Token *name);

// Every file that shares a translation unit with this one, itself included.
const FileList *rule_related_files(RuleContext *context);
bool rule_is_related(RuleContext *context, const ProjectFile *file);
// Whether one of those spells this table name or member.
bool rule_unit_spells(RuleContext *context, const char *name);
// Whether one of those has this toolkit function as a whole argument: `MEMBER(cuInit)`.
bool rule_unit_passes(RuleContext *context, Text function);
// Whether one of those spells a vector type, or a complex type that is one.
bool rule_unit_has_vectors(RuleContext *context);
// Whether one of those includes a toolkit header of this library ("cublas").
bool rule_unit_includes(RuleContext *context, const char *library);
// Whether any file of the project spells this table name or member.
bool rule_project_spells(const RuleContext *context, const char *name);

#endif
