// Walks a translation unit and writes a line for each declaration, in the form that symbols.c
// reads. Function bodies are skipped and errors ignored: only declarations count.
#include "derive/scan.h"

#include "derive/fatal.h"
#include "support/file.h"
#include "support/path.h"

#include <clang-c/Index.h>
#include <fts.h>
#include <glob.h>
#include <inttypes.h>

// Part of the cache key: raise it when the lines change.
enum { SCAN_FORMAT = 4 };

// CUDA 13 keeps CUB, Thrust and libcu++ in a folder of their own, which is on the include path.
#define CCCL_FOLDER "cccl/"

typedef struct {
  Arena *arena;
  CXTranslationUnit unit;
  const char *folder;
  StringList headers; // one a line of the main file
  Map entries;        // by file name, the one of `headers` that brought it in
  bool is_compat;     // its namespaces are made of using-directives, some of them for std
  Buffer out;
} Scanner;

typedef struct {
  Scanner *scanner;
  const char *prefix; // "" or "cub::"
} Scope;

const char *scan_take(Arena *arena, CXString string) {
  const char *const characters = clang_getCString(string);
  const char *const copy = string_copy(arena, characters ? characters : "");
  clang_disposeString(string);
  return copy;
}

static const char *include_name(const char *path, const char *folder) {
  if (!path_is_within(path, folder)) {
    // HIP's mathematical functions come with the compiler.
    return text_starts_with(text_of(path_name(path)), "__clang_hip_") ? path_name(path) : "";
  }
  const char *const below = path + strlen(folder) + 1;
  return text_starts_with(text_of(below), CCCL_FOLDER) ? below + strlen(CCCL_FOLDER) : below;
}

// Takes pointers, arrays and references off a type, and counts the first two.
static CXType peel(CXType type, unsigned *depth) {
  for (;;) {
    switch (type.kind) {
    case CXType_Pointer:
      ++*depth;
      type = clang_getPointeeType(type);
      break;
    case CXType_LValueReference:
    case CXType_RValueReference:
      type = clang_getPointeeType(type);
      break;
    case CXType_ConstantArray:
    case CXType_IncompleteArray:
      ++*depth;
      type = clang_getArrayElementType(type);
      break;
    case CXType_Elaborated:
      type = clang_Type_getNamedType(type);
      break;
    default:
      return type;
    }
  }
}

static TypeClass class_of(CXType canonical, const char *spelling) {
  if (strstr(spelling, "type-parameter")) {
    return TYPE_DEPENDENT;
  }
  switch (canonical.kind) {
  case CXType_Void:
    return TYPE_VOID;
  case CXType_Enum:
    return TYPE_ENUM;
  case CXType_FunctionProto:
  case CXType_FunctionNoProto:
    return TYPE_FUNCTION;
  case CXType_Unexposed:
  case CXType_Dependent:
    return TYPE_DEPENDENT;
  default:
    return canonical.kind >= CXType_FirstBuiltin && canonical.kind <= CXType_LastBuiltin
               ? TYPE_NUMBER
               : TYPE_RECORD;
  }
}

static const char *bare_spelling(Arena *arena, CXType type) {
  if (type.kind == CXType_Invalid) {
    return "";
  }
  const char *const spelling =
      scan_take(arena, clang_getTypeSpelling(clang_getUnqualifiedType(type)));
  return strpbrk(spelling, "(\t\n;") ? "unnamed" : spelling;
}

static void add_type(Scanner *scanner, CXType type) {
  unsigned written_depth = 0;
  unsigned depth = 0;
  const CXType written = peel(type, &written_depth);
  const CXType base = peel(clang_getCanonicalType(type), &depth);
  const char *const spelling = bare_spelling(scanner->arena, base);
  buffer_format(&scanner->out, "\t%s;%u;%s;%u;%c;%u", bare_spelling(scanner->arena, written),
                written_depth, spelling, depth, class_of(base, spelling),
                clang_isConstQualifiedType(base));
}

