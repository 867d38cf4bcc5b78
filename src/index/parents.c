// Each device function and macro is a node, and each name in its body leads back to it. Those that
// a launch leads to are the parents.
#include "index/parents.h"

#include "lex/lexer.h"
#include "lex/namesakes.h"
#include "lex/syntax.h"

#define DEVICE_MARKS "__device__ __global__"
#define STREAM_WORK "<<< cudaMemcpyAsync cudaMemsetAsync"

typedef struct Named {
  ARRAY(struct Named *) users;
  bool is_kernel;
  bool launches;
} Named;

typedef ARRAY(Named *) NamedList;

struct Parents {
  Map names; // name: Named
};

static bool is_stream_work(const Token *token) {
  return token_among(token, STREAM_WORK) && !token_is(token - 1, "operator");
}

static bool is_device_code(const Branches *branches, const Token *token) {
  const Token *const body = syntax_function_body(token);
  return body && syntax_head_has(body, DEVICE_MARKS) &&
         !branches_host_only_at(branches, token->start);
}

bool parents_starts_child(const Branches *branches, const Token *token) {
  const Source *const source = branches->source;
  if (!is_stream_work(token)) {
    return false;
  }
  const Directive *const macro = source_directive_of(source, token);
  if (!macro || macro->kind != DIRECTIVE_DEFINE) {
    return is_device_code(branches, token);
  }
  const Token *use = macro->hash + 2;
  for (size_t steps = 0; steps < SYNTAX_REACH && (use = namesake_after(source, use, NULL));
       steps++) {
    if (is_device_code(branches, use)) {
      return true;
    }
  }
  return false;
}

static Named *named(Arena *arena, Parents *parents, Text name) {
  Named *found = map_get(&parents->names, name);
  if (!found) {
    found = arena_new(arena, Named, 1);
    *map_slot(arena, &parents->names, text_of(text_copy(arena, name))) = found;
  }
  return found;
}

static void read_body(Arena *arena, Parents *parents, const Branches *branches, Named *owner,
                      TokenRange body, NamedList *launchers) {
  for (const Token *token = body.first; token < body.end; token++) {
    if (branches_host_only_at(branches, token->start)) {
      continue;
    }
    if (is_stream_work(token)) {
      array_push(arena, launchers, owner);
    } else if (token->kind == TOKEN_NAME) {
      Named *const used = named(arena, parents, token_text(token));
      if (used->users.count == 0 || used->users.items[used->users.count - 1] != owner) {
        array_push(arena, &used->users, owner);
      }
    }
  }
}

// The name before the function's parameters, or before the template arguments that precede them.
static const Token *function_name(const Token *body) {
  for (const Token *token = syntax_statement_start(body); token < body; token = token_step(token)) {
    const Token *const open = token->kind == TOKEN_NAME ? syntax_call_open(token) : NULL;
    if (open && !text_starts_with(token_text(token), "__") &&
        !token_among(token, "template decltype") &&
        (token[-1].kind == TOKEN_NAME || token[-1].kind == TOKEN_PUNCTUATION)) {
      return token;
    }
  }
  return NULL;
}

static void read_source(Arena *arena, Parents *parents, const Branches *branches,
                        NamedList *launchers) {
  const Source *const source = branches->source;
  array_each (const Directive, directive, &source->directives) {
    if (directive->kind == DIRECTIVE_DEFINE && directive->hash[2].kind == TOKEN_NAME) {
      read_body(arena, parents, branches, named(arena, parents, token_text(directive->hash + 2)),
                (TokenRange){directive->hash + 3, directive->end}, launchers);
    }
  }
  for (const Token *token = source->tokens; token->kind != TOKEN_END; token++) {
    const bool opens = token->symbol == '{' && token->to_partner > 0 &&
                       syntax_head_has(token, DEVICE_MARKS) &&
                       syntax_brace_kind(token) == BRACE_BODY;
    const Token *const name = opens ? function_name(token) : NULL;
    if (name) {
      Named *const function = named(arena, parents, token_text(name));
      function->is_kernel |= syntax_head_has(token, "__global__");
      read_body(arena, parents, branches, function, (TokenRange){token, token_partner(token)},
                launchers);
      token += token->to_partner;
    }
  }
}

const Parents *parents_find(const Project *project, Arena *scratch) {
  Arena *const arena = project->arena;
  bool is_possible = false;
  array_each (ProjectFile *const, file, &project->files) {
    is_possible |= (*file)->summary.starts_children;
  }
  if (!is_possible) {
    return NULL;
  }
  Parents *const parents = arena_new(arena, Parents, 1);
  NamedList launchers = {0};
  array_each (ProjectFile *const, file, &project->files) {
    Text text;
    if (file_is_translated(*file) && project_text(project, *file, scratch, arena, &text)) {
      const Source source = source_lex(scratch, text, project->mappings);
      const Branches branches =
          branches_analyse(scratch, &source, project->mappings, project->options);
      read_source(arena, parents, &branches, &launchers);
    }
    arena_reset(scratch);
  }
  bool has_parent = false;
  while (launchers.count > 0) {
    Named *const next = launchers.items[--launchers.count];
    for (size_t i = 0; !next->launches && i < next->users.count; i++) {
      array_push(arena, &launchers, next->users.items[i]);
    }
    next->launches = true;
    has_parent |= next->is_kernel;
  }
  return has_parent ? parents : NULL;
}

bool parents_know_kernel(const Parents *parents, Text name) {
  const Named *const found = map_get(&parents->names, name);
  return found && found->is_kernel;
}

bool parents_include(const Parents *parents, Text name) {
  const Named *const found = map_get(&parents->names, name);
  return found && found->launches;
}
