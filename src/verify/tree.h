// A tree is the files that a build reads: a program as it is, or its translation in a folder of
// ours.
#ifndef CU2HIP_VERIFY_TREE_H
#define CU2HIP_VERIFY_TREE_H

#include "port/port.h"
#include "verify/recipe.h"

typedef struct {
  const char *top;         // the original folder that holds the program and the siblings it uses
  const char *folder;      // what stands for `top` in the build, and where compilers are started
  Port *port;              // NULL for the original
  unsigned least_standard; // the oldest C++ that the translation's headers take, as 17; 0: any
} Tree;

Tree tree_original(Arena *arena, const char *program_folder, const Recipe *recipe);

// Translates the program, and the files outside its folder that it uses, into `into`. It leaves
// `skipped_folder` out. Returns NULL, or what could not be done. Safe from any thread.
const char *tree_translate(Arena *arena, const Options *options, const char *program_folder,
                           const Recipe *recipe, const char *into, const char *skipped_folder,
                           Tree *tree);
// As tree_translate, but for all of the folder, with its build files and its data.
const char *tree_translate_whole(Arena *arena, const Options *options, const char *folder,
                                 const char *into, const char *skipped_folder, Tree *tree);
void tree_destroy(Tree *tree);
// What a translated build file would raise an older -std to.
unsigned tree_least_standard(Arena *arena, const Project *project);

// How a compiler that is started in tree->folder names an original file or folder.
const char *tree_build_path(Arena *arena, const Tree *tree, const char *original);
// The translated file that a compiler has named, or NULL.
ProjectFile *tree_origin(Arena *arena, const Tree *tree, const char *build_path);

#endif
