NVCC := nvcc
NVCCFLAGS := -std=c++17 -gencode arch=compute_80,code=sm_80 -gencode arch=compute_90,code=sm_90

checksum: main.o crc.o
	$(NVCC) $(NVCCFLAGS) -rdc=true $^ -o $@

%.o: %.cu crc.cuh
	$(NVCC) $(NVCCFLAGS) -dc $< -o $@
