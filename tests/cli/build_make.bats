#!/usr/bin/env bats
# Makefiles: what their text becomes, and that the port then links with `make`.
# shellcheck disable=SC2016 # The dollars are make's.

load ../helpers
load ../builds

# port_makefile [OPTION...] <<'EOF' translates a project with that makefile, twice, and sets $made.
port_makefile() {
  put in/Makefile
  [ -e in/main.cu ] || echo '__global__ void k() {} int main() { k<<<1, 1>>>(); }' >in/main.cu
  run cu2hip in -o out "$@"
  [ "$status" -le 1 ]
  made=$(cat out/Makefile)
  cu2hip out -o again --quiet "$@" 2>/dev/null || [ $? = 1 ]
  cmp out/Makefile again/Makefile
}

@test "the corpus's makefiles link" {
  need_hipcc
  for pair in build-files:eight project-make:poisson project-separable:checksum; do
    rm -rf out
    cu2hip "$ROOT/corpus/${pair%:*}" -o out --arch gfx90a
    make_links "${pair#*:}"
  done
}

@test "C, C++, objects after sources and a host link all build, with --rename" {
  need_hipcc
  put in/scale.cu <<'EOF'
__global__ void twice(int *n) { *n *= 2; }
void scale(int *n) { twice<<<1, 1>>>(n); }
EOF
  put in/main.cu <<'EOF'
extern "C" int seven(void);
int *allocate();
__global__ void put(int *n, int value) { *n = value; }
int main() { put<<<1, 1>>>(allocate(), seven()); }
EOF
  echo 'int seven(void) { int new = 7; return new; }' >in/seven.c
  put in/allocate.cpp <<'EOF'
#include <cuda_runtime.h>
int *allocate() { int *n; cudaMalloc(&n, 4); return n; }
EOF
  echo 'int *allocate(); void scale(int *); int main() { scale(allocate()); }' >in/other.cpp
  port_makefile --arch gfx90a --rename <<'EOF'
NVCC = /usr/local/cuda-12.4/bin/nvcc
FLAGS = -std=c++17 -O1 -Xcompiler=-Wall,-fPIC -Xptxas -v
.SUFFIXES: .cu
all: first second
first: main.cu seven.o allocate.o
	$(NVCC) $(FLAGS) $^ -o $@
second: other.o allocate.o $(patsubst %.cu,%.o,$(wildcard sc*.cu))
	$(CXX) $(LDFLAGS) $^ -o $@ -lcudart
seven.o: seven.c
	$(NVCC) $(FLAGS) -c $<
.cu.o:
	$(NVCC) $(FLAGS) -c $<
EOF
  [ "$status" -eq 0 ]
  make_links first second
}

@test "an archive, a device link step and a host link become hipcc's one link" {
  need_hipcc
  put in/two.cu <<'EOF'
static __constant__ int values[2] = {2, 3}, other;
__device__ int two() { return values[0] + other; }
void set(int *from) { cudaMemcpyToSymbol(values, from, 8); }
EOF
  put in/main.cu <<'EOF'
__device__ int two();
__global__ void put(int *n) { *n = two(); }
int main() { put<<<1, 1>>>(nullptr); }
EOF
  port_makefile --arch gfx90a <<'EOF'
OBJECTS = main.o two.a
app: $(OBJECTS) device.o
	g++ $^ -o $@ -L/usr/local/cuda/lib64 -lcudadevrt -lcudart
device.o: $(OBJECTS)
	nvcc -arch=sm_70 -dlink $^ -o $@
two.a: two.o
	nvcc -arch=sm_70 -lib $^ -o $@
%.o: %.cu
	nvcc -arch=sm_70 -dc $< -o $@
EOF
  has "$output" "hipcc now links this"
  make_links app
}

