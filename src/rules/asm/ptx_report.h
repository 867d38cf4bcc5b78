// The findings that a translation of inline PTX calls for.
#ifndef CU2HIP_RULES_ASM_PTX_REPORT_H
#define CU2HIP_RULES_ASM_PTX_REPORT_H

#include "ptx/ptx.h"
#include "rules/rule.h"

// Reports the code's refusal, or else how it differs.
void ptx_report(RuleContext *context, Text place, const PtxCode *code);

#endif
