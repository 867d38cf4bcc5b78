// Reads GNU make's syntax into statements, words and references, all slices of the text.
// It expands nothing, and takes any bytes.
#ifndef CU2HIP_BUILDFILES_MAKE_SYNTAX_H
#define CU2HIP_BUILDFILES_MAKE_SYNTAX_H

#include "buildfiles/build_file.h"

// Functions and variables are followed no deeper than this.
enum { MAKE_DEEPEST = 24 };

typedef enum { MAKE_ASSIGNMENT, MAKE_RULE, MAKE_RECIPE, MAKE_INCLUDE, MAKE_OTHER } MakeKind;

typedef struct {
  MakeKind kind;
  Text line;  // without its comment
  Text left;  // a variable's name, or the targets of a rule or of a recipe's rule
  Text right; // the value, the included files, or the prerequisites of a rule or of a recipe's rule
  bool is_conditional;
  bool is_foreign; // in a branch for Windows or macOS
  bool exports;
} MakeStatement;

typedef ARRAY(MakeStatement) MakeStatements;

MakeStatements make_parse(Arena *arena, Text text);

// Splits at blanks outside quotes and references. The shell's ; & | and ` are words of their own.
Words make_words(Arena *arena, Text text);
bool make_is_separator(Text word);

typedef struct {
  Text whole;
  Text name;      // of the variable or function
  Text arguments; // of a function, or what follows the colon of $(name:a=b)
  bool is_function;
} MakeReference;

// Finds the first $(...), ${...} or $x in `rest`, and moves `rest` past it.
bool make_next_reference(Text *rest, MakeReference *reference);
Words make_arguments(Arena *arena, const MakeReference *function);
// Whether it is $(addprefix -Xcompiler ,LIST), whose list is for the host's compiler.
bool make_wraps_flags(Arena *arena, const MakeReference *function, const char *wrapper);

#endif
