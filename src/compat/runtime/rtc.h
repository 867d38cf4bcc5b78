// Written by cu2hip. Free to use, change and ship, with no attribution (SPDX: MIT-0).
// Run-time compilation with NVRTC's options, which hipRTC would refuse. They are translated when
// the program runs, since most programs build them from the device's properties.
#ifndef CU2HIP_COMPAT_RTC_H
#define CU2HIP_COMPAT_RTC_H

#include "base.h"

#if CU2HIP_AMD
#include <hip/hiprtc.h>
#include <stdlib.h>
#include <string.h>

// Each program gets a header of this name, which makes unmarked functions run on the device.
#define CU2HIP_RTC_DEFAULT_DEVICE "cu2hip_default_device.h"

static inline hiprtcResult cu2hipRtcCreateProgram(hiprtcProgram *made, const char *source,
                                                  const char *name, int count,
                                                  const char *const *headers,
                                                  const char *const *header_names) {
  if (count < 0 || (count > 0 && (!headers || !header_names))) {
    return HIPRTC_ERROR_INVALID_INPUT;
  }
  const char **const texts = (const char **)malloc(2 * ((size_t)count + 1) * sizeof(char *));
  if (!texts) {
    return HIPRTC_ERROR_OUT_OF_MEMORY;
  }
  const char **const names = texts + count + 1;
  for (int i = 0; i < count; i++) {
    texts[i] = headers[i];
    names[i] = header_names[i];
  }
  texts[count] = "#pragma clang force_cuda_host_device begin\n";
  names[count] = CU2HIP_RTC_DEFAULT_DEVICE;
  const hiprtcResult result = hiprtcCreateProgram(made, source, name, count + 1, texts, names);
  free((void *)texts);
  return result;
}

// NVRTC's log ends in a NUL, which its size counts. hipRTC's has none.
static inline hiprtcResult cu2hipRtcGetProgramLogSize(hiprtcProgram program, size_t *size) {
  const hiprtcResult result =
      size ? hiprtcGetProgramLogSize(program, size) : HIPRTC_ERROR_INVALID_INPUT;
  if (result == HIPRTC_SUCCESS) {
    ++*size;
  }
  return result;
}

static inline hiprtcResult cu2hipRtcGetProgramLog(hiprtcProgram program, char *log) {
  size_t length = 0;
  hiprtcResult result = hiprtcGetProgramLogSize(program, &length);
  result = result == HIPRTC_SUCCESS ? hiprtcGetProgramLog(program, log) : result;
  if (result == HIPRTC_SUCCESS) {
    log[length] = 0;
  }
  return result;
}

typedef struct cu2hip_rtc_option {
  const char *names; // each between spaces
  const char *value; // NULL: it takes none. "*": any.
  // What hipRTC gets in its place. "*" is the value, as an argument of its own.
  const char *hip[3];
} cu2hip_rtc_option;

static inline int cu2hip_rtc_is_named(const char *names, const char *name, size_t length) {
  for (const char *space = names; space[1]; space = strchr(space + 1, ' ')) {
    if (strncmp(space + 1, name, length) == 0 && space[1 + length] == ' ') {
      return 1;
    }
  }
  return 0;
}

