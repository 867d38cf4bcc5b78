// This writes the folder that only the build for AMD sees:
//
//   include/cu2hip_prelude.h   what the build includes first in each unit
//   include/cuda_runtime.h...  a stand-in for each toolkit header that the project includes
//   adapters.h                 the compat headers that the translation needs
//   aliases.h, aliases_off.h   the macros, and their undoing
//
// The macros are for the project's code, and would change what ROCm's headers mean. So each
// stand-in turns them off, includes what it stands for, and turns them on again.
#include "port/keep.h"

#include "buildfiles/keep_build.h"
#include "port/compat.h"
#include "project/graph.h"
#include "support/path.h"

#include <ctype.h>

#define NOTICE                                                                                     \
  "// Written by `cu2hip --keep-cuda`, which replaces it. Free to ship (SPDX: MIT-0).\n"
// Set once a unit has a toolkit header. A host unit with none must not be given HIP's.
#define HAS_TOOLKIT "CU2HIP_HAS_TOOLKIT"
#define ALIASES_OFF "aliases_off.h"
// The folders of the system's headers, which know nothing of GPUs.
#define SYSTEM_FOLDERS "sys linux asm arpa net netinet bits ext experimental GL mach"
// Every unit may have these, so they say nothing of what it uses.
#define BASIC_HEADERS RUNTIME_HEADER " hip/hip_runtime_api.h"
#define BASIC_LIBRARIES "runtime device driver language"

typedef struct {
  const char *name;
  const MappingRow *row; // NULL for another library's header
  StringList headers;    // as the row has them, with "+" for those that only C++ gets
  bool is_nested;
  bool opens_adapter;
} StandIn;

// The compilers that see a header. Each value takes in those before it.
typedef enum { FOR_KERNELS, FOR_CXX, FOR_C } Reach;

typedef struct {
  const char *header;
  Reach reach;
  ARRAY(StandIn *) after; // it belongs to their library, and comes only with one of them
  bool is_everywhere;
} Adapter;

typedef struct {
  Port *port;
  Arena *arena;
  const Aliases *aliases;
  Map by_name;
  ARRAY(StandIn *) stand_ins;
  ARRAY(Adapter) adapters;
} Folder;

static MappingChoice choice_for(const Port *port, const Include *include) {
  return index_choose(&port->index, port->project.options, include->toolkit, -1);
}

static bool can_change_others(const Project *project, const Aliases *aliases) {
  array_each (const Alias *const, alias, &aliases->sorted) {
    if (keep_concerns_others(project, *alias)) {
      return true;
    }
  }
  return false;
}

// A stand-in would make the test true, or be taken for a header that the build generates.
static bool is_tested_or_made(const Project *project, const char *name) {
  array_each (ProjectFile *const, file, &project->files) {
    const Text own = text_of(path_name((*file)->absolute));
    if (text_starts_with(own, path_name(name)) && own.data[strlen(path_name(name))] == '.') {
      return true;
    }
    array_each (const Include, include, &(*file)->summary.includes) {
      if (include->is_test && string_is(include->written, name)) {
        return true;
      }
    }
  }
  return false;
}

bool keep_needs_stand_in(const Port *port, const Aliases *aliases, const Include *include) {
  const Text name = text_of(include->written);
  if (include->target || include->is_dead || name.length == 0 || name.data[0] == '/' ||
      text_contains(name, "..") || text_contains(name, "\\") ||
      text_contains(name, COMPAT_FOLDER)) {
    return false;
  }
  if (include->toolkit) {
    return choice_for(port, include).available;
  }
  const char *const slash = strchr(name.data, '/');
  return aliases && slash &&
         !text_among((Text){name.data, (size_t)(slash - name.data)}, SYSTEM_FOLDERS) &&
         can_change_others(&port->project, aliases) &&
         !is_tested_or_made(&port->project, include->written);
}

static bool is_provided(const Project *project, Text header) {
  array_each (ProjectFile *const, file, &project->files) {
    array_each (const Provided, provided, &(*file)->provided) {
      if (text_is(header, provided->header)) {
        return true;
      }
    }
  }
  return false;
}

