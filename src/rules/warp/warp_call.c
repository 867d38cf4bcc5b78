// Reads warp calls from tokens, and their masks from tokens or from the typed tree.
#include "rules/warp/warp_call.h"

#include "rules/facts.h"

TokenRanges warp_call_arguments(RuleContext *context, const Token *name) {
  const Token *const open = syntax_call_open(name);
  if (!open || !open->to_partner || token_partner(open) == open + 1) {
    return (TokenRanges){0};
  }
  return syntax_split(context->scratch, open, token_partner(open));
}

bool warp_call_is_in_else(const Token *name) {
  size_t depth = 0;
  for (const Token *token = name; token && depth < SYNTAX_REACH;
       token = token_enclosing(token), depth++) {
    if (token_is(syntax_statement_start(token), "else")) {
      return true;
    }
  }
  return false;
}

bool warp_literal(const Token *token, uint64_t *value) {
  if (token->kind != TOKEN_NUMBER) {
    return false;
  }
  char *end = NULL;
  *value = strtoull(token->start, &end, 0);
  return end + strspn(end, "uUlL") == token->start + token->length;
}

// Casts and brackets change nothing about it, so only the other tokens count.
static bool spells_all_ones(TokenRange range) {
  const Token *parts[2];
  size_t count = 0;
  for (const Token *token = range.first; token < range.end; token++) {
    if (!token_among(token, "( ) < > { } :: std unsigned int uint uint32_t static_cast")) {
      if (count == countof(parts)) {
        return false;
      }
      parts[count++] = token;
    }
  }
  uint64_t value = 0;
  if (count == 1) {
    return token_among(parts[0], "UINT_MAX UINT32_MAX") ||
           (warp_literal(parts[0], &value) && value == UINT32_MAX);
  }
  return count == 2 && warp_literal(parts[1], &value) &&
         ((parts[0]->symbol == '~' && value == 0) || (parts[0]->symbol == '-' && value == 1));
}

bool warp_mask_is_full(RuleContext *context, const Token *name) {
  const TokenRanges arguments = warp_call_arguments(context, name);
  uint32_t mask = 0;
  return arguments.count == 0 || spells_all_ones(arguments.items[0]) ||
         (facts_constant_argument(context, name, 0, &mask) && mask == UINT32_MAX);
}

bool warp_class_width(RuleContext *context, const Token *name, TokenRange *width) {
  const Token *const close = name[1].symbol == '<' ? syntax_template_close(name + 1) : NULL;
  if (!close ||
      !text_contains(text_of(rule_translated(context, syntax_qualified_start(name), name)),
                     "cub::")) {
    return false;
  }
  const size_t place = token_among(name, "WarpReduce WarpScan")  ? 1
                       : token_among(name, "WarpLoad WarpStore") ? 3
                                                                 : 2;
  const TokenRanges arguments = syntax_split(context->scratch, name + 1, close);
  *width = place < arguments.count ? arguments.items[place] : (TokenRange){close, close};
  return true;
}

static bool names_scoped_function(const RuleContext *context, const Token *name) {
  const FactList facts = facts_named(context, name);
  array_each (const Fact, fact, &facts) {
    if (node_entity(fact->node)->owner != OWNER_PROJECT || node_entity(fact->node)->is_global) {
      return false;
    }
  }
  return facts.count > 0;
}

bool warp_call_renames_own(RuleContext *context, const Token *name) {
  const OwnName *const own = name->entry && token_among(name, WARP_CALLS)
                                 ? rule_own_name(context, name->entry->name)
                                 : NULL;
  return own && context->options->warp == WARP_32 && !own->restates_toolkit &&
         (own->what == DECLARES_MACRO ||
          (own->scope == SCOPE_GLOBAL && !names_scoped_function(context, name))) &&
         !syntax_is_member_access(name) && syntax_qualified_start(name) >= name - 1;
}
