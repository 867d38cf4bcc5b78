#!/usr/bin/env bats
# The mapping tables: their form, their proofs on real headers, and what users do with them.

load ../helpers

need_derive() {
  [ -x "$BUILD/derive-mappings" ] || skip "derive-mappings needs libclang-19-dev"
}

# prove ROCM_VERSION [OPTION...]
prove() {
  need_derive
  need_rocm "$1"
  derive-mappings prove --root "$ROOT" --cache "$CACHE/scans" --rocm "$1=$ROCM/include" "${@:2}"
}

need_cuda_headers() {
  local folder
  folder=$("$ROOT/scripts/cuda-headers" 13.2 2>/dev/null) || skip "CUDA's headers need micromamba and conda-forge"
  CUDA=(--cuda "13.2=$folder")
}

# table FILE ROW...: each row is its cells, separated by |.
table() {
  printf '%s\n' 'cu2hip-mappings|1' "${@:2}" | tr '|' '\t' >"$1"
}

@test "every table is sorted by name within each library" {
  # shellcheck disable=SC2016 # awk's own fields
  run -0 env LC_ALL=C awk -F'\t' '
    FNR == 1 || $1 == "library" { last = ""; next }
    /^#/ || $1 == "name" || NF == 0 { next }
    $1 "" < last "" { print FILENAME ":" FNR ": " $1 " belongs before " last }
    { last = $1 }' "$ROOT"/mappings/*.tsv "$ROOT"/mappings/adapters/*.tsv
  [ -z "$output" ]
}

@test "no two tables of one layer map a name under the same conditions" {
  for folder in mappings mappings/adapters; do
    # shellcheck disable=SC2016 # awk's own fields
    run -0 awk -F'\t' '
      FNR == 1 { split("", column) }
      $1 == "name" { for (i = 1; i <= NF; i++) column[$i] = i }
      FNR == 1 || /^#/ || $1 == "name" || $1 == "library" || NF == 0 { next }
      function cell(name) { return name in column && $column[name] != "" ? $column[name] : "-" }
      { key = $1 FS (cell("kind") ~ /prefix/) FS cell("when") FS cell("rocm") }
      key in first { print $1 " is in " first[key] " and " FILENAME }
      { first[key] = FILENAME }' "$ROOT/$folder"/*.tsv
    [ -z "$output" ]
  done
}

@test "every name and header that a row claims is in that ROCm" {
  for version in $(matrix 7.2 6.4 5.7); do
    need_derive
    need_rocm "$version"
    run -0 prove "$version"
    [[ $output =~ :\ [0-9]{4,}\ rows ]]
  done
}

@test "every CUDA name has a row, and every signature fits or has an adapter or a note" {
  need_derive
  need_cuda_headers
  for version in $(matrix 7.2 6.4 5.7); do
    need_rocm "$version"
    run -0 prove "$version" "${CUDA[@]}"
    [[ $output =~ and\ [0-9]{4,}\ forms ]]
  done
}

@test "the proofs catch a false name, header, release and signature" {
  need_derive
  need_cuda_headers
  need_rocm 5.7
  table bad.tsv 'name|hip' 'cudaFree|hipFreee' 'cuda.h|hip/gone.h' 'cudaLaunchKernelExC|hipLaunchKernelExC' \
    'cudaSetDevice|hipGetDevice' 'cudaMemcpy|hipMemcpyHtoD'
  run -1 prove 5.7 "${CUDA[@]}" --mappings bad.tsv
  has "$output" 'cudaFree: ROCm 5.7: hipFreee is not declared'
  has "$output" 'cuda.h: ROCm 5.7: there is no header hip/gone.h'
  has "$output" 'hipLaunchKernelExC is not declared'
  has "$output" 'hipGetDevice takes int * as argument 1, where CUDA takes int'
  has "$output" 'hipMemcpyHtoD takes other arguments'
}

