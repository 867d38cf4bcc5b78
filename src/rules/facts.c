// Finds nodes by their offsets, and works out the tokens of an expression that macros have a part
// in.
#include "rules/facts.h"

FactList facts_at(const RuleContext *context, const Token *token) {
  const uint32_t offset = (uint32_t)(token->start - context->source->text.data);
  FactList found = {0};
  if (!context->facts) {
    return found;
  }
  array_each (const View, view, &context->facts[context->file->number].views) {
    for (size_t i = tree_file_seek(view->file, offset); i < view->file->spelled_count; i++) {
      const Node *const node = link_item(&view->file->nodes, i);
      if (node->at != offset) {
        break;
      }
      if (view_counts(view, node)) {
        array_push(context->scratch, &found, (Fact){view, node});
      }
    }
  }
  return found;
}

static bool is_named(const Node *node, const Token *name) {
  return node_entity(node)->owner != OWNER_UNKNOWN && token_is(name, node_name(node));
}

FactList facts_named(const RuleContext *context, const Token *name) {
  FactList all = facts_at(context, name);
  bool has_instance = false;
  array_each (const Fact, fact, &all) {
    has_instance |= !fact->node->in_pattern && is_named(fact->node, name);
  }
  size_t kept = 0;
  array_each (const Fact, fact, &all) {
    if (is_named(fact->node, name) && !(has_instance && fact->node->in_pattern)) {
      all.items[kept++] = *fact;
    }
  }
  all.count = kept;
  return all;
}

bool facts_have_owner(const RuleContext *context, const Token *name, Owner owner) {
  const FactList named = facts_named(context, name);
  array_each (const Fact, fact, &named) {
    if (node_entity(fact->node)->owner == owner) {
      return true;
    }
  }
  return false;
}

// A call that clang could not resolve is kept as a plain expression with the same children.
FactList facts_arguments(const RuleContext *context, const Token *name, size_t place) {
  const FactList all = facts_at(context, name);
  FactList arguments = {0};
  array_each (const Fact, fact, &all) {
    const Node *const callee =
        fact->node->kind == NODE_REFERENCE ? node_parent(fact->node) : fact->node;
    const Node *const call = callee && callee->kind == NODE_NAME ? node_parent(callee) : NULL;
    const Node *const argument =
        call && call + 1 == callee && (call->kind == NODE_CALL || call->kind == NODE_EXPRESSION)
            ? node_operand(call, place + 1)
            : NULL;
    if (argument) {
      array_push(context->scratch, &arguments, (Fact){fact->view, node_written(argument)});
    }
  }
  return arguments;
}

bool facts_constant_argument(const RuleContext *context, const Token *name, size_t place,
                             uint32_t *value) {
  const FactList arguments = facts_arguments(context, name, place);
  bool is_known = false;
  array_each (const Fact, argument, &arguments) {
    const Node *const node = argument->node;
    if (node->has_value ? is_known && node->value != *value : !node->in_pattern) {
      return false;
    }
    *value = node->has_value ? node->value : *value;
    is_known |= node->has_value;
  }
  return is_known;
}

bool facts_have_error(const RuleContext *context, const Token *token, const char *words) {
  const FactList all = facts_at(context, token);
  array_each (const Fact, fact, &all) {
    if (node_is_error(fact->node, words)) {
      return true;
    }
  }
  return false;
}

bool node_calls_toolkit(const Node *node, const char *names) {
  return node->kind == NODE_CALL && node_entity(node)->owner == OWNER_TOOLKIT &&
         text_among(text_of(node_name(node)), names);
}

bool facts_are_of_cuda(const RuleContext *context) {
  return unit_is_cuda(context->view->unit);
}

const Token *node_token(const RuleContext *context, const Node *node) {
  const Token *const token =
      node && node->file == context->file_id ? source_token_at(context->source, node->at) : NULL;
  return token && token->start == context->source->text.data + node->at ? token : NULL;
}

// All that a macro's body gives has the range of the macro's use.
bool node_is_inside_macro(const Node *node) {
  if (node->file == node->range_file && node->at >= node->start && node->at < node->end) {
    return false;
  }
  const Node *const whole = node_converted(node);
  const Node *const parent = node_parent(whole);
  if (!parent || parent->start > node->start || parent->end < node->end ||
      (parent->start == node->start && parent->end == node->end)) {
    return true;
  }
  node_each (sibling, parent) {
    if (sibling != whole && sibling->start < node->end && sibling->end > node->start) {
      return true;
    }
  }
  return false;
}

static const Token *first_in_body(const RuleContext *context, const Node *node) {
  node = node_written(node);
  const Node *const object = node->kind == NODE_MEMBER ? node_operand(node, 0) : NULL;
  const Token *const anchor = object ? first_in_body(context, object) : node_token(context, node);
  return anchor && node->kind == NODE_NAME ? syntax_qualified_start(anchor) : anchor;
}

