// CUDA reads the settings of a texture reference at each launch, and the port reads them when it is
// bound. So an assignment that no binding follows has to bind anew:
//
//     image.filterMode = mode;   ->   cu2hip_rebinding(image).filterMode = mode;
#include "rules/facts.h"

#define SETTINGS                                                                                   \
  "addressMode filterMode maxAnisotropy maxMipmapLevelClamp minMipmapLevelClamp mipmapFilterMode " \
  "mipmapLevelBias normalized sRGB"
#define BINDINGS                                                                                   \
  "cudaBindTexture cudaBindTexture2D cudaBindTextureToArray cudaBindTextureToMipmappedArray"

// The `image` of `image.setting = value` or `image.setting[axis] = value`, or NULL.
static const Node *changed_reference(const Node *assignment) {
  const Node *setting = node_is_binary(assignment, "=") ? node_bare(assignment + 1) : NULL;
  if (setting && setting->kind == NODE_SUBSCRIPT) {
    setting = node_bare(setting + 1);
  }
  return setting && setting->kind == NODE_MEMBER && node_entity(setting)->owner == OWNER_TOOLKIT &&
                 string_is(link_string(&node_entity(setting)->scope), "textureReference") &&
                 text_among(text_of(node_name(setting)), SETTINGS)
             ? node_operand(setting, 0)
             : NULL;
}

static bool binds(const Node *statement, const Node *reference) {
  node_each_within (node, statement) {
    for (const Node *call = node; node->kind == NODE_NAME && call != statement;) {
      call = node_parent(call);
      if (node_calls_toolkit(call, BINDINGS) &&
          node_entity(node)->path == node_entity(reference)->path) {
        return true;
      }
    }
  }
  return false;
}

// Whether a later statement of its block, or of one around that, binds it with no branch or loop.
static bool is_bound_later(const Node *assignment, const Node *reference) {
  for (const Node *at = assignment, *outer; (outer = node_parent(at)); at = outer) {
    node_each (next, outer) {
      if (outer->kind == NODE_BLOCK && next > at &&
          (node_is_expression(next) || next->kind == NODE_BLOCK || next->kind == NODE_DO ||
           next->kind == NODE_STATEMENT) &&
          binds(next, reference)) {
        return true;
      }
    }
  }
  return false;
}

static bool changes_bound_reference(RuleContext *context, const Node *assignment) {
  const Node *const reference = changed_reference(assignment);
  return reference && rule_unit_spells(context, BINDINGS) &&
         !(reference->kind == NODE_NAME && is_bound_later(assignment, reference));
}

static void bind_anew(RuleContext *context, const Node *assignment) {
  const TokenRange tokens = node_tokens(context, changed_reference(assignment));
  if (tokens.first == tokens.end) {
    rule_report(context, node_token(context, assignment), "texture-support", SEVERITY_WARNING,
                "this setting of a texture reference counts only from its next binding",
                "Bind the reference again after the change.");
    return;
  }
  rule_wrap(context, tokens, "cu2hip_rebinding(", ")");
  rule_need_header(context, tokens.first, COMPAT_FOLDER "/texture_references.h");
}

static Cue cue_setting(RuleContext *context, const Token *name) {
  return syntax_is_member_access(name) && rule_unit_spells(context, BINDINGS) ? CUE_CLEAR
                                                                              : CUE_NONE;
}

const Rule TEXTURE_SETTINGS_RULE = {.name = "texture_settings",
                                    .phase = PHASE_REWRITE,
                                    .cues = SETTINGS,
                                    .cue = cue_setting,
                                    .kinds = NODE_BIT(NODE_BINARY),
                                    .match = changes_bound_reference,
                                    .apply = bind_anew,
                                    .suits_all = true};
