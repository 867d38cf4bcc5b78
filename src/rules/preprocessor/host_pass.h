// The device functions that compat/host_pass.h declares for host code too.
#ifndef CU2HIP_RULES_PREPROCESSOR_HOST_PASS_H
#define CU2HIP_RULES_PREPROCESSOR_HOST_PASS_H

#define HOST_PASS_INTRINSICS                                                                       \
  "__funnelshift_l __funnelshift_lc __funnelshift_r __funnelshift_rc __byte_perm __brev __brevll " \
  "__clz __clzll __popc __popcll __ffs __ffsll __mulhi __umulhi __mul64hi __umul64hi __mul24 "     \
  "__umul24 __float_as_int __float_as_uint __int_as_float __uint_as_float __fdividef __saturatef"

#endif
