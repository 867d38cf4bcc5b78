// Each shape is found by a short walk from one token, which gives up after SYNTAX_REACH steps.
#include "lex/syntax.h"

static int closed_angles(const Token *token) {
  return token->kind == TOKEN_PUNCTUATION && token->start[0] == '>' &&
                 token->start[token->length - 1] == '>'
             ? (int)token->length
             : 0;
}

static bool ends_template_arguments(const Token *token) {
  return token_is_edge(token) || token_symbol_in(token, ";{}") || token_is(token, "<<<");
}

const Token *syntax_template_close(const Token *open) {
  int depth = 0;
  for (const Token *token = open; token - open < SYNTAX_REACH && !ends_template_arguments(token);
       token++) {
    if (token_symbol_in(token, "([") && token->to_partner) {
      token += token->to_partner;
    } else if (token_symbol_in(token, "()[]")) {
      break;
    } else if (token->symbol == '<') {
      depth++;
    } else if (closed_angles(token) >= depth) {
      return token;
    } else {
      depth -= closed_angles(token);
    }
  }
  return NULL;
}

const Token *syntax_template_open(const Token *close) {
  int depth = 0;
  for (const Token *token = close; close - token < SYNTAX_REACH && !ends_template_arguments(token);
       token--) {
    if (token_symbol_in(token, ")]") && token->to_partner) {
      token += token->to_partner;
    } else if (token_symbol_in(token, "()[]")) {
      break;
    } else if (token->symbol == '<' && token[-1].kind == TOKEN_NAME && --depth <= 0) {
      return token;
    } else {
      depth += closed_angles(token);
    }
  }
  return NULL;
}

// In `f(a < b, c > d)` the brackets are comparisons: an operand follows the second one.
static const Token *end_of_template_arguments(const Token *open, const Token *limit) {
  const Token *const close = open[-1].kind == TOKEN_NAME ? syntax_template_close(open) : NULL;
  if (!close || close >= limit) {
    return NULL;
  }
  return close + 1 == limit || token_symbol_in(close + 1, ",({") || token_is(close + 1, "::")
             ? close
             : NULL;
}

TokenRanges syntax_split(Arena *arena, const Token *before, const Token *after) {
  TokenRanges pieces = {0};
  const Token *first = before + 1;
  for (const Token *token = first; token < after; token++) {
    if (token->to_partner > 0) {
      token += token->to_partner;
    } else if (token->symbol == '<') {
      const Token *const close = end_of_template_arguments(token, after);
      token = close ? close : token;
    } else if (token->symbol == ',') {
      array_push(arena, &pieces, (TokenRange){first, token});
      first = token + 1;
    }
  }
  if (first < after || pieces.count > 0) {
    array_push(arena, &pieces, (TokenRange){first, after});
  }
  return pieces;
}

const Token *syntax_call_open(const Token *name) {
  const Token *const last = name[1].symbol == '<' ? syntax_template_close(name + 1) : name;
  return last && last[1].symbol == '(' && last[1].to_partner ? last + 1 : NULL;
}

int syntax_argument_count(Arena *arena, const Token *name) {
  const Token *const open = syntax_call_open(name);
  if (!open) {
    return -1;
  }
  const TokenRanges arguments = syntax_split(arena, open, open + open->to_partner);
  array_each (const TokenRange, argument, &arguments) {
    if (token_among(argument->end - 1, "... __VA_ARGS__") || token_is_edge(argument->first) ||
        token_is_edge(argument->end - 1)) {
      return -1;
    }
  }
  return (int)arguments.count;
}

#define ATTRIBUTES "__attribute__ __align__ alignas __declspec decltype"

bool syntax_is_parameter_list(const Token *open) {
  const Token *const after = open->to_partner > 0 ? token_next(token_partner(open)) : open;
  return (token_symbol_in(after, ";{:=&") ||
          (after->kind == TOKEN_NAME && token_symbol_in(after + 1, ";{")) ||
          token_among(after, "-> && const volatile noexcept override final throw try requires "
                             "__attribute__ CU2HIP_PREFER")) &&
         !token_among(open - 1, ATTRIBUTES " __launch_bounds__ noexcept throw") &&
         (open[-1].symbol != ')' || token_is(open - 3, "operator"));
}

const Token *syntax_qualified_start(const Token *name) {
  const Token *first = name;
  while (name - first < SYNTAX_REACH) {
    const Token *const colons = first - 1 - token_is(first - 1, "template");
    if (!token_is(colons, "::")) {
      break;
    }
    const Token *const open = closed_angles(colons - 1) ? syntax_template_open(colons - 1) : NULL;
    const Token *const scope = open ? open - 1 : colons - 1;
    // A space before :: and none after it is how a global name follows a keyword, macro or type.
    const bool detached =
        token_space_before(colons).length > 0 && token_space_before(colons + 1).length == 0;
    if (scope->kind != TOKEN_NAME || detached ||
        token_among(scope, "return else case do using const typedef throw new sizeof")) {
      return colons;
    }
    first = scope;
  }
  return first;
}

static bool opens_lambda(const Token *bracket) {
  const Token *const before = token_previous(bracket);
  return before->kind == TOKEN_NAME ? token_among(before, "return co_return else do")
                                    : !token_symbol_in(before, ")]");
}

