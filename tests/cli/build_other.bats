#!/usr/bin/env bats
# setup.py, the compile database, scripts and build systems that are not translated.

load ../helpers

@test "setup.py gets hipcc's flags and ROCm's libraries, and keeps PyTorch's names" {
  put in/setup.py <<'EOF'
from torch.utils.cpp_extension import CUDAExtension, CUDA_HOME
device = [
    '-O3',
    '-gencode', f'arch=compute_{sm},code=sm_{sm}',
    '--expt-relaxed-constexpr',
    '-Xcompiler', '-Wall,-fPIC',
    '-U__CUDA_NO_HALF_OPERATORS__',
]
if fast:
    device.append("--threads=4")
    device.append("-Xptxas")
    device.append("-v")
device += ["-arch=sm_" + sm]  # -lineinfo
CUDAExtension("op", glob("*.cu"), libraries=["cublas", "z"],
              extra_compile_args={"cxx": ["-G"], "nvcc": device + ["-G"]})
EOF
  run -0 cu2hip in -o out --rename --arch gfx90a
  has "$output" "Next: pip install --no-build-isolation out/"
  diff <(sed '1,/^$/d' out/setup.py) - <<'EOF'
from torch.utils.cpp_extension import CUDAExtension, ROCM_HOME as CUDA_HOME
device = [
    '-O3',
    '--offload-arch=gfx90a',
    '-Wall', '-fPIC',
    '-U__HIP_NO_HALF_OPERATORS__',
]
if fast:
    pass
device += ["--offload-arch=gfx90a"]  # -lineinfo
CUDAExtension("op", glob("*.hip"), libraries=["hipblas", "z"],
              extra_compile_args={"cxx": ["-G"], "nvcc": device + ["-g"]})
EOF
  cu2hip out -o again --rename --arch gfx90a
  cmp out/setup.py again/setup.py
}

@test "PyTorch's own names are left to its renaming" {
  put in/op.cu <<'EOF'
#include <ATen/cuda/CUDAContext.h>
#include <c10/cuda/CUDAGuard.h>
#include <torch/extension.h>
__global__ void k() {}
void run(at::Tensor x) {
  const at::cuda::OptionalCUDAGuard guard(x.device());
  cudaStream_t stream = c10::cuda::getCurrentCUDAStream();
  k<<<1, 1, 0, stream>>>();
  C10_CUDA_KERNEL_LAUNCH_CHECK();
  x.cuda().is_cuda();
}
EOF
  cu2hip in -o out
  diff <(sed s/cudaStream_t/hipStream_t/ in/op.cu) <(grep -v hip/hip_runtime.h out/op.cu)
}

@test "PyTorch's warp size beside CUDA's warp functions is reported" {
  put in/mixed.cu <<'EOF'
#include <ATen/ATen.h>
#define WARP_BALLOT(p) __ballot_sync(~0u, p)
__device__ float sum(float x, int warp_size) {
  for (int by = C10_WARP_SIZE / 2; by; by /= 2) x += __shfl_down_sync(~0u, x, by);
  return x + WARP_BALLOT(warp_size);
}
EOF
  sed 's/__shfl_down_sync(~0u, /WARP_SHFL_DOWN(/; /#define/d' in/mixed.cu >in/pure.cu
  run -0 cu2hip check in
  has "$output" 'mixed.cu:4:17: warning'
  has "$output" '1 warning'
}

@test "the compile database is written again for the output" {
  put in/src/main.cu <<<'__global__ void k() {}'
  put in/host.cpp <<<'#include <cuda_runtime.h>'
  put in/include/a.h <<<''
  put build/flags.rsp <<<"-I$PWD/in/include --expt-relaxed-constexpr"
  put build/compile_commands.json <<EOF
[{"directory": "$PWD/build", "file": "$PWD/in/src/main.cu",
  "command": "/usr/local/cuda/bin/nvcc --options-file flags.rsp -arch=sm_80 -DA=\"b c\" -x cu -c $PWD/in/src/main.cu"},
 {"directory": "$PWD/in", "file": "host.cpp", "arguments": ["g++", "-Iinclude", "-c", "host.cpp"]}]
EOF
  ROCM_PATH=/rocm cu2hip in -o out -p build --arch gfx90a --rename
  diff <(jq -r '.[] | .directory, .file, (.arguments | join("|"))' out/compile_commands.json) - <<EOF
$PWD/build
$PWD/out/src/main.hip
hipcc|--offload-arch=gfx90a|-I$PWD/out/include|-DA=b c|-x|hip|-c|$PWD/out/src/main.hip|-fno-strict-aliasing|-fno-strict-return|-Xarch_host|-fwrapv|-Wno-unused-value
$PWD/out
host.cpp
g++|-Iinclude|-c|host.cpp|-D__HIP_PLATFORM_AMD__|-I/rocm/include|-Wno-unused-result
EOF
}

@test "scripts are copied, with one note for each of NVIDIA's tools" {
  put in/run.sh <<'EOF'
# ncu in a comment
nvcc main.cu && nvcc other.cu
/usr/bin/nvidia-smi -L; ncu ./a.out; nsys profile ./a.out
EOF
  run -0 cu2hip in -o out
  cmp in/run.sh out/run.sh
  [ "$(grep -c nvidia-tool <<<"$output")" -eq 4 ]
  has "$output" "run.sh:2:1: note: 'nvcc' is NVIDIA's; ROCm has hipcc"
  has "$output" "run.sh:3:25: note: 'ncu' is NVIDIA's; ROCm has rocprof-compute"
}

@test "a build system that is not translated gets a warning" {
  put in/meson.build <<<"project('a', 'cuda')"
  put in/plain/meson.build <<<"project('b', 'c')"
  run -0 cu2hip in -o out
  has "$output" "in/meson.build:1:15: warning: Meson files are not translated"
  lacks "$output" plain/meson.build
}

@test "a setup.py that runs nvcc by itself is an error, whatever its comments say" {
  put in/setup.py <<'EOF'
# Taken from torch/utils/cpp_extension.py
compiler = os.path.join(cuda_home, "bin", "nvcc")
setup(ext_modules=[Extension("op", ["op.cu"])])
EOF
  put in/wrapper/setup.py <<<'assert shutil.which("nvcc")'
  run -1 cu2hip in -o out
  has "$output" "in/setup.py:2:44: error: this script compiles with nvcc by itself"
  has "$output" "wrapper/setup.py:1:22: warning"
}

@test "setup.py gets an answer where it asks for nvcc's release or for PyTorch's GPUs" {
  put in/setup.py <<'EOF'
import os, subprocess
def unused():
    from torch.utils.cpp_extension import CUDAExtension
    return subprocess.run([os.path.join(home, "bin", "nvcc"), "--list-gpu-arch"])
print(subprocess.check_output([home + "/bin/nvcc", "-V"], text=True).split()[-2])
print(subprocess.check_output([
    os.path.join(home, "bin", "nvcc"), "--version"
]).split()[-1].decode())
print(torch.cuda.get_gencode_flags().replace("compute=", "arch=").split())
EOF
  run -0 cu2hip in -o out --cuda 12.4
  has "$output" 'setup.py:4:55: warning: this looks for nvcc'
  has "$output" '1 warning'
  [ "$(python3 out/setup.py | xargs)" = '12.4, V12.4.0 []' ]
}
