// Naming rules propose HIP names. One counts only if the release declares it as the same sort of
// thing, and of several the one whose signature fits best wins.
#include "derive/match.h"

#include "mapping/table.h"
#include "support/file.h"
#include "support/path.h"

static const char *hip_type(void *context, const Release *rocm, const char *cuda_type);

static bool is_function(const CudaName *name) {
  return name->kind == KIND_FUNCTION || name->kind == KIND_DEVICE;
}

static const Recipe *recipe_of(const Matcher *matcher, const CudaName *name) {
  return matcher->roc && string_is(matcher->roc->prefers_over, name->recipe->name) ? matcher->roc
                                                                                   : name->recipe;
}

static bool can_stand_for(const CudaName *name, const Symbol *hip) {
  if (hip->sort == SYMBOL_USING || (name->symbol && name->symbol->sort == SYMBOL_USING) ||
      strchr(name->name, ':')) {
    return true; // what C++ libraries make a class in one release is a function in the next
  }
  switch (name->kind) {
  case KIND_FUNCTION:
  case KIND_DEVICE:
    return hip->sort == SYMBOL_FUNCTION || hip->sort == SYMBOL_MACRO;
  case KIND_TYPE:
    return symbol_is_type(hip);
  case KIND_NAMESPACE:
    return hip->sort == SYMBOL_NAMESPACE;
  default:
    return hip->sort == SYMBOL_ENUMERATOR || hip->sort == SYMBOL_MACRO ||
           hip->sort == SYMBOL_VARIABLE || (name->kind == KIND_MACRO && !symbol_is_type(hip));
  }
}

static bool is_usable(const CudaName *name, const Release *rocm, const char *hip) {
  const Symbol *const symbol = symbols_resolve(rocm, hip);
  return symbol && can_stand_for(name, symbol);
}

static void add_words(Arena *arena, StringList *list, const char *words) {
  Text rest = text_of(words ? words : "");
  for (Text word; text_split(&rest, ' ', &word);) {
    string_list_add(arena, list, text_copy(arena, word));
  }
}

// A tag that no rule maps follows its typedefs: CUstream_st is what hipStream_t points to.
static void add_followed_tags(Matcher *matcher, const CudaName *name, const Release *rocm,
                              StringList *found) {
  const CudaNameList *const typedefs = map_get(&matcher->inventory->typedefs, text_of(name->name));
  for (size_t i = 0; typedefs && i < typedefs->count; i++) {
    const char *const hip = hip_type(matcher, rocm, typedefs->items[i]->name);
    const Symbol *const symbol = hip ? symbols_resolve(rocm, hip) : NULL;
    if (symbol && symbol->type.depth == typedefs->items[i]->symbol->type.depth) {
      const char *const tag = symbol->type.depth == 0 ? hip : symbol->type.base;
      if (is_usable(name, rocm, tag)) {
        string_list_add(matcher->arena, found, tag);
      }
    }
  }
}

static void propose(Arena *arena, const Recipe *recipe, const char *name, StringList *proposed) {
  const char *const exceptions = map_get(&recipe->exceptions, text_of(name));
  add_words(arena, proposed, exceptions);
  for (size_t i = 0; !exceptions && i < recipe->renames.count; i++) {
    add_words(arena, proposed, recipe_apply(arena, &recipe->renames.items[i], name));
  }
}

