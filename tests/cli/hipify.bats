#!/usr/bin/env bats
# cu2hip in place of hipify-perl and hipify-clang.
# shellcheck disable=SC2154 # `run --separate-stderr` sets $stderr.

load ../helpers
load ../fixtures/check/setup

PATH=$BUILD/hipify:$PATH

@test "hipify-perl writes to standard output, and exits 0 despite findings" {
  run -0 --separate-stderr hipify-perl clean.cu unmapped.cu
  has "$output" hipMalloc
  has "$output" hipDeviceSynchronize
  has "$stderr" "unmapped.cu:4:3: warning:"
  is "$(cu2hip hipify clean.cu)" "$(hipify-perl clean.cu)"
  is "$(ls -A)" $'clean.cu\nunmapped.cu'
  run -2 hipify-perl missing.cu
  cp clean.cu kernel.template
  has "$(hipify-perl kernel.template)" hipMalloc
}

@test "hipify-clang writes FILE.hip, and takes the compiler's flags" {
  put api/own.h <<<'void cudaGraphicsEGLRegisterImage(int, void *, int) {}'
  sed -i '1a #include <own.h>' unmapped.cu
  for flags in '-Iapi' '-I api' '-I=api' '--extra-arg=-Iapi' '-- -x cuda -std=c++17 -I api -DA=1'; do
    rm -f unmapped.cu.hip
    # shellcheck disable=SC2086 # Several words.
    run -0 hipify-clang unmapped.cu --cuda-path=/nowhere -D B -DC=2 --amap --cuda-gpu-arch sm_80 $flags
    is "$output" ""
    has "$(<unmapped.cu.hip)" hipDeviceSynchronize
  done
  echo "[{\"directory\": \"$PWD\", \"file\": \"unmapped.cu\", \"command\": \"nvcc -Iapi -c unmapped.cu\"}]" | put build/compile_commands.json
  run -0 hipify-clang -p=build unmapped.cu
  is "$output" ""
  [ ! -e api/own.h.hip ]
}

@test "-o and -o-dir, in each spelling" {
  hipify-perl clean.cu >expected
  hipify-perl -o a clean.cu
  hipify-perl clean.cu -o=new/b
  hipify-clang --o=c clean.cu
  hipify-clang -o-dir out clean.cu unmapped.cu
  cu2hip hipify --o-dir=other "$PWD/clean.cu"
  hipify-perl -o /dev/stdout -- clean.cu >d
  for file in a new/b c d out/clean.cu.hip other/clean.cu.hip; do cmp expected "$file"; done
  [ -s out/unmapped.cu.hip ]
  run -2 hipify-perl -o both clean.cu unmapped.cu
  run -2 hipify-perl clean.cu -o
  run -2 hipify-perl clean.cu -o /dev/full
}

@test "-inplace keeps the original, its mode and a link" {
  chmod 750 clean.cu
  ln -s unmapped.cu link.cu
  run -0 hipify-perl -inplace -quiet-warnings clean.cu link.cu
  is "$output" ""
  cmp clean.cu.prehip "$FIXTURES/clean.cu"
  has "$(<clean.cu)" hipMalloc
  is "$(stat -c %a clean.cu)" 750
  [ -L link.cu ]
  has "$(<unmapped.cu)" hipDeviceSynchronize
  cp "$FIXTURES/clean.cu" bare.cu
  hipify-clang --inplace --no-backup bare.cu
  [ ! -e bare.cu.prehip ]
}

@test "a second -inplace loses no edit" {
  hipify-perl -inplace clean.cu
  cp clean.cu once
  run -0 hipify-perl -inplace clean.cu
  is "$output" ""
  cmp once clean.cu
  echo 'void mine() { cudaDeviceReset(); }' >>clean.cu
  cp clean.cu edited
  hipify-perl -inplace clean.cu
  has "$(<clean.cu)" 'void mine() { hipDeviceReset(); }'
  cmp clean.cu.prehip "$FIXTURES/clean.cu"
  cmp clean.cu.prehip.1 edited
  touch -d '+1 minute' clean.cu.prehip
  run -0 hipify-perl -inplace clean.cu
  has "$output" "clean.cu.prehip is newer"
}

