texture<float, 2> image, other;
#define CHECK(call) do { if (call != cudaSuccess) return; } while (0)
#define SMOOTH(reference) reference.filterMode = cudaFilterModeLinear

void choose(bool is_smooth) { image.filterMode = is_smooth ? cudaFilterModeLinear : cudaFilterModePoint; }
void repeat(textureReference *reference) { reference->addressMode[1] = cudaAddressModeWrap; }
void smooth() { SMOOTH(other); }

void bind(cudaArray_t array, bool is_new) {
  image.normalized = 1;
  if (is_new) image.sRGB = 0;
  other.normalized = 1;
  CHECK(cudaBindTextureToArray(image, array));
  if (is_new) cudaBindTextureToArray(other, array);
  image.addressMode[0] = cudaAddressModeMirror;
}

struct Options { int normalized; };
int unrelated(cudaTextureDesc *how, Options &options) {
  how->filterMode = cudaFilterModePoint;
  options.normalized = 1;
  return image.normalized;
}
