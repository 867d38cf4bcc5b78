// Matches an instruction against the table of forms, and knows PTX's other words: types,
// modifiers, special registers, and what tells PTX from another processor's assembly.
#include "ptx/forms.h"

#include <ctype.h>

typedef struct {
  const char *words;
  const char *meaning;
} Meaning;

static const Meaning TYPES[] = {
    {"b32 u32", "uint32_t"}, {"b64 u64", "uint64_t"}, {"b16 u16", "uint16_t"}, {"b8 u8", "uint8_t"},
    {"s32", "int32_t"},      {"s64", "int64_t"},      {"s16", "int16_t"},      {"s8", "int8_t"},
    {"f32", "float"},        {"f64", "double"},       {"pred", "bool"},        {"f16", "@f16"},
    {"f16x2", "@f16x2"},     {"bf16", "@bf16"},       {"bf16x2", "@bf16x2"},   {"tf32", "@tf32"},
    {"e4m3x2", "@e4m3x2"},   {"e5m2x2", "@e5m2x2"},   {"e4m3", "@e4m3"},       {"e5m2", "@e5m2"},
    {"s4", "@s4"},           {"u4", "@u4"},           {"b1", "@b1"},           {"row", "@row"},
    {"col", "@col"},
};

// A modifier that is not here is a default or a hint. "": the mode has the modifier's own name.
static const Meaning MODES[] = {
    {"eq ne lt le gt ge equ neu ltu leu gtu geu num rz rm rp rna rni rzi rmi rpi", ""},
    {"ftz sat satfinite relu wrap global shared cta sys acquire release acq_rel", ""},
    {"lo", "lt"},
    {"ls", "le"},
    {"hi", "gt"},
    {"hs", "ge"},
    {"nan", "unordered"},
    {"NaN", "keep_nan"},
    {"and", "then_and"},
    {"or", "then_or"},
    {"xor", "then_xor"},
    {"add", "then_add"},
    {"min", "then_min"},
    {"max", "then_max"},
    {"shared::cta", "shared"},
    {"volatile relaxed mmio cg cv wt", "coherent"},
};

static const Meaning ADVICE[] = {
    {"mma wmma wgmma tcgen05 ldmatrix stmatrix movmatrix",
     "Of the matrix instructions, only the dense mma.sync and the 16-bit ldmatrix, stmatrix and "
     "movmatrix are translated. Rewrite this step with those, with rocWMMA, or with the MFMA "
     "(CDNA) or WMMA (RDNA) builtins."},
    {"cp mbarrier tensormap multimem",
     "AMD GPUs have no tensor memory accelerator or transaction barriers. Copy with plain loads "
     "and stores, followed by __syncthreads()."},
    {"bar barrier", "AMD GPUs have no clusters, and reduce only at a barrier for the whole block. "
                    "Use __syncthreads_count(), or bar.sync and a counter in shared memory."},
    {"mapa getctarank clusterlaunchcontrol",
     "AMD GPUs have no thread block clusters. Exchange the data through global memory."},
    {"tex tld4 txq suld sust sured suq",
     "Use the texture and surface functions, such as tex2D and surf2Dread."},
    {"exit ret", "Return from the kernel instead."},
};

#define CLOCK_CAVEAT                                                                               \
  "%globaltimer is read from a 100 MHz clock that starts with the GPU; a few GPUs run it at "      \
  "another rate (hipDeviceAttributeWallClockRate)"