static StringList candidates_of(Matcher *matcher, const CudaName *name, const Release *rocm) {
  Arena *const arena = matcher->arena;
  const Recipe *const recipe = recipe_of(matcher, name);
  StringList proposed = {0};
  propose(arena, recipe, name->name, &proposed);
  const char *const suffix = strrchr(name->name, '_');
  if (suffix && recipe_lookup(arena, &recipe->suffixes, suffix)) {
    propose(arena, recipe, text_copy(arena, (Text){name->name, (size_t)(suffix - name->name)}),
            &proposed);
  }
  StringList found = {0};
  array_each (const char *const, hip, &proposed) {
    if (is_usable(name, rocm, *hip)) {
      string_list_add(arena, &found, *hip);
    }
    // A name that is kept must be there to the letter: __hmul2_rn is not __hmul2rn.
    const bool is_kept = string_is(table_bare_name(*hip), table_bare_name(name->name));
    const StringList *const alike = is_kept ? NULL : symbols_alike(arena, rocm, *hip);
    for (size_t i = 0; alike && i < alike->count; i++) {
      if (is_usable(name, rocm, alike->items[i])) {
        string_list_add(arena, &found, alike->items[i]);
      }
    }
  }
  if (!found.count && name->kind == KIND_TYPE) {
    add_followed_tags(matcher, name, rocm, &found);
  }
  // A macro for another name becomes what that does.
  const CudaName *const target =
      name->symbol ? map_get(&matcher->inventory->by_name, text_of(name->symbol->name)) : NULL;
  return !found.count && target && target != name && name->kind != KIND_MEMBER
             ? candidates_of(matcher, target, rocm)
             : found;
}

static const char *hip_type(void *context, const Release *rocm, const char *cuda_type) {
  Matcher *const matcher = context;
  const CudaName *const name = map_get(&matcher->inventory->by_name, text_of(cuda_type));
  if (!name || name->kind != KIND_TYPE) {
    return NULL;
  }
  const Text key = text_of(string_format(matcher->arena, "%u %s", rocm->version, cuda_type));
  const char *hip = map_get(&matcher->types, key);
  if (!hip) {
    *(const void **)map_slot(matcher->arena, &matcher->types, key) = ""; // ends a cycle
    const RowList rows = match_name(matcher, name, rocm);
    hip = rows.count && rows.items->fidelity != FIDELITY_NONE ? rows.items->hip : "";
    *(const void **)map_slot(matcher->arena, &matcher->types, key) = hip;
  }
  return *hip ? hip : NULL;
}

static MappingRow row_for(const CudaName *name, const char *hip, const char *header) {
  return (MappingRow){.name = name->name,
                      .kind = name->kind,
                      .hip = hip,
                      .header = header,
                      .note = "",
                      .rule = "",
                      .when.uses = ""};
}

// How calls with a given number of arguments fare.
typedef struct {
  Verdict worst;
  const Form *worst_form;
  ReleaseSet served; // the CUDA releases with a form that fits
  ReleaseSet failed;
} Calls;

static Calls judge_calls(const Comparison *comparison, const CudaName *name, size_t count,
                         const char *hip) {
  Calls calls = {.worst = {FIT_EXACT, ""}};
  array_each (const Form, form, &name->forms) {
    if (count >= form->symbol->required_count && count <= form->symbol->parameters.count) {
      const Verdict verdict = signature_compare(comparison, form->symbol, count, hip);
      *(verdict.fit <= FIT_MOSTLY ? &calls.served : &calls.failed) |= form->releases;
      if (verdict.fit > calls.worst.fit) {
        calls.worst = verdict;
        calls.worst_form = form;
      }
    }
  }
  return calls;
}

static void mark_mismatch(const Recipe *recipe, Verdict verdict, MappingRow *row) {
  const bool is_hopeless = verdict.fit == FIT_COUNT_DIFFERS || recipe->strict;
  row->fidelity = is_hopeless ? FIDELITY_NONE : FIDELITY_DIFFERS;
  row->rule = SIGNATURE_RULE;
  row->note = verdict.how;
}

