// Matches the shapes of declarations: a type before a name, a tag, an enumerator, a parameter.
#include "lex/declaration.h"

#include "lex/syntax.h"

#define BUILT_IN_TYPES "int float double char void unsigned signed long short bool auto size_t"
#define NOT_TYPES                                                                                  \
  "return else case do new delete throw goto sizeof operator using namespace typedef typename "    \
  "struct "                                                                                        \
  "class enum union static extern inline constexpr register mutable friend virtual explicit "      \
  "template "                                                                                      \
  "public private protected and or not xor co_return co_await co_yield defined"
#define QUALIFIERS "const volatile restrict __restrict __restrict__"

static bool is_type_word(const Token *token) {
  if (token->kind != TOKEN_NAME || token_among(token, NOT_TYPES)) {
    return false;
  }
  // Neither __device__ nor a directive's own words are types.
  return !(token->entry && token->entry->rows[0].kind == KIND_KEYWORD) &&
         token[-1].kind != TOKEN_DIRECTIVE &&
         !(token[-2].kind == TOKEN_DIRECTIVE && token_is(token - 1, "define"));
}

// The token before the stars, ampersands and qualifiers that stand before a name.
static const Token *before_pointers(const Token *name, bool *has_pointer) {
  const Token *token = name - 1;
  for (; name - token < SYNTAX_REACH; token--) {
    if (token_symbol_in(token, "*&") || token_is(token, "&&")) {
      *has_pointer = true;
    } else if (token->kind != TOKEN_NAME || !token_among(token, QUALIFIERS)) {
      break;
    }
  }
  return token;
}

// The name of the type that ends at `last`, or NULL if no type can end there.
static const Token *type_name_ending_at(const Token *last) {
  if (last->symbol == '>' || token_is(last, ">>")) {
    const Token *const open = syntax_template_open(last);
    last = open ? open - 1 : last;
  }
  return is_type_word(last) ? last : NULL;
}

static const Token *direct_type_name(const Token *name, unsigned depth);

static bool is_parameter_list(const Token *open, unsigned depth) {
  const Token *const before = open - 1;
  const Token *const close = token_partner(open);
  if (open->symbol != '(' || !close || token_among(before, "if while switch")) {
    return false;
  }
  if (close[1].symbol == '{' || token_is(before - 1, "operator")) {
    return true;
  }
  return before->kind == TOKEN_NAME && depth < 2 && !syntax_function_body(open) &&
         direct_type_name(syntax_qualified_start(before), depth + 1);
}

// `a * b` and `a < b > c` are declarations only where one can start.
static bool can_start_declaration(const Token *type, unsigned depth) {
  const Token *const first = syntax_qualified_start(type);
  const Token *const before = token_previous(first);
  if (before->kind == TOKEN_NAME) {
    return is_type_word(before) ||
           token_among(before,
                       "static extern inline typedef typename struct class enum union constexpr "
                       "mutable __device__ __shared__ __constant__ __host__ __forceinline__");
  }
  const Token *const open = token_enclosing(first);
  if (token_symbol_in(before, "(,")) {
    return open &&
           (is_parameter_list(open, depth) || (before == open && token_is(open - 1, "for")));
  }
  if (before->symbol == '{') {
    return syntax_brace_kind(before) != BRACE_INITIALIZER;
  }
  if (before->symbol == ';') {
    return !open || open->symbol == '{';
  }
  return before->kind == TOKEN_END || before->symbol == '}' || before->kind == TOKEN_STRING ||
         (before->symbol == ':' && token_among(before - 1, "public private protected"));
}

// The type's name where one stands right before this declarator.
static const Token *direct_type_name(const Token *name, unsigned depth) {
  bool has_pointer = false;
  const Token *const last = before_pointers(name, &has_pointer);
  const Token *const type = type_name_ending_at(last);
  if (!type) {
    return NULL;
  }
  const bool certain = (type == last && !has_pointer) || token_among(type, BUILT_IN_TYPES);
  return certain || can_start_declaration(type, depth) ? type : NULL;
}

