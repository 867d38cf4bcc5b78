// The typed tree of one translation unit, as plain facts. A worker makes it from libclang's
// cursors, and the rules read it without ever seeing libclang.
//
// A tree is one block of bytes with no pointers in it, so it can go through a pipe and lie in the
// cache as it is. Its nodes are in preorder: a node's children follow it. The conversions that the
// compiler adds unasked are left out, except for those that call a constructor or an operator.
// Each expansion of a macro and each instance of a template has nodes of its own.
#ifndef CU2HIP_SEMA_TREE_H
#define CU2HIP_SEMA_TREE_H

#include "support/text.h"

// The distance in bytes from the link itself to what it names. 0: nothing.
typedef int32_t Link;

// Stands for a file's absolute path. 0: a file outside the project.
typedef uint32_t FileId;

typedef enum {
  OWNER_UNKNOWN,
  OWNER_PROJECT,
  OWNER_TOOLKIT,
  OWNER_SYSTEM, // the standard library, or another library's header
} Owner;

// Where code runs. The values are bits.
typedef enum { SIDE_UNKNOWN, SIDE_HOST, SIDE_DEVICE, SIDE_BOTH } Side;

// The CUDA attributes that a declaration is written with.
enum {
  MARK_HOST = 1,
  MARK_DEVICE = 2,
  MARK_GLOBAL = 4,
  MARK_SHARED = 8,
  MARK_CONSTANT = 16,
};

typedef enum {
  TYPE_UNKNOWN,   // an error hides it
  TYPE_DEPENDENT, // on a template's parameter: the instances have the fact
  TYPE_VOID,
  TYPE_BOOL,
  TYPE_INTEGER,
  TYPE_FLOAT,
  TYPE_ENUM,
  TYPE_POINTER,
  TYPE_ARRAY,
  TYPE_VARIABLE_ARRAY,
  TYPE_RECORD,
  TYPE_FUNCTION,
  TYPE_OTHER,
} TypeKind;

// A type with its typedefs resolved. A reference has the facts of what it refers to.
typedef struct {
  uint64_t identity; // equal for equal types in any unit, whatever const or & stands outermost
  Link name;         // of a record or an enum, unqualified
  Link alias;        // the first of the toolkit's typedefs that it is written through
  Link element;      // Type: what it points at, holds or returns
  Link parts;        // Links to Types: the parameters, or an aggregate's bases and members
  uint32_t part_count;
  uint32_t length;    // an array's elements (0: not given), or a number's bytes
  uint8_t base_count; // of a record: its first parts
  uint8_t kind;       // TypeKind
  uint8_t owner;      // Owner, of a record or an enum
  bool is_signed : 1;
  bool is_const : 1;
  bool is_volatile : 1;
  bool is_reference : 1;
  bool is_aggregate : 1; // braces fill its `parts` in order
  bool is_plain : 1;     // it needs no code to be made or copied
} Type;

typedef enum {
  ENTITY_OTHER,
  ENTITY_VARIABLE,
  ENTITY_PARAMETER,
  ENTITY_FIELD,
  ENTITY_FUNCTION,
  ENTITY_CONSTRUCTOR,
  ENTITY_TYPE,
  ENTITY_TYPE_PARAMETER,
} EntityKind;

// What a declaration declares.
typedef struct {
  uint64_t path;  // the hash of its qualified name
  Link name;      // unqualified
  Link scope;     // the name of the class or namespace around it
  Link type;      // Type
  Link node;      // Node: this declaration, where it is in the project
  uint32_t value; // of a constant
  uint8_t kind;   // EntityKind
  uint8_t owner;  // Owner, by its first declaration
  uint8_t marks;
  uint8_t side; // Side, of a function: a constexpr one with no mark runs on both
  bool has_value : 1;
  bool is_global : 1;
  bool is_member : 1;
  bool is_template : 1; // or a member of one, or an instance
  bool is_pattern : 1;  // a template as it is written, or a member of one
  bool is_inline : 1;
  bool is_static : 1; // no other unit can name it
  bool is_explicit : 1;
  bool never_returns : 1;
} Entity;

