// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// cuRAND's host API. For XORWOW, Philox and MRG32k3a it gives cuRAND's numbers in cuRAND's order.
// Other generators, the orderings that promise no sequence, and Poisson values are hipRAND's.
// A file that is compiled as HIP fills device memory with a kernel. Any other works out the same
// numbers on the CPU, and copies them.
#ifndef CU2HIP_COMPAT_RANDOM_GENERATOR_H
#define CU2HIP_COMPAT_RANDOM_GENERATOR_H

#include "random_streams.h"

#if (CU2HIP_AMD || CU2HIP_NVIDIA) && __has_include(<hiprand/hiprand.h>)
#if CU2HIP_AMD && !defined(__cplusplus)
// hipRAND's header names this type, which only C++ has.
typedef struct {
  unsigned short bits;
} __half;
#endif
#include <hiprand/hiprand.h>
#include <stdlib.h>

// The orderings have these numbers in both libraries. The legacy one has fewer streams of
// MRG32k3a, and the seeded and dynamic ones promise no sequence.
enum { CU2HIP_RAND_DEFAULT = 101, CU2HIP_RAND_SEEDED, CU2HIP_RAND_LEGACY, CU2HIP_RAND_DYNAMIC };

typedef struct cu2hipRandGenerator_st {
  hiprandGenerator_t hip; // it gets every setting too
  hiprandRngType_t type;
  int is_host;
  int ordering;
  hipStream_t stream;
  unsigned long long seed;
  unsigned long long position; // in items, and for Philox in values
  // Where a new seed or ordering starts. cuRAND moves it on by the whole items of each call.
  unsigned long long offset;
  void *host_streams, *device_streams; // NULL until they are needed
  int is_on_device;                    // which of the two is up to date
} *cu2hipRandGenerator_t;

#if CU2HIP_AMD
static inline cu2hip_rand_family cu2hip_rand_family_of(cu2hipRandGenerator_t generator) {
  return generator->type == HIPRAND_RNG_PSEUDO_MRG32K3A        ? CU2HIP_RAND_MRG
         : generator->type == HIPRAND_RNG_PSEUDO_PHILOX4_32_10 ? CU2HIP_RAND_PHILOX
                                                               : CU2HIP_RAND_XORWOW;
}

static inline int cu2hip_rand_is_ours(cu2hipRandGenerator_t generator) {
  return generator && generator->ordering != CU2HIP_RAND_SEEDED &&
         generator->ordering != CU2HIP_RAND_DYNAMIC &&
         (generator->type == HIPRAND_RNG_PSEUDO_DEFAULT ||
          generator->type == HIPRAND_RNG_PSEUDO_XORWOW ||
          cu2hip_rand_family_of(generator) != CU2HIP_RAND_XORWOW);
}

#if CU2HIP_KERNELS
// A thread for each stream.
template <class Job> __global__ void cu2hip_rand_kernel(Job job, cu2hip_rand_stream *streams) {
  const unsigned turn = blockIdx.x * blockDim.x + threadIdx.x;
  if (turn < job.stream_count && turn < job.item_count) {
    cu2hip_rand_stream *const home = streams + (job.first + turn) % job.stream_count;
    cu2hip_rand_stream stream = *home;
    for (size_t item = turn; item < job.item_count; item += job.stream_count) {
      cu2hip_rand_write(&job, &stream, item);
    }
    *home = stream;
  }
}
#endif

static inline int cu2hip_rand_copy(cu2hipRandGenerator_t generator, void *to, const void *from,
                                   size_t bytes) {
  return hipMemcpyAsync(to, from, bytes, hipMemcpyDefault, generator->stream) == hipSuccess &&
         hipStreamSynchronize(generator->stream) == hipSuccess;
}

// Has the streams up to date on one side. False if memory or a copy fails.
static inline int cu2hip_rand_bring(cu2hipRandGenerator_t generator, const cu2hip_rand_job *job,
                                    int to_device) {
  const size_t bytes = job->stream_count * sizeof(cu2hip_rand_stream);
  if (!generator->host_streams) {
    generator->host_streams = malloc(bytes);
    if (!generator->host_streams) {
      return 0;
    }
    cu2hip_rand_place(job->family, generator->seed,
                      generator->position / (job->family == CU2HIP_RAND_PHILOX ? 4 : 1),
                      (cu2hip_rand_stream *)generator->host_streams, job->stream_count);
  }
  if (to_device && !generator->device_streams &&
      hipMalloc(&generator->device_streams, bytes) != hipSuccess) {
    return 0;
  }
  void *const sides[] = {generator->host_streams, generator->device_streams};
  if (to_device != generator->is_on_device &&
      !cu2hip_rand_copy(generator, sides[to_device], sides[!to_device], bytes)) {
    return 0;
  }
  generator->is_on_device = to_device;
  return 1;
}

