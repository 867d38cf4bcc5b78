// The C++ overloads of the runtime's functions: they take typed pointers, kernels and symbols.
#if !defined(CU2HIP_RUNTIME_OVERLOADS_H) && defined(__cplusplus)
#define CU2HIP_RUNTIME_OVERLOADS_H

#include "cuda_runtime_api.h"

template <class T> CU2HIP_BOTH cudaError_t cudaMalloc(T **, size_t) CU2HIP_BODY;
cudaError_t cudaMallocHost(void **, size_t, unsigned);
template <class T> cudaError_t cudaMallocHost(T **, size_t, unsigned = 0) CU2HIP_BODY;
template <class T>
cudaError_t cudaMallocManaged(T **, size_t, unsigned = cudaMemAttachGlobal) CU2HIP_BODY;
template <class T> cudaError_t cudaMallocPitch(T **, size_t *, size_t, size_t) CU2HIP_BODY;
cudaError_t cudaMallocAsync(void **, size_t, cudaMemPool_t, cudaStream_t);
template <class T>
cudaError_t cudaMallocAsync(T **, size_t, cudaMemPool_t, cudaStream_t) CU2HIP_BODY;
template <class T> cudaError_t cudaMallocAsync(T **, size_t, cudaStream_t) CU2HIP_BODY;
template <class T>
cudaError_t cudaMallocFromPoolAsync(T **, size_t, cudaMemPool_t, cudaStream_t) CU2HIP_BODY;
template <class T> cudaError_t cudaHostAlloc(T **, size_t, unsigned) CU2HIP_BODY;
template <class T> cudaError_t cudaHostGetDevicePointer(T **, void *, unsigned) CU2HIP_BODY;
template <class T>
cudaError_t cudaStreamAttachMemAsync(cudaStream_t, T *, size_t = 0,
                                     unsigned = cudaMemAttachSingle) CU2HIP_BODY;
cudaError_t cudaEventCreate(cudaEvent_t *, unsigned);
template <class T> cudaChannelFormatDesc cudaCreateChannelDesc() CU2HIP_BODY;

// CUDA gives the last parameter of these a default, and HIP does not.
cudaError_t cudaGraphInstantiateWithFlags(cudaGraphExec_t *, cudaGraph_t, unsigned long long = 0);
cudaError_t cudaLaunchCooperativeKernelMultiDevice(cudaLaunchParams *, int, unsigned = 0);
cudaError_t cudaMalloc3DArray(cudaArray_t *, const cudaChannelFormatDesc *, cudaExtent,
                              unsigned = 0);
cudaError_t cudaMemcpy2DArrayToArray(cudaArray_t, size_t, size_t, cudaArray_const_t, size_t, size_t,
                                     size_t, size_t, cudaMemcpyKind = cudaMemcpyDeviceToDevice);
cudaError_t cudaSignalExternalSemaphoresAsync(const cudaExternalSemaphore_t *,
                                              const cudaExternalSemaphoreSignalParams *, unsigned,
                                              cudaStream_t = 0);
cudaError_t cudaWaitExternalSemaphoresAsync(const cudaExternalSemaphore_t *,
                                            const cudaExternalSemaphoreWaitParams *, unsigned,
                                            cudaStream_t = 0);

// CUDA 13 changed these, and programs are written for either form.
cudaError_t cudaMemAdvise(const void *, size_t, cudaMemoryAdvise, cudaMemLocation);
cudaError_t cudaMemPrefetchAsync(const void *, size_t, cudaMemLocation, unsigned, cudaStream_t = 0);
cudaError_t cudaGraphInstantiate(cudaGraphExec_t *, cudaGraph_t, unsigned long long = 0);

template <class T> cudaError_t cudaGetSymbolAddress(void **, const T &) CU2HIP_BODY;
template <class T> cudaError_t cudaGetSymbolSize(size_t *, const T &) CU2HIP_BODY;
template <class T>
cudaError_t cudaMemcpyToSymbol(const T &, const void *, size_t, size_t = 0,
                               cudaMemcpyKind = cudaMemcpyHostToDevice) CU2HIP_BODY;
template <class T>
cudaError_t cudaMemcpyToSymbolAsync(const T &, const void *, size_t, size_t = 0,
                                    cudaMemcpyKind = cudaMemcpyHostToDevice,
                                    cudaStream_t = 0) CU2HIP_BODY;
template <class T>
cudaError_t cudaMemcpyFromSymbol(void *, const T &, size_t, size_t = 0,
                                 cudaMemcpyKind = cudaMemcpyDeviceToHost) CU2HIP_BODY;
