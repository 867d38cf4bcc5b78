// Calls that nvcc resolves and hipcc does not, or resolves to another function. Each brings a
// header of overloads wherever its name is called, and the compiler chooses by the types.
#include "lex/declaration.h"
#include "lex/namesakes.h"
#include "rules/side.h"

#define BESSEL "j0 j1 y0 y1 yn cyl_bessel_i0 cyl_bessel_i1"
// HIP has these for double alone, on the device too.
#define DOUBLE_MATH                                                                                \
  "sincos sincospi rsqrt rcbrt sinpi cospi erfcx erfinv erfcinv normcdf normcdfinv"
#define DEVICE_LIBRARY "memcpy memset printf malloc free"
#define HOST_MATH                                                                                  \
  "rsqrt rsqrtf rcbrt rcbrtf sinpi sinpif cospi cospif sincospi sincospif erfcx erfcxf erfinv "    \
  "erfinvf erfcinv erfcinvf normcdf normcdff normcdfinv normcdfinvf"
// Without <math.h> the host has these in std only, or for double only.
#define OVERLOADED_MATH                                                                            \
  "isfinite isinf isnan isnormal signbit fpclassify sqrt cbrt pow exp exp2 expm1 log log2 log10 "  \
  "log1p sin cos tan asin acos atan atan2 sinh cosh tanh erf erfc fabs floor ceil round trunc "    \
  "fmod fmin fmax fma hypot copysign lgamma tgamma"

static bool is_macro_here(const RuleContext *context, const Token *name) {
  const Definitions all = namesake_definitions(context->source, token_text(name));
  array_each (const Directive *const, define, &all) {
    if (!(*define)->is_conditional) {
      return true;
    }
  }
  return false;
}

// <cstring> and its like take into std only the overloads that they find, and HIP's for the device
// come later.
static void translate_memory(RuleContext *context, const Token *name) {
  if (token_is(name - 1, "::") && token_is(name - 2, "std") && !token_is(name - 3, "using") &&
      side_at(context, name) >= SIDE_DEVICE) {
    rule_replace(context, name - 2 - token_is(name - 3, "::"), name - 2, "");
  }
}

static bool is_global_call(const Source *source, const Token *name) {
  const Token *const first = syntax_qualified_start(name);
  return first >= name - 1 && (token_symbol_in(name - 1, "(,=+-/") ||
                               declaration_at(source, name).what == DECLARES_NOTHING);
}

static const char *header_for(const RuleContext *context, const Token *name) {
  if (token_among(name, "min max")) {
    return is_macro_here(context, name) ? NULL : COMPAT_FOLDER "/min_max.h";
  }
  if (token_among(name, BESSEL)) {
    return syntax_function_body(name) || name->in_directive ? COMPAT_FOLDER "/bessel.h" : NULL;
  }
  if (token_among(name, DOUBLE_MATH)) {
    return COMPAT_FOLDER "/host_math.h";
  }
  return side_at(context, name) == SIDE_DEVICE ? NULL
         : token_among(name, HOST_MATH)        ? COMPAT_FOLDER "/host_math.h"
                                               : "math.h";
}

static void translate_call(RuleContext *context, const Token *name) {
  if (name[1].symbol != '(' || !name[1].to_partner || syntax_is_member_access(name) ||
      !side_is_cuda_file(context)) {
    return;
  }
  if (token_is(name, "pow") && side_at(context, name) != SIDE_HOST) {
    rule_need_header(context, name, COMPAT_FOLDER "/power.h");
  }
  if (token_among(name, DEVICE_LIBRARY)) {
    translate_memory(context, name);
  } else if (!is_global_call(context->source, name) || rule_is_dead(context, name)) {
    return;
  } else if (name->start[0] != '_') {
    const char *const header = header_for(context, name);
    if (header) {
      rule_need_header(context, name, header);
    }
  } else if (!name->entry || rule_is_cuda_name(context, name)) {
    rule_replace(context, name, name, token_is(name, "__ffs") ? "cu2hip_ffs" : "cu2hip_ffsll");
    rule_need_header(context, name, COMPAT_FOLDER "/find_first_set.h");
  }
}

// A macro may hide the mark of the function that has `std::memcpy`.
static Cue cue_memory(RuleContext *context, const Token *name) {
  return token_is(name - 2, "std") && !side_at(context, name) && side_is_cuda_file(context)
             ? CUE_FAINT
             : CUE_NONE;
}

const Rule STANDARD_CALLS_RULE = {.name = "standard_calls",
                                  .phase = PHASE_REWRITE,
                                  .words = "min max __ffs __ffsll sincos " DEVICE_LIBRARY
                                           " " HOST_MATH " " OVERLOADED_MATH " " BESSEL,
                                  .word = translate_call,
                                  .cues = DEVICE_LIBRARY,
                                  .cue = cue_memory};
