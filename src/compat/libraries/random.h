// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// cuRAND's functions for kernels, on hipRAND's states. For XORWOW, Philox and MRG32k3a they give
// the numbers that cuRAND gives: rocRAND has the same recurrences and jumps, but seeds them and
// converts their words in its own way. Any other state goes to hipRAND.
#ifndef CU2HIP_COMPAT_RANDOM_H
#define CU2HIP_COMPAT_RANDOM_H

#include "random_values.h"

#if (CU2HIP_AMD || CU2HIP_NVIDIA) && defined(__cplusplus) && __has_include(<hiprand/hiprand_kernel.h>)
#include <hiprand/hiprand_kernel.h>

// These take any state. The overloads further down are no templates, and so win for theirs.
#define CU2HIP_RAND_FORWARD(Result, name)                                                          \
  template <class State> __device__ inline Result cu2hipRand##name(State *state) {                 \
    return hiprand##name(state);                                                                   \
  }
#define CU2HIP_RAND_FORWARD_LOG(Result, Real, name)                                                \
  template <class State>                                                                           \
  __device__ inline Result cu2hipRand##name(State *state, Real mean, Real deviation) {             \
    return hiprand##name(state, mean, deviation);                                                  \
  }
CU2HIP_RAND_FORWARD(float, _uniform)
CU2HIP_RAND_FORWARD(float4, _uniform4)
CU2HIP_RAND_FORWARD(double, _uniform_double)
CU2HIP_RAND_FORWARD(double2, _uniform2_double)
CU2HIP_RAND_FORWARD(double4, _uniform4_double)
CU2HIP_RAND_FORWARD(float, _normal)
CU2HIP_RAND_FORWARD(float2, _normal2)
CU2HIP_RAND_FORWARD(float4, _normal4)
CU2HIP_RAND_FORWARD(double, _normal_double)
CU2HIP_RAND_FORWARD(double2, _normal2_double)
CU2HIP_RAND_FORWARD(double4, _normal4_double)
CU2HIP_RAND_FORWARD_LOG(float, float, _log_normal)
CU2HIP_RAND_FORWARD_LOG(float2, float, _log_normal2)
CU2HIP_RAND_FORWARD_LOG(float4, float, _log_normal4)
CU2HIP_RAND_FORWARD_LOG(double, double, _log_normal_double)
CU2HIP_RAND_FORWARD_LOG(double2, double, _log_normal2_double)
CU2HIP_RAND_FORWARD_LOG(double4, double, _log_normal4_double)
#undef CU2HIP_RAND_FORWARD_LOG
#undef CU2HIP_RAND_FORWARD

// The Sobol generators of 64 bits give words of that size.
template <class State> __device__ inline auto cu2hipRand(State *state) -> decltype(hiprand(state)) {
  return hiprand(state);
}

template <class State>
__device__ inline void cu2hipRand_init(unsigned long long seed, unsigned long long subsequence,
                                       unsigned long long offset, State *state) {
  hiprand_init(seed, subsequence, offset, state);
}

// A Sobol generator starts from direction vectors.
template <class Word, class... Rest>
__device__ inline void cu2hipRand_init(Word *directions, Rest... rest) {
  hiprand_init(directions, rest...);
}

