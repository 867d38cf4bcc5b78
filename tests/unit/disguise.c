// The typed tree says which names are locals and where statements start. Each new name is MARK and
// a number, and each added declaration stands between two comments.
#include "disguise.h"

#include "lex/lexer.h"
#include "lex/syntax.h"
#include "rules/facts.h"
#include "support/path.h"

#define MARK "zq_"
#define OPEN "/*<*/"
#define CLOSE "/*>*/"
#define RUNTIME_INCLUDE "#include <" RUNTIME_HEADER ">"

enum { MOST_MEMBERS = 40 };

typedef struct {
  Arena *arena;
  Disguise *disguise;
  unsigned seed;
  Map kept;    // names that stand for something else than a local somewhere
  Map renamed; // name: its new one
} Maker;

static bool one_in(Maker *maker, int chances) {
  return rand_r(&maker->seed) % chances == 0;
}

static const char *new_name(Maker *maker, Text meaning) {
  array_push(maker->arena, &maker->disguise->names, text_copy(maker->arena, meaning));
  return string_format(maker->arena, MARK "%zu", maker->disguise->names.count - 1);
}

// The local variable or parameter that this token declares or names in all of its uses, or NULL.
static const Node *local_at(const RuleContext *file, const Token *token) {
  const FactList facts = facts_named(file, token);
  array_each (const Fact, fact, &facts) {
    const Entity *const entity = node_entity(fact->node);
    const Node *const declaration = link_follow(&entity->node);
    if ((entity->kind != ENTITY_VARIABLE && entity->kind != ENTITY_PARAMETER) || !declaration ||
        !node_function(declaration) || token->entry) {
      return NULL;
    }
  }
  return facts.count ? facts.items->node : NULL;
}

static bool is_free_name(const Token *token) {
  return token->kind == TOKEN_NAME && !syntax_is_member_access(token);
}

static void rename_local(Maker *maker, const RuleContext *file, const Token *token) {
  if (is_free_name(token) && !map_get(&maker->kept, token_text(token))) {
    void **const slot = map_slot(maker->arena, &maker->renamed, token_text(token));
    *slot = *slot ? *slot : (void *)new_name(maker, token_text(token));
    changes_replace(file->changes, token_text(token), *slot);
  }
}

// The start of the declaration at file scope that holds this token, or NULL where that is in doubt.
static const Token *outermost_start(const Token *token) {
  while (token_enclosing(token)) {
    token = token_enclosing(token);
  }
  const Token *const first = syntax_statement_start(token);
  const Token *const before = token_previous(first);
  return !token->in_directive && first->kind == TOKEN_NAME && first[-1].kind != TOKEN_END &&
                 first->start[-1] == '\n' &&
                 (token_symbol_in(before, ";}") || before->kind == TOKEN_END)
             ? first
             : NULL;
}

static void declare_before(const RuleContext *file, const Token *first, const char *declaration) {
  changes_replace(file->changes, (Text){first->start, 0},
                  string_format(file->scratch, OPEN "%s;" CLOSE, declaration));
}

// `float4 v` and `const int *p`.
static void add_alias(Maker *maker, const RuleContext *file, const Token *type) {
  const bool is_type = token_among(type, "int float double") ||
                       (type->entry && type->entry->rows[0].kind == KIND_TYPE &&
                        facts_have_owner(file, type, OWNER_TOOLKIT));
  const Node *const variable =
      is_type && !type->in_directive && !token_among(type - 1, "unsigned long short struct enum ::")
          ? local_at(file, type + 1 + token_symbol_in(type + 1, "*&"))
          : NULL;
  const Token *const first =
      variable && variable->kind == NODE_VARIABLE ? outermost_start(type) : NULL;
  if (first && !one_in(maker, 4)) {
    const char *const alias = new_name(maker, text_of(""));
    declare_before(
        file, first,
        string_format(maker->arena, "typedef %.*s %s", TEXT_ARGS(token_text(type)), alias));
    changes_replace(file->changes, token_text(type), alias);
  }
}

// Not beside a directive, where a statement could fill a function that is otherwise empty.
static bool starts_statement(const RuleContext *file, const Token *token) {
  const FactList facts = facts_at(file, token);
  const Node *const parent = facts.count ? node_parent(facts.items->node) : NULL;
  return parent && parent->kind == NODE_BLOCK && token_symbol_in(token - 1, ";{") &&
         !token_among(token, "case default") && !source_branch_at(file->source, token->start) &&
         node_token(file, parent) == token_enclosing(token);
}

static void add_padding(Maker *maker, const RuleContext *file, const Token *token) {
  const Text space = token_space_before(token);
  if (token->in_directive || token[-1].kind == TOKEN_END || space.length == 0 ||
      token->start[0] == '<' || token->start[0] == '>' || !one_in(maker, 5)) {
    return;
  }
  changes_replace(file->changes, (Text){token->start, 0},
                  text_contains(space, "\n") ? "\n\n// float4 *h; {\n" : "/* int h; ( */ ");
  if (starts_statement(file, token) && one_in(maker, 3)) {
    Buffer run = {.arena = maker->arena};
    const char *const name = new_name(maker, text_of(""));
    buffer_format(&run, "(void)sizeof(\"%s\"", name);
    for (size_t i = 0; i < SYNTAX_REACH; i++) {
      buffer_add_string(&run, " \"\"");
    }
    buffer_add_char(&run, ')');
    declare_before(file, token, buffer_text(&run).data);
  }
}

