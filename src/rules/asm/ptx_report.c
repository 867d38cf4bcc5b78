// Plain statements and those that a macro puts together get the same findings.
#include "rules/asm/ptx_report.h"

void ptx_report(RuleContext *context, Text place, const PtxCode *code) {
  if (code->refusal) {
    rule_report_range(context, place, "inline-ptx", SEVERITY_ERROR,
                      rule_format(context, "%s is not translated", code->refusal), code->advice);
    return;
  }
  if (code->caveat) {
    rule_report_range(context, place, "ptx-differs", SEVERITY_WARNING, code->caveat,
                      "Check what the value is used for.");
  }
  if (string_list_has(&code->headers, "ptx_barrier.h")) {
    rule_report_range(
        context, place, "wave-deadlock", SEVERITY_WARNING,
        "a barrier for a part of the block hangs on AMD if a warp waits for one that "
        "shares its wave and has taken another branch",
        "Give each role whole groups of 64 threads. Every thread at this barrier must "
        "name the count, so none may reach it through __syncthreads().");
  }
  if (code->multiplies_slowly) {
    rule_report_range(
        context, place, "portable-wmma", SEVERITY_WARNING,
        "this matrix product is computed without AMD's matrix cores, so it is right but slow",
        "The cores take f16, bf16 and 8-bit integers. Where speed matters, use those types, "
        "rocWMMA or hipBLAS.");
  }
  if (context->options->warp == WARP_NATIVE && (string_list_has(&code->headers, "ptx_matrix.h") ||
                                                string_list_has(&code->headers, "ptx_warp.h"))) {
    rule_report_range(
        context, place, "ptx-differs", SEVERITY_WARNING,
        "this PTX keeps warps of 32 lanes, while --warp=native uses whole waves elsewhere",
        "Write it with __lane_id, __shfl or __ballot.");
  }
}
