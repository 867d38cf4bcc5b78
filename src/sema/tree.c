// The steps through a typed tree.
#include "sema/tree.h"

// A record cannot hold itself, but a chain of members can be as long as its author likes.
enum { DEEPEST_MEMBER = 16 };

const Type UNKNOWN_TYPE = {0};
const Entity NO_ENTITY = {0};

FileId tree_file_id(const char *absolute) {
  return (FileId)text_hash(text_of(absolute)) | 1U;
}

const TreeFile *tree_file(const Tree *tree, FileId id) {
  const TreeFile *const files = link_follow(&tree->files);
  for (size_t i = 0; i < tree->file_count; i++) {
    if (files[i].id == id) {
      return &files[i];
    }
  }
  return NULL;
}

size_t tree_file_seek(const TreeFile *file, uint32_t offset) {
  size_t low = 0;
  for (size_t high = file->spelled_count; low < high;) {
    const size_t middle = (low + high) / 2;
    if (((const Node *)link_item(&file->nodes, middle))->at < offset) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

// Those of one name are listed in the order of their nodes.
const Node *tree_next_function(const Tree *tree, uint64_t path, const Node *after) {
  size_t low = 0;
  for (size_t high = tree->function_count; low < high;) {
    const size_t middle = (low + high) / 2;
    const Node *const function = link_item(&tree->functions, middle);
    if (node_entity(function)->path < path ||
        (node_entity(function)->path == path && after && function <= after)) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  const Node *const found = low < tree->function_count ? link_item(&tree->functions, low) : NULL;
  return found && node_entity(found)->path == path ? found : NULL;
}

Text tree_missing_header(const char *message) {
  const char *const end = strstr(message, "' file not found");
  return end && *message == '\'' ? (Text){message + 1, (size_t)(end - message - 1)} : (Text){0};
}

// In the order of libclang's CXBinaryOperatorKind and CXUnaryOperatorKind.
const char *node_operator(const Node *node) {
  static const char *const BINARY[] = {"",   ".*",  "->*", "*",  "/",  "%",  "+",  "-",  "<<",
                                       ">>", "<=>", "<",   ">",  "<=", ">=", "==", "!=", "&",
                                       "^",  "|",   "&&",  "||", "=",  "*=", "/=", "%=", "+=",
                                       "-=", "<<=", ">>=", "&=", "^=", "|=", ","};
  static const char *const UNARY[] = {"", "++", "--", "++", "--", "&", "*", "+", "-", "~", "!"};
  return node->kind == NODE_BINARY && node->symbol < countof(BINARY) ? BINARY[node->symbol]
         : node->kind == NODE_UNARY && node->symbol < countof(UNARY) ? UNARY[node->symbol]
                                                                     : "";
}

bool node_is_binary(const Node *node, const char *operators) {
  return node && node->kind == NODE_BINARY && node->symbol &&
         text_among(text_of(node_operator(node)), operators);
}

const Node *node_last_child(const Node *node) {
  const Node *last = NULL;
  node_each (child, node) {
    last = child;
  }
  return last;
}

const Node *node_operand(const Node *node, size_t index) {
  node_each (child, node) {
    if (node_is_expression(child) && index-- == 0) {
      return child;
    }
  }
  return NULL;
}

const Node *node_argument(const Node *node, size_t index) {
  node_each (child, node) {
    if (child->is_operand && index-- == 0) {
      return child;
    }
  }
  return NULL;
}

const Node *node_written(const Node *node) {
  while (node && node->is_implicit) {
    node++;
  }
  return node;
}

const Node *node_converted(const Node *node) {
  while (node->to_parent && node_parent(node)->is_implicit) {
    node = node_parent(node);
  }
  return node;
}

const Node *node_bare(const Node *node) {
  while (node && node->kind == NODE_PARENTHESES && node->size > 1) {
    node++;
  }
  return node;
}

const Node *node_with_parentheses(const Node *node) {
  while (node->to_parent && node_parent(node)->kind == NODE_PARENTHESES) {
    node = node_parent(node);
  }
  return node;
}

const Node *node_function(const Node *node) {
  do {
    node = node_parent(node);
  } while (node && node->kind != NODE_FUNCTION && node->kind != NODE_LAMBDA);
  return node;
}

static const Type *parameter_type(const Node *call, const Node *argument) {
  const Entity *const callee = node_entity(call);
  size_t place = 0;
  for (const Node *earlier = call + 1; earlier < argument; earlier += earlier->size) {
    place += earlier->is_operand;
  }
  // The object of a member operator is among the arguments, and not among the parameters.
  const bool has_object = callee->is_member && call->kind == NODE_CALL && call[1].is_operand;
  return callee->kind == ENTITY_FUNCTION || callee->kind == ENTITY_CONSTRUCTOR
             ? type_part(link_type(&callee->type), place - has_object)
             : &UNKNOWN_TYPE;
}

const Type *node_wanted_type(const Node *node) {
  const Node *const parent = node_parent(node);
  if (!parent) {
    return &UNKNOWN_TYPE;
  }
  if (node->is_operand) {
    return parent->kind == NODE_VARIABLE ? node_type(parent) : parameter_type(parent, node);
  }
  if (parent->kind == NODE_RETURN && node_function(parent)) {
    return type_element(node_type(node_function(parent)));
  }
  if (node_is_binary(parent, "= == !=")) {
    const Node *const other = node_operand(parent, node == parent + 1);
    return other && (other < node || !node_is_binary(parent, "=")) ? node_type(other)
                                                                   : &UNKNOWN_TYPE;
  }
  return &UNKNOWN_TYPE;
}

const Type *type_part(const Type *type, size_t index) {
  const Type *const part = index < type->part_count ? link_item(&type->parts, index) : NULL;
  return part ? part : &UNKNOWN_TYPE;
}

bool type_is_toolkit(const Type *type, const char *names) {
  return type->owner == OWNER_TOOLKIT && type->name &&
         text_among(text_of(link_string(&type->name)), names);
}

bool type_is_alias(const Type *type, const char *names) {
  return type->alias && text_among(text_of(link_string(&type->alias)), names);
}

const Type *type_without_extents(const Type *type) {
  while (type->kind == TYPE_ARRAY || type->kind == TYPE_VARIABLE_ARRAY) {
    type = type_element(type);
  }
  return type;
}

static bool holds(const Type *type, bool (*test)(const Type *), unsigned depth) {
  type = type_without_extents(type);
  bool found = test(type);
  for (size_t i = 0;
       !found && type->kind == TYPE_RECORD && i < type->part_count && depth < DEEPEST_MEMBER; i++) {
    found = !type_part(type, i)->is_reference && holds(type_part(type, i), test, depth + 1);
  }
  return found;
}

bool type_holds(const Type *type, bool (*test)(const Type *)) {
  return holds(type, test, 0);
}
