#if __has_include(<nvml.h>)
#include <nvml.h>
#define WITH_SENSORS 1
#define HAVE_NVML
#else
#define WITH_SENSORS 0
#endif
#if WITH_SENSORS || defined(HAVE_NVML)
nvmlDevice_t off_by_header;
#endif
#if !defined(FOR_AMD) || LEVEL > 2
nvmlDevice_t off_by_flag;
#endif

#define TRACE 0
#if TRACE
nvmlDevice_t switched_by_hand;
#endif
#ifdef OTHER
#undef FOR_AMD
#endif
#ifndef FOR_AMD
nvmlDevice_t may_be_reached;
#endif
