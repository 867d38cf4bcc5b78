// An entry is a file that is named by the hash of the command and the source. It counts while each
// header that it lists is unchanged.
#include "verify/cache.h"

#include "command/words.h"
#include "support/file.h"
#include "support/map.h"
#include "support/path.h"
#include "support/process.h"

#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

// An entry is "ok" or "failed", a line "FINGERPRINT PATH" for each header, an empty line and the
// messages. The layout is part of the key, so an entry of another layout is never found.
#define LAYOUT "1"
enum { LARGEST_FILE = 1 << 28, FILE_MODE = 0644, FIRST_SIGNAL_STATUS = 128 };

static const char *fingerprint(Arena *arena, const char *folder, const char *path) {
  struct stat status;
  if (path[0] == '/') {
    return stat(path, &status) == 0
               ? string_format(arena, "%lld-%lld.%ld", (long long)status.st_size,
                               (long long)status.st_mtim.tv_sec, status.st_mtim.tv_nsec)
               : "absent";
  }
  Text content;
  return file_read(arena, string_format(arena, "%s/%s", folder, path), LARGEST_FILE, &content) == 0
             ? string_format(arena, "%016" PRIx64, text_hash(content))
             : "absent";
}

static const char *entry_path(Arena *arena, const CompileRequest *request) {
  Buffer key = {.arena = arena};
  buffer_format(&key, LAYOUT "\n%s\n%d\n%s\n", request->identity, request->keeps_object,
                fingerprint(arena, request->folder, request->source));
  array_each (const char *const, word, &request->command) {
    buffer_format(&key, "%s\n", *word);
  }
  static const char *const VARIABLES[] = {
      "CPATH",        "C_INCLUDE_PATH",     "CPLUS_INCLUDE_PATH", "HIPCC_COMPILE_FLAGS_APPEND",
      "HIP_PLATFORM", "NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS"};
  for (size_t i = 0; i < countof(VARIABLES); i++) {
    const char *const value = getenv(VARIABLES[i]);
    buffer_format(&key, "%s\n", value ? value : "");
  }
  return string_format(arena, "%s/%016" PRIx64, request->cache_folder,
                       text_hash(buffer_text(&key)));
}

static bool recall(Arena *arena, const CompileRequest *request, const char *path,
                   CompileResult *result) {
  Text rest;
  Text verdict;
  if (file_read(arena, path, LARGEST_FILE, &rest) != 0 || !text_split(&rest, '\n', &verdict) ||
      !text_among(verdict, "ok failed")) {
    return false;
  }
  *result = (CompileResult){.succeeded = text_is(verdict, "ok"), .was_cached = true};
  for (Text line, stored; text_split(&rest, '\n', &line) && line.length > 0;) {
    if (!text_split(&line, ' ', &stored) || !line.data) {
      return false;
    }
    const char *const header = text_copy(arena, line);
    if (!text_is(stored, fingerprint(arena, request->folder, header))) {
      return false;
    }
    array_push(arena, &result->headers, header);
  }
  result->messages = rest.data ? rest : text_of("");
  return !result->succeeded || !request->keeps_object ||
         file_copy(string_format(arena, "%s.o", path), request->object, FILE_MODE) == 0;
}

// A cache that cannot be written only costs time, so nothing here is reported.
static void remember(Arena *arena, const CompileRequest *request, const char *path,
                     const CompileResult *result) {
  Buffer entry = {.arena = arena};
  buffer_format(&entry, "%s\n", result->succeeded ? "ok" : "failed");
  array_each (const char *const, header, &result->headers) {
    buffer_format(&entry, "%s %s\n", fingerprint(arena, request->folder, *header), *header);
  }
  buffer_add_char(&entry, '\n');
  buffer_add(&entry, result->messages);
  unlink(path);
  if (file_make_folders(request->cache_folder) == 0 &&
      (!result->succeeded || !request->keeps_object ||
       file_copy(request->object, string_format(arena, "%s.o", path), FILE_MODE) == 0)) {
    (void)file_write(path, buffer_text(&entry), FILE_MODE);
  }
}

// Parts the lines of -H, which are dots and a path, from the messages.
static void read_errors(Arena *arena, Text errors, CompileResult *result) {
  Buffer messages = {.arena = arena};
  Map seen = {0};
  bool in_guard_advice = false;
  for (Text line; errors.length > 0 && text_split(&errors, '\n', &line);) {
    // GCC ends the list with a heading and bare paths.
    in_guard_advice = text_starts_with(line, "Multiple include guards") ||
                      (in_guard_advice && !text_contains(line, ":"));
    const size_t dots = strspn(line.data, ".");
    if (dots > 0 && dots + 1 < line.length && line.data[dots] == ' ') {
      const Text header = text_slice(line, dots + 1, line.length);
      void **const slot = map_slot(arena, &seen, header);
      if (!*slot) {
        *slot = text_copy(arena, header);
        array_push(arena, &result->headers, *slot);
      }
    } else if (!in_guard_advice && !text_starts_with(line, "failed to execute:")) {
      buffer_format(&messages, "%.*s\n", TEXT_ARGS(line));
    }
  }
  result->messages = buffer_text(&messages);
}

// A missing header may arrive, and a compiler that was killed or had no room may do better, with
// no change to any file that was read.
static bool is_lasting_failure(Text messages) {
  static const char *const PASSING[] = {"file not found", "No such file",  "No space left",
                                        "Killed",         "out of memory", "due to signal"};
  for (size_t i = 0; i < countof(PASSING); i++) {
    if (text_contains(messages, PASSING[i])) {
      return false;
    }
  }
  return text_contains(messages, "error");
}

CompileResult cache_compile(Arena *arena, const CompileRequest *request) {
  // -H leaves out what -include brings in, so a change there would go unseen.
  const bool is_cacheable =
      request->cache_folder && !string_list_has(&request->command, "-include");
  const char *const path = is_cacheable ? entry_path(arena, request) : NULL;
  CompileResult result;
  if (path && recall(arena, request, path, &result)) {
    return result;
  }
  StringList command = {0};
  words_append(arena, &command, &request->command);
  words_add(arena, &command, "-o", request->object);
  array_push(arena, &command, NULL);
  const ProcessResult run =
      process_run(arena, &(ProcessRequest){.arguments = command.items,
                                           .environment = (const char *const[]){"LC_ALL=C", NULL},
                                           .folder = request->folder,
                                           .time_limit_seconds = request->time_limit_seconds});
  result = (CompileResult){.succeeded = run.status == 0};
  read_errors(arena, text_of(string_format(arena, "%s%s", run.errors.data, run.output.data)),
              &result);
  if (run.timed_out) {
    result.messages = text_of(string_format(arena, "error: the compiler did not end within %u s\n",
                                            request->time_limit_seconds));
  } else if (run.start_error) {
    result.messages = text_of(string_format(arena, "error: cannot start %s: %s\n", command.items[0],
                                            strerror(run.start_error)));
  } else if (path && (result.succeeded ||
                      (run.status < FIRST_SIGNAL_STATUS && is_lasting_failure(result.messages)))) {
    remember(arena, request, path, &result);
  }
  return result;
}
