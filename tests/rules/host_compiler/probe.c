#include "probe.h"
int probe_size(void) { return sizeof(Probe); }
