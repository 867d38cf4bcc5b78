CUDA_HOME ?= /usr/local/cuda
NVCC ?= nvcc
CPPFLAGS = -Iinclude -DGRID_POINTS=64
NVCCFLAGS = -O2 -std=c++17 -arch=sm_80 -Xcompiler -Wall
CXXFLAGS = -O2 -std=c++17 -I$(CUDA_HOME)/include
OBJECTS = main.o solver.o vectors.o

poisson: $(OBJECTS)
	$(NVCC) $(NVCCFLAGS) -o $@ $^

%.o: src/%.cu include/solver.h include/vectors.cuh
	$(NVCC) $(CPPFLAGS) $(NVCCFLAGS) -c $< -o $@

%.o: src/%.cpp include/solver.h
	$(CXX) $(CPPFLAGS) $(CXXFLAGS) -c $< -o $@

clean:
	rm -f poisson $(OBJECTS)

.PHONY: clean
