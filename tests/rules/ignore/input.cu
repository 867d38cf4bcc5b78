__managed__ int total; // cu2hip: ignore[managed-memory]
// cu2hip: ignore[unmapped-api]
cudaError_t status = cudaErrorInvalidPc;
cudaError_t reported = cudaErrorInvalidPc;
cudaStream_t stream; // cu2hip: ignore[unmapped-api]
// cu2hip: off
cudaEvent_t event;
// cu2hip: on
