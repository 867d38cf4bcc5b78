#define cuda(call) (void)hip##call
