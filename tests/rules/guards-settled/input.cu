#if __has_include(<nvjpeg.h>)
#include <nvjpeg.h>
#define WITH_SENSORS 1
#define HAVE_NVML
#else
#define WITH_SENSORS 0
#endif
#if WITH_SENSORS || defined(HAVE_NVML)
nvjpegHandle_t off_by_header;
#endif
#if !defined(FOR_AMD) || LEVEL > 2
nvjpegHandle_t off_by_flag;
#endif

#define TRACE 0
#if TRACE
nvjpegHandle_t switched_by_hand;
#endif
#ifdef OTHER
#undef FOR_AMD
#endif
#ifndef FOR_AMD
nvjpegHandle_t may_be_reached;
#endif
