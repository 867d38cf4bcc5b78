// hipcc is clang too, so an error that libclang gives in the project's code will stop the build,
// unless a rule has mended it. This reports those that are left.
//
// Only errors that are certain are reported. One may follow from a missing header, a missing -D or
// a gap in the prelude if it speaks of anything but the project's code. Where the unit has an
// unknown name, as each PyTorch extension has, only errors in device code that is free of them
// count.
#include "rules/facts.h"
#include "rules/list.h"
#include "rules/preprocessor/host_pass.h"

static bool holds_any(const char *message, const char *const *parts, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (strstr(message, parts[i])) {
      return true;
    }
  }
  return false;
}

static bool is_unknown_name(const Node *error) {
  static const char *const UNKNOWN[] = {
      "file not found",    "undeclared",         "unknown type",
      "no template named", "no member named",    "no type named",
      "incomplete type",   "undefined template", "a type specifier is required"};
  return error->kind == NODE_ERROR && holds_any(node_name(error), UNKNOWN, countof(UNKNOWN));
}

static bool has_unknown_name(const Tree *tree) {
  const Node *const messages = link_follow(&tree->errors);
  for (const Node *error = messages; error < messages + tree->error_count; error++) {
    if (is_unknown_name(error)) {
      return true;
    }
  }
  return false;
}

// Whether this message lies in the body of a function that no unknown name has touched: it has none
// itself, and all that it declares and names has a type.
static bool is_in_sound_function(const Tree *tree, const Node *message) {
  const Node *around = NULL;
  for (size_t i = 0; i < tree->function_count && !around; i++) {
    const Node *const function = link_item(&tree->functions, i);
    around = function->is_definition && !node_entity(function)->is_member &&
                     node_entity(function)->marks && function->range_file == message->range_file &&
                     function->at < message->start && message->start < function->end
                 ? function
                 : NULL;
  }
  const Node *const messages = link_follow(&tree->errors);
  for (const Node *error = messages; around && error < messages + tree->error_count; error++) {
    if (is_unknown_name(error) && error->range_file == around->range_file &&
        error->start >= around->start && error->start < around->end) {
      return false;
    }
  }
  for (const Node *inner = around; around && inner < around + around->size; inner++) {
    if ((inner->kind == NODE_VARIABLE || inner->kind == NODE_NAME) &&
        node_type(inner)->kind == TYPE_UNKNOWN) {
      return false;
    }
  }
  return around != NULL;
}

// A missing header may hold another overload, an operator, or a macro that looks like bad syntax.
static bool holds_despite_unknown_names(const Tree *tree, const Node *error) {
  static const char *const MAY_FOLLOW[] = {"no matching", "no viable", "invalid operands",
                                           "expected",    "'int",      "__host__",
                                           "subscript",   "implicit"};
  return !is_unknown_name(error) && !holds_any(node_name(error), MAY_FOLLOW, countof(MAY_FOLLOW)) &&
         is_in_sound_function(tree, error);
}

// `make<cudaMallocHost>()` rests on the very signature that the prelude has for that function.
static bool has_toolkit_argument(const Token *name) {
  const Token *const close = name[1].symbol == '<' ? syntax_template_close(name + 1) : NULL;
  for (const Token *token = name; close && token < close; token++) {
    if (token->entry) {
      return true;
    }
  }
  return false;
}

// A failed substitution that has no reason follows from an earlier error in that instance.
static bool is_certain(const Node *error, const Node *end) {
  static const char *const OF_TOOLKIT[] = {"cu2hip", "thrust::", "cub::", "cuda",
                                           "'CU",    "__half",   "__nv_", "cooperative_groups"};
  for (const Node *note = error + 1; note < end && note->kind == NODE_NOTE; note++) {
    const Text words = text_of(node_name(note));
    if ((node_entity(note)->owner != OWNER_PROJECT && !text_starts_with(words, "expanded from")) ||
        (text_contains(words, "substitution failure") && text_ends_with(words, "]"))) {
      return false;
    }
  }
  return !holds_any(node_name(error), OF_TOOLKIT, countof(OF_TOOLKIT));
}

// The mend for these lies elsewhere: in a header, an earlier statement, or another declaration.
static bool is_mended_elsewhere(RuleContext *context, const Node *error, const Node *end) {
  static const char *const MENDED[] = {"cannot be narrowed", "cannot jump from switch",
                                       "cannot overload",    "does not match any declaration",
                                       "#pragma unroll",     "must be positive"};
  const Tree *const tree = context->view->unit->tree;
  for (const Node *note = error + 1; note < end && note->kind == NODE_NOTE; note++) {
    if (strstr(node_name(note), "cannot be referenced with")) {
      return true;
    }
    for (size_t i = 0; i < tree->function_count; i++) {
      const Node *const function = link_item(&tree->functions, i);
      const bool is_noted = function->file == note->file && function->at == note->at &&
                            function->kind == NODE_FUNCTION;
      for (size_t rank = 0; is_noted && rank < RULE_COUNT; rank++) {
        if (text_among(text_of(RULES[rank]->name), "redeclarations wrong_side own_overloads") &&
            RULES[rank]->match(context, function)) {
          return true;
        }
      }
    }
  }
  return holds_any(node_name(error), MENDED, countof(MENDED));
}

