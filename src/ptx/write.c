// Turns a parsed template into one C++ expression around the statement's operands.
//
// A lone instruction that names each operand once and in order becomes a plain call:
//     cu2hip_ptx::out(field) = cu2hip_ptx::bfe<uint32_t>(word, 4, 8)
// Anything else becomes a lambda that is called with the operands. Either way each operand is
// evaluated once, inputs are copies, and outputs reach their variables at the end.
#include "ptx/forms.h"
#include "ptx/value.h"

#define NAMESPACE "cu2hip_ptx"

static bool is_output(const PtxOperand *operand) {
  return text_starts_with(operand->constraint, "=") || text_starts_with(operand->constraint, "+");
}

static void write_label(Writer *writer, Text name) {
  buffer_add_string(&writer->out, "label_");
  value_write_identifier(&writer->out, name);
}

static void write_branch(Writer *writer, const Instruction *instruction) {
  const Value *target = &instruction->arguments.items[0].values.items[0];
  bool found = false;
  array_each (const Instruction, label, &writer->program->instructions) {
    found = found || (label->is_label && text_equal(label->opcode, target->items[0].text));
  }
  if (!found || target->count > 1) {
    writer_refuse(writer, "a PTX branch out of its statement", NULL);
  }
  buffer_add_string(&writer->out, "goto ");
  write_label(writer, target->items[0].text);
}

static void write_destination(Writer *writer, const Argument *argument) {
  const bool is_scalar = argument->kind == ARGUMENT_SCALAR;
  buffer_add_string(&writer->out, is_scalar ? "" : "@tie(");
  array_each (const Value, value, &argument->values) {
    buffer_add_string(&writer->out, value == argument->values.items ? "" : ", ");
    value_write_destination(writer, value);
  }
  buffer_add_string(&writer->out, is_scalar ? " = " : ") = ");
}

// The type that the source at `position` (from 0) is read as.
static Text source_type(const FormMatch *match, char letter, size_t position) {
  if (match->type_count == 0) {
    return text_of("");
  }
  // The last three types of a matrix product are those of its sources.
  if (letter == 'x' && match->type_count > 3) {
    return match->types[match->type_count - 3 + position];
  }
  if (letter == 'e') {
    return match->types[match->type_count - 2 + position];
  }
  return match
      ->types[string_is(match->form->name, "slct") && position < 2 ? 0 : match->type_count - 1];
}

static void write_source(Writer *writer, const Argument *argument, char letter, Text type) {
  const bool is_vector = argument->kind == ARGUMENT_VECTOR || letter == 'x';
  buffer_add_string(&writer->out, is_vector ? "@vec(" : "");
  array_each (const Value, value, &argument->values) {
    buffer_add_string(&writer->out, value == argument->values.items ? "" : ", ");
    (letter == 'e' ? value_write_part : value_write)(writer, value, type);
  }
  buffer_add_string(&writer->out, is_vector ? ")" : "");
}

static void write_modes(Writer *writer, const FormMatch *match) {
  const char *separator = "";
  array_each (const char *const, mode, &match->modes) {
    buffer_format(&writer->out, "%s@%s", separator, *mode);
    separator = " | ";
  }
  if (match->parameter.length > 0) {
    buffer_format(&writer->out, "%s@modes_in(#%.*s)", separator, TEXT_ARGS(match->parameter));
  } else if (match->modes.count == 0) {
    buffer_add_string(&writer->out, "@plain");
  }
}

static void write_function(Writer *writer, const Instruction *instruction, const FormMatch *match) {
  const Form *form = match->form;
  buffer_add_char(&writer->out, '@');
  for (const char *next = form->function ? form->function : form->name; *next; next++) {
    buffer_add_char(&writer->out, (char)(*next == '.' ? '_' : *next));
  }
  for (size_t i = 0; i < match->type_count; i++) {
    buffer_format(&writer->out, "%s%s", i ? ", " : "<", form_type(match->types[i]));
  }
  if (form->shape[0] == 'v') {
    buffer_format(&writer->out, ", %zu", instruction->arguments.items[0].values.count);
  }
  buffer_add_string(&writer->out, match->type_count ? ">(" : "(");
}

