// What the rules' cues share. A cue looks at spelling alone, and only decides what is parsed.
#ifndef CU2HIP_RULES_CUE_H
#define CU2HIP_RULES_CUE_H

#include "rules/rule.h"

Cue cue_always_faint(RuleContext *context, const Token *token);
Cue cue_always_clear(RuleContext *context, const Token *token);
// Clear where a name is declared with this type, and the file spells that name at a later place
// that passes the test.
Cue cue_by_variable(const RuleContext *context, const Token *type, bool (*test)(const Token *use));
// Whether this { opens an initialiser that is not empty.
bool cue_opens_list(const Token *open);

#endif
