typedef float Real;
float scale(float x);
float scale(double x);
namespace other { float scale(float x); }
