// This reads and writes the baseline's JSON, and pairs today's findings with its entries in several
// passes, from the strictest match to the loosest.
#include "check/baseline.h"

#include "port/destination.h"
#include "report/escape.h"
#include "support/file.h"
#include "support/path.h"

#include <ctype.h>
#include <errno.h>

#define VERSION_KEY "cu2hip-baseline"

enum { FORMAT_VERSION = 1, LARGEST_BASELINE = 256 << 20 };

// One finding. All four are valid UTF-8.
typedef struct {
  const char *file; // from the baseline's folder
  const char *rule;
  const char *subject;
  const char *code;
} Entry;

typedef ARRAY(Entry) Entries;

// The passes that pair findings with entries. The first makes sure that of two like findings in a
// file, the one on the new line is reported.
typedef enum {
  MATCH_SAME_LINE,
  MATCH_EDITED_LINE,
  MATCH_MOVED_FILE,
  // A line was split or joined, so that the finding may point at another part of its statement.
  MATCH_REWRAPPED,
  MATCH_COUNT
} Match;

// How many entries of one key a rewrapped finding is tried on, which keeps the pass linear.
enum { MOST_TRIES = 256 };

static const char *folder_of(Arena *arena, const char *path) {
  return path_folder(arena, path_absolute(arena, path));
}

static const char *name_in(Arena *arena, const char *folder, const ProjectFile *file) {
  return escape_utf8(arena, text_of(path_relative(arena, file->absolute, folder))).data;
}

static Entry entry_of(Arena *arena, const char *folder, const Result *result) {
  const Finding *const finding = result->finding;
  return (Entry){name_in(arena, folder, result->file),
                 escape_utf8(arena, text_of(finding->rule)).data,
                 escape_utf8(arena, finding_subject(finding)).data,
                 escape_utf8(arena, text_trim(finding->excerpt)).data};
}

static bool file_exists(Arena *arena, const char *folder, const Entry *entry) {
  return file_is_regular(path_join(arena, folder, entry->file));
}

static const char *read_entries(Arena *arena, const char *path, json_t *root, Entries *entries) {
  const json_int_t version = json_integer_value(json_object_get(root, VERSION_KEY));
  const json_t *const findings = json_object_get(root, "findings");
  if (version > FORMAT_VERSION) {
    return string_format(arena,
                         "%s is a baseline of version %lld, and this cu2hip reads up to %d: "
                         "update cu2hip",
                         path, version, FORMAT_VERSION);
  }
  if (version < 1 || !json_is_array(findings)) {
    return string_format(arena,
                         "%s is not a cu2hip baseline, which has a version under \"" VERSION_KEY
                         "\" and a list of \"findings\"",
                         path);
  }
  for (size_t i = 0; i < json_array_size(findings); i++) {
    Entry entry;
    json_error_t error;
    if (json_unpack_ex(json_array_get(findings, i), &error, 0, "{ss ss ss ss}", "file", &entry.file,
                       "rule", &entry.rule, "subject", &entry.subject, "code", &entry.code) != 0) {
      return string_format(arena, "%s: finding %zu: %s", path, i + 1, error.text);
    }
    array_push(arena, entries,
               (Entry){string_copy(arena, entry.file), string_copy(arena, entry.rule),
                       string_copy(arena, entry.subject), string_copy(arena, entry.code)});
  }
  return NULL;
}

static const char *load(Arena *arena, const char *path, Entries *entries) {
  Text content;
  const int error = file_read(arena, path, LARGEST_BASELINE, &content);
  if (error) {
    return string_format(arena, "cannot read the baseline %s: %s%s", path, strerror(error),
                         error == ENOENT ? " (--write-baseline makes one)" : "");
  }
  content = text_trim(encoding_plain(arena, content));
  if (content.length == 0) {
    return NULL;
  }
  json_error_t syntax;
  json_t *const root = json_loadb(content.data, content.length, 0, &syntax);
  if (!root) {
    return string_format(arena, "%s:%d: not a cu2hip baseline: %s", path, syntax.line, syntax.text);
  }
  const char *const problem = read_entries(arena, path, root, entries);
  json_decref(root);
  return problem;
}

static const char *without_spaces(Arena *arena, const char *code) {
  Buffer out = {.arena = arena};
  for (; *code; code++) {
    if (!isspace((unsigned char)*code)) {
      buffer_add_char(&out, *code);
    }
  }
  return buffer_text(&out).data;
}

// An entry as it is compared.
static Entry unformatted(Arena *arena, Entry entry) {
  return (Entry){entry.file, entry.rule, without_spaces(arena, entry.subject),
                 without_spaces(arena, entry.code)};
}

static bool one_holds_other(const char *a, const char *b) {
  return *a && *b && (strstr(a, b) || strstr(b, a));
}

static Text key_of(Arena *arena, const Entry *entry, Match match) {
  const bool by_code = match == MATCH_SAME_LINE || match == MATCH_MOVED_FILE;
  return text_of(string_format(
      arena, "%s\n%s\n%s\n%s", match == MATCH_MOVED_FILE ? "" : entry->file, entry->rule,
      match == MATCH_REWRAPPED ? "" : entry->subject, by_code ? entry->code : ""));
}

