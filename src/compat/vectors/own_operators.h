// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Keeps a program's own operators on vector types in force.
//
// HIP has a template for every operator between a vector and anything else. Given the program's
// operator+(float2, float), `z + 1` would go to HIP's, which fits an int better, and add to both
// elements. These macros follow such an operator with templates that fit as well as HIP's, win the
// tie, convert the operand as CUDA would have, and call the program's.
#ifndef CU2HIP_COMPAT_OWN_OPERATORS_H
#define CU2HIP_COMPAT_OWN_OPERATORS_H

#include "prefer.h"

#if CU2HIP_AMD && defined(__clang__) && defined(__cplusplus)
#include <type_traits>
#include <utility>

namespace cu2hip_operators {

template <class Function> struct operands;
template <class Left, class Right> struct operands<void(Left, Right)> {
  typedef Left left;
  typedef Right right;
};

template <class A, class B>
using alike = std::is_same<typename std::decay<A>::type, typename std::decay<B>::type>;

// Whether `Vector` is the operator's vector, and `Given` must be converted to its other operand.
template <class Vector, class OwnVector, class Given, class Wanted>
using if_converts =
    typename std::enable_if<alike<Vector, OwnVector>::value && !alike<Given, Wanted>::value>::type;
template <class A, class B>
using if_same = typename std::enable_if<std::is_same<A, B>::value>::type;

} // namespace cu2hip_operators

#define CU2HIP_OP_LEFT(parameters) cu2hip_operators::operands<void parameters>::left
#define CU2HIP_OP_RIGHT(parameters) cu2hip_operators::operands<void parameters>::right
#define CU2HIP_OP_SYMBOL(op) std::integral_constant<int, (sizeof #op * 256 + #op[0]) * 256 + #op[1]>

// Each operator gets a double that is only declared. Overload resolution among the doubles, which
// HIP's operators take no part in, tells which of the program's CUDA would have called. `here`
// leads the lookup to those of this namespace that come later.
#define CU2HIP_OP_DOUBLE(op, parameters, here)                                                     \
  struct here;                                                                                     \
  __host__ __device__ cu2hip_operators::operands<void parameters> cu2hip_operator(                 \
      void *, CU2HIP_OP_SYMBOL(op), CU2HIP_OP_LEFT(parameters), CU2HIP_OP_RIGHT(parameters));
#define CU2HIP_OP_IF_CHOSEN(op, parameters, here, ...)                                             \
  cu2hip_operators::if_same<decltype(cu2hip_operator((here *)0, CU2HIP_OP_SYMBOL(op)(),            \
                                                     __VA_ARGS__)),                                \
                            cu2hip_operators::operands<void parameters>>

#define CU2HIP_OP_RESULT(op, parameters)                                                           \
  decltype(operator op(std::declval<CU2HIP_OP_LEFT(parameters)>(),                                 \
                       std::declval<CU2HIP_OP_RIGHT(parameters)>()))
#define CU2HIP_OP_VECTOR_OF HIP_vector_type<Cu2hipElement, cu2hip_rank>
#define CU2HIP_OP_A_VECTOR std::declval<CU2HIP_OP_VECTOR_OF &>()
#define CU2HIP_OP_AN_OTHER std::declval<Cu2hipOther &>()
#define CU2HIP_OP_TEMPLATE(op, parameters, here, vector_side, other_side, ...)                     \
  template <class Cu2hipElement, unsigned cu2hip_rank, class Cu2hipOther,                          \
            cu2hip_operators::if_converts<CU2HIP_OP_VECTOR_OF, vector_side(parameters),            \
                                          Cu2hipOther, other_side(parameters)> * = nullptr,        \
            CU2HIP_OP_IF_CHOSEN(op, parameters, here, __VA_ARGS__) * = nullptr>

