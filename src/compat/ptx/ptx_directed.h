// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// PTX's floating-point arithmetic rounded towards zero (rz), down (rm) or up (rp).
#ifndef CU2HIP_COMPAT_PTX_DIRECTED_H
#define CU2HIP_COMPAT_PTX_DIRECTED_H

#include "arithmetic.h"
#include "ptx_float.h"

#if (CU2HIP_AMD || CU2HIP_NVIDIA) && CU2HIP_KERNELS
namespace cu2hip_ptx {

#define CU2HIP_PTX_ROUNDED(prefix, arguments)                                                      \
  (how & rz ? prefix##_rz arguments : how & rm ? prefix##_rd arguments : prefix##_ru arguments)
#define CU2HIP_PTX_DIRECTED(on_float, on_double, arguments)                                        \
  value_of<Real>(sizeof(Real) == 4 ? CU2HIP_PTX_ROUNDED(on_float, arguments)                       \
                                   : CU2HIP_PTX_ROUNDED(on_double, arguments))

CU2HIP_PTX_BINARY(add_directed, CU2HIP_PTX_DIRECTED(__fadd, __dadd, (x, y)))
CU2HIP_PTX_BINARY(sub_directed, CU2HIP_PTX_DIRECTED(__fadd, __dadd, (x, -y)))
CU2HIP_PTX_BINARY(mul_directed, CU2HIP_PTX_DIRECTED(__fmul, __dmul, (x, y)))
CU2HIP_PTX_BINARY(div_directed, CU2HIP_PTX_DIRECTED(__fdiv, __ddiv, (x, y)))
CU2HIP_PTX_UNARY(rcp_directed, CU2HIP_PTX_DIRECTED(__frcp, __drcp, (x)))
CU2HIP_PTX_UNARY(sqrt_directed, CU2HIP_PTX_DIRECTED(__fsqrt, __dsqrt, (x)))

template <class Real> CU2HIP_PTX reg fma_directed(reg a, reg b, reg c, mode how) {
  return CU2HIP_PTX_ELEMENTWISE(a, b, c, CU2HIP_PTX_DIRECTED(__fmaf, __fma, (x, y, z)));
}

#undef CU2HIP_PTX_DIRECTED
#undef CU2HIP_PTX_ROUNDED

} // namespace cu2hip_ptx

#endif
#endif