@test "nvcc's flags become hipcc's, and the layout stays" {
  port_makefile <<'EOF'
# nvcc -arch=sm_80 builds it
NVCC   ?= nvcc -ccbin $(CXX)
FLAGS  := -O3 -gencode arch=compute_80,code=sm_80 \
          -gencode=arch=compute_90,code=\"sm_90,compute_90\" -G \
          --default-stream per-thread -fmad=false -maxrregcount 64 -x cu # -lineinfo
FLAGS  += -Xcompiler "-fPIC -fopenmp" $(addprefix -Xcompiler ,$(HOST)) -Xlinker=-rpath,/usr/local/cuda/lib64
HOST    = -arch arm64
a: main.cu
	@echo "nvcc -dc"; $(NVCC) $(FLAGS) -std c++17 -Ia,b $< -lcublas_static -lculibos -lm
EOF
  has "$made" '# nvcc -arch=sm_80 builds it
NVCC   ?= hipcc
FLAGS  := -O3 -g \
          -fgpu-default-stream=per-thread -ffp-contract=off -x hip # -lineinfo
FLAGS  += -fPIC -fopenmp $(HOST) -Wl,-rpath,$(ROCM_PATH)/lib
HOST    = -arch arm64
a: main.cu
	@echo "nvcc -dc"; $(NVCC) $(FLAGS) -std=c++17 -Ia -Ib $< -lhipblas -lm'
}

@test "fast math does not assume away infinities" {
  port_makefile <<<'a: main.cu; nvcc --use_fast_math $<'
  has "$made" -fgpu-approx-transcendentals
  lacks "$made" -ffast-math
  rm -r out again
  port_makefile --rocm 5.7 <<<'a: main.cu; nvcc --use_fast_math $<'
  lacks "$made" -fgpu-approx-transcendentals
}

@test "the host's fast math stays off the kernels" {
  port_makefile <<'EOF'
CXXFLAGS = -O2 -ffast-math
a: main.cu
	nvcc -Xcompiler -Ofast -Xcompiler "$(CXXFLAGS)" $(addprefix -Xcompiler ,$(CXXFLAGS)) $<
EOF
  [ "$(make -sn -C out)" = "hipcc -O3 -Xarch_host -ffast-math -O2 -Xarch_host -ffast-math -O2 -Xarch_host -ffast-math main.cu $PORT_FLAGS" ]
  has "$made" 'CXXFLAGS = -O2 -ffast-math'
}

@test "flags inside make's functions and the shell's quotes keep their shape" {
  port_makefile <<'EOF'
GPUS = $(foreach sm,70 80,-gencode arch=compute_$(sm),code=sm_$(sm))
a: main.cu
	nvcc $(GPUS) -Xlinker '-rpath,$$ORIGIN' $<
EOF
  has "$made" 'GPUS = $(foreach sm,70 80,)'
  has "$made" "'-Wl,-rpath,\$\$ORIGIN'"
}

@test "only host commands that may compile HIP's headers get flags for them" {
  put in/gpu/probe.cpp <<<'#include <cuda_runtime.h>'
  put in/gpu/plain.cpp <<<''
  put in/gpu/Makefile <<<$'all:\n\t$(CXX) -c probe.cpp\n\t$(CXX) -c plain.cpp'
  put in/tool/tool.cpp <<<''
  put in/tool/Makefile <<<'%.o: %.cpp; $(CXX) -c $<'
  port_makefile <<<'export NVCC = nvcc'
  has "$(cat out/gpu/Makefile)" $'-I$(ROCM_PATH)/include -Wno-unused-result -c probe.cpp\n\t$(CXX) -c plain.cpp'
  cmp in/tool/Makefile out/tool/Makefile
}

@test "a variable that only holds the GPU still chooses it" {
  port_makefile <<'EOF'
ARCH = sm_60
a: main.cu
	nvcc -arch=$(ARCH) $<
EOF
  [ "$(make -sn -C out)" = "hipcc  main.cu $PORT_FLAGS" ]
  [ "$(make -sn -C out ARCH=gfx942)" = "hipcc --offload-arch=gfx942 main.cu $PORT_FLAGS" ]
}