static void add_struct(Maker *maker, const RuleContext *file) {
  static const char *const TYPES[] = {"float *", "int",         "cudaTextureObject_t",
                                      "uint3",   "cudaError_t", "double"};
  const Token *place = NULL;
  Map seen = {0};
  Buffer text = {.arena = maker->arena};
  buffer_format(&text, "struct %s {", new_name(maker, text_of("")));
  for (const Token *token = file->source->tokens; token->kind != TOKEN_END; token++) {
    const FactList facts = facts_named(file, token);
    const EntityKind kind = facts.count ? node_entity(facts.items->node)->kind : ENTITY_OTHER;
    if (kind < ENTITY_VARIABLE || kind > ENTITY_FIELD || token->entry || token->in_directive) {
      continue;
    }
    place = place ? place : outermost_start(token);
    if (seen.count < MOST_MEMBERS && !map_get(&seen, token_text(token))) {
      *map_slot(maker->arena, &seen, token_text(token)) = maker;
      buffer_format(&text, " %s %.*s;", TYPES[(size_t)rand_r(&maker->seed) % countof(TYPES)],
                    TEXT_ARGS(token_text(token)));
    }
  }
  buffer_add_string(&text, " }");
  if (place && file->file->role == ROLE_CUDA_UNIT) {
    declare_before(file, place, buffer_text(&text).data);
  }
}

static void change_file(Maker *maker, const RuleContext *file, unsigned kinds) {
  for (const Token *token = file->source->tokens; token->kind != TOKEN_END; token++) {
    if (kinds & DISGUISE_PADDING) {
      add_padding(maker, file, token);
    }
    if (kinds & DISGUISE_NAMES) {
      rename_local(maker, file, token);
    }
    if (kinds & DISGUISE_ALIASES) {
      add_alias(maker, file, token);
    }
  }
  if (kinds & DISGUISE_STRUCT) {
    add_struct(maker, file);
  }
  changes_finish(file->changes);
}

static RuleContext open_file(Maker *maker, Project *project, const Facts *facts,
                             const SampleFile *text) {
  Arena *const arena = maker->arena;
  Source *const source = arena_new(arena, Source, 1);
  Changes *const changes = arena_new(arena, Changes, 1);
  *source = source_lex(arena, text->text, project->mappings);
  *changes = (Changes){.arena = arena, .source = text->text};
  ProjectFile *const own = project_find_real(
      project, arena, path_join(arena, maker->disguise->sample.folder, text->name));
  const RuleContext file = {.scratch = arena,
                            .facts = facts->files,
                            .file = own,
                            .file_id = tree_file_id(own->absolute),
                            .source = source,
                            .changes = changes};
  for (const Token *token = source->tokens; token->kind != TOKEN_END; token++) {
    if (is_free_name(token) && !local_at(&file, token)) {
      *map_slot(arena, &maker->kept, token_text(token)) = maker;
    }
  }
  return file;
}

Disguise disguise_make(Arena *arena, const Sample *sample, unsigned kinds, unsigned seed) {
  Disguise disguise = {.sample =
                           sample_copy(arena, sample, string_format(arena, "DISGUISE_%u", kinds))};
  Maker maker = {.arena = arena, .disguise = &disguise, .seed = seed};
  Port *const port = sample_run(arena, sample);
  Facts facts = sema_run(&port->project, arena_new(arena, Candidates, port->project.files.count));
  RuleContext *const files = arena_new(arena, RuleContext, sample->files.count);
  for (size_t i = 0; i < sample->files.count; i++) {
    files[i] = open_file(&maker, &port->project, &facts, &sample->files.items[i]);
  }
  for (size_t i = 0; i < sample->files.count; i++) {
    change_file(&maker, &files[i], kinds);
    disguise.changes += files[i].changes->edits.count;
    disguise.sample.files.items[i].text =
        changes_apply(arena, files[i].changes, files[i].changes->source);
  }
  sema_close(&facts);
  port_destroy(port);
  return disguise;
}

static const char **meaning_of(Disguise *disguise, const char *name) {
  return &disguise->names.items[strtoul(name + strlen(MARK), NULL, 10)];
}

// An alias stands for what its typedef has become. The runtime's header goes before the first use
// of CUDA, which an added declaration may be.
static Text take_out(Arena *arena, Disguise *disguise, Text translated) {
  Buffer plain = {.arena = arena};
  for (const char *at = translated.data; at < translated.data + translated.length;) {
    if (strncmp(at, OPEN, strlen(OPEN)) == 0) {
      const char *const type = at + strlen(OPEN "typedef ");
      const char *const name = strstr(at, MARK);
      if (strncmp(at, OPEN "typedef ", (size_t)(type - at)) == 0) {
        *meaning_of(disguise, name) = text_copy(arena, (Text){type, (size_t)(name - type)});
      }
      at = strstr(at, CLOSE) + strlen(CLOSE);
    } else if (strncmp(at, MARK, strlen(MARK)) == 0) {
      buffer_add_string(&plain, *meaning_of(disguise, at));
      at += strspn(at + strlen(MARK), "0123456789") + strlen(MARK);
    } else if (strncmp(at, RUNTIME_INCLUDE, strlen(RUNTIME_INCLUDE)) == 0) {
      at += strlen(RUNTIME_INCLUDE);
    } else {
      buffer_add_char(&plain, *at++);
    }
  }
  return buffer_text(&plain);
}

Text disguise_strip(Arena *arena, Disguise *disguise, Text translated) {
  const Source source = source_lex(arena, take_out(arena, disguise, translated), NULL);
  Buffer tokens = {.arena = arena};
  for (const Token *token = source.tokens; token->kind != TOKEN_END; token++) {
    buffer_add(&tokens, token_text(token));
    buffer_add_char(&tokens, token->symbol == ';' || token->length == 0 ? '\n' : ' ');
  }
  return buffer_text(&tokens);
}
