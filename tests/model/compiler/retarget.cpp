// Turns the LLVM IR that clang made for an AMD GPU into an object file for this CPU.
//
//   retarget UNIT DEVICE.bc OUT.o BUILTINS.bc LIBRARY.bc...
//
// AMD's intrinsics become calls of builtins.hip, shared variables move to a section of their own,
// and the table model_unit_UNIT lists kernels and variables for the runtime. convergence.cpp adds
// what keeps the lanes of a wave in step.
#include "convergence.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/LegacyPassManager.h>
#include <llvm/IRReader/IRReader.h>
#include <llvm/Linker/Linker.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/Target/TargetMachine.h>
#include <llvm/TargetParser/Host.h>

using namespace llvm;

namespace {

constexpr unsigned shared_space = 3;

[[noreturn]] void die(const Twine &message) {
  errs() << "retarget: " << message << "\n";
  exit(2);
}

std::unique_ptr<Module> load(const char *path, LLVMContext &context) {
  SMDiagnostic problem;
  std::unique_ptr<Module> module = getLazyIRFileModule(path, problem, context);
  if (!module) {
    die(Twine(path) + ": " + problem.getMessage());
  }
  return module;
}

std::unique_ptr<TargetMachine> this_machine() {
  InitializeNativeTarget();
  InitializeNativeTargetAsmPrinter();
  const Triple triple(sys::getProcessTriple());
  std::string problem, features;
  const Target *target = TargetRegistry::lookupTarget(triple, problem);
  if (!target) {
    die(problem);
  }
  // With these, products and sums are fused where a GPU fuses them.
  for (const char *feature : {"fma", "f16c"}) {
    if (sys::getHostCPUFeatures().lookup(feature)) {
      features += std::string("+") + feature + ",";
    }
  }
  return std::unique_ptr<TargetMachine>(target->createTargetMachine(
      triple, "generic", features, {}, Reloc::Static, {}, CodeGenOptLevel::Less));
}

void run_passes(Module &module, TargetMachine &machine, StringRef pipeline) {
  LoopAnalysisManager loops;
  FunctionAnalysisManager functions;
  CGSCCAnalysisManager cycles;
  ModuleAnalysisManager modules;
  PassBuilder builder(&machine);
  builder.registerModuleAnalyses(modules);
  builder.registerCGSCCAnalyses(cycles);
  builder.registerFunctionAnalyses(functions);
  builder.registerLoopAnalyses(loops);
  builder.crossRegisterProxies(loops, functions, cycles, modules);
  ModulePassManager passes;
  cantFail(builder.parsePassPipeline(passes, pipeline));
  passes.run(module, modules);
}

void replace(Instruction &old, Value *with) {
  if (!old.getType()->isVoidTy()) {
    old.replaceAllUsesWith(with);
  }
  old.eraseFromParent();
}

// Libraries name instructions of other GPUs in branches that never run, so this fails only if run.
void replace_by_failure(CallInst &call, const Twine &what) {
  IRBuilder<> at(&call);
  const FunctionCallee fail =
      call.getModule()->getOrInsertFunction("model_fail", at.getVoidTy(), at.getPtrTy());
  at.CreateCall(fail, at.CreateGlobalString(("the model has no " + what).str()));
  replace(call, call.getType()->isVoidTy() ? nullptr : Constant::getNullValue(call.getType()));
}

// Empty assembly only hides a value from the optimiser, and waiting means nothing here. The wide
// loads and stores are how rocPRIM passes results between blocks.
void lower_assembly(CallInst &call) {
  const StringRef text = cast<InlineAsm>(call.getCalledOperand())->getAsmString().trim();
  const bool idle = text.empty() || text.starts_with("s_waitcnt") || text.starts_with("s_nop");
  const StringRef mnemonic = text.split(' ').first;
  IRBuilder<> at(&call);
  if (mnemonic.ends_with("_load_dwordx4") && call.arg_size() == 1) {
    replace(call, at.CreateAlignedLoad(call.getType(), call.getArgOperand(0), Align(4), true));
  } else if (mnemonic.ends_with("_store_dwordx4") && call.arg_size() == 2) {
    replace(call,
            at.CreateAlignedStore(call.getArgOperand(1), call.getArgOperand(0), Align(4), true));
  } else if (idle && call.getType()->isVoidTy()) {
    call.eraseFromParent();
  } else if (idle && call.arg_size() == 1 && call.getArgOperand(0)->getType() == call.getType()) {
    replace(call, call.getArgOperand(0));
  } else {
    replace_by_failure(call, "assembly: " + text);
  }
}

// llvm.amdgcn.ds.bpermute becomes builtin_amdgcn_ds_bpermute.
void lower_intrinsic(CallInst &call) {
  const StringRef name = call.getCalledFunction()->getName();
  std::string own = ("builtin" + name.drop_front(strlen("llvm"))).str();
  std::replace(own.begin(), own.end(), '.', '_');
  IRBuilder<> at(&call);
  const Intrinsic::ID id = call.getIntrinsicID();
  if (Function *builtin = call.getModule()->getFunction(own)) {
    Value *result = at.CreateCall(builtin, SmallVector<Value *>(call.args()));
    replace(call, at.CreateBitOrPointerCast(
                      result->getType()->isPointerTy()
                          ? at.CreatePointerBitCastOrAddrSpaceCast(result, call.getType())
                          : result,
                      call.getType()));
  } else if (name.starts_with("llvm.amdgcn.")) {
    replace_by_failure(call, name);
  } else if (id == Intrinsic::minnum || id == Intrinsic::maxnum) {
    // AMD orders -0 before +0.
    replace(call, at.CreateBinaryIntrinsic(id == Intrinsic::minnum ? Intrinsic::minimumnum
                                                                   : Intrinsic::maximumnum,
                                           call.getArgOperand(0), call.getArgOperand(1)));
  }
}

// Where the IR leaves a result open, give the GPU's: conversions to 32 bits saturate, and a
// division by zero does not trap.
void lower_arithmetic(Instruction &instruction) {
  IRBuilder<> at(&instruction);
  Type *type = instruction.getType();
  if (isa<FPToSIInst, FPToUIInst>(instruction) && type->getScalarSizeInBits() <= 32) {
    Value *from = instruction.getOperand(0);
    Value *whole = at.CreateIntrinsic(isa<FPToSIInst>(instruction) ? Intrinsic::fptosi_sat
                                                                   : Intrinsic::fptoui_sat,
                                      {type->getWithNewBitWidth(32), from->getType()}, {from});
    replace(instruction, at.CreateTrunc(whole, type));
  } else if (instruction.isIntDivRem()) {
    Value *divisor = instruction.getOperand(1);
    instruction.setOperand(
        1, at.CreateSelect(at.CreateIsNull(divisor), ConstantInt::get(type, 1), divisor));
  }
}

void lower_instructions(Function &function) {
  for (Instruction &instruction : make_early_inc_range(instructions(function))) {
    auto *call = dyn_cast<CallInst>(&instruction);
    if (!call) {
      lower_arithmetic(instruction);
    } else if (call->isInlineAsm()) {
      lower_assembly(*call);
    } else if (call->getIntrinsicID() != Intrinsic::not_intrinsic) {
      lower_intrinsic(*call);
    } else if (!call->isStrictFP()) {
      call->setAttributes(call->getAttributes().removeFnAttributes(call->getContext()));
    }
  }
}

// The attributes name the GPU, and call pure what now switches fibers.
void forget_attributes(Function &function) {
  const bool strict = function.hasFnAttribute(Attribute::StrictFP);
  function.setAttributes(function.getAttributes().removeFnAttributes(function.getContext()));
  function.addFnAttr(Attribute::NoUnwind);
  if (strict) {
    function.addFnAttr(Attribute::StrictFP);
    function.addFnAttr(Attribute::NoInline);
  }
}

Constant *constant_array(Module &module, Type *element, ArrayRef<Constant *> items) {
  ArrayType *type = ArrayType::get(element, items.size());
  return new GlobalVariable(module, type, true, GlobalValue::PrivateLinkage,
                            ConstantArray::get(type, items));
}

// A Symbol of machine.h.
Constant *symbol(Module &module, StringRef name, Constant *address, uint64_t size,
                 Constant *argument_sizes = nullptr) {
  IRBuilder<> make(module.getContext());
  return ConstantStruct::getAnon(
      {make.CreateGlobalString(name, "", 0, &module),
       ConstantExpr::getPointerBitCastOrAddrSpaceCast(address, make.getPtrTy()),
       make.getInt64(size),
       argument_sizes ? argument_sizes : Constant::getNullValue(make.getPtrTy())});
}

// Wraps a kernel in a function that takes its arguments as hipLaunchKernel does.
Constant *kernel_symbol(Function &kernel) {
  Module &module = *kernel.getParent();
  IRBuilder<> at(module.getContext());
  Function *entry = Function::Create(FunctionType::get(at.getVoidTy(), {at.getPtrTy()}, false),
                                     GlobalValue::InternalLinkage, "enter", module);
  at.SetInsertPoint(BasicBlock::Create(module.getContext(), "", entry));
  SmallVector<Value *> arguments;
  SmallVector<Constant *> sizes;
  for (Argument &parameter : kernel.args()) {
    Value *address =
        at.CreateLoad(at.getPtrTy(),
                      at.CreateConstGEP1_32(at.getPtrTy(), entry->getArg(0), parameter.getArgNo()));
    Type *type = parameter.hasByRefAttr() ? parameter.getParamByRefType() : parameter.getType();
    arguments.push_back(parameter.hasByRefAttr()
                            ? at.CreateAddrSpaceCast(address, parameter.getType())
                            : at.CreateAlignedLoad(type, address, Align(1)));
    sizes.push_back(at.getInt64(module.getDataLayout().getTypeAllocSize(type)));
    parameter.removeAttr(Attribute::NoAlias);
  }
  kernel.setCallingConv(CallingConv::C);
  at.CreateCall(&kernel, arguments);
  at.CreateRetVoid();
  return symbol(module, kernel.getName(), entry, sizes.size(),
                constant_array(module, at.getInt64Ty(), sizes));
}

void write_symbol_table(Module &module, StringRef unit) {
  SmallVector<Constant *> symbols;
  for (GlobalVariable *variable : to_vector(make_pointer_range(module.globals()))) {
    if (variable->isExternallyInitialized() && !variable->isDeclaration()) {
      variable->setConstant(false);
      symbols.push_back(symbol(module, variable->getName(), variable,
                               module.getDataLayout().getTypeAllocSize(variable->getValueType())));
    }
  }
  for (Function *function : to_vector(make_pointer_range(module))) {
    if (function->getCallingConv() == CallingConv::AMDGPU_KERNEL && !function->isDeclaration()) {
      symbols.push_back(kernel_symbol(*function));
    }
  }
  Constant *none = Constant::getNullValue(PointerType::getUnqual(module.getContext()));
  symbols.push_back(symbol(module, "", none, 0));
  auto *table = cast<GlobalVariable>(constant_array(module, symbols[0]->getType(), symbols));
  table->setName("model_unit_" + unit);
  table->setLinkage(GlobalValue::ExternalLinkage);
}

void place_shared_variables(Module &module) {
  Constant *dynamic =
      module.getOrInsertGlobal("model_dynamic_shared", Type::getInt8Ty(module.getContext()));
  for (GlobalVariable &variable : make_early_inc_range(module.globals())) {
    if (variable.getAddressSpace() != shared_space) {
      continue;
    }
    if (variable.isDeclaration()) {
      variable.replaceAllUsesWith(ConstantExpr::getAddrSpaceCast(dynamic, variable.getType()));
      variable.eraseFromParent();
    } else {
      variable.setSection("model_shared");
      variable.setExternallyInitialized(true);
    }
  }
}

// Host code has functions and variables of the same names. What other files may use stays visible.
void set_names_apart(Module &module) {
  for (GlobalValue &value : module.global_values()) {
    if (value.getName().starts_with("llvm.") || value.getName().starts_with("model_")) {
      continue;
    }
    value.setName("device." + value.getName());
    value.setVisibility(GlobalValue::DefaultVisibility);
    if (auto *object = dyn_cast<GlobalObject>(&value)) {
      object->setComdat(nullptr);
    }
    if (!value.isDeclaration()) {
      const bool visible = value.hasExternalLinkage() || value.hasWeakODRLinkage();
      value.setLinkage(visible ? GlobalValue::WeakODRLinkage : GlobalValue::InternalLinkage);
    }
  }
}

void link(Module &module, const char *path, Linker::Flags flags) {
  std::unique_ptr<Module> library = load(path, module.getContext());
  if (Linker::linkModules(module, std::move(library), flags)) {
    die(Twine("cannot link ") + path);
  }
}

void write_object(Module &module, TargetMachine &machine, const char *path) {
  std::error_code problem;
  raw_fd_ostream out(path, problem);
  legacy::PassManager passes;
  if (problem || machine.addPassesToEmitFile(passes, out, nullptr, CodeGenFileType::ObjectFile)) {
    die(Twine("cannot write ") + path);
  }
  passes.run(module);
}

} // namespace