// Where one overload fits and another does not, a warning on every call would mostly be a false
// alarm, so the row stays the same and its note has the difference.
static RowList judge_function(Matcher *matcher, const CudaName *name, const Release *rocm,
                              MappingRow general) {
  Arena *const arena = matcher->arena;
  const Comparison comparison = {arena, rocm, hip_type, matcher};
  RowList rows = {0};
  array_push(arena, &rows, general);
  size_t most = 0;
  array_each (const Form, form, &name->forms) {
    most = form->symbol->parameters.count > most ? form->symbol->parameters.count : most;
  }
  bool any_fits = name->forms.count == 0;
  for (size_t count = 0; count <= most; count++) {
    const Calls calls = judge_calls(&comparison, name, count, general.hip);
    if (calls.failed & ~calls.served) {
      MappingRow row = general;
      row.when.argument_counts = count < 32 ? 1U << count : 0;
      mark_mismatch(recipe_of(matcher, name), calls.worst, &row);
      const char *const advice =
          recipe_lookup(arena, &name->recipe->forms, calls.worst_form->symbol->file);
      if (advice) {
        row.note = advice;
      } else if (calls.served) {
        row.fidelity = FIDELITY_DIFFERS;
        row.note =
            string_format(arena, "for the form %s: %s", calls.worst_form->parameters, row.note);
      }
      if (!advice && row.fidelity == FIDELITY_DIFFERS) {
        row.note = string_format(arena, "%s: write the call with HIP's types", row.note);
      }
      array_push(arena, &rows, row);
    } else if (calls.served) {
      any_fits = true;
      if (calls.worst_form && !*rows.items->note) {
        rows.items->note = calls.failed ? string_format(arena, "HIP has no overload for %s",
                                                        calls.worst_form->parameters)
                                        : calls.worst.how;
      }
    }
  }
  if (!any_fits && rows.count > 1) {
    // The mildest failure becomes the general row.
    size_t mildest = rows.count - 1;
    for (size_t i = 1; i < rows.count; i++) {
      mildest = rows.items[i].fidelity < rows.items[mildest].fidelity ? i : mildest;
    }
    rows.items[0] = rows.items[mildest];
    rows.items->when.argument_counts = 0;
    rows.items[mildest] = rows.items[--rows.count];
  }
  return rows;
}

// CUgraphNode is a pointer, as hipGraphNode_t is and hipGraphNode is not.
static bool changes_shape(const Symbol *cuda, const Symbol *hip) {
  return cuda->type.depth > 0 && hip->type.depth == 0;
}

// CUDA_SUCCESS is a CUresult, so it becomes hipError_t's hipSuccess and not the stray HIP_SUCCESS.
static bool leaves_its_enum(Matcher *matcher, const Release *rocm, const Symbol *cuda,
                            const Symbol *hip) {
  const char *const wanted = hip_type(matcher, rocm, cuda->type.base);
  const Symbol *const type = wanted ? symbols_resolve(rocm, wanted) : NULL;
  return type && type->type.base_class == TYPE_ENUM && hip->sort == SYMBOL_ENUMERATOR &&
         !string_is(type->type.base, hip->type.base);
}

static size_t trouble_of(const RowList *rows) {
  return (size_t)rows->items->fidelity * 64 + rows->count;
}

static RowList judge(Matcher *matcher, const CudaName *name, const Release *rocm, const char *hip) {
  MappingRow row = row_for(name, hip, name->recipe->sparse ? "" : symbols_find(rocm, hip)->entry);
  const bool is_global = !strchr(name->name, ':');
  if (is_function(name) && is_global) {
    return judge_function(matcher, name, rocm, row);
  }
  const Symbol *const symbol = symbols_resolve(rocm, hip);
  if (name->kind == KIND_CONSTANT && name->symbol && is_global &&
      leaves_its_enum(matcher, rocm, name->symbol, symbol)) {
    row.fidelity = FIDELITY_DIFFERS;
    row.note = string_format(
        matcher->arena,
        "%s is not a value of %s, which %s becomes: cast it, and check the status of the call", hip,
        hip_type(matcher, rocm, name->symbol->type.base), name->symbol->type.base);
  }
  RowList rows = {0};
  array_push(matcher->arena, &rows, row);
  return rows;
}

static RowList match_symbol(Matcher *matcher, const CudaName *name, const Release *rocm) {
  const StringList candidates = candidates_of(matcher, name, rocm);
  RowList best = {0};
  size_t least_trouble = SIZE_MAX;
  array_each (const char *const, hip, &candidates) {
    const RowList rows = judge(matcher, name, rocm, *hip);
    const size_t trouble =
        trouble_of(&rows) + (name->kind == KIND_TYPE && name->symbol &&
                             changes_shape(name->symbol, symbols_resolve(rocm, *hip)));
    if (trouble < least_trouble) {
      best = rows;
      least_trouble = trouble;
    }
  }
  return best;
}

