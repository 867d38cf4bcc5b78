// The index links each name to the first and the next token of the same spelling.
#include "lex/namesakes.h"

#include "support/map.h"

// Building the index costs about this many passes.
enum { PASSES_BEFORE_INDEX = 8 };

// Distances in tokens; 0 where there is no other.
typedef struct {
  int32_t to_first;
  int32_t to_next;
} Links;

struct Namesakes {
  Arena *arena;
  size_t steps;    // that searches have taken so far
  Links *links;    // one a token, or NULL
  Map definitions; // name: Definitions
  bool has_definitions;
};

struct Namesakes *namesakes_create(Arena *arena) {
  struct Namesakes *const namesakes = arena_new(arena, struct Namesakes, 1);
  namesakes->arena = arena;
  return namesakes;
}

static Links *link_names(Arena *arena, const Source *source) {
  Links *const links = arena_new(arena, Links, source->token_count);
  Map latest = {0};
  for (size_t i = 0; i < source->token_count; i++) {
    if (source->tokens[i].kind != TOKEN_NAME) {
      continue;
    }
    void **const slot = map_slot(arena, &latest, token_text(&source->tokens[i]));
    Links *const previous = *slot;
    if (previous) {
      previous->to_next = (int32_t)(&links[i] - previous);
      links[i].to_first = previous->to_first - previous->to_next;
    }
    *slot = &links[i];
  }
  return links;
}

// NULL while searching is still cheaper.
static const Links *links_of(const Source *source, const Token *name) {
  struct Namesakes *const self = source->namesakes;
  if (!self->links && self->steps > source->token_count * PASSES_BEFORE_INDEX) {
    self->links = link_names(self->arena, source);
  }
  return self->links ? &self->links[name - source->tokens] : NULL;
}

// From `from` up to, but without, `stop`.
static const Token *search(const Source *source, const Token *name, const Token *from,
                           const Token *stop) {
  const Token *token = from;
  while (token != stop && !(token->length == name->length && token->start[0] == name->start[0] &&
                            memcmp(token->start, name->start, name->length) == 0)) {
    token++;
  }
  source->namesakes->steps += (size_t)(token - from);
  return token != stop ? token : NULL;
}

const Token *namesake_first(const Source *source, const Token *name) {
  if (name->kind != TOKEN_NAME) {
    return NULL;
  }
  const Links *const links = links_of(source, name);
  return links ? name + links->to_first : search(source, name, source->tokens, name + 1);
}

const Token *namesake_after(const Source *source, const Token *name, const Token *end) {
  const Token *const last = source->tokens + source->token_count;
  const Token *const stop = end && end < last ? end : last;
  if (name->kind != TOKEN_NAME || name >= stop) {
    return NULL;
  }
  const Links *const links = links_of(source, name);
  if (!links) {
    return search(source, name, name + 1, stop);
  }
  return links->to_next && name + links->to_next < stop ? name + links->to_next : NULL;
}

Definitions namesake_definitions(const Source *source, Text name) {
  struct Namesakes *const self = source->namesakes;
  for (size_t i = 0; !self->has_definitions && i < source->directives.count; i++) {
    const Directive *const define = &source->directives.items[i];
    if (define->kind == DIRECTIVE_DEFINE) {
      void **const slot = map_slot(self->arena, &self->definitions, token_text(define->hash + 2));
      Definitions *const named = *slot = *slot ? *slot : arena_new(self->arena, Definitions, 1);
      array_push(self->arena, named, define);
    }
  }
  self->has_definitions = true;
  const Definitions *const named = map_get(&self->definitions, name);
  return named ? *named : (Definitions){0};
}
