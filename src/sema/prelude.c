#include "sema/prelude.h"

#include "support/embedded.h"

#include <ctype.h>

typedef ARRAY(const MappingEntry *) Entries;

// The project's own global type or value of that name would clash with the toolkit's.
static bool is_taken(const FileList *files, Text name) {
  for (size_t i = 0; i < files->count; i++) {
    array_each (const OwnName, own, &files->items[i]->summary.own_names) {
      if (own->scope == SCOPE_GLOBAL && own->what < DECLARES_PROTOTYPE &&
          own->what != DECLARES_NAMESPACE && !own->is_conditional && text_equal(own->name, name)) {
        return true;
      }
    }
  }
  return false;
}

static void add_struct(Buffer *out, const Project *project, Text name, const Entries *spelled) {
  buffer_format(out, "struct %.*s { CU2HIP_ANYTHING(%.*s)", TEXT_ARGS(name), TEXT_ARGS(name));
  const char *const prefix = string_format(out->arena, "%.*s::", TEXT_ARGS(name));
  for (size_t i = 0; i < spelled->count; i++) {
    const MappingEntry *const member =
        mapping_find_member(project->mappings, spelled->items[i]->name);
    bool belongs = false;
    for (size_t j = 0; member && j < member->row_count; j++) {
      belongs |= text_starts_with(text_of(member->rows[j].name), prefix);
    }
    if (belongs) {
      buffer_format(out, " int %.*s;", TEXT_ARGS(member->name));
    }
  }
  buffer_add_string(out, " };\n");
}

static void add_declaration(Buffer *out, const Project *project, const MappingEntry *entry,
                            const Entries *spelled) {
  switch (entry->rows[0].kind) {
  case KIND_FUNCTION:
    buffer_format(out, "cudaError_t %.*s(...);\n", TEXT_ARGS(entry->name));
    break;
  case KIND_DEVICE:
    buffer_format(
        out, "template <class... T> __host__ __device__ int %.*s(cu2hip_anything = 0, T...);\n",
        TEXT_ARGS(entry->name));
    break;
  case KIND_TYPE:
    // The vector types are pasted together in the written part, where their names do not show.
    if (!(summary_is_inert(entry) &&
          isdigit((unsigned char)entry->name.data[entry->name.length - 1]) &&
          !text_contains(entry->name, "half"))) {
      add_struct(out, project, entry->name, spelled);
    }
    break;
  case KIND_CONSTANT:
  case KIND_MACRO:
  case KIND_VARIABLE:
    buffer_format(out, "const int %.*s = __LINE__;\n", TEXT_ARGS(entry->name));
    break;
  case KIND_NAMESPACE:
    buffer_format(out, "namespace %.*s {}\n", TEXT_ARGS(entry->name));
    break;
  default:
    break;
  }
}

// The names in the unit that may be HIP's or a compat header's.
static Map hip_names_in(Arena *arena, const Project *project, const FileList *files) {
  Map names = {0};
  for (size_t i = 0; i < files->count; i++) {
    Text text;
    if (!file_is_source(files->items[i]) ||
        !project_text(project, files->items[i], arena, arena, &text) ||
        !text_contains(text, "hip")) {
      continue;
    }
    const Source source = source_lex(arena, text, project->mappings);
    for (const Token *token = source.tokens; token->kind != TOKEN_END; token++) {
      if (token->kind == TOKEN_NAME && !token->entry &&
          (text_contains(token_text(token), "hip") || text_contains(token_text(token), "HIP"))) {
        *map_slot(arena, &names, token_text(token)) = arena;
      }
    }
  }
  return names;
}

// Code that is partly or wholly translated must parse as well as the original did.
static void add_hip_names(Buffer *out, const Project *project, const FileList *files,
                          const Map *declared) {
  Map names = hip_names_in(out->arena, project, files);
  for (size_t i = 0; names.count > 0 && i < mapping_entry_count(project->mappings); i++) {
    const MappingEntry *const entry = mapping_entry_at(project->mappings, i);
    for (size_t j = 0; j < entry->row_count; j++) {
      const Text hip = text_of(entry->rows[j].hip);
      if (!map_get(&names, hip)) {
        continue;
      }
      *map_slot(out->arena, &names, hip) = NULL;
      if (entry->rows[j].kind == KIND_TYPE && map_get(declared, entry->name)) {
        buffer_format(out, "typedef %s %s;\n", entry->rows[j].name, hip.data);
      } else {
        add_declaration(out, project, &(MappingEntry){hip, &entry->rows[j], 1}, &(Entries){0});
      }
    }
  }
}

Text prelude_make(Arena *arena, const Project *project, const FileList *files) {
  const Text written = embedded_find("sema", text_of("assets/prelude"), ".h")->content;
  const Source source = source_lex(arena, written, project->mappings);
  Map declared = {0};
  for (size_t i = 0; i < source.mapped.count; i++) {
    *map_slot(arena, &declared, source.mapped.items[i]->entry->name) = arena;
  }
  Entries spelled = {0};
  for (size_t i = 0; i < files->count; i++) {
    const Summary *const summary = &files->items[i]->summary;
    for (size_t j = 0; j < summary->spelled.count; j++) {
      void **const slot = map_slot(arena, &declared, summary->spelled.items[j]->name);
      if (!*slot) {
        *slot = arena;
        array_push(arena, &spelled, summary->spelled.items[j]);
      }
    }
  }
  Buffer out = {.arena = arena};
  buffer_add(&out, written);
  for (size_t i = 0; i < spelled.count; i++) {
    if (!is_taken(files, spelled.items[i]->name)) {
      add_declaration(&out, project, spelled.items[i], &spelled);
    }
  }
  add_hip_names(&out, project, files, &declared);
  return buffer_text(&out);
}