typedef enum {
  NODE_ERROR,     // what clang reported; it has no parent, and its entity's name is the message
  NODE_NOTE,      // the same for a note, which follows its error
  NODE_REFERENCE, // a name that is no expression: a type, a namespace, a label or a designator
  // Declarations
  NODE_FUNCTION,
  NODE_VARIABLE, // parameters and fields too
  NODE_RECORD,
  NODE_DECLARATION,
  // Statements
  NODE_BLOCK,
  NODE_IF,
  NODE_SWITCH,
  NODE_CASE,
  NODE_FOR,
  NODE_WHILE,
  NODE_DO,
  NODE_RETURN,
  NODE_BREAK,
  NODE_JUMP, // goto and continue
  NODE_TRY,
  NODE_STATEMENT,
  // Expressions
  NODE_NAME,
  NODE_MEMBER,
  NODE_LITERAL,
  NODE_CALL,      // overloaded operators too
  NODE_CONSTRUCT, // the call of a constructor, other than a plain copy
  NODE_CAST,
  NODE_LIST,               // braces that fill an aggregate or a scalar, as they are written
  NODE_PARENTHESISED_LIST, // the same in parentheses, as C++20 allows
  NODE_DESIGNATED,         // `.x = 1` in a list
  NODE_PARENTHESES,
  NODE_UNARY,
  NODE_BINARY,
  NODE_CONDITIONAL,
  NODE_SUBSCRIPT,
  NODE_LAMBDA,
  NODE_THROW,
  NODE_EXPRESSION,
} NodeKind;

#define NODE_BIT(kind) (UINT64_C(1) << (kind))
#define EXPRESSION_BITS (NODE_BIT(NODE_EXPRESSION + 1) - NODE_BIT(NODE_NAME))

typedef struct {
  // Its anchor: where its name is spelled, or else its first token. In a macro that is in the body.
  FileId file;
  uint32_t at;
  // Its range as a reader of the file sees it. What a macro's body gives has that of the macro's
  // use.
  FileId range_file;
  uint32_t start;
  uint32_t end;
  uint32_t to_parent; // in nodes; 0: it has none
  uint32_t size;      // in nodes, with itself
  uint32_t value;     // the low 32 bits of an integer constant
  Link type;          // Type
  Link entity;        // Entity: what it declares, names or calls
  uint8_t kind;       // NodeKind
  uint8_t symbol;     // see node_operator
  uint8_t side;       // Side, of the function around it
  bool has_value : 1;
  bool is_operand : 1;  // an argument of its parent call, or the initialiser of its parent variable
  bool in_pattern : 1;  // in a template as it is written
  bool in_instance : 1; // in an instance of one
  bool is_definition : 1;
  bool is_implicit : 1; // a part of a conversion that the compiler has added around an expression
} Node;

// The nodes that concern one file of the project.
typedef struct {
  FileId id;
  Link nodes;             // Links to Nodes
  uint32_t spelled_count; // these come first, by anchor; the rest only have their range here
  uint32_t count;
} TreeFile;

typedef struct {
  Link files; // TreeFiles: each project file that the parse has read
  uint32_t file_count;
  Link errors; // Nodes: the errors and their notes, in the order in which clang gave them
  uint32_t error_count;
  Link functions; // Links to Nodes: the project's functions and specialisations, by Entity.path
  uint32_t function_count;
  uint32_t node_count;
} Tree;

// Through a number, since to the compiler a pointer to a member cannot lead out of it.
static inline const void *link_follow(const Link *link) {
  return *link ? (const void *)((intptr_t)link + *link) : NULL; // NOLINT(performance-no-int-to-ptr)
}

// Of a link to an array of links.
static inline const void *link_item(const Link *list, size_t index) {
  return link_follow((const Link *)link_follow(list) + index);
}

// "" where there is none.
static inline const char *link_string(const Link *link) {
  return *link ? link_follow(link) : "";
}

// No function here gives NULL for a type or an entity: these stand for none.
extern const Type UNKNOWN_TYPE;
extern const Entity NO_ENTITY;

