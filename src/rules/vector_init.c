// CUDA's vector types are plain structs; HIP's are aliases of a class whose constructors take all
// elements or none. This rewrites what only an aggregate accepts, and drops `struct` before them.
#include "lex/declaration.h"
#include "lex/namesakes.h"
#include "lex/vector_names.h"
#include "rules/brace_target.h"
#include "rules/evident_type.h"
#include "rules/operand.h"
#include "rules/record_types.h"

#define SCALARS                                                                                    \
  "int unsigned signed long short char bool float double size_t uint uint8_t uint16_t uint32_t "   \
  "uint64_t int8_t int16_t int32_t int64_t"

static TokenRanges elements_of(RuleContext *context, const Token *open) {
  TokenRanges elements = syntax_split(context->scratch, open, token_partner(open));
  const TokenRange *last = elements.count ? &elements.items[elements.count - 1] : NULL;
  elements.count -= last && last->first == last->end;
  return elements;
}

static bool is_designated(TokenRange element) {
  return element.first->symbol == '.' && element.first[2].symbol == '=';
}

// A lone element may be a whole vector, or a macro for all the elements.
static bool is_scalar(const RuleContext *context, TokenRange element) {
  return is_designated(element) ||
         evident_type_of(context->source, element).type != ARITHMETIC_UNKNOWN;
}

static bool hides_elements(TokenRanges elements) {
  array_each (const TokenRange, element, &elements) {
    if (element->first == element->end || token_is_edge(element->first) ||
        token_is_edge(element->end - 1) || token_among(element->end - 1, "... __VA_ARGS__")) {
      return true;
    }
  }
  return false;
}

static const char *zeros(RuleContext *context, size_t count, const char *each) {
  Buffer text = {.arena = context->scratch};
  for (size_t i = 0; i < count; i++) {
    buffer_add_string(&text, each);
  }
  return buffer_text(&text).data;
}

static const char *hip_name(RuleContext *context, Text type) {
  const MappingEntry *const entry = mapping_find(context->project->mappings, type);
  const MappingRow *const row =
      entry && vector_rank(type) ? rule_choose(context, entry, -1).row : NULL;
  return row ? row->hip : text_copy(context->scratch, type);
}

// HIP would put a number in every element, so the compiler must tell a number from a vector.
static void complete_lone(RuleContext *context, Text type, TokenRange element) {
  const Token *const first = element.first;
  const Token *const declared = first + 1 == element.end ? evident_variable_type(first, 0) : NULL;
  if (first->symbol != '{' && !token_is(first, "CU2HIP_VECTOR_OF") &&
      !text_starts_with(token_text(first), "make_") && !vector_rank(token_text(first)) &&
      !(declared && vector_rank(token_text(declared)))) {
    operand_wrap(context, element,
                 rule_format(context, "CU2HIP_VECTOR_OF(%s, ", hip_name(context, type)), ")");
    rule_need_header(context, first, COMPAT_FOLDER "/vector_of.h");
  }
}

// {.y = 1} becomes {0, 1, 0}. A vector of one element has only an explicit constructor.
static void complete_vector(RuleContext *context, Text type, size_t rank, const Token *open,
                            bool is_copied) {
  const TokenRanges elements = elements_of(context, open);
  if (elements.count == 0 || hides_elements(elements) || token_partner(open)[-1].symbol == ';') {
    return;
  }
  if (elements.count == 1 && rank > 1 && !is_scalar(context, elements.items[0])) {
    complete_lone(context, type, elements.items[0]);
    return;
  }
  size_t filled = 0;
  array_each (const TokenRange, element, &elements) {
    if (is_designated(*element)) {
      const size_t place = (size_t)(element->first[1].start[0] - 'x' + 4) % 4;
      const size_t skipped = place > filled ? place - filled : 0;
      const Text designator = {element->first->start,
                               (size_t)(element->first[3].start - element->first->start)};
      rule_replace_range(context, designator, zeros(context, skipped, "0, "));
      filled += skipped;
    }
    filled++;
  }
  if (filled < rank) {
    rule_insert_after(context, elements.items[elements.count - 1].end - 1,
                      zeros(context, rank - filled, ", 0"));
  }
  if (rank == 1 && is_copied) {
    rule_insert_before(context, open, hip_name(context, type));
  }
}

