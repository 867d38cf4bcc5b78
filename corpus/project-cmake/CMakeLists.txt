cmake_minimum_required(VERSION 3.21)
set(CMAKE_CUDA_ARCHITECTURES 80)
project(equalize LANGUAGES CXX CUDA)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CUDA_STANDARD 17)
find_package(CUDAToolkit REQUIRED)

add_library(imaging STATIC imaging/histogram.cu imaging/equalize.cu)
target_include_directories(imaging PUBLIC imaging/include)
target_compile_definitions(imaging PUBLIC GREY_LEVELS=64)
target_compile_options(imaging PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:-lineinfo>)
target_link_libraries(imaging PUBLIC CUDA::cudart)

add_executable(equalize main.cpp)
target_link_libraries(equalize PRIVATE imaging)