static StringList headers_of(const Folder *folder, const char *name, const MappingRow *row) {
  StringList headers = {0};
  const bool is_prefix = row && row->kind == KIND_HEADER_PREFIX;
  if (!row || (is_prefix && !*row->hip)) {
    array_push(folder->arena, &headers, name);
  } else if (is_prefix && text_ends_with(text_of(row->hip), "/")) {
    array_push(folder->arena, &headers,
               string_format(folder->arena, "%s%s", row->hip, name + strlen(row->name)));
  } else {
    Text rest = text_of(row->hip);
    for (Text word; text_split(&rest, ' ', &word);) {
      if (word.length > 0 &&
          (word.data[0] != '+' ||
           is_provided(&folder->port->project, text_slice(word, 1, word.length)))) {
        array_push(folder->arena, &headers, text_copy(folder->arena, word));
      }
    }
  }
  return headers;
}

static void find_stand_ins(Folder *folder, const ProjectFile *file) {
  array_each (const Include, include, &file->summary.includes) {
    StandIn *stand_in = map_get(&folder->by_name, text_of(include->written));
    if (!stand_in && keep_needs_stand_in(folder->port, folder->aliases, include)) {
      const MappingRow *const row = include->toolkit ? choice_for(folder->port, include).row : NULL;
      stand_in = arena_new(folder->arena, StandIn, 1);
      *stand_in = (StandIn){.name = include->written,
                            .row = row,
                            .headers = headers_of(folder, include->written, row)};
      *map_slot(folder->arena, &folder->by_name, text_of(stand_in->name)) = stand_in;
      array_push(folder->arena, &folder->stand_ins, stand_in);
    }
    if (stand_in && stand_in->row) {
      stand_in->is_nested |= include->is_nested || file->is_nested;
    }
  }
}

static bool belongs_to(const Folder *folder, const ProjectFile *user, const char *header,
                       const StandIn *stand_in) {
  array_each (const char *const, listed, &stand_in->headers) {
    const char *const other = *listed + (**listed == '+');
    if (!text_among(text_of(other), BASIC_HEADERS) &&
        compat_includes(folder->arena, header, other)) {
      return true;
    }
  }
  const char *const library = stand_in->row->library->name;
  array_each (const Use, use, &user->uses) {
    if (string_is(use->row->header, header) && string_is(use->row->library->name, library) &&
        !text_among(text_of(library), BASIC_LIBRARIES)) {
      return true;
    }
  }
  return false;
}

static Adapter *adapter_for(Folder *folder, const ProjectFile *user, const char *header) {
  array_each (Adapter, adapter, &folder->adapters) {
    if (string_is(adapter->header, header)) {
      return adapter;
    }
  }
  Adapter adapter = {.header = header};
  array_each (StandIn *const, stand_in, &folder->stand_ins) {
    if ((*stand_in)->row && compat_is_header(header) &&
        belongs_to(folder, user, header, *stand_in)) {
      array_push(folder->arena, &adapter.after, *stand_in);
    }
  }
  array_push(folder->arena, &folder->adapters, adapter);
  return &folder->adapters.items[folder->adapters.count - 1];
}

static void find_adapters(Folder *folder, ProjectFile *unit, Arena *scratch) {
  const FileList files = graph_included(scratch, &folder->port->project, unit);
  Map included = {0};
  array_each (ProjectFile *const, file, &files) {
    array_each (const Include, include, &(*file)->summary.includes) {
      *map_slot(scratch, &included, text_of(include->written)) = unit;
    }
  }
  const Reach reach = unit->role == ROLE_CUDA_UNIT ? FOR_KERNELS : unit->is_c ? FOR_C : FOR_CXX;
  array_each (ProjectFile *const, file, &files) {
    array_each (const Need, need, &(*file)->needs) {
      Adapter *const adapter = adapter_for(folder, *file, need->header);
      bool has_library = false;
      array_each (StandIn *const, stand_in, &adapter->after) {
        has_library |= map_get(&included, text_of((*stand_in)->name)) != NULL;
      }
      // PyTorch renames the toolkit's headers, so no stand-in is read.
      adapter->is_everywhere |= !has_library || folder->port->uses_torch;
      adapter->reach = reach > adapter->reach ? reach : adapter->reach;
    }
  }
}

