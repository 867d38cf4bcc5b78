// This finds the static device variables that are passed to cudaMemcpyToSymbol and its like, and
// adds a function that takes the address of each.
#include "buildfiles/statics.h"

#include "index/fences.h"
#include "lex/declaration.h"
#include "lex/lexer.h"
#include "lex/syntax.h"
#include "support/path.h"

#define FIRST_USE_PREFIX "cu2hip_address_of_"

static bool is_symbol_call(Text name) {
  return text_starts_with(name, "cuda") && text_contains(name, "Symbol");
}

// The names that stand alone as arguments of cudaMemcpyToSymbol and its like.
static Map symbols_of(Arena *arena, const Source *source) {
  Map names = {0};
  array_each (const Token *const, call, &source->mapped) {
    const Token *const open = is_symbol_call(token_text(*call)) ? syntax_call_open(*call) : NULL;
    const Token *const close = open ? token_partner(open) : NULL;
    for (const Token *token = open; close && token < close; token++) {
      if (token->kind == TOKEN_NAME && token_enclosing(token) == open &&
          token_symbol_in(token + 1, ",)")) {
        *map_slot(arena, &names, token_text(token)) = arena;
      }
    }
  }
  return names;
}

// The ; that ends the declaration of this static device variable; NULL if it is no such thing.
static const Token *static_declaration_end(const Source *source, const Token *name) {
  const Declaration declaration = declaration_at(source, name);
  if (declaration.what != DECLARES_VALUE || declaration.scope > SCOPE_NAMESPACE) {
    return NULL;
  }
  const Token *const brace = syntax_enclosing_brace(name);
  bool is_static = brace && token_is(brace - 1, "namespace");
  bool is_device = false;
  const Token *token = syntax_statement_start(name);
  for (; token->symbol != ';'; token++) {
    if (token_is_edge(token) || token_is(token, "template")) {
      return NULL;
    }
    is_static |= token_is(token, "static");
    is_device |= token_among(token, "__device__ __constant__");
    token = token_symbol_in(token, "([{") && token_partner(token) ? token_partner(token) : token;
  }
  return is_static && is_device && token > name ? token : NULL;
}

static void edit_source(Arena *scratch, const Project *project, Changes *changes) {
  const Source source = source_lex(scratch, changes->source, project->mappings);
  const Fences fences = fences_find(scratch, &source);
  const Map symbols = symbols_of(scratch, &source);
  for (const Token *name = source.tokens; name->kind != TOKEN_END; name++) {
    const Token *const end = name->kind == TOKEN_NAME && map_get(&symbols, token_text(name))
                                 ? static_declaration_end(&source, name)
                                 : NULL;
    if (end && !fences_hold(&fences, name->start)) {
      changes_replace(changes, (Text){end->start + 1, 0},
                      string_format(scratch,
                                    " inline auto " FIRST_USE_PREFIX
                                    "%.*s() -> decltype(&%.*s) { return &%.*s; }",
                                    TEXT_ARGS(token_text(name)), TEXT_ARGS(token_text(name)),
                                    TEXT_ARGS(token_text(name))));
    }
  }
  changes_finish(changes);
}

static bool is_concerned(const ProjectFile *file, const StringList *folders) {
  bool copies_symbols = false;
  array_each (const Use, use, &file->uses) {
    copies_symbols |= is_symbol_call(text_of(use->row->name));
  }
  for (size_t i = 0; copies_symbols && i < folders->count; i++) {
    if (path_is_within(file->absolute, folders->items[i])) {
      return true;
    }
  }
  return false;
}

void statics_name_early(Project *project, const StringList *folders) {
  Arena *const scratch = arena_create();
  for (size_t i = 0; i < project->files.count && folders->count > 0; i++) {
    ProjectFile *const file = project->files.items[i];
    const Text kept = file->changes.source;
    Text text;
    if (is_concerned(file, folders) &&
        project_text(project, file, scratch, project->arena, &text)) {
      file->changes.arena = project->arena;
      file->changes.source = text;
      edit_source(scratch, project, &file->changes);
      file->changes.source = kept;
      arena_reset(scratch);
    }
  }
  arena_destroy(scratch);
}