# The scans ignore errors, so the real compiler has the last word. hip_fp6.h is left out: it
# cannot be included beside hip_fp4.h.
@test "hipcc finds every derived name through the header that its row gives" {
  for version in $(matrix 7.2 6.4 5.7); do
    need_rocm "$version"
    mkdir "$version"
    # shellcheck disable=SC2016 # awk's own fields
    awk -F'\t' -v rocm="$version" '
      NF != 12 || $2 !~ /^(function|device|type|constant|macro|variable)$/ || $10 ~ /^-$|fp6/ || $7 ~ /::.*::/ { next }
      { sub(/<=/, "", $8); split($8, range, /\.\./) }
      $8 != "-" && (rocm + 0 < range[1] + 0 || (range[2] != "" && rocm + 0 >= range[2] + 0)) { next }
      !($10 in included) { included[$10]; print "#include <" $10 ">" }
      !($7 in used) { used[$7]; uses[++count] = $7 }
      END {
        for (i = 1; i <= count; i++) {
          if (uses[i] !~ /:/) print "#ifndef " uses[i]
          print "namespace row" i " { using ::" uses[i] "; }"
          if (uses[i] !~ /:/) print "#endif"
        }
      }' "$ROOT"/mappings/{runtime,device,driver,nvrtc,nvtx,nccl,cu*,roc*}.tsv >"$version/names.hip"
    [ "$(grep -c using "$version/names.hip")" -gt 3000 ]
    cached "$version" "$HIPCC" -std=c++17 --offload-arch=gfx90a --cuda-host-only -fsyntax-only -w "$version/names.hip"
  done
}

@test "docs/coverage.md is what the tables say" {
  need_derive
  derive-mappings coverage --root "$ROOT" >fresh.md
  diff -u "$ROOT/docs/coverage.md" fresh.md || {
    echo "docs/coverage.md is stale: run build/derive-mappings coverage > docs/coverage.md"
    false
  }
}

@test "names that HIP has with another meaning are not taken" {
  put a.cu <<'EOF'
#include <cuda.h>
#include <cufft.h>
#include <nvrtc.h>
CUresult result = CUDA_SUCCESS;
CUgraphNode node;
cufftHandle plan;
struct CUstream_st *stream;
void f(CUfunction kernel, int *blocks, nvrtcProgram program, char *code) {
  cuOccupancyMaxActiveBlocksPerMultiprocessor(blocks, kernel, 64, 0);
  cuCtxSynchronize();
  nvrtcGetCUBIN(program, code);
}
int own_version = MAJOR_VERSION;
EOF
  run -0 --separate-stderr cu2hip a.cu
  for wanted in 'hipError_t result = hipSuccess' 'hipGraphNode_t node' 'hipfftHandle plan' 'struct ihipStream_t *' \
    'hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(' 'hipDeviceSynchronize()' 'hiprtcGetCode(' '= MAJOR_VERSION'; do
    has "$output" "$wanted"
  done
}

@test "math constants, calling conventions and CubDebugExit compile on every ROCm" {
  put src/a.cu <<'EOF'
#include <cub/device/device_reduce.cuh>
#include <math_constants.h>
__global__ void fill(double *x) { *x = CUDART_PI_F + CUDART_INF_F + CUDART_NAN + CUDART_LN2; }
void CUDART_CB done(void *) {}
void run(cudaStream_t stream) { CubDebugExit(cudaLaunchHostFunc(stream, done, nullptr)); }
EOF
  for version in $(matrix 7.2 6.4 5.7); do
    need_rocm "$version"
    cu2hip --rocm "$version" src -o "$version"
    cached "$version" "$HIPCC" -std=c++17 --offload-arch=gfx90a --cuda-host-only -fsyntax-only "$version/a.cu"
  done
}

@test "a name follows the ROCm release, and says so where a release was not checked" {
  put a.cu <<'EOF'
#include <cublas_v2.h>
auto product = cublasCgemm;
EOF
  run -0 cu2hip a.cu
  has "$output" '= hipblasCgemm;'
  run -0 cu2hip --rocm 6.4 a.cu
  has "$output" '= hipblasCgemm_v2;'
  lacks "$output" unproven-release
  run -0 cu2hip --rocm 6.2 a.cu
  has "$output" 'hipblasCgemm_v2 is in ROCm 6.4, and may not be in 6.2 [unproven-release]'
}

