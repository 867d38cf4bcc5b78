// Completes the arguments of calls that stay plain HIP: CUDA's C++ overloads take kernels and typed
// pointers and have default arguments, where HIP has only the C function.
#include "rules/api/arguments.h"

#include "lex/declaration.h"
#include "rules/facts.h"
#include "rules/operand.h"

typedef enum {
  STEP_END,
  STEP_CAST,           // the argument at `position` to the type `text`
  STEP_DEFAULTS,       // `text` lists the last of `position` arguments
  STEP_DEFAULTS_FOR_C, // the same, where C++ has them already
  STEP_SYMBOL,         // HIP_SYMBOL, which HIP's NVIDIA back end needs
  STEP_SYMBOL_ADDRESS, // of a variable that CUDA takes by reference
  STEP_COMPUTE_TYPE,
  STEP_DROP_NULL, // in a call of four arguments
} StepKind;

typedef struct {
  StepKind kind;
  unsigned position;
  const char *text;
  Version before;  // the first ROCm that needs no such step; 0: all do
  bool suits_cuda; // CUDA's function takes the result too
} Step;

typedef struct {
  const char *names;
  Step steps[4];
} Call;

#define CAST(position, type) {STEP_CAST, position, type, 0, false}
#define SHARED_CAST(position, type) {STEP_CAST, position, type, 0, true}
#define KERNEL(position) SHARED_CAST(position, "const void *")
#define DEFAULTS(count, text) {STEP_DEFAULTS, count, text, 0, false}
#define STEP(kind, position) {kind, position, "", 0, false}
#define INVERSE(P, T)                                                                              \
  CALL("cublas" P "getriBatched", CAST(2, T " *const *"), CAST(4, "int *"))                        \
  CALL("cublas" P "getrsBatched", CAST(4, T " *const *"))
#define OLD_SOLVE(P, T)                                                                            \
  CALL("cublas" P "trsm cublas" P "trsm_v2", {STEP_CAST, 8, T " *", VERSION(6, 0), false})         \
  CALL("cublas" P "trsmBatched", {STEP_CAST, 8, T " *const *", VERSION(6, 0), false},              \
       {STEP_CAST, 10, T " **", VERSION(6, 0), false})