static void write_call(Writer *writer, const Instruction *instruction, const FormMatch *match) {
  const Argument *argument = instruction->arguments.items;
  size_t left = instruction->arguments.count;
  const char *letter = match->form->shape;
  if (*letter && strchr("dpv", *letter)) {
    write_destination(writer, argument++);
    letter++;
    left--;
  }
  write_function(writer, instruction, match);
  size_t written = 0;
  for (; *letter; letter++) {
    if (*letter == 'm') {
      buffer_add_string(&writer->out, ", ");
      write_modes(writer, match);
    } else if (*letter != '?' && *letter != 'i' && left > 0) {
      buffer_add_string(&writer->out, written ? ", " : "");
      write_source(writer, argument++, *letter, source_type(match, *letter, written));
      written++;
      left--;
    }
  }
  if (!strchr(match->form->shape, 'm') && (match->modes.count || match->parameter.length)) {
    buffer_add_string(&writer->out, written ? ", " : "");
    write_modes(writer, match);
  }
  buffer_add_char(&writer->out, ')');
}

// Modifiers that the form or the statement implies, less those that its function has no use for.
static void settle_modes(Writer *writer, FormMatch *match) {
  const Text name = text_of(match->form->name);
  if (match->form->implied) {
    string_list_add(writer->arena, &match->modes, match->form->implied);
  }
  if (text_starts_with(name, "bar") || text_starts_with(name, "cp.")) {
    match->modes.count = 0;
  }
  // Warp-synchronous code counts on a volatile statement to reach shared memory each time.
  if (writer->program->source.is_volatile && text_among(name, "ld st") &&
      string_list_has(&match->modes, "shared")) {
    string_list_add(writer->arena, &match->modes, "coherent");
  }
}

static void refuse_instruction(Writer *writer, const Instruction *instruction) {
  Buffer name = {.arena = writer->arena};
  bool in_parameter = false;
  for (size_t i = 0; i < instruction->opcode.length; i++) {
    const char next = instruction->opcode.data[i];
    in_parameter ^= next == PTX_PARAMETER;
    buffer_add_char(&name, (char)(next != PTX_PARAMETER ? next : in_parameter ? '<' : '>'));
  }
  writer_refuse(writer,
                string_format(writer->arena, "the PTX instruction '%s'", buffer_text(&name).data),
                form_advice(instruction->opcode));
}

// The matrix cores take f16, bf16 and 8-bit integers, in all shapes but Volta's.
static bool is_portable_product(Text opcode) {
  return text_starts_with(opcode, "mma.") &&
         (text_contains(opcode, ".m8n8k4.") ||
          !(text_contains(opcode, "f16.f16.") || text_contains(opcode, ".bf16.") ||
            text_contains(opcode, ".s8.") || text_contains(opcode, ".u8.")));
}

// False where there is nothing to do.
static bool write_instruction(Writer *writer, const Instruction *instruction) {
  FormMatch match;
  if (instruction->is_label) {
    writer->needs_lambda = true;
    write_label(writer, instruction->opcode);
    buffer_add_char(&writer->out, ':');
    return true;
  }
  if (!form_match(writer->arena, instruction, &match)) {
    refuse_instruction(writer, instruction);
    return false;
  }
  if (match.form->function && !match.form->function[0]) {
    return false;
  }
  const bool is_branch = match.form->shape[0] == 'l';
  if (instruction->guard.count > 0 || is_branch) {
    writer->needs_lambda = writer->is_conditional = true;
  }
  if (instruction->guard.count > 0) {
    buffer_add_string(&writer->out, "if (");
    value_write(writer, &instruction->guard, text_of("pred"));
    buffer_add_string(&writer->out, ") { ");
  }
  string_list_add(writer->arena, &writer->code->headers, match.header);
  writer->code->multiplies_slowly |= is_portable_product(instruction->opcode);
  settle_modes(writer, &match);
  if (is_branch) {
    write_branch(writer, instruction);
  } else {
    write_call(writer, instruction, &match);
  }
  buffer_add_string(&writer->out, instruction->guard.count > 0 ? "; }" : "");
  return true;
}