#if CU2HIP_AMD
namespace cu2hip_rand {

typedef rocrand_state_xorwow xorwow;
typedef rocrand_state_philox4x32_10 philox;
typedef rocrand_state_mrg32k3a mrg;

// An engine's words are protected, so a class derived from it sets them.
template <class Engine> struct seeded : Engine {
  __host__ __device__ explicit seeded(uint64_t seed) : Engine(seed, 0, 0) {}
};
template <> struct seeded<xorwow> : xorwow {
  __host__ __device__ explicit seeded(uint64_t seed) : xorwow(0, 0, 0) {
    cu2hip_rand_seed_xorwow(seed, m_state.x, &m_state.d);
  }
};
template <> struct seeded<mrg> : mrg {
  __host__ __device__ explicit seeded(uint64_t seed) : mrg(0, 0, 0) {
    cu2hip_rand_seed_mrg(seed, m_state.g1, m_state.g2);
  }
};

template <class Engine> __host__ __device__ inline uint32_t bits(Engine *engine) {
  return engine->next();
}
__host__ __device__ inline uint32_t bits(mrg *engine) {
  return cu2hip_rand_mrg_bits(engine->next());
}

// The second parameter chooses the precision.
template <class Engine> __host__ __device__ inline float uniform(Engine *engine, float) {
  return cu2hip_rand_float(engine->next());
}
template <class Engine> __host__ __device__ inline double uniform(Engine *engine, double) {
  const uint32_t low = engine->next();
  return cu2hip_rand_double(low, engine->next());
}
__host__ __device__ inline double uniform(mrg *engine, double) {
  return cu2hip_rand_mrg_double(engine->next());
}
__host__ __device__ inline float uniform(mrg *engine, float) {
  return static_cast<float>(uniform(engine, 0.0));
}

// Philox spends one word on a double that is asked for alone.
template <class Engine> __host__ __device__ inline double lone_double(Engine *engine) {
  return uniform(engine, 0.0);
}
__host__ __device__ inline double lone_double(philox *engine) {
  return (engine->next() + 1.0) / 4294967296.0;
}

template <class Engine> __host__ __device__ inline void normals(Engine *engine, float pair[2]) {
  const float size = uniform(engine, 0.0f);
  cu2hip_rand_normal_floats(size, uniform(engine, 0.0f), pair);
}
template <class Engine> __host__ __device__ inline void normals(Engine *engine, double pair[2]) {
  const double size = uniform(engine, 0.0);
  cu2hip_rand_normal_doubles(size, uniform(engine, 0.0), pair);
}

// The state keeps the second value of a pair for the next call.
#define CU2HIP_RAND_NORMAL(Real)                                                                   \
  template <class Engine> __host__ __device__ inline Real normal(Engine *engine, Real) {           \
    typedef rocrand_device::detail::engine_boxmuller_helper<Engine> spare;                         \
    if (spare::has_##Real(engine)) {                                                               \
      return spare::get_##Real(engine);                                                            \
    }                                                                                              \
    Real pair[2];                                                                                  \
    normals(engine, pair);                                                                         \
    spare::save_##Real(engine, pair[1]);                                                           \
    return pair[0];                                                                                \
  }
CU2HIP_RAND_NORMAL(float)
CU2HIP_RAND_NORMAL(double)
#undef CU2HIP_RAND_NORMAL

// What is done to a normal value.
struct unchanged {
  template <class Real> __host__ __device__ Real operator()(Real value) const { return value; }
};
template <class Real> struct exponential {
  Real mean, deviation;
  __host__ __device__ Real operator()(Real value) const { return exp(mean + deviation * value); }
};

template <class Vector, class Engine, class Shape>
__host__ __device__ inline Vector two_normals(Engine *engine, Shape shape) {
  typename Vector::value_type pair[2];
  normals(engine, pair);
  return Vector(shape(pair[0]), shape(pair[1]));
}
template <class Vector, class Shape>
__host__ __device__ inline Vector four_normals(philox *engine, Shape shape) {
  typename Vector::value_type values[4];
  normals(engine, values);
  normals(engine, values + 2);
  return Vector(shape(values[0]), shape(values[1]), shape(values[2]), shape(values[3]));
}

} // namespace cu2hip_rand

#define CU2HIP_RAND_DRAW(Result, name, State, parameters, ...)                                     \
  __host__ __device__ inline Result cu2hipRand##name(State *state CU2HIP_RAND_##parameters) {      \
    using namespace cu2hip_rand;                                                                   \
    State::base *const engine = state;                                                             \
    return __VA_ARGS__;                                                                            \
  }
#define CU2HIP_RAND_ALONE
#define CU2HIP_RAND_FLOATS , float mean, float deviation
#define CU2HIP_RAND_DOUBLES , double mean, double deviation

