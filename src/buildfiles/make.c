// Makefiles that include one another, or export their flags to one another, form a group. This
// finds the groups, and edits the statements of each with what the whole group says.
#include "buildfiles/make.h"

#include "buildfiles/make_edit.h"
#include "support/path.h"

static const char ROCM_PATH_SETTING[] =
    "# The ROCm whose hipcc is on PATH, unless ROCM_PATH names another.\n"
    "ifndef ROCM_PATH\n"
    "ROCM_PATH := $(or $(patsubst %/bin/hipcc,%,$(realpath $(shell command -v hipcc))),/opt/rocm)\n"
    "endif\n\n";

static const char PORT_FLAGS_SETTING[] =
    "# As under nvcc: casts may pun types, host integers wrap, and a status may be ignored.\n"
    "CU2HIP_FLAGS ?= " PORT_FLAGS "\n\n";

static const char OPENMP_SETTING[] =
    "# hipcc's code needs LLVM's OpenMP runtime. It serves GCC's code too, if it comes first.\n"
    "CU2HIP_LLVM_LIB = $(abspath $(shell " MAKE_ROCM "/bin/hipcc -print-resource-dir)/../..)\n"
    "CU2HIP_OPENMP ?= -Wl,-rpath,$(CU2HIP_LLVM_LIB),--push-state,--no-as-needed,"
    "$(CU2HIP_LLVM_LIB)/libomp.so,--pop-state\n\n";

typedef struct Makefile {
  BuildFile *file;
  const char *folder;
  MakeStatements statements;
  struct Makefile *parent; // on the way to the one that stands for its group
  ARRAY(struct Makefile *) group;
} Makefile;

typedef struct {
  ARRAY(Makefile *) list;
  Map by_path;
} Makefiles;

Words make_included_names(Arena *arena, Text text) {
  Words names = {0};
  for (Text line; text_split(&text, '\n', &line);) {
    line = text_trim(line);
    const bool includes = text_starts_with(
        text_from(line, line.length > 0 && is_one_of(line.data[0], "-s")), "include");
    const Words words = includes ? make_words(arena, line) : (Words){0};
    for (size_t i = 1; i < words.count && text_ends_with(words.items[0], "include") &&
                       words.items[i].data[0] != '#';
         i++) {
      array_push(arena, &names, text_file_name(words.items[i]));
    }
  }
  return names;
}

static Makefile *leader_of(Makefile *makefile) {
  while (makefile->parent) {
    makefile = makefile->parent;
  }
  return makefile;
}

static void join(Makefile *leading, Makefile *other) {
  leading = leader_of(leading);
  other = leader_of(other);
  other->parent = leading == other ? NULL : leading;
}

// Joins the file that `path` names. Where variables hide it, the nearest one of that name.
static void join_included(Arena *arena, Makefile *makefile, const Makefiles *all, Text path) {
  const char *const exact = path_join(arena, makefile->folder, text_copy(arena, path));
  const Text name = text_file_name(path);
  const char *const variable = memchr(name.data, '$', name.length);
  const Text start = variable ? (Text){name.data, (size_t)(variable - name.data)} : name;
  Makefile *const named = map_get(&all->by_path, text_of(exact));
  if (named && named != makefile) {
    join(makefile, named);
    return;
  }
  Makefile *nearest = NULL;
  size_t shared = 0;
  for (size_t i = 0; i < all->list.count && start.length > 0; i++) {
    Makefile *const other = all->list.items[i];
    const Text other_name = text_of(path_name(other->file->absolute));
    if (other_name.length < start.length ||
        memcmp(other_name.data, start.data, start.length) != 0 ||
        (!variable && other_name.length != name.length) || other == makefile) {
      continue;
    }
    const size_t length = strlen(path_common_folder(arena, makefile->folder, other->folder));
    if (variable && length == strlen(makefile->folder)) {
      join(makefile, other); // Make.$(ARCH): any of them
    } else if (length > shared) {
      nearest = other;
      shared = length;
    }
  }
  if (nearest) {
    join(makefile, nearest);
  }
}

static void join_related(Arena *arena, Makefile *makefile, const Makefiles *all) {
  bool exports = false;
  array_each (const MakeStatement, statement, &makefile->statements) {
    const Words words =
        statement->kind == MAKE_INCLUDE ? make_words(arena, statement->right) : (Words){0};
    array_each (const Text, word, &words) {
      join_included(arena, makefile, all, *word);
    }
    exports |= !statement->is_foreign &&
               (statement->exports || text_starts_with(statement->line, "export")) &&
               (text_contains(statement->line, "CC") || text_contains(statement->line, "FLAGS") ||
                text_is(statement->line, "export"));
  }
  // The makefiles below take their compiler and flags from this one.
  for (size_t i = 0; exports && i < all->list.count; i++) {
    if (path_is_within(all->list.items[i]->folder, makefile->folder) &&
        !string_is(all->list.items[i]->folder, makefile->folder)) {
      join(makefile, all->list.items[i]);
    }
  }
}

