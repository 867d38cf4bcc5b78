// Small programs in plain HIP, each of which tries one thing that an emulator has got wrong or
// lacks. No translation takes part, so a failure here is not cu2hip's. With no argument this lists
// the checks. With the name of one, it ends with status 0 if that check passes.
#include <hip/hip_runtime.h>

#include <cmath>
#include <cstdio>
#include <cstring>

namespace {

// Kernels compute from this, so that the compiler cannot know their results.
__device__ volatile int one = 1;
__device__ int cells[64];
__device__ int wrong;

#define EXPECT(condition) ((condition) ? (void)0 : (void)(wrong = __LINE__))

template <class T> __device__ T hidden(T value) {
  volatile T kept = one ? value : T();
  return kept;
}

bool went_right() {
  int line = -1;
  if (hipDeviceSynchronize() != hipSuccess || hipGetLastError() != hipSuccess ||
      hipMemcpyFromSymbol(&line, HIP_SYMBOL(wrong), sizeof line) != hipSuccess || line != 0) {
    fprintf(stderr, "wrong at line %d\n", line);
    return false;
  }
  return true;
}

__global__ void count() { atomicAdd(cells, 1); }

bool launches() {
  int total = 0;
  count<<<3, 96>>>();
  return went_right() && hipMemcpyFromSymbol(&total, HIP_SYMBOL(cells), sizeof total) == hipSuccess &&
         total == 288;
}

__global__ void compute() {
  const unsigned lane = threadIdx.x;
  EXPECT(__popcll(hidden(0x700000003ull) << lane % 2) == 5);
  EXPECT(__builtin_elementwise_sub_sat(hidden(lane), 1000u) == 0);
  EXPECT(__builtin_elementwise_add_sat(hidden(0x7ffffff0), hidden(100)) == 0x7fffffff);
  EXPECT(hidden(100.0) > 99.0 && hidden(3.0) < 1000.0);
  EXPECT(!signbit(fmaxf(hidden(-0.0f), hidden(0.0f))) && !signbit(fmaxf(hidden(0.0f), hidden(-0.0f))));
  typedef _Float16 Pair __attribute__((ext_vector_type(2)));
  const Pair pair = Pair{hidden<_Float16>(1), hidden<_Float16>(3)} * Pair{4, 4};
  EXPECT(pair.x == 4 && pair.y == 12);
  EXPECT(__builtin_amdgcn_readlane(lane, hidden(warpSize + 1)) == 1);
}

bool arithmetic() {
  compute<<<1, 32>>>();
  return went_right();
}

__global__ void use_doubles() {
  EXPECT(fabs(log(100.0 / hidden(80.0)) - 0.22314355131420976) < 1e-12);
  EXPECT(fabs(exp(hidden(-0.045)) - 0.9559974818331) < 1e-12);
  EXPECT(fabs(normcdf(hidden(1.0)) - 0.8413447460685429) < 1e-12);
}

bool double_math() {
  use_doubles<<<1, 1>>>();
  return went_right();
}

__global__ void reduce_angle() { EXPECT(fabs(sin(hidden(1e22)) + 0.8522008497671888) < 1e-12); }

bool large_angles() {
  reduce_angle<<<1, 1>>>();
  return went_right();
}

__global__ void number() { cells[threadIdx.x + 4 * threadIdx.y + 16 * threadIdx.z] = 1; }
__global__ void find_all() { EXPECT(cells[threadIdx.x] == 1); }

bool block_shapes() {
  number<<<1, dim3(4, 4, 4)>>>();
  find_all<<<1, 64>>>();
  return went_right();
}

__global__ void share() {
  __shared__ int sums[64];
  sums[threadIdx.x] = 0;
  __syncthreads();
  atomicAdd(&sums[threadIdx.x % 2], one);
  __syncthreads();
  EXPECT(sums[threadIdx.x] == (threadIdx.x < 2 ? 32 : 0));
  __syncthreads();
  sums[threadIdx.x] = 5;
  EXPECT(atomicCAS(&sums[threadIdx.x], hidden(5), 9) == 5);
  __syncthreads();
  EXPECT(sums[63 - threadIdx.x] == 9);
}

bool shared_atomics() {
  share<<<1, 64>>>();
  return went_right();
}

__global__ void slow() {
  for (int i = 0; i < 5000; i++) {
    cells[1] += one;
  }
}
__global__ void find_slow() { EXPECT(cells[1] == 5000); }

bool stream_waits() {
  hipStream_t first, second;
  hipEvent_t event;
  if (hipStreamCreate(&first) || hipStreamCreate(&second) || hipEventCreate(&event)) {
    return false;
  }
  count<<<1, 1, 0, second>>>();
  slow<<<1, 1, 0, first>>>();
  if (hipEventRecord(event, first) || hipStreamWaitEvent(second, event, 0)) {
    return false;
  }
  find_slow<<<1, 1, 0, second>>>();
  return went_right();
}

__global__ void tick() {
  const long long start = clock64();
  for (int i = 0; i < 2000; i++) {
    cells[1] += one;
  }
  EXPECT(clock64() != start);
}

bool clocks() {
  tick<<<1, 1>>>();
  return went_right();
}

__global__ void allocate() {
  void *const memory = malloc(64 * one);
  EXPECT(hidden(memory) != nullptr);
  free(memory);
}

bool kernel_malloc() {
  allocate<<<1, 1>>>();
  return went_right();
}

hipArray_t new_array() {
  const hipChannelFormatDesc format = hipCreateChannelDesc<int>();
  hipArray_t array = nullptr;
  return hipMallocArray(&array, &format, 4, 4) == hipSuccess ? array : nullptr;
}

// HIP copies to and from an array with image instructions. Where there is no texture unit, cu2hip's
// textures need none of them.
bool images() {
  int has_unit = 1;
  if (!hipDeviceGetAttribute(&has_unit, hipDeviceAttributeImageSupport, 0) && !has_unit) {
    return true;
  }
  const int given[16] = {1, 2, 3, 4, 5, 6, 7, 8};
  int found[16] = {};
  const hipArray_t array = new_array();
  return array && !hipMemcpy2DToArray(array, 0, 0, given, 16, 16, 4, hipMemcpyHostToDevice) &&
         !hipMemcpy2DFromArray(found, 16, array, 0, 0, 16, 4, hipMemcpyDeviceToHost) &&
         memcmp(given, found, sizeof given) == 0;
}

bool mapping() {
  hipMemAllocationProp wanted = {};
  wanted.type = hipMemAllocationTypePinned;
  wanted.location.type = hipMemLocationTypeDevice;
  const hipMemAccessDesc access = {wanted.location, hipMemAccessFlagsProtReadWrite};
  hipMemGenericAllocationHandle_t handle;
  size_t page = 0;
  void *range = nullptr;
  return !hipMemGetAllocationGranularity(&page, &wanted, hipMemAllocationGranularityMinimum) &&
         !hipMemCreate(&handle, page, &wanted, 0) && !hipMemAddressReserve(&range, page, 0, nullptr, 0) &&
         !hipMemMap(range, page, 0, handle, 0) && !hipMemSetAccess(range, page, &access, 1) &&
         !hipMemset(range, 0, page);
}

const struct {
  const char *name;
  bool (*passes)();
} CHECKS[] = {{"launches", launches},
              {"arithmetic", arithmetic},
              {"double-math", double_math},
              {"large-angles", large_angles},
              {"block-shapes", block_shapes},
              {"shared-atomics", shared_atomics},
              {"stream-waits", stream_waits},
              {"clocks", clocks},
              {"kernel-malloc", kernel_malloc},
              {"images", images},
              {"mapping", mapping}};

} // namespace

int main(int argc, char **argv) {
  for (const auto &check : CHECKS) {
    if (argc < 2) {
      puts(check.name);
    } else if (strcmp(argv[1], check.name) == 0) {
      return check.passes() ? 0 : 1;
    }
  }
  return argc < 2 ? 0 : 2;
}
