// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// NVML's everyday queries on AMD SMI, under NVML's own names. The library is found when the program
// runs, so it needs no header or link flag. Without it, or before ROCm 7, nvmlInit returns
// NVML_ERROR_LIBRARY_NOT_FOUND. This header needs no HIP.
#ifndef CU2HIP_COMPAT_MANAGEMENT_H
#define CU2HIP_COMPAT_MANAGEMENT_H

#if defined(__HIP_PLATFORM_NVIDIA__) || (defined(__NVCC__) && !defined(__HIP_PLATFORM_AMD__))
#include <nvml.h>
#else
#include "loader.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

#define NVML_DEVICE_NAME_BUFFER_SIZE 64
#define NVML_DEVICE_NAME_V2_BUFFER_SIZE 96
#define NVML_DEVICE_PCI_BUS_ID_BUFFER_SIZE 32

#define nvmlClocksThrottleReasonNone 0x0ULL
#define nvmlClocksThrottleReasonGpuIdle 0x1ULL
#define nvmlClocksThrottleReasonApplicationsClocksSetting 0x2ULL
#define nvmlClocksThrottleReasonSwPowerCap 0x4ULL
#define nvmlClocksThrottleReasonHwSlowdown 0x8ULL
#define nvmlClocksThrottleReasonSyncBoost 0x10ULL
#define nvmlClocksThrottleReasonSwThermalSlowdown 0x20ULL
#define nvmlClocksThrottleReasonHwThermalSlowdown 0x40ULL
#define nvmlClocksThrottleReasonHwPowerBrakeSlowdown 0x80ULL
#define nvmlClocksThrottleReasonDisplayClockSetting 0x100ULL
#define nvmlClocksThrottleReasonAll 0x1ffULL

typedef enum nvmlReturn_enum {
  NVML_SUCCESS,
  NVML_ERROR_UNINITIALIZED,
  NVML_ERROR_INVALID_ARGUMENT,
  NVML_ERROR_NOT_SUPPORTED,
  NVML_ERROR_NO_PERMISSION,
  NVML_ERROR_ALREADY_INITIALIZED,
  NVML_ERROR_NOT_FOUND,
  NVML_ERROR_INSUFFICIENT_SIZE,
  NVML_ERROR_INSUFFICIENT_POWER,
  NVML_ERROR_DRIVER_NOT_LOADED,
  NVML_ERROR_TIMEOUT,
  NVML_ERROR_IRQ_ISSUE,
  NVML_ERROR_LIBRARY_NOT_FOUND,
  NVML_ERROR_FUNCTION_NOT_FOUND,
  NVML_ERROR_CORRUPTED_INFOROM,
  NVML_ERROR_GPU_IS_LOST,
  NVML_ERROR_UNKNOWN = 999
} nvmlReturn_t;

typedef enum nvmlClockType_enum {
  NVML_CLOCK_GRAPHICS,
  NVML_CLOCK_SM,
  NVML_CLOCK_MEM,
  NVML_CLOCK_VIDEO
} nvmlClockType_t;

typedef enum nvmlTemperatureSensors_enum { NVML_TEMPERATURE_GPU } nvmlTemperatureSensors_t;

// It is AMD SMI's handle of the processor, so calls that are ported by hand can use it.
typedef struct nvmlDevice_st *nvmlDevice_t;

typedef enum nvmlTemperatureThresholds_enum {
  NVML_TEMPERATURE_THRESHOLD_SHUTDOWN,
  NVML_TEMPERATURE_THRESHOLD_SLOWDOWN
} nvmlTemperatureThresholds_t;

typedef enum nvmlSamplingType_enum {
  NVML_TOTAL_POWER_SAMPLES,
  NVML_GPU_UTILIZATION_SAMPLES,
  NVML_MEMORY_UTILIZATION_SAMPLES,
  NVML_PROCESSOR_CLK_SAMPLES = 5,
  NVML_MEMORY_CLK_SAMPLES
} nvmlSamplingType_t;

typedef enum nvmlValueType_enum {
  NVML_VALUE_TYPE_DOUBLE,
  NVML_VALUE_TYPE_UNSIGNED_INT,
  NVML_VALUE_TYPE_UNSIGNED_LONG,
  NVML_VALUE_TYPE_UNSIGNED_LONG_LONG,
  NVML_VALUE_TYPE_SIGNED_LONG_LONG
} nvmlValueType_t;

