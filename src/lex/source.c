// Finds the token, the directive and the branch at a place, by binary search.
#include "lex/source.h"

// The last directive that starts at or before this byte.
static const Directive *directive_before(const Source *source, const char *at) {
  size_t low = 0;
  for (size_t high = source->directives.count; low < high;) {
    const size_t middle = (low + high) / 2;
    if (source->directives.items[middle].hash->start <= at) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low ? &source->directives.items[low - 1] : NULL;
}

const Directive *source_directive_of(const Source *source, const Token *token) {
  return token->in_directive ? directive_before(source, token->start) : NULL;
}

const Directive *source_branch_at(const Source *source, const char *at) {
  const Directive *const before = directive_before(source, at);
  if (!before) {
    return NULL;
  }
  const bool opens_branch = before->kind >= DIRECTIVE_IF && before->kind != DIRECTIVE_ENDIF;
  return opens_branch && at > before->end->start ? before : before->branch;
}

bool source_is_conditional_at(const Source *source, const char *at) {
  const Directive *const branch = source_branch_at(source, at);
  return branch && !branch->is_include_guard;
}

const Token *source_token_at(const Source *source, size_t offset) {
  size_t low = 0;
  for (size_t high = source->token_count; low < high;) {
    const size_t middle = (low + high) / 2;
    if (source->tokens[middle].start < source->text.data + offset) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return &source->tokens[low];
}

const Token *directive_macro_parameters(const Directive *define) {
  const Token *const open = define->hash + 3;
  return open < define->end && open->symbol == '(' && open->to_partner &&
                 token_space_before(open).length == 0
             ? open
             : NULL;
}

const Token *directive_macro_body(const Directive *define) {
  const Token *const open = directive_macro_parameters(define);
  const Token *const body = open ? open + open->to_partner + 1 : define->hash + 3;
  return body < define->end ? body : define->end;
}

bool directive_has_parameter(const Directive *directive, Text name) {
  const Token *const open = directive && directive->kind == DIRECTIVE_DEFINE
                                ? directive_macro_parameters(directive)
                                : NULL;
  for (const Token *parameter = open; open && parameter < open + open->to_partner; parameter++) {
    if (parameter->kind == TOKEN_NAME
            ? text_equal(token_text(parameter), name)
            : token_is(parameter, "...") && text_is(name, "__VA_ARGS__")) {
      return true;
    }
  }
  return false;
}