template <class T>
cudaError_t cudaMemcpyFromSymbolAsync(void *, const T &, size_t, size_t = 0,
                                      cudaMemcpyKind = cudaMemcpyDeviceToHost,
                                      cudaStream_t = 0) CU2HIP_BODY;

template <class T>
CU2HIP_BOTH cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *, T *) CU2HIP_BODY;
template <class T> cudaError_t cudaFuncSetAttribute(T *, cudaFuncAttribute, int) CU2HIP_BODY;
template <class T> cudaError_t cudaFuncSetCacheConfig(T *, cudaFuncCache) CU2HIP_BODY;
template <class T> cudaError_t cudaFuncSetSharedMemConfig(T *, cudaSharedMemConfig) CU2HIP_BODY;
template <class T>
cudaError_t cudaLaunchKernel(T *, dim3, dim3, void **, size_t = 0, cudaStream_t = 0) CU2HIP_BODY;
template <class T>
cudaError_t cudaLaunchCooperativeKernel(T *, dim3, dim3, void **, size_t = 0,
                                        cudaStream_t = 0) CU2HIP_BODY;
template <class... P, class... A>
cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t *, void (*)(P...), A &&...) CU2HIP_BODY;
template <class T> cudaError_t cudaLaunch(T *) CU2HIP_BODY;
template <class T> cudaError_t cudaSetupArgument(T, size_t) CU2HIP_BODY;
template <class T>
CU2HIP_BOTH cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *, T, int,
                                                                      size_t) CU2HIP_BODY;
template <class T>
CU2HIP_BOTH cudaError_t
cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *, T, int, size_t, unsigned) CU2HIP_BODY;
template <class T>
CU2HIP_BOTH cudaError_t cudaOccupancyMaxPotentialBlockSize(int *, int *, T, size_t = 0,
                                                           int = 0) CU2HIP_BODY;
template <class T>
CU2HIP_BOTH cudaError_t cudaOccupancyMaxPotentialBlockSizeWithFlags(int *, int *, T, size_t = 0,
                                                                    int = 0,
                                                                    unsigned = 0) CU2HIP_BODY;
template <class T>
cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(size_t *, T, int, int) CU2HIP_BODY;

// The rarer overloads are known only by their result. A call that fits the C function takes that.
template <class... A> cudaError_t cudaGraphAddMemcpyNodeToSymbol(A &&...) CU2HIP_BODY;
template <class... A> cudaError_t cudaGraphAddMemcpyNodeFromSymbol(A &&...) CU2HIP_BODY;
template <class... A> cudaError_t cudaGraphMemcpyNodeSetParamsToSymbol(A &&...) CU2HIP_BODY;
template <class... A> cudaError_t cudaGraphMemcpyNodeSetParamsFromSymbol(A &&...) CU2HIP_BODY;
template <class... A> cudaError_t cudaGraphExecMemcpyNodeSetParamsToSymbol(A &&...) CU2HIP_BODY;
template <class... A> cudaError_t cudaGraphExecMemcpyNodeSetParamsFromSymbol(A &&...) CU2HIP_BODY;
cudaError_t cudaUserObjectCreate(...);
template <class... A> cudaError_t cudaBindTexture(A &&...) CU2HIP_BODY;
template <class... A> cudaError_t cudaBindTexture2D(A &&...) CU2HIP_BODY;
template <class... A> cudaError_t cudaBindTextureToArray(A &&...) CU2HIP_BODY;
template <class... A> cudaError_t cudaBindTextureToMipmappedArray(A &&...) CU2HIP_BODY;
template <class... A> cudaError_t cudaUnbindTexture(A &&...) CU2HIP_BODY;
template <class... A> cudaError_t cudaGetTextureAlignmentOffset(A &&...) CU2HIP_BODY;
cudaError_t cudaStreamUpdateCaptureDependencies(...);
cudaError_t cudaGraphAddDependencies(...);
cudaError_t cudaGraphRemoveDependencies(...);
cudaError_t cudaGraphAddNode(...);
cudaError_t cudaGraphGetEdges(...);
cudaError_t cudaGraphNodeGetDependencies(...);
cudaError_t cudaGraphNodeGetDependentNodes(...);
cudaError_t cudaMemcpyBatchAsync(...);
cudaError_t cudaMemcpy3DBatchAsync(...);
cudaError_t cudaGetDriverEntryPoint(...);

#endif
