// Merges the scans of all CUDA releases. A name belongs to the library that owns its header.
#include "derive/inventory.h"

#include "derive/signature.h"
#include "mapping/table.h"

typedef struct {
  Arena *arena;
  const Cookbook *cookbook;
  Inventory inventory;
  Map owners;  // by header, its recipe or NO_OWNER
  Map ignored; // names, so that each meets the patterns once
} Taker;

static char NO_OWNER;

static const Recipe *owner_of(Taker *taker, const char *header) {
  void **const owner = map_slot(taker->arena, &taker->owners, text_of(header));
  array_each (Recipe, recipe, &taker->cookbook->recipes) {
    if (!*owner && recipe_lookup(taker->arena, &recipe->owns, header)) {
      *owner = recipe;
    }
  }
  *owner = *owner ? *owner : &NO_OWNER;
  return *owner == &NO_OWNER ? NULL : *owner;
}

// NULL for a name that the recipe ignores.
static CudaName *enter(Taker *taker, const Recipe *recipe, const char *spelling) {
  const Text key = text_of(spelling);
  CudaName *name = map_get(&taker->inventory.by_name, key);
  if (name || map_get(&taker->ignored, key) == recipe) {
    return name;
  }
  if (recipe_lookup(taker->arena, &recipe->ignores, spelling) ||
      recipe_lookup(taker->arena, &taker->cookbook->common.ignores, spelling)) {
    *(const void **)map_slot(taker->arena, &taker->ignored, key) = recipe;
    return NULL;
  }
  name = arena_new(taker->arena, CudaName, 1);
  *name = (CudaName){.name = spelling, .recipe = recipe};
  *map_slot(taker->arena, &taker->inventory.by_name, key) = name;
  array_push(taker->arena, &taker->inventory.names, name);
  return name;
}

static MappingKind kind_of(Arena *arena, const Recipe *recipe, const Symbol *symbol) {
  switch (symbol->sort) {
  case SYMBOL_FUNCTION:
    return recipe_lookup(arena, &recipe->kernels, symbol->file) ? KIND_DEVICE : KIND_FUNCTION;
  case SYMBOL_ENUMERATOR:
    return KIND_CONSTANT;
  case SYMBOL_MACRO:
    return KIND_MACRO;
  case SYMBOL_VARIABLE:
    return KIND_VARIABLE;
  case SYMBOL_NAMESPACE:
    return KIND_NAMESPACE;
  default:
    return KIND_TYPE;
  }
}

static void add_form(Arena *arena, CudaName *name, const Symbol *symbol, ReleaseSet release) {
  const char *const parameters = signature_parameters(arena, symbol);
  array_each (Form, form, &name->forms) {
    if (string_is(form->parameters, parameters) &&
        form->symbol->required_count == symbol->required_count) {
      form->releases |= release;
      return;
    }
  }
  array_push(arena, &name->forms, (Form){symbol, parameters, release});
}

// CUDA declares sqrtf and printf again, and they stay the C library's. glibc's reserved twins of
// them (__expf) are CUDA's intrinsics.
static bool is_standard(const Symbol *first) {
  for (const Symbol *symbol = first; symbol; symbol = symbol->next) {
    if (!*symbol->file) {
      return first->sort == SYMBOL_MACRO || !text_starts_with(text_of(first->name), "__");
    }
  }
  return false;
}

// What a class holds is reached through an object. Only CUB's Device classes are used as scopes.
static bool is_in_class(Arena *arena, const Release *release, const Symbol *symbol) {
  const char *const bare = table_bare_name(symbol->name);
  if (bare == symbol->name) {
    return false;
  }
  const char *const scope =
      text_copy(arena, (Text){symbol->name, (size_t)(bare - 2 - symbol->name)});
  const Symbol *const outer = symbols_find(release, scope);
  return outer && outer->sort != SYMBOL_NAMESPACE &&
         !(symbol->sort == SYMBOL_FUNCTION && text_starts_with(text_of(scope), "cub::Device"));
}

static void add_members(Taker *taker, const Release *release, const CudaName *type,
                        ReleaseSet bit) {
  const SymbolList *const fields = map_get(&release->fields, text_of(type->symbol->type.base));
  if (!fields || type->symbol->type.depth > 0 || strchr(type->name, ':')) {
    return;
  }
  array_each (const Symbol *const, field, fields) {
    CudaName *const member =
        enter(taker, type->recipe,
              string_format(taker->arena, "%s::%s", type->name, table_bare_name((*field)->name)));
    if (member) {
      member->kind = KIND_MEMBER;
      member->record = type->name;
      member->symbol = *field;
      member->releases |= bit;
    }
  }
}

