const int FOUR = 4;
unsigned exact(unsigned n) { unsigned all[] = {n, FOUR, 1}; return all[0]; }
