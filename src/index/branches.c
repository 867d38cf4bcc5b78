// Evaluates each condition as the builds for AMD see it, for the host and for the device.
#include "index/branches.h"

#include "index/settled.h"
#include "lex/syntax.h"

// The compilations that see a file in a build for AMD.
typedef enum { PASS_DEVICE, PASS_HOST, PASS_HOST_COMPILER, PASS_COUNT } Pass;

typedef struct {
  const Options *options;
  Pass pass;
  Branch branch;
  Settled *settled;
} Viewpoint;

typedef struct {
  const Source *source;
  const Options *options;
  Branch *branches;
  size_t *hip_tests_before; // for each directive, how many earlier ones test a HIP macro
  unsigned highest_raise;
  Settled *settled; // NULL until the tests are translated
} Analysis;

static const Branch UNTRANSLATED = {
    .keeps_compiler = true, .keeps_arch = true, .keeps_version = true};

bool branch_keeps(const Branch *branch, GuardKind kind) {
  return kind == GUARD_COMPILER  ? branch->keeps_compiler
         : kind == GUARD_ARCH    ? branch->keeps_arch
         : kind == GUARD_VERSION ? branch->keeps_version
                                 : kind != GUARD_PLAIN;
}

static MacroState macro_is(bool defined, int64_t value) {
  return (MacroState){defined ? TRUTH_YES : TRUTH_NO, true, defined ? value : 0};
}

static MacroState look_up(const void *context, const Token *name) {
  const Viewpoint *const view = context;
  const MacroState unknown = {TRUTH_UNKNOWN, false, 0};
  Guard guard;
  if (view->options->keep_cuda && token_is(name, "USE_HIP")) {
    return macro_is(true, 1);
  }
  if (!guard_read(name, view->options, &guard)) {
    MacroState state;
    if (view->settled && settled_look_up(view->settled, name, &state)) {
      return state;
    }
    // `#ifdef cudaNewFlag` is how code asks whether it may use the flag.
    const MappingEntry *const entry = name->entry;
    const bool is_missing = entry && entry->row_count == 1 && entry->rows[0].kind == KIND_MACRO &&
                            entry->rows[0].fidelity == FIDELITY_NONE;
    return is_missing ? macro_is(false, 0) : unknown;
  }
  const bool kept = branch_keeps(&view->branch, guard.kind);
  switch (guard.kind) {
  case GUARD_HIP:
    return macro_is(true, 1);
  case GUARD_HIP_SIDE:
    return macro_is(view->pass == PASS_DEVICE, 1);
  case GUARD_ABSENT:
    return macro_is(false, 0);
  case GUARD_COMPILER:
    return macro_is(!kept && view->pass != PASS_HOST_COMPILER, 1);
  case GUARD_ARCH:
    return macro_is(!kept && (view->pass == PASS_DEVICE ||
                              (view->branch.sets_marks && view->pass == PASS_HOST)),
                    view->branch.arch);
  case GUARD_VERSION:
    // Its header may not be included, but a test of its value is only written where it is.
    return kept ? macro_is(false, 0)
                : (MacroState){text_is(guard.hip, "HIP_VERSION") ? TRUTH_YES : TRUTH_UNKNOWN, true,
                               guard.value};
  default:
    return unknown;
  }
}

static Truth evaluate(const Analysis *analysis, const Directive *directive, Branch branch,
                      Pass pass) {
  return condition_evaluate(directive, look_up,
                            &(Viewpoint){analysis->options, pass, branch, analysis->settled});
}

static size_t number_of(const Source *source, const Directive *directive) {
  return (size_t)(directive - source->directives.items);
}

static Branch *branch_of(const Analysis *analysis, const Directive *directive) {
  return &analysis->branches[number_of(analysis->source, directive)];
}

static bool opens_branch(const Directive *directive) {
  return directive && directive->kind != DIRECTIVE_ENDIF;
}

static bool tests_guard(const Analysis *analysis, const Directive *directive, GuardKind kind) {
  if (directive->kind != DIRECTIVE_IF && directive->kind != DIRECTIVE_ELIF) {
    return false;
  }
  Guard guard;
  for (const Token *token = directive->hash; token < directive->end; token++) {
    if (token->entry && guard_read(token, analysis->options, &guard) && guard.kind == kind) {
      return true;
    }
  }
  return false;
}

