// Reads the parts of `kernel<<<grid, block>>>(arguments)` from tokens.
#ifndef CU2HIP_RULES_SYNTAX_LAUNCH_H
#define CU2HIP_RULES_SYNTAX_LAUNCH_H

#include "rules/rule.h"

typedef struct {
  const Token *open_first; // <<<, or the first token of << <
  const Token *open_last;
  const Token *close_first;
  const Token *close_last;
  const Token *arguments; // the (, or NULL where a macro holds only the configuration
  size_t own_angles;      // the > of close_first that end template arguments in the configuration
} Launch;

// Steps to the file's next launch. A zeroed one stands before the first.
bool launch_next(const Source *source, Launch *launch);
// The first token of the expression that names the kernel. NULL if a macro hides it or the
// arguments.
const Token *launch_kernel(const Launch *launch);
TokenRanges launch_settings(const RuleContext *context, const Launch *launch);
// As many > as `own_angles` says.
const char *launch_own_angles(const RuleContext *context, const Launch *launch);
bool launch_holds_directive(const Token *first, const Token *last);

#endif