static const SpecialRegister SPECIAL_REGISTERS[] = {
    {"tid.x", "unsigned(threadIdx.x)", "ptx.h", NULL},
    {"tid.y", "unsigned(threadIdx.y)", "ptx.h", NULL},
    {"tid.z", "unsigned(threadIdx.z)", "ptx.h", NULL},
    {"ntid.x", "unsigned(blockDim.x)", "ptx.h", NULL},
    {"ntid.y", "unsigned(blockDim.y)", "ptx.h", NULL},
    {"ntid.z", "unsigned(blockDim.z)", "ptx.h", NULL},
    {"ctaid.x", "unsigned(blockIdx.x)", "ptx.h", NULL},
    {"ctaid.y", "unsigned(blockIdx.y)", "ptx.h", NULL},
    {"ctaid.z", "unsigned(blockIdx.z)", "ptx.h", NULL},
    {"nctaid.x", "unsigned(gridDim.x)", "ptx.h", NULL},
    {"nctaid.y", "unsigned(gridDim.y)", "ptx.h", NULL},
    {"nctaid.z", "unsigned(gridDim.z)", "ptx.h", NULL},
    {"WARP_SZ", "32", "ptx.h", NULL},
    {"warpid", "@thread_in_block() / 32", "ptx.h",
     "%warpid becomes the warp's number within its block, which other blocks share"},
    {"laneid", "cu2hip_lane_id()", "ptx_warp.h", NULL},
    {"lanemask_eq", "cu2hip_lanemask_eq()", "ptx_warp.h", NULL},
    {"lanemask_lt", "cu2hip_lanemask_lt()", "ptx_warp.h", NULL},
    {"lanemask_le", "cu2hip_lanemask_le()", "ptx_warp.h", NULL},
    {"lanemask_gt", "cu2hip_lanemask_gt()", "ptx_warp.h", NULL},
    {"lanemask_ge", "cu2hip_lanemask_ge()", "ptx_warp.h", NULL},
    {"clock", "clock64()", "ptx.h", NULL},
    {"clock64", "clock64()", "ptx.h", NULL},
    {"clock_hi", "clock64() >> 32", "ptx.h", NULL},
    {"globaltimer", "@globaltimer()", "ptx.h", CLOCK_CAVEAT},
    {"globaltimer_lo", "@globaltimer()", "ptx.h", CLOCK_CAVEAT},
    {"globaltimer_hi", "@globaltimer() >> 32", "ptx.h", CLOCK_CAVEAT},
    {"smid", "@smid()", "ptx.h", NULL},
};

static const char *meaning_of(Text word, const Meaning *meanings, size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (text_among(word, meanings[i].words)) {
      return meanings[i].meaning;
    }
  }
  return NULL;
}

static Text first_word(Text opcode) {
  Text word = opcode;
  text_split(&opcode, '.', &word);
  return word;
}

const char *form_type(Text type) {
  return meaning_of(type, TYPES, countof(TYPES));
}

const char *form_advice(Text opcode) {
  return meaning_of(first_word(opcode), ADVICE, countof(ADVICE));
}

const SpecialRegister *form_special_register(Text name) {
  for (size_t i = 0; i < countof(SPECIAL_REGISTERS); i++) {
    if (text_is(name, SPECIAL_REGISTERS[i].name)) {
      return &SPECIAL_REGISTERS[i];
    }
  }
  return NULL;
}

static bool has_modifier(Text dotted, Text modifier) {
  Text word;
  text_split(&dotted, '.', &word);
  while (text_split(&dotted, '.', &word)) {
    if (text_equal(word, modifier)) {
      return true;
    }
  }
  return false;
}

static bool types_fit(const Form *form, const FormMatch *match) {
  Text lists = text_of(form->types);
  Text choices;
  size_t count = 0;
  while (form->types[0] && text_split(&lists, '/', &choices)) {
    bool found = false;
    for (Text choice; count < match->type_count && text_split(&choices, ' ', &choice);) {
      found = found || text_equal(choice, match->types[count]);
    }
    if (!found) {
      return false;
    }
    count++;
  }
  return count == match->type_count;
}

// Only a load's or a store's modifiers can be worked out from a macro's argument at compile time.
static bool take_parameter(const Form *form, Text word, FormMatch *match) {
  if (!text_among(text_of(form->name), "ld st") || match->parameter.length > 0 || word.length < 3 ||
      word.data[word.length - 1] != PTX_PARAMETER) {
    return false;
  }
  match->parameter = text_slice(word, 1, word.length - 1);
  return !memchr(match->parameter.data, PTX_PARAMETER, match->parameter.length);
}

static bool opcode_fits(Arena *arena, const Form *form, Text opcode, FormMatch *match) {
  Text required = text_of(form->name);
  Text word;
  text_split(&required, '.', &word);
  while (text_split(&required, '.', &word)) {
    if (!has_modifier(opcode, word)) {
      return false;
    }
  }
  text_split(&opcode, '.', &word);
  while (text_split(&opcode, '.', &word)) {
    if (has_modifier(text_of(form->name), word)) {
      continue;
    }
    if (form_type(word) && match->type_count < FORM_TYPE_LIMIT) {
      match->types[match->type_count++] = word;
    } else if (word.length > 0 && text_among(word, form->options)) {
      const char *mode = meaning_of(word, MODES, countof(MODES));
      if (mode) {
        string_list_add(arena, &match->modes, mode[0] ? mode : text_copy(arena, word));
      }
    } else if (word.length == 0 || word.data[0] != PTX_PARAMETER ||
               !take_parameter(form, word, match)) {
      return false;
    }
  }
  return types_fit(form, match);
}

