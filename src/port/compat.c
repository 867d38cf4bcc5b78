// The compat headers are embedded in the binary. This follows their includes of one another, so
// that the output gets each one that it needs and no other.
#include "port/compat.h"

#include "index/guard.h"
#include "support/embedded.h"

#define FOLDER_PREFIX COMPAT_FOLDER "/"
#define CAPABILITY_LINE "#define CU2HIP_COMPUTE_CAPABILITY "

bool compat_is_header(const char *header) {
  return text_starts_with(text_of(header), FOLDER_PREFIX);
}

static const EmbeddedFile *find_header(const char *header) {
  return embedded_find("compat", text_of(header + strlen(FOLDER_PREFIX)), "");
}

// One header holds the value of an option.
static Text content_of(Arena *arena, const EmbeddedFile *header, const Options *options) {
  const Text text = header->content;
  const char *const line = text_find(text, CAPABILITY_LINE);
  return line ? text_of(string_format(arena, "%.*s" CAPABILITY_LINE "%u%s", (int)(line - text.data),
                                      text.data, guard_arch(options->compute_capability),
                                      strchr(line, '\n')))
              : text;
}

// The compat header that this line includes, or NULL.
static const EmbeddedFile *included_by(Text line) {
  static const char START[] = "#include \"";
  Text name = {0};
  if (!text_starts_with(line, START)) {
    return NULL;
  }
  line = text_slice(line, strlen(START), line.length);
  text_split(&line, '"', &name);
  return embedded_find("compat", name, "");
}

static void mark_with_includes(const EmbeddedFile *header, bool *wanted) {
  if (!header || wanted[header - EMBEDDED_FILES]) {
    return;
  }
  wanted[header - EMBEDDED_FILES] = true;
  Text rest = header->content;
  for (Text line; text_split(&rest, '\n', &line);) {
    mark_with_includes(included_by(line), wanted);
  }
}

void compat_add_files(Project *project, const StringList *headers) {
  Arena *const arena = project->arena;
  bool *const wanted = arena_new(arena, bool, EMBEDDED_FILE_COUNT);
  for (size_t i = 0; i < headers->count; i++) {
    const EmbeddedFile *const header = find_header(headers->items[i]);
    if (!header) {
      array_push(arena, &project->errors,
                 string_format(arena,
                               "the output includes %s, which this version of cu2hip does not have",
                               headers->items[i]));
    }
    mark_with_includes(header, wanted);
  }
  for (size_t i = 0; i < EMBEDDED_FILE_COUNT; i++) {
    if (wanted[i]) {
      const char *const name = EMBEDDED_FILES[i].path + strlen("compat/");
      array_push(arena, &project->added,
                 (AddedFile){string_format(arena, FOLDER_PREFIX "%s", name),
                             content_of(arena, &EMBEDDED_FILES[i], project->options)});
    }
  }
}

bool compat_includes(Arena *arena, const char *header, const char *other) {
  bool *const reached = arena_new(arena, bool, EMBEDDED_FILE_COUNT);
  mark_with_includes(find_header(header), reached);
  const EmbeddedFile *const own = compat_is_header(other) ? find_header(other) : NULL;
  const char *const line = string_format(arena, "#include <%s>", other);
  for (size_t i = 0; i < EMBEDDED_FILE_COUNT; i++) {
    if (reached[i] &&
        (own == &EMBEDDED_FILES[i] || text_contains(EMBEDDED_FILES[i].content, line))) {
      return true;
    }
  }
  return false;
}

static bool is_present(const EmbeddedFile *header, const StringList *present, Arena *arena) {
  for (size_t i = 0; i < present->count; i++) {
    if (text_contains(header->content, string_format(arena, "#ifndef %s\n", present->items[i])) &&
        text_ends_with(text_of(present->items[i]), "_H")) {
      return true;
    }
  }
  return false;
}

// A header that was pasted under a condition may not have been read, so only one that was pasted
// outside all conditions is left out the next time. Its include guard sorts out the rest.
static void paste(Buffer *out, const Options *options, const EmbeddedFile *header,
                  bool unconditional, bool *done) {
  if (done[header - EMBEDDED_FILES]) {
    return;
  }
  done[header - EMBEDDED_FILES] = true;
  size_t depth = 0;
  Text rest = content_of(out->arena, header, options);
  for (Text line; text_split(&rest, '\n', &line);) {
    const EmbeddedFile *const included = included_by(line);
    depth += text_starts_with(line, "#if");
    depth -= text_starts_with(line, "#endif");
    if (included) {
      paste(out, options, included, unconditional && depth <= 1, done);
    } else {
      buffer_format(out, "%.*s\n", TEXT_ARGS(line));
    }
  }
  done[header - EMBEDDED_FILES] = unconditional;
}

void compat_add_inline(Buffer *out, const Options *options, const StringList *headers,
                       const StringList *present) {
  bool *const done = arena_new(out->arena, bool, EMBEDDED_FILE_COUNT);
  Buffer text = {.arena = out->arena};
  for (size_t i = 0; i < headers->count; i++) {
    const EmbeddedFile *const header = find_header(headers->items[i]);
    if (header && !is_present(header, present, out->arena)) {
      paste(&text, options, header, true, done);
    }
  }
  if (text.length > 0) {
    buffer_format(out, "// cu2hip: off\n%s// cu2hip: on\n", buffer_text(&text).data);
  }
}
