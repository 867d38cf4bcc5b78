// Complex numbers, which in CUDA are the vector types under other names.
#ifndef CU_COMPLEX_H_
#define CU_COMPLEX_H_

#include "vector_types.h"

#include <math.h>

typedef float2 cuFloatComplex;
typedef double2 cuDoubleComplex;
typedef cuFloatComplex cuComplex;

#define CU2HIP_COMPLEX(T, Real, f)                                                                 \
  CU2HIP_BOTH Real cuCreal##f(T), cuCimag##f(T), cuCabs##f(T);                                     \
  CU2HIP_BOTH T make_##T(Real, Real), cuConj##f(T), cuCadd##f(T, T), cuCsub##f(T, T),              \
      cuCmul##f(T, T), cuCdiv##f(T, T), cuCfma##f(T, T, T);
CU2HIP_COMPLEX(cuFloatComplex, float, f)
CU2HIP_COMPLEX(cuDoubleComplex, double, )
CU2HIP_BOTH cuComplex make_cuComplex(float, float);
CU2HIP_BOTH cuDoubleComplex cuComplexFloatToDouble(cuFloatComplex);
CU2HIP_BOTH cuFloatComplex cuComplexDoubleToFloat(cuDoubleComplex);

#endif
