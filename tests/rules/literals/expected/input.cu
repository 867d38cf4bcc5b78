#include <hipblas/hipblas.h>
#include <hip/hip_runtime.h>
typedef hipError_t Status;
struct Job { Status error; int code; };
#define MISALIGNED 716
int numbers(Job job, hipblasStatus_t status, hipblasOperation_t operation) {
  if (job.error == 20) return 1;
  if (hipDeviceSynchronize() == MISALIGNED) return 2;
  switch (status) {
  case 0: break;
  case 7: return 3;
  }
  if (0 == operation) return 4;
  // These mean the same.
  const int error = job.code;
  return job.error == 0 || job.error == 2 || job.error != 700 || status != 0 || error == 20;
}
