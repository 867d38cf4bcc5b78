#ifndef SOLVER_H
#define SOLVER_H

#include <cuda_runtime_api.h>

// Solves the one-dimensional Poisson equation. Both vectors are on the device, and `rhs` is used up.
cudaError_t solvePoisson(double *rhs, double *solution, int *iterations);

#endif