static bool has_hip_test(const Analysis *analysis, const Directive *from, const Directive *to) {
  return analysis->hip_tests_before[number_of(analysis->source, to)] >
         analysis->hip_tests_before[number_of(analysis->source, from)];
}

const Token *branch_find_macro(const Directive *from, const Directive *to, Text name) {
  for (const Directive *directive = from; directive < to; directive++) {
    if (directive->kind == DIRECTIVE_DEFINE && text_equal(token_text(directive->hash + 2), name)) {
      return directive->hash + 2;
    }
  }
  return NULL;
}

// Whether it only defines macros that the other does not, so that both can be on.
static bool only_adds_macros(const Directive *first, const Directive *endif,
                             const Directive *other) {
  for (const Directive *directive = first; directive < endif; directive++) {
    const bool repeats = directive->kind == DIRECTIVE_DEFINE && other->next &&
                         branch_find_macro(other, other->next, token_text(directive->hash + 2));
    if (repeats || directive->end + 1 != directive[1].hash) {
      return false;
    }
  }
  return true;
}

// A conditional for HIP right beside this one is its other case, as much as an #elif is.
static bool has_hip_twin(const Analysis *analysis, const Directive *first, const Directive *endif) {
  const Source *const source = analysis->source;
  const Directive *const twins[] = {
      first->hash[-1].in_directive && first[-1].kind == DIRECTIVE_ENDIF ? first[-1].first : NULL,
      endif->end[1].in_directive && endif[1].kind == DIRECTIVE_IF ? endif + 1 : NULL,
  };
  for (size_t i = 0; i < countof(twins); i++) {
    const bool tests_only_hip = twins[i] &&
                                number_of(source, twins[i]) + 1 < source->directives.count &&
                                has_hip_test(analysis, twins[i], twins[i] + 1) &&
                                !tests_guard(analysis, twins[i], GUARD_COMPILER) &&
                                !tests_guard(analysis, twins[i], GUARD_ARCH);
    if (tests_only_hip && !only_adds_macros(first, endif, twins[i]) &&
        evaluate(analysis, twins[i], UNTRANSLATED, PASS_DEVICE) == TRUTH_YES) {
      return true;
    }
  }
  return false;
}

static int likelihood(Truth truth) {
  return truth == TRUTH_NO ? 0 : truth == TRUTH_UNKNOWN ? 1 : 2;
}

// `#define COMPILER COMPILER_NVCC`, with another name in the next branch, steers the project to its
// code for CUDA. That is the code which the translated build files build.
static bool only_names_compiler(const Directive *directive) {
  const Directive *const define = directive + 1;
  const Token *const value = define->hash + 3;
  return define->kind == DIRECTIVE_DEFINE && define + 1 == directive->next &&
         directive->end + 1 == define->hash && define->end + 1 == directive->next->hash &&
         value + 1 == define->end && value->kind == TOKEN_NAME && !value->entry &&
         (text_ends_with(token_text(value), "NVCC") || text_ends_with(token_text(value), "CUDA"));
}

// A test stays as it is where translating it would cut off a branch written for HIP.
static void decide_what_stays(const Analysis *analysis, const Directive *directive,
                              const Directive *endif, bool hip_came_first) {
  Branch *const branch = branch_of(analysis, directive);
  const int before = likelihood(evaluate(analysis, directive, UNTRANSLATED, PASS_DEVICE));
  const int after = likelihood(evaluate(analysis, directive, *branch, PASS_DEVICE));
  const bool takes_from_hip =
      after > before && !only_names_compiler(directive) &&
      (has_hip_test(analysis, directive->next, endif) ||
       (directive->next == endif && has_hip_twin(analysis, directive->first, endif)));
  const bool shuts_hip_out =
      after < before && has_hip_test(analysis, directive + 1, directive->next);
  const bool keeps_all = takes_from_hip || shuts_hip_out || hip_came_first;
  branch->keeps_compiler = keeps_all || tests_guard(analysis, directive, GUARD_HIP);
  branch->keeps_arch = keeps_all || tests_guard(analysis, directive, GUARD_HIP_SIDE);
  branch->keeps_version = keeps_all;
}