// The type of a later declarator of a list, as of b in `int a, b;`.
static const Token *listed_type_name(const Token *name) {
  bool has_pointer = false;
  const Token *const comma = before_pointers(name, &has_pointer);
  const Token *const open = token_enclosing(name);
  if (comma->symbol != ',' || (open && open->symbol != '{' && !token_is(open - 1, "for"))) {
    return NULL;
  }
  // In a table of values, every element would look back over the ones before it.
  if (open && token_symbol_in(token_previous(open), "=,")) {
    return NULL;
  }
  const Token *type = NULL;
  for (const Token *token = syntax_statement_start(comma); token < comma;
       token = token_next(token)) {
    const Token *const close =
        token->symbol == '<' && token[-1].kind == TOKEN_NAME ? syntax_template_close(token) : NULL;
    if ((close && close > comma) ||
        (token->symbol == ':' && token[-1].symbol == ')' && token[1].kind == TOKEN_NAME)) {
      return NULL; // A template argument, or a constructor's initialisers.
    }
    if (close || token->to_partner > 0) {
      token = close ? close : token + token->to_partner;
    } else if (!type && token->kind == TOKEN_NAME && token_symbol_in(token + 1, "=,[({")) {
      type = direct_type_name(token, 0);
      if (!type) {
        return NULL;
      }
    }
  }
  return type;
}

const Token *declaration_type_name(const Token *name) {
  if (name[1].symbol == ')' && name[2].symbol == '(' && name[-1].symbol == '*' &&
      name[-2].symbol == '(') {
    return direct_type_name(name - 2, 0); // T (*name)(...)
  }
  if (!token_symbol_in(name + 1, "(=;,)[{:>") && !token_is(name + 1, "__attribute__")) {
    return NULL;
  }
  const Token *const type = direct_type_name(name, 0);
  return type ? type : listed_type_name(name);
}

// The } of the body that follows a function's parameters, or NULL for a prototype.
static const Token *end_of_definition(const Token *close) {
  const Token *token = token_next(close);
  for (size_t steps = 0;
       steps < SYNTAX_REACH && !token_is_edge(token) && !token_symbol_in(token, ";})="); steps++) {
    const Token *const partner = token->to_partner > 0 ? token + token->to_partner : token;
    if (token->symbol == '{' && !token_symbol_in(partner + 1, ",{")) {
      return partner;
    }
    token = token_next(partner);
  }
  return NULL;
}

static bool is_template_parameter(const Token *name) {
  const Token *const first = token_symbol_in(name + 1, ",>=") ? syntax_statement_start(name) : name;
  for (const Token *token = name - 1; token > first; token--) {
    if (token->symbol == '<' && token_is(token - 1, "template")) {
      const Token *const close = syntax_template_close(token);
      return close && close > name;
    }
  }
  return false;
}

// The scope of a declaration, from the brackets around `at`.
static Scope scope_at(const Token *name, const Token *at) {
  const Token *open = token_enclosing(at);
  if (open && open->symbol == '(' && open[1].symbol == '*') {
    open = token_enclosing(open);
  }
  if (is_template_parameter(name) || (open && open->symbol != '{')) {
    return SCOPE_LOCAL;
  }
  for (; open; open = syntax_enclosing_brace(open)) {
    const BraceKind kind = syntax_brace_kind(open);
    if (kind == BRACE_NAMESPACE && !token_is(token_previous(open), "namespace")) {
      return SCOPE_NAMESPACE;
    }
    if (kind != BRACE_NAMESPACE && kind != BRACE_LINKAGE) {
      return kind == BRACE_RECORD ? SCOPE_RECORD : SCOPE_LOCAL;
    }
  }
  return name->in_directive ? SCOPE_MACRO : SCOPE_GLOBAL;
}

static bool is_typedef(const Token *name) {
  const Token *first = syntax_statement_start(name[-2].symbol == '(' ? name - 2 : name);
  if (first[-1].symbol == '}' && first[-1].to_partner) {
    const Token *const head = syntax_statement_start(first - 1 + first[-1].to_partner);
    first = name - first < 2 ? head : first;
  }
  return token_is(first, "typedef");
}

