// nvcc reads `Cast<T>::apply<4>(x)` as the call of a template. The standard, and clang, need the
// word `template` before a member template of a type that depends on a template's parameter. And
// clang refuses that word where no template arguments follow.
#include "lex/declaration.h"
#include "lex/namesakes.h"
#include "rules/rule.h"
#include "rules/side.h"

typedef struct {
  RuleContext *context;
  Map dependent; // the template's parameters, and the aliases and variables made from them
} Template;

static void add_dependent(Template *scope, const Token *name) {
  *map_slot(scope->context->scratch, &scope->dependent, token_text(name)) = scope;
}

static bool mentions_dependent(const Template *scope, const Token *first, const Token *end) {
  for (const Token *token = first; token < end; token++) {
    if (token->kind == TOKEN_NAME && map_get(&scope->dependent, token_text(token))) {
      return true;
    }
  }
  return false;
}

// Whether a member template follows that is called, or whose own member is named.
static bool precedes_member_template(const Token *access) {
  if (access[2].symbol != '<' || access[1].kind != TOKEN_NAME ||
      (access->symbol != '.' && !token_among(access, ":: ->")) ||
      token_among(access + 1, "operator template")) {
    return false;
  }
  const Token *const close = syntax_template_close(access + 2);
  for (const Token *token = access + 3; close && token < close; token++) {
    if (token_among(token, "&& || ?")) {
      return false; // a.x < b && c > (d)
    }
  }
  return close && close->symbol == '>' && (close[1].symbol == '(' || token_is(close + 1, "::"));
}

// `typename Traits<T>::rebind<U>`, where the < can only open arguments.
static bool precedes_type_template(const Token *access) {
  return access[2].symbol == '<' && access[1].kind == TOKEN_NAME && token_is(access, "::") &&
         token_is(syntax_qualified_start(access + 1) - 1, "typename");
}

// `using Name = ...;`, `typedef ... Name;` and `Type<...> name`.
static void note_declaration(Template *scope, const Token *name) {
  if (token_is(name - 1, "using") && name[1].symbol == '=') {
    const Token *end = name + 2;
    while (end->symbol != ';' && !token_is_edge(end) && end - name < SYNTAX_REACH) {
      end++;
    }
    if (mentions_dependent(scope, name + 2, end)) {
      add_dependent(scope, name);
    }
    return;
  }
  const Token *const type = declaration_type_name(name);
  if (type && mentions_dependent(scope, syntax_qualified_start(type), name)) {
    add_dependent(scope, name);
  }
}

static void mark_members(Template *scope, const Token *first, const Token *end) {
  const Token *noted = first;
  for (const Token *token = first; token < end; token++) {
    if (!precedes_type_template(token) &&
        !(precedes_member_template(token) && syntax_function_body(token))) {
      continue;
    }
    // Few templates get here, so declarations are only looked at now.
    for (; noted < token; noted++) {
      if (noted->kind == TOKEN_NAME) {
        note_declaration(scope, noted);
      }
    }
    const Token *const owner =
        token_is(token, "::") ? syntax_qualified_start(token + 1) : token - 1;
    if (mentions_dependent(scope, owner, token)) {
      rule_replace(scope->context, token, token,
                   rule_format(scope->context, "%.*stemplate ", TEXT_ARGS(token_text(token))));
    }
  }
}

static void mark_template(RuleContext *context, const Token *keyword) {
  const Token *const close = keyword[1].symbol == '<' ? syntax_template_close(keyword + 1) : NULL;
  if (!close || close == keyword + 2 || !side_is_cuda_file(context)) {
    return;
  }
  const Token *body = close;
  while (!token_symbol_in(body, "{;") && body->kind != TOKEN_END && body - close < SYNTAX_REACH) {
    body += (body->to_partner > 0 ? body->to_partner : 0) + 1;
  }
  Template scope = {.context = context};
  for (const Token *token = keyword + 3; token < close; token++) {
    if (token->kind == TOKEN_NAME && token_symbol_in(token + 1, ",=>") &&
        (token[-1].kind == TOKEN_NAME || token_is(token - 1, "..."))) {
      add_dependent(&scope, token);
    }
  }
  mark_members(&scope, close + 1, body->to_partner > 0 ? token_partner(body) : body);
}

static void translate_keyword(RuleContext *context, const Token *keyword) {
  if (keyword[1].kind == TOKEN_NAME && keyword[2].symbol == '(' && !keyword->in_directive &&
      token_among(keyword - 1, ". -> ::") && !token_is(keyword + 1, "operator") &&
      namesake_definitions(context->source, token_text(keyword + 1)).count == 0 &&
      side_is_cuda_file(context)) {
    rule_replace_range(context, (Text){keyword->start, (size_t)(keyword[1].start - keyword->start)},
                       "");
  } else {
    mark_template(context, keyword);
  }
}

const Rule DEPENDENT_NAMES_RULE = {.words = "template", .word = translate_keyword};
