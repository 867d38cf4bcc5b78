// hipify-perl and hipify-clang differ in where they write and in how they print statistics.
// A flavour says which of the two cu2hip stands in for.
#ifndef CU2HIP_HIPIFY_FLAVOUR_H
#define CU2HIP_HIPIFY_FLAVOUR_H

// Whose conventions hold where the two differ. `cu2hip hipify` has hipify-perl's.
typedef enum { FLAVOUR_PERL, FLAVOUR_CLANG } Flavour;

#endif
