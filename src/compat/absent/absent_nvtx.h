// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// The types and constants of the table nvtx that ROCm lacks, for code that only mentions them.
// It is made by scripts/derive-mappings.
// clang-format off
#ifndef CU2HIP_COMPAT_ABSENT_NVTX_H
#define CU2HIP_COMPAT_ABSENT_NVTX_H

enum cu2hip_nvtxResourceCUDARTType_t {
  cu2hip_NVTX_RESOURCE_TYPE_CUDART_DEVICE = 327680,
  cu2hip_NVTX_RESOURCE_TYPE_CUDART_EVENT = 327682,
  cu2hip_NVTX_RESOURCE_TYPE_CUDART_STREAM = 327681,
};
typedef enum cu2hip_nvtxResourceCUDARTType_t cu2hip_nvtxResourceCUDARTType_t;
enum cu2hip_nvtxResourceCUDAType_t {
  cu2hip_NVTX_RESOURCE_TYPE_CUDA_CONTEXT = 262146,
  cu2hip_NVTX_RESOURCE_TYPE_CUDA_DEVICE = 262145,
  cu2hip_NVTX_RESOURCE_TYPE_CUDA_EVENT = 262148,
  cu2hip_NVTX_RESOURCE_TYPE_CUDA_STREAM = 262147,
};
typedef enum cu2hip_nvtxResourceCUDAType_t cu2hip_nvtxResourceCUDAType_t;
enum cu2hip_nvtxResourceGenericType_t {
  cu2hip_NVTX_RESOURCE_TYPE_GENERIC_HANDLE = 65538,
  cu2hip_NVTX_RESOURCE_TYPE_GENERIC_POINTER = 65537,
  cu2hip_NVTX_RESOURCE_TYPE_GENERIC_THREAD_NATIVE = 65539,
  cu2hip_NVTX_RESOURCE_TYPE_GENERIC_THREAD_POSIX = 65540,
  cu2hip_NVTX_RESOURCE_TYPE_UNKNOWN = 0,
};
typedef enum cu2hip_nvtxResourceGenericType_t cu2hip_nvtxResourceGenericType_t;
enum cu2hip_nvtxResourceSyncLinuxType_t {
  cu2hip_NVTX_RESOURCE_TYPE_SYNC_LINUX_COMPLETION = 131076,
  cu2hip_NVTX_RESOURCE_TYPE_SYNC_LINUX_FUTEX = 131074,
  cu2hip_NVTX_RESOURCE_TYPE_SYNC_LINUX_MUTEX = 131073,
  cu2hip_NVTX_RESOURCE_TYPE_SYNC_LINUX_RCU = 131079,
  cu2hip_NVTX_RESOURCE_TYPE_SYNC_LINUX_SEMAPHORE = 131075,
  cu2hip_NVTX_RESOURCE_TYPE_SYNC_LINUX_SEQLOCK = 131078,
  cu2hip_NVTX_RESOURCE_TYPE_SYNC_LINUX_SPINLOCK = 131077,
};
typedef enum cu2hip_nvtxResourceSyncLinuxType_t cu2hip_nvtxResourceSyncAndroidType_t;
typedef enum cu2hip_nvtxResourceSyncLinuxType_t cu2hip_nvtxResourceSyncLinuxType_t;
enum cu2hip_nvtxResourceSyncPosixThreadType_t {
  cu2hip_NVTX_RESOURCE_TYPE_SYNC_PTHREAD_BARRIER = 196612,
  cu2hip_NVTX_RESOURCE_TYPE_SYNC_PTHREAD_CONDITION = 196610,
  cu2hip_NVTX_RESOURCE_TYPE_SYNC_PTHREAD_MUTEX = 196609,
  cu2hip_NVTX_RESOURCE_TYPE_SYNC_PTHREAD_ONCE = 196614,
  cu2hip_NVTX_RESOURCE_TYPE_SYNC_PTHREAD_RWLOCK = 196611,
  cu2hip_NVTX_RESOURCE_TYPE_SYNC_PTHREAD_SPINLOCK = 196613,
};
typedef enum cu2hip_nvtxResourceSyncPosixThreadType_t cu2hip_nvtxResourceSyncPosixThreadType_t;
enum cu2hip_nvtxResourceSyncWindowsType_t {
  cu2hip_NVTX_RESOURCE_TYPE_SYNC_WINDOWS_CRITICAL_SECTION = 131076,
  cu2hip_NVTX_RESOURCE_TYPE_SYNC_WINDOWS_EVENT = 131075,
  cu2hip_NVTX_RESOURCE_TYPE_SYNC_WINDOWS_MUTEX = 131073,
  cu2hip_NVTX_RESOURCE_TYPE_SYNC_WINDOWS_SEMAPHORE = 131074,
  cu2hip_NVTX_RESOURCE_TYPE_SYNC_WINDOWS_SRWLOCK = 131077,
};
typedef enum cu2hip_nvtxResourceSyncWindowsType_t cu2hip_nvtxResourceSyncWindowsType_t;
typedef struct cu2hip_absent_nvtxResourceHandle *cu2hip_nvtxResourceHandle_t;
typedef struct cu2hip_absent_nvtxSyncUser *cu2hip_nvtxSyncUser_t;

#endif
