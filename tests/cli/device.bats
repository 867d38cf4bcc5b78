#!/usr/bin/env bats
# Device functions and types: intrinsics, atomics, half, bfloat16, the smaller formats and libcu++.
load ../helpers

FIXTURES=$ROOT/tests/fixtures/device

# translate [OPTION...] turns the folder `in` into `out`, and leaves the findings in $findings.
translate() {
  rm -rf out
  findings=$(cu2hip "$@" in -o out 2>&1) || [ $? = 1 ]
}

lines_with() { sed -n "s/^[^:]*:\([0-9]*\):.*$1.*/\1/p" <<<"$findings" | uniq | xargs; }

# Every call that is not reported as an error must compile.
each_function_compiles() {
  local headers
  need_rocm "$1"
  headers=$("$ROOT/scripts/cuda-headers" 13.0) || skip "the headers of CUDA 13.0 are not to be had on this system"
  "$FIXTURES/call-each" "$headers" | put in/all.cu
  translate --rocm "$1"
  local reported line calls
  read -ra reported <<<"$(lines_with ': error: ')"
  for line in "${reported[@]}"; do
    sed -n "${line}s/(.*/(/p" in/all.cu
  done >reported
  grep -vFf reported out/all.cu >out/kept.hip
  calls=$(grep -c '^USED' out/kept.hip)
  echo "# $calls calls compile, ${#reported[@]} are reported" >&3
  ((calls > 1600 && ${#reported[@]} < 80))
  cached out "$HIPCC" --offload-arch="$2" -O1 -w -c out/kept.hip -o /dev/null
}

@test "each device function of CUDA compiles with ROCm 7.2, or is reported" { each_function_compiles 7.2 gfx90a; }
@test "each device function of CUDA compiles with ROCm 6.4, or is reported" { each_function_compiles 6.4 gfx1100; }
@test "each device function of CUDA compiles with ROCm 5.7, or is reported" { each_function_compiles 5.7 gfx90a; }

# same_hashes RECORDING COMMAND...: the calls are printed as translated, so only the hashes are compared.
same_hashes() {
  local recording=$FIXTURES/$1
  shift
  "$@" >printed
  diff <(cut -d ' ' -f 1 printed | paste -d ' ' - <(cut -d ' ' -f 2- "$recording")) "$recording"
}

@test "functions give the bits that an H100 gave" {
  need_target_for results
  for lanes in $(target_lanes); do
    same_hashes results.txt on_target "$lanes" "$FIXTURES/results"
  done
}

@test "functions on the host give the bits that CUDA's give" {
  need_rocm
  same_hashes results-host.txt model "$FIXTURES/results" -- host
}

@test "atomics, barriers, pipelines and libcu++ do what they did on an H200" {
  need_target_for behaviour
  for lanes in $(target_lanes); do
    on_target "$lanes" "$FIXTURES/behaviour" | diff - "$FIXTURES/behaviour.txt"
  done
}

@test "atomics and libcu++ compile with each ROCm, and a second translation changes nothing" {
  cp -r "$FIXTURES/behaviour" in
  for version in $(matrix 7.2 6.4 5.7); do
    need_rocm "$version"
    translate --rocm "$version"
    lacks "$findings" ": error: "
    [ "$version" != 5.7 ] || has "$findings" "members x and y are the bits"
    cached out "$HIPCC" --offload-arch=gfx942 -std=c++17 -O1 -w -Wno-c++11-narrowing -c out/memory.cu -o /dev/null
    cached out "$HIPCC" --offload-arch=gfx942 -std=c++17 -O1 -w -c out/libcu.cu -o /dev/null
  done
  translate
  cu2hip out -o again || [ $? = 1 ]
  diff out/memory.cu again/memory.cu
  diff out/libcu.cu again/libcu.cu
}

@test "fp8 keeps its encoding in kernels for gfx942 too" {
  put in/main.cu <<'CUDA'
#include <cuda_fp8.h>
__global__ void square(__nv_fp8_e4m3 *x) { *x = __nv_fp8_e4m3(float(*x) * float(*x)); }
CUDA
  translate
  need_rocm
  cached out "$HIPCC" --offload-arch=gfx942 -c out/main.cu -o /dev/null
}

@test "a host compiler takes the headers, and they are empty without HIP" {
  put in/main.cpp <<'CUDA'
#include <cuda/atomic>
#include <cuda/std/span>
#include <cuda_fp16.h>
int count(cuda::atomic<int> &n) { return n++ + __half2int_rz(__double2half(1)); }
CUDA
  put in/plain.c <<'CUDA'
#include <cuComplex.h>
double size(cuDoubleComplex z) { return cuCabs(cuCdiv(z, z)) + make_double4_16a(1, 2, 3, 4).x; }
CUDA
  translate
  need_rocm
  cached out g++ -D__HIP_PLATFORM_AMD__ -isystem "$ROCM/include" -Wall -Werror -fsyntax-only out/main.cpp
  cached out gcc -D__HIP_PLATFORM_AMD__ -isystem "$ROCM/include" -fsyntax-only out/plain.c
  for header in out/cu2hip_compat/*.h; do
    [ -z "$(gcc -E -P -x c "$header")" ]
  done
}

@test "a program's own definitions of these functions win" {
  put in/main.cu <<'CUDA'
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <type_traits>
struct Own {};
__device__ Own atomicAdd(float2 *, float2) { return {}; }
__device__ Own __hmax2_nan(half2, half2) { return {}; }
__device__ Own make_bfloat162(nv_bfloat16, nv_bfloat16) { return {}; }
template <class T> __device__ Own __ldlu(const T *) { return {}; }
namespace cuda { __device__ Own ceil_div(int, int) { return {}; } }
#include <cuda/atomic>
__global__ void use(float2 *p, half2 *h, nv_bfloat16 b) {
  Own all[] = {atomicAdd(p, *p), __hmax2_nan(*h, *h), make_bfloat162(b, b), __ldlu(p), cuda::ceil_div(1, 2)};
  __stcs(h, atomicAdd(h, __hfma2_relu(*h, *h, *h)));
}
CUDA
  translate
  compiles out/main.cu
}

@test "the atomic functions whose overloads HIP has in full bring in no header" {
  put in/plain.cu <<'CUDA'
__global__ void add(float *sum, int n[]) {
  atomicAdd(sum + 1, 1), atomicMax(&n[2], 1);
}
CUDA
  put in/vector.cu <<<'template <class T> __device__ void add(T *p) { atomicAdd(p, *p); } __global__ void k(float4 *p) { add(p); }'
  put in/wide.cu <<<'__global__ void k(long long *p) { atomicOr(&p[1], 1); }'
  put in/short.cu <<<'__global__ void k(unsigned short *p) { atomicCAS(p, 0, 1); }'
  translate
  [ "$(cd out && grep -l atomics.h ./*.cu | xargs)" = "./vector.cu ./wide.cu" ]
  translate --rocm 6.4
  [ "$(cd out && grep -l atomics.h ./*.cu | xargs)" = "./short.cu ./vector.cu ./wide.cu" ]
}

@test "conversions that hipcc finds ambiguous are spelled out" {
  put in/main.cu <<'CUDA'
#include <cuda_bf16.h>
#include <cuda_fp16.h>
template <class To, typename From> __device__ void mean(To *to, const From *from, size_t n) {
  to[0] = static_cast<To>(from[0]) / (To)n + To(to[1]);
}
__global__ void convert(half *h, __nv_bfloat16 *b, half2 *pairs, nv_bfloat162 pair, size_t n, float f) {
  mean(b, &f, n), mean(h, &f, n), mean(b, h, n), mean(h, b, n), mean(&f, b, n);
  h[0] = (half)b[1];
  b[0] = __nv_bfloat16(h[1]) + static_cast<__nv_bfloat16>(n) + (__nv_bfloat16)f;
  half2 zero = {0, 0};
  if (n) pairs[1] = {f, f}; else *pairs = {};
  pair = {f, f};
  pairs = {};
}
CUDA
  translate
  has "$(cat out/main.cu)" '(__hip_bfloat16)f;'
  has "$(cat out/main.cu)" ' + To(to[1]);'
  has "$(cat out/main.cu)" 'half2 zero = {0, 0};'
  compiles out/main.cu
  cu2hip out -o again
  diff out/main.cu again/main.cu
}

@test "the rest of libcu++ is reported, and other namespaces called cuda are left alone" {
  put in/main.cu <<'CUDA'
#include <cuda/std/mdspan>
#include <cuda/std/limits>
#include <ATen/cuda/CUDAContext.h>
namespace cs = cuda::std;
cuda::std::variant<int> a;
cs::bitset<4> b;
cuda::annotated_ptr<int, void> c;
int d = cs::numeric_limits<int>::max() + cuda::ceil_div(3, 2);
auto e = at::cuda::getCurrentCUDAStream();
auto f = cuda::std::chrono::system_clock::now();
CUDA
  translate
  [ "$(lines_with ': error: ')" = "1 5 6 7 10" ]
  has "$findings" libhipcxx
  has "$(cat out/main.cu)" 'at::cuda::getCurrentCUDAStream'
}

@test "barriers that can hang within a wave are reported" {
  put in/main.cu <<'CUDA'
#include <cuda/barrier>
__device__ void work(cuda::barrier<cuda::thread_scope_block> &barrier, bool producer) {
  auto token = barrier.arrive();
  barrier.wait(std::move(token));
  barrier.wait(barrier.arrive());
  if (producer) (void)barrier.arrive();
  barrier.arrive_and_drop();
}
cuda::binary_semaphore<cuda::thread_scope_device> lock{1};
CUDA
  put in/other.cu <<<'void travel(Train &train) { train.arrive(); }'
  translate
  [ "$(lines_with '\[wave-deadlock\]')" = "6 7 9" ]
}

# One unit for all would let one header stand in for another.
@test "each header declares by itself the names that the tables take from it" {
  need_rocm
  mkdir check
  cp "$ROOT"/src/compat/*/*.h check
  awk -F '\t' '$6 ~ /adapter|differs/ && $2 ~ /^(device|type|constant)$/ && sub("cu2hip_compat/", "", $7) && $4 !~ /thread_scope::/ {
    file = "check/" $7 ".hip"
    if (!started[file]++) print "#include \"" $7 "\"" >file
    print "namespace line" NR " { using ::" $4 "; }" >file
  }' "$ROOT"/mappings/adapters/{atomics,half,intrinsics,libcudacxx}.tsv
  [ -s check/simd.h.hip ]
  cached check "$HIPCC" --offload-arch=gfx90a --cuda-device-only -std=c++17 -Wall -Werror -Wno-unused-command-line-argument \
    -ferror-limit=0 -fsyntax-only check/*.hip
}

@test "the C++ library behind cuda::std works in kernels, and a float's rsqrt stays a float" {
  put in/main.cu <<'CUDA'
#include <cuda/std/chrono>
#include <cuda/std/complex>
#include <cuda/std/optional>
#include <cuda/std/tuple>
namespace cs = cuda::std;
static_assert(cs::optional<int>() == cs::optional<int>() && cs::optional<int>(1) < 2 && cs::optional<int>() == cs::nullopt);
static_assert(cs::make_tuple(1, 2) < cs::make_tuple(1, 3) && cs::get<1>(cs::tuple<long, double>(cs::make_tuple(1, 2))) == 2);
__global__ void use(float x, int *n, float *out) {
  static_assert(sizeof(rsqrt(x)) == sizeof x);
  cs::complex<float> z = cs::polar(x, x);
  z /= cs::exp(z);
  *out = cs::abs(z) + cs::clamp(x, 0.f, 1.f) + cs::gcd(*n, 3) + cs::frexp(x, n) + cs::max({1, *n});
  cs::memcpy(n, out, sizeof *n);
  cs::optional<int> some = cs::make_optional(*n);
  some.reset(), some = 3, some = cs::nullopt, some = {}, some.emplace(2);
  auto [a, b] = cs::tuple(some.value(), x);
  *n = a + b + cs::chrono::duration_cast<cs::chrono::milliseconds>(cs::chrono::seconds(*n)).count();
}
CUDA
  translate
  lacks "$findings" ": error: "
  compiles out/main.cu -std=c++17
  compiles out/main.cu -std=c++20
}

@test "alignas moves ahead of a memory space" {
  put in/main.cu <<'CUDA'
struct alignas(8) Cell { int x; };
__global__ void use(Cell *out) {
  extern __shared__ alignas(cudaPos) char room[];
  *out = *(Cell *)room;
}
CUDA
  translate
  has "$(cat out/main.cu)" '  alignas(hipPos) extern __shared__ char room[];'
  compiles out/main.cu
}

@test "the headers stand C++11, and a program's short macros" {
  need_rocm 6.4
  mkdir check
  cp "$ROOT"/src/compat/*/*.h check
  {
    printf '#include <%s>\n' hip/hip_{runtime,fp16,bf16,complex}.h algorithm atomic chrono complex functional memory numeric tuple
    printf '#define %s 1\n' A B C D E F I K M N S U V W X fp
    printf '#define %s(a, b) a\n' min max
    cut -f 7 "$ROOT"/mappings/adapters/{atomics,half,intrinsics,libcudacxx}.tsv | sort -u | sed -n 's|^cu2hip_compat/\(.*\)|#include "\1"|p'
  } >check/all.hip
  cached check "$HIPCC" --offload-arch=gfx90a -std=c++11 -fsyntax-only check/all.hip
}

@test "cuda::std::identity serves as a predicate of Thrust" {
  put in/main.cu <<'EOF'
#include <cuda/std/functional>
#include <thrust/copy.h>
#include <thrust/device_ptr.h>
#include <thrust/iterator/counting_iterator.h>
void keep(thrust::device_ptr<unsigned> flags, thrust::device_ptr<unsigned> kept) {
  const thrust::counting_iterator<unsigned> first(0);
  thrust::copy_if(first, first + 9, flags, kept, cuda::std::identity());
}
EOF
  cu2hip in -o out
  need_rocm
  cached out "$HIPCC" --offload-arch=gfx90a --cuda-device-only -fsyntax-only out/main.cu
}