// clang-format off
#define CALLS \
  CALL("cudaFuncSetAttribute cudaFuncSetCacheConfig cudaFuncSetSharedMemConfig cudaLaunchKernel", \
       KERNEL(0)) \
  CALL("cudaFuncGetAttributes cudaGetFuncBySymbol", KERNEL(1)) \
  CALL("cudaLaunchCooperativeKernel", DEFAULTS(6, "0,0")) \
  CALL("cudaOccupancyMaxPotentialBlockSize", SHARED_CAST(4, "int")) \
  CALL("cudaHostGetDevicePointer", SHARED_CAST(0, "void **")) \
  CALL("cudaMallocPitch cudaHostAlloc", {STEP_CAST, 0, "void **", VERSION(6, 4), true}) \
  CALL("cudaMallocHost cuMemAllocHost cuMemAllocHost_v2", \
       {STEP_DEFAULTS_FOR_C, 3, "hipHostMallocDefault", 0, false}) \
  CALL("cudaSignalExternalSemaphoresAsync cudaWaitExternalSemaphoresAsync", \
       DEFAULTS(4, "0")) \
  CALL("cudaStreamWaitEvent", {STEP_DEFAULTS, 3, "0", VERSION(6, 0), false}) \
  CALL("cudaGraphInstantiate cudaGraphInstantiateWithFlags", DEFAULTS(3, "0")) \
  CALL("cuGraphExecGetFlags", CAST(1, "unsigned long long *")) \
  CALL("cuGetProcAddress", DEFAULTS(5, "NULL")) \
  CALL("cudaGraphCreate", DEFAULTS(2, "0")) \
  CALL("cudaGetDriverEntryPoint", DEFAULTS(4, "nullptr")) \
  CALL("cudaMemcpy3DPeer cudaMemcpy3DPeerAsync", CAST(0, "hipMemcpy3DPeerParms *")) \
  CALL("cudaGraphExecMemcpyNodeSetParams", CAST(2, "hipMemcpy3DParms *")) \
  CALL("cudaStreamUpdateCaptureDependencies cuStreamUpdateCaptureDependencies", \
       STEP(STEP_DROP_NULL, 2)) \
  CALL("cuStreamGetCaptureInfo cuStreamGetCaptureInfo_v2", CAST(2, "unsigned long long *")) \
  CALL("cudaMemcpyToSymbol", STEP(STEP_SYMBOL, 0)) \
  CALL("cudaMemcpyFromSymbol cudaGetSymbolAddress cudaGetSymbolSize", STEP(STEP_SYMBOL, 1)) \
  CALL("cudaMemcpyToSymbolAsync", STEP(STEP_SYMBOL, 0), DEFAULTS(5, "0,hipMemcpyHostToDevice")) \
  CALL("cudaMemcpyFromSymbolAsync", STEP(STEP_SYMBOL, 1), DEFAULTS(5, "0,hipMemcpyDeviceToHost")) \
  CALL("cudaGraphMemcpyNodeSetParamsToSymbol", STEP(STEP_SYMBOL_ADDRESS, 1)) \
  CALL("cudaGraphMemcpyNodeSetParamsFromSymbol cudaGraphExecMemcpyNodeSetParamsToSymbol", \
       STEP(STEP_SYMBOL_ADDRESS, 2)) \
  CALL("cudaGraphExecMemcpyNodeSetParamsFromSymbol", STEP(STEP_SYMBOL_ADDRESS, 3)) \
  CALL("cudaGraphAddMemcpyNodeToSymbol", STEP(STEP_SYMBOL_ADDRESS, 4)) \
  CALL("cudaGraphAddMemcpyNodeFromSymbol", STEP(STEP_SYMBOL_ADDRESS, 5)) \
  CALL("cuTexRefSetAddressMode", CAST(2, "enum hipTextureAddressMode")) \
  CALL("cuTexRefGetAddressMode", CAST(0, "enum hipTextureAddressMode *")) \
  CALL("cuTexRefSetFilterMode cuTexRefSetMipmapFilterMode", CAST(1, "enum hipTextureFilterMode")) \
  CALL("cuTexRefGetFilterMode cuTexRefGetMipmapFilterMode", \
       CAST(0, "enum hipTextureFilterMode *")) \
  CALL("cuCtxGetApiVersion", {STEP_CAST, 1, "int *", VERSION(7, 0), false}) \
  CALL("cublasGemmEx cublasGemmEx_64", STEP(STEP_COMPUTE_TYPE, 17)) \
  CALL("cublasGemmStridedBatchedEx cublasGemmStridedBatchedEx_64", STEP(STEP_COMPUTE_TYPE, 21)) \
  CALL("cublasGemmBatchedEx cublasGemmBatchedEx_64", CAST(7, "const void **"), \
       CAST(10, "const void **"), CAST(14, "void **"), STEP(STEP_COMPUTE_TYPE, 18)) \
  INVERSE("S", "float") INVERSE("D", "double") \
  INVERSE("C", "hipComplex") INVERSE("Z", "hipDoubleComplex") \
  OLD_SOLVE("S", "float") OLD_SOLVE("D", "double") \
  OLD_SOLVE("C", "hipComplex") OLD_SOLVE("Z", "hipDoubleComplex") \
  CALL("cufftGetProperty", CAST(0, "hipfftLibraryPropertyType")) \
  CALL("curandGetScrambleConstants32", CAST(0, "const unsigned int **")) \
  CALL("curandGetScrambleConstants64", CAST(0, "const unsigned long long **"))
// clang-format on

#define CALL(names, ...) {names, {__VA_ARGS__}},
static const Call KNOWN_CALLS[] = {CALLS};
#undef CALL

static bool is_one_token(TokenRange argument) {
  return argument.first + 1 == argument.end;
}

static bool is_null(TokenRange argument) {
  return is_one_token(argument) && token_among(argument.first, "NULL nullptr 0");
}

// The token after `type` where the tokens from `token` on spell it, else NULL.
static const Token *past_type(const Token *token, const char *type) {
  for (; *type; token++) {
    if (token_is_edge(token) || strncmp(type, token->start, token->length) != 0) {
      return NULL;
    }
    type += token->length;
    type += *type == ' ';
  }
  return token;
}

static bool starts_with_cast(TokenRange argument, const char *type) {
  const Token *const first = argument.first;
  const bool is_named = text_ends_with(token_text(first), "_cast") && first[1].symbol == '<';
  const Token *const end =
      is_named || first->symbol == '(' ? past_type(first + 1 + is_named, type) : NULL;
  return end && token_symbol_in(end, ")>");
}

