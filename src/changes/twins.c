// This finds twins by their marks, and writes those that a plan asks for. Marks and hashes take no
// account of spaces, so that a formatter may run over the file.
#include "changes/twins.h"

#include "support/encoding.h"

#include <ctype.h>

#define MARK "by cu2hip"
#define CONDITION_START "defined(USE_HIP) ?"
#define CONDITION_END "/* " MARK " */"
// The first lines of twins, without their spaces and a leading #.
#define HIP_TESTS "ifdefUSE_HIP if(USE_HIP) if(\"@USE_HIP@\") ifeq($(USE_HIP),1)"
#define CUDA_TESTS "ifndefUSE_HIP if(NOTUSE_HIP) if(NOT\"@USE_HIP@\") ifneq($(USE_HIP),1)"

enum { HASH_DIGITS = 4, LONGEST_MARKED_LINE = 100, LONGEST_CONDITION = 4000 };

typedef enum { LINE_PLAIN, LINE_IF_HIP, LINE_IF_CUDA, LINE_ELSE, LINE_END } LineKind;

static Text between(const char *start, const char *end) {
  return (Text){start, (size_t)(end - start)};
}

static const char *end_of(Text text) {
  return text.data + text.length;
}

static Text squeezed(Arena *arena, Text text) {
  Buffer out = {.arena = arena};
  for (const char *at = text.data; at < end_of(text); at++) {
    const bool is_splice = *at == '\\' && at + 1 < end_of(text) && (at[1] == '\n' || at[1] == '\r');
    if (!isspace((unsigned char)*at) && !is_splice) {
      buffer_add_char(&out, *at);
    }
  }
  return buffer_text(&out);
}

static const char *hash_of(Arena *arena, Text cuda_side) {
  return string_format(arena, "%0*x", HASH_DIGITS,
                       (unsigned)(text_hash(squeezed(arena, cuda_side)) & 0xffff));
}

// With its line end.
static Text first_line(Text text) {
  const char *const end = memchr(text.data, '\n', text.length);
  return end ? between(text.data, end + 1) : text;
}

static LineKind kind_of(Arena *arena, Text line) {
  if (line.length > LONGEST_MARKED_LINE || !text_contains(line, MARK)) {
    return LINE_PLAIN;
  }
  Text code = squeezed(arena, line);
  const char *const mark = text_find(code, "bycu2hip");
  code = between(code.data + (code.data[0] == '#'), mark);
  code.length -= text_ends_with(code, "//") ? strlen("//") : text_ends_with(code, "#");
  return text_among(code, HIP_TESTS)         ? LINE_IF_HIP
         : text_among(code, CUDA_TESTS)      ? LINE_IF_CUDA
         : text_among(code, "else else()")   ? LINE_ELSE
         : text_among(code, "endif endif()") ? LINE_END
                                             : LINE_PLAIN;
}

// The head of the condition's twin that ends in this line, or nothing. It starts after `limit`.
static Text condition_head(Text line, const char *limit) {
  const char *const end = text_find(line, CONDITION_END);
  for (const char *at = end; at && at > limit && end - at < LONGEST_CONDITION; at--) {
    if (text_starts_with(between(at, end), CONDITION_START)) {
      return between(at - (at[-1] == ' '), end + strlen(CONDITION_END));
    }
  }
  return (Text){0};
}

Twins twins_find(Arena *arena, Text text) {
  Twins twins = {0};
  const char *limit = text.data + encoding_mark_length(text);
  Text rest = text_contains(text, MARK) ? between(limit, end_of(text)) : (Text){0};
  // A twin that lacks one of its marks is the user's own code.
  const char *start = NULL;
  const char *cuda_start = NULL;
  while (rest.length > 0) {
    const Text line = first_line(rest);
    rest = text_slice(rest, line.length, rest.length);
    const LineKind kind = kind_of(arena, line);
    const Text condition = start ? (Text){0} : condition_head(line, limit);
    if (condition.data) {
      limit = end_of(condition);
      array_push(arena, &twins, (Twin){condition, {limit, 0}, {limit, 0}});
    } else if (kind == LINE_IF_HIP || kind == LINE_IF_CUDA) {
      start = line.data;
      cuda_start = kind == LINE_IF_CUDA ? rest.data : NULL;
    } else if (kind == LINE_ELSE) {
      cuda_start = rest.data;
    } else if (kind == LINE_END && start) {
      const Text tail = cuda_start ? line : (Text){rest.data, 0};
      const Text head = between(start, cuda_start ? cuda_start : rest.data);
      const Twin twin = {head, between(end_of(head), tail.data), tail};
      // So is one that has an #else with no mark, and then the hash of a CUDA side.
      if (cuda_start || text_ends_with(text_trim(first_line(head)), MARK)) {
        array_push(arena, &twins, twin);
      }
      start = NULL;
      limit = rest.data;
    }
  }
  return twins;
}

