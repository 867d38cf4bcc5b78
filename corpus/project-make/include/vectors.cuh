#pragma once

// y = a * x + b * y
__global__ void combine(double a, const double *x, double b, double *y);
double dot(const double *x, const double *y);
