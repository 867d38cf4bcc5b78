// Command lines as words and as units, and compiler messages as causes.
#include "command/words.h"
#include "verify/diagnosis.h"
#include "verify/unit.h"

#include <criterion/criterion.h>

static Arena *memory;
static StringList sources;

static void open_memory(void) {
  memory = arena_create();
}

static void close_memory(void) {
  arena_destroy(memory);
}

TestSuite(command, .init = open_memory, .fini = close_memory);

// Each word in brackets, with "|" after a command and "$" after a line.
static const char *commands_of(const char *script) {
  Buffer out = {.arena = memory};
  Text rest = text_of(script);
  StringList words;
  for (bool ends_line; words_next_command(memory, &rest, &words, &ends_line);) {
    array_each (const char *const, word, &words) {
      buffer_format(&out, "[%s]", *word);
    }
    buffer_add_string(&out, words.count == 0 ? "" : ends_line ? "$" : "|");
  }
  return buffer_text(&out).data;
}

static Unit unit_of(const char *arguments) {
  StringList words = {0};
  words_split(memory, text_of(arguments), &words);
  Unit unit = {0};
  unit_read_arguments(memory, &unit, SOURCE_ROOT "/corpus", &words, &sources);
  return unit;
}

Test(command, words_follow_the_shell) {
  cr_assert_str_eq(commands_of("cc -DA='\"x y\"' -DB=\\\"z\\\" \"\" \\\n  a.c"),
                   "[cc][-DA=\"x y\"][-DB=\"z\"][][a.c]$");
  cr_assert_str_eq(commands_of("cd a && cc b.c 2>log; ls >&2 # c.c\nrm $x"),
                   "[cd][a]|[cc][b.c]|[ls]$[rm][$x]$");
  cr_assert_str_eq(commands_of("echo don't\ncc a.c\n"), "[echo][dont]$[cc][a.c]$");
}

Test(command, reads_each_spelling_of_an_option) {
  const Unit unit = unit_of("--std c++14 -I vector-add -I../src,../tests --define-macro=A=1 -D B "
                            "-UC -x cu -D__HIP_PLATFORM_AMD__");
  cr_assert_str_eq(unit.standard, "c++14");
  cr_assert_eq(unit.language, LANGUAGE_CUDA);
  cr_assert_eq(unit.include_folders.count, 3);
  cr_assert_str_eq(unit.include_folders.items[2].path, SOURCE_ROOT "/tests");
  cr_assert_str_eq(words_join(memory, &unit.macros), "-DA=1 -DB -UC");
}

Test(command, tells_sources_from_values) {
  const Unit unit = unit_of("-o out.cpp -MF dep.c -ccbin g++ -lineinfo -lm,z a.cu b.o sub/c.cc");
  cr_assert_str_eq(words_join(memory, &sources),
                   SOURCE_ROOT "/corpus/a.cu " SOURCE_ROOT "/corpus/sub/c.cc");
  cr_assert_str_eq(words_join(memory, &unit.libraries), "m z");
}

Test(command, reads_nvcc_options) {
  const Unit unit =
      unit_of("-Xcompiler -Wall,-fopenmp -Xcompiler='-DX -mavx2' -dc --fmad false "
              "-gencode arch=compute_90,code=sm_90 -arch=sm_60 --default-stream per-thread");
  cr_assert_str_eq(words_join(memory, &unit.host_flags), "-fopenmp -mavx2");
  cr_assert_str_eq(words_join(memory, &unit.macros), "-DX");
  cr_assert_str_eq(words_join(memory, &unit.nvcc_flags), "--fmad=false");
  cr_assert_eq(unit.compute_capability, 90);
  cr_assert(unit.is_relocatable && unit.has_per_thread_streams);
}

Test(command, a_cause_has_no_names_or_numbers) {
  cr_assert_str_eq(diagnosis_cause(memory, "use of undeclared identifier 'f'; did you mean 'g'?"),
                   "use of undeclared identifier '...'");
  cr_assert_str_eq(diagnosis_cause(memory, "can't take 3 of 'float2' (aka 'V<2>')"),
                   "can't take N of '...'");
  cr_assert_str_eq(diagnosis_cause(memory, "undefined reference to `f(int)'"),
                   "undefined reference to '...'");
}

Test(command, one_command_has_no_operators) {
  StringList words = {0};
  cr_assert_null(words_split(memory, text_of("-DF(x)=x<1 a&b '|'\n c # d"), &words));
  cr_assert_eq(words.count, 4);
  cr_assert_str_eq(words_join(memory, &words), "-DF(x)=x<1 a&b | c");
  cr_assert_str_eq(words_split(memory, text_of("a | b"), &words),
                   "'|' is an operator of the shell");
}

Test(command, a_quoted_word_is_read_back_whole) {
  static const char *const WORDS[] = {"", "plain/a.cu", "it's", "a \"b\" \\ $c", "#", "<"};
  for (size_t i = 0; i < countof(WORDS); i++) {
    StringList words = {0};
    cr_assert_null(words_split(memory, text_of(words_quote(memory, WORDS[i])), &words));
    cr_assert_eq(words.count, 1);
    cr_assert_str_eq(words.items[0], WORDS[i]);
  }
}
