// One pass over the directives and one over the names gather a file's summary.
#include "index/summary.h"

#include "index/branches.h"
#include "index/fences.h"
#include "index/parents.h"
#include "lex/syntax.h"
#include "support/encoding.h"
#include "support/map.h"

typedef struct {
  Arena *arena;
  Arena *scratch;
  const Source *source;
  const Mappings *mappings;
  Branches branches;
  Fences fences;
  Map seen;
  Map included_macros;
  Summary summary;
} Summariser;

static uint32_t offset_of(const Summariser *self, const char *at) {
  return (uint32_t)(at - self->source->text.data);
}

static Text keep(const Summariser *self, Text text) {
  return (Text){text_copy(self->arena, text), text.length};
}

static bool is_first_sight(Summariser *self, Text key) {
  void **const slot = map_slot(self->scratch, &self->seen, key);
  const bool first = !*slot;
  *slot = self;
  return first;
}

// Whether translation has nothing to do for this name, whoever declares it: `threadIdx`, `float4`.
static bool is_inert(const MappingEntry *entry) {
  for (size_t i = 0; i < entry->row_count; i++) {
    const MappingRow *const row = &entry->rows[i];
    if (row->fidelity != FIDELITY_SAME || row->kind == KIND_NAMESPACE ||
        row->kind == KIND_IMPLICIT || !string_is(row->name, row->hip) ||
        text_starts_with(text_of(row->header), COMPAT_FOLDER)) {
      return false;
    }
  }
  return true;
}

static void add_include(Summariser *self, const Directive *directive, const Token *header) {
  array_push(
      self->arena, &self->summary.includes,
      (Include){.written =
                    text_copy(self->arena, text_slice(token_text(header), 1, header->length - 1)),
                .offset = offset_of(self, header->start),
                .quoted = header->start[0] == '"',
                .is_conditional = directive->is_conditional,
                .is_nested = token_enclosing(directive->hash) != NULL,
                .is_dead = branches_dead_at(&self->branches, header->start),
                .is_for_hipcc = branches_for_hipcc_at(&self->branches, header->start),
                .in_macro = directive->kind == DIRECTIVE_DEFINE && header == directive->hash + 3,
                .is_test = directive->kind != DIRECTIVE_INCLUDE && header != directive->hash + 3});
}

static void add_macro(Summariser *self, const Directive *define) {
  const Token *const name = define->hash + 2;
  const Token *const body = directive_macro_body(define);
  if (text_starts_with(token_text(name), "CU2HIP_COMPAT_")) {
    array_push(self->arena, &self->summary.inlined_compat,
               text_copy(self->arena, token_text(name)));
  }
  bool pastes = false;
  bool calls = false;
  for (const Token *token = body; token < define->end; token++) {
    pastes |= token_is(token, "##") && token[-1].kind == TOKEN_NAME;
    calls |= token->symbol == '(' && token[-1].kind == TOKEN_NAME && token > body;
  }
  const bool renames = body->kind == TOKEN_NAME && body + 1 == define->end;
  const bool takes_part = pastes || renames || (calls && directive_macro_parameters(define));
  if (takes_part && name->kind == TOKEN_NAME && !fences_hold(&self->fences, name->start)) {
    self->summary.has_paste |= pastes;
    array_push(self->arena, &self->summary.macros,
               (MacroText){.name = keep(self, token_text(name)),
                           .definition = keep(self, token_span(define->hash, define->end)),
                           .offset = offset_of(self, define->hash->start),
                           .pastes = pastes});
  }
}

// `#define CONFIG "cuda.h"` is a header's name, and not a string, if the file has `#include
// CONFIG`.
static bool is_header_in_macro(const Summariser *self, const Directive *directive,
                               const Token *token) {
  return token->kind == TOKEN_STRING && token->start[0] == '"' &&
         directive->kind == DIRECTIVE_DEFINE && token == directive->hash + 3 &&
         token + 1 == directive->end && map_get(&self->included_macros, token_text(token - 1));
}

