#include "index/overloads.h"

#include "lex/declaration.h"
#include "lex/syntax.h"

#define PAIR(runtime, driver, hip)                                                                 \
  {runtime, hip, MERGED_RUNTIME}, {                                                                \
    driver, hip, MERGED_DRIVER                                                                     \
  }
#define OPAQUE(names) {names, "void *", MERGED_HANDLE}

static const MergedType MERGED_TYPES[] = {
    PAIR("cudaError_t cudaError", "CUresult cudaError_enum", "hipError_t"),
    PAIR("cudaArray_t", "CUarray", "hipArray_t"),
    PAIR("cudaMipmappedArray_t", "CUmipmappedArray", "hipMipmappedArray_t"),
    PAIR("cudaGraphicsResource_t", "CUgraphicsResource", "hipGraphicsResource_t"),
    PAIR("cudaDeviceAttr", "CUdevice_attribute", "hipDeviceAttribute_t"),
    PAIR("cudaFuncCache", "CUfunc_cache", "hipFuncCache_t"),
    PAIR("cudaMemoryType", "CUmemorytype", "hipMemoryType"),
    PAIR("cudaStreamCaptureMode", "CUstreamCaptureMode", "hipStreamCaptureMode"),
    PAIR("cudaStreamCaptureStatus", "CUstreamCaptureStatus", "hipStreamCaptureStatus"),
    PAIR("cudaGraphNodeType", "CUgraphNodeType", "hipGraphNodeType"),
    OPAQUE("cublasHandle_t"),
    OPAQUE("cublasLtHandle_t"),
    OPAQUE("cusparseHandle_t"),
    OPAQUE("cusparseMatDescr_t"),
    OPAQUE("cusparseSpVecDescr_t"),
    OPAQUE("cusparseDnVecDescr_t"),
    OPAQUE("cusparseDnMatDescr_t"),
    OPAQUE("cusolverDnHandle_t"),
    OPAQUE("cusolverSpHandle_t"),
    OPAQUE("cusolverRfHandle_t"),
    OPAQUE("cusolverDnParams_t"),
    OPAQUE("gesvdjInfo_t"),
    OPAQUE("syevjInfo_t"),
    OPAQUE("cudaExternalMemory_t"),
    OPAQUE("cudaExternalSemaphore_t"),
    {"cudnnTensorDescriptor_t", "miopenTensorDescriptor_t", MERGED_HANDLE},
    {"cudnnFilterDescriptor_t", "miopenTensorDescriptor_t", MERGED_HANDLE},
};

const MergedType *overloads_merged_type(const Overloads *overloads, const Token *name) {
  array_each (const MergedAlias, alias, &overloads->aliases) {
    if (token_is(name, alias->name)) {
      return alias->type;
    }
  }
  // Vector types are most of the types that a file spells.
  if (!name->entry || name->entry->rows[0].kind != KIND_TYPE || name->length < strlen("CUarray") ||
      name->start[0] == '_') {
    return NULL;
  }
  for (size_t i = 0; i < countof(MERGED_TYPES); i++) {
    if (token_among(name, MERGED_TYPES[i].names)) {
      return &MERGED_TYPES[i];
    }
  }
  return NULL;
}

const Token *overloads_list_close(const Token *open) {
  return open->symbol == '<' ? syntax_template_close(open) : token_partner(open);
}

static void mix(uint64_t *hash, Text text) {
  enum { ODD_MULTIPLIER = 1000003 };
  *hash = *hash * ODD_MULTIPLIER + text_hash(text);
}

// The first token of the name before this (, where that declares a function. Else NULL.
static const Token *function_name(const Token *open) {
  const Token *name = open - 1;
  if (name->symbol == '>') {
    const Token *const angle = syntax_template_open(name);
    name = angle ? angle - 1 : name;
  }
  for (const Token *token = open - 1; token > open - 4; token--) {
    name = token_is(token, "operator") ? token : name;
  }
  const bool is_word =
      name->kind == TOKEN_NAME && !token_among(name, "sizeof decltype alignof void");
  const Token *const outer = token_enclosing(open);
  const bool is_declared = (!outer || outer->symbol == '{') && !name->in_directive;
  const Token *const brace = syntax_enclosing_brace(open);
  return is_word && is_declared && (!brace || syntax_brace_kind(brace) < BRACE_ENUM) ? name : NULL;
}

// The < of the arguments with which `template <...> struct name<` or `... name<` specialises.
static const Token *specialisation_open(const Token *type) {
  const Token *const start = syntax_statement_start(type);
  if (!token_is(start, "template")) {
    return NULL;
  }
  for (const Token *token = start + 2; token < type; token++) {
    const Token *const close = token->symbol == '<' ? syntax_template_close(token) : NULL;
    const bool is_explicit = start[1].symbol != '<' || start[2].symbol == '>';
    if (close && close > type && token[-1].kind == TOKEN_NAME &&
        (token_among(token - 2, "struct class") ||
         (is_explicit && token_symbol_in(close + 1, "(=")))) {
      return token;
    }
  }
  return NULL;
}

// A member that is defined outside its class gets the same scope as its declaration inside.
static void mix_scope(uint64_t *hash, const Token *name) {
  const Token *const brace = syntax_enclosing_brace(name);
  if (token_is(name - 1, "::")) {
    mix(hash, token_text(name - 2));
  } else if (brace && syntax_brace_kind(brace) != BRACE_LINKAGE) {
    const Token *head = syntax_statement_start(brace);
    for (const Token *token = head; token < brace; token++) {
      head = token_among(token, "struct class union namespace") ? token + 1 : head;
    }
    const Token *const last = head[1].symbol == '<' ? syntax_template_close(head + 1) : head;
    mix(hash, token_span(head, last ? last : head));
  }
}

