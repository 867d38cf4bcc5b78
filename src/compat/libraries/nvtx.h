// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// NVTX's marks and ranges on ROCTx, which shows their messages. It has no colours, categories,
// payloads or domains, so those are accepted and dropped.
#ifndef CU2HIP_COMPAT_NVTX_H
#define CU2HIP_COMPAT_NVTX_H

#include "roctx.h"

#include <stdint.h>
#include <stdlib.h>

#define CU2HIP_NVTX_VERSION 3
#define CU2HIP_NVTX_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(cu2hipNvtxEventAttributes_t))
#define CU2HIP_NVTX_NO_PUSH_POP_TRACKING (-2)

typedef uint64_t cu2hipNvtxRangeId_t;
typedef struct cu2hipNvtxDomain *cu2hipNvtxDomainHandle_t;
typedef struct cu2hipNvtxString *cu2hipNvtxStringHandle_t;

typedef enum cu2hipNvtxColorType_t {
  CU2HIP_NVTX_COLOR_UNKNOWN,
  CU2HIP_NVTX_COLOR_ARGB
} cu2hipNvtxColorType_t;

typedef enum cu2hipNvtxMessageType_t {
  CU2HIP_NVTX_MESSAGE_UNKNOWN,
  CU2HIP_NVTX_MESSAGE_TYPE_ASCII,
  CU2HIP_NVTX_MESSAGE_TYPE_UNICODE,
  CU2HIP_NVTX_MESSAGE_TYPE_REGISTERED
} cu2hipNvtxMessageType_t;

typedef enum cu2hipNvtxPayloadType_t {
  CU2HIP_NVTX_PAYLOAD_UNKNOWN,
  CU2HIP_NVTX_PAYLOAD_TYPE_UNSIGNED_INT64,
  CU2HIP_NVTX_PAYLOAD_TYPE_INT64,
  CU2HIP_NVTX_PAYLOAD_TYPE_DOUBLE,
  CU2HIP_NVTX_PAYLOAD_TYPE_UNSIGNED_INT32,
  CU2HIP_NVTX_PAYLOAD_TYPE_INT32,
  CU2HIP_NVTX_PAYLOAD_TYPE_FLOAT
} cu2hipNvtxPayloadType_t;

typedef union cu2hipNvtxMessageValue_t {
  const char *ascii;
  const wchar_t *unicode;
  cu2hipNvtxStringHandle_t registered;
} cu2hipNvtxMessageValue_t;

typedef struct cu2hipNvtxEventAttributes_t {
  uint16_t version, size;
  uint32_t category;
  int32_t colorType;
  uint32_t color;
  int32_t payloadType, reserved0;
  union {
    uint64_t ullValue;
    int64_t llValue;
    double dValue;
    uint32_t uiValue;
    int32_t iValue;
    float fValue;
  } payload;
  int32_t messageType;
  cu2hipNvtxMessageValue_t message;
} cu2hipNvtxEventAttributes_t;

static inline void cu2hipNvtxMarkA(const char *message) {
  CU2HIP_ROCTX(void, roctxMarkA, (const char *));
  if (call) {
    call(message);
  }
}

static inline int cu2hipNvtxRangePushA(const char *message) {
  CU2HIP_ROCTX(int, roctxRangePushA, (const char *));
  return call ? call(message) : CU2HIP_NVTX_NO_PUSH_POP_TRACKING;
}

static inline int cu2hipNvtxRangePop(void) {
  CU2HIP_ROCTX(int, roctxRangePop, (void));
  return call ? call() : CU2HIP_NVTX_NO_PUSH_POP_TRACKING;
}

static inline cu2hipNvtxRangeId_t cu2hipNvtxRangeStartA(const char *message) {
  CU2HIP_ROCTX(uint64_t, roctxRangeStartA, (const char *));
  return call ? call(message) : 0;
}

static inline void cu2hipNvtxRangeEnd(cu2hipNvtxRangeId_t range) {
  CU2HIP_ROCTX(void, roctxRangeStop, (uint64_t));
  if (call) {
    call(range);
  }
}

// Room for a wide message as ASCII, with a ? for every other character.
typedef struct cu2hip_nvtx_text {
  char bytes[256];
} cu2hip_nvtx_text;

