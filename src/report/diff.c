// Edits that touch the same lines form a block, and blocks that lie close together form a hunk.
// Headings follow git's format, with its renames, new files and links.
#include "report/diff.h"

#include "support/file.h"
#include "support/path.h"

enum { CONTEXT_LINES = 3 };

// Whole lines that edits touch, and what takes their place.
typedef struct {
  size_t start;
  size_t end;
  Text replacement;
} Block;

typedef ARRAY(Block) Blocks;

static size_t line_start(Text text, size_t at) {
  const char *const previous = at > 0 ? memrchr(text.data, '\n', at) : NULL;
  return previous ? (size_t)(previous - text.data) + 1 : 0;
}

static size_t next_line(Text text, size_t at) {
  const char *const end = memchr(text.data + at, '\n', text.length - at);
  return end ? (size_t)(end - text.data) + 1 : text.length;
}

// Returns how many lines it added. With no `out` it only counts them.
static size_t add_lines(Buffer *out, char mark, Text text) {
  size_t count = 0;
  for (size_t at = 0; at < text.length; count++) {
    const Text line = text_slice(text, at, next_line(text, at));
    at += line.length;
    if (out) {
      buffer_add_char(out, mark);
      buffer_add(out, line);
      buffer_add_string(out, text_ends_with(line, "\n") ? "" : "\n\\ No newline at end of file\n");
    }
  }
  return count;
}

// An added or a dropped line leaves its neighbours as they are, and they are context then.
static Block trimmed(Text source, Block block) {
  while (block.start < block.end && block.replacement.length > 0) {
    const Text first = text_slice(source, block.start, next_line(source, block.start));
    const Text last = text_slice(source, line_start(source, block.end - 1), block.end);
    const size_t new_last = line_start(block.replacement, block.replacement.length - 1);
    if (text_equal(first, text_slice(block.replacement, 0, next_line(block.replacement, 0)))) {
      block.start += first.length;
      block.replacement = text_slice(block.replacement, first.length, block.replacement.length);
    } else if (text_equal(last,
                          text_slice(block.replacement, new_last, block.replacement.length))) {
      block.end -= last.length;
      block.replacement.length = new_last;
    } else {
      break;
    }
  }
  return block;
}

static Blocks find_blocks(Arena *arena, const Changes *changes) {
  const Text source = changes->source;
  const char *const line_end = changes_line_end(source);
  Blocks blocks = {0};
  for (size_t first = 0, next = 0; first < changes->edits.count; first = next) {
    Block block = {.start = line_start(source, changes->edits.items[first].start)};
    for (; next < changes->edits.count &&
           (next == first || changes->edits.items[next].start <= block.end);
         next++) {
      block.end = changes->edits.items[next].end < block.end
                      ? block.end
                      : next_line(source, changes->edits.items[next].end);
    }
    block.replacement = changes_apply_some(arena, changes, first, next,
                                           text_slice(source, block.start, block.end), line_end);
    block = trimmed(source, block);
    if (block.start < block.end || block.replacement.length > 0) {
      array_push(arena, &blocks, block);
    }
  }
  return blocks;
}

static size_t lines_after(Text source, size_t at, size_t count) {
  for (; count > 0 && at < source.length; count--) {
    at = next_line(source, at);
  }
  return at;
}

void diff_add_hunks(Buffer *out, const Changes *changes) {
  const Text source = changes->source;
  Arena *const arena = arena_create();
  const Blocks blocks = find_blocks(arena, changes);
  size_t counted = 0;
  size_t old_line = 0;
  size_t new_line = 0;
  for (size_t next = 0; next < blocks.count;) {
    size_t at = blocks.items[next].start;
    for (size_t i = 0; i < CONTEXT_LINES && at > 0; i++) {
      at = line_start(source, at - 1);
    }
    const size_t skipped = add_lines(NULL, ' ', text_slice(source, counted, at));
    Buffer body = {.arena = arena};
    size_t shared = 0;
    size_t removed = 0;
    size_t added = 0;
    do {
      const Block *const block = &blocks.items[next++];
      shared += add_lines(&body, ' ', text_slice(source, at, block->start));
      removed += add_lines(&body, '-', text_slice(source, block->start, block->end));
      added += add_lines(&body, '+', block->replacement);
      at = block->end;
    } while (next < blocks.count &&
             blocks.items[next].start <= lines_after(source, at, (size_t)CONTEXT_LINES * 2));
    counted = lines_after(source, at, CONTEXT_LINES);
    shared += add_lines(&body, ' ', text_slice(source, at, counted));
    old_line += skipped;
    new_line += skipped;
    buffer_format(out, "@@ -%zu,%zu +%zu,%zu @@\n", old_line + (shared + removed > 0),
                  shared + removed, new_line + (shared + added > 0), shared + added);
    buffer_add(out, buffer_text(&body));
    old_line += shared + removed;
    new_line += shared + added;
  }
  arena_destroy(arena);
}

