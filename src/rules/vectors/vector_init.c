// CUDA's vector types are plain structs. HIP's are aliases of a class, whose constructors take all
// elements, or one for all of them. This rewrites the initialisers that only an aggregate takes as
// CUDA means them, and drops `struct` before the types.
#include "lex/namesakes.h"
#include "rules/cue.h"
#include "rules/facts.h"
#include "rules/vectors/vector_type.h"

#define GENERIC_HEADER COMPAT_FOLDER "/vector_of.h"
#define ADVICE "HIP's vectors take all of their elements or none. Write each one out, or use make_."

enum { DEEPEST_MEMBER = 32 };

static bool is_vector(const Type *type) {
  return vector_type_rank(type) > 0;
}

static const char *hip_name(RuleContext *context, const Type *type) {
  const char *const name = link_string(type->alias ? &type->alias : &type->name);
  const char *const hip = rule_hip_name(context, text_of(name));
  if (hip && !string_is(hip, name)) {
    rule_set_suits_cuda(context, false);
  }
  return hip ? hip : name;
}

static const char *repeated(RuleContext *context, size_t count, const char *each) {
  Buffer text = {.arena = context->scratch};
  for (size_t i = 0; i < count; i++) {
    buffer_add_string(&text, each);
  }
  return buffer_text(&text).data;
}

// Whether a value goes to the first element of an aggregate, where it could be the whole of it. The
// toolkit's classes other than vectors, such as half, convert to numbers.
static bool starts_aggregate(const Node *value, const Type *aggregate) {
  const Type *const type = node_type(node_written(value));
  const bool is_string = type->kind == TYPE_ARRAY && aggregate->kind == TYPE_ARRAY &&
                         type_element(aggregate)->length == 1;
  return value->kind != NODE_LIST && !is_string && type->identity != aggregate->identity &&
         (type->kind != TYPE_RECORD || type->owner == OWNER_TOOLKIT || !is_vector(aggregate));
}

// A list that fills an array or a struct may leave out the braces around each vector in it.
typedef struct {
  RuleContext *context;
  const Node *next;
  const Node *end;
  size_t place;
  const TokenRanges *tokens; // NULL: only look
  bool has_bare_vector;
} Supply;

static void advance(Supply *supply) {
  supply->next += supply->next->size;
  supply->place++;
}

// The ( around these values, or NULL. It may be a macro's, whose arguments a new comma would split.
static const Token *parenthesis_around(const Token *token) {
  const Token *open = token_enclosing(token);
  while (open && open->symbol == '{' && syntax_brace_kind(open) != BRACE_BODY) {
    open = token_enclosing(open);
  }
  return open && open->symbol == '(' ? open : NULL;
}

static bool is_macro_argument(const RuleContext *context, const Token *token) {
  const Token *const open = parenthesis_around(token);
  return open && (map_get(&context->index->macros, token_text(open - 1)) ||
                  namesake_definitions(context->source, token_text(open - 1)).count > 0);
}

// It is named, since bare braces would be taken for those of an enclosing array or struct.
static void take_vector(Supply *supply, const Type *vector) {
  const size_t first = supply->place;
  while (supply->next < supply->end && supply->place - first < vector_type_rank(vector)) {
    advance(supply);
  }
  supply->has_bare_vector = true;
  if (supply->tokens) {
    RuleContext *const context = supply->context;
    const TokenRange range = {supply->tokens->items[first].first,
                              supply->tokens->items[supply->place - 1].end};
    const bool guards_commas = parenthesis_around(range.first) != NULL;
    rule_wrap(
        context, range,
        rule_format(context, "%s%s{", guards_commas ? "(" : "", hip_name(context, vector)),
        rule_format(context, "%s}%s",
                    repeated(context, vector_type_rank(vector) - (supply->place - first), ", 0"),
                    guards_commas ? ")" : ""));
  }
}

