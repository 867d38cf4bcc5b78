// NCCL.
#ifndef NCCL_H_
#define NCCL_H_

#include "cuda_bf16.h"
#include "cuda_runtime.h"

#define NCCL_VERSION(major, minor, patch) ((major) * 10000 + (minor) * 100 + (patch))
#define NCCL_CONFIG_INITIALIZER {0}
#define NCCL_SIM_INFO_INITIALIZER {0}
#define NCCL_COMM_NULL NULL
#define NCCL_CONFIG_UNDEF_PTR NULL

#include "nccl_types.inc"

#include "nccl_calls.inc"

#endif
