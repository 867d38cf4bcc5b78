// Compares two functions parameter by parameter, after mapping CUDA's types to HIP's.
#include "derive/signature.h"

static const char *type_text(Arena *arena, const Type *type) {
  return string_format(arena, "%s%s%s%.*s", type->is_const && type->written_depth ? "const " : "",
                       type->written, type->written_depth ? " " : "", (int)type->written_depth,
                       "********");
}

const char *signature_parameters(Arena *arena, const Symbol *function) {
  Buffer text = {.arena = arena};
  buffer_add_char(&text, '(');
  array_each (const Type, type, &function->parameters) {
    buffer_format(&text, "%s%s", text.length > 1 ? ", " : "", type_text(arena, type));
  }
  buffer_add_char(&text, ')');
  return buffer_text(&text).data;
}

// The type that an argument has once the program is translated.
static Type translated(const Comparison *comparison, const Type *cuda) {
  const char *const names[] = {cuda->written, cuda->base};
  const unsigned depths[] = {cuda->written_depth, cuda->depth};
  for (size_t i = 0; i < countof(names) && cuda->base_class != TYPE_DEPENDENT; i++) {
    const char *const name = comparison->hip_type(comparison->context, comparison->rocm, names[i]);
    const Symbol *const hip = name ? symbols_resolve(comparison->rocm, name) : NULL;
    if (hip && symbol_is_type(hip)) {
      Type type = hip->type;
      type.is_const |= cuda->is_const && type.depth == 0;
      type.depth += depths[i];
      return type;
    }
  }
  return *cuda;
}

static bool is_scalar(const Type *type) {
  return type->depth == 0 && (type->base_class == TYPE_NUMBER || type->base_class == TYPE_ENUM);
}

static bool is_void_pointer(const Type *type) {
  return type->depth == 1 && type->base_class == TYPE_VOID;
}

// Whether a value of type `from` goes where a `to` is wanted.
static Fit conversion(const Type *from, const Type *to) {
  if (to->base_class == TYPE_DEPENDENT) {
    return FIT_EXACT;
  }
  if (from->base_class == TYPE_DEPENDENT) {
    return from->depth < 2 || is_void_pointer(to) ? FIT_EXACT : FIT_TYPES_DIFFER;
  }
  if ((from->depth == to->depth && string_is(from->base, to->base)) ||
      (from->depth > 0 && is_void_pointer(to))) {
    return from->depth == 1 && from->is_const && !to->is_const ? FIT_MOSTLY : FIT_EXACT;
  }
  if (is_scalar(from) && is_scalar(to) && to->base_class == TYPE_NUMBER) {
    return FIT_EXACT;
  }
  if (is_scalar(from) && is_scalar(to) && from->base_class == TYPE_NUMBER) {
    return FIT_MOSTLY;
  }
  return FIT_TYPES_DIFFER;
}

static Verdict compare_overload(const Comparison *comparison, const Symbol *cuda, size_t count,
                                const Symbol *hip, const char *hip_name) {
  Arena *const arena = comparison->arena;
  if (count < hip->required_count || (count > hip->parameters.count && !hip->variadic)) {
    return (Verdict){FIT_COUNT_DIFFERS, string_format(arena, "%s takes other arguments: %s",
                                                      hip_name, signature_parameters(arena, hip))};
  }
  Verdict verdict = {FIT_EXACT, ""};
  for (size_t i = 0; i < count && i < hip->parameters.count; i++) {
    const Type *const ours = &cuda->parameters.items[i];
    const Type *const theirs = &hip->parameters.items[i];
    const Type argument = translated(comparison, ours);
    const Fit fit = conversion(&argument, theirs);
    if (fit > verdict.fit) {
      verdict = (Verdict){
          fit, string_format(arena, "%s takes %s as argument %zu, where CUDA takes %s", hip_name,
                             type_text(arena, theirs), i + 1, type_text(arena, ours))};
    }
  }
  const Type result = translated(comparison, &cuda->type);
  const bool is_used = result.depth > 0 || result.base_class != TYPE_VOID;
  const Fit fit = is_used ? conversion(&hip->type, &result) : FIT_EXACT;
  if (fit > verdict.fit) {
    verdict =
        (Verdict){fit, string_format(arena, "%s returns %s, where CUDA returns %s", hip_name,
                                     type_text(arena, &hip->type), type_text(arena, &cuda->type))};
  }
  return verdict;
}

Verdict signature_compare(const Comparison *comparison, const Symbol *cuda, size_t count,
                          const char *hip) {
  Verdict best = {FIT_EXACT, ""}; // stands for a macro, which has no signature
  bool is_first = true;
  for (const Symbol *overload = symbols_resolve(comparison->rocm, hip); overload;
       overload = overload->next) {
    if (overload->sort == SYMBOL_FUNCTION) {
      const Verdict verdict = compare_overload(comparison, cuda, count, overload, hip);
      best = is_first || verdict.fit < best.fit ? verdict : best;
      is_first = false;
    }
  }
  return best;
}
