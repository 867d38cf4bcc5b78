// Reads a scan into lookup tables.
#include "derive/symbols.h"

#include <ctype.h>

enum { LONGEST_ALIAS_CHAIN = 4 };

static const char *next_string(Arena *arena, Text *rest, char separator) {
  Text piece = text_of("");
  text_split(rest, separator, &piece);
  return text_copy(arena, piece);
}

static unsigned next_number(Arena *arena, Text *rest, char separator) {
  return (unsigned)strtoul(next_string(arena, rest, separator), NULL, 10);
}

static Type next_type(Arena *arena, Text *rest) {
  Text cell = text_of(next_string(arena, rest, '\t'));
  Type type = {0};
  type.written = next_string(arena, &cell, ';');
  type.written_depth = next_number(arena, &cell, ';');
  type.base = next_string(arena, &cell, ';');
  type.depth = next_number(arena, &cell, ';');
  type.base_class = (TypeClass)*next_string(arena, &cell, ';');
  type.is_const = next_number(arena, &cell, ';');
  return type;
}

static Symbol *read_symbol(Arena *arena, Text line) {
  Symbol *const symbol = arena_new(arena, Symbol, 1);
  symbol->sort = (SymbolSort)*next_string(arena, &line, '\t');
  symbol->name = next_string(arena, &line, '\t');
  symbol->file = next_string(arena, &line, '\t');
  symbol->entry = next_string(arena, &line, '\t');
  symbol->deprecated = next_number(arena, &line, '\t');
  symbol->alias = next_string(arena, &line, '\t');
  symbol->type = next_type(arena, &line);
  symbol->required_count = next_number(arena, &line, '\t');
  symbol->variadic = next_number(arena, &line, '\t');
  while (line.length) {
    array_push(arena, &symbol->parameters, next_type(arena, &line));
  }
  return symbol;
}

const char *symbols_fold(Arena *arena, const char *name) {
  char *const folded = string_copy(arena, name);
  const size_t length = strlen(name) - (text_ends_with(text_of(name), "_t") ? 2 : 0);
  size_t kept = 0;
  for (size_t i = 0; i < length; i++) {
    if (name[i] != '_' || i < 2 || i + 1 == length) { // underscores at the ends mark another name
      folded[kept++] = (char)tolower((unsigned char)name[i]);
    }
  }
  folded[kept] = '\0';
  return folded;
}

static void *list_at(Arena *arena, Map *map, Text key, size_t size) {
  void **const slot = map_slot(arena, map, key);
  *slot = *slot ? *slot : arena_alloc(arena, size);
  return *slot;
}

void symbols_load(Arena *arena, Release *release, Text scan) {
  for (Text line; text_split(&scan, '\n', &line);) {
    Symbol *const symbol = read_symbol(arena, line);
    if (release->is_rocm && !*symbol->file && !text_starts_with(text_of(symbol->name), "std::")) {
      continue;
    }
    const Text name = text_of(symbol->name);
    array_push(arena, &release->all, symbol);
    Symbol **last = (Symbol **)map_slot(arena, &release->by_name, name);
    while (*last) {
      last = &(*last)->next;
    }
    *last = symbol;
    StringList *const alike = list_at(arena, &release->by_folded_name,
                                      text_of(symbols_fold(arena, symbol->name)), sizeof *alike);
    string_list_add(arena, alike, symbol->name);
    const char *const colon = strrchr(symbol->name, ':');
    if (symbol->sort == SYMBOL_FIELD && colon) {
      const Text record = text_slice(name, 0, (size_t)(colon - 1 - symbol->name));
      SymbolList *const fields = list_at(arena, &release->fields, record, sizeof *fields);
      array_push(arena, fields, symbol);
    }
  }
}

const Symbol *symbols_find(const Release *release, const char *name) {
  return map_get(&release->by_name, text_of(name));
}

static bool reach(Arena *arena, const Release *release, const char *name, int steps_left) {
  for (const char *colons = strstr(name, "::"); colons && steps_left > 0;
       colons = strstr(colons + 2, "::")) {
    const char *const directives = string_format(arena, "%.*s::*", (int)(colons - name), name);
    for (const Symbol *used = symbols_find(release, directives); used; used = used->next) {
      if (reach(arena, release, string_format(arena, "%s%s", used->alias, colons),
                steps_left - 1)) {
        return true;
      }
    }
  }
  return symbols_find(release, name) != NULL;
}

bool symbols_reach(Arena *arena, const Release *release, const char *name) {
  return reach(arena, release, name, LONGEST_ALIAS_CHAIN);
}

const Symbol *symbols_resolve(const Release *release, const char *name) {
  const Symbol *symbol = symbols_find(release, name);
  for (int step = 0; symbol && step < LONGEST_ALIAS_CHAIN; step++) {
    const Symbol *const target = symbols_find(release, symbol->alias);
    if (!target || target == symbol) {
      break;
    }
    symbol = target;
  }
  // Macros come first in a scan. One that hides a declaration says less than that does.
  const Symbol *declared = symbol;
  while (declared && declared->sort == SYMBOL_MACRO) {
    declared = declared->next;
  }
  return declared ? declared : symbol;
}

const StringList *symbols_alike(Arena *arena, const Release *release, const char *name) {
  return map_get(&release->by_folded_name, text_of(symbols_fold(arena, name)));
}

bool symbol_is_type(const Symbol *symbol) {
  return symbol->sort == SYMBOL_TYPEDEF || symbol->sort == SYMBOL_TAG;
}
