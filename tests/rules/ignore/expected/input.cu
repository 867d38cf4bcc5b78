#include <hip/hip_runtime.h>
__managed__ int total; // cu2hip: ignore[managed-memory]
// cu2hip: ignore[unmapped-api]
hipError_t status = cudaErrorInvalidPc;
hipError_t reported = cudaErrorInvalidPc;
hipStream_t stream; // cu2hip: ignore[unmapped-api]
// cu2hip: off
cudaEvent_t event;
// cu2hip: on
