// Both units make this a vector of four.
inline Wide unit() { return {1, 0, 0, 0}; }
