// Works out the keys of the cache, keeps the precompiled headers, and hands out the parses.
#include "sema/parser.h"

#include "sema/cache.h"
#include "sema/parse.h"
#include "sema/workers.h"
#include "support/embedded.h"
#include "support/file.h"
#include "support/path.h"

#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

// Precompiling takes about a second, whatever limit the units have.
enum { HEADER_SECONDS = 120 };

// The precompiled header for one C++ standard.
typedef struct {
  struct Parser *parser;
  const char *standard;
  uint64_t key;
  CacheEntry entry; // the hash of its file, and the standard headers that it rests on
  const char *file;
  int descriptor; // -1 until the file has been checked
  bool was_made;  // in this run, or tried
} Header;

typedef struct {
  Unit *unit;
  Header *header; // or NULL
  uint64_t name;
  uint64_t key;
} Job;

struct Parser {
  const Project *project;
  Libclang clang;
  const char *problem; // why libclang cannot be used, or NULL
  Cache cache;
  const char *tools; // stands for libclang and the prelude
  const char *temporary_folder;
  ARRAY(Header *) headers;
  ARRAY(Job) jobs; // of the run in hand
  size_t done;
};

Parser *parser_open(const Project *project) {
  Arena *const arena = project->arena;
  Parser *const parser = arena_new(arena, Parser, 1);
  *parser = (Parser){.project = project, .cache = cache_open(arena)};
  parser->problem = libclang_find(arena, &parser->clang);
  uint64_t prelude = 0;
  for (size_t i = 0; i < EMBEDDED_FILE_COUNT; i++) {
    if (text_starts_with(text_of(EMBEDDED_FILES[i].path), "sema/")) {
      prelude = prelude * 31 + text_hash(EMBEDDED_FILES[i].content);
    }
  }
  parser->tools = parser->problem
                      ? ""
                      : string_format(arena, "%s %" PRIx64,
                                      cache_stamp(&parser->cache, parser->clang.path), prelude);
  return parser;
}

void parser_close(Parser *parser) {
  array_each (Header *const, header, &parser->headers) {
    if ((*header)->descriptor >= 0) {
      close((*header)->descriptor);
    }
  }
  if (parser->temporary_folder) {
    file_remove_tree(parser->temporary_folder);
  }
  cache_close(&parser->cache);
}

static bool load_libclang(Parser *parser) {
  if (!parser->problem) {
    parser->problem = libclang_load(parser->project->arena, &parser->clang);
  }
  return !parser->problem;
}

static void show_progress(const Parser *parser, const char *step, size_t done, size_t total) {
  if (parser->project->request->progress) {
    parser->project->request->progress(step, done, total);
  }
}

// All that decides a parse, but for the contents of files.
static Buffer describe_invocation(Parser *parser, Arena *arena, const Invocation *invocation) {
  Buffer words = {.arena = arena};
  buffer_format(&words, "%s\n", invocation->root);
  array_each (const char *const, argument, &invocation->arguments) {
    buffer_format(&words, "%s\n", *argument);
  }
  buffer_add_string(&words, parser->clang.path);
  return words;
}

// A header that is installed later can hide one that the parse has read, and changes its folder.
static void add_machine(Parser *parser, Buffer *words, const Invocation *invocation) {
  const StringList folders = invocation_system_folders(words->arena, &invocation->arguments);
  array_each (const char *const, folder, &folders) {
    buffer_format(words, "%s %s\n", *folder, cache_stamp(&parser->cache, *folder));
  }
  buffer_add_string(words, parser->tools);
}

static Text precompile_in_worker(void *context, Arena *arena, size_t item) {
  (void)item;
  const Header *const header = context;
  const Libclang *const clang = &header->parser->clang;
  return parse_header(
      &(Parse){arena, clang, invocation_for_header(arena, clang, header->standard), header->key},
      header->file);
}

static void take_header(void *context, size_t item, WorkerResult result) {
  (void)item;
  Header *const header = context;
  header->entry = result.output.length
                      ? cache_store(&header->parser->cache, header->key, result.output)
                      : (CacheEntry){0};
}

static void precompile_in(Header *header, const char *folder) {
  Parser *const parser = header->parser;
  header->file =
      string_format(parser->project->arena, "%s/%016" PRIx64 ".pch", folder, header->key);
  show_progress(parser, "preparing", 0, 1);
  workers_run(&(WorkerPlan){1, 1, HEADER_SECONDS, precompile_in_worker, take_header, header});
}

// clang needs a file for it, so where the cache cannot take one it goes to a temporary folder.
static void precompile(Header *header) {
  Parser *const parser = header->parser;
  Arena *const arena = parser->project->arena;
  const char *const folder = parser->cache.folder;
  header->was_made = true;
  header->entry = (CacheEntry){0};
  if (!load_libclang(parser)) {
    return;
  }
  if (folder && file_make_folders(folder) == 0 && access(folder, W_OK) == 0) {
    precompile_in(header, folder);
  }
  if (!header->entry.content.data && !parser->temporary_folder) {
    const char *const base = getenv("TMPDIR");
    parser->temporary_folder =
        mkdtemp(string_format(arena, "%s/cu2hip-XXXXXX", base && *base ? base : "/tmp"));
  }
  if (!header->entry.content.data && parser->temporary_folder) {
    precompile_in(header, parser->temporary_folder);
  }
}

