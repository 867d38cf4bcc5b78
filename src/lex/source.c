#include "lex/source.h"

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
      const bool holds_more = directive->next && directive->next->hash != define->end + 1;
      directive->is_include_guard = holds_more && directive->next->kind == DIRECTIVE_ENDIF &&
                                    define->kind == DIRECTIVE_DEFINE &&
                                    text_equal(token_text(define->hash + 2), token_text(name));
      return;
    }
  }
}

static bool is_conditional_branch(const Directive *branch) {
  return branch && !branch->is_include_guard;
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
    directive->is_conditional = is_conditional_branch(directive->branch);
  }
  return source;
}

// The last directive that starts at or before this byte.
static const Directive *directive_before(const Source *source, const char *at) {
  size_t low = 0;
  for (size_t high = source->directives.count; low < high;) {
    const size_t middle = (low + high) / 2;
    if (source->directives.items[middle].hash->start <= at) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low ? &source->directives.items[low - 1] : NULL;
}

const Directive *source_directive_of(const Source *source, const Token *token) {
  return token->in_directive ? directive_before(source, token->start) : NULL;
}

const Directive *source_branch_at(const Source *source, const char *at) {
  const Directive *const before = directive_before(source, at);
  if (!before) {
    return NULL;
  }
  const bool opens_branch = before->kind >= DIRECTIVE_IF && before->kind != DIRECTIVE_ENDIF;
  return opens_branch && at > before->end->start ? before : before->branch;
}

bool source_is_conditional_at(const Source *source, const char *at) {
  return is_conditional_branch(source_branch_at(source, at));
}

const Token *source_token_at(const Source *source, size_t offset) {
  size_t low = 0;
  for (size_t high = source->token_count; low < high;) {
    const size_t middle = (low + high) / 2;
    if (source->tokens[middle].start < source->text.data + offset) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return &source->tokens[low];
}

const Token *directive_macro_parameters(const Directive *define) {
  const Token *const open = define->hash + 3;
  return open < define->end && open->symbol == '(' && open->to_partner &&
                 token_space_before(open).length == 0
             ? open
             : NULL;
}

const Token *directive_macro_body(const Directive *define) {
  const Token *const open = directive_macro_parameters(define);
  const Token *const body = open ? open + open->to_partner + 1 : define->hash + 3;
  return body < define->end ? body : define->end;
}

bool directive_has_parameter(const Directive *directive, Text name) {
  const Token *const open = directive && directive->kind == DIRECTIVE_DEFINE
                                ? directive_macro_parameters(directive)
                                : NULL;
  for (const Token *parameter = open; open && parameter < open + open->to_partner; parameter++) {
    if (parameter->kind == TOKEN_NAME
            ? text_equal(token_text(parameter), name)
            : token_is(parameter, "...") && text_is(name, "__VA_ARGS__")) {
      return true;
    }
  }
  return false;
}
