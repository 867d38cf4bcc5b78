// Written by scripts/derive-mappings. To change it, edit mappings/derive/curand.rules.
#ifndef CU2HIP_BY_HAND_ONLY
enum {
  CURAND_3RD = 1048576,
  CURAND_BINARY_SEARCH = 1048577,
  CURAND_CHOOSE_BEST = 1048578,
  CURAND_DEFINITION = 1048579,
  CURAND_DEVICE_API = 1048580,
  CURAND_DISCRETE_GAUSS = 1048581,
  CURAND_FAST_REJECTION = 1048582,
  CURAND_HITR = 1048583,
  CURAND_ITR = 1048584,
  CURAND_KNUTH = 1048585,
  CURAND_M1 = 1048586,
  CURAND_M2 = 1048587,
  CURAND_POISSON = 1048588,
  CURAND_REJECTION = 1048589,
};
enum curandDirectionVectorSet {
  CURAND_DIRECTION_VECTORS_32_JOEKUO6 = 101,
  CURAND_DIRECTION_VECTORS_64_JOEKUO6 = 103,
  CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6 = 102,
  CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6 = 104,
};
enum curandOrdering {
  CURAND_ORDERING_PSEUDO_BEST = 100,
  CURAND_ORDERING_PSEUDO_DEFAULT = 101,
  CURAND_ORDERING_PSEUDO_DYNAMIC = 104,
  CURAND_ORDERING_PSEUDO_LEGACY = 103,
  CURAND_ORDERING_PSEUDO_SEEDED = 102,
  CURAND_ORDERING_QUASI_DEFAULT = 201,
};
enum curandRngType {
  CURAND_RNG_PSEUDO_DEFAULT = 400,
  CURAND_RNG_PSEUDO_MRG32K3A = 402,
  CURAND_RNG_PSEUDO_MT19937 = 404,
  CURAND_RNG_PSEUDO_MTGP32 = 403,
  CURAND_RNG_PSEUDO_PHILOX4_32_10 = 405,
  CURAND_RNG_PSEUDO_XORWOW = 401,
  CURAND_RNG_QUASI_DEFAULT = 500,
  CURAND_RNG_QUASI_SCRAMBLED_SOBOL32 = 502,
  CURAND_RNG_QUASI_SCRAMBLED_SOBOL64 = 504,
  CURAND_RNG_QUASI_SOBOL32 = 501,
  CURAND_RNG_QUASI_SOBOL64 = 503,
  CURAND_RNG_TEST = 0,
};
enum curandStatus {
  CURAND_STATUS_ALLOCATION_FAILED = 102,
  CURAND_STATUS_ARCH_MISMATCH = 204,
  CURAND_STATUS_DOUBLE_PRECISION_REQUIRED = 106,
  CURAND_STATUS_INITIALIZATION_FAILED = 203,
  CURAND_STATUS_INTERNAL_ERROR = 999,
  CURAND_STATUS_LAUNCH_FAILURE = 201,
  CURAND_STATUS_LENGTH_NOT_MULTIPLE = 105,
  CURAND_STATUS_NOT_INITIALIZED = 101,
  CURAND_STATUS_OUT_OF_RANGE = 104,
  CURAND_STATUS_PREEXISTING_FAILURE = 202,
  CURAND_STATUS_SUCCESS = 0,
  CURAND_STATUS_TYPE_ERROR = 103,
  CURAND_STATUS_VERSION_MISMATCH = 100,
};
struct curandDistributionM2Shift_st;
typedef cu2hip_unknown curandDistributionM2Shift_t;
struct curandDistributionShift_st;
typedef cu2hip_unknown curandDistributionShift_t;
struct curandDistribution_st;
typedef cu2hip_unknown curandDistribution_t;
struct curandGenerator_st;
struct curandHistogramM2K_st;
typedef cu2hip_unknown curandHistogramM2K_t;
struct curandHistogramM2V_st;
typedef cu2hip_unknown curandHistogramM2V_t;
struct curandHistogramM2_st;
typedef cu2hip_unknown curandHistogramM2_t;
typedef cu2hip_unknown curandMethod;
typedef cu2hip_unknown curandMethod_t;
typedef cu2hip_unknown curandStateTest;
typedef cu2hip_unknown curandStateTest_t;
typedef struct mtgp32_kernel_params mtgp32_kernel_params;
typedef struct mtgp32_kernel_params mtgp32_kernel_params_t;
struct curandDiscreteDistribution_st;
typedef unsigned int curandDirectionVectors32_t[32];
typedef unsigned long long curandDirectionVectors64_t[64];
typedef struct curandGenerator_st *curandGenerator_t;
typedef enum curandStatus curandStatus;
typedef enum curandStatus curandStatus_t;
typedef enum curandRngType curandRngType;
typedef enum curandRngType curandRngType_t;
typedef enum curandOrdering curandOrdering;
typedef enum curandOrdering curandOrdering_t;
typedef enum curandDirectionVectorSet curandDirectionVectorSet;
typedef enum curandDirectionVectorSet curandDirectionVectorSet_t;
typedef struct mtgp32_params_fast mtgp32_params_fast;
typedef struct mtgp32_params_fast mtgp32_params_fast_t;
typedef struct curandDiscreteDistribution_st *curandDiscreteDistribution_t;
#define CURAND_2PI (6.2831855f)
#define CURAND_2PI_DOUBLE CU2HIP_UNKNOWN
#define CURAND_2POW32 CU2HIP_UNKNOWN
#define CURAND_2POW32_DOUBLE CU2HIP_UNKNOWN
#define CURAND_2POW32_INV (2.3283064e-10f)
#define CURAND_2POW32_INV_2PI (1.46291807e-09f)
#define CURAND_2POW32_INV_DOUBLE (2.3283064365386963e-10)
#define CURAND_2POW53_INV_2PI_DOUBLE CU2HIP_UNKNOWN
#define CURAND_2POW53_INV_DOUBLE (1.1102230246251565e-16)
#define CURAND_PI_DOUBLE (3.1415926535897932)
#define CURAND_SQRT2 (1.4142135f)
#define CURAND_SQRT2_DOUBLE (1.4142135623730951)
#endif