// Whether these parentheses follow a lambda's captures, or `auto` and a function's name.
static bool holds_parameters(const Token *open) {
  const Token *last = token_previous(open);
  while (token_among(last, "__device__ __host__")) {
    last--;
  }
  const Token *const angle = closed_angles(last) ? syntax_template_open(last) : NULL;
  last = angle ? angle - 1 : last;
  if (last->symbol == ']' && last->to_partner && opens_lambda(token_partner(last))) {
    return true;
  }
  for (const Token *token = syntax_statement_start(open); token < open; token++) {
    if (token_is(token, "auto")) {
      while (token < open && !token_symbol_in(token, "=:") && !token_is(token, "operator")) {
        token++;
      }
      return !token_symbol_in(token, "=:");
    }
    token += token->to_partner > 0 ? token->to_partner : 0;
  }
  return false;
}

bool syntax_is_result_type(const Token *name) {
  if (name[-1].length != 2 || !token_is(name - 1, "->")) {
    return false;
  }
  const Token *const last = token_previous(name - 1);
  if (last->symbol != ')' || !last->to_partner) {
    return token_among(last, "const volatile mutable constexpr noexcept & &&");
  }
  // No member stands before a brace, which also tells where a macro makes the function's head.
  const Token *const open = token_partner(last);
  return name[1].symbol == '{' || token_among(open - 1, "noexcept throw") || holds_parameters(open);
}

bool syntax_is_member_access(const Token *name) {
  const Token *const before = name - 1 - token_is(name - 1, "template");
  return (before->symbol == '.' || (token_is(before, "->") && !syntax_is_result_type(name))) &&
         !token_is(name + 1, "::");
}

const Token *syntax_statement_start(const Token *token) {
  const Token *first = token;
  for (size_t steps = 0; steps < SYNTAX_REACH; steps++) {
    const Token *before = token_previous(first);
    const bool ends_initializer =
        before->symbol == '}' && before->to_partner && first->symbol == ',';
    if (token_is_edge(before) || (token_symbol_in(before, ";{}([") && !ends_initializer)) {
      break;
    }
    if (token_symbol_in(before, ")]}") && before->to_partner) {
      before += before->to_partner;
    }
    first = before;
  }
  return first;
}

const Token *syntax_statement_last(const Token *first) {
  const Token *token = first;
  for (; token->kind != TOKEN_END && token - first < SYNTAX_REACH; token++) {
    if (token_symbol_in(token, ";{")) {
      return token->to_partner ? token_partner(token) : token;
    }
  }
  return token;
}

BraceKind syntax_brace_kind(const Token *open) {
  const Token *const before = token_previous(open);
  if (token_symbol_in(before, "=,([") || token_is(before, "return")) {
    return BRACE_INITIALIZER;
  }
  if (before->symbol == '{') {
    const Token *outermost = before;
    while (outermost[-1].symbol == '{' && before - outermost < SYNTAX_REACH) {
      outermost--;
    }
    return outermost[-1].symbol != '{' && syntax_brace_kind(outermost) == BRACE_BODY
               ? BRACE_BODY
               : BRACE_INITIALIZER;
  }
  if (before->kind == TOKEN_STRING) {
    return BRACE_LINKAGE;
  }
  if (token_is_edge(before) || token_symbol_in(before, ";}:") ||
      token_among(before, "else do try")) {
    return BRACE_BODY;
  }
  // The last of these decides, so a macro call before `struct` and a `struct` return type both
  // work.
  BraceKind kind = BRACE_INITIALIZER;
  for (const Token *token = syntax_statement_start(open); token < open; token = token_next(token)) {
    if (token_is(token, "template") && token[1].symbol == '<') {
      const Token *const close = syntax_template_close(token + 1);
      token = close ? close : token;
    } else if (token_is(token, "namespace")) {
      return BRACE_NAMESPACE;
    } else if (token_is(token, "enum")) {
      kind = BRACE_ENUM;
    } else if (token_among(token, "struct class union") && kind != BRACE_ENUM) {
      kind = BRACE_RECORD;
    } else if (token->symbol == ':' && kind == BRACE_RECORD &&
               !token_among(token - 1, "public private protected")) {
      return kind;
    } else if (token->to_partner > 0) {
      const bool is_call = token->symbol == '(' && !token_among(token - 1, ATTRIBUTES);
      const bool is_capture = token->symbol == '[' && token[-1].kind != TOKEN_NAME &&
                              token[-1].symbol != ']' && token[1].symbol != '[';
      token += token->to_partner;
      // In `struct EXPORT(x) name {` a name follows the brackets.
      const bool names_record = kind == BRACE_RECORD && token[1].kind == TOKEN_NAME &&
                                !token_among(token + 1, "const noexcept override");
      kind = (is_call && !names_record) || is_capture ? BRACE_BODY : kind;
    }
  }
  return kind;
}

const Token *syntax_enclosing_brace(const Token *token) {
  const Token *open = token_enclosing(token);
  for (size_t steps = 0; open && open->symbol != '{'; steps++) {
    open = steps < SYNTAX_REACH ? token_enclosing(open) : NULL;
  }
  return open;
}

const Token *syntax_function_body(const Token *token) {
  const Token *body = NULL;
  const Token *open = syntax_enclosing_brace(token);
  for (size_t steps = 0; open && steps < SYNTAX_REACH;
       open = syntax_enclosing_brace(open), steps++) {
    body = syntax_brace_kind(open) == BRACE_BODY ? open : body;
  }
  return body;
}

bool syntax_head_has(const Token *last, const char *words) {
  for (const Token *token = syntax_statement_start(last); token < last; token = token_next(token)) {
    if (token->kind == TOKEN_NAME && token_among(token, words)) {
      return true;
    }
  }
  return false;
}
