// cuRAND's interface for kernels. Each function is a template over the state of the generator.
#ifndef CURAND_KERNEL_H_
#define CURAND_KERNEL_H_

#include "curand.h"

#ifdef __cplusplus

extern mtgp32_params_fast_t mtgp32dc_params_fast_11213[CURAND_NUM_MTGP32_PARAMS];
static const int mtgpdc_params_11213_num = CURAND_NUM_MTGP32_PARAMS;

#define CU2HIP_SEED(Result, name, ...)                                                             \
  template <class State> CU2HIP_BOTH Result name(__VA_ARGS__) CU2HIP_BODY;
CU2HIP_SEED(void, curand_init, unsigned long long, unsigned long long, unsigned long long, State *)
CU2HIP_SEED(void, curand_init, unsigned *, unsigned, State *)
CU2HIP_SEED(void, curand_init, unsigned *, unsigned, unsigned, State *)
CU2HIP_SEED(void, curand_init, unsigned long long *, unsigned long long, State *)
CU2HIP_SEED(void, curand_init, unsigned long long *, unsigned long long, unsigned long long,
            State *)
CU2HIP_SEED(void, skipahead, unsigned long long, State *)
CU2HIP_SEED(void, skipahead_sequence, unsigned long long, State *)
CU2HIP_SEED(void, skipahead_subsequence, unsigned long long, State *)

#define CU2HIP_DRAW(Result, name, ...)                                                             \
  template <class State> CU2HIP_BOTH Result name(State *, ##__VA_ARGS__) CU2HIP_BODY;
CU2HIP_DRAW(unsigned, curand)
CU2HIP_BOTH unsigned long long curand(curandStateSobol64_t *),
    curand(curandStateScrambledSobol64_t *);
CU2HIP_DRAW(uint4, curand4)
CU2HIP_DRAW(float, curand_uniform)
CU2HIP_DRAW(float4, curand_uniform4)
CU2HIP_DRAW(double, curand_uniform_double)
CU2HIP_DRAW(double2, curand_uniform2_double)
CU2HIP_DRAW(double4, curand_uniform4_double)
CU2HIP_DRAW(float, curand_normal)
CU2HIP_DRAW(float2, curand_normal2)
CU2HIP_DRAW(float4, curand_normal4)
CU2HIP_DRAW(double, curand_normal_double)
CU2HIP_DRAW(double2, curand_normal2_double)
CU2HIP_DRAW(double4, curand_normal4_double)
CU2HIP_DRAW(float, curand_log_normal, float, float)
CU2HIP_DRAW(float2, curand_log_normal2, float, float)
CU2HIP_DRAW(float4, curand_log_normal4, float, float)
CU2HIP_DRAW(double, curand_log_normal_double, double, double)
CU2HIP_DRAW(double2, curand_log_normal2_double, double, double)
CU2HIP_DRAW(double4, curand_log_normal4_double, double, double)
CU2HIP_DRAW(unsigned, curand_poisson, double)
CU2HIP_DRAW(uint4, curand_poisson4, double)
CU2HIP_DRAW(unsigned, curand_discrete, curandDiscreteDistribution_t)
CU2HIP_DRAW(uint4, curand_discrete4, curandDiscreteDistribution_t)
CU2HIP_DRAW(float, curand_mtgp32_single)
CU2HIP_DRAW(float, curand_mtgp32_single_specific, unsigned char, unsigned char)
CU2HIP_DRAW(unsigned, curand_mtgp32_specific, unsigned char, unsigned char)
CU2HIP_BOTH uint4 curand_Philox4x32_10(uint4, uint2);

// Parts of the implementation that a few programs call.
CU2HIP_LOOSE(cu2hip_unknown, curand_M2_double);
CU2HIP_LOOSE(cu2hip_unknown, curand_M2_double4);
CU2HIP_LOOSE(cu2hip_unknown, curand_MRG32k3a);
CU2HIP_LOOSE(cu2hip_unknown, curand_MRGmatMul3x3);
CU2HIP_LOOSE(cu2hip_unknown, curand_MRGmatPow3x3);
CU2HIP_LOOSE(cu2hip_unknown, curand_MRGmatVecMul3x3);
CU2HIP_LOOSE(cu2hip_unknown, curand_MRGmod);
CU2HIP_LOOSE(cu2hip_unknown, curand_MRGmodMul);
CU2HIP_LOOSE(cu2hip_unknown, curand__discrete);
CU2HIP_LOOSE(cu2hip_unknown, curand__discrete4);
CU2HIP_LOOSE(cu2hip_unknown, curand_binary_search_double);
CU2HIP_LOOSE(cu2hip_unknown, curand_box_muller);
CU2HIP_LOOSE(cu2hip_unknown, curand_box_muller2_double);
CU2HIP_LOOSE(cu2hip_unknown, curand_box_muller4);
CU2HIP_LOOSE(cu2hip_unknown, curand_box_muller4_double);
CU2HIP_LOOSE(cu2hip_unknown, curand_box_muller_double);
CU2HIP_LOOSE(cu2hip_unknown, curand_box_muller_mrg);
CU2HIP_LOOSE(cu2hip_unknown, curand_box_muller_mrg_double);
CU2HIP_LOOSE(cu2hip_unknown, curand_poisson_from_normal);
CU2HIP_LOOSE(cu2hip_unknown, curand_poisson_from_normal4);
CU2HIP_LOOSE(cu2hip_unknown, curand_poisson_gammainc);
CU2HIP_LOOSE(cu2hip_unknown, curand_poisson_gammainc4);
CU2HIP_LOOSE(cu2hip_unknown, curand_poisson_knuth);
CU2HIP_LOOSE(cu2hip_unknown, curand_poisson_knuth4);

#endif
#endif