// It stops at a designator, and where a type is not known.
static void take_parts(Supply *supply, const Type *whole, unsigned depth) {
  const bool is_array = whole->kind == TYPE_ARRAY;
  const size_t count = is_array ? whole->length : whole->part_count;
  for (size_t i = 0; i < count && supply->next < supply->end; i++) {
    const Type *const part = is_array ? type_element(whole) : type_part(whole, i);
    const Node *const value = supply->next;
    if (!type_is_known(part) || value->kind == NODE_DESIGNATED || depth > DEEPEST_MEMBER ||
        (value->kind != NODE_LIST && !type_is_known(node_type(value)))) {
      supply->end = value;
    } else if ((part->kind != TYPE_ARRAY && !part->is_aggregate) || part->is_reference ||
               !starts_aggregate(value, part)) {
      advance(supply);
    } else if (is_vector(part)) {
      take_vector(supply, part);
    } else {
      take_parts(supply, part, depth + 1);
    }
  }
}

static bool name_bare_vectors(RuleContext *context, const Node *list, const TokenRanges *tokens) {
  Supply supply = {
      .context = context, .next = list + 1, .end = list + list->size, .tokens = tokens};
  if (list->size > 1 &&
      (node_type(list)->kind == TYPE_ARRAY || starts_aggregate(list + 1, node_type(list)) ||
       list[1].kind == NODE_LIST)) {
    take_parts(&supply, node_type(list), 0);
  }
  return supply.has_bare_vector;
}

static size_t element_count(const Node *list) {
  size_t count = 0;
  node_each (element, list) {
    count++;
  }
  return count;
}

// `= {1}`, as against `float1{1}` and `v{1}`. A vector of one element has only an explicit
// constructor.
static bool is_copied(const Token *open) {
  return token_symbol_in(open - 1, "=(,{") || token_is(open - 1, "return");
}

// The tree has no instances of the initialiser in `template <class T> struct Sum { T value{1}; }`.
// It has the types of the class's objects, which show whether T is ever a vector.
static bool may_fill_vector_member(const RuleContext *context, const Node *list) {
  const Node *const member =
      list->in_pattern && element_count(list) == 1 ? node_parent(list) : NULL;
  if (!member || node_entity(member)->kind != ENTITY_FIELD ||
      node_entity(member + 1)->kind != ENTITY_TYPE_PARAMETER) {
    return false;
  }
  const Tree *const tree = context->view->unit->tree;
  const TreeFile *const files = link_follow(&tree->files);
  for (const TreeFile *file = files; file < files + tree->file_count; file++) {
    for (size_t i = 0; i < file->count; i++) {
      const Type *const type = type_without_extents(node_type(link_item(&file->nodes, i)));
      if (string_is(link_string(&type->name), link_string(&node_entity(member)->scope)) &&
          type_holds(type, is_vector)) {
        return true;
      }
    }
  }
  return false;
}

static bool needs_change(RuleContext *context, const Node *list) {
  const Type *const type = node_type(list);
  const size_t rank = vector_type_rank(type);
  if (unit_is_c(context->view->unit) || list->size == 1) {
    return false;
  }
  if (!rank) {
    return type_holds(type, is_vector) ? name_bare_vectors(context, list, NULL)
                                       : may_fill_vector_member(context, list);
  }
  const Token *const open = node_token(context, list);
  const Node *const first = list + 1;
  const size_t count = element_count(list);
  if (!open || first->kind == NODE_DESIGNATED) {
    return open != NULL;
  }
  // A lone value may be a whole vector, and a pack any number of values.
  const bool is_settled =
      count > 1 ? !list->in_pattern || !token_is(token_partner(open) - 1, "...")
                : type_is_known(node_type(first)) && node_type(first)->identity != type->identity;
  return is_settled && (count < rank || (rank == 1 && is_copied(open)));
}

// {.y = 1} becomes {0, 1, 0}.
static void complete_vector(RuleContext *context, const Node *list) {
  const Token *const open = node_token(context, list);
  const size_t rank = vector_type_rank(node_type(list));
  const TokenRanges elements = node_element_tokens(context, list);
  size_t filled = element_count(list);
  array_each (const TokenRange, element, &elements) {
    if (element->first->symbol == '.' && element->first[2].symbol == '=') {
      const size_t place = (size_t)(element->first[1].start[0] - 'x' + 4) % 4;
      const size_t written = (size_t)(element - elements.items) + filled - elements.count;
      const size_t skipped = place > written ? place - written : 0;
      rule_replace_range(
          context,
          (Text){element->first->start, (size_t)(element->first[3].start - element->first->start)},
          repeated(context, skipped, "0, "));
      filled += skipped;
    }
  }
  const Token *const close = token_partner(open);
  const Token *const last = close - 1 - (close[-1].symbol == ',');
  const char *const name = hip_name(context, node_type(list));
  if (filled < rank) {
    rule_insert_after(context, last, repeated(context, rank - filled, ", 0"));
  }
  if (rank == 1 && is_copied(open)) {
    rule_insert_before(context, open, name);
  } else if (element_count(list) == 1 && is_macro_argument(context, open)) {
    rule_wrap(context, (TokenRange){open, close + 1}, rule_format(context, "(%s", name), ")");
  }
}

