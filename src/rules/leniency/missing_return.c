// A function that ends with no `return` works under nvcc as long as nobody uses its result. hipcc
// optimises host code too, and drops every path that leads to that end. So the end gets a value.
#include "rules/facts.h"

static bool holds(const Node *statement, NodeKind kind) {
  node_each_within (inner, statement) {
    if (inner->kind == kind) {
      return true;
    }
  }
  return false;
}

// The tree does not say which parts of a `for` are there.
static bool has_condition(const Token *keyword) {
  const Token *token = keyword ? keyword + 2 : NULL;
  while (token && !token_is_edge(token) && !token_symbol_in(token, ";)")) {
    token = token_step(token);
  }
  return token && token[1].symbol != ';';
}

// The test of `assert(0 && "why")` names nothing, and is meant to fail.
static bool always_leaves(const Node *statement) {
  for (const Node *inner = statement; inner < statement + statement->size;) {
    if (inner->kind == NODE_THROW || inner->kind == NODE_RETURN ||
        (inner->kind == NODE_CALL &&
         (node_entity(inner)->never_returns || string_is(node_name(inner), "__assert_fail")))) {
      return true;
    }
    const bool is_test = (inner->kind == NODE_CONDITIONAL || inner->kind == NODE_IF) &&
                         (inner[1].kind == NODE_NAME || holds(inner + 1, NODE_NAME));
    inner += is_test || inner->kind == NODE_LAMBDA ? inner->size : 1;
  }
  return false;
}

// Whether control can leave the statement at its end. A switch, and a chain of tests whose branches
// all return, tend to cover every case, and are left alone.
static bool runs_off(const RuleContext *context, const Node *statement) {
  const Node *const last = node_last_child(statement);
  switch (statement->kind) {
  case NODE_RETURN:
  case NODE_JUMP:
  case NODE_TRY:
    return false;
  case NODE_BLOCK:
    return !last || (runs_off(context, last) &&
                     (last->size > 1 || last == statement + 1 || !holds(statement, NODE_RETURN)));
  case NODE_SWITCH:
    return !holds(statement, NODE_RETURN);
  case NODE_IF: {
    const Node *const taken = statement + 1 + statement[1].size;
    return taken == last
               ? !statement[1].has_value &&
                     !(statement->in_pattern && holds(statement, NODE_RETURN))
               : runs_off(context, taken) ||
                     (last->kind == NODE_IF ? !holds(last, NODE_RETURN) : runs_off(context, last));
  }
  case NODE_WHILE:
  case NODE_FOR:
    return holds(statement, NODE_BREAK) ||
           (statement->kind == NODE_WHILE ? !(statement[1].has_value && statement[1].value)
                                          : has_condition(node_token(context, statement)));
  case NODE_DO:
    return runs_off(context, statement + 1) && !(last->has_value && last->value);
  default:
    return !always_leaves(statement);
  }
}

// A statement with an error is missing from the tree, and may be the `return`.
static bool has_error_within(const Tree *tree, const Node *function) {
  const Node *const errors = link_follow(&tree->errors);
  for (const Node *error = errors; error < errors + tree->error_count; error++) {
    if (error->range_file == function->range_file && error->start >= function->start &&
        error->start < function->end) {
      return true;
    }
  }
  return false;
}

// Other files are compiled with the project's host compiler, as they were.
static bool ends_empty_handed(RuleContext *context, const Node *function) {
  const Type *const result = type_element(node_type(function));
  const Node *const body =
      function->is_definition && !function->in_instance ? node_last_child(function) : NULL;
  if (!body || body->kind != NODE_BLOCK ||
      !(type_is_number(result) || result->kind == TYPE_POINTER) || result->is_reference ||
      !facts_are_of_cuda(context) || string_is(node_name(function), "main") ||
      !runs_off(context, body)) {
    return false;
  }
  // What a directive hides at the end may be a `return` too. A statement that an unknown name has
  // taken away leaves no error of its own.
  const Token *const open = node_token(context, body);
  return open && open->to_partner && !token_is_edge(token_partner(open) - 1) &&
         !token_is(syntax_statement_start(token_partner(open) - 1), "return") &&
         !has_error_within(context->view->unit->tree, function) &&
         (context->file->role == ROLE_CUDA_UNIT ||
          text_ends_with(text_of(context->file->path), ".cuh"));
}

static Text indentation_of(const Token *token) {
  const Text space = token_space_before(token);
  size_t start = space.length;
  while (start > 0 && (space.data[start - 1] == ' ' || space.data[start - 1] == '\t')) {
    start--;
  }
  return start > 0 && space.data[start - 1] == '\n' ? text_slice(space, start, space.length)
                                                    : (Text){0};
}

// On a line of its own where the brace has one, indented as the body's first statement is.
static void write_return(RuleContext *context, const Node *function) {
  const Token *const close = token_partner(node_token(context, node_last_child(function)));
  if (rule_is_dead(context, close)) {
    return;
  }
  const Text outer = indentation_of(close);
  const Text inner = indentation_of(token_partner(close) + 1);
  if (outer.data && inner.data && !close->in_directive) {
    rule_replace_range(context, (Text){outer.data, 0},
                       rule_format(context, "%.*s%sreturn {};\n", TEXT_ARGS(inner),
                                   inner.data == outer.data ? "  " : ""));
  } else {
    rule_insert_before(context, close, "return {}; ");
  }
}

const Rule MISSING_RETURN_RULE = {.name = "missing_return",
                                  .phase = PHASE_REWRITE,
                                  .kinds = NODE_BIT(NODE_FUNCTION),
                                  .match = ends_empty_handed,
                                  .apply = write_return,
                                  .suits_all = true};