// An empty statement only keeps the optimiser from seeing through its operands.
static void write_barrier(Writer *writer) {
  const PtxAsm *source = &writer->program->source;
  for (size_t i = 0; i < source->operand_count; i++) {
    const char *operand = string_format(writer->arena, "%c%zu%c", OPERAND_MARK, i, OPERAND_MARK);
    const bool is_changed = is_output(&source->operands[i]);
    buffer_format(&writer->out, " %s%s@opaque(%s);", is_changed ? operand : "",
                  is_changed ? " = " : "", operand);
  }
  writer->needs_lambda = true;
}

// The instructions as statements, each after a space or the line breaks that come before it.
// Returns their number.
static size_t write_body(Writer *writer) {
  const PtxProgram *program = writer->program;
  size_t count = 0, line = 0;
  array_each (const Instruction, instruction, &program->instructions) {
    const size_t start = writer->out.length, start_line = line;
    writer->line = instruction->line;
    buffer_add_string(&writer->out, line < instruction->line ? "" : " ");
    for (; line < instruction->line; line++) {
      buffer_add_char(&writer->out, PTX_LINE_BREAK);
    }
    if (write_instruction(writer, instruction)) {
      buffer_add_string(&writer->out, instruction->guard.count > 0 ? "" : ";");
      count++;
    } else {
      writer->out.length = start;
      line = start_line;
    }
  }
  if (program->instructions.count == 0 && program->registers.count == 0) {
    write_barrier(writer);
  }
  return count;
}

static const char *operand_opening(const Writer *writer, size_t index) {
  const PtxOperand *operand = &writer->program->source.operands[index];
  if (!is_output(operand)) {
    return "";
  }
  return operand->constraint.data[0] == '+' || writer->is_conditional ? NAMESPACE "::inout("
                                                                      : NAMESPACE "::out(";
}

static const char *operand_closing(const Writer *writer, size_t index) {
  return is_output(&writer->program->source.operands[index]) ? ")" : "";
}

// Copies `text` up to its next operand, with `prefix` for the namespace. Returns that operand's
// number, or SIZE_MAX at the end.
static size_t copy_to_operand(Buffer *out, const char **text, const char *prefix) {
  for (; **text && **text != OPERAND_MARK; (*text)++) {
    if (**text == '@') {
      buffer_add_string(out, prefix);
    } else {
      buffer_add_char(out, **text);
    }
  }
  if (!**text) {
    return SIZE_MAX;
  }
  char *end = NULL;
  const size_t index = strtoul(*text + 1, &end, 10);
  *text = end + 1;
  return index;
}

// False unless the operands come once each and in order.
static bool write_in_place(Writer *writer, const char *call) {
  const size_t count = writer->program->source.operand_count;
  for (size_t i = 0; i <= count; i++) {
    Buffer piece = {.arena = writer->arena};
    buffer_add_string(&piece, i > 0 ? operand_closing(writer, i - 1) : "");
    if (copy_to_operand(&piece, &call, NAMESPACE "::") != (i < count ? i : SIZE_MAX)) {
      return false;
    }
    buffer_add_string(&piece, i < count ? operand_opening(writer, i) : "");
    writer->code->pieces[i] = buffer_text(&piece).data;
  }
  return true;
}

static void declare_registers(const Writer *writer, Buffer *out, bool shared) {
  array_each (PtxRegister *const, declared, &writer->program->registers) {
    if (((*declared)->shared != 0) == shared) {
      buffer_add_string(out, shared ? NAMESPACE "::reg " : " ptx::reg ");
      value_write_register_name(out, *declared);
      if ((*declared)->range) {
        buffer_format(out, "[%u]", (*declared)->range);
      }
      buffer_add_string(out, shared ? "; " : ";");
    }
  }
}

