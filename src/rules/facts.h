// Leads from a file's tokens to the nodes of the typed trees, and back. The tree says what a piece
// of code is, and the tokens say where an edit goes.
#ifndef CU2HIP_RULES_FACTS_H
#define CU2HIP_RULES_FACTS_H

#include "rules/rule.h"

// The nodes that are anchored at this token, of all parses, expansions and instances.
FactList facts_at(const RuleContext *context, const Token *token);
// Those of them that declare or name what the token spells. A template as it is written counts only
// where it has no instance.
FactList facts_named(const RuleContext *context, const Token *name);
// Whether one of those belongs to this owner.
bool facts_have_owner(const RuleContext *context, const Token *name, Owner owner);
// The argument at this place of each call that this name makes.
FactList facts_arguments(const RuleContext *context, const Token *name, size_t place);
// False unless that argument is the same constant in all of them.
bool facts_constant_argument(const RuleContext *context, const Token *name, size_t place,
                             uint32_t *value);
// Whether clang has given an error at this token whose message holds these words.
bool facts_have_error(const RuleContext *context, const Token *token, const char *words);

static inline bool node_is_error(const Node *node, const char *words) {
  return node->kind == NODE_ERROR && strstr(node_name(node), words);
}

// Whether it calls a function of the toolkit with one of these space-separated names.
bool node_calls_toolkit(const Node *node, const char *names);
// Whether nvcc compiles the unit that the node in hand comes from.
bool facts_are_of_cuda(const RuleContext *context);

// The token of its anchor, or NULL if that is in another file.
const Token *node_token(const RuleContext *context, const Node *node);
// The tokens of an expression: where it is written, which may be the use of a macro, or else where
// a macro's body in this file has all of it. No tokens if it is put together in another way.
TokenRange node_tokens(const RuleContext *context, const Node *node);
// Those of each element of a list that is anchored in this file. None if a macro or a directive
// hides where one ends.
TokenRanges node_element_tokens(const RuleContext *context, const Node *list);
// The type that a value in a list fills. The tree has lists as they are written, with no
// conversions. It is unknown after a member whose own braces may be left out.
const Type *node_element_type(const Node *value);
// Whether all of it is a part of a macro's expansion, and not the whole.
bool node_is_inside_macro(const Node *node);

// For a rule with `wraps_value`.
void node_wrap(RuleContext *context, const Node *node, const char *before, const char *after);
void node_cast(RuleContext *context, const Node *node, const char *type);

// Reports code that needs an edit for some of its uses which would be wrong for others.
void facts_report_split(RuleContext *context, const Token *token, const char *advice);
// Reports code that nvcc takes and hipcc does not, where the rule has no edit for it.
void facts_report_refused(RuleContext *context, const Token *token, const char *message,
                          const char *advice);

#endif
