// The macros of <nv/target>, which choose code by the side that it is compiled for.
#ifndef CU2HIP_NV_TARGET_H
#define CU2HIP_NV_TARGET_H

// Whatever the condition, both branches are parsed, so that each has its types. A dispatch has
// none.
#define CU2HIP_STATEMENTS(...) __VA_ARGS__
#define CU2HIP_BRANCH(statements, ...) {CU2HIP_STATEMENTS statements}
#define CU2HIP_BRANCHES(first, second, ...)                                                        \
  if (1)                                                                                           \
  CU2HIP_BRANCH(first) else CU2HIP_BRANCH(second)
#define NV_IF_TARGET(condition, ...) CU2HIP_BRANCHES(__VA_ARGS__, (), ())
#define NV_IF_ELSE_TARGET NV_IF_TARGET
#define NV_DISPATCH_TARGET(...)                                                                    \
  {                                                                                                \
  }

#endif