static bool is_untyped_address(TokenRange argument) {
  return starts_with_cast(argument, "void *") || starts_with_cast(argument, "const void *");
}

static void cast(RuleContext *context, TokenRange argument, const char *type) {
  const bool is_literal =
      is_null(argument) ||
      (is_one_token(argument) && argument.first->kind == TOKEN_NUMBER && string_is(type, "int"));
  if (is_literal || starts_with_cast(argument, type) ||
      (string_is(type, "const void *") && is_untyped_address(argument))) {
    return;
  }
  // A macro's parameter may stand for any expression.
  const Token *const last = argument.first + (argument.first->symbol == '&');
  const bool is_tight = last + 1 == argument.end && !last->in_directive;
  rule_wrap(context, argument, rule_format(context, "(%s)%s", type, is_tight ? "" : "("),
            is_tight ? "" : ")");
}

static void add_defaults(RuleContext *context, const TokenRanges *arguments, const Step *step) {
  StringList defaults = {0};
  Text rest = text_of(step->text);
  for (Text piece; text_split(&rest, ',', &piece);) {
    array_push(context->scratch, &defaults, text_copy(context->scratch, piece));
  }
  const size_t required = step->position - defaults.count;
  for (size_t i = arguments->count; i >= required && i < step->position; i++) {
    rule_insert_after(context, arguments->items[arguments->count - 1].end - 1,
                      rule_format(context, ", %s", defaults.items[i - required]));
  }
}

// Whether it names a device variable, as against holding the address of one.
static bool names_symbol(const RuleContext *context, const Token *call, size_t place) {
  const FactList arguments = facts_arguments(context, call, place);
  bool is_known = false;
  array_each (const Fact, argument, &arguments) {
    const Node *const name = node_bare(argument->node);
    const Type *const type = node_type(name);
    const bool is_address = type->kind == TYPE_POINTER && type_element(type)->kind == TYPE_VOID &&
                            !node_entity(name)->marks;
    if (name->kind != NODE_NAME || is_address) {
      return false;
    }
    is_known |= type_is_known(type) || node_entity(name)->marks;
  }
  return is_known;
}

// hipBLAS takes neither a data type here nor, on AMD GPUs, the fast and pedantic compute types.
static void plain_compute_type(RuleContext *context, TokenRange argument) {
  static const char *const PLAIN[] = {"16F", "32F", "64F", "32I"};
  const Text given = token_text(argument.first);
  for (size_t i = 0; i < countof(PLAIN) && is_one_token(argument) && argument.first->entry; i++) {
    if (text_starts_with(given, rule_format(context, "CUBLAS_COMPUTE_%s", PLAIN[i])) ||
        (text_starts_with(given, "CUDA_") && text_ends_with(given, PLAIN[i]))) {
      rule_replace(context, argument.first, argument.first,
                   rule_format(context, "HIPBLAS_COMPUTE_%s", PLAIN[i]));
      return;
    }
  }
  rule_wrap(context, argument, "cu2hipBlasComputeType(", ")");
  rule_need_header(context, argument.first, COMPAT_FOLDER "/blas.h");
}

static void change_argument(RuleContext *context, const Token *name, const TokenRanges *arguments,
                            const Step *step) {
  const TokenRange argument = arguments->items[step->position];
  if (step->kind == STEP_CAST) {
    cast(context, argument, step->text);
  } else if (step->kind == STEP_COMPUTE_TYPE) {
    plain_compute_type(context, argument);
  } else if (step->kind == STEP_SYMBOL_ADDRESS && names_symbol(context, name, step->position)) {
    rule_wrap(context, argument, "(const void *)&", "");
  } else if (step->kind == STEP_SYMBOL && !context->options->keep_cuda &&
             names_symbol(context, name, step->position) && context->file->role == ROLE_CUDA_UNIT &&
             argument.end[-1].kind == TOKEN_NAME) {
    // HIP defines the macro only for its own compiler, and a template's commas would split it.
    rule_wrap(context, argument, "HIP_SYMBOL(", ")");
  } else if (step->kind == STEP_DROP_NULL && arguments->count == 4 && is_null(argument) &&
             argument.first->kind == TOKEN_NAME) {
    rule_replace(context, argument.first - 1, argument.first, "");
  }
}