typedef union nvmlValue_st {
  double dVal;
  unsigned int uiVal;
  unsigned long ulVal;
  unsigned long long ullVal;
  long long sllVal;
} nvmlValue_t;

typedef struct nvmlSample_st {
  unsigned long long timeStamp;
  nvmlValue_t sampleValue;
} nvmlSample_t;

typedef struct nvmlMemory_st {
  unsigned long long total, free, used;
} nvmlMemory_t;

typedef struct nvmlUtilization_st {
  unsigned int gpu, memory;
} nvmlUtilization_t;

// Room for any of AMD SMI's structs. Only members at their start are read, which have not moved
// since its version 26.
typedef union cu2hip_smi_answer {
  uint32_t words[2048];
  uint64_t wide[1024];
  char text[8192];
} cu2hip_smi_answer;

static inline void *cu2hip_smi_library(void) {
  static const char *const names[] = {"libamd_smi.so", "libamd_smi.so.27", "libamd_smi.so.26",
                                      "/opt/rocm/lib/libamd_smi.so"};
  static void *cache;
  void *library = __atomic_load_n(&cache, __ATOMIC_ACQUIRE);
  for (size_t i = 0; !library && i < sizeof names / sizeof *names; i++) {
    void *const opened = cu2hip_open_library(names[i]);
    void *const found = opened ? cu2hip_find_function(opened, "amdsmi_get_lib_version") : NULL;
    cu2hip_smi_answer version = {{0}};
    int (*get_version)(cu2hip_smi_answer *);
    memcpy(&get_version, &found, sizeof found);
    library = found && get_version(&version) == 0 && version.words[0] >= 26 ? opened : NULL;
    __atomic_store_n(&cache, library, __ATOMIC_RELEASE);
  }
  return library;
}

static inline nvmlReturn_t cu2hip_smi_status(int status) {
  switch (status) {
  case 0:
    return NVML_SUCCESS;
  case 1:
    return NVML_ERROR_INVALID_ARGUMENT;
  case 2:
  case 3:
    return NVML_ERROR_NOT_SUPPORTED;
  case 8:
    return NVML_ERROR_TIMEOUT;
  case 10:
    return NVML_ERROR_NO_PERMISSION;
  case 31:
    return NVML_ERROR_NOT_FOUND;
  case 32:
    return NVML_ERROR_UNINITIALIZED;
  case 18:
  case 34:
    return NVML_ERROR_DRIVER_NOT_LOADED;
  default:
    return NVML_ERROR_UNKNOWN;
  }
}

