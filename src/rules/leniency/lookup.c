// Names that nvcc finds, or takes, where the standard and clang want them written in another way.
// Each mend starts from an error of clang's, and the result is valid for nvcc too.
#include "rules/facts.h"

static bool says(const Node *message, const char *words) {
  return strstr(node_name(message), words) != NULL;
}

// The text between the quotes that follow these words in a message, or no text.
static Text quoted_after(const Node *message, const char *words) {
  const char *const before = strstr(node_name(message), words);
  const char *const start = before ? strchr(before, '\'') : NULL;
  return start ? (Text){start + 1, strcspn(start + 1, "'")} : text_of("");
}

// `widen(x)`, where widen is a member of a base that depends on a template's parameter.
static void name_this(RuleContext *context, const Node *error) {
  rule_insert_before(context, node_token(context, error), "this->");
}

// `template struct Box<2>;` after `using namespace shapes;`.
static void qualify_instance(RuleContext *context, const Node *error) {
  const Token *const name = node_token(context, error);
  const Text whole = quoted_after(error, "instantiation of");
  const char *const own =
      text_find(whole, rule_format(context, "::%.*s", TEXT_ARGS(token_text(name))));
  const Text scope =
      own ? (Text){whole.data, (size_t)(own - whole.data)} : quoted_after(error, "in namespace");
  if (scope.length > 0 && !token_is(name - 1, "::")) {
    rule_insert_before(context, name, rule_format(context, "%.*s::", TEXT_ARGS(scope)));
  }
}

// `class F::Stored`, where Stored is an alias. Of a default argument clang says so in a note at the
// template's name.
static void drop_class_key(RuleContext *context, const Node *message) {
  const Token *const place = node_token(context, message);
  const Text alias =
      quoted_after(message, says(message, "type alias '") ? "type alias" : "typedef");
  for (const Token *key = syntax_statement_start(place); key <= place; key++) {
    const Token *last = key + 1;
    while (token_is(last + 1, "::")) {
      last += 2;
    }
    if (token_among(key, "class struct") && last > key + 1 && text_equal(token_text(last), alias)) {
      rule_replace(context, key, key, "typename");
    }
  }
}

// The class of the member function that holds this token, or NULL.
static const char *class_around(const RuleContext *context, const Token *token) {
  const FactList facts = facts_at(context, token);
  const Node *const function = facts.count ? node_function(facts.items->node) : NULL;
  return function && node_entity(function)->is_member ? link_string(&node_entity(function)->scope)
                                                      : NULL;
}

// `add_up<this->kSides>(x)`: to clang nothing that `this` leads to is a constant.
static void name_class(RuleContext *context, const Node *error) {
  const Token *const place = node_token(context, error);
  const Token *const close = place[1].symbol == '<' ? syntax_template_close(place + 1) : place;
  for (const Token *token = place; close && token <= close; token++) {
    const bool is_through_this =
        token_is(token, "this") && token_is(token + 1, "->") && token[3].symbol != '(';
    const char *const name =
        is_through_this
            ? class_around(context,
                           syntax_function_body(token) ? syntax_function_body(token) : token)
            : NULL;
    if (name) {
      rule_replace(context, token, token + 1, rule_format(context, "%s::", name));
    }
  }
}

typedef struct {
  const char *words; // of clang's message
  void (*mend)(RuleContext *context, const Node *message);
} Mend;

static const Mend MENDS[] = {
    {"explicit qualification required to use member", name_this},
    {"must occur in namespace", qualify_instance},
    {"cannot be referenced with", drop_class_key},
    {"template argument is not a constant expression", name_class},
    {"no matching function for call", name_class},
};

static const Mend *mend_for(const Node *message) {
  for (size_t i = 0; i < countof(MENDS); i++) {
    if (says(message, MENDS[i].words) &&
        (message->kind == NODE_ERROR || MENDS[i].mend == drop_class_key)) {
      return &MENDS[i];
    }
  }
  return NULL;
}

static bool has_mend(RuleContext *context, const Node *message) {
  return facts_are_of_cuda(context) && mend_for(message);
}

static void mend(RuleContext *context, const Node *message) {
  mend_for(message)->mend(context, message);
}

const Rule LOOKUP_RULE = {.name = "lookup",
                          .phase = PHASE_REWRITE,
                          .suits_cuda = true,
                          .kinds = NODE_BIT(NODE_ERROR) | NODE_BIT(NODE_NOTE),
                          .match = has_mend,
                          .apply = mend,
                          .suits_all = true};