// As git writes a name: quoted if it holds anything that would break the line.
static const char *quoted(Arena *arena, const char *side, const char *path) {
  Buffer out = {.arena = arena};
  bool needs_quotes = false;
  for (const char *at = path; *at; at++) {
    const bool special = (unsigned char)*at < ' ' || *at == '"' || *at == '\\';
    needs_quotes |= special;
    buffer_format(&out, special ? "\\%03o" : "%c", (unsigned char)*at);
  }
  return string_format(arena, needs_quotes ? "\"%s%s\"" : "%s%s", side, buffer_text(&out).data);
}

// `from` is NULL for a new file.
static void add_heading(Buffer *out, Arena *arena, const char *from, const char *to,
                        bool has_hunks) {
  buffer_format(out, "diff --git %s %s\n", quoted(arena, "a/", from ? from : to),
                quoted(arena, "b/", to));
  if (!from) {
    buffer_add_string(out, "new file mode 100644\n");
  } else if (!string_is(from, to)) {
    buffer_format(out, "rename from %s\nrename to %s\n", quoted(arena, "", from),
                  quoted(arena, "", to));
  }
  if (has_hunks) {
    const char *const end = strchr(to, ' ') ? "\t" : "";
    buffer_format(out, "--- %s%s\n+++ %s%s\n", from ? quoted(arena, "a/", from) : "/dev/null",
                  from ? end : "", quoted(arena, "b/", to), end);
  }
}

static void add_whole(Buffer *out, Text before, Text after) {
  buffer_format(out, "@@ -%d,%zu +%d,%zu @@\n", before.length > 0, add_lines(NULL, '-', before),
                after.length > 0, add_lines(NULL, '+', after));
  add_lines(out, '-', before);
  add_lines(out, '+', after);
}

static void add_file(Buffer *out, const Port *port, ProjectFile *file, const char *base,
                     Arena *arena) {
  const char *const from = path_relative(arena, file->absolute, base);
  const char *const to =
      path_relative(arena, path_join(arena, port->project.root, file->output), base);
  Changes changes;
  Buffer hunks = {.arena = arena};
  if (file->changes.edits.count > 0 && port_changes(port, file, arena, &changes)) {
    if (file->encoding == ENCODING_BYTES) {
      diff_add_hunks(&hunks, &changes);
    } else {
      add_whole(
          &hunks, encoding_encode(arena, changes.source, file->encoding),
          encoding_encode(arena, changes_apply(arena, &changes, changes.source), file->encoding));
    }
  }
  if (hunks.length > 0 || !string_is(from, to)) {
    add_heading(out, arena, from, to, hunks.length > 0);
    buffer_add(out, buffer_text(&hunks));
  }
}

static void add_link_side(Buffer *out, Arena *arena, const char *path, const char *target,
                          bool is_new) {
  const char *const old_name = quoted(arena, "a/", path);
  const char *const new_name = quoted(arena, "b/", path);
  const char *const end = strchr(path, ' ') ? "\t" : "";
  buffer_format(out, "diff --git %s %s\n%s file mode 120000\n", old_name, new_name,
                is_new ? "new" : "deleted");
  if (is_new) {
    buffer_format(out, "--- /dev/null\n+++ %s%s\n", new_name, end);
  } else {
    buffer_format(out, "--- %s%s\n+++ /dev/null\n", old_name, end);
  }
  add_whole(out, text_of(is_new ? "" : target), text_of(is_new ? target : ""));
}

// A link that --rename changes is deleted and made anew.
static void add_link(Buffer *out, const Project *project, const ProjectFile *link, const char *base,
                     Arena *arena) {
  const char *const old_target = project_link_before_renaming(arena, link);
  if (old_target) {
    const char *const to = path_join(arena, project->root, link->output);
    add_link_side(out, arena, path_relative(arena, link->absolute, base), old_target, false);
    add_link_side(out, arena, path_relative(arena, to, base), link->link_target, true);
  }
}

void diff_add_port(Buffer *out, Port *port, const char *base) {
  const Project *const project = &port->project;
  Arena *const arena = arena_create();
  for (size_t i = 0; i < project->files.count; i++) {
    ProjectFile *const file = project->files.items[i];
    if (file->selected && !file->failed && file->role <= ROLE_DATA) {
      add_file(out, port, file, base, arena);
    } else if (file->selected && !file->failed && file->role == ROLE_LINK) {
      add_link(out, project, file, base, arena);
    }
    arena_reset(arena);
  }
  array_each (const AddedFile, added, &port->project.added) {
    const char *const path = path_join(arena, project->root, added->output);
    const char *const name = path_relative(arena, path, base);
    Text existing = {0};
    const char *const link_target = file_link_target(arena, path);
    if (link_target) {
      add_link_side(out, arena, name, link_target, false);
    }
    const bool exists = !link_target && file_read(arena, path, LARGEST_SOURCE, &existing) == 0;
    if (!exists || !text_equal(existing, added->content)) {
      add_heading(out, arena, exists ? name : NULL, name, true);
      add_whole(out, existing, added->content);
    }
  }
  arena_destroy(arena);
}