// The first branch that the device pass may take at this compute capability, or NULL.
static const Directive *branch_taken(const Analysis *analysis, const Directive *first,
                                     unsigned arch) {
  for (const Directive *directive = first; opens_branch(directive); directive = directive->next) {
    Branch branch = *branch_of(analysis, directive);
    branch.arch = arch;
    if (evaluate(analysis, directive, branch, PASS_DEVICE) != TRUTH_NO) {
      return directive;
    }
  }
  return NULL;
}

static bool branch_spells(const Directive *directive, const char *words) {
  for (const Token *token = directive->end; token < directive->next->hash; token++) {
    if (token->kind == TOKEN_NAME && token_among(token, words)) {
      return true;
    }
  }
  return false;
}

// A hint only lets two kernels overlap, as they never do in the port. Gives the closing bracket of
// the hint that starts at this token, or NULL.
static const Token *hint_end(const Token *name) {
  if (name->kind != TOKEN_NAME) {
    return NULL;
  }
  const Token *const open = name + 1 + token_among(name + 1, "volatile __volatile__");
  if (open->to_partner <= 0) {
    return NULL;
  }
  const bool is_call =
      token_among(name, "cudaGridDependencySynchronize cudaTriggerProgrammaticLaunchCompletion");
  const bool is_ptx = token_among(name, "asm __asm__") &&
                      (token_is(open + 1, "\"griddepcontrol.wait;\"") ||
                       token_is(open + 1, "\"griddepcontrol.launch_dependents;\""));
  return is_call || is_ptx ? token_partner(open) : NULL;
}

// Whether it holds more than hints, or a complaint about the architecture.
static bool branch_works(const Directive *directive) {
  for (const Token *token = directive ? directive->end : NULL;
       token && token < directive->next->hash; token++) {
    if (token->kind == TOKEN_DIRECTIVE && !token_is(token + 1, "define")) {
      token += token->to_partner;
    } else if (token_among(token, "printf assert static_assert") && token[1].to_partner > 0) {
      token += 1 + token[1].to_partner;
    } else if (hint_end(token)) {
      token = hint_end(token);
    } else if (token->kind == TOKEN_NAME && !token_among(token, "__trap return void false") &&
               !token_is(token - 2, "void")) {
      return true;
    }
  }
  return false;
}

// Whether losing this branch would leave a kernel, or a function's whole work, undone.
static bool is_vital(const Directive *lost, const Directive *endif) {
  const Token *const before = lost->first->hash - 1;
  if (before->symbol == '{' && token_partner(before) == endif->end + 1 &&
      syntax_function_body(before + 1) == before) {
    // A wrapper of one instruction, a prefetch say, rightly does nothing where that is missing.
    return syntax_head_has(before, "__global__") || !branch_spells(lost, "asm __asm__ __asm");
  }
  return branch_spells(lost, "__global__");
}

static void raise_conditional(Analysis *analysis, const Directive *first, unsigned arch) {
  for (const Directive *directive = first; opens_branch(directive); directive = directive->next) {
    branch_of(analysis, directive)->arch = arch;
  }
  branch_of(analysis, first)->raised = true;
  analysis->highest_raise = arch > analysis->highest_raise ? arch : analysis->highest_raise;
}

// Looks for code that only the choice of compute capability would switch off.
static void keep_bodies(Analysis *analysis, const Directive *first, const Directive *endif) {
  static const unsigned OTHERS[] = {720, 750, 800, 860, 890, 900, 1000, 1200, 700,
                                    620, 610, 600, 530, 520, 500, 370,  350,  300};
  const unsigned chosen = branch_of(analysis, first)->arch;
  const Directive *const taken = branch_taken(analysis, first, chosen);
  if (branch_works(taken)) {
    return;
  }
  const bool refuses = taken && branch_spells(taken, "__trap return assert static_assert error");
  for (size_t i = 0; i < countof(OTHERS); i++) {
    const Directive *const other = branch_taken(analysis, first, OTHERS[i]);
    const bool is_newer = OTHERS[i] > chosen;
    if (other == taken || !(branch_works(other) || (refuses && !other))) {
      continue;
    }
    if (is_newer ? refuses || is_vital(other, endif)
                 : other && syntax_function_body(first->hash) && is_vital(other, endif) &&
                       syntax_head_has(first->hash - 1, "__global__")) {
      raise_conditional(analysis, first, OTHERS[i]);
      return;
    }
    if (is_newer) {
      branch_of(analysis, other)->loses_code = true;
      return;
    }
  }
}