static const char *flag_of(Arena *arena, const StandIn *stand_in) {
  char *const flag = string_format(arena, "CU2HIP_HAS_%s", stand_in->name);
  for (char *at = flag; *at; at++) {
    *at = (char)(isalnum((unsigned char)*at) ? toupper((unsigned char)*at) : '_');
  }
  return flag;
}

static void add_file(const Folder *folder, const char *path, Buffer *content) {
  array_push(folder->arena, &folder->port->project.added,
             (AddedFile){string_copy(folder->arena, path), buffer_text(content)});
}

static void add_adapter(const Folder *folder, const Adapter *adapter, Buffer *out) {
  static const char *const TESTS[] = {"defined(__HIP__)", "defined(__cplusplus)", "1"};
  buffer_format(out, "#if %s", TESTS[adapter->reach]);
  if (!adapter->is_everywhere) {
    array_each (StandIn *const, stand_in, &adapter->after) {
      (*stand_in)->opens_adapter = true;
      buffer_format(out, "%sdefined(%s)", stand_in == adapter->after.items ? " && (" : " || ",
                    flag_of(folder->arena, *stand_in));
    }
    buffer_add_char(out, ')');
  } else if (adapter->reach != FOR_KERNELS &&
             compat_includes(folder->arena, adapter->header, RUNTIME_HEADER)) {
    buffer_add_string(out, " && defined(" HAS_TOOLKIT ")");
  }
  buffer_format(out, "\n#include \"%s\"\n#endif\n", path_name(adapter->header));
}

static int compare_adapters(const void *left, const void *right) {
  return strcmp(((const Adapter *)left)->header, ((const Adapter *)right)->header);
}

static void add_adapters(Folder *folder) {
  array_sort(&folder->adapters, compare_adapters);
  Buffer out = {.arena = folder->arena};
  buffer_add_string(&out, NOTICE "// What HIP lacks. It is read again after each toolkit header.\n"
                                 "#if defined(__HIP__) && !defined(CU2HIP_THREADS)\n"
                                 "#define CU2HIP_THREADS(most, ...) "
                                 "__attribute__((amdgpu_flat_work_group_size(1, most)))\n"
                                 "// nvcc includes these unasked.\n#include <" RUNTIME_HEADER ">\n"
                                 "#define " HAS_TOOLKIT "\n");
  array_each (const Adapter, adapter, &folder->adapters) {
    if (!compat_is_header(adapter->header)) {
      buffer_format(&out, "#include <%s>\n", adapter->header);
    }
  }
  buffer_add_string(&out, "#endif\n");
  array_each (const Adapter, adapter, &folder->adapters) {
    if (compat_is_header(adapter->header)) {
      add_adapter(folder, adapter, &out);
    }
  }
  add_file(folder, KEEP_ADAPTERS, &out);
}

static void add_stand_in(const Folder *folder, const StandIn *stand_in) {
  Arena *const arena = folder->arena;
  const char *const path = string_format(arena, KEEP_STAND_INS "/%s", stand_in->name);
  const char *const top = path_relative(arena, COMPAT_FOLDER, path_folder(arena, path));
  Buffer out = {.arena = arena};
  buffer_format(&out, NOTICE "#include \"%s/" ALIASES_OFF "\"\n", top);
  // CUDA's C headers are often included in extern "C", and HIP's hold templates.
  buffer_add_string(&out,
                    stand_in->is_nested ? "#ifdef __cplusplus\nextern \"C++\" {\n#endif\n" : "");
  array_each (const char *const, listed, &stand_in->headers) {
    const bool is_optional = **listed == '+';
    const char *const header = *listed + is_optional;
    buffer_add_string(&out, is_optional ? "#ifdef __cplusplus\n" : "");
    if (compat_is_header(header)) {
      buffer_format(&out, "#include \"%s/%s\"\n", top, path_name(header));
    } else {
      buffer_format(&out, "#include%s <%s>\n", string_is(header, stand_in->name) ? "_next" : "",
                    header);
    }
    buffer_add_string(&out, is_optional ? "#endif\n" : "");
  }
  buffer_add_string(&out, stand_in->row ? "#define " HAS_TOOLKIT "\n" : "");
  if (stand_in->opens_adapter) {
    buffer_format(&out, "#define %s\n", flag_of(arena, stand_in));
  }
  // One of ROCm's headers may lead back here, and must be read to its end first.
  buffer_format(&out, "#ifndef CU2HIP_NESTED\n#include \"%s/adapters.h\"\n#endif\n", top);
  buffer_add_string(&out, stand_in->is_nested ? "#ifdef __cplusplus\n}\n#endif\n" : "");
  buffer_format(&out, "#include \"%s/aliases.h\"\n", top);
  add_file(folder, path, &out);
}