#define CU2HIP_RAND_STATE(State)                                                                   \
  __host__ __device__ inline void cu2hipRand_init(unsigned long long seed,                         \
                                                  unsigned long long subsequence,                  \
                                                  unsigned long long offset, State *state) {       \
    cu2hip_rand::seeded<State::base> engine(seed);                                                 \
    engine.discard_subsequence(subsequence);                                                       \
    engine.discard(offset);                                                                        \
    static_cast<State::base &>(*state) = engine;                                                   \
  }                                                                                                \
  CU2HIP_RAND_DRAW(unsigned, , State, ALONE, bits(engine))                                         \
  CU2HIP_RAND_DRAW(float, _uniform, State, ALONE, uniform(engine, 0.0f))                           \
  CU2HIP_RAND_DRAW(double, _uniform_double, State, ALONE, lone_double(engine))                     \
  CU2HIP_RAND_DRAW(float, _normal, State, ALONE, normal(engine, 0.0f))                             \
  CU2HIP_RAND_DRAW(double, _normal_double, State, ALONE, normal(engine, 0.0))                      \
  CU2HIP_RAND_DRAW(float2, _normal2, State, ALONE, two_normals<float2>(engine, unchanged()))       \
  CU2HIP_RAND_DRAW(double2, _normal2_double, State, ALONE,                                         \
                   two_normals<double2>(engine, unchanged()))                                      \
  CU2HIP_RAND_DRAW(float, _log_normal, State, FLOATS,                                              \
                   exponential<float>{mean, deviation}(normal(engine, 0.0f)))                      \
  CU2HIP_RAND_DRAW(double, _log_normal_double, State, DOUBLES,                                     \
                   exponential<double>{mean, deviation}(normal(engine, 0.0)))                      \
  CU2HIP_RAND_DRAW(float2, _log_normal2, State, FLOATS,                                            \
                   two_normals<float2>(engine, exponential<float>{mean, deviation}))               \
  CU2HIP_RAND_DRAW(double2, _log_normal2_double, State, DOUBLES,                                   \
                   two_normals<double2>(engine, exponential<double>{mean, deviation}))

CU2HIP_RAND_STATE(hiprandState)
CU2HIP_RAND_STATE(hiprandStateXORWOW)
CU2HIP_RAND_STATE(hiprandStateMRG32k3a)
CU2HIP_RAND_STATE(hiprandStatePhilox4_32_10)

// A list in braces is worked out from left to right.
CU2HIP_RAND_DRAW(float4, _uniform4, hiprandStatePhilox4_32_10, ALONE,
                 float4{uniform(engine, 0.0f), uniform(engine, 0.0f), uniform(engine, 0.0f),
                        uniform(engine, 0.0f)})
CU2HIP_RAND_DRAW(double2, _uniform2_double, hiprandStatePhilox4_32_10, ALONE,
                 double2{uniform(engine, 0.0), uniform(engine, 0.0)})
CU2HIP_RAND_DRAW(double4, _uniform4_double, hiprandStatePhilox4_32_10, ALONE,
                 double4{uniform(engine, 0.0), uniform(engine, 0.0), uniform(engine, 0.0),
                         uniform(engine, 0.0)})
CU2HIP_RAND_DRAW(float4, _normal4, hiprandStatePhilox4_32_10, ALONE,
                 four_normals<float4>(engine, unchanged()))
CU2HIP_RAND_DRAW(double4, _normal4_double, hiprandStatePhilox4_32_10, ALONE,
                 four_normals<double4>(engine, unchanged()))
CU2HIP_RAND_DRAW(float4, _log_normal4, hiprandStatePhilox4_32_10, FLOATS,
                 four_normals<float4>(engine, exponential<float>{mean, deviation}))
CU2HIP_RAND_DRAW(double4, _log_normal4_double, hiprandStatePhilox4_32_10, DOUBLES,
                 four_normals<double4>(engine, exponential<double>{mean, deviation}))

#undef CU2HIP_RAND_STATE
#undef CU2HIP_RAND_DOUBLES
#undef CU2HIP_RAND_FLOATS
#undef CU2HIP_RAND_ALONE
#undef CU2HIP_RAND_DRAW
#endif

#endif

#endif
