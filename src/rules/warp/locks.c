// Locks that the threads of one wave compete for. A wave leaves a loop as a whole, so the holder
// must release the lock before it leaves the loop that takes it. Where the source does so, this
// keeps the optimiser from moving the release out. Where it does not, this reports the lock.
#include "rules/facts.h"
#include "rules/warp/lanes.h"

#define LOCKS                                                                                      \
  "atomicCAS atomicCAS_block atomicCAS_system atomicExch atomicExch_block atomicExch_system"
#define LOOP_BITS (NODE_BIT(NODE_WHILE) | NODE_BIT(NODE_DO) | NODE_BIT(NODE_FOR))

static bool lies_within(const Node *node, const Node *outer) {
  return node >= outer && node < outer + outer->size;
}

// `if (threadIdx.x == 0)`, as against `if (threadIdx.x % 32 == 0)`.
static bool is_for_one_thread(const Node *node) {
  while ((node = node_parent(node))) {
    bool has_equality = false;
    bool repeats = false;
    for (const Node *part = node + 1; node->kind == NODE_IF && part < node + 1 + node[1].size;
         part++) {
      const Node *const variable =
          part->kind == NODE_NAME ? link_follow(&node_entity(part)->node) : NULL;
      const Node *const value = variable ? node_bare(node_argument(variable, 0)) : part;
      has_equality |= node_is_binary(part, "==");
      repeats |= node_is_binary(value, "% &") && lanes_step(value);
    }
    if (has_equality && !repeats) {
      return true;
    }
  }
  return false;
}

static const Node *loop_around(const Node *node) {
  do {
    node = node_parent(node);
  } while (node && !(NODE_BIT(node->kind) & LOOP_BITS));
  return node;
}

// The variable or the member that an address or an element starts from.
static const Entity *object_of(const Node *place) {
  for (const Node *part = place; place && lies_within(part, place); part++) {
    if (part->kind == NODE_NAME || part->kind == NODE_MEMBER) {
      return node_entity(part);
    }
  }
  return &NO_ENTITY;
}

// A lock has fixed values for "free", where an update of data has computed ones.
static bool is_attempt(const Node *call) {
  const Node *const value = node_calls_toolkit(call, LOCKS) ? node_argument(call, 1) : NULL;
  return value && value->has_value;
}

// atomicExch(&lock, 0), atomicCAS(&lock, 1, 0) or lock = 0
static bool releases(const Node *node, const Node *attempt) {
  const bool is_call = node_calls_toolkit(node, LOCKS);
  const Node *const place = is_call                     ? node_argument(node, 0)
                            : node_is_binary(node, "=") ? node + 1
                                                        : NULL;
  const Entity *const lock = object_of(node_argument(attempt, 0));
  return place && node_last_child(node)->has_value && lock != &NO_ENTITY &&
         object_of(place)->path == lock->path;
}

// The release of the attempt's lock in a branch that follows it in the loop, or NULL.
static const Node *release_in(const Node *loop, const Node *attempt) {
  for (const Node *node = attempt + attempt->size; lies_within(node, loop); node++) {
    if (releases(node, attempt)) {
      return node;
    }
  }
  return NULL;
}

// Whether the statements around the release end by leaving the loop.
static bool leaves_after(const Node *release, const Node *loop) {
  for (const Node *node = release; node != loop; node = node_parent(node)) {
    const Node *const last = node->kind == NODE_BLOCK ? node_last_child(node) : NULL;
    if (last && (last->kind == NODE_BREAK || last->kind == NODE_RETURN)) {
      return true;
    }
  }
  return false;
}

typedef struct {
  const Node *attempt;
  bool stays; // the holder releases the lock before the loop's condition is tested again
} Lock;

static Lock lock_of(const Node *loop) {
  const Node *const spin = loop->kind == NODE_FOR ? NULL : lanes_wait_condition(loop);
  node_each_within (call, loop) {
    if (spin && node_calls_toolkit(call, LOCKS)) {
      return (Lock){call, false};
    }
    const Node *const release =
        is_attempt(call) && loop_around(call) == loop ? release_in(loop, call) : NULL;
    if (release) {
      return (Lock){call, !leaves_after(release, loop)};
    }
  }
  return (Lock){0};
}

// No tokens where a macro hides it, or the loop has none.
static TokenRange condition_of(const RuleContext *context, const Node *loop) {
  const Token *const keyword = node_token(context, loop);
  if (!keyword || !token_among(keyword, "while do for")) {
    return (TokenRange){0};
  }
  if (loop->kind != NODE_FOR) {
    const Node *const test = loop->kind == NODE_DO ? node_last_child(loop) : loop + 1;
    return node_is_expression(test) ? node_tokens(context, test) : (TokenRange){0};
  }
  const Token *marks[2] = {0};
  size_t count = 0;
  for (const Token *token = keyword + 2; count < 2 && token < token_step(keyword + 1);
       token = token_step(token)) {
    marks[count] = token;
    count += token->symbol == ';';
  }
  return count == 2 && marks[1] > marks[0] + 1 ? (TokenRange){marks[0] + 1, marks[1]}
                                               : (TokenRange){0};
}

static bool has_contested_lock(RuleContext *context, const Node *loop) {
  return (loop->side & SIDE_DEVICE) && lock_of(loop).attempt && !is_for_one_thread(loop) &&
         node_token(context, lock_of(loop).attempt);
}

static void keep_or_report(RuleContext *context, const Node *loop) {
  const Lock lock = lock_of(loop);
  const TokenRange condition = lock.stays ? condition_of(context, loop) : (TokenRange){0};
  if (condition.first && token_is(condition.first, "cu2hip_opaque")) {
    return;
  }
  if (condition.first) {
    rule_wrap(context, condition, "cu2hip_opaque(", ")");
    rule_need_header(context, condition.first, COMPAT_FOLDER "/opaque.h");
    return;
  }
  rule_report(
      context, node_token(context, lock.attempt), "warp-spin-lock", SEVERITY_WARNING,
      "if two threads of one AMD wave want this lock, the one that gets it never leaves the loop",
      "Take the lock, use it and release it inside one pass of the loop, and end the loop "
      "by a flag in its condition, not by break or return.");
}

static Cue cue_lock(RuleContext *context, const Token *name) {
  (void)context;
  const Token *const open = token_enclosing(name);
  if (open && token_is(open - 1, "while")) {
    return CUE_CLEAR;
  }
  // An attempt, and a release soon after it.
  for (const Token *token = name + 1; token - name < SYNTAX_REACH && token->kind != TOKEN_END;
       token++) {
    if (token_among(token, LOCKS " __threadfence __threadfence_block")) {
      return CUE_CLEAR;
    }
  }
  return open && token_is(open - 1, "if") ? CUE_CLEAR : CUE_FAINT;
}

const Rule LOCKS_RULE = {.name = "locks",
                         .phase = PHASE_REWRITE,
                         .cues = LOCKS,
                         .cue = cue_lock,
                         .needs = LOCKS,
                         .kinds = LOOP_BITS,
                         .match = has_contested_lock,
                         .apply = keep_or_report,
                         .suits_all = true};
