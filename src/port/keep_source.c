// This gives each edit of one source its fate, and finds the lines that a twin must hold.
#include "port/keep.h"

#include "lex/lexer.h"
#include "rules/list.h"

// In a condition it stands for a macro that must read as undefined, whatever alias it has.
#define UNDEFINED_PREFIX "CU2HIP_NO_"

static const TwinSyntax PREPROCESSOR = {"#ifdef USE_HIP", "#ifndef USE_HIP", "#else", "#endif",
                                        "//"};

typedef ARRAY(uint32_t) Offsets;

static uint32_t offset_of(const KeptSource *kept, const char *at) {
  return (uint32_t)(at - kept->source.text.data);
}

static bool is_stood_in(const KeptSource *kept, const Aliases *aliases, const Edit *edit) {
  const Renames renames = keep_renames(kept, edit);
  bool has_all = renames.count > 0;
  array_each (const Rename, rename, &renames) {
    has_all &= keep_has_alias(aliases, &rename->alias);
  }
  return has_all;
}

// The ends of a wrap must share their fate, so a rule's edits in a file are all shared or none is.
static void add_edits(const KeptSource *kept, const Aliases *aliases, TwinPlan *plan) {
  bool *const is_twinned = arena_new(kept->scratch, bool, RULE_COUNT);
  array_each (const Edit, edit, &kept->file->changes.edits) {
    if (keep_drops(kept, edit)) {
      continue;
    }
    // Where a macro could do the job, the CUDA build needs the text.
    const bool removes_cuda = keep_renames(kept, edit).count > 0;
    const Fate fate = is_stood_in(kept, aliases, edit)    ? FATE_STOOD_IN
                      : edit->suits_cuda && !removes_cuda ? FATE_SHARED
                                                          : FATE_TWINNED;
    is_twinned[edit->maker] |= fate == FATE_TWINNED;
    array_push(kept->scratch, &plan->edits, (KeptEdit){.edit = *edit, .fate = fate});
  }
  array_each (KeptEdit, edit, &plan->edits) {
    edit->fate =
        edit->fate == FATE_SHARED && is_twinned[edit->edit.maker] ? FATE_TWINNED : edit->fate;
  }
}

static void report_clash(const KeptSource *kept, const Rename *place, const char *message) {
  const Text range = {kept->text.data + offset_of(kept, place->token->start), place->token->length};
  changes_report(&kept->file->changes, range, "alias-clash", SEVERITY_ERROR,
                 string_format(kept->scratch, "%.*s %s", TEXT_ARGS(place->alias.name), message),
                 "Give the project's own name another spelling, or write the toolkit's name out.");
}

// A name that must stay as it is gets an edit that changes nothing, for the sake of its twin.
static void add_exceptions(const KeptSource *kept, const Aliases *aliases, TwinPlan *plan) {
  const Renames exceptions = keep_exceptions(kept, aliases);
  array_each (const Rename, exception, &exceptions) {
    const uint32_t start = offset_of(kept, exception->token->start);
    if (keep_is_in_macro(kept, exception->token)) {
      report_clash(kept, exception, "is an alias in the build for AMD, and must not be one here");
    } else {
      const Edit edit = {.start = start,
                         .end = start + exception->token->length,
                         .text = text_copy(kept->scratch, exception->alias.name),
                         .order = UINT32_MAX};
      array_push(kept->scratch, &plan->edits, (KeptEdit){.edit = edit, .fate = FATE_TWINNED});
    }
  }
  const Renames pasted = keep_pasted_renames(kept);
  array_each (const Rename, rename, &pasted) {
    if (map_get(&aliases->by_name, rename->alias.name) &&
        !keep_has_alias(aliases, &rename->alias)) {
      report_clash(kept, rename, "is built with ## here, and needs another alias than elsewhere");
    }
  }
}

static int compare_kept(const void *left, const void *right) {
  const Edit *const a = &((const KeptEdit *)left)->edit;
  const Edit *const b = &((const KeptEdit *)right)->edit;
  return a->start != b->start ? three_way(a->start, b->start) : three_way(a->order, b->order);
}