static void mix_parameters(Arena *scratch, const Overloads *known, const Token *open,
                           const Token *close, Overload *overload) {
  const TokenRanges parameters = syntax_split(scratch, open, close);
  array_each (const TokenRange, parameter, &parameters) {
    bool is_indirect = false;
    for (const Token *token = parameter->first; token < parameter->end; token++) {
      is_indirect |= token_symbol_in(token, "*&[");
    }
    for (const Token *token = parameter->first; token < parameter->end && token->symbol != '=';
         token++) {
      const MergedType *const type = overloads_merged_type(known, token);
      const bool is_last = token + 1 == parameter->end || token_symbol_in(token + 1, "=[");
      const bool is_name = is_last && token > parameter->first && !token_is(token, "int") &&
                           declaration_type_name(token) && !token_is(token - 1, "const");
      if (type) {
        mix(&overload->shape, text_of(type->hip));
        mix(&overload->types, text_of(type->names));
        overload->type =
            overload->type && overload->type->kind != MERGED_RUNTIME ? overload->type : type;
      } else if (!is_name && !token_is(token, "enum") &&
                 (is_indirect || !token_is(token, "const"))) {
        mix(&overload->shape, token_text(token));
      }
    }
    mix(&overload->shape, text_of(","));
  }
}

static uint64_t body_hash(const Token *close) {
  const Token *open = close + 1;
  while (open - close < SYNTAX_REACH && !token_is_edge(open) && !token_symbol_in(open, "{;")) {
    open++;
  }
  uint64_t hash = 0;
  for (const Token *token = close; open->symbol == '{' && token <= open + open->to_partner;
       token++) {
    mix(&hash, token->entry && *token->entry->rows[0].hip ? text_of(token->entry->rows[0].hip)
                                                          : token_text(token));
  }
  return hash;
}

static Overload describe(Arena *arena, Arena *scratch, const Overloads *known, const Source *source,
                         const Token *name, const Token *open) {
  const Token *const close = overloads_list_close(open);
  const Directive *const branch = source_branch_at(source, name->start);
  const char *const text = source->text.data;
  Overload overload = {.name = text_copy(arena, token_text(name)),
                       .body = body_hash(close),
                       .open = (uint32_t)(open->start - text),
                       .conditional =
                           branch ? (uint32_t)(branch->first->hash->start - text) + 1 : 0,
                       .branch = branch ? (uint32_t)(branch->hash->start - text) + 1 : 0,
                       .is_static = syntax_function_has(name, "static")};
  mix_scope(&overload.shape, name);
  mix(&overload.shape, token_text(name));
  mix(&overload.shape, token_text(name + 1));
  mix_parameters(scratch, known, open, close, &overload);
  mix(&overload.shape, text_of(token_is(close + 1, "const") ? "const" : ""));
  return overload;
}

// An alias in a class, a function or a branch may be another type elsewhere in the file.
static void find_aliases(Arena *arena, const Source *source, Overloads *overloads) {
  array_each (const Token *const, at, &source->mapped) {
    const Token *const type = *at;
    const bool is_typedef = type[2].symbol == ';' && token_is(type - 1, "typedef");
    const bool is_using =
        type[1].symbol == ';' && type[-1].symbol == '=' && token_is(type - 3, "using");
    const MergedType *const merged =
        is_typedef || is_using ? overloads_merged_type(overloads, type) : NULL;
    const Token *const brace = merged ? syntax_enclosing_brace(type) : NULL;
    if (merged && (!brace || syntax_brace_kind(brace) < BRACE_RECORD) &&
        !source_is_conditional_at(source, type->start)) {
      array_push(
          arena, &overloads->aliases,
          (MergedAlias){text_copy(arena, token_text(is_typedef ? type + 1 : type - 2)), merged});
    }
  }
}

// Adds what this token is a parameter or an argument of. Returns the last token that it has read.
static const Token *add_overload(Arena *arena, Arena *scratch, const Source *source,
                                 const Token *type, Overloads *overloads) {
  const Token *open = token_enclosing(type);
  const bool is_listed = (open && open->symbol == '(') || token_symbol_in(type - 1, "<,");
  if (!is_listed || !overloads_merged_type(overloads, type)) {
    return type;
  }
  const Token *name = open && open->symbol == '(' && open->to_partner ? function_name(open) : NULL;
  if (!name) {
    open = specialisation_open(type);
    name = open ? open - 1 : NULL;
  }
  const Overload overload =
      name ? describe(arena, scratch, overloads, source, name, open) : (Overload){0};
  if (!overload.type) {
    return type;
  }
  array_push(arena, &overloads->found, overload);
  return overloads_list_close(open);
}

Overloads overloads_find(Arena *arena, Arena *scratch, const Source *source) {
  Overloads overloads = {0};
  find_aliases(arena, source, &overloads);
  // Only an alias makes it worth looking at names that are in no table.
  const size_t count = overloads.aliases.count ? source->token_count : source->mapped.count;
  const Token *done = source->tokens - 1;
  for (size_t i = 0; i < count; i++) {
    const Token *const token =
        overloads.aliases.count ? &source->tokens[i] : source->mapped.items[i];
    done = token > done ? add_overload(arena, scratch, source, token, &overloads) : done;
  }
  return overloads;
}
