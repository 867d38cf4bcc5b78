// With nvcc an explicit instantiation or specialisation takes its template's __global__ or
// __device__. To clang, one with no mark is of a host template.
#include "lex/namesakes.h"
#include "rules/side.h"

enum { MARK_HOST = 1, MARK_DEVICE = 2, MARK_GLOBAL = 4, MARK_HIDDEN = 8 };
enum { MOST_NAMESAKES = 200 };

static unsigned marks_between(const Token *first, const Token *name) {
  unsigned marks = 0;
  for (const Token *word = first; word < name; word++) {
    const Token *const close = word->symbol == '<' ? syntax_template_close(word) : NULL;
    marks |= token_is(word, "__host__")     ? MARK_HOST
             : token_is(word, "__device__") ? MARK_DEVICE
             : token_is(word, "__global__") ? MARK_GLOBAL
             : side_may_be_mark(word)       ? MARK_HIDDEN
                                            : 0;
    word = close ? close : word + (word->to_partner > 0 ? word->to_partner : 0);
  }
  return marks;
}

// The name of the free function that the declaration from `first` on declares, or NULL.
static const Token *function_name(const Token *first) {
  for (const Token *token = first;
       token - first < SYNTAX_REACH && !token_is_edge(token) && !token_symbol_in(token, ";{=(");
       token++) {
    if (token->kind == TOKEN_NAME && token > first && syntax_call_open(token)) {
      return token_is(token - 1, "::") ? NULL : token;
    }
  }
  return NULL;
}

// The marks that all templates of this name above have; 0 where they differ.
static unsigned marks_of_template(const Source *source, const Token *instance) {
  unsigned agreed = 0;
  const Token *name = namesake_first(source, instance);
  for (size_t seen = 0; name && name < instance && seen < MOST_NAMESAKES; seen++) {
    const Token *const first = name[1].symbol == '(' ? syntax_statement_start(name) : name;
    if (token_is(first, "template") && first[1].symbol == '<' && first[2].symbol != '>') {
      const unsigned marks = marks_between(first, name) & ~(unsigned)MARK_HIDDEN;
      if (!marks || (agreed && marks != agreed)) {
        return 0;
      }
      agreed = marks;
    }
    name = namesake_after(source, name, instance);
  }
  return agreed;
}

static void mark_instance(RuleContext *context, const Token *keyword) {
  const bool is_specialisation = keyword[1].symbol == '<' && keyword[2].symbol == '>';
  const Token *const first = keyword + (is_specialisation ? 3 : 1);
  if (first->kind != TOKEN_NAME || token_among(first, "class struct union") ||
      token_among(keyword - 1, ":: . ->")) {
    return;
  }
  const Token *const name = function_name(first);
  const unsigned marks =
      name && !marks_between(first, name) ? marks_of_template(context->source, name) : 0;
  if (marks & (MARK_DEVICE | MARK_GLOBAL)) {
    rule_insert_before(context, first,
                       marks & MARK_GLOBAL ? "__global__ "
                       : marks & MARK_HOST ? "__host__ __device__ "
                                           : "__device__ ");
  }
}

const Rule INSTANCES_RULE = {.words = "template", .word = mark_instance};
