// nvcc reads `Cast<T>::apply<4>(x)` as the call of a template. The standard, and clang, need the
// word `template` before a member template of a type that depends on a template's parameter. And
// clang refuses that word where no template arguments follow.
#include "rules/facts.h"

// `.name<...>(`, `::name<...>::`, and `typename Traits<T>::rebind<U>`.
static bool precedes_member_template(const Token *access) {
  if (access[2].symbol != '<' || access[1].kind != TOKEN_NAME || !token_among(access, ". -> ::") ||
      token_among(access + 1, "operator template") || token_is(access - 1, "std")) {
    return false;
  }
  const Token *const close = syntax_template_close(access + 2);
  for (const Token *token = access + 3; close && token < close; token++) {
    if (token_among(token, "&& || ?")) {
      return false; // a.x < b && c > (d)
    }
  }
  return close &&
         ((close->symbol == '>' && (close[1].symbol == '(' || token_is(close + 1, "::"))) ||
          token_is(syntax_qualified_start(access + 1) - 1, "typename"));
}

// What clang says when it has read the < as a comparison.
static bool is_misread(const Node *error) {
  static const char *const MESSAGES[] = {
      "'template' keyword",        "template keyword",
      "expected expression",       "expected '(' for function-style cast",
      "does not refer to a value", "must be called",
      "did you mean to call it",   "chained comparison",
      "no member named",           "invalid operands"};
  for (size_t i = 0; i < countof(MESSAGES); i++) {
    if (node_is_error(error, MESSAGES[i])) {
      return true;
    }
  }
  return false;
}

// Whether the unit has a member template of this name, and no field.
static bool names_member_template(const Tree *tree, const Token *name) {
  bool is_template = false;
  const Node *const first = tree_first_node(tree);
  for (const Node *node = first; node < first + tree->node_count; node++) {
    const Entity *const entity = node_entity(node);
    if ((node->kind == NODE_FUNCTION || node->kind == NODE_VARIABLE) && entity->is_member &&
        token_is(name, node_name(node))) {
      if (node->kind == NODE_VARIABLE) {
        return false;
      }
      is_template |= entity->is_template;
    }
  }
  return is_template;
}

// `s->step<N>(t)` reads as two comparisons, which are an error only in an instance. The parse has
// none where the build's own macros choose them. Gives the `->`, or NULL.
static const Token *compared_member_template(RuleContext *context, const Node *node) {
  if (!node->in_pattern || node_type(node)->kind != TYPE_DEPENDENT || !node_parent(node) ||
      node_parent(node)->kind == NODE_CALL) {
    return NULL;
  }
  const TokenRange tokens = node_tokens(context, node);
  const Token *const name = tokens.first ? tokens.end - 1 : NULL;
  return name && precedes_member_template(name - 1) &&
                 names_member_template(context->view->unit->tree, name)
             ? name - 1
             : NULL;
}

static bool lacks_keyword(RuleContext *context, const Node *node) {
  return node->kind == NODE_ERROR ? is_misread(node)
                                  : compared_member_template(context, node) != NULL;
}

static void add_keyword(RuleContext *context, const Token *access) {
  rule_replace(context, access, access,
               rule_format(context, "%.*stemplate ", TEXT_ARGS(token_text(access))));
}

static bool is_in_template(const Token *token) {
  for (const Token *open = token; open; open = syntax_enclosing_brace(open)) {
    if (syntax_head_has(open, "template")) {
      return true;
    }
  }
  return token->in_directive;
}

// clang gives up on a statement at its first error, so the later ones in it are marked too. The
// word does no harm before a template that needs none.
static void mark_members(RuleContext *context, const Node *error) {
  const Token *const place = node_token(context, error);
  if (node_is_error(error, "a template argument list is expected")) {
    const Token *const keyword = token_is(place, "template") ? place : place - 1;
    if (token_is(keyword, "template")) {
      rule_drop(context, keyword, keyword);
    }
    return;
  }
  const Token *first = place;
  while (!token_is_edge(first - 1) && !token_symbol_in(first - 1, ";{}") &&
         place - first < SYNTAX_REACH) {
    first--;
  }
  bool is_past_cause = false;
  for (const Token *access = first;
       !token_is_edge(access) && !token_symbol_in(access, ";{}") && access - first < SYNTAX_REACH;
       access++) {
    if (!precedes_member_template(access) ||
        facts_have_error(context, syntax_qualified_start(access + 1), "undeclared")) {
      continue;
    }
    const bool holds_error = place >= syntax_qualified_start(access + 1) - 2 &&
                             place <= syntax_template_close(access + 2) + 2;
    is_past_cause |= holds_error && is_in_template(access);
    if (is_past_cause && (holds_error || facts_named(context, access + 1).count == 0)) {
      add_keyword(context, access);
    }
  }
}

static void mark(RuleContext *context, const Node *node) {
  if (node->kind == NODE_ERROR) {
    mark_members(context, node);
  } else {
    add_keyword(context, compared_member_template(context, node));
  }
}

static Cue cue_member(RuleContext *context, const Token *access) {
  (void)context;
  return precedes_member_template(access) && (!token_is(access, "::") || access[-1].symbol == '>')
             ? CUE_FAINT
             : CUE_NONE;
}

const Rule DEPENDENT_NAMES_RULE = {.name = "dependent_names",
                                   .phase = PHASE_REWRITE,
                                   .suits_cuda = true,
                                   .cues = ". -> ::",
                                   .cue = cue_member,
                                   .kinds = NODE_BIT(NODE_ERROR) | NODE_BIT(NODE_MEMBER) |
                                            NODE_BIT(NODE_NAME),
                                   .match = lacks_keyword,
                                   .apply = mark,
                                   .suits_all = true};
