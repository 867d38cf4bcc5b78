// Translates the setup.py of a PyTorch extension. ROCm's PyTorch builds a CUDAExtension with hipcc
// and hands it the "nvcc" flags as they are, so the flags and libraries change and the names stay.
#ifndef CU2HIP_BUILDFILES_PYTHON_H
#define CU2HIP_BUILDFILES_PYTHON_H

#include "buildfiles/build_file.h"

typedef enum { PYTHON_NAME, PYTHON_STRING, PYTHON_MARK, PYTHON_LINE_END } PythonKind;

typedef struct {
  PythonKind kind;
  Text text;
  Text inside; // of a string
  Text owner;  // the key, parameter or variable that it is a value of
} PythonToken;

typedef ARRAY(PythonToken) PythonTokens;

PythonTokens python_read_tokens(Arena *arena, Text text);

// Whether the script builds an extension through torch.utils.cpp_extension.
bool python_builds_extension(Text text);
void python_translate(const BuildFile *file);
// Reports a script of plain setuptools that gives .cu files to nvcc. False if it is not one.
bool python_report_own_nvcc(const BuildFile *file);

#endif
