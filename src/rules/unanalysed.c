// A missing header is a note at its #include, or a warning at the first candidate that it leaves
// with no facts. Any other error is reported only at such a candidate.
#include "rules/unanalysed.h"

#include "rules/facts.h"

#define RULE "parse-failed"
#define MESSAGE "libclang could not analyse all of this code: "
#define CONSEQUENCE                                                                                \
  "The code was translated by its names alone, and got no edit that depends on a type. "
#define ADVICE CONSEQUENCE "Pass the -I, -D and -std flags that it is built with, or -p."

bool unanalysed_has_cause(const RuleContext *context) {
  const FileFacts *const facts = &context->facts[context->file->number];
  bool has_errors = false;
  array_each (const View, view, &facts->views) {
    has_errors |= view->unit->tree->error_count > 0;
  }
  return has_errors || facts->failure;
}

// Whether the parse has typed the statement around this token.
static bool is_typed(const RuleContext *context, const View *view, const Token *token) {
  const char *const text = context->source->text.data;
  const Token *outermost = token;
  while (token_enclosing(outermost) && token_enclosing(outermost)->symbol != '{' &&
         token - outermost < SYNTAX_REACH) {
    outermost = token_enclosing(outermost);
  }
  const Token *last = token;
  while (!token_is_edge(last) && !token_symbol_in(last, ";}") && last - token < SYNTAX_REACH &&
         (last == token || last->symbol != '{')) {
    last++;
  }
  bool has_node = false;
  for (size_t i =
           tree_file_seek(view->file, (uint32_t)(syntax_statement_start(outermost)->start - text));
       i < view->file->spelled_count; i++) {
    const Node *const node = link_item(&view->file->nodes, i);
    if (node->at >= last->start - text) {
      break;
    }
    const bool is_hidden = (node->kind == NODE_NAME || node->kind == NODE_VARIABLE ||
                            node->kind == NODE_LIST || node->kind == NODE_MEMBER) &&
                           !node->type && !node->in_pattern && !node_entity(node)->is_template;
    if (is_hidden || node_is_error(node, "undeclared") || node_is_error(node, "unknown type") ||
        node_is_error(node, "no member")) {
      return false;
    }
    has_node |= view_counts(view, node);
  }
  return has_node;
}

// A missing header, or else the last error before the end of this line, or else the first of all.
static const Node *cause_in(const RuleContext *context, const Tree *tree, const Token *token) {
  const size_t line_end =
      (size_t)(token->start - context->source->text.data) + strcspn(token->start, "\n");
  const Node *const errors = link_follow(&tree->errors);
  const Node *nearest = tree->error_count ? errors : NULL;
  for (const Node *error = errors; error < errors + tree->error_count; error++) {
    if (tree_missing_header(node_name(error)).length) {
      return error;
    }
    nearest = error->kind == NODE_ERROR && error->range_file == context->file_id &&
                      error->start <= line_end
                  ? error
                  : nearest;
  }
  return nearest;
}

static void check_candidate(RuleContext *context, const Token *token) {
  const Node *cause = NULL;
  array_each (const View, view, &context->facts[context->file->number].views) {
    if (is_typed(context, view, token)) {
      return;
    }
    cause = cause ? cause : cause_in(context, view->unit->tree, token);
  }
  if (cause) {
    rule_report(context, token, RULE, SEVERITY_WARNING,
                rule_format(context, MESSAGE "%s", node_name(cause)), ADVICE);
  }
}

static void note_missing_headers(RuleContext *context, const Unit *unit) {
  const Node *const errors = link_follow(&unit->tree->errors);
  for (const Node *error = errors; error < errors + unit->tree->error_count; error++) {
    const Token *const token = node_token(context, error);
    if (token && unit->forced.count == 0 && tree_missing_header(node_name(error)).length) {
      rule_report(context, token, RULE, SEVERITY_NOTE,
                  rule_format(context, MESSAGE "%s", node_name(error)), ADVICE);
    }
  }
}

void unanalysed_report(RuleContext *context, const CueList *cues) {
  const FileFacts *const facts = &context->facts[context->file->number];
  if (facts->failure) {
    changes_report(context->changes, (Text){0}, RULE, SEVERITY_WARNING, facts->failure,
                   strstr(facts->failure, "needs a parse") ? CONSEQUENCE
                       "Install libclang 19 or later (Debian and Ubuntu: apt install libclang1-19 "
                       "libclang-common-19-dev), or name it in CU2HIP_LIBCLANG."
                                                           : ADVICE);
  }
  array_each (const View, view, &facts->views) {
    note_missing_headers(context, view->unit);
  }
  // A macro that nothing uses has no facts either, and needs none.
  array_each (const CuedToken, cued, cues) {
    if (cued->cue == CUE_CLEAR && !cued->token->in_directive) {
      check_candidate(context, cued->token);
    }
  }
}

// A crash or a hang is a cause of its own in each unit.
static bool can_repeat(const Finding *finding) {
  return string_is(finding->rule, RULE) && !strstr(finding->message, "this unit");
}

void unanalysed_keep_one_a_cause(const Project *project) {
  Map best = {0}; // message: Finding
  array_each (ProjectFile *const, file, &project->files) {
    array_each (Finding, finding, &(*file)->changes.findings) {
      Finding **const slot = can_repeat(finding) ? (Finding **)map_slot(project->arena, &best,
                                                                        text_of(finding->message))
                                                 : NULL;
      if (slot && (!*slot || finding->severity > (*slot)->severity)) {
        *slot = finding;
      }
    }
  }
  array_each (ProjectFile *const, file, &project->files) {
    Changes *const changes = &(*file)->changes;
    size_t kept = 0;
    array_each (const Finding, finding, &changes->findings) {
      if (!can_repeat(finding) || map_get(&best, text_of(finding->message)) == finding) {
        changes->findings.items[kept++] = *finding;
      }
    }
    changes->findings.count = kept;
  }
}
