// Calls that nvcc resolves and hipcc does not, or resolves to another function: min and max,
// __ffs, and library functions that HIP declares for one side only.
#include "lex/declaration.h"
#include "lex/namesakes.h"
#include "rules/evident_type.h"
#include "rules/operand.h"
#include "rules/side.h"

#define DEVICE_LIBRARY "memcpy memset printf malloc free"
#define HOST_MATH                                                                                  \
  "rsqrt rsqrtf rcbrt rcbrtf sinpi sinpif cospi cospif sincospi sincospif erfcx erfcxf erfinv "    \
  "erfinvf erfcinv erfcinvf normcdf normcdff normcdfinv normcdfinvf"
// Without <math.h> the host has these in std only, or for double only.
#define OVERLOADED_MATH                                                                            \
  "isfinite isinf isnan isnormal signbit fpclassify sqrt cbrt pow exp exp2 expm1 log log2 log10 "  \
  "log1p sin cos tan asin acos atan atan2 sinh cosh tanh erf erfc fabs floor ceil round trunc "    \
  "fmod fmin fmax fma hypot copysign lgamma tgamma"

static TokenRanges arguments_of(RuleContext *context, const Token *name) {
  return syntax_split(context->scratch, name + 1, token_partner(name + 1));
}

static Arithmetic type_of(const RuleContext *context, TokenRange argument) {
  return evident_type_of(context->source, argument).type;
}

static bool already_needs(const RuleContext *context, const char *header) {
  array_each (const Need, need, &context->file->needs) {
    if (string_is(need->header, header)) {
      return true;
    }
  }
  return false;
}

static bool is_macro_here(const RuleContext *context, const Token *name) {
  const Definitions all = namesake_definitions(context->source, token_text(name));
  array_each (const Directive *const, define, &all) {
    if (!(*define)->is_conditional) {
      return true;
    }
  }
  return false;
}

// HIP's own are right for two ints, and on the device for two of any one type.
static void translate_min_max(RuleContext *context, const Token *name) {
  const char *const header = COMPAT_FOLDER "/min_max.h";
  const TokenRanges arguments = arguments_of(context, name);
  if (arguments.count != 2 || already_needs(context, header) || is_macro_here(context, name)) {
    return;
  }
  const Arithmetic type = type_of(context, arguments.items[0]);
  const bool is_plain = type != ARITHMETIC_UNKNOWN &&
                        type == type_of(context, arguments.items[1]) &&
                        (type == ARITHMETIC_INT || side_at(name) == SIDE_DEVICE);
  if (!is_plain) {
    rule_need_header(context, name, header);
  }
}

static void translate_ffs(RuleContext *context, const Token *name) {
  const TokenRanges arguments = arguments_of(context, name);
  const Arithmetic type =
      arguments.count == 1 ? type_of(context, arguments.items[0]) : ARITHMETIC_UNKNOWN;
  if (context->options->rocm < VERSION(7, 0) || !token_is(name, "__ffs") ||
      type > ARITHMETIC_UNSIGNED) {
    rule_replace(context, name, name, token_is(name, "__ffs") ? "cu2hip_ffs" : "cu2hip_ffsll");
    rule_need_header(context, name, COMPAT_FOLDER "/find_first_set.h");
  }
}

static void translate_host_math(RuleContext *context, const Token *name) {
  const TokenRanges arguments = arguments_of(context, name);
  const Side side = side_at(name);
  if (token_among(
          name,
          "sincos sincospi rsqrt rcbrt sinpi cospi erfcx erfinv erfcinv normcdf normcdfinv") &&
      (arguments.count == 0 || type_of(context, arguments.items[0]) != ARITHMETIC_DOUBLE)) {
    rule_need_header(context, name, COMPAT_FOLDER "/host_math.h");
  } else if (side != SIDE_DEVICE && !token_is(name, "sincos")) {
    rule_need_header(context, name,
                     token_among(name, HOST_MATH) ? COMPAT_FOLDER "/host_math.h" : "math.h");
  }
}

// CUDA follows C++11, and computes pow(float, int) in double. HIP's device code keeps to float.
static void widen_power(RuleContext *context, const Token *name) {
  const Token *const scope = syntax_qualified_start(name);
  const TokenRanges arguments = arguments_of(context, name);
  if (arguments.count == 2 && !syntax_is_member_access(name) &&
      (scope >= name - 1 || token_is(name - 2, "std")) &&
      type_of(context, arguments.items[1]) <= ARITHMETIC_INT &&
      type_of(context, arguments.items[0]) == ARITHMETIC_FLOAT && !name->in_directive &&
      side_at(name) != SIDE_HOST && !map_get(&context->index->device_functions, token_text(name))) {
    const bool is_tight = arguments.items[0].first + 1 == arguments.items[0].end;
    operand_wrap(context, arguments.items[0], is_tight ? "(double)" : "(double)(",
                 is_tight ? "" : ")");
  }
}

// <cstring> and its like take into std only the overloads that they find, and HIP's for the device
// come later.
static void translate_memory(RuleContext *context, const Token *name) {
  if (token_is(name - 1, "::") && token_is(name - 2, "std") && !token_is(name - 3, "using") &&
      (text_starts_with(token_text(name), "mem") ? side_at(name) != SIDE_HOST
                                                 : side_at(name) >= SIDE_DEVICE)) {
    rule_replace(context, name - 2 - token_is(name - 3, "::"), name - 2, "");
  }
}

static bool is_global_call(const Source *source, const Token *name) {
  const Token *const first = syntax_qualified_start(name);
  return first >= name - 1 && !syntax_is_member_access(name) &&
         (token_symbol_in(name - 1, "(,=+-/") ||
          declaration_at(source, name).what == DECLARES_NOTHING);
}

static void translate_call(RuleContext *context, const Token *name) {
  if (name[1].symbol != '(' || !name[1].to_partner || !side_is_cuda_file(context)) {
    return;
  }
  if (token_is(name, "pow")) {
    widen_power(context, name);
  }
  if (token_among(name, DEVICE_LIBRARY)) {
    translate_memory(context, name);
  } else if (!is_global_call(context->source, name) || rule_is_dead(context, name)) {
    return;
  } else if (token_among(name, "min max")) {
    translate_min_max(context, name);
  } else if (name->start[0] != '_') {
    translate_host_math(context, name);
  } else if (!name->entry || rule_is_cuda_name(context, name)) {
    translate_ffs(context, name);
  }
}

const Rule STANDARD_CALLS_RULE = {.words = "min max __ffs __ffsll sincos " DEVICE_LIBRARY
                                           " " HOST_MATH " " OVERLOADED_MATH,
                                  .word = translate_call};
