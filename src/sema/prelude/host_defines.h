// The words that CUDA adds to the language, and the stand-in for a type that is not known.
// Every other header of the prelude rests on this one.
#ifndef __HOST_DEFINES_H__
#define __HOST_DEFINES_H__

#ifdef __CUDA__
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
#else
#define __launch_bounds__(...)
#define __host__
#define __device__
#define __global__
#define __shared__
#define __constant__
#endif
#define __managed__ __device__
#define __forceinline__ __inline__ __attribute__((always_inline))
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __builtin_align__(bytes) __align__(bytes)
#define __no_return__ __attribute__((noreturn))
#define __thread__ __thread
#define __block_size__(...)
#define __cluster_dims__(...)
#define __local_maxnreg__(...)
#define __maxnreg__(...)
#define __cudart_builtin__
#define __device_builtin__
#define __device_builtin_surface_type__
#define __device_builtin_texture_type__
#define __grid_constant__
#define __inline_hint__
#define __nv_pure__
#define CUDARTAPI
#define CUDARTAPI_CDECL

#define CU2HIP_BOTH __host__ __device__

#ifdef __cplusplus

#define CU2HIP_C extern "C"
#define CU2HIP_DEFAULT(value) = value
// The parameter list of a function whose parameters are not known.
#define CU2HIP_ANY ...
// A template needs a body where a program gives it a type with no linkage, such as a lambda's.
#define CU2HIP_BODY                                                                                \
  {                                                                                                \
    __builtin_trap();                                                                              \
  }

// A value of which nothing is known. It converts from and to anything, and an operator on it gives
// another such value, so it raises no error and lends no type to what is around it.
struct cu2hip_unknown {
  cu2hip_unknown() = default;
  template <class... A> CU2HIP_BOTH constexpr cu2hip_unknown(const A &...) {}
  template <class T> CU2HIP_BOTH operator T() const CU2HIP_BODY;
  CU2HIP_BOTH operator int() const; // a switch and a subscript look at no template
  template <class... A> CU2HIP_BOTH cu2hip_unknown &operator()(A &&...) const CU2HIP_BODY;
  template <class T> CU2HIP_BOTH cu2hip_unknown &operator[](const T &) const CU2HIP_BODY;
  CU2HIP_BOTH cu2hip_unknown &operator*() const;
  CU2HIP_BOTH cu2hip_unknown get() const, base() const; // it is often one of Thrust's iterators
  CU2HIP_BOTH cu2hip_unknown operator+() const;
  CU2HIP_BOTH cu2hip_unknown operator-() const;
  CU2HIP_BOTH cu2hip_unknown operator~() const;
  CU2HIP_BOTH cu2hip_unknown operator!() const;
  CU2HIP_BOTH cu2hip_unknown &operator++();
  CU2HIP_BOTH cu2hip_unknown &operator--();
  CU2HIP_BOTH cu2hip_unknown operator++(int);
  CU2HIP_BOTH cu2hip_unknown operator--(int);

// As friends, the operators are found only where an operand has this type.
#define CU2HIP_OPERATOR(op)                                                                        \
  template <class T> CU2HIP_BOTH cu2hip_unknown operator op(const T &) const CU2HIP_BODY;          \
  template <class T, class U, class = typename Other<T, U>::type>                                  \
  friend CU2HIP_BOTH cu2hip_unknown operator op(const T &, const U &) {                            \
    return {};                                                                                     \
  }
#define CU2HIP_ARITHMETIC(op)                                                                      \
  CU2HIP_OPERATOR(op)                                                                              \
  template <class T> CU2HIP_BOTH cu2hip_unknown &operator op##=(const T &) CU2HIP_BODY;            \
  template <class T, class U, class = typename Other<T, U>::type>                                  \
  friend CU2HIP_BOTH T &operator op##=(T & left, const U &) {                                      \
    return left;                                                                                   \
  }
  // Has a type where only the right operand is unknown.
  template <class T, class U,
            bool = !__is_base_of(cu2hip_unknown, T) && __is_base_of(cu2hip_unknown, U)>
  struct Other {};
  template <class T, class U> struct Other<T, U, true> {
    typedef void type;
  };
  CU2HIP_ARITHMETIC(+)
  CU2HIP_ARITHMETIC(-)
  CU2HIP_ARITHMETIC(*)
  CU2HIP_ARITHMETIC(/)
  CU2HIP_ARITHMETIC(%)
  CU2HIP_ARITHMETIC(&)
  CU2HIP_ARITHMETIC(|)
  CU2HIP_ARITHMETIC(^)
  CU2HIP_ARITHMETIC(<<)
  CU2HIP_ARITHMETIC(>>)
  CU2HIP_OPERATOR(==)
  CU2HIP_OPERATOR(!=)
  CU2HIP_OPERATOR(<)
  CU2HIP_OPERATOR(>)
  CU2HIP_OPERATOR(<=)
  CU2HIP_OPERATOR(>=)
  // A stream stays a stream, so that std::endl may follow.
  template <class S, class U, class = typename S::char_type, class = typename Other<S, U>::type>
  friend S &operator<<(S &stream, const U &) {
    return stream;
  }
#undef CU2HIP_ARITHMETIC
#undef CU2HIP_OPERATOR
};

// A function that takes anything. Device code has no C variadics, so it is a template.
#define CU2HIP_LOOSE(Result, name)                                                                 \
  template <class... Arguments> CU2HIP_BOTH Result name(Arguments &&...) CU2HIP_BODY

// The members of a class that derives from cu2hip_unknown: its name is known, and nothing else.
// The last constructor settles that it is made from an unknown value, which also converts to it.
#define CU2HIP_OPAQUE(Name)                                                                        \
  Name() = default;                                                                                \
  template <class... A> CU2HIP_BOTH constexpr Name(const A &...) {}                                \
  CU2HIP_BOTH constexpr Name(const cu2hip_unknown &) {}

#else

#define CU2HIP_C
#define CU2HIP_DEFAULT(value)
#define CU2HIP_ANY
#define CU2HIP_LOOSE(Result, name) Result name()

// Of C's types, an enumeration converts most freely and still has a name.
typedef enum cu2hip_unknown { cu2hip_unknown_value } cu2hip_unknown;

#endif

// The body of a macro whose value is not known.
#define CU2HIP_UNKNOWN ((cu2hip_unknown)0)

#endif
