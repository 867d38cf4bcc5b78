// The maintainer's tool that derives the mapping tables from headers, proves them on headers, and
// writes the generated part of the prelude. scripts/derive-mappings fetches the headers and runs
// it.
#include "derive/absent.h"
#include "derive/coverage.h"
#include "derive/derive.h"
#include "derive/fatal.h"
#include "derive/prelude.h"
#include "derive/prove.h"
#include "support/file.h"
#include "support/path.h"

#include <getopt.h>

static const char USAGE[] =
    "usage: derive-mappings tables|absent|prelude|prove|coverage|names [OPTION...]\n"
    "  --root FOLDER         cu2hip's source tree (default: .)\n"
    "  --cache FOLDER        where scans are kept\n"
    "  --cuda VERSION=FOLDER the headers of a release; give them oldest first\n"
    "  --rocm VERSION=FOLDER\n"
    "  --arrivals FILE       tables: lines of a HIP function and the release that it came in\n"
    "  --output FOLDER       tables, absent, prelude: write there, not into the source tree\n"
    "  --mappings FILE       prove: these rows too\n";

typedef struct {
  const char *root;
  const char *cache;
  const char *arrivals;
  const char *output;
  ReleaseList cuda;
  ReleaseList rocm;
  StringList mapping_files;
} Request;

static void add_release(Arena *arena, ReleaseList *releases, const char *argument) {
  Text folder = text_of(argument);
  Text version = {0};
  text_split(&folder, '=', &version);
  if (!version_parse(version) || !file_is_folder(folder.data)) {
    fatal("'%s' is not VERSION=FOLDER", argument);
  }
  array_push(arena, releases,
             (Release){.version = version_parse(version),
                       .include_folder = path_absolute(arena, folder.data)});
}

static Request read_options(Arena *arena, int argc, char **argv) {
  static const struct option OPTIONS[] = {
      {"root", required_argument, NULL, 's'},     {"cache", required_argument, NULL, 'k'},
      {"cuda", required_argument, NULL, 'c'},     {"rocm", required_argument, NULL, 'r'},
      {"arrivals", required_argument, NULL, 'a'}, {"output", required_argument, NULL, 'o'},
      {"mappings", required_argument, NULL, 'm'}, {0}};
  Request request = {.root = ".", .cache = "build/scans"};
  for (int option; (option = getopt_long(argc, argv, "", OPTIONS, NULL)) != -1;) {
    switch (option) {
    case 's':
      request.root = optarg;
      break;
    case 'k':
      request.cache = optarg;
      break;
    case 'a':
      request.arrivals = optarg;
      break;
    case 'o':
      request.output = optarg;
      break;
    case 'm':
      array_push(arena, &request.mapping_files, optarg);
      break;
    case 'c':
    case 'r':
      add_release(arena, option == 'c' ? &request.cuda : &request.rocm, optarg);
      break;
    default:
      fatal("%s", USAGE);
    }
  }
  return request;
}

static void scan_releases(Arena *arena, const Request *request, const Cookbook *cookbook,
                          const ReleaseList *releases, const char *platform) {
  const bool is_rocm = string_is(platform, "rocm");
  Version previous = 0;
  array_each (Release, release, releases) {
    array_each (const KnownRelease, known, is_rocm ? &cookbook->rocm : &cookbook->cuda) {
      release->follows_gap |= known->version > previous && known->version < release->version;
    }
    previous = release->version;
    release->is_rocm = is_rocm;
    array_each (const ScanUnit, unit, &cookbook->units) {
      if (string_is(unit->platform, platform)) {
        scan_into(arena, release, unit, release->include_folder, request->cache);
      }
    }
  }
}

static Map read_arrivals(Arena *arena, const char *path) {
  Map arrivals = {0};
  Text rest = {0};
  if (path && file_read(arena, path, SIZE_MAX, &rest) != 0) {
    fatal("cannot read %s", path);
  }
  for (Text line, name; text_split(&rest, '\n', &line) && text_split(&line, ' ', &name);) {
    Version *const version = arena_new(arena, Version, 1);
    *version = version_parse(line);
    *map_slot(arena, &arrivals, name) = version;
  }
  return arrivals;
}

static void write_or_stop(const char *path, Text content) {
  const int error = file_write(path, content, 0644);
  if (error) {
    fatal("%s: %s", path, strerror(error));
  }
}

static void write_tables(Arena *arena, const Request *request, const Cookbook *cookbook) {
  const Inventory inventory = inventory_take(arena, cookbook, &request->cuda);
  const Map arrivals = read_arrivals(arena, request->arrivals);
  const char *const folder =
      request->output ? request->output : path_join(arena, request->root, "mappings");
  array_each (const Recipe, recipe, &cookbook->recipes) {
    write_or_stop(string_format(arena, "%s/%s.tsv", folder, recipe->name),
                  derive_table(arena, &inventory, recipe, &request->rocm, &arrivals));
  }
}

