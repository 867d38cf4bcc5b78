// Programs fill CUDA's gaps, such as atomicMin on float, and HIP has filled the same ones.
#include "rules/own_overloads.h"

#include "lex/declaration.h"
#include "rules/side.h"

#define ATOMICS(scope)                                                                             \
  "atomicAdd" scope " atomicSub" scope " atomicMin" scope " atomicMax" scope " atomicExch" scope   \
  " atomicCAS" scope " atomicAnd" scope " atomicOr" scope " atomicXor" scope " "

const Token *own_overloads_declarator_end(const Token *open) {
  const Token *token = token_partner(open);
  for (size_t steps = 0; token && steps < SYNTAX_REACH; steps++) {
    token = token_next(token);
    if (token_symbol_in(token, ";{")) {
      return token;
    }
    if (token_is_edge(token) || token_symbol_in(token, "=)}")) {
      break;
    }
    token += token->to_partner > 0 ? token->to_partner : 0;
  }
  return NULL;
}

// The first word of `auto f() -> T`, or NULL. After T the mark would be the type's.
static const Token *auto_before_arrow(const Token *end) {
  const Token *keyword = NULL;
  for (const Token *token = syntax_statement_start(end); token < end; token = token_next(token)) {
    if (token_is(token, "->")) {
      return keyword;
    }
    keyword = token_is(token, "auto") ? token : keyword;
    token += token->to_partner > 0 ? token->to_partner : 0;
  }
  return NULL;
}

void own_overloads_prefer(RuleContext *context, const Token *end) {
  const Token *const last = token_previous(end);
  const Token *const keyword = auto_before_arrow(end);
  if (keyword && !token_is(keyword - 1, "CU2HIP_PREFER")) {
    rule_insert_before(context, keyword, "CU2HIP_PREFER ");
    rule_need_header(context, last, COMPAT_FOLDER "/prefer.h");
  } else if (!keyword && !token_is(last, "CU2HIP_PREFER")) {
    rule_insert_after(context, last, " CU2HIP_PREFER");
    rule_need_header(context, last, COMPAT_FOLDER "/prefer.h");
  }
}

// The < of the template parameters of the declaration that holds this name, or NULL.
static const Token *template_open(const Token *name) {
  for (const Token *token = syntax_statement_start(name); token < name; token = token_next(token)) {
    if (token_is(token, "template")) {
      return token + 1;
    }
  }
  return NULL;
}

// HIP's min and max are device templates of one type. Its other functions are no templates.
static bool may_clash(const Source *source, const Token *name, Scope scope) {
  const Token *const open = template_open(name);
  if (token_among(name, "min max")) {
    return open && open[1].symbol != '>' && open[3].symbol == '>' && scope == SCOPE_GLOBAL &&
           side_of_declaration(name) != SIDE_HOST;
  }
  if (token_among(name, SUMMARY_TAKEN_NAMES)) {
    // taken_names.c renames the others.
    return !open && (scope == SCOPE_NAMESPACE ||
                     (scope == SCOPE_GLOBAL && source_is_conditional_at(source, name->start)));
  }
  return !open && scope != SCOPE_RECORD && scope != SCOPE_LOCAL &&
         side_of_declaration(name) != SIDE_HOST;
}

static void mark_overload(RuleContext *context, const Token *name) {
  const Token *const before = token_previous(name);
  if (name[1].symbol != '(' || (before->kind != TOKEN_NAME && !token_symbol_in(before, "*&>")) ||
      syntax_function_body(name)) {
    return;
  }
  const Declaration declaration = declaration_at(context->source, name);
  const Token *const end = own_overloads_declarator_end(name + 1);
  if (end && (declaration.what == DECLARES_FUNCTION || declaration.what == DECLARES_PROTOTYPE) &&
      may_clash(context->source, name, declaration.scope) && !rule_is_dead(context, name)) {
    own_overloads_prefer(context, end);
  }
}

const Rule OWN_OVERLOADS_RULE = {.words = ATOMICS("") ATOMICS("_system") SUMMARY_TAKEN_NAMES
                                 " atomicAddNoRet unsafeAtomicAdd __ldg powi powif min max",
                                 .word = mark_overload};
