struct cudaGraphicsResource;
struct cudaGraphicsResource *resource;
struct cudaExternalMemoryBufferDesc buffer;
// This is a tag in HIP too.
struct cudaChannelFormatDesc format;
