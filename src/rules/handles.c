// Opaque types that HIP declares in another way: as a typedef where CUDA has a tag, and as a
// pointer where CUDA has an integer.
#include "lex/declaration.h"
#include "lex/namesakes.h"
#include "rules/evident_type.h"
#include "rules/operand.h"
#include "rules/record_types.h"

#define TAG_ONLY_IN_CUDA                                                                           \
  "cudaGraphicsResource CUuuid_st cudaExternalMemoryBufferDesc "                                   \
  "cudaExternalMemoryHandleDesc cudaExternalMemoryHandleType "                                     \
  "cudaExternalMemoryMipmappedArrayDesc cudaExternalSemaphoreHandleDesc "                          \
  "cudaExternalSemaphoreHandleType cudaExternalSemaphoreSignalParams "                             \
  "cudaExternalSemaphoreWaitParams cudaLibraryOption CUlibraryOption_enum CUDA_LAUNCH_PARAMS_st "  \
  "curandGenerator_st curandDiscreteDistribution_st cublasContext cublasLtContext "                \
  "cusparseContext cusparseMatDescr cusparseDnMatDescr cusparseDnVecDescr cusparseSpMatDescr "     \
  "cusparseSpVecDescr cusparseColorInfo cusolverDnContext cusolverSpContext cusolverDnParams"
#define TAG_ONLY_IN_HIP                                                                            \
  "CUlimit CUcomputemode CUgraphDebugDot_flags CUGPUDirectRDMAWritesOrdering "                     \
  "CUflushGPUDirectRDMAWritesOptions"
#define INTEGERS                                                                                   \
  "cudaTextureObject_t cudaSurfaceObject_t CUtexObject CUsurfObject cufftHandle "                  \
  "CUmemGenericAllocationHandle"
#define INTEGER "unsigned long long"

static void drop_keyword(RuleContext *context, const Token *type) {
  const Token *const keyword = type - 1;
  if (!token_among(keyword, "struct enum")) {
    return;
  }
  if (type[1].symbol == ';' && keyword[-1].symbol != '=') {
    rule_replace(context, keyword, type + 1, ""); // a forward declaration
  } else {
    rule_replace_range(context, (Text){keyword->start, (size_t)(type->start - keyword->start)}, "");
  }
}

// Whether an operator that takes no pointer stands after these tokens, or before them. A * or & in
// front may be unary, and a << in front may be a stream's.
static bool is_bit_operand(const Token *first, const Token *last) {
  return token_symbol_in(last + 1, "&|^%/*") || token_symbol_in(first - 1, "|^") ||
         (token_among(last + 1, "<< >>") && !token_is(first - 1, "<<"));
}

// The number that marks "none" in `plan = -1` or `plan != 99`. Zero is a null pointer already.
static void cast_number_after(RuleContext *context, const Token *name, const char *hip) {
  const Token *const number = name + 2 + (name[2].symbol == '-');
  if (token_among(name + 1, "= == !=") && number->kind == TOKEN_NUMBER && number->start[0] != '0') {
    rule_insert_before(context, name + 2, rule_format(context, "(%s)", hip));
  }
}

// `plan < 0`, and `uint64_t bits = texture;`.
static bool is_used_as_number(const Token *name) {
  if (token_among(name + 1, "< > <= >=") && !token_symbol_in(name - 1, ")&*")) {
    return name[2 + (name[2].symbol == '-')].kind == TOKEN_NUMBER;
  }
  if (name[-1].symbol != '=' || name[1].symbol != ';' || name[-2].kind != TOKEN_NAME ||
      syntax_is_member_access(name - 2)) {
    return false;
  }
  const Token *const declared = declaration_type_name(name - 2);
  const Token *const target = declared ? declared : evident_variable_type(name - 2, 0);
  const Arithmetic kind = target ? evident_type_named(target) : ARITHMETIC_UNKNOWN;
  return kind == ARITHMETIC_LONG || kind == ARITHMETIC_UNSIGNED_LONG;
}

static void adapt_variable(RuleContext *context, const Token *declared, const char *hip) {
  const Declaration declaration = declaration_at(context->source, declared);
  if (declaration.what != DECLARES_VALUE) {
    return;
  }
  cast_number_after(context, declared, hip);
  for (const Token *name = declared;
       (name = namesake_after(context->source, name, declaration.last));) {
    if (syntax_is_member_access(name) ||
        operand_type(context, (TokenRange){name, name + 1}) != declared - 1) {
      continue;
    }
    if (is_bit_operand(name, name)) {
      rule_insert_before(context, name, "(" INTEGER ")");
    } else if (is_used_as_number(name)) {
      rule_insert_before(context, name,
                         token_is(declared - 1, "cufftHandle") ? "(long long)" : "(" INTEGER ")");
    } else if (!declaration_type_name(name)) {
      cast_number_after(context, name, hip);
    }
  }
}