static void read_directive(Summariser *self, const Directive *directive) {
  self->summary.has_branches |= directive->kind == DIRECTIVE_IF && !directive->is_include_guard;
  self->summary.has_openmp |=
      directive->kind == DIRECTIVE_PRAGMA && token_is(directive->hash + 2, "omp");
  if (directive->kind == DIRECTIVE_DEFINE) {
    add_macro(self, directive);
  }
  for (const Token *token = directive->hash; token < directive->end; token++) {
    if (branches_of(&self->branches, directive)->sets_marks && token_is(token, "__CUDA_ARCH__")) {
      array_push(self->arena, &self->summary.mark_tests, offset_of(self, token->start));
    }
    if (token->kind == TOKEN_HEADER || is_header_in_macro(self, directive, token)) {
      add_include(self, directive, token);
    }
  }
}

static bool is_hip_spelling(const Token *token, const MappingEntry *entry) {
  for (size_t i = 0; i < entry->row_count; i++) {
    if (token_is(token, entry->rows[i].hip)) {
      return true;
    }
  }
  const Text text = token_text(token);
  return text_starts_with(text, "hip") || text_starts_with(text, "HIP") ||
         text_starts_with(text, "roc") || text_starts_with(text, "__hip");
}

static bool restates_toolkit(const Summariser *self, const Token *name, Declares what) {
  if (what == DECLARES_MACRO) {
    const Directive *const define = source_directive_of(self->source, name);
    const Token *const body = directive_macro_body(define);
    // A toolkit's switch is set by defining it: #define CUB_STDERR
    const bool is_switch = name->entry->rows[0].kind == KIND_MACRO &&
                           name->entry->rows[0].fidelity != FIDELITY_NONE && body == define->end &&
                           !directive_macro_parameters(define);
    return is_switch || is_hip_spelling(body, name->entry);
  }
  if (what != DECLARES_TYPE || token_among(name - 1, "struct class union enum typename") ||
      name[-1].symbol == '}') {
    return false;
  }
  const Token *token = syntax_statement_start(name);
  for (; !token_is_edge(token) && !token_symbol_in(token, ";{<"); token++) {
    if (token != name && token->entry && token->entry->rows[0].kind == KIND_TYPE &&
        token->entry->rows[0].library == name->entry->rows[0].library) {
      return true;
    }
  }
  return false;
}

static void add_own_name(Summariser *self, const Token *name) {
  const bool is_imported = name->entry && token_is(name - 1, "::") && token_is(name - 2, "using");
  const Declaration declaration =
      is_imported ? (Declaration){.what = DECLARES_VALUE, .scope = SCOPE_NAMESPACE}
                  : declaration_at(self->source, name);
  if (declaration.what == DECLARES_NOTHING || fences_hold(&self->fences, name->start) ||
      branches_dead_at(&self->branches, name->start)) {
    return;
  }
  OwnName own = {.what = declaration.what,
                 .scope = declaration.scope,
                 .is_conditional = source_is_conditional_at(self->source, name->start),
                 .restates_toolkit =
                     is_imported ||
                     (name->entry && restates_toolkit(self, name, declaration.what))};
  const char *const key =
      string_format(self->scratch, "%d %d %d %d %.*s", own.what, own.scope, own.is_conditional,
                    own.restates_toolkit, TEXT_ARGS(token_text(name)));
  if (is_first_sight(self, text_of(key))) {
    own.name = keep(self, token_text(name));
    array_push(self->arena, &self->summary.own_names, own);
  }
}

// `target` is a toolkit namespace that follows `using namespace` or `namespace name =`.
static void add_namespace_use(Summariser *self, const Token *target) {
  const Token *const before = target - 1 - token_is(target - 1, "::");
  const bool is_alias = before->symbol == '=' && token_is(before - 2, "namespace");
  if (!is_alias && !(token_is(before, "namespace") && token_is(before - 1, "using"))) {
    return;
  }
  Buffer use = {.arena = self->arena};
  buffer_format(&use, "%.*s=", TEXT_ARGS(is_alias ? token_text(before - 1) : text_of("")));
  for (const Token *token = target; token->kind == TOKEN_NAME || token_is(token, "::"); token++) {
    buffer_add(&use, token_text(token));
  }
  if (!fences_hold(&self->fences, target->start)) {
    string_list_add(self->arena, &self->summary.namespace_uses, buffer_text(&use).data);
  }
}