// Calls amdsmi_NAME unless `status` holds an error already, and leaves the outcome there.
#define CU2HIP_SMI(name, parameters, arguments)                                                    \
  if (status == NVML_SUCCESS) {                                                                    \
    void *const library = cu2hip_smi_library();                                                    \
    void *const found = library ? cu2hip_find_function(library, "amdsmi_" #name) : NULL;           \
    int(*call) parameters;                                                                         \
    memcpy(&call, &found, sizeof found);                                                           \
    status = found     ? cu2hip_smi_status(call arguments)                                         \
             : library ? NVML_ERROR_FUNCTION_NOT_FOUND                                             \
                       : NVML_ERROR_UNINITIALIZED;                                                 \
  }

// Starts a query that writes to `result`.
#define CU2HIP_SMI_QUERY(result)                                                                   \
  nvmlReturn_t status = (result) ? NVML_SUCCESS : NVML_ERROR_INVALID_ARGUMENT;                     \
  cu2hip_smi_answer answer = {{0}}

// AMD SMI fills a member that the GPU does not report with ones, of 16 or of 32 bits.
static inline int cu2hip_smi_is_known(uint32_t value) {
  return value != UINT16_MAX && value != UINT32_MAX;
}

static inline nvmlReturn_t cu2hip_smi_give(nvmlReturn_t status, uint32_t value, uint32_t factor,
                                           unsigned int *result) {
  if (status != NVML_SUCCESS || !cu2hip_smi_is_known(value)) {
    return status != NVML_SUCCESS ? status : NVML_ERROR_NOT_SUPPORTED;
  }
  *result = value * factor;
  return status;
}

static inline nvmlReturn_t nvmlInit(void) {
  const uint64_t amd_gpus = 2;
  nvmlReturn_t status = cu2hip_smi_library() ? NVML_SUCCESS : NVML_ERROR_LIBRARY_NOT_FOUND;
  CU2HIP_SMI(init, (uint64_t), (amd_gpus))
  return status;
}

static inline nvmlReturn_t nvmlShutdown(void) {
  nvmlReturn_t status = NVML_SUCCESS;
  CU2HIP_SMI(shut_down, (void), ())
  return status;
}

// Counts the GPUs of all sockets, and gives the one with this index if there is one.
static inline nvmlReturn_t cu2hip_smi_devices(unsigned int index, unsigned int *count,
                                              nvmlDevice_t *device) {
  enum { MOST = 256 };
  void *sockets[MOST], *processors[MOST];
  uint32_t socket_count = MOST;
  nvmlReturn_t status = NVML_SUCCESS;
  CU2HIP_SMI(get_socket_handles, (uint32_t *, void **), (&socket_count, sockets))
  *count = 0;
  for (uint32_t i = 0; i < socket_count && status == NVML_SUCCESS; i++) {
    uint32_t here = MOST;
    CU2HIP_SMI(get_processor_handles, (void *, uint32_t *, void **),
               (sockets[i], &here, processors))
    if (status == NVML_SUCCESS && index >= *count && index - *count < here) {
      *device = (nvmlDevice_t)processors[index - *count];
    }
    *count += status == NVML_SUCCESS ? here : 0;
  }
  return status;
}

static inline nvmlReturn_t nvmlDeviceGetCount(unsigned int *count) {
  nvmlDevice_t unused = NULL;
  return count ? cu2hip_smi_devices(0, count, &unused) : NVML_ERROR_INVALID_ARGUMENT;
}

static inline nvmlReturn_t nvmlDeviceGetHandleByIndex(unsigned int index, nvmlDevice_t *device) {
  unsigned int count = 0;
  const nvmlReturn_t status = device ? cu2hip_smi_devices(index, &count, device) : NVML_SUCCESS;
  return status == NVML_SUCCESS && index >= count ? NVML_ERROR_INVALID_ARGUMENT : status;
}

// This is how a program finds the GPU that HIP has given it, since the two number them apart.
static inline nvmlReturn_t nvmlDeviceGetHandleByPciBusId(const char *id, nvmlDevice_t *device) {
  const int widths[] = {48, 8, 5, 3}; // of domain:bus:device.function
  uint64_t address = 0;
  int parts = 0;
  for (char *end = NULL; id && parts < 4; parts++, id = *end ? end + 1 : NULL) {
    address = address << widths[parts] | strtoull(id, &end, 16);
  }
  address <<= parts == 3 ? widths[3] : 0;
  nvmlReturn_t status = parts >= 3 && device ? NVML_SUCCESS : NVML_ERROR_INVALID_ARGUMENT;
  CU2HIP_SMI(get_processor_handle_from_bdf, (uint64_t, nvmlDevice_t *), (address, device))
  return status;
}

static inline nvmlReturn_t nvmlDeviceGetName(nvmlDevice_t device, char *name, unsigned int room) {
  CU2HIP_SMI_QUERY(name);
  CU2HIP_SMI(get_gpu_asic_info, (void *, void *), (device, &answer))
  if (status == NVML_SUCCESS && (unsigned int)snprintf(name, room, "%.255s", answer.text) >= room) {
    return NVML_ERROR_INSUFFICIENT_SIZE;
  }
  return status;
}

static inline nvmlReturn_t nvmlDeviceGetMemoryInfo(nvmlDevice_t device, nvmlMemory_t *memory) {
  const int video_memory = 0;
  CU2HIP_SMI_QUERY(memory);
  CU2HIP_SMI(get_gpu_memory_total, (void *, int, uint64_t *),
             (device, video_memory, &answer.wide[0]))
  CU2HIP_SMI(get_gpu_memory_usage, (void *, int, uint64_t *),
             (device, video_memory, &answer.wide[1]))
  if (status == NVML_SUCCESS) {
    memory->total = answer.wide[0];
    memory->used = answer.wide[1];
    memory->free = memory->total - memory->used;
  }
  return status;
}

static inline nvmlReturn_t nvmlDeviceGetUtilizationRates(nvmlDevice_t device,
                                                         nvmlUtilization_t *load) {
  CU2HIP_SMI_QUERY(load);
  CU2HIP_SMI(get_gpu_activity, (void *, void *), (device, &answer))
  if (status == NVML_SUCCESS) {
    status = cu2hip_smi_give(status, answer.words[0], 1, &load->gpu);
    status = cu2hip_smi_give(status, answer.words[1], 1, &load->memory);
  }
  return status;
}

// The sensor at the edge of the die, or the hottest one where there is none, as on an MI300.
static inline nvmlReturn_t cu2hip_smi_temperature(nvmlDevice_t device, int metric,
                                                  unsigned int *degrees) {
  const int edge = 0, hot_spot = 1;
  CU2HIP_SMI_QUERY(degrees);
  CU2HIP_SMI(get_temp_metric, (void *, int, int, void *), (device, edge, metric, &answer))
  if (status == NVML_ERROR_NOT_SUPPORTED) {
    status = NVML_SUCCESS;
    CU2HIP_SMI(get_temp_metric, (void *, int, int, void *), (device, hot_spot, metric, &answer))
  }
  return cu2hip_smi_give(status, answer.words[0], 1, degrees);
}

static inline nvmlReturn_t nvmlDeviceGetTemperature(nvmlDevice_t device,
                                                    nvmlTemperatureSensors_t sensor,
                                                    unsigned int *degrees) {
  const int current = 0;
  return sensor == NVML_TEMPERATURE_GPU ? cu2hip_smi_temperature(device, current, degrees)
                                        : NVML_ERROR_INVALID_ARGUMENT;
}

static inline nvmlReturn_t nvmlDeviceGetTemperatureThreshold(nvmlDevice_t device,
                                                             nvmlTemperatureThresholds_t type,
                                                             unsigned int *degrees) {
  const int critical = 5, emergency = 7;
  return (unsigned int)type > NVML_TEMPERATURE_THRESHOLD_SLOWDOWN
             ? NVML_ERROR_NOT_SUPPORTED
             : cu2hip_smi_temperature(
                   device, type == NVML_TEMPERATURE_THRESHOLD_SLOWDOWN ? critical : emergency,
                   degrees);
}

static inline nvmlReturn_t nvmlDeviceGetFanSpeed(nvmlDevice_t device, unsigned int *percent) {
  CU2HIP_SMI_QUERY(percent);
  CU2HIP_SMI(get_gpu_fan_speed, (void *, uint32_t, void *), (device, 0, &answer.wide[0]))
  CU2HIP_SMI(get_gpu_fan_speed_max, (void *, uint32_t, void *), (device, 0, &answer.wide[1]))
  return cu2hip_smi_give(
      status, answer.wide[1] ? (uint32_t)(answer.wide[0] * 100 / answer.wide[1]) : UINT32_MAX, 1,
      percent);
}

// AMD SMI has a byte for each limit, which is 1 while it holds the clock down: the overheating
// signal, power, and the heat of the socket, of the voltage regulator and of the memory.
static inline nvmlReturn_t nvmlDeviceGetCurrentClocksThrottleReasons(nvmlDevice_t device,
                                                                     unsigned long long *reasons) {
  const size_t first = 120;
  const unsigned long long meanings[] = {
      nvmlClocksThrottleReasonHwSlowdown | nvmlClocksThrottleReasonHwThermalSlowdown,
      nvmlClocksThrottleReasonSwPowerCap, nvmlClocksThrottleReasonSwThermalSlowdown,
      nvmlClocksThrottleReasonSwThermalSlowdown, nvmlClocksThrottleReasonSwThermalSlowdown};
  CU2HIP_SMI_QUERY(reasons);
  CU2HIP_SMI(get_violation_status, (void *, void *), (device, &answer))
  if (status == NVML_SUCCESS) {
    *reasons = nvmlClocksThrottleReasonNone;
    for (size_t i = 0; i < sizeof meanings / sizeof *meanings; i++) {
      *reasons |= answer.text[first + i] == 1 ? meanings[i] : 0;
    }
  }
  return status;
}

// A GPU reports either its present power or an average, in watts.
static inline nvmlReturn_t nvmlDeviceGetPowerUsage(nvmlDevice_t device, unsigned int *milliwatts) {
  CU2HIP_SMI_QUERY(milliwatts);
  CU2HIP_SMI(get_power_info, (void *, void *), (device, &answer))
  const uint32_t present = answer.words[2], average = answer.words[3];
  return cu2hip_smi_give(status, cu2hip_smi_is_known(present) ? present : average, 1000,
                         milliwatts);
}

static inline nvmlReturn_t nvmlDeviceGetPowerManagementLimit(nvmlDevice_t device,
                                                             unsigned int *milliwatts) {
  CU2HIP_SMI_QUERY(milliwatts);
  CU2HIP_SMI(get_power_cap_info, (void *, uint32_t, void *), (device, 0, &answer))
  return cu2hip_smi_give(status, (uint32_t)(answer.wide[0] / 1000), 1, milliwatts);
}

// AMD SMI gives the present, the least and the greatest rate.
static inline nvmlReturn_t cu2hip_smi_clock(nvmlDevice_t device, nvmlClockType_t type, int which,
                                            unsigned int *megahertz) {
  const int amd_types[] = {0, 0, 4, 6};
  CU2HIP_SMI_QUERY(megahertz && (unsigned int)type <= NVML_CLOCK_VIDEO);
  CU2HIP_SMI(get_clock_info, (void *, int, void *), (device, amd_types[type], &answer))
  return cu2hip_smi_give(status, answer.words[which], 1, megahertz);
}

static inline nvmlReturn_t nvmlDeviceGetClockInfo(nvmlDevice_t device, nvmlClockType_t type,
                                                  unsigned int *megahertz) {
  return cu2hip_smi_clock(device, type, 0, megahertz);
}

static inline nvmlReturn_t nvmlDeviceGetMaxClockInfo(nvmlDevice_t device, nvmlClockType_t type,
                                                     unsigned int *megahertz) {
  return cu2hip_smi_clock(device, type, 2, megahertz);
}

static inline nvmlReturn_t cu2hip_smi_sample(nvmlDevice_t device, nvmlSamplingType_t type,
                                             unsigned int *value) {
  if (type == NVML_GPU_UTILIZATION_SAMPLES || type == NVML_MEMORY_UTILIZATION_SAMPLES) {
    nvmlUtilization_t load = {0, 0};
    const nvmlReturn_t status = nvmlDeviceGetUtilizationRates(device, &load);
    *value = type == NVML_GPU_UTILIZATION_SAMPLES ? load.gpu : load.memory;
    return status;
  }
  return type == NVML_TOTAL_POWER_SAMPLES     ? nvmlDeviceGetPowerUsage(device, value)
         : type == NVML_PROCESSOR_CLK_SAMPLES ? nvmlDeviceGetClockInfo(device, NVML_CLOCK_SM, value)
         : type == NVML_MEMORY_CLK_SAMPLES ? nvmlDeviceGetClockInfo(device, NVML_CLOCK_MEM, value)
                                           : NVML_ERROR_NOT_SUPPORTED;
}

// AMD SMI keeps no history, so there is always one sample: the present value.
static inline nvmlReturn_t nvmlDeviceGetSamples(nvmlDevice_t device, nvmlSamplingType_t type,
                                                unsigned long long last_seen,
                                                nvmlValueType_t *value_type, unsigned int *count,
                                                nvmlSample_t *samples) {
  unsigned int value = 0;
  const nvmlReturn_t status = value_type && count && (!samples || *count)
                                  ? cu2hip_smi_sample(device, type, &value)
                                  : NVML_ERROR_INVALID_ARGUMENT;
  (void)last_seen;
  if (status != NVML_SUCCESS) {
    return status;
  }
  *value_type = NVML_VALUE_TYPE_UNSIGNED_INT;
  *count = 1;
  if (samples) {
    struct timeval now;
    gettimeofday(&now, NULL);
    samples->timeStamp = (unsigned long long)now.tv_sec * 1000000 + (unsigned long long)now.tv_usec;
    samples->sampleValue.uiVal = value;
  }
  return status;
}

static inline const char *nvmlErrorString(nvmlReturn_t status) {
  static const char *const texts[] = {"Success",
                                      "Uninitialized",
                                      "Invalid Argument",
                                      "Not Supported",
                                      "Insufficient Permissions",
                                      "Already Initialized",
                                      "Not Found",
                                      "Insufficient Size",
                                      "Insufficient External Power",
                                      "Driver Not Loaded",
                                      "Timeout",
                                      "Interrupt Request Issue",
                                      "AMD SMI Shared Library Not Found",
                                      "Function Not Found",
                                      "Corrupted infoROM",
                                      "GPU is lost"};
  return (size_t)status < sizeof texts / sizeof *texts ? texts[status] : "Unknown Error";
}

#undef CU2HIP_SMI_QUERY
#undef CU2HIP_SMI

#endif

#endif