static inline hiprandStatus_t cu2hip_rand_run(cu2hipRandGenerator_t generator,
                                              cu2hip_rand_job job) {
  if (!cu2hip_rand_bring(generator, &job, CU2HIP_KERNELS && !generator->is_host)) {
    return HIPRAND_STATUS_ALLOCATION_FAILED;
  }
  if (job.count == 0) {
    return HIPRAND_STATUS_SUCCESS;
  }
#if CU2HIP_KERNELS
  if (!generator->is_host) {
    const size_t threads = job.item_count < job.stream_count ? job.item_count : job.stream_count;
    void *arguments[] = {&job, &generator->device_streams};
    return hipLaunchKernel((const void *)cu2hip_rand_kernel<cu2hip_rand_job>,
                           dim3((unsigned)(threads + 63) / 64), dim3(64), arguments, 0,
                           generator->stream) == hipSuccess
               ? HIPRAND_STATUS_SUCCESS
               : HIPRAND_STATUS_LAUNCH_FAILURE;
  }
#endif
  void *const output = job.output;
  const size_t bytes = job.count * (job.is_double ? 8 : 4);
  job.output = generator->is_host ? output : malloc(bytes);
  if (!job.output) {
    return HIPRAND_STATUS_ALLOCATION_FAILED;
  }
  cu2hip_rand_stream *const streams = (cu2hip_rand_stream *)generator->host_streams;
  for (size_t item = 0, turn = job.first; item < job.item_count; item++) {
    cu2hip_rand_write(&job, &streams[turn], item);
    turn = turn + 1 < job.stream_count ? turn + 1 : 0;
  }
  if (generator->is_host) {
    return HIPRAND_STATUS_SUCCESS;
  }
  const int is_copied = cu2hip_rand_copy(generator, output, job.output, bytes);
  free(job.output);
  return is_copied ? HIPRAND_STATUS_SUCCESS : HIPRAND_STATUS_LAUNCH_FAILURE;
}

static inline hiprandStatus_t cu2hip_rand_fill(cu2hipRandGenerator_t generator,
                                               cu2hip_rand_shape shape, size_t value_size,
                                               void *output, size_t count, double mean,
                                               double deviation) {
  const cu2hip_rand_family family = cu2hip_rand_family_of(generator);
  const int is_philox = family == CU2HIP_RAND_PHILOX;
  const unsigned item_size = is_philox ? 4 : shape >= CU2HIP_RAND_NORMAL ? 2 : 1;
  const unsigned stream_count =
      is_philox                                                                ? 65536
      : family == CU2HIP_RAND_MRG && generator->ordering != CU2HIP_RAND_LEGACY ? 81920
                                                                               : 4096;
  if (!is_philox && count % item_size) {
    return HIPRAND_STATUS_LENGTH_NOT_MULTIPLE;
  }
  const unsigned long long position = generator->position;
  const unsigned used = is_philox ? (unsigned)(position % 4) : 0;
  const unsigned first = (unsigned)(position / (is_philox ? 4 : 1) % stream_count);
  const size_t item_count = (used + count + item_size - 1) / item_size;
  const cu2hip_rand_job job = {family, shape,      value_size == 8, mean, deviation, output,
                               count,  item_count, item_size,       used, first,     stream_count};
  const hiprandStatus_t status = cu2hip_rand_run(generator, job);
  if (status == HIPRAND_STATUS_SUCCESS) {
    generator->position += is_philox ? count : item_count;
    generator->offset += (used + count) / item_size;
  }
  return status;
}

#define CU2HIP_RAND_FILL(generator, shape, output, count, mean, deviation, otherwise)              \
  (cu2hip_rand_is_ours(generator)                                                                  \
       ? cu2hip_rand_fill(generator, CU2HIP_RAND_##shape, sizeof *(output), output, count, mean,   \
                          deviation)                                                               \
       : (otherwise))
#else
#define CU2HIP_RAND_FILL(generator, shape, output, count, mean, deviation, otherwise) (otherwise)
#endif

// hipRAND's own generator, for calls that are ported by hand.
static inline hiprandGenerator_t cu2hipRandUnderlying(cu2hipRandGenerator_t generator) {
  return generator ? generator->hip : NULL;
}

// The next call places the streams anew.
static inline void cu2hip_rand_restart(cu2hipRandGenerator_t generator) {
  free(generator->host_streams);
  if (generator->device_streams) {
    (void)hipFree(generator->device_streams);
  }
  generator->host_streams = generator->device_streams = NULL;
  // Within Philox's very first item, cuRAND goes on from the value that it had reached.
  generator->position = generator->offset ? generator->offset : generator->position;
  generator->is_on_device = 0;
}

static inline hiprandStatus_t cu2hip_rand_create(cu2hipRandGenerator_t *made, hiprandRngType_t type,
                                                 int is_host) {
  const cu2hipRandGenerator_t generator = (cu2hipRandGenerator_t)calloc(1, sizeof *generator);
  const hiprandStatus_t status = !generator ? HIPRAND_STATUS_ALLOCATION_FAILED
                                 : is_host  ? hiprandCreateGeneratorHost(&generator->hip, type)
                                            : hiprandCreateGenerator(&generator->hip, type);
  if (status != HIPRAND_STATUS_SUCCESS) {
    free(generator);
    return status;
  }
  generator->type = type;
  generator->ordering = CU2HIP_RAND_DEFAULT;
  generator->is_host = is_host;
  *made = generator;
  return status;
}