int main(int count, char **arguments) {
  if (count < 5) {
    die("usage: retarget UNIT DEVICE.bc OUT.o BUILTINS.bc LIBRARY.bc...");
  }
  LLVMContext context;
  const std::unique_ptr<Module> module = load(arguments[2], context);
  cantFail(module->materializeAll());
  link(*module, arguments[4], Linker::None);
  for (int i = 5; i < count; i++) {
    link(*module, arguments[i], Linker::LinkOnlyNeeded);
  }

  const std::unique_ptr<TargetMachine> machine = this_machine();
  module->setTargetTriple(machine->getTargetTriple());
  module->setDataLayout(machine->createDataLayout());
  for (Function &function : make_early_inc_range(*module)) {
    if (!function.isIntrinsic()) {
      forget_attributes(function);
      lower_instructions(function);
    }
    if (function.getName().starts_with("builtin_") || function.getName().starts_with("__oc")) {
      function.setLinkage(function.isDeclaration() ? GlobalValue::ExternalLinkage
                                                   : GlobalValue::LinkOnceODRLinkage);
    }
  }
  write_symbol_table(*module, arguments[1]);
  place_shared_variables(*module);
  set_names_apart(*module);
  run_passes(*module, *machine, "globaldce");
  convergence_instrument(*module);
  run_passes(*module, *machine,
             "function(lower-atomic,sroa,early-cse,lower-constant-intrinsics,simplifycfg),"
             "cgscc(inline,function(sroa,early-cse,simplifycfg)),globaldce,verify");
  write_object(*module, *machine, arguments[3]);
}