// An array's initialiser may leave out the braces around each vector.
static void complete_array(RuleContext *context, const Token *type, size_t rank, const Token *open,
                           size_t dimensions) {
  const TokenRanges elements = elements_of(context, open);
  bool all_scalars = elements.count > 0;
  array_each (const TokenRange, element, &elements) {
    all_scalars = all_scalars && is_scalar(context, *element);
    if (element->first->symbol != '{' || token_partner(element->first) != element->end - 1) {
      continue;
    }
    if (dimensions > 1) {
      complete_array(context, type, rank, element->first, dimensions - 1);
    } else {
      complete_vector(context, token_text(type), rank, element->first, true);
    }
  }
  if (all_scalars && elements.count == 1 && token_among(open + 1, "0 0.0 0. 0.f 0.0f") &&
      open[-3].symbol != '[') {
    rule_replace(context, open + 1, token_partner(open) - 1, "");
    return;
  }
  const char *const name = rule_translated(context, type, type);
  for (size_t i = 0; all_scalars && i < elements.count; i += rank) {
    const size_t count = elements.count - i < rank ? elements.count - i : rank;
    rule_insert_before(context, elements.items[i].first, rule_format(context, "%s{", name));
    rule_insert_after(context, elements.items[i + count - 1].end - 1,
                      rule_format(context, "%s}", zeros(context, rank - count, ", 0")));
  }
}

// Takes one declarator, and returns the token after its initialiser.
static const Token *complete_declarator(RuleContext *context, const Token *type, size_t rank,
                                        const Token *name) {
  const Token *token = name + 1;
  size_t dimensions = 0;
  for (; token->symbol == '[' && token->to_partner && dimensions < 8; dimensions++) {
    token += token->to_partner + 1;
  }
  const bool is_copied = token->symbol == '=';
  token += is_copied;
  if (token->symbol == '{' && token->to_partner) {
    if (dimensions > 0) {
      complete_array(context, type, rank, token, dimensions);
    } else {
      complete_vector(context, token_text(type), rank, token, is_copied);
    }
  }
  while (!token_is_edge(token) && !token_symbol_in(token, ",;)}") && token - name < SYNTAX_REACH) {
    token += (token->to_partner > 0 ? token->to_partner : 0) + 1;
  }
  return token;
}

// Braces that hold several values, none of them evidently a number, may be a list of vectors.
static bool is_one_vector(RuleContext *context, TokenRange braces) {
  if (braces.first->symbol != '{' || token_partner(braces.first) != braces.end - 1) {
    return false;
  }
  const TokenRanges elements = elements_of(context, braces.first);
  bool has_scalar = false;
  array_each (const TokenRange, element, &elements) {
    has_scalar = has_scalar || is_scalar(context, *element);
  }
  return has_scalar;
}

// `vector<float4> v = {...}`, `array<float4, 2>{...}` and their like.
static void complete_container(RuleContext *context, const Token *type, size_t rank) {
  const Token *const close = syntax_template_close(type - 1);
  if (!close || close->length != 1) {
    return;
  }
  const Token *open = close + 1 + (close[1].kind == TOKEN_NAME);
  open += open->symbol == '=';
  if (open->symbol != '{' || open->to_partner < 2 ||
      token_among(syntax_qualified_start(type - 2) - 1, "-> : public protected private")) {
    return;
  }
  if (token_is(type - 2, "array")) {
    const bool is_doubled = open[1].symbol == '{' && open[1].to_partner == open->to_partner - 2;
    complete_array(context, type, rank, open + is_doubled, 1);
    return;
  }
  const TokenRanges elements = elements_of(context, open);
  array_each (const TokenRange, element, &elements) {
    if (is_one_vector(context, *element)) {
      complete_vector(context, token_text(type), rank, element->first, true);
    }
  }
}