// HIP has macros of its own under some of the reserved names, and its headers get those back.
static void add_alias(const Alias *alias, Buffer *on, Buffer *off) {
  const char *const name = alias->name.data;
  const bool may_be_hips = name[0] == '_' && (!alias->condition || alias->value[0] == '(');
  if (alias->condition) {
    buffer_format(on, "#ifdef %s\n", alias->condition);
  }
  if (may_be_hips) {
    buffer_format(on, "#pragma push_macro(\"%s\")\n#undef %s\n", name, name);
  }
  buffer_format(on, "#define %s%s\n%s", name, alias->value, alias->condition ? "#endif\n" : "");
  if (may_be_hips && alias->condition) {
    buffer_format(off, "#ifdef %s\n#pragma pop_macro(\"%s\")\n#endif\n", alias->condition, name);
  } else {
    buffer_format(off, may_be_hips ? "#pragma pop_macro(\"%s\")\n" : "#undef %s\n", name);
  }
}

static void add_aliases(const Folder *folder) {
  Buffer on = {.arena = folder->arena};
  Buffer off = {.arena = folder->arena};
  buffer_format(&on,
                KEEP_FORMAT "%d\n" NOTICE "// CUDA's names, as the build for AMD reads them.\n"
                            "#ifdef CU2HIP_NESTED\n#pragma pop_macro(\"CU2HIP_NESTED\")\n#else\n"
                            "#define CU2HIP_ALIASES\n\n",
                KEEP_VERSION);
  buffer_add_string(&off, NOTICE "// Turns the aliases off, until the next aliases.h.\n"
                                 "#ifndef CU2HIP_ALIASES\n#pragma push_macro(\"CU2HIP_NESTED\")\n"
                                 "#define CU2HIP_NESTED\n#else\n#undef CU2HIP_ALIASES\n\n");
  array_each (const Alias *const, alias, &folder->aliases->sorted) {
    add_alias(*alias, &on, &off);
  }
  buffer_add_string(&on, "\n#endif\n");
  buffer_add_string(&off, "\n#endif\n");
  add_file(folder, KEEP_ALIASES, &on);
  add_file(folder, COMPAT_FOLDER "/" ALIASES_OFF, &off);
  Buffer prelude = {.arena = folder->arena};
  buffer_add_string(&prelude,
                    NOTICE "// The build for AMD includes this first in each unit.\n"
                           "#ifndef CU2HIP_PRELUDE_H\n#define CU2HIP_PRELUDE_H\n"
                           "#ifndef USE_HIP\n#define USE_HIP 1\n#endif\n"
                           "#include \"../adapters.h\"\n#include \"../aliases.h\"\n#endif\n");
  add_file(folder, KEEP_STAND_INS "/" KEEP_PRELUDE, &prelude);
}

void keep_add_folder(Port *port, const Aliases *aliases) {
  Folder folder = {.port = port, .arena = port->project.arena, .aliases = aliases};
  array_each (ProjectFile *const, file, &port->project.files) {
    if (file_is_translated(*file)) {
      find_stand_ins(&folder, *file);
    }
  }
  Arena *const scratch = arena_create();
  array_each (ProjectFile *const, file, &port->project.files) {
    if (file_is_source(*file) && ((*file)->role != ROLE_HEADER || (*file)->includers.count == 0)) {
      find_adapters(&folder, *file, scratch);
      arena_reset(scratch);
    }
  }
  arena_destroy(scratch);
  add_adapters(&folder);
  array_each (StandIn *const, stand_in, &folder.stand_ins) {
    add_stand_in(&folder, *stand_in);
  }
  add_aliases(&folder);
}