static bool has_default(CXCursor parameter) {
  return !clang_Cursor_isNull(clang_Cursor_getVarDeclInitializer(parameter));
}

typedef struct {
  CXCursor items[64];
  size_t count;
} Parameters;

// clang_Cursor_getArgument does not see those of templates.
static enum CXChildVisitResult collect_parameter(CXCursor cursor, CXCursor parent,
                                                 CXClientData data) {
  (void)parent;
  Parameters *const parameters = data;
  if (cursor.kind == CXCursor_ParmDecl && parameters->count < countof(parameters->items)) {
    parameters->items[parameters->count++] = cursor;
  }
  return CXChildVisit_Continue;
}

static void add_signature(Scanner *scanner, CXCursor function) {
  Parameters parameters;
  parameters.count = 0;
  clang_visitChildren(function, collect_parameter, &parameters);
  size_t required = parameters.count;
  while (required > 0 && has_default(parameters.items[required - 1])) {
    required--;
  }
  bool variadic = clang_isFunctionTypeVariadic(clang_getCursorType(function));
  if (required > 0) {
    const CXType last = clang_getCursorType(parameters.items[required - 1]);
    if (text_ends_with(text_of(scan_take(scanner->arena, clang_getTypeSpelling(last))), "...")) {
      variadic = true;
      parameters.count = --required;
    }
  }
  add_type(scanner, clang_getCursorResultType(function));
  buffer_format(&scanner->out, "\t%zu\t%d", required, variadic);
  for (size_t i = 0; i < parameters.count; i++) {
    add_type(scanner, clang_getCursorType(parameters.items[i]));
  }
}

// The name in `#define A name` or `#define A WRAP(name)`, else "".
static const char *alias_of(Scanner *scanner, CXCursor macro) {
  CXToken *tokens = NULL;
  unsigned count = 0;
  clang_tokenize(scanner->unit, clang_getCursorExtent(macro), &tokens, &count);
  const unsigned at = count == 5 ? 3 : 1;
  const char *alias = "";
  if (!clang_Cursor_isMacroFunctionLike(macro) && (count == 2 || count == 5) &&
      clang_getTokenKind(tokens[1]) == CXToken_Identifier &&
      clang_getTokenKind(tokens[at]) == CXToken_Identifier) {
    alias = scan_take(scanner->arena, clang_getTokenSpelling(scanner->unit, tokens[at]));
  }
  clang_disposeTokens(scanner->unit, tokens, count);
  return alias;
}

static const char *file_of(Scanner *scanner, CXCursor cursor) {
  CXFile file = NULL;
  clang_getExpansionLocation(clang_getCursorLocation(cursor), &file, NULL, NULL, NULL);
  return scan_take(scanner->arena, clang_getFileName(file));
}

static void add_symbol(const Scope *scope, SymbolSort sort, CXCursor cursor) {
  Scanner *const scanner = scope->scanner;
  Arena *const arena = scanner->arena;
  const char *const name = scan_take(arena, clang_getCursorSpelling(cursor));
  if (!*name || strpbrk(name, " (<") || text_starts_with(text_of(name), "operator")) {
    return;
  }
  const char *const path = file_of(scanner, cursor);
  const char *const entry = map_get(&scanner->entries, text_of(path));
  buffer_format(&scanner->out, "%c\t%s%s\t%s\t%s\t%d\t%s", sort, scope->prefix, name,
                include_name(path_join(arena, "/", path), scanner->folder),
                entry ? entry : scanner->headers.items[0],
                clang_getCursorAvailability(cursor) == CXAvailability_Deprecated,
                sort == SYMBOL_MACRO ? alias_of(scanner, cursor)
                : sort == SYMBOL_ENUMERATOR
                    ? string_format(arena, "%d", (int)clang_getEnumConstantDeclValue(cursor))
                    : "");
  if (sort == SYMBOL_FUNCTION) {
    add_signature(scanner, cursor);
  } else if (sort != SYMBOL_MACRO) {
    add_type(scanner, clang_getCursorType(cursor));
  }
  buffer_add_char(&scanner->out, '\n');
}