// Whether the list's type depends on a template's parameter, so that it may be no vector at all.
static bool is_generic(const RuleContext *context) {
  array_each (const Fact, peer, &context->peers) {
    // In a template, a list with a dependent value has no type of its own.
    const Node *typed = peer->node;
    while (!type_is_known(node_type(typed)) && typed->to_parent &&
           node_parent(typed)->kind == NODE_LIST) {
      typed = node_parent(typed);
    }
    const Node *const parent = node_parent(typed);
    const Type *const type =
        type_is_known(node_type(typed)) ? node_type(typed)
        : parent && (parent->kind == NODE_CAST ||
                     (parent->kind == NODE_CALL && parent[1].kind == NODE_REFERENCE))
            ? node_type(parent)
            : node_wanted_type(typed);
    if (peer->node->in_pattern && !type_is_known(type_without_extents(type))) {
      return true;
    }
  }
  return false;
}

// The T of `T{1}`, `T x = {1}` and `T all[4] = {1}`, or NULL.
static const char *generic_name(RuleContext *context, const Node *list, const Token *open) {
  // `: sum{1}` in a constructor.
  if (is_vector(node_type(list)) && list->to_parent && node_parent(list)->kind == NODE_FUNCTION &&
      node_entity(list - 1)->kind == ENTITY_FIELD) {
    return rule_format(context, "decltype(%s)", node_name(list - 1));
  }
  array_each (const Fact, peer, &context->peers) {
    const Node *const parent = peer->node->in_pattern ? node_parent(peer->node) : NULL;
    const Token *const type = parent && parent->kind != NODE_RETURN &&
                                      node_entity(parent + 1)->kind == ENTITY_TYPE_PARAMETER
                                  ? node_token(context, parent + 1)
                                  : NULL;
    if (type &&
        (type + 1 == open || (parent->kind == NODE_VARIABLE &&
                              type_without_extents(node_type(parent))->kind == TYPE_DEPENDENT &&
                              !token_is(type + 1, "::") && type[-1].symbol != '<'))) {
      return text_copy(context->scratch, token_text(type));
    }
    if (parent && parent->kind == NODE_VARIABLE && is_vector(node_type(list))) {
      return rule_format(context, "decltype(%s)", node_name(parent));
    }
  }
  return NULL;
}

// `{x}` in a macro, whose x may be a whole vector in another use.
static bool holds_parameter(const RuleContext *context, const Token *open) {
  return open->to_partner == 2 &&
         directive_has_parameter(source_directive_of(context->source, open), token_text(open + 1));
}

// In a template a lone number is left to the compiler, which knows whether T is a vector.
static void complete_generic(RuleContext *context, const Node *list) {
  const Token *const open = node_token(context, list);
  const TokenRange all = {open + 1, token_partner(open) - (token_partner(open)[-1].symbol == ',')};
  if (!is_generic(context)) {
    if (is_vector(node_type(list)) && element_count(list) == 1 &&
        (list->in_instance || holds_parameter(context, open))) {
      rule_set_suits_cuda(context, false);
      rule_wrap(context, all,
                rule_format(context, "CU2HIP_VECTOR_OF(%s, ", hip_name(context, node_type(list))),
                ")");
      rule_need_header(context, open, GENERIC_HEADER);
    }
    return;
  }
  const char *const name = element_count(list) == 1 ? generic_name(context, list, open) : NULL;
  const bool is_zero = all.first + 1 == all.end && token_among(all.first, "0 0.0 0. 0.f 0.0f");
  if (!name) {
    facts_report_split(context, open, ADVICE);
  } else if (!is_zero) {
    rule_set_suits_cuda(context, false);
    rule_wrap(context, all, rule_format(context, "CU2HIP_FIRST_OF(%s, ", name), ")");
    rule_need_header(context, open, GENERIC_HEADER);
  } else if (node_type(list)->kind == TYPE_ARRAY) {
    rule_wrap(context, all, rule_format(context, "%s{", name), "}");
  } else if (is_copied(open)) {
    rule_insert_before(context, open, name);
  }
}

