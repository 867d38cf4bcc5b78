// This is a small macro expander over tokens that remember where they were written. It stops at a
// limit on depth and on size, and says that it did.
#include "index/expander.h"

#include "lex/lexer.h"

enum { DEEPEST_EXPANSION = 12, MOST_ATOMS = 20000, DEEPEST_REACH = 200 };

// A macro that is being expanded, which is not expanded again inside itself.
typedef struct Active {
  const MacroText *macro;
  const struct Active *outer;
  size_t depth;
} Active;

typedef ARRAY(Atoms) AtomLists;

typedef struct {
  Expander *expander;
  size_t budget;
} Expansion;

static const MacroText *find_macro(const Expander *expander, Text name) {
  const MacroTexts *const all = map_get(&expander->index->macros, name);
  const MacroText *found = NULL;
  for (size_t i = 0, seen = 0; all && i < all->count && seen <= expander->variant; i++) {
    if (expander->sees[all->items[i]->file->number]) {
      found = all->items[i];
      seen++;
    }
  }
  return found;
}

static const Directive *definition_of(Expander *expander, const MacroText *macro) {
  void **const slot = map_slot(expander->arena, &expander->lexed, macro->definition);
  if (!*slot) {
    Source *const source = *slot = arena_new(expander->arena, Source, 1);
    *source = source_lex(expander->arena, macro->definition, NULL);
  }
  return ((const Source *)*slot)->directives.items;
}

static Reach reach_of(Expander *expander, const MacroText *macro, size_t depth) {
  if (!macro || depth > DEEPEST_REACH) {
    return (Reach){macro != NULL, macro != NULL}; // What lies that deep may hold anything.
  }
  void **const slot = map_slot(expander->arena, &expander->reaches, macro->definition);
  if (*slot) {
    return *(const Reach *)*slot;
  }
  Reach *const reach = *slot = arena_new(expander->arena, Reach, 1);
  *reach = (Reach){macro->pastes, macro->has_stem};
  const Directive *const define = definition_of(expander, macro);
  for (const Token *token = directive_macro_body(define); token < define->end; token++) {
    const Reach inner = token->kind == TOKEN_NAME
                            ? reach_of(expander, find_macro(expander, token_text(token)), depth + 1)
                            : (Reach){0};
    reach->pastes |= inner.pastes;
    reach->has_stem |= inner.has_stem;
  }
  return *reach;
}

Reach expander_reach(Expander *expander, Text name) {
  return reach_of(expander, find_macro(expander, name), 0);
}

static Atom atom_of(Arena *arena, const Token *token, const ProjectFile *file, size_t offset) {
  Piece *const piece = arena_new(arena, Piece, 1);
  *piece = (Piece){token_text(token), file, (uint32_t)offset,
                   token_is(token - 1, "##") || token_is(token + 1, "##")};
  return (Atom){piece->text, piece, 1};
}

static Atom paste(Arena *arena, Atom left, Atom right) {
  Piece *const pieces = arena_new(arena, Piece, left.piece_count + right.piece_count);
  memcpy(pieces, left.pieces, left.piece_count * sizeof *pieces);
  memcpy(pieces + left.piece_count, right.pieces, right.piece_count * sizeof *pieces);
  return (Atom){
      text_of(string_format(arena, "%.*s%.*s", TEXT_ARGS(left.text), TEXT_ARGS(right.text))),
      pieces, left.piece_count + right.piece_count};
}

static bool spend(Expansion *expansion, size_t amount) {
  expansion->budget -= amount < expansion->budget ? amount : expansion->budget;
  expansion->expander->was_cut_short |= expansion->budget == 0;
  return expansion->budget > 0;
}

// Reads the arguments whose ( is at `*at`, and leaves `*at` at their ). The last of `most` takes
// the rest.
static bool read_arguments(Arena *arena, const Atoms *input, size_t *at, size_t most,
                           AtomLists *arguments) {
  Atoms current = {0};
  size_t depth = 0;
  for (size_t i = *at + 1; i < input->count; i++) {
    const Text text = input->items[i].text;
    const bool closes = text_is(text, ")");
    if (depth == 0 && (closes || (text_is(text, ",") && arguments->count + 1 < most))) {
      array_push(arena, arguments, current);
      current = (Atoms){0};
      if (closes) {
        *at = i;
        return true;
      }
    } else {
      depth = depth + text_is(text, "(") - closes;
      array_push(arena, &current, input->items[i]);
    }
  }
  return false;
}