static inline const Type *link_type(const Link *link) {
  return *link ? link_follow(link) : &UNKNOWN_TYPE;
}

static inline const Type *node_type(const Node *node) {
  return link_type(&node->type);
}

static inline const Entity *node_entity(const Node *node) {
  return node->entity ? link_follow(&node->entity) : &NO_ENTITY;
}

static inline const char *node_name(const Node *node) {
  return link_string(&node_entity(node)->name);
}

// The nodes run from here to the end of the errors.
static inline const Node *tree_first_node(const Tree *tree) {
  return (const Node *)link_follow(&tree->errors) + tree->error_count - tree->node_count;
}

static inline const Node *node_parent(const Node *node) {
  return node->to_parent ? node - node->to_parent : NULL;
}

static inline bool node_is_expression(const Node *node) {
  return node->kind >= NODE_NAME;
}

static inline const Type *type_element(const Type *type) {
  return link_type(&type->element);
}

static inline bool type_is_known(const Type *type) {
  return type->kind > TYPE_DEPENDENT;
}

static inline bool type_is_number(const Type *type) {
  return type->kind >= TYPE_BOOL && type->kind <= TYPE_ENUM;
}

// node_each(child, node) { ... } visits the children, and node_each_within all that lies below.
// NOLINTBEGIN(bugprone-macro-parentheses): a declared name takes no parentheses.
#define node_each(child, node)                                                                     \
  for (const Node *child = (node) + 1; child < (node) + (node)->size; child += child->size)
#define node_each_within(inner, node)                                                              \
  for (const Node *inner = (node) + 1; inner < (node) + (node)->size; inner++)
// Visits the project's functions and specialisations with this qualified name.
#define tree_each_function(function, tree, path)                                                   \
  for (const Node *function = NULL; (function = tree_next_function((tree), (path), function));)
// NOLINTEND(bugprone-macro-parentheses)

FileId tree_file_id(const char *absolute);
// NULL if the parse has not read that file.
const TreeFile *tree_file(const Tree *tree, FileId id);
// The place in the file's list of the first node whose anchor is at or after this offset.
size_t tree_file_seek(const TreeFile *file, uint32_t offset);
// The one after `after`, which may be NULL: see tree_each_function.
const Node *tree_next_function(const Tree *tree, uint64_t path, const Node *after);

// The header that this message of clang's says was not found, or no text.
Text tree_missing_header(const char *message);

// The operator of a NODE_UNARY or NODE_BINARY: "<<=". "" for other nodes.
const char *node_operator(const Node *node);
// Whether it is a NODE_BINARY with one of these space-separated operators.
bool node_is_binary(const Node *node, const char *operators);

// These give NULL where there is no such child.
const Node *node_last_child(const Node *node);
// Counts only the children that are expressions.
const Node *node_operand(const Node *node, size_t index);
// An argument of a call, or with index 0 a variable's initialiser.
const Node *node_argument(const Node *node, size_t index);

// The expression as it is written, inside the conversions that the compiler has added.
const Node *node_written(const Node *node);
// The outermost of those conversions, or else itself.
const Node *node_converted(const Node *node);
// The expression inside any parentheses.
const Node *node_bare(const Node *node);
// The outermost parentheses around it, or else itself.
const Node *node_with_parentheses(const Node *node);
// The innermost function or lambda that holds it, or NULL.
const Node *node_function(const Node *node);
// The type that its place asks for: of the variable, the parameter or the result that it goes to.
const Type *node_wanted_type(const Node *node);

const Type *type_part(const Type *type, size_t index);
// Whether it is a record or an enum of the toolkit with one of these space-separated names.
bool type_is_toolkit(const Type *type, const char *names);
// Whether it is written through one of these space-separated typedefs of the toolkit.
bool type_is_alias(const Type *type, const char *names);
// What is left when all array extents are taken off.
const Type *type_without_extents(const Type *type);
// Whether it passes the test, or an element or a member of it does.
bool type_holds(const Type *type, bool (*test)(const Type *));

#endif