static void write_lambda(Writer *writer, const char *body, bool clobbers) {
  const PtxAsm *source = &writer->program->source;
  Buffer piece = {.arena = writer->arena};
  buffer_add_string(&piece, "[&](");
  for (size_t i = 0; i < source->operand_count; i++) {
    const bool is_used = strstr(body, string_format(writer->arena, "%c%zu%c", OPERAND_MARK, i,
                                                    OPERAND_MARK)) != NULL;
    buffer_format(&piece, "%s" NAMESPACE "::reg%s%s", i ? ", " : "",
                  is_output(&source->operands[i]) ? " &&" : " ",
                  is_used ? string_format(writer->arena, "op_%zu", i) : "");
  }
  buffer_add_string(&piece, ") { namespace ptx = " NAMESPACE ";");
  declare_registers(writer, &piece, false);
  buffer_add_string(&piece, clobbers ? " ptx::clobber();" : "");
  for (size_t index; (index = copy_to_operand(&piece, &body, "ptx::")) != SIZE_MAX;) {
    buffer_format(&piece, "op_%zu", index);
  }
  buffer_add_string(&piece, clobbers ? " ptx::clobber(); }(" : " }(");
  for (size_t i = 0; i <= source->operand_count; i++) {
    buffer_format(&piece, "%s%s%s", i > 0 ? operand_closing(writer, i - 1) : "",
                  i == source->operand_count ? ")"
                  : i > 0                    ? ", "
                                             : "",
                  i < source->operand_count ? operand_opening(writer, i) : "");
    writer->code->pieces[i] = buffer_text(&piece).data;
    piece = (Buffer){.arena = writer->arena};
  }
}

static void refuse_faults(Writer *writer) {
  const PtxProgram *program = writer->program;
  if (program->fault) {
    // An instruction that we do not know explains a parse error better than its text does.
    array_each (const Instruction, instruction, &program->instructions) {
      FormMatch match;
      writer->line = instruction->line;
      if (form_advice(instruction->opcode) && !form_match(writer->arena, instruction, &match)) {
        refuse_instruction(writer, instruction);
      }
    }
    writer->line = program->fault_line;
    writer_refuse(writer, program->fault, NULL);
  }
}

PtxCode ptx_write(Arena *arena, const PtxProgram *program) {
  const PtxAsm *source = &program->source;
  PtxCode code = {.pieces = arena_new(arena, const char *, source->operand_count + 1)};
  Writer writer = {.arena = arena, .program = program, .code = &code, .out = {.arena = arena}};
  refuse_faults(&writer);
  const size_t count = code.refusal ? 0 : write_body(&writer);
  for (size_t i = 0; i < source->operand_count; i++) {
    if (text_ends_with(source->operands[i].constraint, "q") ||
        text_is(source->operands[i].constraint, "C")) {
      writer_refuse(&writer, "a PTX operand that is 128 bits wide, or text,", NULL);
    }
  }
  if (code.refusal) {
    return code;
  }
  if (code.headers.count == 0) {
    string_list_add(arena, &code.headers, "ptx.h");
  }
  Buffer declarations = {.arena = arena};
  declare_registers(&writer, &declarations, true);
  code.declarations = buffer_text(&declarations).data;

  const Text body = buffer_text(&writer.out);
  bool has_locals = false;
  array_each (PtxRegister *const, declared, &program->registers) {
    has_locals = has_locals || !(*declared)->shared;
  }
  if (count == 0 && source->operand_count == 0) {
    code.pieces[0] = source->clobbers_memory ? NAMESPACE "::clobber()" : "(void)0";
    return code;
  }
  // On arithmetic the clobber is only there to keep a carry chain in order.
  const bool clobbers =
      source->clobbers_memory &&
      (string_list_has(&code.headers, "ptx.h") || string_list_has(&code.headers, "ptx_memory.h") ||
       string_list_has(&code.headers, "ptx_warp.h") ||
       string_list_has(&code.headers, "ptx_matrix.h"));
  if (count == 1 && !writer.needs_lambda && !has_locals && !clobbers) {
    const char separators[] = {' ', PTX_LINE_BREAK, '\0'};
    const Text call = text_slice(body, strspn(body.data, separators), body.length - 1);
    if (write_in_place(&writer, text_copy(arena, call))) {
      return code;
    }
  }
  write_lambda(&writer, body.data, clobbers);
  return code;
}
