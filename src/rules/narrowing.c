// nvcc warns where a braced initialiser narrows a value; to clang that is an error. A file where
// tokens suggest that one does gets the header that makes it a warning again.
#include "lex/declaration.h"
#include "lex/vector_names.h"
#include "rules/evident_type.h"
#include "rules/rule.h"
#include "rules/side.h"

static bool literal_may_narrow(Arithmetic from, Arithmetic to, TokenRange element) {
  if (to >= ARITHMETIC_FLOAT) {
    return false;
  }
  const bool is_unsigned = to == ARITHMETIC_UNSIGNED || to == ARITHMETIC_UNSIGNED_LONG;
  return from >= ARITHMETIC_FLOAT || (is_unsigned && element.first->symbol == '-') ||
         (!is_unsigned && from == to + 1 && to != ARITHMETIC_SMALL);
}

// By custom a name in capitals is a constant, which seldom narrows.
static bool is_named_constant(TokenRange element) {
  const Token *const name = element.first;
  return name + 1 == element.end && name->kind == TOKEN_NAME &&
         (token_among(name, "true false nullptr") ||
          (name->length > 2 &&
           strspn(name->start, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") >= name->length));
}

// One of the two types must be evident, or nearly every initialiser would count.
static bool may_narrow(const Source *source, TokenRange element, Arithmetic to) {
  if (is_named_constant(element)) {
    return false;
  }
  const EvidentType from = evident_type_of(source, element);
  if (from.is_literal) {
    return literal_may_narrow(from.type, to, element);
  }
  if (from.type == ARITHMETIC_UNKNOWN || to == ARITHMETIC_UNKNOWN) {
    return from.type != to && from.type != ARITHMETIC_FLOAT;
  }
  const bool widens = (from.type <= ARITHMETIC_UNSIGNED && to == ARITHMETIC_LONG) ||
                      (from.type == ARITHMETIC_UNSIGNED && to == ARITHMETIC_UNSIGNED_LONG) ||
                      (from.type == ARITHMETIC_FLOAT && to == ARITHMETIC_DOUBLE);
  return from.type != to && !widens;
}

// The last name of the type that these braces initialise, or NULL.
static const Token *initialised_type(const Token *open) {
  const Token *name = open - 1 - (open[-1].symbol == '=');
  while (name->symbol == ']' && name->to_partner) {
    name += name->to_partner - 1;
  }
  if (name[-1].symbol == '*') {
    return NULL;
  }
  const Token *const type = name->kind == TOKEN_NAME ? declaration_type_name(name) : NULL;
  return type ? type : name == open - 1 && name->kind == TOKEN_NAME ? name : NULL;
}

static bool list_may_narrow(RuleContext *context, const Token *open) {
  const Token *const type = initialised_type(open);
  if (type && vector_rank(token_text(type))) {
    return false; // HIP's constructors cast
  }
  const Arithmetic to = !type                    ? ARITHMETIC_UNKNOWN
                        : token_is(type, "dim3") ? ARITHMETIC_UNSIGNED
                                                 : evident_type_named(type);
  const Token *const close = token_partner(open);
  const Token *first = open + 1;
  for (const Token *token = first; token <= close; token++) {
    if (token->symbol == ';') {
      return false; // a block that is a macro's argument
    }
    if (token_symbol_in(token, ",{}")) {
      first += first->symbol == '.' && first[2].symbol == '=' ? 3 : 0;
      if (first < token && first->kind != TOKEN_STRING &&
          may_narrow(context->source, (TokenRange){first, token}, to)) {
        return true;
      }
      first = token + 1;
    } else if (token->to_partner > 0) {
      token += token->to_partner;
    }
  }
  return false;
}

static bool opens_list(const Token *open) {
  if (open->to_partner < 2 || token_symbol_in(token_partner(open) - 1, ";")) {
    return false;
  }
  return token_symbol_in(open - 1, "=(,") || token_is(open - 1, "return") ||
         ((open[-1].kind == TOKEN_NAME || open[-1].symbol == ']') &&
          syntax_brace_kind(open) == BRACE_INITIALIZER);
}

static void find_narrowing(RuleContext *context) {
  if (!side_is_cuda_file(context)) {
    return;
  }
  for (const Token *token = context->source->tokens; token->kind != TOKEN_END; token++) {
    if (token->symbol != '{' || !opens_list(token)) {
      continue;
    }
    if (list_may_narrow(context, token) && !rule_is_dead(context, token)) {
      rule_need_header(context, token, COMPAT_FOLDER "/narrowing.h");
      return;
    }
    token += token->to_partner;
  }
}

const Rule NARROWING_RULE = {.file = find_narrowing};
