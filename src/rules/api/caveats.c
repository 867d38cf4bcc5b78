// What translates and compiles, and depends on the AMD GPU or on the release of ROCm. Each is said
// once in a file, or only where the code shows that it matters.
#include "rules/cue.h"
#include "rules/facts.h"
#include "rules/operand.h"

#define SHARED_SIZE                                                                                \
  "cudaFuncAttributeMaxDynamicSharedMemorySize CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES"

enum { SHARED_BYTES_OF_A_BLOCK = 64 << 10 };

typedef struct {
  bool managed;
  bool last_error;
  bool shared_size;
} Said;

static bool makes_managed_memory(const Token *name) {
  return token_is(name, "cudaMallocManaged") || token_is(name, "cuMemAllocManaged") ||
         token_is(name, "__managed__");
}

static bool is_runtime_call(const Token *name) {
  return name->entry && name->entry->rows[0].kind == KIND_FUNCTION &&
         text_starts_with(token_text(name), "cuda") &&
         !token_among(name, "cudaGetErrorString cudaGetErrorName cudaPeekAtLastError");
}

// The runtime call between this query and the last launch before it in its function, or NULL.
static const Token *call_since_launch(const Token *query) {
  const Token *const body = syntax_function_body(query);
  const Token *call = NULL;
  for (const Token *token = query - 1; body && token > body && query - token < SYNTAX_REACH;
       token--) {
    if (token_is(token, "<<<")) {
      return call;
    }
    if (token_is(token, "cudaGetLastError")) {
      break;
    }
    call = is_runtime_call(token) ? token : call;
  }
  return NULL;
}

static void check_last_error(RuleContext *context, const Token *query, Said *said) {
  static const char *const ADVICE =
      "check for an error right after each launch, and check the result of every call";
  const Token *const call = call_since_launch(query);
  if (call) {
    rule_report(context, query, "last-error", SEVERITY_WARNING,
                rule_format(context,
                            "before ROCm 7.0 this gives the result of the last call alone, so %.*s "
                            "hides an error of the launch",
                            TEXT_ARGS(token_text(call))),
                ADVICE);
  } else if (!said->last_error) {
    said->last_error = true;
    rule_report(context, query, "last-error", SEVERITY_NOTE,
                "before ROCm 7.0 this gives the result of the last call alone, where CUDA keeps an "
                "error until it is asked for",
                ADVICE);
  }
}

// A kernel asks for this only to go above 48 KiB.
static void check_shared_size(RuleContext *context, const Token *attribute, Said *said) {
  const Token *const open = token_enclosing(attribute);
  if (!open || !open->to_partner || attribute[1].symbol != ',' ||
      !text_contains(token_text(open - 1), "Set")) {
    return;
  }
  uint32_t bytes = 0;
  const bool is_known = facts_constant_argument(context, open - 1, 2, &bytes);
  if (is_known ? bytes > SHARED_BYTES_OF_A_BLOCK : !said->shared_size) {
    said->shared_size = true;
    rule_report(context, attribute, "shared-memory-size",
                is_known ? SEVERITY_WARNING : SEVERITY_NOTE,
                "most AMD GPUs have 64 KiB of shared memory for a block, and a launch that asks "
                "for more fails",
                "size the tiles by hipDeviceAttributeMaxSharedMemoryPerBlock");
  }
}

static bool is_live(RuleContext *context, const Token *name) {
  return !rule_is_dead(context, name) && !rule_is_fenced(context, name->start) &&
         operand_choice(context, name).available;
}

static void report_caveats(RuleContext *context) {
  Said said = {0};
  array_each (const Token *const, at, &context->source->mapped) {
    const Token *const name = *at;
    if (!said.managed && makes_managed_memory(name) && is_live(context, name)) {
      said.managed = true;
      rule_report(
          context, name, "managed-memory", SEVERITY_NOTE,
          "managed memory moves to the GPU on demand only with XNACK; without, kernels reach it "
          "over the bus, which is slower",
          "run with HSA_XNACK=1 on a GPU that has it, or prefetch with hipMemPrefetchAsync");
    } else if (token_among(name, SHARED_SIZE) && is_live(context, name)) {
      check_shared_size(context, name, &said);
    } else if (context->options->rocm < VERSION(7, 0) &&
               token_among(name, "cudaGetLastError cudaPeekAtLastError") &&
               is_live(context, name)) {
      check_last_error(context, name, &said);
    }
  }
}

const Rule CAVEATS_RULE = {.name = "caveats",
                           .phase = PHASE_REWRITE,
                           .file = report_caveats,
                           .cues = SHARED_SIZE,
                           .cue = cue_always_clear};