static void add_spelled(Summariser *self, const MappingEntry *entry) {
  if (is_first_sight(self, entry->name)) {
    array_push(self->arena, &self->summary.spelled, entry);
  }
}

static bool is_whole_argument(const Token *name) {
  return token_symbol_in(name - 1, "(,") && token_symbol_in(name + 1, ",)");
}

static void note_stem(Summariser *self, const Token *name) {
  const bool is_body = name[1].kind == TOKEN_DIRECTIVE_END && token_is(name - 2, "define");
  // A toolkit function pastes nothing.
  const Token *const open = is_whole_argument(name) ? token_enclosing(name) : NULL;
  if ((open && open[-1].kind == TOKEN_NAME && !open[-1].entry) || is_body ||
      token_is(name + 1, "##")) {
    array_push(self->arena, &self->summary.stems, offset_of(self, name->start));
  }
}

static void mark_macros_with_stems(const Summary *summary) {
  size_t next = 0;
  array_each (MacroText, macro, &summary->macros) {
    while (next < summary->stems.count && summary->stems.items[next] < macro->offset) {
      next++;
    }
    macro->has_stem = next < summary->stems.count &&
                      summary->stems.items[next] < macro->offset + macro->definition.length;
  }
}

// How the toolkit's names start, where that is too little to be a prefix in the tables.
static bool is_short_stem(const Token *name) {
  const Text text = token_text(name);
  return name->length <= 2 ? token_among(name, "cu CU nv __")
                           : name->in_directive && token_is(name + 1, "##") &&
                                 (text_starts_with(text, "__") || text_starts_with(text, "make_") ||
                                  text_starts_with(text, "atomic"));
}

static void note_taken_name(Summariser *self, const Token *name) {
  // One in a branch may stand in for HIP's.
  if (!token_among(name, SUMMARY_TAKEN_NAMES) || fences_hold(&self->fences, name->start) ||
      source_is_conditional_at(self->source, name->start)) {
    return;
  }
  const Declaration declaration = declaration_at(self->source, name);
  if (declaration.what == DECLARES_FUNCTION && declaration.scope == SCOPE_GLOBAL) {
    array_push(self->arena, &self->summary.taken_names, text_copy(self->arena, token_text(name)));
  }
}

static void read_name(Summariser *self, const Token *name) {
  if (name[-1].symbol == '.' || token_is(name - 1, "->")) {
    const MappingEntry *const member = mapping_find_member(self->mappings, token_text(name));
    if (member) {
      array_push(self->arena, &self->summary.members, offset_of(self, name->start));
    }
    if (member || name->entry) {
      add_spelled(self, name->entry ? name->entry : member);
    }
  } else if (name->entry) {
    add_spelled(self, name->entry);
    self->summary.has_cuda |=
        name->entry->rows[0].kind != KIND_IMPLICIT && name->entry->rows[0].kind != KIND_GUARD;
    if (name->entry->rows[0].kind == KIND_NAMESPACE) {
      add_namespace_use(self, name);
    }
    if (!is_inert(name->entry)) {
      add_own_name(self, name);
      if (name->entry->rows[0].kind != KIND_IMPLICIT) {
        note_stem(self, name);
      }
      if (name->entry->rows[0].kind == KIND_FUNCTION && is_whole_argument(name)) {
        array_push(self->arena, &self->summary.passed, name->entry);
      }
    }
  } else if (mapping_find_prefix(self->mappings, token_text(name))) {
    array_push(self->arena, &self->summary.lookalikes, offset_of(self, name->start));
    add_own_name(self, name);
    note_stem(self, name);
  } else if ((name->length == 2 || name->in_directive) && is_short_stem(name)) {
    note_stem(self, name);
  } else if (name[1].symbol == '(' && (name->start[0] == '_' || name->start[0] == 'w')) {
    note_taken_name(self, name);
  } else if (token_symbol_in(name + 1, ";,[:") &&
             mapping_find_member(self->mappings, token_text(name)) &&
             declaration_at(self->source, name).scope == SCOPE_RECORD) {
    add_own_name(self, name);
  }
}

