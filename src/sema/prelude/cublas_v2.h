// cuBLAS as programs include it today. They test this guard to tell it from the legacy cublas.h.
#ifndef CUBLAS_V2_H_
#define CUBLAS_V2_H_

#include "cublas_api.h"

#endif