// Not every compiler takes a directive among a macro's arguments, unless the code has one already.
static bool is_among_arguments(const Token *before) {
  const Token *const open = before->symbol == '(' ? before : token_enclosing(before);
  const Token *const close = open && open->symbol == '(' ? token_partner(open) : NULL;
  for (const Token *token = open; close && token < close; token++) {
    if (token->kind == TOKEN_DIRECTIVE) {
      return false;
    }
  }
  return close != NULL;
}

static void add_line_starts(const KeptSource *kept, Text space, Offsets *starts) {
  const char *const end = space.data + space.length;
  bool in_line_comment = false;
  for (const char *at = space.data; at < end; at++) {
    const Text rest = {at, (size_t)(end - at)};
    if (!in_line_comment && text_starts_with(rest, "/*")) {
      const char *const close = text_find(text_slice(rest, strlen("/*"), rest.length), "*/");
      at = close ? close + 1 : end;
    } else if (text_starts_with(rest, "\\\n") || text_starts_with(rest, "\\\r\n")) {
      at += at[1] == '\r' ? 2 : 1;
    } else if (*at == '\n') {
      in_line_comment = false;
      array_push(kept->scratch, starts, offset_of(kept, at + 1));
    } else {
      in_line_comment |= text_starts_with(rest, "//");
    }
  }
}

// The places where a directive can be put, and the end of the file.
static Offsets find_breaks(const KeptSource *kept) {
  Offsets breaks = {0};
  array_push(kept->scratch, &breaks, (uint32_t)encoding_mark_length(kept->text));
  for (size_t i = 0; i <= kept->source.token_count; i++) {
    const Token *const token = &kept->source.tokens[i];
    const Text space = token_space_before(token);
    if (memchr(space.data, '\n', space.length) && !is_among_arguments(token - 1)) {
      add_line_starts(kept, space, &breaks);
    }
  }
  array_push(kept->scratch, &breaks, (uint32_t)kept->text.length);
  return breaks;
}

// The place in `breaks` of the last one at or before the offset, but never of the file's end.
static size_t break_before(const Offsets *breaks, uint32_t offset) {
  size_t low = 0;
  for (size_t high = breaks->count - 1; high - low > 1;) {
    const size_t middle = (low + high) / 2;
    *(breaks->items[middle] <= offset ? &low : &high) = middle;
  }
  return low;
}

static void hold(const Offsets *breaks, KeptEdit *edit, uint32_t first, uint32_t last) {
  const uint32_t start = breaks->items[break_before(breaks, first)];
  const uint32_t end = breaks->items[break_before(breaks, last) + 1];
  edit->start = start < edit->start ? start : edit->start;
  edit->end = end > edit->end ? end : edit->end;
}

static void find_lines(const KeptSource *kept, const Offsets *breaks, KeptEdit *twinned) {
  const Edit *const edit = &twinned->edit;
  twinned->start = twinned->end = edit->start;
  if (edit->start == edit->end && text_ends_with(text_of(edit->text), "\n") &&
      breaks->items[break_before(breaks, edit->start)] == edit->start) {
    return; // whole lines that only AMD gets
  }
  hold(breaks, twinned, edit->start, edit->end - (edit->end > edit->start));
  // A twin holds a conditional whole or not at all.
  array_each (const Directive, directive, &kept->source.directives) {
    const uint32_t at = offset_of(kept, directive->hash->start);
    if (directive->first && at >= twinned->start && at < twinned->end) {
      const Directive *last = directive;
      while (last->next) {
        last = last->next;
      }
      hold(breaks, twinned, offset_of(kept, directive->first->hash->start),
           offset_of(kept, last->hash->start));
    }
  }
}

// A condition's translation, on one line.
static const char *amd_condition(const KeptSource *kept, const Aliases *aliases,
                                 const Directive *test) {
  const Changes *const changes = &kept->file->changes;
  const Text code = token_span(test->hash + 2, test->end - 1);
  const Text translated = changes_apply(
      kept->scratch, changes, (Text){kept->text.data + offset_of(kept, code.data), code.length});
  const Source source = source_lex(kept->scratch, translated, NULL);
  Buffer out = {.arena = kept->scratch};
  for (const Token *token = source.tokens; token->kind != TOKEN_END; token++) {
    buffer_format(&out, "%s%s%.*s", out.length > 0 && token_space_before(token).length ? " " : "",
                  map_get(&aliases->by_name, token_text(token)) ? UNDEFINED_PREFIX : "",
                  TEXT_ARGS(token_text(token)));
  }
  return buffer_text(&out).data;
}