static const char *qualified_name(Arena *arena, CXCursor cursor) {
  const char *const name = scan_take(arena, clang_getCursorSpelling(cursor));
  CXCursor outer = clang_getCursorSemanticParent(cursor);
  while (clang_Cursor_isInlineNamespace(outer)) {
    outer = clang_getCursorSemanticParent(outer);
  }
  return outer.kind == CXCursor_Namespace
             ? string_format(arena, "%s::%s", qualified_name(arena, outer), name)
             : name;
}

static enum CXChildVisitResult keep_last_reference(CXCursor cursor, CXCursor parent,
                                                   CXClientData data) {
  (void)parent;
  *(CXCursor *)data = clang_getCursorReferenced(cursor);
  return CXChildVisit_Continue;
}

// An alias is taken for a namespace that holds one using-directive.
static void add_directive(const Scope *scope, CXCursor cursor) {
  Scanner *const scanner = scope->scanner;
  CXCursor target = clang_getNullCursor();
  clang_visitChildren(cursor, keep_last_reference, &target);
  const bool is_alias = cursor.kind == CXCursor_NamespaceAlias;
  buffer_format(&scanner->out, "%c\t%s%s%s*\t%s\t\t0\t%s\n", SYMBOL_DIRECTIVE, scope->prefix,
                is_alias ? scan_take(scanner->arena, clang_getCursorSpelling(cursor)) : "",
                is_alias ? "::" : "", scanner->headers.items[0],
                qualified_name(scanner->arena, target));
}

static enum CXChildVisitResult visit(CXCursor cursor, CXCursor parent, CXClientData data);

static void visit_within(const Scope *outer, CXCursor cursor) {
  Arena *const arena = outer->scanner->arena;
  const char *const name = scan_take(arena, clang_getCursorSpelling(cursor));
  const char *const private_scopes = *outer->prefix              ? "detail details impl"
                                     : outer->scanner->is_compat ? "__gnu_cxx rocprim"
                                                                 : "std __gnu_cxx rocprim";
  if (!text_among(text_of(name), private_scopes)) {
    Scope inner = {outer->scanner, string_format(arena, "%s%s::", outer->prefix, name)};
    clang_visitChildren(cursor, visit, &inner);
  }
}

static enum CXChildVisitResult visit_record(const Scope *scope, CXCursor cursor) {
  // The fields of an anonymous struct count as those of the one around it.
  if (clang_Cursor_isAnonymous(cursor)) {
    return clang_Cursor_isAnonymousRecordDecl(cursor) ? CXChildVisit_Recurse
                                                      : CXChildVisit_Continue;
  }
  add_symbol(scope, SYMBOL_TAG, cursor);
  if (clang_isCursorDefinition(cursor)) {
    visit_within(scope, cursor);
  }
  return CXChildVisit_Continue;
}

