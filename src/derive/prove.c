// The proofs start from the tables and not from the naming rules, so they also hold for rows that
// were written or edited by hand.
#include "derive/prove.h"

#include "derive/signature.h"
#include "mapping/table.h"
#include "support/embedded.h"
#include "support/file.h"
#include "support/path.h"

#include <ctype.h>

typedef struct {
  Arena *arena;
  const Mappings *mappings;
  const Release *rocm;
  StringList *faults;
  bool roc;
} Prover;

static void add_fault(const Prover *prover, const char *name, const char *cause) {
  string_list_add(prover->arena, prover->faults,
                  string_format(prover->arena, "%s: ROCm %u.%u: %s", name,
                                VERSION_ARGS(prover->rocm->version), cause));
}

static void check_header(const Prover *prover, const MappingRow *row, Text header) {
  const size_t folder_length = strlen(COMPAT_FOLDER "/");
  const char *const path = text_copy(prover->arena, header);
  const bool is_standard = !strchr(path, '/');
  const bool exists =
      text_starts_with(header, COMPAT_FOLDER "/")
          ? embedded_find("compat", text_slice(header, folder_length, header.length), "") != NULL
          : file_is_regular(path_join(prover->arena, prover->rocm->include_folder, path));
  if (!exists && !is_standard) {
    add_fault(prover, row->name, string_format(prover->arena, "there is no header %s", path));
  }
}

// The first name in a replacement: "hipfftHandle" in "((hipfftHandle)0)". "" if there is none.
static const char *first_name(Arena *arena, const char *text) {
  while (*text && !isalpha((unsigned char)*text) && *text != '_') {
    text += isdigit((unsigned char)*text) ? strcspn(text, " ()") : 1;
  }
  size_t length = 0;
  while (isalnum((unsigned char)text[length]) || text[length] == '_' || text[length] == ':') {
    length++;
  }
  return text_copy(arena, (Text){text, length});
}

static bool is_the_languages(const char *name) {
  return text_among(text_of(name),
                    "bool char const double float inline int long short signed size_t "
                    "uint32_t uint64_t unsigned void __attribute__ ") ||
         text_starts_with(text_of(name), "__builtin_");
}

static const char *hip_type(void *context, const Release *rocm, const char *cuda_type) {
  const Prover *const prover = context;
  const MappingQuery query = {.rocm = rocm->version, .argument_count = -1, .roc = prover->roc};
  const MappingEntry *const entry = mapping_find(prover->mappings, text_of(cuda_type));
  MappingChoice choice = mapping_choose(entry, &query);
  if (choice.available && choice.row->fidelity == FIDELITY_ADAPTER) {
    // An adapter's type converts to HIP's own, which the derived rows have.
    MappingEntry derived = *entry;
    while (derived.row_count > 0 && derived.rows[derived.row_count - 1].layer != LAYER_DERIVED) {
      derived.row_count--;
    }
    choice = mapping_choose(&derived, &query);
  }
  return choice.available ? choice.row->hip : NULL;
}

// A switch such as HIP_API_PER_THREAD_DEFAULT_STREAM is the program's to define, and HIP's to test.
static bool is_tested_by_hip(const Prover *prover, const char *name) {
  const StringList headers = scan_header_names(prover->arena, prover->rocm);
  array_each (const char *const, header, &headers) {
    Text content = {0};
    if (path_is_within(*header, "hip") &&
        file_read(prover->arena, path_join(prover->arena, prover->rocm->include_folder, *header),
                  SIZE_MAX, &content) == 0 &&
        text_contains(content, string_format(prover->arena, "defined(%s)", name))) {
      return true;
    }
  }
  return false;
}

// A member of a struct that is itself missing or opaque is past checking.
static bool has_member(const Prover *prover, const MappingRow *row) {
  const char *const record = text_copy(prover->arena, (Text){row->name, strcspn(row->name, ":")});
  const MappingQuery query = {.rocm = prover->rocm->version, .argument_count = -1};
  const MappingChoice choice =
      mapping_choose(mapping_find(prover->mappings, text_of(record)), &query);
  const Symbol *const type =
      choice.available ? symbols_resolve(prover->rocm, choice.row->hip) : NULL;
  return !type || !map_get(&prover->rocm->fields, text_of(type->type.base)) ||
         symbols_find(prover->rocm, string_format(prover->arena, "%s::%s", type->type.base,
                                                  first_name(prover->arena, row->hip)));
}

