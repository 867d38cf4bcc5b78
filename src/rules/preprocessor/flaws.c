// Reports what keeps a file from being read as a compiler would: it is cut off, or damaged.
#include "rules/rule.h"

static void report_flaws(RuleContext *context) {
  static const struct {
    const char *message;
    const char *advice;
  } TEXTS[] = {
      [FLAW_OPEN_COMMENT] = {"this comment is never closed, so nothing after it was translated",
                             "Close it with */."},
      [FLAW_OPEN_STRING] = {"this string is never closed",
                            "Close it, and check the translation of what follows."},
      [FLAW_OPEN_CONDITIONAL] = {"this conditional has no #endif", "The file may be cut off."},
      [FLAW_STRAY_CONDITIONAL] = {"this directive has no #if", "Remove it, or add the #if."},
      [FLAW_DOUBLE_BYTE_BACKSLASH] = {"this comment ends in a GBK or Shift-JIS character that "
                                      "hipcc reads as a backslash, which hides the next line",
                                      "Save the file as UTF-8, or add a full stop to the comment."},
  };
  array_each (const Flaw, flaw, &context->source->flaws) {
    rule_report_range(context, (Text){flaw->at, 1}, "malformed-source", SEVERITY_WARNING,
                      TEXTS[flaw->kind].message, TEXTS[flaw->kind].advice);
  }
}

const Rule FLAWS_RULE = {.name = "flaws", .phase = PHASE_RENAME, .file = report_flaws};
