// src/ptx without the rule around it. What the instructions compute is in tests/cli/ptx.bats.
#include "ptx/forms.h"
#include "support/embedded.h"

#include <criterion/criterion.h>

static const PtxOperand OPERANDS[] = {{.constraint = {"=r", 2}}, {.constraint = {"r", 1}}};

static PtxAsm statement_of(const char *text) {
  return (PtxAsm){.template_text = text_of(text), .operands = OPERANDS, .operand_count = 2};
}

static PtxCode translate(Arena *arena, const char *text) {
  const PtxAsm statement = statement_of(text);
  PtxScope scope = {0};
  return ptx_write(arena, ptx_parse(arena, &statement, &scope));
}

Test(ptx, every_form_has_its_function_in_its_header) {
  Arena *arena = arena_create();
  for (const FormGroup *group = FORM_GROUPS; group < FORM_GROUPS + FORM_GROUP_COUNT; group++) {
    const EmbeddedFile *header = embedded_find("compat", text_of(group->header), "");
    cr_assert_not_null(header, "%s", group->header);
    for (const Form *form = group->forms; form < group->forms + group->count; form++) {
      char *name = string_copy(arena, form->function ? form->function : form->name);
      for (char *dot; (dot = strchr(name, '.'));) {
        *dot = '_';
      }
      cr_expect(!name[0] || form->shape[0] == 'l' ||
                    text_contains(header->content, string_format(arena, " %s(", name)) ||
                    text_contains(header->content, string_format(arena, "(%s,", name)),
                "%s lacks %s", group->header, name);
    }
  }
  arena_destroy(arena);
}

Test(ptx, a_lone_instruction_becomes_a_call_around_its_operands) {
  Arena *arena = arena_create();
  const PtxCode code = translate(arena, "shf.l.wr\1ap.b32 %0, %1, 0b11, 010U;");
  cr_assert_null(code.refusal);
  cr_expect_str_eq(code.pieces[0], "cu2hip_ptx::out(");
  cr_expect_str_eq(code.pieces[1], ") = cu2hip_ptx::shf_l<uint32_t>(");
  cr_expect_str_eq(code.pieces[2], ", 0x3, 010ull, cu2hip_ptx::wrap)");
  arena_destroy(arena);
}

Test(ptx, faulty_text_is_refused_at_its_line) {
  static const char *const FAULTS[] = {
      "add.u32 %0, %1;",     "add.u32 %0, %1, %2;",   "add.u32 %0, %1, 1",
      "add.u32 1, %1, 1;",   "add.u32 %0, %1, (1;",   "add.u32 %0, %1, 1 2;",
      "add.u32 %0, %1, 09;", "add.rz.u32 %0, %1, 1;", "mov.b32 %0, {%1, %1, %1};",
      "mov.u32 %0, %1.b0;",  "bra elsewhere;",        ".shared .u32 x;",
  };
  Arena *arena = arena_create();
  for (size_t i = 0; i < countof(FAULTS); i++) {
    const PtxCode code = translate(arena, string_format(arena, "mov.u32 %%0, 1;\1%s", FAULTS[i]));
    cr_expect_not_null(code.refusal, "%s", FAULTS[i]);
    cr_expect_eq(code.line, 1, "%s", FAULTS[i]);
  }
  arena_destroy(arena);
}

Test(ptx, is_told_from_other_assembly) {
  static const struct {
    const char *text;
    AsmKind kind;
  } CASES[] = {
      {"trap;", ASM_PTX},
      {"membar.gl;", ASM_PTX},
      {"}", ASM_PTX},
      {"vadd.u32.u32.u32 %0, %1, 1;", ASM_PTX},
      {"trap", ASM_OTHER},
      {"vcvt.f32.s32 s0, s0", ASM_OTHER},
      {"ld.w %0, %1", ASM_OTHER},
      {"s_waitcnt lgkmcnt(0)", ASM_OTHER},
      {"\n\t", ASM_EMPTY},
  };
  for (size_t i = 0; i < countof(CASES); i++) {
    const PtxAsm statement = statement_of(CASES[i].text);
    cr_expect_eq(ptx_classify(&statement), CASES[i].kind, "%s", CASES[i].text);
  }
}
