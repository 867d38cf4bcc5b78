#include <dlfcn.h>
void *driver = dlopen("libcuda.so.1", RTLD_NOW);
const char *compiler = "/usr/lib/libnvrtc.so";
void *next = dlsym(RTLD_NEXT, "cudaMalloc");
// These are not CUDA's.
const char *complaint = "cannot load libcuda.so";
void *plugin = dlopen("libcudaplugin.so", RTLD_NOW);
void *start = dlsym(plugin, "cudaPluginStart");
