// Runs the scanner, and then links the directives of each conditional.
#include "lex/lexer.h"

#include "lex/namesakes.h"
#include "lex/scanner.h"

// The latest directive of each conditional that has not met its #endif yet.
typedef ARRAY(Directive *) OpenConditionals;

static void link_conditional(Arena *arena, Source *source, OpenConditionals *stack,
                             Directive *directive) {
  Directive *const latest = stack->count ? stack->items[stack->count - 1] : NULL;
  directive->branch = latest;
  if (directive->kind == DIRECTIVE_IF) {
    directive->first = directive;
    array_push(arena, stack, directive);
  } else if (directive->kind > DIRECTIVE_IF && !latest) {
    array_push(arena, &source->flaws, (Flaw){FLAW_STRAY_CONDITIONAL, directive->hash->start});
    directive->kind = DIRECTIVE_OTHER;
  } else if (directive->kind > DIRECTIVE_IF) {
    directive->branch = latest->branch;
    directive->first = latest->first;
    latest->next = stack->items[stack->count - 1] = directive;
    stack->count -= directive->kind == DIRECTIVE_ENDIF;
  }
}

// `#ifndef __CUDACC__` around a few directives, with the file's code after it, only sets defaults.
static bool only_sets_defaults(const Directive *opening) {
  const Directive *inner = opening;
  while (inner != opening->next && inner[1].hash == inner->end + 1) {
    inner++;
  }
  return inner == opening->next && (inner == opening + 2 || (inner->end->kind != TOKEN_END &&
                                                             inner->end[1].kind != TOKEN_END));
}

// `#ifndef X` and `#define X` as the first things but pragmas and includes, with no #else.
static void find_include_guard(Source *source) {
  const Token *expected = source->tokens;
  for (size_t i = 0;
       i + 1 < source->directives.count && source->directives.items[i].hash == expected; i++) {
    Directive *const directive = &source->directives.items[i];
    expected = directive->end + 1;
    if (directive->kind == DIRECTIVE_IF) {
      const Token *name = directive->hash + 2;
      if (name->symbol == '!' && token_is(name + 1, "defined")) {
        name += 2 + (name[2].symbol == '(');
      } else if (!token_is(name - 1, "ifndef")) {
        return;
      }
      const Directive *const define = directive + 1;
      const bool holds_more = directive->next && !only_sets_defaults(directive);
      directive->is_include_guard = holds_more && directive->next->kind == DIRECTIVE_ENDIF &&
                                    define->kind == DIRECTIVE_DEFINE &&
                                    text_equal(token_text(define->hash + 2), token_text(name));
      return;
    }
  }
}

Source source_lex(Arena *arena, Text text, const Mappings *mappings) {
  Source source = {.text = text, .namesakes = namesakes_create(arena)};
  scanner_run(arena, &source, mappings);
  OpenConditionals stack = {0};
  array_each (Directive, directive, &source.directives) {
    link_conditional(arena, &source, &stack, directive);
  }
  for (size_t i = 0; i < stack.count; i++) {
    array_push(arena, &source.flaws,
               (Flaw){FLAW_OPEN_CONDITIONAL, stack.items[i]->first->hash->start});
  }
  find_include_guard(&source);
  array_each (Directive, directive, &source.directives) {
    directive->is_conditional = directive->branch && !directive->branch->is_include_guard;
  }
  return source;
}
