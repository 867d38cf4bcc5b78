// What translation makes of one file, as plain data: edits and findings. Writing, diffing,
// checking and reporting all read the same Changes, so they cannot disagree.
#ifndef CU2HIP_CHANGES_CHANGES_H
#define CU2HIP_CHANGES_CHANGES_H

#include "support/text.h"

// The order in which insertions at one offset come out.
typedef enum {
  SLOT_FIRST,
  SLOT_CLOSE, // the end of a wrap, the innermost first
  SLOT_AFTER, // it belongs to the code before it
  SLOT_BEFORE,
  SLOT_OPEN, // the start of a wrap, the outermost first
} Slot;

// Replaces the bytes from `start` to `end`. A "\n" in `text` becomes the file's own line end.
typedef struct {
  uint32_t start;
  uint32_t end;
  const char *text;
  uint32_t order;  // in which the edits were made
  uint32_t reach;  // the length of what a wrap holds
  uint8_t slot;    // Slot
  uint8_t rank;    // of its maker
  uint8_t maker;   // the same, but changes_finish keeps it
  bool suits_cuda; // nvcc takes the result too, with the same meaning
} Edit;

typedef enum {
  SEVERITY_NOTE,    // worth knowing
  SEVERITY_WARNING, // translated, but it may behave differently
  SEVERITY_ERROR,   // needs hand work
} Severity;

typedef struct {
  const char *rule; // has src/rules/docs/<rule>.md
  const char *message;
  const char *advice; // what to do; may be ""
  Severity severity;
  uint32_t offset;
  uint32_t length;
  // Set by changes_finish. Lines and columns count from 1, columns in bytes. Line 0: the whole
  // file.
  uint32_t line;
  uint32_t column;
  Text excerpt;          // its line, or the part around it of a very long one
  uint32_t excerpt_skip; // the bytes of the line that come before the excerpt
} Finding;

typedef struct {
  Arena *arena; // holds the edits and findings, with copies of their strings
  Text source;  // what the ranges below lie in
  ARRAY(Edit) edits;
  ARRAY(Finding) findings;
  // Of whoever makes edits now. A higher one counts as later whenever it runs, so the result does
  // not depend on the order in which the makers run.
  uint8_t rank;
  bool suits_cuda; // of the edits that are made now
} Changes;

// `range` is a slice of the source; an empty one inserts. An edit swallows those inside it, the
// later of two on one range wins, and insertions at one place come out in the order made.
void changes_replace(Changes *changes, Text range, const char *text);

// Inserts after this range, and before whatever is inserted for the code that follows it.
void changes_append(Changes *changes, Text range, const char *text);
// Puts text on both sides of a range. Wraps nest; of two on one range the later is the outer.
void changes_wrap(Changes *changes, Text range, const char *before, const char *after);
// Inserts before all other insertions at this offset.
void changes_prepend(Changes *changes, uint32_t offset, const char *text);

// A `range` with no data is about the whole file.
void changes_report(Changes *changes, Text range, const char *rule, Severity severity,
                    const char *message, const char *advice);

// Sorts edits and findings, drops swallowed edits and repeated findings, and places the findings
// in their lines. It may be called again after more are added.
void changes_finish(Changes *changes);

// A slice of the source with the edits inside it applied, NUL-terminated. Takes finished changes.
Text changes_apply(Arena *arena, const Changes *changes, Text range);
// As changes_apply, with the edits from `first` up to `end` only, and this for "\n".
Text changes_apply_some(Arena *arena, const Changes *changes, size_t first, size_t end, Text range,
                        const char *line_end);
// As changes_apply, for use while edits are still being made. It leaves out those from
// `first_hidden` up, by their rank, but for the maker's own.
Text changes_preview(Arena *arena, const Changes *changes, Text range, uint8_t first_hidden);

// The line of the source that a line of the output came from. Takes finished changes.
uint32_t changes_original_line(const Changes *changes, uint32_t output_line);

// "\n", "\r\n" or "\r", as the first line of the text ends.
const char *changes_line_end(Text source);
const char *severity_name(Severity severity);

#endif