static void blank(char *copy, Text text, Text part, bool keeps_splices) {
  for (const char *at = part.data; at < end_of(part); at++) {
    const bool is_splice = keeps_splices && *at == '\\' && (at[1] == '\n' || at[1] == '\r');
    if (*at != '\n' && *at != '\r' && !is_splice) {
      copy[at - text.data] = ' ';
    }
  }
}

static bool is_condition(const Twin *twin) {
  return text_ends_with(twin->head, CONDITION_END);
}

Text twins_hide(Arena *arena, Text text) {
  const Twins twins = twins_find(arena, text);
  if (twins.count == 0) {
    return text;
  }
  char *const copy = text_copy(arena, text);
  array_each (const Twin, twin, &twins) {
    blank(copy, text, twin->head, is_condition(twin));
    blank(copy, text, twin->tail, false);
  }
  for (const char *at = text.data; (at = strstr(at, TWIN_MAKE_VARIABLE)); at++) {
    const char *const close = at + strcspn(at, ")\n");
    blank(copy, text, between(at, close + (*close == ')')), false);
  }
  return (Text){copy, text.length};
}

bool twin_is_stale(Arena *arena, const Twin *twin) {
  const Text line = text_trim(first_line(twin->head));
  if (is_condition(twin) || text_ends_with(line, MARK)) {
    return false;
  }
  return !text_ends_with(line, hash_of(arena, twin->cuda_side));
}

// One twin of the plan.
typedef struct {
  uint32_t start;
  uint32_t end;
  const char *condition; // the translation, where it is a condition's twin
} Region;

typedef ARRAY(Region) Regions;

static int compare_regions(const void *left, const void *right) {
  const Region *const a = left;
  const Region *const b = right;
  return a->start != b->start ? three_way(a->start, b->start) : three_way(a->end, b->end);
}

static bool is_blank_between(const TwinPlan *plan, size_t a, size_t b) {
  return text_trim(text_slice(plan->hidden, a < b ? a : b, a < b ? b : a)).length == 0;
}

// Neighbours share a twin.
static Regions regions_of(const TwinPlan *plan) {
  Regions all = {0};
  array_each (const KeptEdit, kept, &plan->edits) {
    if (kept->fate == FATE_TWINNED) {
      array_push(plan->scratch, &all,
                 (Region){kept->start, kept->end, kept->is_condition ? kept->edit.text : NULL});
    }
  }
  array_sort(&all, compare_regions);
  Regions joined = {0};
  array_each (const Region, region, &all) {
    Region *const last = joined.count > 0 ? &joined.items[joined.count - 1] : NULL;
    if (last && (region->start <= last->end || is_blank_between(plan, last->end, region->start))) {
      last->end = region->end > last->end ? region->end : last->end;
    } else {
      array_push(plan->scratch, &joined, *region);
    }
  }
  return joined;
}

// Adds the file from `start` to `end`, less the heads and tails that it has now.
static void add_cuda(Buffer *out, const TwinPlan *plan, const Twins *twins, size_t start,
                     size_t end) {
  const char *at = plan->text.data + start;
  const char *const stop = plan->text.data + end;
  for (size_t i = 0; i < twins->count * 2; i++) {
    const Text part = i % 2 ? twins->items[i / 2].tail : twins->items[i / 2].head;
    if (end_of(part) > at && part.data < stop) {
      buffer_add(out, between(at, part.data > at ? part.data : at));
      at = end_of(part);
    }
  }
  buffer_add(out, between(at, stop > at ? stop : at));
}

static Text side_of(const TwinPlan *plan, const Twins *twins, const Region *region, bool is_amd) {
  Buffer out = {.arena = plan->scratch};
  size_t at = region->start;
  array_each (const KeptEdit, kept, &plan->edits) {
    const Edit *const edit = &kept->edit;
    const bool is_own = kept->fate == FATE_TWINNED
                            ? kept->start >= region->start && kept->end <= region->end
                            : edit->start < region->end || region->end == plan->text.length;
    if (is_own && edit->start >= at && edit->end <= region->end && !kept->is_condition &&
        (is_amd || kept->fate == FATE_SHARED)) {
      add_cuda(&out, plan, twins, at, edit->start);
      buffer_add_string(&out, edit->text);
      at = edit->end;
    }
  }
  add_cuda(&out, plan, twins, at, region->end);
  return buffer_text(&out);
}

static Text indentation_of(Text text) {
  const char *const code = text.data + strspn(text.data, " \t\r\n");
  const char *start = code;
  while (start > text.data && (start[-1] == ' ' || start[-1] == '\t')) {
    start--;
  }
  return between(start, code);
}

