int one(void) { register int n = 1; return n; }
