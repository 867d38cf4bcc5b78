#include <hip/hip_runtime.h>
#include "cu2hip_compat/texture_references.h"
texture<float, 2> image, other;
#define CHECK(call) do { if (call != hipSuccess) return; } while (0)
#define SMOOTH(reference) reference.filterMode = hipFilterModeLinear

void choose(bool is_smooth) { cu2hip_rebinding(image).filterMode = is_smooth ? hipFilterModeLinear : hipFilterModePoint; }
void repeat(textureReference *reference) { cu2hip_rebinding(reference)->addressMode[1] = hipAddressModeWrap; }
void smooth() { SMOOTH(cu2hip_rebinding(other)); }

void bind(hipArray_t array, bool is_new) {
  image.normalized = 1;
  if (is_new) image.sRGB = 0;
  cu2hip_rebinding(other).normalized = 1;
  CHECK(cu2hipBindTextureToArray(image, array));
  if (is_new) cu2hipBindTextureToArray(other, array);
  cu2hip_rebinding(image).addressMode[0] = hipAddressModeMirror;
}

struct Options { int normalized; };
int unrelated(hipTextureDesc *how, Options &options) {
  how->filterMode = hipFilterModePoint;
  options.normalized = 1;
  return image.normalized;
}