static enum CXChildVisitResult visit(CXCursor cursor, CXCursor parent, CXClientData data) {
  (void)parent;
  const Scope *const scope = data;
  switch (cursor.kind) {
  case CXCursor_LinkageSpec:
    return CXChildVisit_Recurse;
  case CXCursor_UnexposedDecl: // with a name, a variable template
    add_symbol(scope, SYMBOL_VARIABLE, cursor);
    break;
  case CXCursor_Namespace:
    if (clang_Cursor_isInlineNamespace(cursor) || clang_Cursor_isAnonymous(cursor)) {
      return CXChildVisit_Recurse;
    }
    add_symbol(scope, SYMBOL_NAMESPACE, cursor);
    visit_within(scope, cursor);
    break;
  case CXCursor_StructDecl:
  case CXCursor_UnionDecl:
  case CXCursor_ClassDecl:
  case CXCursor_ClassTemplate:
    return visit_record(scope, cursor);
  case CXCursor_EnumDecl:
    add_symbol(scope, SYMBOL_TAG, cursor);
    if (scope->scanner->is_compat) {
      visit_within(scope, cursor);
    }
    return clang_EnumDecl_isScoped(cursor) ? CXChildVisit_Continue : CXChildVisit_Recurse;
  case CXCursor_FunctionDecl:
  case CXCursor_FunctionTemplate:
  case CXCursor_CXXMethod:
    add_symbol(scope, SYMBOL_FUNCTION, cursor);
    break;
  case CXCursor_TypedefDecl:
  case CXCursor_TypeAliasDecl:
  case CXCursor_TypeAliasTemplateDecl:
    add_symbol(scope, SYMBOL_TYPEDEF, cursor);
    break;
  case CXCursor_EnumConstantDecl:
    add_symbol(scope, SYMBOL_ENUMERATOR, cursor);
    break;
  case CXCursor_MacroDefinition:
    add_symbol(scope, SYMBOL_MACRO, cursor);
    break;
  case CXCursor_VarDecl:
    add_symbol(scope, SYMBOL_VARIABLE, cursor);
    break;
  case CXCursor_FieldDecl:
    add_symbol(scope, SYMBOL_FIELD, cursor);
    break;
  case CXCursor_UsingDeclaration:
  case CXCursor_NamespaceAlias:
  case CXCursor_UsingDirective:
    add_symbol(scope, SYMBOL_USING, cursor);
    if (cursor.kind != CXCursor_UsingDeclaration && scope->scanner->is_compat) {
      add_directive(scope, cursor);
    }
    break;
  default:
    break;
  }
  return CXChildVisit_Continue;
}

static void note_entry(CXFile file, CXSourceLocation *stack, unsigned depth, CXClientData data) {
  Scanner *const scanner = data;
  if (depth == 0 || !clang_Location_isFromMainFile(stack[depth - 1])) {
    return;
  }
  unsigned line = 0;
  clang_getExpansionLocation(stack[depth - 1], NULL, &line, NULL, NULL);
  void **const entry = map_slot(scanner->arena, &scanner->entries,
                                text_of(scan_take(scanner->arena, clang_getFileName(file))));
  *entry = *entry ? *entry : string_copy(scanner->arena, scanner->headers.items[line - 1]);
}

static CXTranslationUnit parse_headers(const Scanner *scanner, CXIndex index,
                                       const StringList *flags) {
  Buffer source = {.arena = scanner->arena};
  array_each (const char *const, header, &scanner->headers) {
    buffer_format(&source, "#include <%s>\n", *header);
  }
  struct CXUnsavedFile file = {"scanned.cpp", buffer_text(&source).data, source.length};
  const unsigned options = CXTranslationUnit_KeepGoing | CXTranslationUnit_SkipFunctionBodies |
                           CXTranslationUnit_DetailedPreprocessingRecord;
  CXTranslationUnit unit = NULL;
  if (clang_parseTranslationUnit2(index, file.Filename, flags->items, (int)flags->count, &file, 1,
                                  options, &unit) != CXError_Success) {
    fatal("libclang could not parse the headers in %s", scanner->folder);
  }
  return unit;
}

static Text parse(Scanner *scanner, const StringList *flags) {
  CXIndex index = clang_createIndex(0, getenv("CU2HIP_SCAN_DIAGNOSTICS") != NULL);
  scanner->unit = parse_headers(scanner, index, flags);
  clang_getInclusions(scanner->unit, note_entry, scanner);
  Scope scope = {scanner, ""};
  clang_visitChildren(clang_getTranslationUnitCursor(scanner->unit), visit, &scope);
  clang_disposeTranslationUnit(scanner->unit);
  clang_disposeIndex(index);
  return buffer_text(&scanner->out);
}