// The entry for the option `given`, or NULL. Without an = sign, its value is `next`.
static inline const cu2hip_rtc_option *cu2hip_rtc_find(const char *given, const char *next) {
  static const cu2hip_rtc_option known[] = {
      // hipRTC compiles for the current device unless it is given an AMD target.
      {" --gpu-architecture -arch ", "*", {NULL}},
      {" --include-path -I ", "*", {"-I", "*"}},
      {" --define-macro -D ", "*", {"-D", "*"}},
      {" --undefine-macro -U ", "*", {"-U", "*"}},
      {" --pre-include -include ", "*", {"-include", "*"}},
      // hipRTC's own header needs a later standard than these.
      {" --std -std ", "c++03", {"-std=c++14"}},
      {" --std -std ", "c++11", {"-std=c++14"}},
      {" --device-as-default-execution-space -default-device ",
       NULL,
       {"-include", CU2HIP_RTC_DEFAULT_DEVICE}},
      {" --use_fast_math -use_fast_math ",
       NULL,
       {"-fgpu-flush-denormals-to-zero", "-fno-hip-fp32-correctly-rounded-divide-sqrt",
        "-ffp-contract=fast"}},
      {" --ftz -ftz ", "true", {"-fgpu-flush-denormals-to-zero"}},
      {" --fmad -fmad ", "false", {"-ffp-contract=off"}},
      {" --relocatable-device-code -rdc ", "true", {"-fgpu-rdc"}},
      {" --device-c -dc ", NULL, {"-fgpu-rdc"}},
      {" --device-debug -G ", NULL, {"-g"}},
      {" --generate-line-info -lineinfo ", NULL, {"-gline-tables-only"}},
      {" --disable-warnings ", NULL, {"-w"}},
      // These restate a default, or only tune NVIDIA's compiler.
      {" --ftz -ftz --fmad -fmad --relocatable-device-code -rdc --prec-div -prec-div --prec-sqrt "
       "-prec-sqrt --maxrregcount -maxrregcount --ptxas-options -Xptxas --dopt -dopt "
       "--diag-suppress -diag-suppress --diag-warn -diag-warn --diag-error -diag-error "
       "--optimization-info -opt-info --split-compile -split-compile --Ofast-compile -Ofc "
       "--builtin-move-forward -builtin-move-forward --builtin-initializer-list "
       "-builtin-initializer-list --version-ident -dQ --pch-dir -pch-dir "
       "--frandom-seed -frandom-seed --brief-diagnostics -brief-diag --time -time "
       "--fdevice-time-trace -fdevice-time-trace --create-pch -create-pch --use-pch -use-pch "
       "--pch-verbose -pch-verbose --pch-messages -pch-messages --jump-table-density -jtd "
       "--instantiate-templates-in-pch -instantiate-templates-in-pch --device-stack-protector "
       "-device-stack-protector ",
       "*",
       {NULL}},
      {" --dlink-time-opt -dlto --gen-opt-lto -gen-opt-lto --device-float128 -device-float128 "
       "--extra-device-vectorization "
       "-extra-device-vectorization --restrict -restrict --device-w -dw --extensible-whole-program "
       "-ewp --device-int128 -device-int128 --minimal -minimal --no-source-include "
       "-no-source-include --display-error-number -err-no --no-display-error-number -no-err-no "
       "--pch -pch --no-cache -no-cache --Wno-deprecated-gpu-targets -Wno-deprecated-gpu-targets "
       "--expt-relaxed-constexpr ",
       NULL,
       {NULL}},
  };
  const size_t length = strcspn(given, "= ");
  const char *const value = given[length] ? given + length + 1 : next;
  for (size_t i = 0; i < sizeof known / sizeof *known; i++) {
    const char *const wanted = known[i].value;
    if (cu2hip_rtc_is_named(known[i].names, given, length) &&
        (!wanted || (value && (*wanted == '*' || strcmp(wanted, value) == 0)))) {
      return &known[i];
    }
  }
  return NULL;
}

static inline hiprtcResult cu2hipRtcCompileProgram(hiprtcProgram program, int count,
                                                   const char *const *options) {
  if (count < 0 || (count > 0 && !options)) {
    return HIPRTC_ERROR_INVALID_INPUT;
  }
  const char **const translated = (const char **)malloc((3 * (size_t)count + 1) * sizeof(char *));
  if (!translated) {
    return HIPRTC_ERROR_OUT_OF_MEMORY;
  }
  int used = 0;
  for (int i = 0; i < count; i++) {
    const char *const given = options[i];
    const cu2hip_rtc_option *const option =
        cu2hip_rtc_find(given, i + 1 < count ? options[i + 1] : NULL);
    if (!option || strstr(given, "=gfx")) {
      translated[used++] = given;
      continue;
    }
    const char *const sign = strpbrk(given, "= ");
    const char *const value = !option->value ? NULL : sign ? sign + 1 : options[++i];
    for (int j = 0; j < 3 && option->hip[j]; j++) {
      translated[used++] = *option->hip[j] == '*' ? value : option->hip[j];
    }
  }
  const hiprtcResult result = hiprtcCompileProgram(program, used, translated);
  free((void *)translated);
  return result;
}

#elif CU2HIP_NVIDIA
#include <hip/hiprtc.h>

#define cu2hipRtcCreateProgram(made, source, name, count, headers, names)                          \
  hiprtcCreateProgram(made, source, name, count, (const char **)(headers), (const char **)(names))
#define cu2hipRtcGetProgramLogSize hiprtcGetProgramLogSize
#define cu2hipRtcGetProgramLog hiprtcGetProgramLog
#define cu2hipRtcCompileProgram(program, count, options)                                           \
  hiprtcCompileProgram(program, count, (const char **)(options))
#endif

#endif