@test "a variable that also names a folder is never emptied" {
  port_makefile --arch gfx90a,gfx1100 <<'EOF'
ARCH = sm_60
a: main.cu
	nvcc -arch=$(ARCH) $<
clean:
	rm -rf $(ARCH)/*
EOF
  has "$made" 'ARCH = sm_60'
  has "$made" 'hipcc --offload-arch=gfx90a --offload-arch=gfx1100 $<'
}

@test "--arch reaches a command whose GPUs were conditional, and takes only AMD's names" {
  port_makefile --arch gfx90a <<'EOF'
ifdef SM
GPU = -arch=sm_$(SM)
endif
a: main.cu
	nvcc $(GPU) $<
EOF
  has "$(make -sn -C out)" --offload-arch=gfx90a
  run -2 cu2hip in -o other --arch sm_80
  has "$output" "--arch takes AMD GPUs"
}

@test "variables are followed into included files and sub-makes" {
  put in/config/settings.inc <<<'GPU_FLAGS = -G -dc'
  put in/lib/Makefile <<<'lib.o: lib.cu; $(GPU_CC) $(MORE) $<'
  port_makefile <<'EOF'
include config/settings.inc
export GPU_CC = nvcc
export MORE = -Xcompiler -Wall $(GPU_FLAGS)
EOF
  [ "$(cat out/config/settings.inc)" = 'GPU_FLAGS = -g -fgpu-rdc -c' ]
  has "$made" 'export MORE = -Wall $(GPU_FLAGS)'
}

@test "the toolkit's folder becomes ROCm's, whatever CUDA_HOME says" {
  port_makefile <<'EOF'
CUDA_HOME ?= /usr/local/cuda
CUDA_PATH = device
VERSION := $(shell $(CUDA_HOME)/bin/nvcc --version | sed -n 's/.*release \(.*\),.*/\1/p')
a: main.cu
	$(CUDA_HOME)/bin/nvcc -I$(CUDA_PATH)/include -L$(CUDA_HOME)/targets/x86_64-linux/lib/stubs -DV=$(VERSION) $<
EOF
  [ "$(CUDA_HOME=/cuda ROCM_PATH=/rocm make -sn -C out)" = "/rocm/bin/hipcc -Idevice/include -L/rocm/lib -DV=12.8 main.cu $PORT_FLAGS" ]
}

@test "the standard and the libraries follow what the sources now include" {
  put in/main.cu <<'EOF'
#include <nvtx3/nvToolsExt.h>
#include <thrust/sort.h>
int main() { nvtxRangePushA("all"); }
EOF
  port_makefile <<<$'YEAR = 14\na: main.cu; nvcc -std=c++11 $< -o $@\nNVCCFLAGS = -std=c++$(YEAR)'
  has "$made" 'hipcc -std=c++17 $< -o $@ $(CU2HIP_FLAGS) -lroctx64'
  has "$made" 'NVCCFLAGS = -std=c++17'
}

@test "what cannot be carried over is reported at its line" {
  port_makefile <<'EOF'
a: main.cu
	nvcc -run $< -lnppc
	nvcc -I/usr/local/cuda/samples/common/inc -ptx $<
	nsys profile ./a
EOF
  [ "$status" -eq 1 ]
  has "$output" "Makefile:2:7: error: '-run' has no counterpart in ROCm [build-flag]"
  has "$output" "Makefile:2:15: warning: '-lnppc' has no counterpart in ROCm, and is left out [build-library]"
  has "$output" "Makefile:3:7: warning: ROCm has no folder like the toolkit's 'samples' [build-path]"
  has "$output" "Makefile:4:2: note: 'nsys' is NVIDIA's; ROCm has rocprofv3 [nvidia-tool]"
  has "$made" 'hipcc -run $<'
}

@test "other compilers' flags, and makefiles without CUDA, stay byte for byte" {
  put in/tool/Makefile <<<$'CFLAGS = -arch arm64 -G -Xcompiler -t 4\r\nt: t.c\r\n\t$(CC) $(CFLAGS) $<\r'
  port_makefile <<'EOF'
HOST = -G -Xcompiler -static -arch x86_64
a: main.cu
	libtool --mode=link gcc $(HOST) b.o
	tar -t -x -f cu
EOF
  diff -r in out -x '.cu2hip*' -x main.cu
}

@test "line ends are kept, and --no-build-files copies" {
  port_makefile <<<$'NVCC = /opt/cuda/bin/nvcc \\\r\n  --expt-extended-lambda\r'
  [ "$(grep -c $'\r$' out/Makefile)" -eq "$(wc -l <out/Makefile)" ]
  lacks "$made" expt
  cu2hip in -o plain --no-build-files
  cmp in/Makefile plain/Makefile
}
