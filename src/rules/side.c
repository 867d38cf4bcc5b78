#include "rules/side.h"

#include <ctype.h>

bool side_may_be_mark(const Token *name) {
  if (name->kind != TOKEN_NAME || name->length < 2 ||
      token_among(name, "__forceinline__ __inline__ __inline __noinline__ __attribute__")) {
    return false;
  }
  bool has_lower_case = false;
  for (size_t i = 0; i < name->length; i++) {
    has_lower_case = has_lower_case || islower((unsigned char)name->start[i]);
  }
  return !has_lower_case || name->start[0] == '_';
}

Side side_of_declaration(const Token *token) {
  bool is_device = false, is_host = false, is_hidden = false;
  for (const Token *word = syntax_statement_start(token); word < token; word = token_next(word)) {
    if (word->symbol == '<' && token_is(word - 1, "template") && syntax_template_close(word)) {
      word = syntax_template_close(word);
    } else if (word->to_partner > 0) {
      word += word->to_partner;
    } else if (word->kind == TOKEN_NAME) {
      is_device = is_device || token_among(word, "__device__ __global__");
      is_host = is_host || token_is(word, "__host__");
      is_hidden = is_hidden || side_may_be_mark(word) || token_is(word, "constexpr");
    }
  }
  return is_device ? (is_host ? SIDE_BOTH : SIDE_DEVICE) : is_hidden ? SIDE_UNKNOWN : SIDE_HOST;
}

// A lambda with no mark of its own runs where the function around it does.
Side side_at(const Token *token) {
  Side side = SIDE_UNKNOWN;
  const Token *open = syntax_enclosing_brace(token);
  for (size_t steps = 0; open && steps < SYNTAX_REACH; open = syntax_enclosing_brace(open)) {
    steps++;
    if (syntax_brace_kind(open) == BRACE_BODY) {
      side = side_of_declaration(open);
      if (side == SIDE_DEVICE || side == SIDE_BOTH) {
        return side;
      }
    }
  }
  return token->in_directive ? SIDE_UNKNOWN : side;
}

bool side_is_cuda_file(RuleContext *context) {
  if (context->file->role == ROLE_CUDA_UNIT ||
      text_ends_with(text_of(context->file->path), ".cuh")) {
    return true;
  }
  array_each (ProjectFile *const, file, rule_related_files(context)) {
    if ((*file)->role == ROLE_CUDA_UNIT) {
      return true;
    }
  }
  return !context->file->is_c &&
         (rule_unit_spells(context, "__global__") || rule_unit_spells(context, "__device__"));
}
