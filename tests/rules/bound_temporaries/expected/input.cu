#include <hip/hip_runtime.h>
#include "cu2hip_compat/temporary.h"
struct Table { int bias = 0; };
struct Cursor {
  int at;
  const Table &table;
  __device__ explicit Cursor(int end) : at(end), table(cu2hip_temporary(Table())) {}
  // This stays.
  __device__ Cursor(const Table &t, int start) : at(start + t.bias), table(t) {}
};