static Declares what_is_declared(const Token *name) {
  const Token *const before = name - 1;
  const Token *const after = name + 1;
  if (token_is(before, "namespace") && !token_is(before - 1, "using")) {
    return DECLARES_NAMESPACE;
  }
  if (token_is(before, "using")) {
    return after->symbol == '=' ? DECLARES_TYPE : DECLARES_NOTHING;
  }
  if (token_among(before, "struct class union enum typename")) {
    const bool defined = token_symbol_in(token_next(name), "{:") || token_is(after, "final");
    return defined || is_template_parameter(name) ? DECLARES_TYPE : DECLARES_NOTHING;
  }
  const bool after_record = before->symbol == '}' && before->to_partner &&
                            token_symbol_in(after, ";,") &&
                            syntax_brace_kind(before + before->to_partner) != BRACE_BODY;
  if (!after_record && !declaration_type_name(name)) {
    return DECLARES_NOTHING;
  }
  if (is_typedef(name)) {
    return DECLARES_TYPE;
  }
  if (after->symbol != '(' || !after->to_partner) {
    return after->symbol != '>' || is_template_parameter(name) ? DECLARES_VALUE : DECLARES_NOTHING;
  }
  if (after[1].symbol == '*' &&
      (after[2].symbol == ')' || after[after->to_partner + 1].symbol == '(')) {
    return DECLARES_NOTHING; // EXPORT name (*pointer)(...)
  }
  if (end_of_definition(after + after->to_partner) && !syntax_function_body(name)) {
    return DECLARES_FUNCTION;
  }
  if (!syntax_function_body(name)) {
    return DECLARES_PROTOTYPE;
  }
  // In a body, `MACRO cudaFree(p)` is a call after a macro that needs no semicolon.
  const MappingKind kind = name->entry ? name->entry->rows[0].kind : KIND_TYPE;
  return kind == KIND_FUNCTION || kind == KIND_DEVICE ? DECLARES_NOTHING : DECLARES_VALUE;
}

// `auto [a, name] = ...` and a lambda's `[name = ...]`.
static bool is_bound_in(const Token *open, const Token *name) {
  const Token *const before = open - 1 - token_among(open - 1, "& &&");
  const bool is_subscript = token_symbol_in(open - 1, ")]") ||
                            (open[-1].kind == TOKEN_NAME && !token_is(open - 1, "return"));
  return token_is(before, "auto") || (name[1].symbol == '=' && !is_subscript);
}

// Labels have names of their own, which hide nothing.
static bool is_label(const Token *name) {
  return token_is(name - 1, "goto") ||
         (name[1].symbol == ':' && token_symbol_in(token_previous(name), ";{}") &&
          syntax_function_body(name));
}

Declaration declaration_at(const Source *source, const Token *name) {
  const Directive *const directive = source_directive_of(source, name);
  if (directive && directive->kind != DIRECTIVE_DEFINE) {
    return (Declaration){0};
  }
  if (directive && name < directive_macro_body(directive)) {
    return name == directive->hash + 2 ? (Declaration){DECLARES_MACRO, SCOPE_GLOBAL}
                                       : (Declaration){0};
  }
  const Token *const open = token_enclosing(name);
  if (open && open->symbol == '{' && token_symbol_in(token_previous(name), "{,") &&
      token_symbol_in(token_next(name), "=,}") && syntax_brace_kind(open) == BRACE_ENUM) {
    return (Declaration){
        DECLARES_VALUE, syntax_head_has(open, "class struct") ? SCOPE_LOCAL : scope_at(name, open)};
  }
  if ((open && open->symbol == '[' && token_symbol_in(name - 1, "[,&") &&
       is_bound_in(open, name)) ||
      is_label(name)) {
    return (Declaration){DECLARES_VALUE, SCOPE_LOCAL};
  }
  const Declares what = what_is_declared(name);
  return (Declaration){what, what == DECLARES_NOTHING ? SCOPE_GLOBAL : scope_at(name, name)};
}