static const Atoms *argument_for(const Token *token, const Token *parameters,
                                 const AtomLists *arguments) {
  static const Atoms NONE = {0};
  size_t number = 0;
  for (const Token *parameter = parameters;
       parameter && parameter < parameters + parameters->to_partner; parameter++) {
    number += parameter->symbol == ',';
    const bool is_rest = token_is(parameter, "...") && token_is(token, "__VA_ARGS__");
    if (token->kind == TOKEN_NAME &&
        (is_rest || text_equal(token_text(parameter), token_text(token)))) {
      return number < arguments->count ? &arguments->items[number] : &NONE;
    }
  }
  return NULL;
}

static Atoms expand(Expansion *expansion, const Atoms *input, const Active *active);

static Atoms substitute(Expansion *expansion, const MacroText *macro, const AtomLists *arguments,
                        const Active *active) {
  Arena *const arena = expansion->expander->atoms;
  const Directive *const define = definition_of(expansion->expander, macro);
  Atoms out = {0};
  bool left_exists = false;
  for (const Token *token = directive_macro_body(define); token < define->end; token++) {
    if (token_is(token, "##") || token->symbol == '#' || token[-1].symbol == '#') {
      continue;
    }
    Atom literal = atom_of(arena, token, macro->file,
                           macro->offset + (size_t)(token->start - define->hash->start));
    const Atoms *const argument =
        argument_for(token, directive_macro_parameters(define), arguments);
    const Atoms atoms = !argument                       ? (Atoms){&literal, 1, 1}
                        : literal.pieces->touches_paste ? *argument
                                                        : expand(expansion, argument, active);
    const bool joins = token_is(token - 1, "##") && left_exists && token[-2].symbol != ',';
    for (size_t i = 0; i < atoms.count && spend(expansion, atoms.items[i].piece_count); i++) {
      if (i == 0 && joins && out.count > 0) {
        out.items[out.count - 1] = paste(arena, out.items[out.count - 1], atoms.items[0]);
      } else {
        array_push(arena, &out, atoms.items[i]);
      }
    }
    left_exists = atoms.count > 0 || joins;
  }
  return out;
}

static bool can_expand(Expander *expander, const MacroText *macro, const Active *active) {
  const bool is_too_deep = active && active->depth >= DEEPEST_EXPANSION;
  while (macro && active && active->macro != macro) {
    active = active->outer;
  }
  if (!macro || active) {
    return false;
  }
  expander->was_cut_short |= is_too_deep && reach_of(expander, macro, 0).pastes;
  return !is_too_deep;
}

static size_t parameter_count(const Token *open) {
  size_t count = 1;
  for (const Token *token = open; token < open + open->to_partner; token++) {
    count += token->symbol == ',';
  }
  return count;
}

static Atoms expand(Expansion *expansion, const Atoms *input, const Active *active) {
  Expander *const expander = expansion->expander;
  Atoms out = {0};
  for (size_t at = 0; at < input->count && spend(expansion, 1); at++) {
    const Atom atom = input->items[at];
    const MacroText *const macro = find_macro(expander, atom.text);
    const Token *const parameters =
        macro ? directive_macro_parameters(definition_of(expander, macro)) : NULL;
    AtomLists arguments = {0};
    size_t last = at + (parameters != NULL);
    if (!can_expand(expander, macro, active) ||
        (parameters && !(last < input->count && text_is(input->items[last].text, "(") &&
                         read_arguments(expander->atoms, input, &last, parameter_count(parameters),
                                        &arguments)))) {
      array_push(expander->atoms, &out, atom);
      continue;
    }
    // A pasted name counts even where it is a macro itself.
    if (atom.piece_count > 1) {
      array_push(expander->atoms, &out, atom);
    }
    const Active inner = {macro, active, active ? active->depth + 1 : 1};
    const Atoms body =
        substitute(expansion, macro, &arguments, &(Active){NULL, active, inner.depth});
    const Atoms result = expand(expansion, &body, &inner);
    array_each (const Atom, each, &result) {
      array_push(expander->atoms, &out, *each);
    }
    at = last;
  }
  return out;
}

Atoms expander_run(Expander *expander, const ProjectFile *file, const Source *source,
                   const Token *first, const Token *last) {
  Atoms input = {0};
  for (const Token *token = first; token <= last; token++) {
    array_push(expander->atoms, &input,
               atom_of(expander->atoms, token, file, (size_t)(token->start - source->text.data)));
  }
  return expand(&(Expansion){expander, MOST_ATOMS}, &input, NULL);
}
