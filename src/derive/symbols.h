// What the headers of one CUDA or ROCm release declare, as far as mapping needs to know.
// scan.c writes it as text, a line a declaration; this reads that text.
#ifndef CU2HIP_DERIVE_SYMBOLS_H
#define CU2HIP_DERIVE_SYMBOLS_H

#include "support/map.h"
#include "support/version.h"

// The values are the letters that stand for them in a scan.
typedef enum {
  SYMBOL_FUNCTION = 'F',
  SYMBOL_TYPEDEF = 'T',
  SYMBOL_TAG = 'S', // of a struct, union, class, enum or class template
  SYMBOL_ENUMERATOR = 'E',
  SYMBOL_MACRO = 'M',
  SYMBOL_VARIABLE = 'V',
  SYMBOL_NAMESPACE = 'N',
  SYMBOL_FIELD = 'D',     // goes by Record::field
  SYMBOL_DIRECTIVE = 'G', // a using-directive, which goes by scope::* and has its target as alias
  SYMBOL_USING = 'U',     // brought in by a using-declaration, so of any sort
} SymbolSort;

typedef enum {
  TYPE_VOID = 'v',
  TYPE_NUMBER = 'n',
  TYPE_ENUM = 'e',
  TYPE_RECORD = 'r',
  TYPE_FUNCTION = 'f',
  TYPE_DEPENDENT = 't',
} TypeClass;

// A type with its pointers peeled off, both as it is written and with typedefs resolved.
typedef struct {
  const char *written;
  unsigned written_depth;
  const char *base;
  unsigned depth;
  TypeClass base_class;
  bool is_const; // the base
} Type;

typedef struct Symbol {
  const char *name; // qualified
  SymbolSort sort;
  const char *file;  // below the include folder; "" for the system's headers
  const char *entry; // the header to include for it
  const char *alias; // the name that a macro stands for, an enumerator's value, or ""
  bool deprecated;
  Type type; // of a function: its result
  ARRAY(Type) parameters;
  size_t required_count; // the parameters with no default
  bool variadic;
  struct Symbol *next; // of the same name
} Symbol;

typedef ARRAY(const Symbol *) SymbolList;

typedef struct {
  Version version;
  bool follows_gap; // a release before it was not checked
  bool is_rocm;     // leaves the system's declarations out: glibc's __tanhf is not HIP's
  const char *include_folder;
  SymbolList all;
  Map by_name;
  Map by_folded_name; // to a StringList
  Map fields;         // by record, a SymbolList
} Release;

typedef ARRAY(Release) ReleaseList;

void symbols_load(Arena *arena, Release *release, Text scan);

// The first declaration of that name, or NULL.
const Symbol *symbols_find(const Release *release, const char *name);
// Whether a qualified name reaches a declaration, through using-directives and namespace aliases.
bool symbols_reach(Arena *arena, const Release *release, const char *name);
// As symbols_find, but a macro that stands for another name gives that name's declaration.
const Symbol *symbols_resolve(const Release *release, const char *name);
// The names that differ from this one only in case, underscores and a final _t. May be NULL.
const StringList *symbols_alike(Arena *arena, const Release *release, const char *name);
const char *symbols_fold(Arena *arena, const char *name);
bool symbol_is_type(const Symbol *symbol);

#endif
