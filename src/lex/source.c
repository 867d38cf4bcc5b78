#include "lex/source.h"

#include "lex/scanner.h"

// An #if that has not met its #endif yet.
typedef struct {
  Directive *latest;
  Token *open_before; // the bracket that was open at the #if
  Token *open_after;  // the one left open by the branch that counts
  bool settled;
} OpenConditional;

typedef ARRAY(OpenConditional) OpenConditionals;

static DirectiveKind kind_of(const Token *name) {
  static const struct {
    const char *names;
    DirectiveKind kind;
  } KINDS[] = {
      {"define", DIRECTIVE_DEFINE},
      {"include include_next import", DIRECTIVE_INCLUDE},
      {"endif", DIRECTIVE_ENDIF},
      {"if ifdef ifndef", DIRECTIVE_IF},
      {"else", DIRECTIVE_ELSE},
      {"elif elifdef elifndef", DIRECTIVE_ELIF},
      {"pragma", DIRECTIVE_PRAGMA},
      {"undef", DIRECTIVE_UNDEF},
      {"error warning", DIRECTIVE_MESSAGE},
  };
  for (size_t i = 0; i < countof(KINDS); i++) {
    if (token_among(name, KINDS[i].names)) {
      return KINDS[i].kind;
    }
  }
  return DIRECTIVE_OTHER;
}

static Token *outer_of(Token *open) {
  return open->to_enclosing ? open + open->to_enclosing : NULL;
}

// Links a token to the innermost open bracket, and returns the one that is open after it.
static inline Token *pair_bracket(Token *token, Token *open) {
  const char symbol = token->symbol;
  if (symbol == ')' || symbol == ']' || symbol == '}') {
    // A brace also ends the round and square brackets that were left open in it.
    while (symbol == '}' && open && open->symbol != '{') {
      open = outer_of(open);
    }
    if (open && open->symbol == (symbol == ')' ? '(' : symbol == ']' ? '[' : '{')) {
      token->to_partner = (int32_t)(open - token);
      open->to_partner = -token->to_partner;
      open = outer_of(open);
    }
  }
  token->to_enclosing = open ? (int32_t)(open - token) : 0;
  return symbol == '(' || symbol == '[' || symbol == '{' ? token : open;
}

// Each branch starts with the brackets that were open at the #if, since branches often open
// the same bracket in different ways. Returns the bracket that is open after the directive.
static Token *link_conditional(Arena *arena, Source *source, OpenConditionals *stack,
                               Directive *directive, Token *open) {
  OpenConditional *const top = stack->count ? &stack->items[stack->count - 1] : NULL;
  directive->branch = top ? top->latest : NULL;
  if (directive->kind == DIRECTIVE_IF) {
    directive->first = directive;
    array_push(arena, stack, (OpenConditional){.latest = directive, .open_before = open});
    return open;
  }
  if (directive->kind < DIRECTIVE_IF) {
    return open;
  }
  if (!top) {
    array_push(arena, &source->flaws, (Flaw){FLAW_STRAY_CONDITIONAL, directive->hash->start});
    directive->kind = DIRECTIVE_OTHER;
    return open;
  }
  const Token *const test = top->latest->hash + 2;
  if (!top->settled) {
    top->settled = !(token_is(test, "0") && test + 1 == top->latest->end);
    top->open_after = top->settled ? open : top->open_before;
  }
  directive->branch = top->latest->branch;
  directive->first = top->latest->first;
  top->latest->next = directive;
  top->latest = directive;
  if (directive->kind != DIRECTIVE_ENDIF) {
    return top->open_before;
  }
  stack->count--;
  return top->open_after;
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
  Source source = {.text = text};
  scanner_run(arena, &source, mappings);

  Token *const end = source.tokens + source.token_count;
  // Directives point to one another, so they must not move.
  source.directives.items = arena_new(arena, Directive, source.directives.capacity);

  OpenConditionals stack = {0};
  Token *open = NULL;
  Token *open_in_code = NULL;
  for (Token *token = source.tokens; token < end; token++) {
    if (token->entry) {
      array_push(arena, &source.mapped, token);
    }
    if (token->kind == TOKEN_DIRECTIVE_END) {
      open = open_in_code;
    }
    open = pair_bracket(token, open);
    if (token->kind == TOKEN_DIRECTIVE) {
      Directive *const directive = &source.directives.items[source.directives.count++];
      *directive =
          (Directive){.kind = kind_of(token + 1), .hash = token, .end = token + token->to_partner};
      open_in_code = link_conditional(arena, &source, &stack, directive, open);
      open = NULL;
    }
  }
  array_each (const OpenConditional, unclosed, &stack) {
    array_push(arena, &source.flaws,
               (Flaw){FLAW_OPEN_CONDITIONAL, unclosed->latest->first->hash->start});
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