static void add_symbol(Taker *taker, const Release *release, const Symbol *first, ReleaseSet bit) {
  const Symbol *own = first;
  while (own && !*own->file) {
    own = own->next;
  }
  const Recipe *const recipe = own ? owner_of(taker, own->file) : NULL;
  if (!recipe || own->sort == SYMBOL_FIELD || is_standard(first) ||
      is_in_class(taker->arena, release, own)) {
    return;
  }
  CudaName *const name = enter(taker, recipe, own->name);
  if (!name) {
    return;
  }
  const Symbol *const meant = symbols_resolve(release, own->name);
  name->symbol = *meant->file ? meant : own;
  name->kind = kind_of(taker->arena, name->recipe, name->symbol);
  name->releases |= bit;
  name->deprecated |= meant->deprecated ? bit : 0;
  // The legacy cublas.h declares functions under names that are macros in cublas_v2.h.
  const Symbol *const chains[] = {meant, own};
  for (size_t i = 0; i < countof(chains); i++) {
    for (const Symbol *symbol = chains[i]; symbol; symbol = symbol->next) {
      if (symbol->sort == SYMBOL_FUNCTION && *symbol->file) {
        add_form(taker->arena, name, symbol, bit);
      }
    }
  }
  if (symbol_is_type(name->symbol)) {
    add_members(taker, release, name, bit);
  }
}

static void add_release(Taker *taker, const Release *release, ReleaseSet bit) {
  array_each (const Symbol *const, symbol, &release->all) {
    if (symbols_find(release, (*symbol)->name) == *symbol) {
      add_symbol(taker, release, *symbol, bit);
    }
  }
  const StringList headers = scan_header_names(taker->arena, release);
  array_each (const char *const, header, &headers) {
    const Recipe *const recipe = owner_of(taker, *header);
    CudaName *const name = recipe ? enter(taker, recipe, *header) : NULL;
    if (name) {
      name->kind = KIND_HEADER;
      name->releases |= bit;
    }
  }
}

static int compare_names(const void *left, const void *right) {
  return strcmp((*(const CudaName *const *)left)->name, (*(const CudaName *const *)right)->name);
}

Inventory inventory_take(Arena *arena, const Cookbook *cookbook, const ReleaseList *cuda) {
  Taker taker = {
      .arena = arena, .cookbook = cookbook, .inventory = {.cookbook = cookbook, .cuda = cuda}};
  for (size_t i = 0; i < cuda->count; i++) {
    add_release(&taker, &cuda->items[i], (ReleaseSet)1 << i);
  }
  array_each (const Recipe, recipe, &cookbook->recipes) {
    array_each (const MappingRow, row, &recipe->legacy) {
      CudaName *const name = enter(&taker, recipe, row->name);
      if (name && !name->releases) {
        name->kind = row->kind;
        name->record = text_copy(arena, (Text){row->name, strcspn(row->name, ":")});
      }
    }
  }
  Inventory inventory = taker.inventory;
  array_sort(&inventory.names, compare_names);
  array_each (CudaName *const, entry, &inventory.names) {
    const CudaName *const name = *entry;
    if (name->kind == KIND_TYPE && name->symbol &&
        !string_is(name->name, name->symbol->type.base)) {
      CudaNameList **const list =
          (CudaNameList **)map_slot(arena, &inventory.typedefs, text_of(name->symbol->type.base));
      *list = *list ? *list : arena_new(arena, CudaNameList, 1);
      array_push(arena, *list, name);
    }
  }
  return inventory;
}

static void date(const ReleaseList *cuda, size_t position, Version *version, bool *or_earlier) {
  if (position < cuda->count) {
    *version = cuda->items[position].version;
    *or_earlier = position == 0 || cuda->items[position].follows_gap;
  }
}

void inventory_date(const Inventory *inventory, const CudaName *name, MappingRow *row) {
  const ReleaseList *const cuda = inventory->cuda;
  if (name->recipe->unversioned) {
    return;
  }
  const size_t end = name->releases ? 64 - (size_t)__builtin_clzll(name->releases) : 0;
  date(cuda, end, &row->cuda_removed, &row->cuda_removed_or_earlier);
  if (name->releases) {
    date(cuda, (size_t)__builtin_ctzll(name->releases), &row->cuda_since,
         &row->cuda_since_or_earlier);
  }
  // A deprecation that was taken back does not count.
  if (end > 0 && name->deprecated >> (end - 1) & 1) {
    date(cuda, (size_t)__builtin_ctzll(name->deprecated), &row->cuda_deprecated,
         &row->cuda_deprecated_or_earlier);
  }
}