@test "-examine prints statistics and writes nothing" {
  run -0 --separate-stderr hipify-perl -examine -inplace clean.cu unmapped.cu
  is "$output" ""
  has "$stderr" $'[HIPIFY] info: file \'clean.cu\' statistics:\n  CONVERTED refs count: 4\n  TOTAL lines of code: 10\n  WARNINGS: 0'
  has "$stderr" $'file \'GLOBAL\' statistics:\n  CONVERTED refs count: 6\n  TOTAL lines of code: 16\n  WARNINGS: 1'
  has "$stderr" "  cudaMalloc => hipMalloc: 1"
  has "$stderr" "  cuda_runtime.h => hip/hip_runtime.h: 2"
  is "$(ls -A)" $'clean.cu\nunmapped.cu'
}

@test "-print-stats-csv writes NAME.csv, or what -o-stats names" {
  hipify-clang -no-output -print-stats-csv unmapped.cu
  has "$(<unmapped.cu.csv)" $'CONVERTED refs count;2\nUNCONVERTED refs count;1\nCONVERSION %;66.7'
  has "$(<unmapped.cu.csv)" "CHANGED lines of code;2"
  hipify-clang -no-output -print-stats-csv -o-stats=all.csv clean.cu unmapped.cu
  is "$(grep -c '^file;' all.csv)" 3
}

@test "-quiet-warnings and -whitelist silence findings" {
  for flag in -quiet-warnings -quiet-w -whitelist=other,cudaGraphicsEGL; do
    run -0 hipify-perl -no-output -experimental -miopen "$flag" unmapped.cu
    is "$output" ""
  done
  run -0 hipify-perl -no-output -whitelist=other -novelty unmapped.cu
  has "$output" "[unmapped-api]"
  has "$output" "unknown option -novelty"
}

@test "-exclude-dirs and -exclude-files skip inputs" {
  mkdir old older
  cp clean.cu old
  cp clean.cu older
  hipify-perl -inplace -exclude-dirs="$PWD/old" -exclude-files=x.cu,clean.cu ./clean.cu old/clean.cu older/clean.cu older
  is "$(find . -name '*.prehip')" ./older/clean.cu.prehip
}

@test "the launch syntax flags, and -roc" {
  has "$(hipify-perl -cuda-kernel-execution-syntax clean.cu)" 'fill<<<1, 32>>>'
  has "$(hipify-perl -hip-kernel-execution-syntax -cuda-kernel-execution-syntax clean.cu)" hipLaunchKernelGGL
  printf '#include <cublas_v2.h>\nvoid f(cublasHandle_t h) { cublasDestroy(h); }\n' >blas.cpp
  has "$(hipify-perl blas.cpp)" hipblasDestroy
  is "$(hipify-perl -roc blas.cpp)" "$(cu2hip --roc blas.cpp)"
}

@test "-help and -version" {
  run -0 hipify-perl -help
  has "$output" "-print-stats-csv"
  is "$(hipify-perl -h)" "$output"
  run -0 hipify-perl -version
  has "$output" "HIP version 7.2.0"
}

@test "a file that needs compat headers compiles by itself" {
  put warp.cu <<'EOF'
__global__ void sum(int *out) {
  int value = __dp4a(out[1], out[2], 0);
  for (int step = 16; step > 0; step /= 2) value += __shfl_down_sync(0xffffffff, value, step);
  out[0] = value;
}
EOF
  hipify-perl warp.cu -o out/warp.hip
  is "$(ls -A out)" warp.hip
  is "$(hipify-perl out/warp.hip)" "$(<out/warp.hip)"
  compiles out/warp.hip
}
