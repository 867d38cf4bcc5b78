// Written by scripts/derive-mappings. To change it, edit mappings/derive/nvrtc.rules.
#ifndef CU2HIP_BY_HAND_ONLY
CU2HIP_C nvrtcResult nvrtcAddNameExpression(nvrtcProgram, const char *);
CU2HIP_C nvrtcResult nvrtcCompileProgram(nvrtcProgram, int, const char *const *);
CU2HIP_C nvrtcResult nvrtcCreateProgram(nvrtcProgram *, const char *, const char *, int, const char *const *, const char *const *);
CU2HIP_C nvrtcResult nvrtcDestroyProgram(nvrtcProgram *);
CU2HIP_C nvrtcResult nvrtcGetCUBIN(nvrtcProgram, char *);
CU2HIP_C nvrtcResult nvrtcGetCUBINSize(nvrtcProgram, size_t *);
CU2HIP_C const char * nvrtcGetErrorString(nvrtcResult);
CU2HIP_C nvrtcResult nvrtcGetLTOIR(nvrtcProgram, char *);
CU2HIP_C nvrtcResult nvrtcGetLTOIRSize(nvrtcProgram, size_t *);
CU2HIP_C nvrtcResult nvrtcGetLoweredName(nvrtcProgram, const char *, const char **);
CU2HIP_C nvrtcResult nvrtcGetNVVM(nvrtcProgram, char *);
CU2HIP_C nvrtcResult nvrtcGetNVVMSize(nvrtcProgram, size_t *);
nvrtcResult nvrtcGetNumSupportedArchs(CU2HIP_ANY);
nvrtcResult nvrtcGetOptiXIR(CU2HIP_ANY);
nvrtcResult nvrtcGetOptiXIRSize(CU2HIP_ANY);
nvrtcResult nvrtcGetPCHCreateStatus(CU2HIP_ANY);
nvrtcResult nvrtcGetPCHHeapSize(CU2HIP_ANY);
nvrtcResult nvrtcGetPCHHeapSizeRequired(CU2HIP_ANY);
CU2HIP_C nvrtcResult nvrtcGetPTX(nvrtcProgram, char *);
CU2HIP_C nvrtcResult nvrtcGetPTXSize(nvrtcProgram, size_t *);
CU2HIP_C nvrtcResult nvrtcGetProgramLog(nvrtcProgram, char *);
CU2HIP_C nvrtcResult nvrtcGetProgramLogSize(nvrtcProgram, size_t *);
nvrtcResult nvrtcGetSupportedArchs(CU2HIP_ANY);
nvrtcResult nvrtcGetTileIR(CU2HIP_ANY);
nvrtcResult nvrtcGetTileIRSize(CU2HIP_ANY);
nvrtcResult nvrtcSetFlowCallback(CU2HIP_ANY);
nvrtcResult nvrtcSetPCHHeapSize(CU2HIP_ANY);
CU2HIP_C nvrtcResult nvrtcVersion(int *, int *);
#endif
