// All of cuSOLVER: the dense, sparse, refactoring and multi-GPU interfaces.
#ifndef CUSOLVERDN_H_
#define CUSOLVERDN_H_
#define CUSOLVERSP_H_
#define CUSOLVER_COMMON_H_

#include "cublas_v2.h"
#include "cusparse.h"

#define CUSOLVER_VER_MAJOR 11
#define CUSOLVER_VER_MINOR 7
#define CUSOLVER_VER_PATCH 0
#define CUSOLVER_VER_BUILD 0
#define CUSOLVER_VERSION 11700

typedef int cusolver_int_t;

#include "cusolver_types.inc"

#include "cusolver_calls.inc"

#endif