static size_t root_reference(const void *context, Text text) {
  const MakeFlow *const flow = context;
  MakeReference reference;
  if (!make_next_reference(&text, &reference) || reference.name.length == 0) {
    return 0;
  }
  const MakeVariable *const variable = map_get(&flow->variables, reference.name);
  const bool is_root =
      variable && (variable->is_toolkit_root ||
                   (variable->assignments.count == 0 && toolkit_is_root_name(reference.name)));
  return is_root ? reference.whole.length : 0;
}

static void edit_assignment(const MakeEditor *editor, const MakeStatement *assignment) {
  const BuildFile *const file = editor->file;
  const Build *const build = file->build;
  const Text value = assignment->right;
  if (make_variable(editor->flow, assignment->left)->is_gpu_list) {
    if (build->architectures.count > 0) {
      changes_replace(file->changes, value, build_join(build, &build->architectures, " "));
    } else {
      build_remove_words(file, value);
    }
    return;
  }
  if (build->options->rename && text_is(value, "cu") &&
      (text_contains_any_case(assignment->left, "ext") ||
       text_contains_any_case(assignment->left, "suffix"))) {
    changes_replace(file->changes, value, "hip");
  }
  make_edit_text(editor, value, make_variable(editor->flow, assignment->left)->reaches_nvcc, 0);
}

// `ifeq ($(CC),nvcc)` must go on to match the new value.
static void edit_condition(const MakeEditor *editor, Text line) {
  const char *const open = memchr(line.data, '(', line.length);
  if (open && line.data[line.length - 1] == ')' && open[-1] != '$') {
    const MakeReference sides = {
        .name = {line.data, 0},
        .arguments = text_slice(line, (size_t)(open - line.data) + 1, line.length - 1)};
    const Words arguments = make_arguments(editor->file->build->arena, &sides);
    array_each (const Text, argument, &arguments) {
      make_edit_text(editor, *argument, false, 0);
    }
  } else {
    make_edit_text(editor, line, false, 0);
  }
}

static bool edits_use(const Changes *changes, const char *variable) {
  array_each (const Edit, edit, &changes->edits) {
    if (strstr(edit->text, variable)) {
      return true;
    }
  }
  return false;
}

static void edit_statements(const MakeEditor *editor, const Makefile *makefile) {
  array_each (const MakeStatement, statement, &makefile->statements) {

    if (statement->kind == MAKE_ASSIGNMENT) {
      edit_assignment(editor, statement);
    } else if (statement->kind == MAKE_RECIPE) {
      make_edit_recipe(editor, statement);
    } else if (text_starts_with(statement->line, "if") ||
               text_starts_with(statement->line, "else")) {
      edit_condition(editor, statement->line);
    } else if (statement->kind == MAKE_OTHER) {
      make_edit_text(editor, statement->line, false, 0);
    }
  }
}

static bool is_folder_makefile(const BuildFile *file) {
  return text_among(text_of(path_name(file->absolute)), "Makefile makefile GNUmakefile");
}

static bool takes_built_in_rule(const MakeEditor *editor, unsigned language, unsigned source,
                                const char *compiler) {
  return editor->file->needs.hip_hosts & language && !(editor->flow->compiled & source) &&
         make_holds(editor->flow, text_of(compiler), NULL) & HOLDS_HOST_COMPILER;
}

// Sources that no recipe compiles are left to make's built-in rules.
static void edit_built_in_rules(const MakeEditor *editor) {
  const BuildFile *const file = editor->file;
  const Text source = file->changes->source;
  if (is_folder_makefile(file) &&
      (takes_built_in_rule(editor, HOST_C, HOLDS_C_SOURCE, "$(CC)") ||
       takes_built_in_rule(editor, HOST_CXX, HOLDS_CXX_SOURCE, "$(CXX)")) &&
      !(make_holds(editor->flow, text_of("$(CPPFLAGS)"), NULL) & HOLDS_HIP_PLATFORM) &&
      editor->flow->runs_compiler) {
    build_insert(file, source.data + source.length,
                 "\n# For HIP's headers in C and C++ files.\noverride CPPFLAGS += " MAKE_HOST_FLAGS
                 "\n");
  }
}

// Whether the text links this ROCm library, or the toolkit's that becomes it.
static bool names_library(const Build *build, Text text, const char *link) {
  bool is_named = text_contains(text, link);
  array_each (const BuildRow *const, row, &build->tables.libraries.rows) {
    Text names = text_of(string_is((*row)->hip, link) ? (*row)->name : "");
    for (Text name; text_split(&names, ' ', &name);) {
      is_named |= text_contains(text, string_format(build->arena, "-l%.*s", TEXT_ARGS(name)));
    }
  }
  return is_named;
}

