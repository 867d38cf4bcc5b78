#define CHECK(call) (call)