static Header *header_for(Parser *parser, const char *standard) {
  array_each (Header *const, header, &parser->headers) {
    if (string_is((*header)->standard, standard)) {
      return *header;
    }
  }
  Arena *const arena = parser->project->arena;
  const Invocation invocation = invocation_for_header(arena, &parser->clang, standard);
  Buffer words = describe_invocation(parser, arena, &invocation);
  add_machine(parser, &words, &invocation);
  Header *const header = arena_new(arena, Header, 1);
  *header = (Header){.parser = parser,
                     .standard = string_copy(arena, standard),
                     .key = text_hash(buffer_text(&words)),
                     .descriptor = -1};
  array_push(arena, &parser->headers, header);
  header->entry = cache_load(&parser->cache, header->key, header->key);
  if (header->entry.content.data) {
    header->file = string_format(arena, "%s/%016" PRIx64 ".pch", parser->cache.folder, header->key);
  } else {
    precompile(header);
  }
  return header;
}

// The file stays open, and is read through its descriptor: another run may put a new one in its
// place.
static bool open_if_sound(Header *header) {
  const int descriptor =
      header->entry.content.data ? open(header->file, O_RDONLY | O_CLOEXEC | O_NONBLOCK) : -1;
  if (descriptor < 0) {
    return false;
  }
  if (text_hash(cache_map(&header->parser->cache, descriptor)) !=
      *(const uint64_t *)header->entry.content.data) {
    close(descriptor);
    return false;
  }
  header->descriptor = descriptor;
  return true;
}

static void open_header(Header *header) {
  if (header->descriptor < 0 && !open_if_sound(header) && !header->was_made) {
    precompile(header);
    open_if_sound(header);
  }
}

static Job job_for(Parser *parser, Arena *scratch, Unit *unit) {
  const Invocation invocation = invocation_for_unit(scratch, parser->project, &parser->clang, unit);
  Job job = {unit, invocation.standard ? header_for(parser, invocation.standard) : NULL, 0, 0};
  Buffer words = describe_invocation(parser, scratch, &invocation);
  array_each (const Fork *const, fork, &unit->forced) {
    buffer_format(&words, "%x %x\n", (*fork)->file_id, (*fork)->start);
  }
  job.name = text_hash(buffer_text(&words));
  add_machine(parser, &words, &invocation);
  buffer_format(&words, "%s %" PRIx64 "\n", cache_stamp(&parser->cache, "/proc/self/exe"),
                job.header ? job.header->entry.ground : 0);
  array_each (ProjectFile *const, file, &invocation.files) {
    buffer_format(&words, "%s %" PRIx64 " %d\n", (*file)->absolute, (*file)->content_hash,
                  (*file)->failed);
    const Bodies *const emptied = unit->emptied ? &unit->emptied[(*file)->number] : NULL;
    if (emptied && emptied->count > 0) {
      buffer_add(&words, (Text){(const char *)emptied->items, emptied->count * sizeof(Body)});
    }
  }
  array_each (const struct CXUnsavedFile, file, &invocation.memory_files) {
    buffer_format(&words, "%s %s", file->Filename, file->Contents);
  }
  job.key = text_hash(buffer_text(&words));
  return job;
}

static Text parse_in_worker(void *context, Arena *arena, size_t item) {
  const Parser *const parser = context;
  const Job *const job = &parser->jobs.items[item];
  const Invocation invocation =
      invocation_for_unit(arena, parser->project, &parser->clang, job->unit);
  const int header = job->header ? job->header->descriptor : -1;
  return parse_unit(&(Parse){arena, &parser->clang, invocation, job->key}, parser->project,
                    job->unit,
                    header >= 0 ? string_format(arena, "/proc/self/fd/%d", header) : NULL);
}

static const char *failure_of(const Parser *parser, WorkerResult result) {
  Arena *const arena = parser->project->arena;
  if (result.start_error) {
    return string_format(arena, "no process could be started to parse this unit: %s",
                         strerror(result.start_error));
  }
  if (result.timed_out) {
    return string_format(arena,
                         "libclang did not finish parsing this unit in %u s (--parse-timeout)",
                         parser->project->options->parse_timeout);
  }
  return result.output.data ? "libclang refused the flags of this unit"
                            : "libclang crashed on this unit";
}

static void take_tree(void *context, size_t item, WorkerResult result) {
  Parser *const parser = context;
  const Job *const job = &parser->jobs.items[item];
  if (result.output.length) {
    job->unit->tree =
        (const Tree *)cache_store(&parser->cache, job->name, result.output).content.data;
  } else {
    job->unit->failure = failure_of(parser, result);
  }
  show_progress(parser, "parsing", ++parser->done, parser->jobs.count);
}

void parser_run(Parser *parser, const Units *units) {
  const Project *const project = parser->project;
  Arena *const scratch = arena_create();
  parser->jobs.count = parser->done = 0;
  for (size_t i = 0; i < units->count && !parser->problem; i++) {
    const Job job = job_for(parser, scratch, units->items[i]);
    job.unit->tree = (const Tree *)cache_load(&parser->cache, job.name, job.key).content.data;
    if (!job.unit->tree) {
      array_push(project->arena, &parser->jobs, job);
    }
    arena_reset(scratch);
  }
  arena_destroy(scratch);
  if (parser->jobs.count > 0 && load_libclang(parser)) {
    array_each (const Job, job, &parser->jobs) {
      if (job->header) {
        open_header(job->header);
      }
    }
    workers_run(&(WorkerPlan){parser->jobs.count, project->options->jobs,
                              project->options->parse_timeout, parse_in_worker, take_tree, parser});
  }
  array_each (Unit *const, unit, units) {
    if (!(*unit)->tree && !(*unit)->failure) {
      (*unit)->failure =
          string_format(project->arena, "this needs a parse, but %s", parser->problem);
    }
  }
}
