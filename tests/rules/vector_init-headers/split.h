// One unit makes this a vector, and the other a struct.
static Cell cell() { return {1}; }