// Whether a directive must stay above any added #include.
static bool is_preamble(const Directive *directive, bool is_cuda_unit) {
  const Token *const operand = directive->hash + 2;
  switch (directive->kind) {
  case DIRECTIVE_IF:
    return directive->is_include_guard;
  case DIRECTIVE_PRAGMA:
    return token_is(operand, "once");
  case DIRECTIVE_INCLUDE:
    // MSVC skips all before a precompiled header. nvcc has none, and its own header comes first.
    return !is_cuda_unit && token_among(operand, "\"stdafx.h\" \"pch.h\"");
  case DIRECTIVE_DEFINE:
    return (directive->branch && directive->branch + 1 == directive) ||
           token_among(operand, "NOMINMAX WIN32_LEAN_AND_MEAN _USE_MATH_DEFINES") ||
           (operand->start[0] == '_' && text_ends_with(token_text(operand), "_SOURCE"));
  default:
    return false;
  }
}

// The start of a line before the first token that is not preamble: its own line if it is a
// directive, else above the comments that touch it, since they are about it.
static uint32_t find_top(const Summariser *self, bool is_cuda_unit) {
  const Source *const source = self->source;
  const Token *first = source->tokens;
  array_each (const Directive, directive, &source->directives) {
    if (directive->hash != first || !is_preamble(directive, is_cuda_unit)) {
      break;
    }
    first = directive->end + 1;
  }
  const Text space = token_space_before(first);
  const char *at = space.data + encoding_mark_length(space);
  const char *top = first == source->tokens ? at : NULL;
  bool blank = true;
  while (at < first->start && !fences_hold(&self->fences, at)) {
    if (*at == '\n' || (*at == '\r' && at[1] != '\n')) {
      top = !top || blank || first->kind == TOKEN_DIRECTIVE ? at + 1 : top;
      blank = true;
      at++;
    } else if (*at == '/') {
      const char *const close = at[1] == '*' ? strstr(at + 2, "*/") : NULL;
      at = close ? close + 2 : at + strcspn(at, at[1] == '*' ? "" : "\r\n");
      blank = false;
    } else {
      at++;
    }
  }
  return offset_of(self, top ? top : first->start);
}

Summary summary_make(Arena *arena, Arena *scratch, const Source *source, const Mappings *mappings,
                     const Options *options, bool is_cuda_unit) {
  Summariser self = {.arena = arena,
                     .scratch = scratch,
                     .source = source,
                     .mappings = mappings,
                     .branches = branches_analyse(scratch, source, mappings, options),
                     .fences = fences_find(scratch, source)};
  array_each (const Directive, directive, &source->directives) {
    if (directive->kind == DIRECTIVE_INCLUDE && directive->hash[2].kind == TOKEN_NAME) {
      *map_slot(scratch, &self.included_macros, token_text(directive->hash + 2)) = &self;
    }
  }
  array_each (const Directive, directive, &source->directives) {
    read_directive(&self, directive);
  }
  for (const Token *token = source->tokens; token->kind != TOKEN_END; token++) {
    if (token->kind == TOKEN_NAME) {
      read_name(&self, token);
    }
    if ((token->length == strlen("<<<") ? token_is(token, "<<<") && !token_is(token - 1, "operator")
                                        : token->entry && token_is(token, "__global__")) &&
        !token->in_directive && !source_is_conditional_at(source, token->start)) {
      self.summary.has_kernels = true;
    }
    if (token->entry || (token->length == strlen("<<<") && *token->start == '<')) {
      self.summary.starts_children |= parents_starts_child(&self.branches, token);
    }
  }
  mark_macros_with_stems(&self.summary);
  self.summary.top = find_top(&self, is_cuda_unit);
  self.summary.first_define = UINT32_MAX;
  array_each (const Directive, directive, &source->directives) {
    const uint32_t offset = offset_of(&self, directive->hash->start);
    if (directive->kind == DIRECTIVE_DEFINE && offset >= self.summary.top &&
        !fences_hold(&self.fences, directive->hash->start)) {
      self.summary.first_define = offset;
      break;
    }
  }
  return self.summary;
}
