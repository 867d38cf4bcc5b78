// Two declarations of one name collide if their types are the same place by place, or merge.
#include "rules/api/rivals.h"

#define PAIR(runtime, driver, hip)                                                                 \
  {runtime, hip, MERGED_RUNTIME}, {                                                                \
    driver, hip, MERGED_DRIVER                                                                     \
  }
#define OPAQUE(names) {names, "void *", MERGED_HANDLE}

static const MergedType MERGED_TYPES[] = {
    PAIR("cudaError_t cudaError", "CUresult cudaError_enum", "hipError_t"),
    PAIR("cudaArray_t", "CUarray", "hipArray_t"),
    PAIR("cudaMipmappedArray_t", "CUmipmappedArray", "hipMipmappedArray_t"),
    PAIR("cudaGraphicsResource_t", "CUgraphicsResource", "hipGraphicsResource_t"),
    PAIR("cudaDeviceAttr", "CUdevice_attribute", "hipDeviceAttribute_t"),
    PAIR("cudaFuncCache", "CUfunc_cache", "hipFuncCache_t"),
    PAIR("cudaMemoryType", "CUmemorytype", "hipMemoryType"),
    PAIR("cudaStreamCaptureMode", "CUstreamCaptureMode", "hipStreamCaptureMode"),
    PAIR("cudaStreamCaptureStatus", "CUstreamCaptureStatus", "hipStreamCaptureStatus"),
    PAIR("cudaGraphNodeType", "CUgraphNodeType", "hipGraphNodeType"),
    OPAQUE("cublasHandle_t"),
    OPAQUE("cublasLtHandle_t"),
    OPAQUE("cusparseHandle_t"),
    OPAQUE("cusparseMatDescr_t"),
    OPAQUE("cusparseSpVecDescr_t"),
    OPAQUE("cusparseDnVecDescr_t"),
    OPAQUE("cusparseDnMatDescr_t"),
    OPAQUE("cusolverDnHandle_t"),
    OPAQUE("cusolverSpHandle_t"),
    OPAQUE("cusolverRfHandle_t"),
    OPAQUE("cusolverDnParams_t"),
    OPAQUE("gesvdjInfo_t"),
    OPAQUE("syevjInfo_t"),
    OPAQUE("cudaExternalMemory_t"),
    OPAQUE("cudaExternalSemaphore_t"),
    {"cudnnTensorDescriptor_t", "miopenTensorDescriptor_t", MERGED_HANDLE},
    {"cudnnFilterDescriptor_t", "miopenTensorDescriptor_t", MERGED_HANDLE},
};

const MergedType *rivals_merged_type(const Type *type) {
  for (; type->kind == TYPE_POINTER || type->kind == TYPE_ENUM; type = type_element(type)) {
    for (size_t i = 0; (type->alias || type->owner == OWNER_TOOLKIT) && i < countof(MERGED_TYPES);
         i++) {
      if (type_is_alias(type, MERGED_TYPES[i].names) ||
          type_is_toolkit(type, MERGED_TYPES[i].names)) {
        return &MERGED_TYPES[i];
      }
    }
  }
  return NULL;
}

// The next child that is a parameter, or a type that a specialisation names. NULL after the last.
static const Node *next_part(const Node *declaration, const Node *after) {
  const Entity *const entity = node_entity(declaration);
  const bool is_specialisation = entity->is_template && !entity->is_pattern;
  for (const Node *child = after ? after + after->size : declaration + 1;
       child < declaration + declaration->size; child += child->size) {
    if (node_entity(child)->kind == ENTITY_PARAMETER ||
        (is_specialisation && child->kind == NODE_REFERENCE &&
         (!child->file || child->at > declaration->at))) {
      return child;
    }
  }
  return NULL;
}

const MergedType *rivals_type_in(const Node *declaration) {
  const MergedType *found = NULL;
  for (const Node *part = NULL; (part = next_part(declaration, part));) {
    const MergedType *const type = rivals_merged_type(node_type(part));
    found = type && (!found || (found->kind == MERGED_RUNTIME && type->kind != MERGED_RUNTIME))
                ? type
                : found;
  }
  return found;
}

static bool merge(const Type *a, const Type *b) {
  const MergedType *const left = rivals_merged_type(a);
  const MergedType *const right = rivals_merged_type(b);
  const bool is_behind_pointer = rivals_merged_type(type_element(a)) != NULL;
  return left && right && string_is(left->hip, right->hip) &&
         is_behind_pointer == (rivals_merged_type(type_element(b)) != NULL);
}

static bool collide(const Node *one, const Node *other) {
  bool differ = false;
  const Node *a = next_part(one, NULL);
  const Node *b = next_part(other, NULL);
  for (; a && b; a = next_part(one, a), b = next_part(other, b)) {
    const bool is_same = node_type(a)->identity == node_type(b)->identity;
    if (node_type(a)->is_reference != node_type(b)->is_reference ||
        (!is_same && !merge(node_type(a), node_type(b)))) {
      return false;
    }
    differ |= !is_same;
  }
  return differ && !a && !b;
}

const Node *rivals_find(const Tree *tree, const Node *declaration) {
  const Node *best = NULL;
  tree_each_function (other, tree, node_entity(declaration)->path) {
    best = (!best || other->is_definition) && collide(declaration, other) ? other : best;
  }
  return best;
}
