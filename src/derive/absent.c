// An enumeration that HIP lacks altogether is declared with CUDA's values. A constant that is
// missing from one that HIP has becomes a value of HIP's type that no function accepts or returns.
// A struct with members is not declared, since a use of a member would then fail with no finding.
#include "derive/absent.h"

#include <ctype.h>

// Far from every value of HIP's, and still an int.
enum { FIRST_FOREIGN_VALUE = 0x40000000 };

typedef struct {
  Arena *arena;
  const Mappings *mappings;
  const Inventory *inventory;
  Version rocm;
  Buffer out;
} Writer;

static MappingChoice choice_for(const Writer *writer, const char *name) {
  const MappingQuery query = {.rocm = writer->rocm, .argument_count = -1};
  return mapping_choose(mapping_find(writer->mappings, text_of(name)), &query);
}

static bool is_absent(const Writer *writer, const CudaName *name) {
  const MappingRow *const row = choice_for(writer, name->name).row;
  return row && row->fidelity == FIDELITY_NONE;
}

// Whether it is a plain name of that kind, of which libclang has seen the declaration.
static bool is_declared_as(const CudaName *name, MappingKind kind) {
  return name->kind == kind && name->symbol && !strchr(name->name, ':') &&
         name->symbol->sort != SYMBOL_MACRO && !string_is(name->symbol->type.base, "unnamed");
}

static bool stands_for(const CudaName *name, MappingKind kind, const char *base) {
  return is_declared_as(name, kind) && name->symbol->type.depth == 0 &&
         string_is(name->symbol->type.base, base);
}

// HIP's name for the enumeration, or NULL.
static const char *hip_enumeration(const Writer *writer, const char *base) {
  const char *found = NULL;
  array_each (CudaName *const, name, &writer->inventory->names) {
    if (stands_for(*name, KIND_TYPE, base)) {
      const MappingChoice choice = choice_for(writer, (*name)->name);
      const bool is_better = !found || (*name)->symbol->sort == SYMBOL_TYPEDEF;
      found = choice.available && is_better ? choice.row->hip : found;
    }
  }
  return found;
}

static void write_foreign_values(Writer *writer, const char *base, const char *hip) {
  unsigned value = FIRST_FOREIGN_VALUE;
  array_each (CudaName *const, name, &writer->inventory->names) {
    if (stands_for(*name, KIND_CONSTANT, base) && is_absent(writer, *name)) {
      buffer_format(&writer->out, "#define cu2hip_%s ((%s)%#x)\n", (*name)->name, hip, value++);
    }
  }
}

// Nothing, if one of its constants has a counterpart: the two would not be of one type.
static void write_enumeration(Writer *writer, const char *base) {
  Buffer text = {.arena = writer->arena};
  buffer_format(&text, "enum cu2hip_%s {\n", base);
  array_each (CudaName *const, name, &writer->inventory->names) {
    if (stands_for(*name, KIND_CONSTANT, base)) {
      if (!is_absent(writer, *name)) {
        return;
      }
      buffer_format(&text, "  cu2hip_%s = %s,\n", (*name)->name, (*name)->symbol->alias);
    }
  }
  buffer_add_string(&text, "};\n");
  array_each (CudaName *const, name, &writer->inventory->names) {
    if (stands_for(*name, KIND_TYPE, base)) {
      buffer_format(&text, "typedef enum cu2hip_%s cu2hip_%s;\n", base, (*name)->name);
    }
  }
  buffer_add(&writer->out, buffer_text(&text));
}

static bool has_members(const Writer *writer, const char *record) {
  array_each (const Release, release, writer->inventory->cuda) {
    if (map_get(&release->fields, text_of(record))) {
      return true;
    }
  }
  return false;
}

static void write_handle_or_number(Writer *writer, const CudaName *name) {
  const Type *const type = &name->symbol->type;
  if (type->base_class == TYPE_RECORD && type->depth == 1 && !has_members(writer, type->base)) {
    buffer_format(&writer->out, "typedef %sstruct cu2hip_absent_%s *cu2hip_%s;\n",
                  type->is_const ? "const " : "", type->base, name->name);
  } else if (type->base_class == TYPE_NUMBER && type->depth == 0) {
    buffer_format(&writer->out, "typedef %s cu2hip_%s;\n", type->base, name->name);
  }
}

Text absent_header(Arena *arena, const Mappings *mappings, const Inventory *inventory,
                   const Recipe *recipe, Version rocm) {
  Writer writer = {arena, mappings, inventory, rocm, {.arena = arena}};
  Map written = {0};
  array_each (CudaName *const, entry, &inventory->names) {
    const CudaName *const name = *entry;
    if (name->recipe != recipe || !is_absent(&writer, name)) {
      continue;
    }
    if (is_declared_as(name, KIND_TYPE) && name->symbol->sort == SYMBOL_TYPEDEF) {
      write_handle_or_number(&writer, name);
    } else if (is_declared_as(name, KIND_CONSTANT)) {
      const char *const base = name->symbol->type.base;
      void **const slot = map_slot(arena, &written, text_of(base));
      const char *const hip = *slot ? NULL : hip_enumeration(&writer, base);
      if (hip) {
        write_foreign_values(&writer, base, hip);
      } else if (!*slot) {
        write_enumeration(&writer, base);
      }
      *slot = &written;
    }
  }
  char *const guard = string_format(arena, "CU2HIP_COMPAT_ABSENT_%s_H", recipe->name);
  for (char *letter = guard; *letter; letter++) {
    *letter = (char)toupper((unsigned char)*letter);
  }
  return writer.out.length == 0
             ? (Text){0}
             : text_of(string_format(
                   arena,
                   "// Written by cu2hip. Free to use, change and ship, with no attribution "
                   "(SPDX: MIT-0).\n"
                   "// The types and constants of the table %s that ROCm lacks, for code that only "
                   "mentions them.\n"
                   "// It is made by scripts/derive-mappings.\n"
                   "// clang-format off\n#ifndef %s\n#define %s\n\n%s\n#endif\n",
                   recipe->name, guard, guard, buffer_text(&writer.out).data));
}
