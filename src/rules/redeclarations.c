// nvcc joins the __host__ and __device__ marks of all of a function's declarations. To clang they
// are a part of its signature. So where a function's prototype and definition have different
// marks, each gets the marks that it lacks.
#include "rules/own_overloads.h"
#include "rules/side.h"

enum { MARK_HOST = 1, MARK_DEVICE = 2, MARK_OTHER = 4 };

typedef struct {
  const Token *name;  // its last token
  const Token *start; // where a mark can be put
  const Token *scope; // the { of its namespace or class, or NULL
  Text owner;         // its class, or empty
  bool is_friend;
  unsigned marks;
  bool is_definition;
} Function;

typedef ARRAY(Function) Functions;

static Text record_name(const Token *brace) {
  for (const Token *token = syntax_statement_start(brace); token < brace; token++) {
    if (token_symbol_in(token + 1, ":{") || token_is(token + 1, "final")) {
      return token_text(token);
    }
  }
  return text_of("");
}

// The first token of the name that ends before these parameters, or NULL.
static const Token *name_start(const Token *open) {
  const Token *const last = open - 1;
  const Token *const keyword = last - (token_symbol_in(last, ")]") ? 2 : 1);
  return last->kind == TOKEN_NAME
             ? (token_is(last, "operator") ? NULL : last - (last[-1].symbol == '~'))
         : token_is(keyword, "operator") ? keyword
                                         : NULL;
}

static bool read_function(const Token *open, const Token *brace, Function *function) {
  const Token *const name = name_start(open);
  if (!name || !syntax_is_parameter_list(open)) {
    return false;
  }
  const Token *const end = own_overloads_declarator_end(open);
  if (!end && (brace || !token_is(token_partner(open) + 2, "default"))) {
    return false;
  }
  *function = (Function){.name = open - 1,
                         .start = syntax_statement_start(name),
                         .owner = brace ? record_name(brace) : text_of(""),
                         .scope = token_enclosing(name),
                         .is_definition = !end || end->symbol == '{'};
  if (token_is(name - 1, "::")) {
    const Token *const arguments = name[-2].symbol == '>' ? syntax_template_open(name - 2) : NULL;
    function->owner = token_text(arguments ? arguments - 1 : name - 2);
  }
  for (const Token *token = function->start; token < name; token = token_next(token)) {
    if (token_is(token, "template") && syntax_template_close(token + 1)) {
      token = syntax_template_close(token + 1);
      function->start = token_next(token);
    } else if (token->symbol == ':' || token->kind == TOKEN_STRING) {
      function->start = token_next(token); // after `public:` or `extern "C"`
    } else if (token_among(token, "__host__ __device__")) {
      function->marks |= token_is(token, "__host__") ? MARK_HOST : MARK_DEVICE;
    } else if (brace && token_is(token, "friend") && !token_is(name - 1, "::")) {
      function->is_friend = true;
      function->scope = token_enclosing(brace);
      function->owner = text_of("");
    } else if (token_among(token, "__global__ friend operator ~ =") || side_may_be_mark(token)) {
      function->marks |= MARK_OTHER;
    }
  }
  return true;
}

// The functions of namespaces and classes, by name.
static void gather(RuleContext *context, Map *by_name) {
  for (const Token *token = context->source->tokens; token->kind != TOKEN_END; token++) {
    Function function;
    if (token->symbol == '(' && name_start(token)) {
      const Token *const brace = token_enclosing(token);
      if (read_function(token, brace && syntax_brace_kind(brace) == BRACE_RECORD ? brace : NULL,
                        &function)) {
        void **const slot = map_slot(context->scratch, by_name, token_text(function.name));
        Functions *const named = *slot = *slot ? *slot : arena_new(context->scratch, Functions, 1);
        array_push(context->scratch, named, function);
      }
    }
    const bool holds_functions =
        token->symbol == '{' && token->to_partner > 0 && syntax_brace_kind(token) <= BRACE_RECORD;
    token += token->to_partner > 0 && !holds_functions ? token->to_partner : 0;
  }
}

// Of a member function, a bit each.
static unsigned qualifiers_of(const Function *function) {
  unsigned qualifiers = 0;
  for (const Token *word = token_partner(function->name + 1) + 1;
       token_among(word, "const volatile"); word++) {
    qualifiers |= token_is(word, "const") ? 1U : 2U;
  }
  return qualifiers;
}