@test "--roc moves a project to rocBLAS only if all of it can go" {
  put src/a.cu <<'EOF'
#include <cublas_v2.h>
cublasStatus_t square(cublasHandle_t handle, int n, const float *one, float *a, float *c) {
  return cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_T, n, n, n, one, a, n, a, n, one, c, n);
}
EOF
  cu2hip --roc src -o roc
  has "$(cat roc/a.cu)" 'rocblas_sgemm(handle, rocblas_operation_none, rocblas_operation_transpose'
  need_rocm
  cached roc "$HIPCC" --offload-arch=gfx90a --cuda-host-only -fsyntax-only roc/a.cu
  printf '#include <cublas_v2.h>\nauto factor = cublasSgetrfBatched;\n' >src/b.cu
  cu2hip --roc src -o hip
  has "$(cat hip/a.cu)" 'hipblasSgemm(handle, HIPBLAS_OP_N'
}

@test "--mappings lays rows over ours, and later files over earlier ones" {
  table first.tsv 'name|hip' 'cudaFree|poolFree' 'myCudaHelper|myHipHelper'
  table second.tsv 'name|hip' 'cudaFree|tracedFree'
  printf 'void f(void *p) { cudaFree(p); cudaDeviceReset(); myCudaHelper(); }\n' >a.cu
  run -0 cu2hip --mappings first.tsv --mappings second.tsv a.cu
  has "$output" 'tracedFree(p); hipDeviceReset(); myHipHelper();'
}

@test "a bad --mappings file gets its file, line and cause, and nothing is written" {
  table bad.tsv 'name|hip|rocm' 'cudaFree|x|7' 'cudaMalloc|y|-|z'
  echo 'int x;' >a.cu
  run -2 cu2hip --mappings bad.tsv a.cu -o out
  has "$output" "bad.tsv:3: '7' is not a range"
  has "$output" 'bad.tsv:4: the row has more cells'
  [ ! -e out/a.cu ]
}

@test "explain gives the mapping, versions, header and library" {
  run -0 cu2hip explain cudaThreadSynchronize 'cusparseSpMV()'
  for wanted in 'removed in CUDA 13.0' 'becomes   hipDeviceSynchronize' 'header    hipsparse/hipsparse.h' '-lhipsparse'; do
    has "$output" "$wanted"
  done
}

@test "explain says whether a row was run, and the list is that of the conformance programs" {
  "$ROOT/scripts/run-names" | diff -u "$ROOT/mappings/run-names.txt" -
  run -0 cu2hip explain cudaMemcpy
  has "$output" "run on an emulator under HIP 7.2's runtime"
  for name in cudaGraphicsMapResources cuMemSetAccess; do
    run -0 cu2hip explain "$name"
    has "$output" 'not run by a conformance program'
  done
}

@test "explain takes HIP names, headers, members, other libraries and rules" {
  run -0 cu2hip explain hipStream_t
  has "$output" 'CUstream, cudaStream_t become hipStream_t'
  run -0 cu2hip explain '<cufft.h>'
  has "$output" 'hipfft/hipfft.h'
  run -0 cu2hip explain minor
  has "$output" 'rule      compute-capability'
  run -0 cu2hip explain nvjpegCreate
  has "$output" 'rocJPEG'
  run -0 cu2hip explain signature-differs
  has "$output" '## Fix'
}

@test "explain suggests near names" {
  run -2 cu2hip explain cudaMaloc unmaped-api
  has "$output" 'did you mean: cudaMalloc'
  has "$output" 'did you mean: unmapped-api'
}

@test "rank-unmapped counts repositories, and only names with no counterpart" {
  put one/a.cu <<<'cuTensorMapEncodeTiled(); cuTensorMapEncodeTiled(); cudaMalloc(); nvjpegCreate(); nvmlInit();'
  put two/b.h <<<'cuTensorMapEncodeTiled(); cublasLtGetVersion(); cudaGLSetGLDevice();'
  put two/third_party/c.h <<<'nvjpegCreate();'
  for folder in one two; do
    git -C "$folder" init -q
    git -C "$folder" add .
    git -C "$folder" -c user.name=test -c user.email=test@example.invalid commit -qm start
  done
  [ "$("$ROOT/scripts/rank-unmapped" one two)" = $'2\tcuTensorMapEncodeTiled\n1\tnvjpegCreate' ]
}