// The expression that makes a handle of this type, by `return` or by `T name =`, and holds the
// cast.
static TokenRange handle_expression(const Token *type) {
  const Token *outermost = type;
  while (token_enclosing(outermost) && token_enclosing(outermost)->symbol == '(') {
    outermost = token_enclosing(outermost);
  }
  const Token *start = syntax_statement_start(outermost);
  start += token_is(start, "const");
  const Token *first = NULL;
  if (token_is(start, "return")) {
    const Token *const body = syntax_function_body(start);
    for (const Token *head = body ? syntax_statement_start(body) : NULL; head && head < body;
         head++) {
      first = head->entry == type->entry && head[2].symbol == '(' ? start + 1 : first;
    }
  } else if (start->entry == type->entry && start[2].symbol == '=') {
    first = start + 3;
  }
  const Token *end = first;
  while (end && !token_is_edge(end) && !token_symbol_in(end, ";,")) {
    end += (end->to_partner > 0 ? end->to_partner : 0) + 1;
  }
  return end && end > type ? (TokenRange){first, end} : (TokenRange){0};
}

// Of `(T)operand`: whether the result goes into bit arithmetic.
static bool is_cast_to_bits(const Token *type) {
  if (type[-1].symbol != '(' || type[1].symbol != ')' ||
      (type[2].kind != TOKEN_NAME && type[2].symbol != '(')) {
    return false;
  }
  const Token *first = type - 1;
  const Token *last = type[2].to_partner > 0 ? token_partner(type + 2) : type + 2;
  while (token_among(last + 1, ". ->") ||
         (last[1].to_partner > 0 && token_symbol_in(last + 1, "[("))) {
    last += last[1].to_partner > 0 ? last[1].to_partner + 1 : 2;
  }
  while (first[-1].symbol == '(' && token_partner(first - 1) == last + 1 &&
         (first[-2].kind != TOKEN_NAME || token_is(first - 2, "return"))) {
    first--;
    last++;
  }
  return is_bit_operand(first, last);
}

// A handle that is put together from parts is an integer until it is whole.
static void adapt_cast(RuleContext *context, const Token *type, const char *hip) {
  rule_replace(context, type, type, INTEGER);
  const TokenRange whole = handle_expression(type);
  if (!whole.first) {
    rule_report(context, type, "integer-handle", SEVERITY_WARNING,
                rule_format(context,
                            "%s is a pointer in HIP, so this arithmetic is now on an integer", hip),
                rule_format(context, "where the result is used as a handle, cast it to %s", hip));
    return;
  }
  for (const Token *earlier = whole.first; earlier < type; earlier++) {
    if (earlier->entry == type->entry && is_cast_to_bits(earlier)) {
      return;
    }
  }
  operand_wrap(context, whole, rule_format(context, "(%s)(", hip), ")");
}

static void adapt_handle(RuleContext *context, const Token *type) {
  const MappingChoice choice = operand_choice(context, type);
  if (!choice.available || choice.row->layer > 1) {
    return;
  }
  if (token_among(type, TAG_ONLY_IN_CUDA)) {
    drop_keyword(context, type);
  } else if (token_among(type, TAG_ONLY_IN_HIP)) {
    if (context->file->is_c || context->file->role == ROLE_HEADER) {
      rule_replace(context, type, type, rule_format(context, "enum %s", choice.row->hip));
    }
  } else if (type[1].kind == TOKEN_NAME && type[2].symbol != '[') {
    adapt_variable(context, type + 1, choice.row->hip);
  } else if (is_cast_to_bits(type)) {
    adapt_cast(context, type, choice.row->hip);
  }
}

// The names of members that are handles in every record that has them: any value, else NULL.
static Map handle_members(RuleContext *context) {
  Map names = {0};
  for (int pass = 0; pass < 2; pass++) {
    array_each (ProjectFile *const, file, rule_related_files(context)) {
      array_each (const RecordType, record, &(*file)->summary.records) {
        array_each (const RecordMember, member, &record->members) {
          const bool is_handle = !member->dimensions && text_among(member->type, INTEGERS);
          if (pass ? !is_handle && map_get(&names, member->name) : is_handle) {
            *map_slot(context->scratch, &names, member->name) = pass ? NULL : context;
          }
        }
      }
    }
  }
  return names;
}

static void adapt_members(RuleContext *context) {
  bool has_handles = false;
  Text types = text_of(INTEGERS);
  for (Text type; !has_handles && text_split(&types, ' ', &type);) {
    has_handles = map_get(&context->index->spelled, type) &&
                  rule_unit_spells(context, text_copy(context->scratch, type));
  }
  const Map names = has_handles ? handle_members(context) : (Map){0};
  for (const Token *name = context->source->tokens; has_handles && name->kind != TOKEN_END;
       name++) {
    if (name->kind == TOKEN_NAME && syntax_is_member_access(name) &&
        map_get(&names, token_text(name))) {
      const Token *const first = record_types_access_start(name);
      // After a cast it is an integer already.
      if (is_bit_operand(first, name) && first[-1].symbol != ')') {
        rule_insert_before(context, first, "(" INTEGER ")");
      }
    }
  }
}

const Rule HANDLES_RULE = {.words = TAG_ONLY_IN_CUDA " " TAG_ONLY_IN_HIP " " INTEGERS,
                           .word = adapt_handle,
                           .file = adapt_members};