static inline hiprandStatus_t cu2hipRandCreateGenerator(cu2hipRandGenerator_t *made,
                                                        hiprandRngType_t type) {
  return cu2hip_rand_create(made, type, 0);
}

static inline hiprandStatus_t cu2hipRandCreateGeneratorHost(cu2hipRandGenerator_t *made,
                                                            hiprandRngType_t type) {
  return cu2hip_rand_create(made, type, 1);
}

static inline hiprandStatus_t cu2hipRandDestroyGenerator(cu2hipRandGenerator_t generator) {
  const hiprandStatus_t status = hiprandDestroyGenerator(cu2hipRandUnderlying(generator));
  if (generator) {
    cu2hip_rand_restart(generator);
    free(generator);
  }
  return status;
}

// A setting is kept once hipRAND has accepted it.
#define CU2HIP_RAND_SETTING(Name, Value, kept, restarts)                                           \
  static inline hiprandStatus_t cu2hipRandSet##Name(cu2hipRandGenerator_t generator,               \
                                                    Value value) {                                 \
    const hiprandStatus_t status =                                                                 \
        generator ? hiprandSet##Name(generator->hip, value) : HIPRAND_STATUS_NOT_INITIALIZED;      \
    if (status == HIPRAND_STATUS_SUCCESS) {                                                        \
      const int must_restart = (restarts);                                                         \
      kept = value;                                                                                \
      if (must_restart) {                                                                          \
        cu2hip_rand_restart(generator);                                                            \
      }                                                                                            \
    }                                                                                              \
    return status;                                                                                 \
  }
CU2HIP_RAND_SETTING(Stream, hipStream_t, generator->stream, 0)
CU2HIP_RAND_SETTING(GeneratorOffset, unsigned long long, generator->position = generator->offset, 1)
CU2HIP_RAND_SETTING(PseudoRandomGeneratorSeed, unsigned long long, generator->seed,
                    value != generator->seed)
#if CU2HIP_ROCM_SINCE(6, 1)
CU2HIP_RAND_SETTING(GeneratorOrdering, hiprandOrdering_t, generator->ordering,
                    (int)value != generator->ordering)
#endif
#undef CU2HIP_RAND_SETTING

#define CU2HIP_RAND_PLAIN(Name, Value, shape)                                                      \
  static inline hiprandStatus_t cu2hipRandGenerate##Name(cu2hipRandGenerator_t generator,          \
                                                         Value *output, size_t count) {            \
    return CU2HIP_RAND_FILL(                                                                       \
        generator, shape, output, count, 0, 0,                                                     \
        hiprandGenerate##Name(cu2hipRandUnderlying(generator), output, count));                    \
  }
#define CU2HIP_RAND_SCALED(Name, Value, shape)                                                     \
  static inline hiprandStatus_t cu2hipRandGenerate##Name(                                          \
      cu2hipRandGenerator_t generator, Value *output, size_t count, Value mean, Value deviation) { \
    return CU2HIP_RAND_FILL(                                                                       \
        generator, shape, output, count, mean, deviation,                                          \
        hiprandGenerate##Name(cu2hipRandUnderlying(generator), output, count, mean, deviation));   \
  }
CU2HIP_RAND_PLAIN(, unsigned, BITS)
CU2HIP_RAND_PLAIN(Uniform, float, UNIFORM)
CU2HIP_RAND_PLAIN(UniformDouble, double, UNIFORM)
CU2HIP_RAND_SCALED(Normal, float, NORMAL)
CU2HIP_RAND_SCALED(NormalDouble, double, NORMAL)
CU2HIP_RAND_SCALED(LogNormal, float, LOG_NORMAL)
CU2HIP_RAND_SCALED(LogNormalDouble, double, LOG_NORMAL)
#undef CU2HIP_RAND_SCALED
#undef CU2HIP_RAND_PLAIN

static inline hiprandStatus_t cu2hipRandGenerateSeeds(cu2hipRandGenerator_t generator) {
  return CU2HIP_RAND_FILL(generator, BITS, (unsigned *)NULL, 0, 0, 0,
                          hiprandGenerateSeeds(cu2hipRandUnderlying(generator)));
}
#undef CU2HIP_RAND_FILL

static inline hiprandStatus_t
cu2hipRandSetQuasiRandomGeneratorDimensions(cu2hipRandGenerator_t generator, unsigned count) {
  return hiprandSetQuasiRandomGeneratorDimensions(cu2hipRandUnderlying(generator), count);
}

static inline hiprandStatus_t cu2hipRandGeneratePoisson(cu2hipRandGenerator_t generator,
                                                        unsigned *output, size_t count,
                                                        double lambda) {
  return hiprandGeneratePoisson(cu2hipRandUnderlying(generator), output, count, lambda);
}

static inline hiprandStatus_t cu2hipRandGenerateLongLong(cu2hipRandGenerator_t generator,
                                                         unsigned long long *output, size_t count) {
  return hiprandGenerateLongLong(cu2hipRandUnderlying(generator), output, count);
}

#endif

#endif