// Whether a pack, __VA_ARGS__ or a directive hides which argument stands at this place.
static bool is_hidden(const TokenRanges *arguments, size_t position) {
  for (size_t i = 0; i <= position && i < arguments->count; i++) {
    const TokenRange *const argument = &arguments->items[i];
    // Followed by more, __VA_ARGS__ is there to carry the commas of a kernel's template arguments.
    const bool is_list = token_among(argument->end - 1, "... __VA_ARGS__") &&
                         (i < position || i + 1 == arguments->count);
    if (is_list || argument->first == argument->end || token_is_edge(argument->first) ||
        token_is_edge(argument->end - 1)) {
      return true;
    }
  }
  return false;
}

static void report_hidden(RuleContext *context, const Token *name, const Step *step) {
  if (step->kind == STEP_CAST || step->kind == STEP_COMPUTE_TYPE) {
    rule_report(
        context, name, "hidden-argument", SEVERITY_WARNING,
        rule_format(context,
                    "HIP takes argument %u of %.*s as %s, and a macro or a pack hides it here",
                    step->position + 1, TEXT_ARGS(token_text(name)),
                    *step->text ? step->text : "hipblasComputeType_t"),
        "if this does not compile, cast that argument where it is given");
  }
}

static void take_step(RuleContext *context, const Token *name, const TokenRanges *arguments,
                      const Step *step) {
  rule_set_suits_cuda(context, step->suits_cuda);
  const bool may_be_c = context->file->is_c || context->file->role == ROLE_HEADER;
  if (step->kind == STEP_DEFAULTS || step->kind == STEP_DEFAULTS_FOR_C) {
    if (syntax_argument_count(context->scratch, name) > 0 &&
        (step->kind == STEP_DEFAULTS || may_be_c)) {
      add_defaults(context, arguments, step);
    }
  } else if (!is_hidden(arguments, step->position)) {
    if (step->position < arguments->count) {
      change_argument(context, name, arguments, step);
    }
  } else {
    report_hidden(context, name, step);
  }
}

void arguments_complete(RuleContext *context, const Token *name, MappingChoice choice) {
  const Token *const open = syntax_call_open(name);
  // An adapter of another name, or a function of the user's choosing, takes them as they are.
  if (!choice.available || choice.row->layer > 1 ||
      !text_starts_with(text_of(choice.row->hip), "hip")) {
    return;
  }
  const Call *call = KNOWN_CALLS;
  while (!text_among(text_of(choice.row->name), call->names)) {
    if (++call == KNOWN_CALLS + countof(KNOWN_CALLS)) {
      return;
    }
  }
  const TokenRanges arguments =
      open ? syntax_split(context->scratch, open, token_partner(open)) : (TokenRanges){0};
  for (const Step *step = call->steps;
       step < call->steps + countof(call->steps) && step->kind != STEP_END; step++) {
    const bool has_default =
        step->kind != STEP_DEFAULTS_FOR_C || string_is(choice.row->hip, "hipHostMalloc");
    if (!has_default || (step->before && context->options->rocm >= step->before)) {
      continue;
    }
    if (open) {
      take_step(context, name, &arguments, step);
    } else if (operand_is_aliased(name)) {
      report_hidden(context, name, step);
    }
  }
}

static void complete_call(RuleContext *context, const Token *name) {
  if ((syntax_call_open(name) || operand_is_aliased(name)) &&
      declaration_at(context->source, name).what == DECLARES_NOTHING) {
    arguments_complete(context, name, operand_choice(context, name));
  }
}

// AMD's HIP_SYMBOL does nothing, where a graph's node cannot do without the address.
static Cue cue_symbol(RuleContext *context, const Token *name) {
  (void)context;
  return !text_contains(token_text(name), "Symbol") || text_contains(token_text(name), "BySymbol")
             ? CUE_NONE
         : text_starts_with(token_text(name), "cudaGraph") ? CUE_CLEAR
                                                           : CUE_FAINT;
}

#define CALL(names, ...) " " names
const Rule ARGUMENTS_RULE = {.name = "arguments",
                             .phase = PHASE_REWRITE,
                             .words = CALLS,
                             .word = complete_call,
                             .cues = CALLS,
                             .cue = cue_symbol};