typedef struct {
  const char *head;
  const char *tail;
} Wrapping;

static Wrapping wrapping_of(const TwinPlan *plan, const Twins *twins, const Region *region) {
  Arena *const arena = plan->scratch;
  if (region->condition) {
    return (Wrapping){
        string_format(arena, " " CONDITION_START " (%s) : " CONDITION_END, region->condition), ""};
  }
  const TwinSyntax *const syntax = plan->syntax;
  const Text cuda = side_of(plan, twins, region, false);
  Text amd = side_of(plan, twins, region, true);
  while (amd.length > 0 && isspace((unsigned char)end_of(amd)[-1])) {
    amd.length--;
  }
  amd = plan->finish_side ? plan->finish_side(plan->context, arena, amd) : amd;
  // Only CMake's conditionals are indented: a tab would make a recipe of Make's.
  const Text indent = text_ends_with(text_of(syntax->end), ")")
                          ? indentation_of(cuda.length > 0 ? cuda : amd)
                          : text_of("");
  const char *const mark = string_format(arena, " %s " MARK, syntax->comment);
  const char *const end = string_format(arena, "%.*s%s%s\n", TEXT_ARGS(indent), syntax->end, mark);
  const bool ends_line = region->end == 0 || plan->text.data[region->end - 1] == '\n';
  Buffer head = {.arena = arena};
  if (cuda.length == 0) {
    buffer_format(&head, "%.*s%s%s\n%.*s\n%s", TEXT_ARGS(indent), syntax->if_hip, mark,
                  TEXT_ARGS(amd), end);
    return (Wrapping){buffer_text(&head).data, ""};
  }
  buffer_format(&head, "%.*s%s%s %s\n", TEXT_ARGS(indent),
                amd.length > 0 ? syntax->if_hip : syntax->if_cuda, mark, hash_of(arena, cuda));
  if (amd.length > 0) {
    buffer_format(&head, "%.*s\n%.*s%s%s\n", TEXT_ARGS(amd), TEXT_ARGS(indent), syntax->otherwise,
                  mark);
  }
  return (Wrapping){buffer_text(&head).data, ends_line ? end : string_format(arena, "\n%s", end)};
}

static bool is_written(const TwinPlan *plan, const Twin *twin, const Region *region,
                       const char *head) {
  const size_t start = (size_t)(twin->cuda_side.data - plan->text.data);
  return is_blank_between(plan, start, region->start) &&
         is_blank_between(plan, start + twin->cuda_side.length, region->end) &&
         text_equal(squeezed(plan->scratch, twin->head), squeezed(plan->scratch, text_of(head)));
}

// A place among blanked lines would be deleted with them.
static uint32_t outside_of(const TwinPlan *plan, const Twins *twins, uint32_t offset) {
  const char *const at = plan->text.data + offset;
  for (size_t i = 0; i < twins->count * 2; i++) {
    const Text part = i % 2 ? twins->items[i / 2].tail : twins->items[i / 2].head;
    if (at > part.data && at < end_of(part)) {
      return (uint32_t)(part.data - plan->text.data);
    }
  }
  return offset;
}

void twins_write(const TwinPlan *plan, Changes *changes) {
  const Twins twins = twins_find(plan->scratch, plan->text);
  bool *const stays = arena_new(plan->scratch, bool, twins.count + 1);
  const Regions regions = regions_of(plan);
  array_each (const Region, region, &regions) {
    const Wrapping wrapping = wrapping_of(plan, &twins, region);
    size_t same = 0;
    while (same < twins.count && !is_written(plan, &twins.items[same], region, wrapping.head)) {
      same++;
    }
    stays[same] = true;
    if (same == twins.count) {
      changes_prepend(changes, outside_of(plan, &twins, region->start), wrapping.head);
    }
    if (same == twins.count && *wrapping.tail) {
      const uint32_t end = outside_of(plan, &twins, region->end);
      if (end < plan->text.length) {
        changes_prepend(changes, end, wrapping.tail);
      } else {
        // After what a shared edit adds to a last line with no line end.
        changes_wrap(changes, text_slice(plan->text, end, end), wrapping.tail, "");
      }
    }
  }
  for (size_t i = 0; i < twins.count; i++) {
    if (!stays[i]) {
      changes_replace(changes, twins.items[i].head, "");
      changes_replace(changes, twins.items[i].tail, "");
    }
  }
  array_each (const KeptEdit, kept, &plan->edits) {
    if (kept->fate == FATE_SHARED) {
      changes_replace(changes, text_slice(plan->text, kept->edit.start, kept->edit.end),
                      kept->edit.text);
    }
  }
}
