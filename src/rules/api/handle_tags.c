// Types that are a tag in CUDA and only a typedef in HIP, so that `struct` cannot stand before
// them, and the other way round.
#include "rules/operand.h"

#define TAG_ONLY_IN_CUDA                                                                           \
  "cudaGraphicsResource CUuuid_st cudaExternalMemoryBufferDesc "                                   \
  "cudaExternalMemoryHandleDesc cudaExternalMemoryHandleType "                                     \
  "cudaExternalMemoryMipmappedArrayDesc cudaExternalSemaphoreHandleDesc "                          \
  "cudaExternalSemaphoreHandleType cudaExternalSemaphoreSignalParams "                             \
  "cudaExternalSemaphoreWaitParams cudaLibraryOption CUlibraryOption_enum CUDA_LAUNCH_PARAMS_st "  \
  "curandGenerator_st curandDiscreteDistribution_st cublasContext cublasLtContext "                \
  "cusparseContext cusparseMatDescr cusparseDnMatDescr cusparseDnVecDescr cusparseSpMatDescr "     \
  "cusparseSpVecDescr cusparseColorInfo cusolverDnContext cusolverSpContext cusolverDnParams"
#define TAG_ONLY_IN_HIP                                                                            \
  "CUlimit CUcomputemode CUgraphDebugDot_flags CUGPUDirectRDMAWritesOrdering "                     \
  "CUflushGPUDirectRDMAWritesOptions"

static void drop_keyword(RuleContext *context, const Token *type) {
  const Token *const keyword = type - 1;
  if (!token_among(keyword, "struct enum")) {
    return;
  }
  if (type[1].symbol == ';' && keyword[-1].symbol != '=') {
    rule_replace(context, keyword, type + 1, ""); // a forward declaration
  } else {
    rule_replace_range(context, (Text){keyword->start, (size_t)(type->start - keyword->start)}, "");
  }
}

static void adapt_tag(RuleContext *context, const Token *type) {
  const MappingChoice choice = operand_choice(context, type);
  if (!choice.available || choice.row->layer > 1) {
    return;
  }
  if (token_among(type, TAG_ONLY_IN_CUDA)) {
    drop_keyword(context, type);
  } else if (context->file->is_c || context->file->role == ROLE_HEADER) {
    rule_replace(context, type, type, rule_format(context, "enum %s", choice.row->hip));
  }
}

const Rule HANDLE_TAGS_RULE = {.name = "handle_tags",
                               .phase = PHASE_REWRITE,
                               .words = TAG_ONLY_IN_CUDA " " TAG_ONLY_IN_HIP,
                               .word = adapt_tag};