static void complete_uses(RuleContext *context, const Token *type, size_t rank) {
  if (type[-1].symbol == '<') {
    if (brace_target_element(type - 2)) {
      complete_container(context, type, rank);
    }
    return;
  }
  if (token_is(type - 1, "new") && type[1].symbol == '[') {
    complete_declarator(context, type, rank, type);
    return;
  }
  const bool is_literal = type[-1].symbol == '(' && type[1].symbol == ')' &&
                          type[2].symbol == '{' &&
                          (type[-2].kind != TOKEN_NAME || token_is(type - 2, "return")) &&
                          !token_symbol_in(type - 2, ")]");
  const Token *const open = type + 1 + is_literal;
  if (open->symbol == '{') {
    // After -> or a base class's : the brace opens a body.
    if (open->to_partner && !token_among(type - 1, "-> : public protected private")) {
      complete_vector(context, token_text(type), rank, open, false);
    }
    return;
  }
  const Token *const enclosing = token_enclosing(type);
  const Token *name = type + 1 + token_is(type + 1, "const");
  while (name->kind == TOKEN_NAME && token_symbol_in(name + 1, "=[{,")) {
    name = complete_declarator(context, type, rank, name);
    if (name->symbol != ',' || (enclosing && enclosing->symbol != '{')) {
      break;
    }
    name++;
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

// The name that `typedef float2 name;` or `using name = float2;` declares, or NULL.
static const Token *alias_of(const Token *type) {
  if (token_is(type - 1, "typedef") && type[1].kind == TOKEN_NAME && type[2].symbol == ';') {
    return type + 1;
  }
  return type[1].symbol == ';' && type[-1].symbol == '=' && token_is(type - 3, "using") ? type - 2
                                                                                        : NULL;
}

// Up to the end of the alias's scope, or to a second definition of it in another #if branch, which
// must then have the same rank for the program to work with both.
static void complete_alias_uses(RuleContext *context, const Token *alias, size_t rank) {
  const Token *const open = token_enclosing(alias);
  const Token *const end = open ? token_partner(open) : NULL;
  for (const Token *token = alias; (token = namesake_after(context->source, token, end));) {
    if (token[1].symbol == ';' || token_is(token - 1, "using")) {
      return;
    }
    complete_uses(context, token, rank);
  }
}

static void translate_vector(RuleContext *context, const Token *type) {
  const bool is_tagged = token_is(type - 1, "struct");
  const Token *const alias = alias_of(type);
  const bool may_initialise =
      token_symbol_in(type + 1, "{)[") || type[1].kind == TOKEN_NAME || type[-1].symbol == '<';
  if ((is_tagged && token_symbol_in(token_next(type), "{:")) ||
      (!is_tagged && !alias && !may_initialise) ||
      (type->entry && !rule_is_cuda_name(context, type))) {
    return;
  }
  if (is_tagged) {
    drop_struct(context, type);
  }
  if (alias) {
    complete_alias_uses(context, alias, vector_rank(token_text(type)));
  } else if (!context->file->is_c) {
    complete_uses(context, type, vector_rank(token_text(type)));
  }
}

// The elements of one pair of braces, which members take in turn.
typedef struct {
  TokenRanges elements;
  size_t next;
} Supply;

static bool holds_vector(RuleContext *context, Text type, unsigned depth) {
  const RecordType *const record = depth < RECORD_DEPTH ? record_types_find(context, type) : NULL;
  for (size_t i = 0; record && record->is_plain && i < record->members.count; i++) {
    if (holds_vector(context, record->members.items[i].type, depth + 1)) {
      return true;
    }
  }
  return !record && vector_rank(type) > 0;
}

// They may be a macro's, whose arguments a new comma would split.
static bool is_in_parentheses(const Token *token) {
  const Token *open = token_enclosing(token);
  while (open && open->symbol == '{' && syntax_brace_kind(open) != BRACE_BODY) {
    open = token_enclosing(open);
  }
  return open && open->symbol == '(';
}

static bool take_member(RuleContext *context, RecordMember member, Supply *supply, unsigned depth);

// For an array or a record. False where the tokens do not tell how many elements it takes.
static bool take_parts(RuleContext *context, RecordMember whole, Supply *supply, unsigned depth) {
  const RecordType *const record = whole.dimensions ? NULL : record_types_find(context, whole.type);
  const size_t count = record ? record->members.count : whole.length;
  const RecordMember element = {.type = whole.type, .dimensions = whole.dimensions - 1};
  bool is_known = depth < RECORD_DEPTH && count > 0 && (!record || record->is_plain);
  for (size_t i = 0; is_known && i < count && supply->next < supply->elements.count; i++) {
    is_known = take_member(context, record ? record->members.items[i] : element, supply, depth + 1);
  }
  return is_known;
}

static void complete_braces(RuleContext *context, RecordMember whole, const Token *open,
                            unsigned depth) {
  if (!whole.dimensions && vector_rank(whole.type)) {
    complete_vector(context, whole.type, vector_rank(whole.type), open, false);
    return;
  }
  Supply supply = {.elements = elements_of(context, open)};
  whole.length = supply.elements.count;
  if (!hides_elements(supply.elements) && open[1].symbol != '.') {
    take_parts(context, whole, &supply, depth);
  }
}

static bool take_member(RuleContext *context, RecordMember member, Supply *supply, unsigned depth) {
  const TokenRange element = supply->elements.items[supply->next];
  const size_t rank = member.dimensions ? 0 : vector_rank(member.type);
  if (element.first->symbol == '{' && token_partner(element.first) == element.end - 1) {
    complete_braces(context, member, element.first, depth);
  } else if (!member.dimensions &&
             (!member.type.length || text_among(member.type, SCALARS) ||
              token_among(element.first, "true false") || !is_scalar(context, element))) {
    // A value of a type that is not evident may be the whole member, or its first part.
    const bool is_whole = !member.type.length || text_among(member.type, SCALARS) ||
                          text_starts_with(token_text(element.first), "make_");
    supply->next++;
    return is_whole;
  } else if (rank) {
    const size_t left = supply->elements.count - supply->next;
    const size_t count = left < rank ? left : rank;
    supply->next += count;
    // It is named, since bare braces would be taken for those of an enclosing array or record.
    const bool guards_commas = is_in_parentheses(element.first);
    rule_insert_before(
        context, element.first,
        rule_format(context, "%s%s{", guards_commas ? "(" : "", hip_name(context, member.type)));
    rule_insert_after(context, supply->elements.items[supply->next - 1].end - 1,
                      rule_format(context, "%s}%s", zeros(context, rank - count, ", 0"),
                                  guards_commas ? ")" : ""));
    return true;
  } else {
    return take_parts(context, member, supply, depth);
  }
  supply->next++;
  return true;
}

static bool is_all_zeros(const Token *open) {
  const Token *token = open;
  while (token < open + open->to_partner &&
         (token_symbol_in(token, "{},") || token_among(token, "0 0.0 0. 0.f 0.0f"))) {
    token++;
  }
  return token == open + open->to_partner;
}

// `Particle p = {0}`, `Particle all[2]{...}` and `Particle{...}`.
static void complete_record(RuleContext *context, const Token *open) {
  RecordMember whole = {0};
  bool is_sized = true;
  const Token *name = open - 1 - (open[-1].symbol == '=');
  for (; name->symbol == ']' && name->to_partner; whole.dimensions++) {
    is_sized = name->to_partner < -1;
    name = token_partner(name) - 1;
  }
  if (name->kind != TOKEN_NAME || token_among(name - 1, "struct class union -> : *") ||
      (open[1].kind == TOKEN_NAME && open[2].kind == TOKEN_NAME) ||
      token_previous(token_partner(open))->symbol == ';') {
    return;
  }
  const Token *declared = declaration_type_name(name);
  if (!declared && open[-1].symbol == '=') {
    declared = brace_target_assigned(open - 1);
    whole.dimensions = 0;
  }
  whole.type = token_text(declared ? declared : name);
  const RecordType *const record =
      declared || name + 1 == open ? record_types_find(context, whole.type) : NULL;
  if (!record || !holds_vector(context, whole.type, 0)) {
    return;
  }
  if (is_sized && is_all_zeros(open) && !record_types_run_code(context, whole.type, 0)) {
    rule_replace(context, open + 1, token_partner(open) - 1, "");
  } else {
    complete_braces(context, whole, open, 0);
  }
}

// The record whose constructor has this name among its initialisers, or NULL.
static const RecordType *constructed_record(RuleContext *context, const Token *name) {
  while (name[-1].symbol == ',' && token_symbol_in(name - 2, ")}") && name[-2].to_partner) {
    name = token_partner(name - 2) - 1;
  }
  const Token *const close = name - 2 - token_is(name - 2, "noexcept");
  return name[-1].symbol == ':' && close->symbol == ')' && close->to_partner
             ? record_types_find(context, token_text(token_partner(close) - 1))
             : NULL;
}

// `: position{x}` and `: position({x, y})`.
static void complete_member(RuleContext *context, const Token *open) {
  const Token *const name = open - 1 - (open[-1].symbol == '(');
  const RecordType *const record =
      name->kind == TOKEN_NAME ? constructed_record(context, name) : NULL;
  for (size_t i = 0; record && i < record->members.count; i++) {
    if (text_equal(record->members.items[i].name, token_text(name))) {
      complete_braces(context, record->members.items[i], open, 0);
    }
  }
}

static void complete_records(RuleContext *context) {
  bool has_vectors = false;
  array_each (ProjectFile *const, file, rule_related_files(context)) {
    has_vectors = has_vectors || (*file)->summary.has_vector_members;
  }
  for (const Token *open = context->source->tokens; has_vectors && open->kind != TOKEN_END;
       open++) {
    if (open->symbol == '{' && open->to_partner > 1 && open[-1].symbol != ')') {
      complete_record(context, open);
      complete_member(context, open);
    }
  }
}

static void complete_assignments(RuleContext *context) {
  if (!context->file->is_c && context->index->has_vector_members) {
    complete_records(context);
  }
  bool has_vectors = false;
  array_each (const Token *const, token, &context->source->mapped) {
    has_vectors = has_vectors ||
                  ((*token)->entry->rows[0].kind == KIND_TYPE && vector_rank(token_text(*token)));
  }
  for (const Token *open = context->source->tokens; has_vectors && open->kind != TOKEN_END;
       open++) {
    if (open->symbol != '{' || open->to_partner < 2) {
      continue;
    }
    const Token *const type = brace_target(context, open);
    if (type && vector_rank(token_text(type)) && type->entry && rule_is_cuda_name(context, type)) {
      complete_vector(context, token_text(type), vector_rank(token_text(type)), open, true);
    }
  }
}

const Rule VECTOR_INIT_RULE = {
    .words = VECTOR_NAMES, .word = translate_vector, .file = complete_assignments};