// clang-format off
#define CU2HIP_OP_BINARY(op, parameters, here, priority) \
  CU2HIP_OP_DOUBLE(op, parameters, here) \
  CU2HIP_OP_TEMPLATE(op, parameters, here, CU2HIP_OP_LEFT, CU2HIP_OP_RIGHT, CU2HIP_OP_A_VECTOR, CU2HIP_OP_AN_OTHER) \
  static __host__ __device__ inline CU2HIP_OP_RESULT(op, parameters) \
  operator op(const CU2HIP_OP_VECTOR_OF &cu2hip_a, Cu2hipOther cu2hip_b) priority { \
    return operator op(const_cast<CU2HIP_OP_VECTOR_OF &>(cu2hip_a), \
                       static_cast<CU2HIP_OP_RIGHT(parameters)>(cu2hip_b)); \
  } \
  CU2HIP_OP_TEMPLATE(op, parameters, here, CU2HIP_OP_RIGHT, CU2HIP_OP_LEFT, CU2HIP_OP_AN_OTHER, CU2HIP_OP_A_VECTOR) \
  static __host__ __device__ inline CU2HIP_OP_RESULT(op, parameters) \
  operator op(Cu2hipOther cu2hip_a, const CU2HIP_OP_VECTOR_OF &cu2hip_b) priority { \
    return operator op(static_cast<CU2HIP_OP_LEFT(parameters)>(cu2hip_a), \
                       const_cast<CU2HIP_OP_VECTOR_OF &>(cu2hip_b)); \
  }

// HIP's compound assignments are members, so here the vector's type must be spelled out.
#define CU2HIP_OP_COMPOUND(op, parameters, here, priority) \
  CU2HIP_OP_DOUBLE(op, parameters, here) \
  template <class Cu2hipOther, \
            cu2hip_operators::if_converts<int, int, Cu2hipOther, \
                                          CU2HIP_OP_RIGHT(parameters)> * = nullptr, \
            CU2HIP_OP_IF_CHOSEN(op, parameters, here, std::declval<CU2HIP_OP_LEFT(parameters)>(), \
                             CU2HIP_OP_AN_OTHER) * = nullptr> \
  static __host__ __device__ inline CU2HIP_OP_RESULT(op, parameters) \
  operator op(CU2HIP_OP_LEFT(parameters) cu2hip_a, Cu2hipOther cu2hip_b) priority { \
    return operator op(cu2hip_a, static_cast<CU2HIP_OP_RIGHT(parameters)>(cu2hip_b)); \
  }
// clang-format on

// A name of its own for each, since one name in two namespaces can be ambiguous.
#define CU2HIP_OP_HERE(number) CU2HIP_OP_NUMBERED(number)
#define CU2HIP_OP_NUMBERED(number) cu2hip_here_##number

// A prototype and its definition may be in one unit. Then the prototype's templates win.
#define CU2HIP_OWN_OPERATOR(op, parameters)                                                        \
  CU2HIP_OP_BINARY(op, parameters, CU2HIP_OP_HERE(__COUNTER__), CU2HIP_PREFER)
#define CU2HIP_OWN_ASSIGNMENT(op, parameters)                                                      \
  CU2HIP_OP_COMPOUND(op, parameters, CU2HIP_OP_HERE(__COUNTER__), CU2HIP_PREFER)
#define CU2HIP_OWN_OPERATOR_DECLARED(op, parameters)                                               \
  CU2HIP_OP_BINARY(op, parameters, CU2HIP_OP_HERE(__COUNTER__), CU2HIP_PREFER CU2HIP_PREFER)
#define CU2HIP_OWN_ASSIGNMENT_DECLARED(op, parameters)                                             \
  CU2HIP_OP_COMPOUND(op, parameters, CU2HIP_OP_HERE(__COUNTER__), CU2HIP_PREFER CU2HIP_PREFER)

#else
#define CU2HIP_OWN_OPERATOR(op, parameters)
#define CU2HIP_OWN_ASSIGNMENT(op, parameters)
#define CU2HIP_OWN_OPERATOR_DECLARED(op, parameters)
#define CU2HIP_OWN_ASSIGNMENT_DECLARED(op, parameters)
#endif

#endif
