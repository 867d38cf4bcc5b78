// A wave has one program counter: it runs one side of a branch, then the other, and goes on with
// all lanes where they join. To do the same with fibers, every place where a lane can notice others
// gets a number, such that numbers only grow as control moves forward and the way back to the top
// of a loop comes after all of its body. A lane says where it is, call by call, and waits; the
// scheduler resumes those lanes that are furthest behind.
#include "convergence.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>

#include <map>

using namespace llvm;

namespace {

using Functions = SmallPtrSet<const Function *, 32>;
using Order = std::vector<unsigned>; // compared element by element

// Lanes go through these accesses in step, and a loop that polls with them lets other waves run.
bool is_ordered_access(const Instruction &instruction) {
  return (instruction.isAtomic() || instruction.isVolatile()) && !isa<FenceInst>(instruction);
}

bool may_wait(const Instruction &instruction, const Functions &waiting) {
  const auto *call = dyn_cast<CallInst>(&instruction);
  if (!call || is_ordered_access(instruction)) {
    return is_ordered_access(instruction);
  }
  const Function *callee = call->getCalledFunction();
  if (!callee || !callee->isDeclaration()) {
    return !callee || waiting.contains(callee);
  }
  return callee->getName().starts_with("device.") ||
         is_contained({"model_step", "model_exchange", "model_block_barrier", "model_grid_barrier"},
                      callee->getName());
}

Functions find_waiting_functions(const Module &module) {
  Functions waiting;
  for (size_t known = ~size_t{0}; known != waiting.size();) {
    known = waiting.size();
    for (const Function &function : reverse(module)) {
      if (!waiting.contains(&function) &&
          any_of(instructions(function), [&](const auto &i) { return may_wait(i, waiting); })) {
        waiting.insert(&function);
      }
    }
  }
  return waiting;
}

CallInst *call_runtime(IRBuilder<> &at, const char *name, ArrayRef<Value *> arguments = {}) {
  const SmallVector<Type *> types(arguments.size(), at.getInt32Ty());
  return at.CreateCall(at.GetInsertBlock()->getModule()->getOrInsertFunction(
                           name, FunctionType::get(at.getVoidTy(), types, false)),
                       arguments);
}

class Instrumenter {
public:
  explicit Instrumenter(Function &function) : function(function), tree(function), loops(tree) {
    for (BasicBlock *block : ReversePostOrderTraversal<Function *>(&function)) {
      const unsigned next = rank.size();
      rank[block] = next;
    }
  }

  void run(const Functions &waiting, unsigned &next_place) {
    for (Instruction *instruction : to_vector(make_pointer_range(instructions(function)))) {
      IRBuilder<> at(instruction);
      if (isa<ReturnInst>(instruction)) {
        call_runtime(at, "model_leave");
      } else if (rank.contains(instruction->getParent()) && may_wait(*instruction, waiting)) {
        mark(*instruction);
      }
    }
    for (Loop *loop : loops.getLoopsInPreorder()) {
      if (waiting_loops.contains(loop)) {
        mark_back_edges(*loop);
      }
    }
    IRBuilder<> at(&*function.getEntryBlock().getFirstNonPHIOrDbgOrAlloca());
    call_runtime(at, "model_enter");
    for (const auto &[order, uses] : places) {
      next_place++;
      for (Use *use : uses) {
        use->set(at.getInt32(next_place));
      }
    }
  }

private:
  // A loop stands as a whole where its header does.
  Order order_of(const Loop *loop) {
    Order order;
    for (; loop; loop = loop->getParentLoop()) {
      order.insert(order.begin(), rank[loop->getHeader()]);
    }
    return order;
  }

  void mark(Instruction &instruction) {
    const Loop *loop = loops.getLoopFor(instruction.getParent());
    Order order = order_of(loop);
    order.push_back(rank[instruction.getParent()]);
    order.push_back(places.size());
    IRBuilder<> at(&instruction);
    places[order].push_back(&call_runtime(at, "model_at", {at.getInt32(0)})->getArgOperandUse(0));
    if (is_ordered_access(instruction)) {
      call_runtime(at, "model_step");
    }
    for (; loop; loop = loop->getParentLoop()) {
      waiting_loops.insert(loop);
    }
  }

  void mark_back_edges(Loop &loop) {
    BasicBlock *header = loop.getHeader();
    Order end = order_of(&loop);
    end.push_back(~0u);
    IRBuilder<> at(header, header->begin());
    PHINode *place = at.CreatePHI(at.getInt32Ty(), pred_size(header));
    for (BasicBlock *from : predecessors(header)) {
      place->addIncoming(at.getInt32(0), from);
      if (loop.contains(from)) {
        places[end].push_back(&place->getOperandUse(place->getNumIncomingValues() - 1));
      }
    }
    at.SetInsertPoint(header->getFirstInsertionPt());
    call_runtime(at, "model_at", {place});
    call_runtime(at, "model_step");
  }

  Function &function;
  DominatorTree tree;
  LoopInfo loops;
  DenseMap<const BasicBlock *, unsigned> rank;
  SmallPtrSet<const Loop *, 8> waiting_loops;
  std::map<Order, SmallVector<Use *, 1>> places;
};

} // namespace

void convergence_instrument(Module &module) {
  const Functions waiting = find_waiting_functions(module);
  unsigned next_place = 0;
  for (Function &function : module) {
    if (waiting.contains(&function)) {
      Instrumenter(function).run(waiting, next_place);
    }
  }
}
