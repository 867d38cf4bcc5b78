// Both units make this a vector of four.
inline Wide unit() { return {1}; }
