cudaStream_t before;
#endif
const char *comment = "/*";
/* cudaStream_t after;
