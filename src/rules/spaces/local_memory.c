// CUDA gives a thread 512 KiB of local memory, and most of AMD's GPUs give it less. hipcc refuses a
// larger frame in its back end and names no line, so this finds the variable that passes the limit.
#include "rules/facts.h"

// Smaller variables are not counted, which spares a walk of the function for each.
enum { LEAST_COUNTED = 1024, LEAST_CUED_ELEMENTS = 16384 };

// In bytes, as hipcc reports them, with the smallest first.
static const struct {
  const char *family;
  uint32_t limit;
} LIMITS[] = {{"gfx9", 131056}, {"gfx10", 262112}, {"gfx11", 262136}};

// It leaves out padding, and all of a union but its first member.
static uint64_t least_size(const Type *type) {
  if (type->is_reference || type->kind == TYPE_POINTER) {
    return sizeof(uint64_t);
  }
  if (type->kind == TYPE_ARRAY) {
    return type->length * least_size(type_element(type));
  }
  uint64_t size = type->kind == TYPE_BOOL ? 1 : type->length;
  for (size_t i = 0; type->kind == TYPE_RECORD && i < type->part_count; i++) {
    size += least_size(type_part(type, i));
  }
  return size;
}

// The tree has no storage classes, so the keyword is read from the declaration itself.
static bool is_static(const RuleContext *context, const Node *variable) {
  const Token *const name = node_token(context, variable);
  const Token *word = name ? node_token(context, node_parent(variable)) : NULL;
  while (word && word < name && !token_among(word, "static extern")) {
    word++;
  }
  return word != name;
}

static uint64_t counted_size(const RuleContext *context, const Node *node) {
  const Entity *const entity = node_entity(node);
  const Type *const type = link_type(&entity->type);
  if (node->kind != NODE_VARIABLE || entity->kind != ENTITY_VARIABLE || entity->marks ||
      type->is_const || type_without_extents(type)->is_const) {
    return 0;
  }
  const uint64_t size = least_size(type);
  return size >= LEAST_COUNTED && !is_static(context, node) ? size : 0;
}

static bool is_large(RuleContext *context, const Node *variable) {
  return variable->side & SIDE_DEVICE && node_function(variable) && counted_size(context, variable);
}

// Of the variables that are in scope where this one is declared.
static uint64_t size_before(const RuleContext *context, const Node *variable) {
  uint64_t size = 0;
  for (const Node *other = node_function(variable); other < variable; other++) {
    const uint64_t own = counted_size(context, other);
    const Node *const scope = own ? node_parent(node_parent(other)) : NULL;
    size += scope && variable < scope + scope->size ? own : 0;
  }
  return size;
}

static void report_excess(RuleContext *context, const Node *variable) {
  const char *const gpus = context->options->architectures;
  size_t gpu = 0;
  while (gpus && !strstr(gpus, "native") && gpu < countof(LIMITS) &&
         !strstr(gpus, LIMITS[gpu].family)) {
    gpu++;
  }
  const uint64_t before = size_before(context, variable);
  const uint64_t after = before + counted_size(context, variable);
  if (gpu < countof(LIMITS) && before <= LIMITS[gpu].limit && after > LIMITS[gpu].limit) {
    // A function for both sides may be called on the host alone.
    rule_report(
        context, node_token(context, variable), "local-memory",
        variable->side == SIDE_DEVICE ? SEVERITY_ERROR : SEVERITY_WARNING,
        rule_format(
            context, "with '%s' a thread has %llu bytes of local memory, and %s GPUs allow %u",
            node_name(variable), (unsigned long long)after, LIMITS[gpu].family, LIMITS[gpu].limit),
        "Keep the array in a buffer from hipMalloc, with a part for each thread.");
  }
}

// `int visited[40000]` in a file with kernels.
static Cue cue_extent(RuleContext *context, const Token *open) {
  return open[1].kind == TOKEN_NUMBER && context->file->summary.has_kernels &&
                 strtoul(open[1].start, NULL, 0) >= LEAST_CUED_ELEMENTS &&
                 open[-1].kind == TOKEN_NAME && open[-2].kind == TOKEN_NAME &&
                 syntax_function_body(open)
             ? CUE_CLEAR
             : CUE_NONE;
}

const Rule LOCAL_MEMORY_RULE = {.name = "local_memory",
                                .phase = PHASE_REWRITE,
                                .cues = "[",
                                .cue = cue_extent,
                                .kinds = NODE_BIT(NODE_VARIABLE),
                                .match = is_large,
                                .apply = report_excess};