static void write_absent(Arena *arena, const Request *request, const Cookbook *cookbook) {
  const Inventory inventory = inventory_take(arena, cookbook, &request->cuda);
  const Version newest = cookbook->rocm.items[cookbook->rocm.count - 1].version;
  const char *const folder =
      request->output ? request->output : path_join(arena, request->root, "src/compat/absent");
  const Mappings *const mappings = mapping_open(arena, NULL, NULL);
  array_each (const Recipe, recipe, &cookbook->recipes) {
    const Text header = absent_header(arena, mappings, &inventory, recipe, newest);
    if (header.length) {
      write_or_stop(string_format(arena, "%s/absent_%s.h", folder, recipe->name), header);
    }
  }
}

static const ScanUnit *unit_of(const Cookbook *cookbook, const char *platform) {
  array_each (const ScanUnit, unit, &cookbook->units) {
    if (string_is(unit->platform, platform)) {
      return unit;
    }
  }
  fatal("releases.txt has no unit '%s'", platform);
}

static void write_prelude(Arena *arena, const Request *request, const Cookbook *cookbook) {
  if (!request->rocm.count) {
    fatal("the prelude needs --rocm");
  }
  const Release *const rocm = &request->rocm.items[request->rocm.count - 1];
  const char *const folder =
      path_absolute(arena, path_join(arena, request->root, "src/sema/prelude"));
  Release by_hand = {.include_folder = folder};
  scan_into(arena, &by_hand, unit_of(cookbook, "prelude"), folder, request->cache);
  CXIndex index = clang_createIndex(0, 0);
  CXTranslationUnit hip = scan_parse(arena, index, rocm, unit_of(cookbook, "api"));
  const Api api = api_gather(arena, hip, rocm->version);
  array_each (const Recipe, recipe, &cookbook->recipes) {
    const PreludeFiles files = prelude_files(arena, &api, recipe, &by_hand);
    array_each (const PreludeFile, file, &files) {
      write_or_stop(path_join(arena, request->output ? request->output : folder, file->name),
                    file->content);
    }
  }
  clang_disposeTranslationUnit(hip);
  clang_disposeIndex(index);
}

// Adapters declare names too, so the compat headers are scanned on top of each release.
static void scan_compat(Arena *arena, const Request *request, const Cookbook *cookbook) {
  array_each (Release, release, &request->rocm) {
    array_each (const ScanUnit, unit, &cookbook->units) {
      if (string_is(unit->platform, "compat")) {
        scan_into(arena, release, unit, FLAT_COMPAT_FOLDER, request->cache);
      }
    }
  }
}

static int prove(Arena *arena, const Request *request, const Cookbook *cookbook) {
  StringList faults = {0};
  const Mappings *const mappings = mapping_open(arena, &request->mapping_files, &faults);
  if (mappings) {
    const Inventory inventory = inventory_take(arena, cookbook, &request->cuda);
    scan_compat(arena, request, cookbook);
    array_each (const Release, rocm, &request->rocm) {
      const size_t names = prove_declarations(arena, mappings, rocm, &faults);
      const size_t calls = prove_signatures(arena, mappings, &inventory, rocm, &faults);
      printf("ROCm %u.%u: %zu rows and %zu forms of call checked\n", VERSION_ARGS(rocm->version),
             names, calls);
    }
  }
  array_each (const char *const, fault, &faults) {
    puts(*fault);
  }
  return faults.count > 0;
}

static void print_names(const ReleaseList *releases) {
  array_each (const Release, release, releases) {
    array_each (const Symbol *const, symbol, &release->all) {
      if (*(*symbol)->file) {
        puts((*symbol)->name);
      }
    }
  }
}

int main(int argc, char **argv) {
  Arena *const arena = arena_create();
  const Request request = read_options(arena, argc, argv);
  const char *const action = optind + 1 == argc ? argv[optind] : "";
  if (!text_among(text_of(action), "tables absent prelude prove coverage names")) {
    fatal("%s", USAGE);
  }
  Cookbook cookbook = recipe_read_all(arena, path_join(arena, request.root, "mappings/derive"));
  if (!string_is(action, "prelude")) {
    scan_releases(arena, &request, &cookbook, &request.cuda, "cuda");
    scan_releases(arena, &request, &cookbook, &request.rocm, "rocm");
  }
  int status = 0;
  if (string_is(action, "tables")) {
    write_tables(arena, &request, &cookbook);
  } else if (string_is(action, "absent")) {
    write_absent(arena, &request, &cookbook);
  } else if (string_is(action, "prelude")) {
    write_prelude(arena, &request, &cookbook);
  } else if (string_is(action, "prove")) {
    status = prove(arena, &request, &cookbook);
  } else if (string_is(action, "names")) {
    print_names(&request.cuda);
    print_names(&request.rocm);
  } else {
    fputs(coverage_page(arena, mapping_open(arena, NULL, NULL), &cookbook).data, stdout);
  }
  recipe_free_all(&cookbook);
  arena_destroy(arena);
  return status;
}