// Whether a rule has rewritten the statement around this token, or has given an error there.
static bool is_seen_to(const RuleContext *context, const Token *token) {
  const Token *first = token;
  while (!token_is_edge(first - 1) && !token_symbol_in(first - 1, ";{}") &&
         token - first < SYNTAX_REACH) {
    first--;
  }
  const size_t start = (size_t)(first->start - context->source->text.data);
  const size_t end = (size_t)(syntax_statement_last(token)->start - context->source->text.data);
  array_each (const Edit, edit, &context->changes->edits) {
    if (edit->end >= start && edit->start <= end && RULES[edit->rank]->phase != PHASE_RENAME) {
      return true;
    }
  }
  array_each (const Finding, finding, &context->changes->findings) {
    if (finding->offset >= start && finding->offset <= end && finding->severity == SEVERITY_ERROR) {
      return true;
    }
  }
  return false;
}

// An error in one of the toolkit's macros, such as __shared__, is at the macro's use.
static const Token *place_of(const RuleContext *context, const Node *error) {
  return !error->file && error->range_file == context->file_id
             ? source_token_at(context->source, error->start)
             : node_token(context, error);
}

// An #error may only ask for a flag, and the rule for flaws reports broken conditionals.
static bool is_in_code(const RuleContext *context, const Token *token) {
  const Directive *const directive = source_directive_of(context->source, token);
  return !directive || directive->kind == DIRECTIVE_DEFINE;
}

// The parse does not know what the compat headers declare.
static bool includes_compat(RuleContext *context) {
  array_each (ProjectFile *const, file, rule_related_files(context)) {
    array_each (const Include, include, &(*file)->summary.includes) {
      if (strstr(include->written, COMPAT_FOLDER "/")) {
        return true;
      }
    }
  }
  return context->file->summary.inlined_compat.count > 0;
}

// In the pass for the device, host code sees what a macro or a function is behind __CUDA_ARCH__.
// The note that says so, or NULL.
static const Node *wrong_side_note(const Node *error, const Node *end) {
  for (const Node *note = error + 1; note < end && note->kind == NODE_NOTE; note++) {
    if (strstr(node_name(note), "call to __device__ function from __host__ function") ||
        node_is_error(error, "reference to __device__ function")) {
      return note;
    }
  }
  return NULL;
}

// arch_twins.c mends this for the project's functions, and for the usual intrinsics.
static void report_wrong_side(RuleContext *context, const Token *token, const Node *note) {
  if (node_entity(note)->owner == OWNER_TOOLKIT && !token_among(token, HOST_PASS_INTRINSICS)) {
    facts_report_refused(
        context, token,
        rule_format(context,
                    "hipcc will refuse this: it also reads host code with __CUDA_ARCH__ defined, "
                    "and host code then calls %.*s",
                    TEXT_ARGS(token_text(token))),
        "Make the macro a __host__ __device__ function, with the test of __CUDA_ARCH__ inside.");
  }
}

// In Shift-JIS and GBK, the second byte of a character can be that of a backslash.
static const char *advice_for(const Token *token) {
  for (size_t i = 1; i < token->length; i++) {
    if (token->start[i] == '\\' && (unsigned char)token->start[i - 1] >= 0x80) {
      return "hipcc takes a byte of a character here for a backslash. Save the file as UTF-8.";
    }
  }
  return "Rewrite it as standard C++. If nvcc refuses it too, pass the -D and -std flags that it "
         "is built with, or -p.";
}

static void report_errors_of(RuleContext *context, const Views *views) {
  enum { MOST_ERRORS = 200 };
  array_each (const View, view, views) {
    const Unit *const unit = view->unit;
    context->view = view;
    // A header alone and a forced branch are no build that exists.
    if (unit->tree->error_count == 0 || unit->forced.count > 0 || unit->root->role == ROLE_HEADER ||
        unit->root->includers.count > 0 || !unit_is_cuda(unit) || includes_compat(context)) {
      continue;
    }
    const Node *const messages = link_follow(&unit->tree->errors);
    const Node *const end = messages + unit->tree->error_count;
    const bool is_whole = !has_unknown_name(unit->tree);
    for (const Node *error = messages; error < end && error - messages < MOST_ERRORS; error++) {
      const Token *const token = error->kind == NODE_ERROR ? place_of(context, error) : NULL;
      if (token && !is_whole && !holds_despite_unknown_names(unit->tree, error)) {
        continue;
      }
      const Node *const note = token && unit->is_device_pass ? wrong_side_note(error, end) : NULL;
      if (note) {
        report_wrong_side(context, token, note);
      } else if (token && is_in_code(context, token) && is_certain(error, end) &&
                 !has_toolkit_argument(token) && !is_seen_to(context, token) &&
                 !is_mended_elsewhere(context, error, end)) {
        facts_report_refused(context, token,
                             rule_format(context, "hipcc will refuse this: %s", node_name(error)),
                             advice_for(token));
      }
    }
  }
}

static void report_library_calls(RuleContext *context, const View *view) {
  const Tree *const tree = view->unit->tree;
  const Node *const calls = link_follow(&tree->errors);
  context->view = view;
  for (const Node *call = calls; call < calls + tree->error_count; call++) {
    const Token *const token = node_token(context, call);
    if (token) {
      facts_report_refused(
          context, token,
          rule_format(
              context,
              "hipcc will refuse this: in device code it leads to the library's host function %s",
              node_name(call)),
          "nvcc lets that pass, with undefined results if the call is reached. Use a part of the "
          "library that is made for kernels, such as Eigen's computeDirect, or write the algorithm "
          "as a __device__ function.");
    }
  }
}

static void report_errors(RuleContext *context) {
  const FileFacts *const facts = &context->facts[context->file->number];
  array_each (const View, view, &facts->library_calls) {
    report_library_calls(context, view);
  }
  report_errors_of(context, &facts->views);
  report_errors_of(context, &facts->device_passes);
}

const Rule REFUSED_RULE = {.name = "refused", .phase = PHASE_REVIEW, .file = report_errors};
