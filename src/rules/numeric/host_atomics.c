// Most AMD GPUs drop some atomic instructions on memory that lies on the host. In a project that
// makes such memory, each call of those functions gets a header with overloads that work there.
#include "lex/declaration.h"
#include "rules/side.h"

static const char *const HOST_MEMORY[] = {
    "cudaMallocManaged", "cuMemAllocManaged", "__managed__",
    "cudaHostAlloc",     "cudaMallocHost",    "cudaHostRegister",
    "cuMemHostAlloc",    "cuMemAllocHost",    "cuMemHostRegister"};

static bool makes_host_memory(const RuleContext *context) {
  bool found = false;
  for (size_t i = 0; i < countof(HOST_MEMORY); i++) {
    found |= rule_project_spells(context, HOST_MEMORY[i]);
  }
  return found;
}

static void provide_overloads(RuleContext *context, const Token *call) {
  if (!syntax_is_member_access(call) && makes_host_memory(context) &&
      declaration_at(context->source, call).what == DECLARES_NOTHING &&
      side_is_cuda_file(context)) {
    rule_need_header(context, call, COMPAT_FOLDER "/host_atomics.h");
  }
}

const Rule HOST_ATOMICS_RULE = {
    .name = "host_atomics",
    .phase = PHASE_REWRITE,
    .words = "atomicMin atomicMax atomicAnd atomicOr atomicXor atomicInc atomicDec",
    .word = provide_overloads,
};
