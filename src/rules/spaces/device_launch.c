// HIP has no dynamic parallelism: device code can neither launch a kernel nor call the runtime.
#include "rules/rule.h"
#include "rules/side.h"

#define ADVICE                                                                                     \
  "Call the child's work as a __device__ function, or have the kernel record what is to be done "  \
  "and launch that from the host."

static void report_launches(RuleContext *context) {
  const Text text = context->source->text;
  for (const char *at = text.data;
       (at = text_find(text_slice(text, (size_t)(at - text.data), text.length), "<<<")); at += 3) {
    const Token *const token = source_token_at(context->source, (size_t)(at - text.data));
    if (token->start == at && !token_is(token - 1, "operator") &&
        side_at(context, token) == SIDE_DEVICE) {
      rule_report(context, token, "device-launch", SEVERITY_ERROR,
                  "HIP cannot launch a kernel from device code", ADVICE);
    }
  }
}

// The runtime's functions that CUDA has for the device too.
static void report_call(RuleContext *context, const Token *name) {
  if (name[1].symbol == '(' && side_at(context, name) == SIDE_DEVICE && name->entry &&
      rule_is_cuda_name(context, name)) {
    rule_report(context, name, "device-launch", SEVERITY_ERROR,
                rule_format(context, "HIP cannot call '%.*s' from device code",
                            TEXT_ARGS(token_text(name))),
                token_among(name, "cudaMalloc cudaFree") ? "Use malloc and free." : ADVICE);
  }
}

const Rule DEVICE_LAUNCH_RULE = {
    .name = "device_launch",
    .phase = PHASE_REWRITE,
    .words = "cudaDeviceSynchronize cudaGetLastError cudaPeekAtLastError cudaGetErrorString "
             "cudaGetErrorName cudaGetDevice cudaGetDeviceCount cudaDeviceGetAttribute "
             "cudaDeviceGetLimit cudaStreamCreateWithFlags cudaStreamDestroy cudaStreamWaitEvent "
             "cudaEventCreateWithFlags cudaEventRecord cudaEventDestroy cudaMalloc cudaFree "
             "cudaMemcpyAsync cudaMemsetAsync cudaGraphLaunch",
    .word = report_call,
    .file = report_launches};
