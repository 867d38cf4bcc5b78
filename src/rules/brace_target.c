#include "rules/brace_target.h"

#include "lex/vector_names.h"
#include "rules/evident_type.h"

#define CONTAINERS "array deque device_vector host_vector initializer_list list queue stack vector"
// Their last parameter is an element.
#define ADDING_MEMBERS "fill push push_back push_front resize"

const Token *brace_target_element(const Token *container) {
  return container && container[1].symbol == '<' && container[2].kind == TOKEN_NAME &&
                 token_symbol_in(container + 3, ",>") && token_among(container, CONTAINERS)
             ? container + 2
             : NULL;
}

// Steps back from the end of `a[i][j]` to its name.
static const Token *subscripted_name(const Token *last, size_t *subscripts) {
  for (; last->symbol == ']' && last->to_partner; ++*subscripts) {
    last += last->to_partner - 1;
  }
  return last->kind == TOKEN_NAME && token_symbol_in(token_previous(last), ";{})") ? last : NULL;
}

const Token *brace_target_assigned(const Token *equals) {
  size_t subscripts = 0;
  const Token *const name = subscripted_name(equals - 1, &subscripts);
  const Token *const type = name ? evident_variable_type(name, subscripts) : NULL;
  return type || !name || subscripts == 0
             ? type
             : brace_target_element(evident_variable_type(name, subscripts - 1));
}

static const Token *trailing_type(const Token *body) {
  return body[-1].kind == TOKEN_NAME && syntax_is_result_type(body - 1) ? body - 1 : NULL;
}

static const Token *result_type(const Token *keyword) {
  const Token *body = syntax_enclosing_brace(keyword);
  for (; body && !trailing_type(body); body = syntax_enclosing_brace(body)) {
    const Token *const head = syntax_statement_start(body);
    if (head != body && !token_among(head, "if else for while do switch case default")) {
      break;
    }
  }
  if (!body || trailing_type(body)) {
    return body ? trailing_type(body) : NULL;
  }
  if (body != syntax_function_body(keyword)) {
    return NULL; // a lambda
  }
  for (const Token *token = syntax_statement_start(body); token < body; token++) {
    if (vector_rank(token_text(token)) && token[1].kind == TOKEN_NAME &&
        !token_is(token + 1, "const")) {
      return token;
    }
    token += token->to_partner > 0 ? token->to_partner : 0;
  }
  return NULL;
}

static const Token *added_type(const Token *call, const Token *open) {
  if (call[-2].symbol != '.' || token_partner(open) + 1 != token_partner(call) ||
      (token_is(call - 1, "resize") && open == call + 1) ||
      !token_among(call - 1, ADDING_MEMBERS)) {
    return NULL;
  }
  size_t subscripts = 0;
  const Token *const name = subscripted_name(call - 3, &subscripts);
  return name ? brace_target_element(evident_variable_type(name, subscripts)) : NULL;
}

static const Token *argument_type(RuleContext *context, const Token *open) {
  const Token *const call = token_enclosing(open);
  if (!token_symbol_in(open - 1, "(,") || !call || call->symbol != '(' || !call->to_partner ||
      call[-1].kind != TOKEN_NAME) {
    return NULL;
  }
  // Four elements fill any vector, and spare the search.
  const TokenRanges elements = syntax_split(context->scratch, open, token_partner(open));
  if (elements.count - (token_partner(open)[-1].symbol == ',') >= 4) {
    return NULL;
  }
  const Token *const added = added_type(call, open);
  return added ? added : evident_parameter_type(context->source, context->scratch, open);
}

const Token *brace_target(RuleContext *context, const Token *open) {
  return open[-1].symbol == '='         ? brace_target_assigned(open - 1)
         : token_is(open - 1, "return") ? result_type(open - 1)
                                        : argument_type(context, open);
}
