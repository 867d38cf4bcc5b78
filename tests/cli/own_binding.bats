#!/usr/bin/env bats
# Programs that load CUDA's libraries by name, or carry a copy of its declarations.

load ../helpers

copied_enum() {
  echo 'enum attribute {'
  awk -F'\t' '/^CU_DEVICE_ATTRIBUTE_/ && !seen[$1]++ && n++ < 30 { print $1 " = " n "," }' "$ROOT/mappings/driver.tsv"
  echo '};'
}

@test "loading NVIDIA's library is an error, its name elsewhere a warning, and a message nothing" {
  put a.cpp <<'END'
void *driver = dlopen("libcuda.so.1", RTLD_NOW);
const char *compiler = "/usr/lib/libnvrtc.so";
const char *complaint = "cannot load libcuda.so";
void *other = dlopen("libcudaplugin.so", RTLD_NOW);
END
  run -1 cu2hip a.cpp -o out
  has "$output" "a.cpp:1:23: error: \"libcuda.so.1\" is NVIDIA's library"
  has "$output" 'a.cpp:2:24: warning: '
  [ "$(grep -c '\[own-binding\]' <<<"$output")" = 2 ]
}

@test "a copy of CUDA's declarations is reported once, unless it only stands in for the toolkit" {
  copied_enum | put copy/driver.h
  run -1 cu2hip copy -o out
  has "$output" "driver.h:2:1: error: this file is a copy of CUDA's declarations"
  [ "$(grep -c '\[own-binding\]' <<<"$output")" = 1 ]

  { echo '#ifdef CPU_ONLY' && copied_enum && echo '#endif'; } | put stand-in/driver.h
  run -0 cu2hip stand-in -o out2
  has "$output" Translated
  lacks "$output" own-binding
}

@test "looking a function up by its CUDA name is an error" {
  put main.cu <<'END'
void *next = dlsym(RTLD_NEXT, "cudaMalloc");
void *other = dlsym(RTLD_NEXT, "malloc");
void *own = dlsym(plugin, "cudaPluginStart");
END
  [ "$(findings_of own-binding)" = 1 ]
}

@test "members that a macro declares keep one name, and those that are spelled out stay" {
  put in/table.h <<'END'
#include <cuda_runtime.h>
#define MEMBER(name) decltype(&::name) name = &::name
struct Table { MEMBER(cudaFree); MEMBER(cudaGetDevice); };
struct Own { cudaError_t (*cudaMemset)(void *, int, size_t); };
END
  put in/main.cu <<'END'
#include "table.h"
Own make(cudaError_t (*fill)(void *, int, size_t));
int use(Table *table, int device) { return table->cudaFree(0) || Table().cudaGetDevice(&device); }
int fill() { return make(cudaMemset).cudaMemset(0, 0, 0); }
END
  run -0 cu2hip in -o out
  has "$output" 'main.cu:3:51: warning: cudaFree is called through a table'
  has "$(cat out/main.cu)" 'make(hipMemset).cudaMemset('
  compiles out/main.cu -w
}