static const Directive *endif_of(const Directive *directive) {
  while (opens_branch(directive)) {
    directive = directive->next;
  }
  return directive;
}

// Looking into a branch costs its length, so at any depth of nesting the sum would be quadratic.
static bool is_nested_too_deep(const Directive *directive) {
  enum { DEEPEST_CONDITIONAL = 32 };
  size_t depth = 0;
  for (; directive && depth < DEEPEST_CONDITIONAL; depth++) {
    directive = directive->branch;
  }
  return directive != NULL;
}

// Whether the branch holds nothing but macros whose bodies are of these words.
static bool only_defines(const Directive *branch, const char *words) {
  for (const Directive *line = branch; line < branch->next; line++) {
    if (line->end + 1 != line[1].hash || (line > branch && line->kind != DIRECTIVE_DEFINE)) {
      return false;
    }
    for (const Token *token = line->hash + 3; line > branch && token < line->end; token++) {
      if (!token_among(token, words)) {
        return false;
      }
    }
  }
  return true;
}

//     #ifdef __CUDA_ARCH__
//     #define BOTH __host__ __device__
//     #else
//     #define BOTH
// nvcc reads kernels in its pass for the device alone. clang reads them in the host's pass too,
// where they could then call none of these functions.
static bool only_sets_marks(const Directive *first, const Directive *endif) {
  const Token *const name = first->end - 1 - (first->end[-1].symbol == ')');
  const bool is_plain_test = token_is(first->hash + 1, "ifdef") ||
                             (token_is(first->hash + 2, "defined") && name <= first->hash + 4);
  return is_plain_test && token_is(name, "__CUDA_ARCH__") && first->next->kind == DIRECTIVE_ELSE &&
         first->next->next == endif &&
         only_defines(first, "__host__ __device__ __forceinline__ inline") &&
         only_defines(first->next, "inline") && branch_spells(first, "__host__") &&
         branch_spells(first, "__device__");
}

static void decide_conditional(Analysis *analysis, const Directive *first) {
  const Directive *const endif = endif_of(first);
  bool tests_arch = false;
  bool hip_came_first = false;
  for (const Directive *directive = first; endif && directive != endif;
       directive = directive->next) {
    if (analysis->hip_tests_before[analysis->source->directives.count] > 0) {
      decide_what_stays(analysis, directive, endif, hip_came_first);
      hip_came_first |= tests_guard(analysis, directive, GUARD_HIP) &&
                        evaluate(analysis, directive, UNTRANSLATED, PASS_HOST) == TRUTH_YES;
    }
    tests_arch |=
        tests_guard(analysis, directive, GUARD_ARCH) && !branch_of(analysis, directive)->keeps_arch;
  }
  if (tests_arch && only_sets_marks(first, endif)) {
    branch_of(analysis, first)->sets_marks = true;
  } else if (tests_arch && !is_nested_too_deep(first)) {
    keep_bodies(analysis, first, endif);
  }
}

// Code outside functions that is off for an old architecture does no harm, unless a body that was
// switched on needs it.
static void settle_declarations(Analysis *analysis) {
  const unsigned arch = analysis->highest_raise;
  array_each (const Directive, directive, &analysis->source->directives) {
    Branch *const branch = branch_of(analysis, directive);
    if (branch->loses_code && !syntax_function_body(directive->hash)) {
      branch->loses_code = false;
      if (arch && branch_taken(analysis, directive->first, arch) == directive) {
        raise_conditional(analysis, directive->first, arch);
      }
    }
  }
}