// The parameters' names may differ, or be missing, so the last name of each is not compared.
static bool same_parameters(RuleContext *context, const Function *a, const Function *b) {
  if (qualifiers_of(a) != qualifiers_of(b) ||
      (a->name[-1].symbol == '~') != (b->name[-1].symbol == '~')) {
    return false;
  }
  const TokenRanges left = syntax_split(context->scratch, a->name + 1, token_partner(a->name + 1));
  const TokenRanges right = syntax_split(context->scratch, b->name + 1, token_partner(b->name + 1));
  for (size_t i = 0; i < left.count && left.count == right.count; i++) {
    const Token *one = left.items[i].first, *other = right.items[i].first;
    while (one < left.items[i].end && other < right.items[i].end &&
           text_equal(token_text(one), token_text(other))) {
      one++;
      other++;
    }
    const bool only_name_is_left =
        (one >= left.items[i].end - 1 || one->symbol == '=' || one[1].symbol == '=') &&
        other >= right.items[i].end - 1 && one > left.items[i].first &&
        !token_among(one - 1, "const unsigned long ::") && !token_symbol_in(one, "*&") &&
        !token_symbol_in(other, "*&");
    if (!only_name_is_left) {
      return false;
    }
  }
  return left.count == right.count;
}

static void add_marks(RuleContext *context, const Function *function, unsigned wanted) {
  const unsigned missing = wanted & ~function->marks;
  if (missing && !text_contains(context->source->text, "__device__")) {
    rule_insert_before(context, function->start,
                       missing & MARK_HOST ? "CU2HIP_HOST CU2HIP_DEVICE " : "CU2HIP_DEVICE ");
    rule_need_header(context, function->start, COMPAT_FOLDER "/spaces.h");
  } else if (missing) {
    rule_insert_before(context, function->start,
                       rule_format(context, "%s%s", missing & MARK_HOST ? "__host__ " : "",
                                   missing & MARK_DEVICE ? "__device__ " : ""));
  }
}

// Only a lone prototype and a lone definition, in one branch, are certain to be one function.
// Returns whether the file has another declaration of it.
static bool join_marks(RuleContext *context, const Functions *named, const Function *definition) {
  const Function *prototype = NULL;
  array_each (const Function, other, named) {
    if (other != definition && text_equal(other->owner, definition->owner) &&
        (other->owner.length > 0 || other->scope == definition->scope) &&
        same_parameters(context, other, definition)) {
      if (prototype || other->is_definition) {
        return true;
      }
      prototype = other;
    }
  }
  const unsigned marks = prototype ? prototype->marks | definition->marks : 0;
  if ((marks & MARK_DEVICE) && !(marks & MARK_OTHER) &&
      source_branch_at(context->source, prototype->name->start) ==
          source_branch_at(context->source, definition->name->start)) {
    add_marks(context, prototype, marks);
    add_marks(context, definition, marks);
  }
  return prototype != NULL;
}

// For a function that this file declares just once, and another file of its units marks.
static void take_marks(RuleContext *context, const Functions *named, const Function *function) {
  const DeviceFunctionList *const marked =
      map_get(&context->index->device_functions, token_text(function->name));
  if (!marked || function->is_friend || function->marks & MARK_OTHER ||
      function->marks == (MARK_HOST | MARK_DEVICE)) {
    return;
  }
  const uint64_t signature = spaces_signature(context->scratch, function->name);
  unsigned marks = 0;
  bool has_marked_prototype = false, has_marked_definition = false;
  array_each (const DeviceFunction *const, other, marked) {
    if ((*other)->signature != signature || (*other)->file == context->file ||
        !rule_is_related(context, (*other)->file)) {
      continue;
    }
    // Two definitions are two functions, which a conditional chooses between.
    if ((*other)->is_definition && function->is_definition) {
      return;
    }
    has_marked_prototype |= !(*other)->is_definition;
    has_marked_definition |= (*other)->is_definition;
    if ((*other)->is_definition != function->is_definition) {
      marks |= MARK_DEVICE | ((*other)->is_host_too ? MARK_HOST : 0);
    }
  }
  // And a host's prototype beside a whole device function belongs to the other one.
  if (has_marked_prototype && has_marked_definition && context->file->is_conditional) {
    return;
  }
  for (size_t i = 0; marks && i < named->count; i++) {
    if (&named->items[i] != function &&
        spaces_signature(context->scratch, named->items[i].name) == signature) {
      return;
    }
  }
  add_marks(context, function, marks);
}

static void join_all_marks(RuleContext *context) {
  if (context->file->is_c || !rule_unit_spells(context, "__device__")) {
    return;
  }
  Map by_name = {0};
  gather(context, &by_name);
  for (size_t i = 0; i < by_name.capacity; i++) {
    const Functions *const named = by_name.slots[i].key.data ? by_name.slots[i].value : NULL;
    for (size_t j = 0; named && named->count <= 64 && j < named->count; j++) {
      if (!named->items[j].is_definition || !join_marks(context, named, &named->items[j])) {
        take_marks(context, named, &named->items[j]);
      }
    }
  }
}

const Rule REDECLARATIONS_RULE = {.file = join_all_marks};