static bool argument_fits(char letter, const Argument *argument) {
  const Value *first = &argument->values.items[0];
  const Term *last = &first->items[first->count - 1];
  switch (argument->kind) {
  case ARGUMENT_ADDRESS:
    return letter == 'a' && argument->values.count == 1;
  case ARGUMENT_VECTOR:
    return strchr("vwx", letter) && argument->values.count <= 8 &&
           (argument->values.count & (argument->values.count - 1)) == 0;
  case ARGUMENT_PAIR:
    return letter == 'p' && argument->values.count == 2;
  default:
    return letter == 'q' ? last->kind == TERM_REGISTER && last->declared->is_predicate
                         : strchr("dpselix", letter) != NULL;
  }
}

static bool arguments_fit(const char *shape, const Instruction *instruction) {
  size_t taken = 0;
  bool is_optional = false;
  for (const char *letter = shape; *letter; letter++) {
    if (*letter == '*') {
      return true;
    }
    is_optional = is_optional || *letter == '?';
    if (*letter == '?' || *letter == 'm') {
      continue;
    }
    if (taken == instruction->arguments.count) {
      return is_optional;
    }
    if (!argument_fits(*letter, &instruction->arguments.items[taken++])) {
      return false;
    }
  }
  return taken == instruction->arguments.count;
}

static bool is_named(const Form *form, Text base) {
  return strncmp(form->name, base.data, base.length) == 0 &&
         (form->name[base.length] == '\0' || form->name[base.length] == '.');
}

bool form_match(Arena *arena, const Instruction *instruction, FormMatch *match) {
  const Text base = first_word(instruction->opcode);
  for (const FormGroup *group = FORM_GROUPS; group < FORM_GROUPS + FORM_GROUP_COUNT; group++) {
    for (const Form *form = group->forms; form < group->forms + group->count; form++) {
      if (!is_named(form, base)) {
        continue;
      }
      *match = (FormMatch){.form = form, .header = group->header};
      if (opcode_fits(arena, form, instruction->opcode, match) &&
          arguments_fit(form->shape, instruction)) {
        return true;
      }
    }
  }
  return false;
}

// Other processors have dotted opcodes too (ARM's vadd.f32, MIPS's add.s, RISC-V's fence.i), but
// none of these words after such an opcode.
static bool is_ptx_opcode(Text opcode) {
  const Text base = first_word(opcode);
  size_t types = 0;
  bool has_ptx_word = false;
  Text word;
  text_split(&opcode, '.', &word);
  while (text_split(&opcode, '.', &word)) {
    types += form_type(word) != NULL;
    has_ptx_word = has_ptx_word || memchr(word.data, PTX_PARAMETER, word.length) ||
                   text_among(word, "sync async arrive wait aligned cluster cta gl gpu sys global "
                                    "shared local proxy uni L1 L2 b128 launch_dependents");
  }
  if (base.length == 0) {
    return has_ptx_word ? false : types > 0;
  }
  // ARM's vcvt.f32.s32 has two types; PTX's video instructions have three, but for vset.
  const bool may_be_arm =
      base.data[0] == 'v' && !text_is(base, "vote") && !text_starts_with(base, "vset") && types < 3;
  return !may_be_arm && (types > 0 || has_ptx_word);
}

static bool is_opcode_character(char character) {
  return isalnum((unsigned char)character) || character == '_' || character == '.' ||
         character == ':' || character == PTX_PARAMETER;
}

AsmKind ptx_classify(const PtxAsm *statement) {
  for (size_t i = 0; i < statement->operand_count; i++) {
    if (!text_among(statement->operands[i].constraint,
                    "r l h f d n c q C =r =l =h =f =d =c =q +r +l +h +f +d +c +q")) {
      return ASM_OTHER;
    }
  }
  const Text text = statement->template_text;
  char word[96];
  size_t length = 0;
  bool has_words = false, has_braces = false;
  for (size_t i = 0; i <= text.length; i++) {
    const char next = (char)(i < text.length ? text.data[i] : '\0');
    has_braces = has_braces || next == '{' || next == '}';
    if (is_opcode_character(next) && length < sizeof word) {
      word[length++] = next;
    } else if (next != PTX_LINE_BREAK && length > 0) {
      const Text found = {word, length};
      if (is_ptx_opcode(found) || text_among(found, ".reg .pragma pmevent brkpt") ||
          (next == ';' && text_among(found, "trap exit"))) {
        return ASM_PTX;
      }
      has_words = has_words || !isdigit((unsigned char)word[0]);
      length = 0;
    }
  }
  return has_words ? ASM_OTHER : has_braces ? ASM_PTX : ASM_EMPTY;
}