static void add_matches(Scanner *scanner, const char *pattern, Buffer *key) {
  Arena *const arena = scanner->arena;
  glob_t found = {0};
  glob(string_format(arena, "%s/{," CCCL_FOLDER "}%s", scanner->folder, pattern), GLOB_BRACE, NULL,
       &found);
  for (size_t i = 0; i < found.gl_pathc; i++) {
    Text content = {0};
    file_read(arena, found.gl_pathv[i], SIZE_MAX, &content);
    buffer_format(key, "%" PRIx64 "\n", text_hash(content));
    string_list_add(arena, &scanner->headers,
                    string_copy(arena, include_name(found.gl_pathv[i], scanner->folder)));
  }
  globfree(&found);
}

static StringList flags_of(Arena *arena, const Release *release, const ScanUnit *unit) {
  const char *const folder = release->include_folder;
  StringList flags = {0};
  const char *const common[] = {"-w",
                                "-ferror-limit=0",
                                "-fno-spell-checking",
                                "-std=c++17",
                                string_format(arena, "-resource-dir=%s", CLANG_RESOURCE_FOLDER),
                                string_format(arena, "-I%s", folder),
                                string_format(arena, "-I%s/" CCCL_FOLDER, folder)};
  for (size_t i = 0; i < countof(common); i++) {
    array_push(arena, &flags, common[i]);
  }
  array_each (const char *const, flag, &unit->flags) {
    Text limit = text_of(*flag);
    Text plain = {0};
    text_split(&limit, '<', &plain);
    if (!limit.length || release->version < version_parse(limit)) {
      array_push(arena, &flags, text_copy(arena, plain));
    }
  }
  return flags;
}

void scan_into(Arena *arena, Release *release, const ScanUnit *unit, const char *folder,
               const char *cache_folder) {
  Arena *const scratch = arena_create();
  Scanner scanner = {.arena = scratch,
                     .folder = folder,
                     .is_compat = string_is(unit->platform, "compat"),
                     .out.arena = scratch};
  Buffer key = {.arena = scratch};
  array_each (const char *const, pattern, &unit->headers) {
    add_matches(&scanner, *pattern, &key);
  }
  StringList flags = flags_of(scratch, release, unit);
  array_each (const char *const, flag, &flags) {
    buffer_format(&key, "%s\n", *flag);
  }
  buffer_format(&key, "%d\n", SCAN_FORMAT);
  array_each (const char *const, header, &scanner.headers) {
    buffer_format(&key, "#include <%s>\n", *header);
  }
  array_push(scratch, &flags, string_format(scratch, "-idirafter%s", folder));

  const char *const cached =
      string_format(scratch, "%s/%s-%u.%u-%016" PRIx64, cache_folder, unit->platform,
                    VERSION_ARGS(release->version), text_hash(buffer_text(&key)));
  Text scan = {0};
  if (scanner.headers.count && file_read(scratch, cached, SIZE_MAX, &scan) != 0) {
    scan = parse(&scanner, &flags);
    file_make_folders(cache_folder);
    file_write(cached, scan, 0644); // a cache that cannot be written only costs time
  }
  symbols_load(arena, release, scan);
  arena_destroy(scratch);
}

CXTranslationUnit scan_parse(Arena *arena, CXIndex index, const Release *release,
                             const ScanUnit *unit) {
  Scanner scanner = {.arena = arena, .folder = release->include_folder};
  Buffer key = {.arena = arena};
  array_each (const char *const, pattern, &unit->headers) {
    add_matches(&scanner, *pattern, &key);
  }
  const StringList flags = flags_of(arena, release, unit);
  return parse_headers(&scanner, index, &flags);
}

StringList scan_header_names(Arena *arena, const Release *release) {
  StringList names = {0};
  char *const roots[] = {string_copy(arena, release->include_folder), NULL};
  FTS *const tree = fts_open(roots, FTS_LOGICAL | FTS_NOCHDIR, NULL);
  if (!tree) {
    fatal("cannot list %s", release->include_folder);
  }
  for (const FTSENT *entry; (entry = fts_read(tree));) {
    if (entry->fts_info == FTS_F) {
      array_push(arena, &names, string_copy(arena, include_name(entry->fts_path, roots[0])));
    }
  }
  fts_close(tree);
  return names;
}