static inline const char *cu2hip_nvtx_narrow(const wchar_t *wide, cu2hip_nvtx_text *text) {
  size_t length = 0;
  for (; wide && wide[length] && length + 1 < sizeof text->bytes; length++) {
    text->bytes[length] = (char)((unsigned long)wide[length] < 128 ? wide[length] : L'?');
  }
  text->bytes[length] = '\0';
  return text->bytes;
}

static inline const char *cu2hip_nvtx_message(const cu2hipNvtxEventAttributes_t *event,
                                              cu2hip_nvtx_text *text) {
  const int type = event ? event->messageType : 0;
  const char *const message =
      type == CU2HIP_NVTX_MESSAGE_TYPE_ASCII     ? event->message.ascii
      : type == CU2HIP_NVTX_MESSAGE_TYPE_UNICODE ? cu2hip_nvtx_narrow(event->message.unicode, text)
      : type == CU2HIP_NVTX_MESSAGE_TYPE_REGISTERED ? (const char *)event->message.registered
                                                    : NULL;
  return message ? message : "";
}

// The other ways to give one of the calls above its message.
#define CU2HIP_NVTX_FORMS(Result, give, Name)                                                      \
  static inline Result cu2hipNvtx##Name##W(const wchar_t *message) {                               \
    cu2hip_nvtx_text text;                                                                         \
    give cu2hipNvtx##Name##A(cu2hip_nvtx_narrow(message, &text));                                  \
  }                                                                                                \
  static inline Result cu2hipNvtx##Name##Ex(const cu2hipNvtxEventAttributes_t *event) {            \
    cu2hip_nvtx_text text;                                                                         \
    give cu2hipNvtx##Name##A(cu2hip_nvtx_message(event, &text));                                   \
  }                                                                                                \
  static inline Result cu2hipNvtxDomain##Name##Ex(cu2hipNvtxDomainHandle_t domain,                 \
                                                  const cu2hipNvtxEventAttributes_t *event) {      \
    (void)domain;                                                                                  \
    give cu2hipNvtx##Name##Ex(event);                                                              \
  }

CU2HIP_NVTX_FORMS(void, , Mark)
CU2HIP_NVTX_FORMS(int, return, RangePush)
CU2HIP_NVTX_FORMS(cu2hipNvtxRangeId_t, return, RangeStart)
#undef CU2HIP_NVTX_FORMS

static inline int cu2hipNvtxDomainRangePop(cu2hipNvtxDomainHandle_t domain) {
  (void)domain;
  return cu2hipNvtxRangePop();
}

static inline void cu2hipNvtxDomainRangeEnd(cu2hipNvtxDomainHandle_t domain,
                                            cu2hipNvtxRangeId_t range) {
  (void)domain;
  cu2hipNvtxRangeEnd(range);
}

// Every domain is the default one. The name may be narrow or wide.
static inline cu2hipNvtxDomainHandle_t cu2hipNvtxDomainCreate(const void *name) {
  (void)name;
  return NULL;
}

// The handle is a copy of the string, which lasts as long as the program. A list of the copies
// keeps leak checkers quiet.
static inline cu2hipNvtxStringHandle_t
cu2hipNvtxDomainRegisterStringA(cu2hipNvtxDomainHandle_t domain, const char *string) {
  static void *volatile newest;
  const size_t bytes = strlen(string) + 1;
  void **const copy = (void **)malloc(sizeof *copy + bytes);
  (void)domain;
  if (!copy) {
    return NULL;
  }
#if defined(__GNUC__)
  *copy = __atomic_exchange_n(&newest, (void *)copy, __ATOMIC_RELAXED);
#endif
  return (cu2hipNvtxStringHandle_t)memcpy(copy + 1, string, bytes);
}

static inline cu2hipNvtxStringHandle_t
cu2hipNvtxDomainRegisterStringW(cu2hipNvtxDomainHandle_t domain, const wchar_t *string) {
  cu2hip_nvtx_text text;
  return cu2hipNvtxDomainRegisterStringA(domain, cu2hip_nvtx_narrow(string, &text));
}

// In place of the calls that name a thread, category, device or stream, or that set up and end.
static inline void cu2hip_nvtx_drop(int unused, ...) {
  (void)unused;
}
#define cu2hipNvtxIgnore(...) cu2hip_nvtx_drop(0, __VA_ARGS__)

#endif
