#define OLD_CHECK(call) (call)