// `= {0}` is `= {}` for a type with no default initialisers, unless it gives an array its length.
static bool only_clears(const Node *list, const Token *open) {
  return list->size == 2 && open->to_partner == 2 && token_among(open + 1, "0 0.0 0. 0.f 0.0f") &&
         type_without_extents(node_type(list))->is_plain &&
         !(node_type(list)->kind == TYPE_ARRAY && node_type(list)->length == 1);
}

// Another build may have more or fewer values in it.
static bool holds_directive(const Token *open) {
  const Token *token = open;
  while (token < token_partner(open) && !token_is_edge(token)) {
    token++;
  }
  return token < token_partner(open);
}

static void complete_list(RuleContext *context, const Node *list) {
  const Token *const open = node_token(context, list);
  const TokenRanges elements = node_element_tokens(context, list);
  // In a template, what an earlier translation has wrapped still looks like a lone value.
  if (open->symbol != '{' || !open->to_partner || token_is(open + 1, "CU2HIP_FIRST_OF")) {
    return;
  }
  if (holds_directive(open) && is_vector(node_type(list))) {
    facts_report_split(context, open, ADVICE);
    return;
  }
  if (!is_vector(node_type(list)) && type_is_known(node_type(list)) && only_clears(list, open)) {
    rule_replace(context, open + 1, open + 1, "");
  } else if (element_count(list) == 1 &&
             (is_generic(context) ||
              (vector_type_rank(node_type(list)) > 1 && holds_parameter(context, open)))) {
    complete_generic(context, list);
  } else if (is_vector(node_type(list))) {
    complete_vector(context, list);
  } else if (elements.count) {
    name_bare_vectors(context, list, &elements);
  } else {
    facts_report_split(context, open, ADVICE);
  }
}

static void drop_struct(RuleContext *context, const Token *type) {
  const bool is_declaration = type[1].symbol == ';';
  const bool restates =
      token_is(type - 2, "typedef") && text_equal(token_text(type), token_text(type + 1));
  if (is_declaration || restates) {
    rule_replace(context, type - 1 - restates, type + 1 + restates, "");
    rule_need_header(context, type, "hip/hip_vector_types.h");
  } else {
    rule_replace_range(context, (Text){type[-1].start, (size_t)(type->start - type[-1].start)}, "");
  }
}

static void check_tag(RuleContext *context, const Token *type) {
  if (token_is(type - 1, "struct") && !token_symbol_in(token_next(type), "{:") &&
      (!type->entry || rule_is_cuda_name(context, type))) {
    drop_struct(context, type);
  }
}

// Clear where the statement spells a vector type, and the list is no whole vector of that type.
static Cue cue_list(RuleContext *context, const Token *open) {
  if (!cue_opens_list(open) || !rule_unit_has_vectors(context)) {
    return CUE_NONE;
  }
  const Token *outermost = open;
  while (token_symbol_in(outermost - 1, "{,") && token_enclosing(outermost) &&
         token_enclosing(outermost)->symbol == '{') {
    outermost = token_enclosing(outermost);
  }
  for (const Token *type = syntax_statement_start(outermost);
       type < outermost && open[1].symbol != '{'; type++) {
    const size_t rank = type->entry ? vector_rank(token_text(type)) : 0;
    if (rank && type[1].symbol != '*' && !text_starts_with(token_text(open + 1), "make_")) {
      return syntax_split(context->scratch, open, token_partner(open)).count != rank ||
                     open[1].symbol == '.' || rank == 1
                 ? CUE_CLEAR
                 : CUE_NONE;
    }
  }
  return CUE_FAINT;
}

const Rule VECTOR_INIT_RULE = {.name = "vector_init",
                               .phase = PHASE_REWRITE,
                               .suits_cuda = true,
                               .words = VECTOR_NAMES,
                               .word = check_tag,
                               .cues = "{",
                               .cue = cue_list,
                               .kinds = NODE_BIT(NODE_LIST),
                               .match = needs_change,
                               .apply = complete_list,
                               .apply_generic = complete_generic,
                               .advice = ADVICE};
