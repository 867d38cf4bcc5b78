// Makes lanes that run as separate fibers meet where the lanes of a wave would.
#ifndef MODEL_CONVERGENCE_H
#define MODEL_CONVERGENCE_H

#include <llvm/IR/Module.h>

void convergence_instrument(llvm::Module &module);

#endif