static void add_shared(const KeptSource *kept, TwinPlan *plan, Text range, const char *text) {
  const uint32_t start = offset_of(kept, range.data);
  const Edit edit = {.start = start, .end = start + (uint32_t)range.length, .text = text};
  array_push(kept->scratch, &plan->edits, (KeptEdit){.edit = edit, .fate = FATE_SHARED});
}

static void twin_condition(const KeptSource *kept, const Aliases *aliases, const Directive *test,
                           TwinPlan *plan) {
  const Token *const keyword = test->hash + 1;
  const char *amd = amd_condition(kept, aliases, test);
  if (text_ends_with(token_text(keyword), "def")) {
    const char *const sign = text_ends_with(token_text(keyword), "ndef") ? "!" : "";
    amd = string_format(kept->scratch, "%sdefined(%s)", sign, amd);
    add_shared(kept, plan, token_text(keyword), test->kind == DIRECTIVE_IF ? "if" : "elif");
    add_shared(
        kept, plan, token_text(keyword + 1),
        string_format(kept->scratch, "%sdefined(%.*s)", sign, TEXT_ARGS(token_text(keyword + 1))));
  }
  const uint32_t at = offset_of(kept, keyword->start) + keyword->length;
  const Edit head = {.start = at, .end = at, .text = amd};
  array_push(kept->scratch, &plan->edits, (KeptEdit){head, FATE_TWINNED, at, at, true});
}

static void place_twins(const KeptSource *kept, const Aliases *aliases, TwinPlan *plan) {
  Offsets breaks = {0};
  const Directive *last_test = NULL;
  for (size_t i = 0, count = plan->edits.count; i < count; i++) {
    KeptEdit *const edit = &plan->edits.items[i];
    const Token *const token = source_token_at(&kept->source, edit->edit.start);
    const Directive *const test = source_directive_of(&kept->source, token);
    if (edit->fate != FATE_TWINNED) {
      continue;
    }
    if (test && (test->kind == DIRECTIVE_IF || test->kind == DIRECTIVE_ELIF) &&
        token > test->hash + 1) {
      edit->fate = FATE_STOOD_IN;
      if (test != last_test) {
        twin_condition(kept, aliases, test, plan);
      }
      last_test = test;
    } else {
      breaks = breaks.count ? breaks : find_breaks(kept);
      find_lines(kept, &breaks, edit);
    }
  }
}

// An AMD side is all HIP, so a name in it that has an alias is the project's own, or a member.
static Text shield_side(const void *context, Arena *scratch, Text side) {
  const Aliases *const aliases = context;
  const Source source = source_lex(scratch, text_of(text_copy(scratch, side)), NULL);
  StringList names = {0};
  for (const Token *token = source.tokens; token->kind != TOKEN_END; token++) {
    const Alias *const alias = map_get(&aliases->by_name, token_text(token));
    if (alias && alias->value[0] != '(' && !token->in_directive) {
      string_list_add(scratch, &names, alias->name.data);
    }
  }
  array_each (const char *const, name, &names) {
    side = text_of(string_format(
        scratch, "#pragma push_macro(\"%s\")\n#undef %s\n%.*s\n#pragma pop_macro(\"%s\")", *name,
        *name, TEXT_ARGS(side), *name));
  }
  return side;
}

TwinPlan keep_plan(const KeptSource *kept, const Aliases *aliases) {
  TwinPlan plan = {.scratch = kept->scratch,
                   .syntax = &PREPROCESSOR,
                   .text = kept->text,
                   .hidden = kept->source.text,
                   .finish_side = shield_side,
                   .context = aliases};
  add_edits(kept, aliases, &plan);
  add_exceptions(kept, aliases, &plan);
  array_sort(&plan.edits, compare_kept);
  place_twins(kept, aliases, &plan);
  array_sort(&plan.edits, compare_kept);
  return plan;
}
