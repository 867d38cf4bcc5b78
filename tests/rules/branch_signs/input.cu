__device__ void chains(float3 &r, int wall, int &count) {
  if (wall == 0) r.x = -r.x;
  else if (wall == 1) r.y *= -1.0f;
  else if (2 == wall) r.y = 0;
  else r.z = fabsf(r.z);
  switch (wall) {
  case 0: r.x = -r.x; break;
  case 1: r.y = -r.y; break;
  default: r.z = -r.z;
  }
  // No last else, no equalities, no float, and no default.
  if (wall == 0) r.x = -r.x; else if (wall == 1) r.y = -r.y;
  if (wall < 0) r.x = -r.x; else if (wall < 9) r.y = -r.y; else r.z = -r.z;
  if (wall == 0) count = -count; else if (wall == 1) r.x = -1.0f; else count = 0;
  switch (wall) {
  case 0: r.x = -r.x; break;
  case 1: r.y = -r.y; break;
  case 2: r.z = -r.z;
  }
}

void on_host(float3 &r, int wall) {
  if (wall == 0) r.x = -r.x; else if (wall == 1) r.y = -r.y; else r.z = -r.z;
}
