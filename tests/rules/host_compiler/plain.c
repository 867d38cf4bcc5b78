typedef struct { float x, y, z, w; } float4;
float4 origin;