static const Token *last_in_body(const RuleContext *context, const Node *node) {
  node = node_written(node);
  const Token *const anchor = node_token(context, node);
  if (!anchor || node->kind == NODE_NAME || node->kind == NODE_MEMBER ||
      node->kind == NODE_LITERAL) {
    return anchor;
  }
  if (node->kind == NODE_PARENTHESES || node->kind == NODE_LIST) {
    return token_partner(anchor);
  }
  if (node->kind == NODE_CALL || node->kind == NODE_SUBSCRIPT) {
    const Token *const before =
        node_operand(node, 0) ? last_in_body(context, node_operand(node, 0)) : NULL;
    return before && token_symbol_in(before + 1, "([") ? token_partner(before + 1) : NULL;
  }
  if (node->kind == NODE_CAST && anchor->symbol != '(') {
    const Token *const open = syntax_call_open(anchor);
    return open ? token_partner(open) : NULL;
  }
  const bool ends_in_operand = node->kind == NODE_CAST || node->kind == NODE_BINARY ||
                               node->kind == NODE_CONDITIONAL ||
                               (node->kind == NODE_UNARY && anchor->kind == TOKEN_PUNCTUATION);
  return ends_in_operand && node->size > 1 ? last_in_body(context, node_last_child(node)) : NULL;
}

static bool is_one_expression(const RuleContext *context, const Token *first, const Token *last) {
  return first && last && first <= last && token_enclosing(first) == token_enclosing(last) &&
         source_directive_of(context->source, first) ==
             source_directive_of(context->source, last) &&
         first->to_partner >= 0 && last->to_partner <= 0 &&
         syntax_split(context->scratch, first - 1, last + 1).count == 1;
}

TokenRange node_tokens(const RuleContext *context, const Node *node) {
  const bool is_written = !node_is_inside_macro(node);
  if (is_written && node->range_file != context->file_id) {
    return (TokenRange){0};
  }
  const Token *const first =
      is_written ? source_token_at(context->source, node->start) : first_in_body(context, node);
  const Token *const last =
      is_written ? source_token_at(context->source, node->end) - 1 : last_in_body(context, node);
  return is_one_expression(context, first, last) && first->in_directive != is_written
             ? (TokenRange){first, last + 1}
             : (TokenRange){0};
}

TokenRanges node_element_tokens(const RuleContext *context, const Node *list) {
  const Token *const open = node_token(context, list);
  TokenRanges elements = open->symbol == '{' && open->to_partner
                             ? syntax_split(context->scratch, open, token_partner(open))
                             : (TokenRanges){0};
  elements.count -=
      elements.count && elements.items[elements.count - 1].first == token_partner(open);
  size_t count = 0;
  node_each (element, list) {
    count++;
  }
  array_each (const TokenRange, element, &elements) {
    if (element->first == element->end || token_is_edge(element->first) ||
        token_is_edge(element->end - 1)) {
      count = 0;
    }
  }
  return count == elements.count ? elements : (TokenRanges){0};
}

const Type *node_element_type(const Node *value) {
  const Node *const list = node_parent(value);
  const Type *const whole = node_type(list);
  size_t place = 0;
  for (const Node *earlier = list + 1; earlier < value && whole->kind != TYPE_ARRAY;
       earlier += earlier->size) {
    const Type *const part = type_part(whole, place++);
    if (earlier->kind == NODE_DESIGNATED ||
        (earlier->kind != NODE_LIST && (part->is_aggregate || part->kind == TYPE_ARRAY))) {
      return &UNKNOWN_TYPE;
    }
  }
  return whole->kind == TYPE_ARRAY    ? type_element(whole)
         : whole->kind == TYPE_RECORD ? type_part(whole, place)
                                      : whole;
}

void node_wrap(RuleContext *context, const Node *node, const char *before, const char *after) {
  rule_wrap(context, node_tokens(context, node), before, after);
}

void node_cast(RuleContext *context, const Node *node, const char *type) {
  const bool is_loose =
      node->kind == NODE_BINARY || node->kind == NODE_CONDITIONAL ||
      node->kind == NODE_EXPRESSION ||
      (node->kind == NODE_CALL && text_starts_with(text_of(node_name(node)), "operator"));
  node_wrap(context, node, rule_format(context, "(%s)%s", type, is_loose ? "(" : ""),
            is_loose ? ")" : "");
}

void facts_report_split(RuleContext *context, const Token *token, const char *advice) {
  rule_report(
      context, token, "ambiguous-type", SEVERITY_ERROR,
      "this macro or template needs a change for some of its uses, and no edit suits them all",
      advice);
}

void facts_report_refused(RuleContext *context, const Token *token, const char *message,
                          const char *advice) {
  rule_report(context, token, "refused-code", SEVERITY_ERROR, message, advice);
}