static RowList match_header(Matcher *matcher, const CudaName *name, const Release *rocm) {
  Arena *const arena = matcher->arena;
  RowList rows = {0};
  array_each (const Pattern, pattern, &recipe_of(matcher, name)->headers) {
    const char *const replacement = recipe_apply(arena, pattern, name->name);
    StringList headers = {0};
    add_words(arena, &headers, replacement && !string_is(replacement, "-") ? replacement : "");
    Buffer present = {.arena = arena};
    bool is_whole = replacement != NULL;
    array_each (const char *const, header, &headers) {
      const bool is_optional = **header == '+';
      if (file_is_regular(path_join(arena, rocm->include_folder, *header + is_optional))) {
        buffer_format(&present, "%s%s", present.length ? " " : "", *header);
      } else {
        is_whole &= is_optional;
      }
    }
    if (is_whole) {
      array_push(arena, &rows, row_for(name, buffer_text(&present).data, ""));
      break;
    }
  }
  return rows;
}

const SymbolList *match_fields(Matcher *matcher, const CudaName *member, const Release *rocm) {
  const char *const record = hip_type(matcher, rocm, member->record);
  const Symbol *const type = record ? symbols_resolve(rocm, record) : NULL;
  return type ? map_get(&rocm->fields, text_of(type->type.base)) : NULL;
}

static RowList match_member(Matcher *matcher, const CudaName *name, const Release *rocm) {
  Arena *const arena = matcher->arena;
  const Recipe *const recipe = recipe_of(matcher, name);
  const char *const own = table_bare_name(name->name);
  const SymbolList *const fields = match_fields(matcher, name, rocm);
  const char *const renamed = map_get(&recipe->exceptions, text_of(name->name));
  const char *hip = NULL;
  for (size_t i = 0; fields && i < fields->count; i++) {
    const char *const field = table_bare_name(fields->items[i]->name);
    if (string_is(field, own) ||
        (!hip && ((renamed && text_among(text_of(field), renamed)) ||
                  string_is(symbols_fold(arena, field), symbols_fold(arena, own))))) {
      hip = field;
    }
  }
  RowList rows = {0};
  if (hip) {
    array_push(arena, &rows, row_for(name, hip, ""));
  }
  return rows;
}

// The text of a `differs` directive may start with "..7.0", for the releases before that one, and
// then with "[rule]".
static void apply_remarks(Matcher *matcher, const CudaName *name, const Release *rocm,
                          MappingRow *row) {
  Arena *const arena = matcher->arena;
  const Recipe *const recipe = recipe_of(matcher, name);
  const char *const differs = recipe_lookup(arena, &recipe->differs, name->name);
  const char *const note = recipe_lookup(arena, &recipe->notes, name->name);
  Text text = text_of(differs ? differs : "");
  Text word = {0};
  if (text_starts_with(text, "..") && text_split(&text, ' ', &word) &&
      rocm->version >= version_parse(text_slice(word, 2, word.length))) {
    text.length = 0;
  }
  if (text.length && row->fidelity == FIDELITY_SAME) {
    if (text_starts_with(text, "[") && text_split(&text, ' ', &word)) {
      row->rule = text_copy(arena, text_slice(word, 1, word.length - 1));
    }
    row->fidelity = FIDELITY_DIFFERS;
    row->note = text_copy(arena, text);
  } else if (note) {
    row->note = *row->note ? string_format(arena, "%s; %s", row->note, note) : note;
  }
}

RowList match_name(Matcher *matcher, const CudaName *name, const Release *rocm) {
  if (recipe_lookup(matcher->arena, &recipe_of(matcher, name)->nones, name->name)) {
    return (RowList){0};
  }
  const RowList rows = name->kind == KIND_HEADER   ? match_header(matcher, name, rocm)
                       : name->kind == KIND_MEMBER ? match_member(matcher, name, rocm)
                                                   : match_symbol(matcher, name, rocm);
  array_each (MappingRow, row, &rows) {
    apply_remarks(matcher, name, rocm, row);
    if (row->fidelity == FIDELITY_NONE) {
      row->hip = "";
      row->header = "";
    }
  }
  return rows;
}
