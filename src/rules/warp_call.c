// Reads warp calls and their masks from tokens.
#include "rules/warp_call.h"

#include <strings.h>

TokenRanges warp_call_arguments(RuleContext *context, const Token *name) {
  const Token *const open = syntax_call_open(name);
  if (!open || !open->to_partner || token_partner(open) == open + 1) {
    return (TokenRanges){0};
  }
  return syntax_split(context->scratch, open, token_partner(open));
}

bool warp_name_mentions(const Token *name, const char *word) {
  const size_t length = strlen(word);
  for (size_t i = 0; name->kind == TOKEN_NAME && i + length <= name->length; i++) {
    if (strncasecmp(name->start + i, word, length) == 0) {
      return true;
    }
  }
  return false;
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
           (constant_literal(parts[0], &value) && value == UINT32_MAX);
  }
  return count == 2 && constant_literal(parts[1], &value) &&
         ((parts[0]->symbol == '~' && value == 0) || (parts[0]->symbol == '-' && value == 1));
}

bool warp_mask_is_full(RuleContext *context, TokenRange mask) {
  const Token *const name = mask.first;
  if (spells_all_ones(mask)) {
    return true;
  }
  if (mask.end != name + 1 || name->kind != TOKEN_NAME) {
    return false;
  }
  const TokenRange value = constant_definition(context->source, name);
  // One from a header goes by its name.
  return value.first ? spells_all_ones(value)
                     : warp_name_mentions(name, "mask") &&
                           (warp_name_mentions(name, "full") || warp_name_mentions(name, "final"));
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

bool warp_call_renames_own(RuleContext *context, const Token *name) {
  const OwnName *const own = name->entry && token_among(name, WARP_CALLS)
                                 ? rule_own_name(context, name->entry->name)
                                 : NULL;
  return own && context->options->warp == WARP_32 && !own->restates_toolkit &&
         (own->scope == SCOPE_GLOBAL || own->what == DECLARES_MACRO) &&
         !syntax_is_member_access(name) && syntax_qualified_start(name) >= name - 1;
}