static void find_dead_branches(const Analysis *analysis, const Directive *first) {
  bool settled[PASS_COUNT] = {false};
  const bool outer_dead = first->branch && branch_of(analysis, first->branch)->dead;
  bool is_first_live = !first->branch || branch_of(analysis, first->branch)->certain;
  const Branch outer = first->branch ? *branch_of(analysis, first->branch) : (Branch){0};
  analysis->settled->was_used = outer.is_settled;
  for (const Directive *directive = first; opens_branch(directive); directive = directive->next) {
    Branch *const branch = branch_of(analysis, directive);
    bool reached = false;
    bool always = true;
    bool on_host = false;
    for (Pass pass = 0; pass < PASS_COUNT; pass++) {
      const Truth truth = settled[pass] ? TRUTH_NO : evaluate(analysis, directive, *branch, pass);
      reached |= truth != TRUTH_NO;
      on_host |= truth != TRUTH_NO && pass != PASS_DEVICE;
      always &= truth == TRUTH_YES;
      branch->for_hipcc |= outer.for_hipcc || (pass == PASS_HOST_COMPILER && truth == TRUTH_NO);
      branch->host_only |= outer.host_only || (pass == PASS_DEVICE && truth == TRUTH_NO);
      settled[pass] |= truth == TRUTH_YES;
    }
    branch->dead = outer_dead || !reached;
    branch->certain = is_first_live && (always || directive->is_include_guard);
    branch->device_only = reached && !on_host;
    branch->is_settled = analysis->settled->was_used;
    is_first_live &= !reached;
  }
}

Branches branches_analyse(Arena *arena, const Source *source, const Mappings *mappings,
                          const Options *options) {
  const size_t count = source->directives.count;
  Analysis analysis = {
      source, options, arena_new(arena, Branch, count), arena_new(arena, size_t, count + 1),
      0,      NULL};
  for (size_t i = 0; i < count; i++) {
    const Directive *const directive = &source->directives.items[i];
    const bool tests_hip = tests_guard(&analysis, directive, GUARD_HIP) ||
                           tests_guard(&analysis, directive, GUARD_HIP_SIDE);
    analysis.hip_tests_before[i + 1] = analysis.hip_tests_before[i] + tests_hip;
    analysis.branches[i].arch = guard_arch(options->compute_capability);
  }
  array_each (const Directive, directive, &source->directives) {
    if (directive->kind == DIRECTIVE_IF) {
      decide_conditional(&analysis, directive);
    }
  }
  settle_declarations(&analysis);
  analysis.settled = &(Settled){.arena = arena, .mappings = mappings, .options = options};
  array_each (const Directive, directive, &source->directives) {
    if (directive->kind == DIRECTIVE_IF) {
      find_dead_branches(&analysis, directive);
    } else if (directive->kind == DIRECTIVE_DEFINE || directive->kind == DIRECTIVE_UNDEF) {
      const Branch around =
          directive->branch ? *branch_of(&analysis, directive->branch) : (Branch){.certain = true};
      settled_note_macro(analysis.settled, directive,
                         around.dead      ? TRUTH_NO
                         : around.certain ? TRUTH_YES
                                          : TRUTH_UNKNOWN,
                         around.is_settled);
    }
  }
  return (Branches){source, analysis.branches};
}

const Branch *branches_of(const Branches *branches, const Directive *directive) {
  return &branches->items[number_of(branches->source, directive)];
}

bool branches_dead_at(const Branches *branches, const char *at) {
  const Directive *const branch = source_branch_at(branches->source, at);
  return branch && branches_of(branches, branch)->dead;
}

bool branches_host_only_at(const Branches *branches, const char *at) {
  const Directive *const branch = source_branch_at(branches->source, at);
  return branch && branches_of(branches, branch)->host_only;
}

bool branches_for_hipcc_at(const Branches *branches, const char *at) {
  const Directive *const branch = source_branch_at(branches->source, at);
  return branch && branches_of(branches, branch)->for_hipcc;
}

bool branches_certain_at(const Branches *branches, const char *at) {
  const Directive *const branch = source_branch_at(branches->source, at);
  return !branch || branches_of(branches, branch)->certain;
}