static void check_row(Prover *prover, const MappingRow *row) {
  if (row->kind == KIND_HEADER || row->kind == KIND_HEADER_PREFIX) {
    Text rest = text_of(row->hip);
    for (Text header; text_split(&rest, ' ', &header);) {
      check_header(prover, row, text_slice(header, text_starts_with(header, "+"), header.length));
    }
    return;
  }
  if (*row->header) {
    check_header(prover, row, text_of(row->header));
  }
  const char *const name = first_name(prover->arena, row->hip);
  prover->roc = row->when.roc;
  const bool is_declared =
      row->kind == KIND_MEMBER
          ? row->fidelity == FIDELITY_ADAPTER || has_member(prover, row)
          : !*name || is_the_languages(name) || symbols_reach(prover->arena, prover->rocm, name);
  if (!is_declared && !(row->kind == KIND_MACRO && is_tested_by_hip(prover, name))) {
    add_fault(prover, row->name, string_format(prover->arena, "%s is not declared", name));
  }
}

// Guards and implicit names are the compiler's, and no header declares them. Nor does one declare
// a keyword whose note says what becomes of it instead.
static bool makes_a_claim(const MappingRow *row, Version rocm) {
  return row->fidelity != FIDELITY_NONE && row->kind != KIND_PREFIX && row->kind != KIND_GUARD &&
         row->kind != KIND_IMPLICIT && !(row->kind == KIND_KEYWORD && *row->note) &&
         rocm >= row->rocm_since && (!row->rocm_removed || rocm < row->rocm_removed);
}

size_t prove_declarations(Arena *arena, const Mappings *mappings, const Release *rocm,
                          StringList *faults) {
  Prover prover = {arena, mappings, rocm, faults, false};
  const size_t count = mapping_entry_count(mappings);
  size_t checked = 0;
  for (size_t i = 0; i < count; i++) {
    const MappingEntry *const entry = mapping_entry_at(mappings, i);
    for (size_t j = 0; j < entry->row_count; j++) {
      if (makes_a_claim(&entry->rows[j], rocm->version)) {
        check_row(&prover, &entry->rows[j]);
        checked++;
      }
    }
  }
  return checked;
}

// A call spells the types of its arguments, or their like, somewhere in the project.
static bool is_parameter_type(const void *form, Text name) {
  array_each (const Type, type, &((const Symbol *)form)->parameters) {
    if (text_is(name, type->written)) {
      return true;
    }
  }
  return false;
}

static size_t check_form(Prover *prover, const CudaName *name, const Symbol *form) {
  const Comparison comparison = {prover->arena, prover->rocm, hip_type, prover};
  const MappingEntry *const entry = mapping_find(prover->mappings, text_of(name->name));
  size_t checked = 0;
  for (size_t count = form->required_count; count <= form->parameters.count; count++) {
    const MappingQuery query = {.rocm = prover->rocm->version,
                                .argument_count = (int)count,
                                .roc = prover->roc,
                                .uses = is_parameter_type,
                                .context = form};
    const MappingChoice choice = mapping_choose(entry, &query);
    if (choice.available && choice.row->fidelity == FIDELITY_SAME && !*choice.row->note &&
        choice.row->when.roc == prover->roc) {
      const Verdict verdict = signature_compare(&comparison, form, count, choice.row->hip);
      if (verdict.fit > FIT_MOSTLY) {
        add_fault(prover, name->name, verdict.how);
      }
      checked++;
    }
  }
  return checked;
}

size_t prove_signatures(Arena *arena, const Mappings *mappings, const Inventory *inventory,
                        const Release *rocm, StringList *faults) {
  Prover prover = {arena, mappings, rocm, faults, false};
  size_t checked = 0;
  array_each (CudaName *const, entry, &inventory->names) {
    const CudaName *const name = *entry;
    if (strchr(name->name, ':')) {
      continue; // templates through and through
    }
    if (name->kind != KIND_HEADER && !name->recipe->sparse &&
        !mapping_find(mappings, text_of(name->name))) {
      add_fault(&prover, name->name, "CUDA declares it, and it has no row");
    }
    array_each (const Form, form, &name->forms) {
      for (int roc = 0; roc < 2; roc++) {
        prover.roc = roc;
        checked += check_form(&prover, name, form->symbol);
      }
    }
  }
  return checked;
}