static StringList missing_links(const Build *build, const Makefile *leader,
                                const BuildNeeds *needs) {
  StringList links = {0};
  for (size_t i = 0; i < build->tables.needs.rows.count; i++) {
    const char *const link = build->tables.needs.rows.items[i]->hip;
    bool is_missing = needs->links >> i & 1;
    for (size_t m = 0; is_missing && m < leader->group.count; m++) {
      const Changes *const changes = leader->group.items[m]->file->changes;
      is_missing = !names_library(build, changes->source, link);
    }
    if (is_missing) {
      string_list_add(build->arena, &links, string_format(build->arena, "-l%s", link));
    }
  }
  return links;
}

// Where the first statement starts, with the comment that goes with it.
static const char *first_paragraph(const Makefile *makefile) {
  const char *const start = makefile->file->changes->source.data;
  Text before = {start, (size_t)(makefile->statements.items[0].line.data - start)};
  while (before.length > 0 && !text_ends_with(before, "\n\n") &&
         !text_ends_with(before, "\n\r\n") && !text_is(before, UTF8_BYTE_ORDER_MARK)) {
    before.length--;
  }
  return start + before.length;
}

static void translate_group(const Build *build, const Makefile *leader) {
  const MakeStatements **const parsed =
      arena_new(build->arena, const MakeStatements *, leader->group.count);
  BuildNeeds needs = {0};
  bool mentions_cuda = false;
  bool mentions_hip = false;
  for (size_t i = 0; i < leader->group.count; i++) {
    const Makefile *const member = leader->group.items[i];
    parsed[i] = &member->statements;
    mentions_cuda = mentions_cuda || text_mentions_cuda(member->file->changes->source);
    mentions_hip |= text_contains(member->file->changes->source, "hipcc") ||
                    text_contains(member->file->changes->source, "amdhip64");
    needs.hip_hosts |= member->file->needs.hip_hosts;
    needs.uses_openmp |= member->file->needs.uses_openmp;
    needs.links |= member->file->needs.links;
    needs.standard = member->file->needs.standard > needs.standard ? member->file->needs.standard
                                                                   : needs.standard;
  }
  if (!mentions_cuda) {
    return;
  }
  MakeFlow flow = make_flow(build, parsed, leader->group.count);
  const StringList links = missing_links(build, leader, &needs);
  array_each (Makefile *const, member, &leader->group) {
    BuildFile *const file = (*member)->file;
    // Rules in an included file serve the whole group; a folder's makefile serves that folder.
    const unsigned own_hosts = file->needs.hip_hosts;
    file->needs = needs;
    file->needs.hip_hosts = is_folder_makefile(file) ? own_hosts : needs.hip_hosts;
    const MakeEditor editor = {file, &flow, {MAKE_ROCM, root_reference, &flow}, links};
    array_each (const MakeStatement, statement, &(*member)->statements) {
      build_rename_sources(file, statement->line);
    }
    if (mentions_hip && !flow.names_toolkit) {
      continue; // It is ported already.
    }
    edit_statements(&editor, *member);
    edit_built_in_rules(&editor);
    if (edits_use(file->changes, MAKE_OPENMP)) {
      build_insert(file, first_paragraph(*member), OPENMP_SETTING);
    }
    if (edits_use(file->changes, MAKE_ROCM) &&
        !text_contains(file->changes->source, "ifndef ROCM_PATH")) {
      build_insert(file, first_paragraph(*member), ROCM_PATH_SETTING);
    }
    if (edits_use(file->changes, MAKE_PORT_FLAGS) &&
        !text_contains(file->changes->source, "CU2HIP_FLAGS ?=")) {
      build_insert(file, first_paragraph(*member), PORT_FLAGS_SETTING);
    }
  }
}

void make_translate(const Build *build, const BuildFiles *files) {
  Makefiles all = {0};
  array_each (BuildFile *const, file, files) {
    Makefile *const makefile = arena_new(build->arena, Makefile, 1);
    makefile->file = *file;
    makefile->folder = path_folder(build->arena, (*file)->absolute);
    makefile->statements = make_parse(build->arena, (*file)->changes->source);
    array_push(build->arena, &all.list, makefile);
    *map_slot(build->arena, &all.by_path, text_of((*file)->absolute)) = makefile;
  }
  array_each (Makefile *const, makefile, &all.list) {
    join_related(build->arena, *makefile, &all);
  }
  array_each (Makefile *const, makefile, &all.list) {
    Makefile *const leader = leader_of(*makefile);
    array_push(build->arena, &leader->group, *makefile);
  }
  array_each (Makefile *const, makefile, &all.list) {
    if (!(*makefile)->parent) {
      translate_group(build, *makefile);
    }
  }
}
