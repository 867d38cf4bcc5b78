// Each node of a place votes with the edits that the rule makes for it. Findings and headers need
// no agreement, so those of every node are kept.
#include "rules/sites.h"

#include "rules/facts.h"

// In `a + b + c` both sums start at a.
static size_t depth_at_anchor(const Node *node) {
  size_t depth = 0;
  for (const Node *outer = node;
       (outer = node_parent(outer)) && outer->at == node->at && outer->file == node->file;) {
    depth += outer->kind == node->kind;
  }
  return depth;
}

// Braces fill an aggregate in one instance, and call a constructor in another.
static bool is_braces(const RuleContext *context, const Node *node) {
  const Token *const anchor = node_token(context, node);
  return (node->kind == NODE_LIST || node->kind == NODE_CONSTRUCT) && !node->is_implicit &&
         anchor && anchor->symbol == '{';
}

static bool is_peer(const RuleContext *context, const Rule *rule, const Node *node,
                    const Node *other) {
  if (!rule->wraps_value) {
    return (other->kind == node->kind || (is_braces(context, node) && is_braces(context, other))) &&
           depth_at_anchor(other) == depth_at_anchor(node);
  }
  if (!node_is_expression(other) || other->is_implicit) {
    return false;
  }
  const TokenRange own = node_tokens(context, node);
  const TokenRange theirs = node_tokens(context, other);
  return own.first == theirs.first && own.end == theirs.end;
}

static bool lies_within(const Node *node, const Node *list) {
  while (node && !(node->file == list->file && node->at == list->at)) {
    node = node_parent(node);
  }
  return node != NULL;
}

// Where braces copy a value or follow a class's name, the tree has no node at them. Such a use is
// found through the first value in the braces, which then stands for it.
static void add_uses_with_no_list(const RuleContext *context, const Node *list, FactList *peers) {
  const Token *const open = node_token(context, list);
  const Token *const first = list->size > 1 ? node_token(context, list + 1) : NULL;
  const FactList uses = first && first > open && first < open + open->to_partner
                            ? facts_at(context, first)
                            : (FactList){0};
  array_each (const Fact, use, &uses) {
    if (node_is_expression(use->node) && !use->node->in_pattern && !lies_within(use->node, list)) {
      array_push(context->scratch, peers, *use);
    }
  }
}

static FactList peers_of(const RuleContext *context, const Rule *rule, const Node *node) {
  const Token *const anchor = node_token(context, node);
  FactList near = anchor ? facts_at(context, anchor) : (FactList){0};
  array_each (const View, view, &context->facts[context->file->number].views) {
    for (size_t i = view->file->spelled_count; !anchor && i < view->file->count; i++) {
      const Node *const other = link_item(&view->file->nodes, i);
      if (other->start == node->start && view_counts(view, other)) {
        array_push(context->scratch, &near, (Fact){view, other});
      }
    }
  }
  size_t kept = 0;
  array_each (const Fact, fact, &near) {
    if (is_peer(context, rule, node, fact->node)) {
      near.items[kept++] = *fact;
    }
  }
  near.count = kept;
  if (node->kind == NODE_LIST && !rule->wraps_value) {
    add_uses_with_no_list(context, node, &near);
  }
  return near;
}

static bool is_among(const Edit *edit, const Edit *first, const Edit *end) {
  for (; first < end; first++) {
    if (first->start == edit->start && first->end == edit->end &&
        string_is(first->text, edit->text)) {
      return true;
    }
  }
  return false;
}

// Of the edits from `from` on, keeps those that are not among the ones from `first` up to there.
static void drop_repeats(Changes *changes, size_t first, size_t from) {
  Edit *const edits = changes->edits.items;
  size_t kept = from;
  for (size_t i = from; i < changes->edits.count; i++) {
    if (!is_among(&edits[i], edits + first, edits + from)) {
      edits[kept++] = edits[i];
    }
  }
  changes->edits.count = kept;
}

// False if the peers disagree.
static bool vote(RuleContext *context, const Rule *rule) {
  Changes *const changes = context->changes;
  const size_t first = changes->edits.count;
  size_t fewest = SIZE_MAX;
  array_each (const Fact, peer, &context->peers) {
    context->view = peer->view;
    const size_t from = changes->edits.count;
    const bool matches =
        (rule->kinds & NODE_BIT(peer->node->kind)) && rule->match(context, peer->node);
    if (matches) {
      rule->apply(context, peer->node);
    }
    // A template as it is written, and code that an error hides, have no say.
    const size_t made = changes->edits.count - from;
    if (matches || (!peer->node->in_pattern && type_is_known(node_type(peer->node)))) {
      fewest = made < fewest ? made : fewest;
    }
    drop_repeats(changes, first, from);
  }
  const bool agree =
      rule->suits_all || changes->edits.count == first || changes->edits.count - first == fewest;
  changes->edits.count = agree ? changes->edits.count : first;
  return agree;
}

static void apply_at(RuleContext *context, const Rule *rule, Fact match, const Token *place) {
  if (vote(context, rule)) {
    return;
  }
  const Changes *const changes = context->changes;
  const size_t before = changes->edits.count + changes->findings.count;
  context->view = match.view;
  if (rule->apply_generic) {
    rule->apply_generic(context, match.node);
  }
  if (changes->edits.count + changes->findings.count == before) {
    facts_report_split(context, place, rule->advice);
  }
}

void sites_apply(RuleContext *context, const Rule *rule, const FactList *matches) {
  Map done = {0};
  array_each (const Fact, match, matches) {
    const Node *const node = match->node;
    if (map_get(&done, (Text){(const char *)&match->node, sizeof(void *)})) {
      continue;
    }
    const Token *const anchor = node_token(context, node);
    const Token *const place = rule->wraps_value ? node_tokens(context, node).first : anchor;
    if (!place) {
      // If it is written whole in another file, it is edited there.
      if (anchor && (node_is_inside_macro(node) || node->range_file == context->file_id)) {
        rule_report(context, anchor, "ambiguous-type", SEVERITY_ERROR,
                    "this value needs a change, and a macro puts it together from several places",
                    rule->advice);
      }
      continue;
    }
    context->peers = peers_of(context, rule, node);
    array_each (const Fact, peer, &context->peers) {
      *map_slot(context->scratch, &done, (Text){(const char *)&peer->node, sizeof(void *)}) =
          context;
    }
    apply_at(context, rule, *match, place);
  }
}
