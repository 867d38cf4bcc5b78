// cuBLASLt.
#ifndef CU2HIP_CUBLASLT_H
#define CU2HIP_CUBLASLT_H

#include "cublas_api.h"

#include "cublaslt_types.inc"

#include "cublaslt_calls.inc"

#endif