// An entry that is still to be paired, in a list of those with its key.
typedef struct Waiting {
  size_t entry;
  struct Waiting *next;
} Waiting;

typedef struct {
  const char *folder;
  Entries entries;
  bool *is_spent; // by entry
  Entries found;
  bool *is_known; // by finding
} Pairing;

// Takes the entry that fits the finding out of the list that starts at `*first`. NULL if none does.
static const Waiting *take_entry(const Pairing *pairing, void **first, const Entry *found,
                                 Match match) {
  Waiting *before = NULL;
  Waiting *taken = *first;
  for (unsigned tries = 1; taken && match == MATCH_REWRAPPED &&
                           !one_holds_other(pairing->entries.items[taken->entry].code, found->code);
       tries++) {
    before = taken;
    taken = tries < MOST_TRIES ? taken->next : NULL;
  }
  if (taken && before) {
    before->next = taken->next;
  } else if (taken) {
    *first = taken->next;
  }
  return taken;
}

static void pair_up(Arena *arena, Pairing *pairing, Match match) {
  Map waiting = {0};
  for (size_t i = pairing->entries.count; i-- > 0;) {
    const Entry *const entry = &pairing->entries.items[i];
    if (!pairing->is_spent[i] &&
        !(match == MATCH_MOVED_FILE && file_exists(arena, pairing->folder, entry))) {
      void **const first = map_slot(arena, &waiting, key_of(arena, entry, match));
      Waiting *const added = arena_new(arena, Waiting, 1);
      *added = (Waiting){i, *first};
      *first = added;
    }
  }
  for (size_t i = 0; i < pairing->found.count; i++) {
    if (!pairing->is_known[i]) {
      void **const first =
          map_slot(arena, &waiting, key_of(arena, &pairing->found.items[i], match));
      const Waiting *const taken = take_entry(pairing, first, &pairing->found.items[i], match);
      if (taken) {
        pairing->is_known[i] = pairing->is_spent[taken->entry] = true;
      }
    }
  }
}

const char *baseline_apply(Arena *arena, const char *path, Results *results) {
  Pairing pairing = {.folder = folder_of(arena, path)};
  const char *const problem = load(arena, path, &pairing.entries);
  if (problem || results->list.count == 0) {
    return problem;
  }
  array_each (Entry, entry, &pairing.entries) {
    *entry = unformatted(arena, *entry);
  }
  array_each (const Result, result, &results->list) {
    array_push(arena, &pairing.found, unformatted(arena, entry_of(arena, pairing.folder, result)));
  }
  pairing.is_spent = arena_new(arena, bool, pairing.entries.count + 1);
  pairing.is_known = arena_new(arena, bool, pairing.found.count + 1);
  for (Match match = 0; match < MATCH_COUNT; match++) {
    pair_up(arena, &pairing, match);
  }
  size_t kept = 0;
  for (size_t i = 0; i < results->list.count; i++) {
    if (!pairing.is_known[i] || results->list.items[i].file->failed) {
      results->list.items[kept++] = results->list.items[i];
    }
  }
  results->known += results->list.count - kept;
  results->list.count = kept;
  return NULL;
}

// By content, so that moving code leaves the file as it is.
static int compare_entries(const void *left, const void *right) {
  const Entry *const a = left;
  const Entry *const b = right;
  int order = strcmp(a->file, b->file);
  order = order ? order : strcmp(a->rule, b->rule);
  order = order ? order : strcmp(a->subject, b->subject);
  return order ? order : strcmp(a->code, b->code);
}

// One finding a line, so that version control can merge it.
static Text format_entries(Arena *arena, const Entries *entries) {
  Buffer out = {.arena = arena};
  buffer_format(&out, "{\"" VERSION_KEY "\": %d, \"findings\": [\n", FORMAT_VERSION);
  array_each (const Entry, entry, entries) {
    buffer_add_string(&out, entry == entries->items ? "  " : ", ");
    escape_add_json(&out,
                    json_pack("{ss ss ss ss}", "file", entry->file, "rule", entry->rule, "subject",
                              entry->subject, "code", entry->code),
                    0);
  }
  buffer_add_string(&out, "]}\n");
  return buffer_text(&out);
}

const char *baseline_write(Arena *arena, const char *path, const Results *results) {
  Entries earlier = {0};
  const char *const problem = file_is_regular(path) ? load(arena, path, &earlier) : NULL;
  if (problem) {
    return string_format(arena, "%s; it was left as it is", problem);
  }
  const char *const folder = folder_of(arena, path);
  Map checked = {0};
  array_each (ProjectFile *, file, &results->files) {
    *map_slot(arena, &checked, text_of(name_in(arena, folder, *file))) = *file;
  }
  Entries entries = {0};
  array_each (const Entry, entry, &earlier) {
    if (!map_get(&checked, text_of(entry->file)) && file_exists(arena, folder, entry)) {
      array_push(arena, &entries, *entry);
    }
  }
  array_each (const Result, result, &results->list) {
    array_push(arena, &entries, entry_of(arena, folder, result));
  }
  array_sort(&entries, compare_entries);
  return destination_write(arena, &(Destination){path, VERSION_KEY, NULL},
                           format_entries(arena, &entries));
}
