// CMake files and makefiles are both rows of statements, some of which open, divide and close
// blocks. A twin holds whole statements, and a block whole or not at all.
#include "buildfiles/keep_build.h"

#include "buildfiles/cmake.h"
#include "buildfiles/cmake_syntax.h"
#include "buildfiles/make_edit.h"
#include "buildfiles/python.h"
#include "support/embedded.h"
#include "support/path.h"

#define OPTION "option(USE_HIP \"Build for AMD GPUs, with HIP\" OFF)\n"
#define MAKE_ALIASES "$(CU2HIP_ALIASES)"
#define MAKE_HOST "$(CU2HIP_HOST_FLAGS)"

// A longer if() block is not written twice for the sake of its condition.
enum { LONGEST_TWINNED_IF = 6 };

static const TwinSyntax CMAKE = {"if(USE_HIP)", "if(NOT USE_HIP)", "else()", "endif()", "#"};
static const TwinSyntax MAKE = {"ifeq ($(USE_HIP),1)", "ifneq ($(USE_HIP),1)", "else", "endif",
                                "#"};

typedef enum { PLAIN, OPENS, DIVIDES, CLOSES } Part;
typedef enum { FOR_BOTH, FOR_AMD, FOR_CUDA } Audience;

typedef struct Statement {
  Text text;
  Part part;
  Audience tests;                 // of one that opens: the build that takes its first branch
  bool is_opaque;                 // no conditional can stand in its block, as in Make's `define`
  const CmakeCommand *command;    // NULL in a makefile
  const struct Statement *opener; // of its own block, or for a plain one of the block around it
  const struct Statement *closer; // set in the opener
  const struct Statement *outer;  // of one that opens
  Audience audience;              // by the user's own tests of USE_HIP around it
} Statement;

typedef ARRAY(Statement) Statements;

static uint32_t offset_of(const TwinPlan *plan, const char *at) {
  return (uint32_t)(at - plan->hidden.data);
}

static Statements cmake_statements(Arena *arena, Text text) {
  Statements statements = {0};
  const CmakeCommands commands = cmake_parse(arena, text);
  array_each (const CmakeCommand, command, &commands) {
    const size_t count = cmake_is(command, "if") ? command->arguments.count : 0;
    const bool tests_hip = count > 0 && text_is(cmake_argument(command, count - 1), "USE_HIP");
    const Part part = cmake_is(command, "if foreach while function macro block") ? OPENS
                      : cmake_is(command, "elseif else")                         ? DIVIDES
                      : cmake_is(command, "endif endforeach endwhile endfunction endmacro endblock")
                          ? CLOSES
                          : PLAIN;
    const Audience tests = tests_hip && count == 1 ? FOR_AMD
                           : tests_hip && count == 2 && text_is(cmake_argument(command, 0), "NOT")
                               ? FOR_CUDA
                               : FOR_BOTH;
    array_push(
        arena, &statements,
        (Statement){.text = command->whole, .part = part, .tests = tests, .command = command});
  }
  return statements;
}

static Statements make_statements(Arena *arena, Text text) {
  Statements statements = {0};
  const MakeStatements parsed = make_parse(arena, text);
  array_each (const MakeStatement, statement, &parsed) {
    const Text line = statement->line;
    const Text word = text_name_at(line, 0);
    const bool is_directive = statement->kind == MAKE_OTHER;
    const Part part = !is_directive                                        ? PLAIN
                      : text_among(word, "ifeq ifneq ifdef ifndef define") ? OPENS
                      : text_is(word, "else")                              ? DIVIDES
                      : text_among(word, "endif endef")                    ? CLOSES
                                                                           : PLAIN;
    const bool tests_hip = text_ends_with(line, "def USE_HIP") ||
                           (text_contains(line, "($(USE_HIP),") && text_ends_with(line, "1)"));
    const Audience tests = !tests_hip                      ? FOR_BOTH
                           : text_starts_with(word, "ifn") ? FOR_CUDA
                                                           : FOR_AMD;
    array_push(arena, &statements,
               (Statement){.text = line,
                           .part = part,
                           .tests = tests,
                           .is_opaque = part == OPENS && text_is(word, "define")});
  }
  return statements;
}

static void find_blocks(Statements *statements) {
  Statement *open = NULL;
  Audience audience = FOR_BOTH;
  array_each (Statement, statement, statements) {
    statement->opener = open;
    statement->audience = audience;
    if (statement->part == OPENS) {
      statement->outer = open;
      statement->opener = open = statement;
      audience = audience == FOR_BOTH ? statement->tests : audience;
    } else if (open && statement->part == DIVIDES && open->audience == FOR_BOTH) {
      audience = open->tests == FOR_AMD ? FOR_CUDA : open->tests == FOR_CUDA ? FOR_AMD : FOR_BOTH;
    } else if (open && statement->part == CLOSES) {
      open->closer = statement;
      audience = open->audience;
      open = (Statement *)open->outer;
    }
  }
}

static void hold_lines(const TwinPlan *plan, KeptEdit *kept, Text text) {
  const char *start = text.data;
  while (start > plan->hidden.data + encoding_mark_length(plan->hidden) && start[-1] != '\n') {
    start--;
  }
  const char *const last = text.data + text.length - (text.length > 0);
  const char *const end = memchr(last, '\n', plan->hidden.length - offset_of(plan, last));
  const uint32_t stop = end ? offset_of(plan, end + 1) : (uint32_t)plan->hidden.length;
  kept->start = offset_of(plan, start) < kept->start ? offset_of(plan, start) : kept->start;
  kept->end = stop > kept->end ? stop : kept->end;
}

static void hold_statement(const TwinPlan *plan, KeptEdit *kept, const Statement *statement) {
  const Statement *block = statement->part == PLAIN ? NULL : statement->opener;
  for (const Statement *outer = statement->opener; outer; outer = outer->outer) {
    block = outer->is_opaque ? outer : block;
  }
  hold_lines(plan, kept,
             block && block->closer ? text_span(block->text, block->closer->text)
                                    : statement->text);
}

static bool adds_lines(const TwinPlan *plan, const Edit *edit) {
  const bool starts_line = edit->start == encoding_mark_length(plan->hidden) ||
                           plan->hidden.data[edit->start - 1] == '\n';
  return edit->start == edit->end && starts_line && text_ends_with(text_of(edit->text), "\n");
}

static bool touches(const TwinPlan *plan, const Edit *edit, const Statement *statement) {
  const uint32_t start = offset_of(plan, statement->text.data);
  const size_t end = start + statement->text.length;
  return edit->start == edit->end ? edit->start >= start && edit->start <= end
                                  : edit->start < end && edit->end > start;
}

// if(A) becomes if((USE_HIP AND (B)) OR (NOT USE_HIP AND (A))), which a later run leaves alone.
static void share_condition(TwinPlan *plan, const Changes *changes, const CmakeCommand *command) {
  const char *const open = memchr(command->whole.data, '(', command->whole.length);
  const uint32_t start = offset_of(plan, open + 1);
  const uint32_t end = offset_of(plan, command->whole.data + command->whole.length - 1);
  if (plan->edits.count == 0 || plan->edits.items[plan->edits.count - 1].edit.start != start) {
    const Text cuda = text_slice(changes->source, start, end);
    const char *const both =
        string_format(plan->scratch, "(USE_HIP AND (%s)) OR (NOT USE_HIP AND (%.*s))",
                      changes_apply(plan->scratch, changes, cuda).data, TEXT_ARGS(cuda));
    array_push(plan->scratch, &plan->edits,
               (KeptEdit){.edit = {.start = start, .end = end, .text = both}, .fate = FATE_SHARED});
  }
}

static bool is_long_if(const Statement *statement) {
  const Statement *const opener = statement->opener;
  return statement->command && cmake_is(statement->command, "if elseif") && opener &&
         opener->closer && opener->closer - opener > LONGEST_TWINNED_IF &&
         opener->closer->command->arguments.count == 0;
}

// The module defines FindCUDA's commands under their own names too.
static bool renames_command(const TwinPlan *plan, const Edit *edit, const CmakeCommand *command) {
  return command && edit->start == offset_of(plan, command->name.data) &&
         edit->end == edit->start + command->name.length &&
         text_starts_with(text_of(edit->text), "cu2hip_");
}

static const char *with_aliases(Arena *arena, const char *text) {
  const char *const flags = strstr(text, MAKE_HOST_FLAGS);
  return flags ? string_format(arena, "%.*s" MAKE_HOST "%s", (int)(flags - text), text,
                               flags + strlen(MAKE_HOST_FLAGS))
               : text;
}

static void plan_edit(TwinPlan *plan, const Changes *changes, const Statements *statements,
                      const Edit *edit) {
  KeptEdit kept = {*edit, FATE_TWINNED, edit->start, edit->start, false};
  if (plan->syntax == &MAKE) {
    kept.edit.text = with_aliases(plan->scratch, edit->text);
  }
  if (!adds_lines(plan, edit)) {
    hold_lines(plan, &kept, text_slice(plan->hidden, edit->start, edit->end));
    array_each (const Statement, statement, statements) {
      if (!touches(plan, edit, statement)) {
        continue;
      }
      if (statement->audience == FOR_CUDA ||
          (statement->part != PLAIN && text_contains(statement->text, "USE_HIP"))) {
        return;
      }
      if (is_long_if(statement) && edit->start > offset_of(plan, statement->text.data)) {
        share_condition(plan, changes, statement->command);
        return;
      }
      kept.fate = renames_command(plan, edit, statement->command) ? FATE_STOOD_IN : kept.fate;
      hold_statement(plan, &kept, statement);
    }
  }
  array_push(plan->scratch, &plan->edits, kept);
}

static const char *path_to_top(Arena *arena, const Project *project, const ProjectFile *file) {
  return path_relative(arena, project->root, path_folder(arena, file->absolute));
}

static bool adds_variable(const KeptEdit *kept) {
  const char *const text = kept->edit.text;
  return kept->edit.start == kept->edit.end &&
         text_starts_with(text_of(text), " " TWIN_MAKE_VARIABLE) && !strchr(text + 1, ' ');
}

// A line that only gains such variables needs no twin.
static void share_variables(TwinPlan *plan) {
  size_t count = 0;
  array_each (const KeptEdit, kept, &plan->edits) {
    if (!adds_variable(kept) ||
        !text_contains(text_slice(plan->text, kept->start, kept->end), kept->edit.text)) {
      plan->edits.items[count++] = *kept;
    }
  }
  plan->edits.count = count;
  array_each (KeptEdit, kept, &plan->edits) {
    bool is_shared = adds_variable(kept);
    array_each (const KeptEdit, other, &plan->edits) {
      is_shared &= adds_variable(other) || other->start >= kept->end || other->end <= kept->start;
    }
    kept->fate = is_shared ? FATE_SHARED : kept->fate;
  }
}

// hipcc reads its variable, so the aliases reach it through any rule, make's own too.
static void add_make_settings(TwinPlan *plan, const char *to_top, const Statements *statements) {
  const size_t count = plan->edits.count;
  if (count == 0 || text_contains(plan->hidden, "CU2HIP_ALIASES :=")) {
    return;
  }
  bool has_host = false;
  array_each (const KeptEdit, kept, &plan->edits) {
    has_host |= strstr(kept->edit.text, MAKE_HOST) != NULL;
  }
  const char *const settings = string_format(
      plan->scratch,
      "CU2HIP_ALIASES := -I$(abspath $(dir $(lastword $(MAKEFILE_LIST)))%s) -include " KEEP_PRELUDE
      "\nexport HIPCC_COMPILE_FLAGS_APPEND += " MAKE_ALIASES "\n%s",
      path_join(plan->scratch, to_top, KEEP_STAND_INS),
      has_host ? "CU2HIP_HOST_FLAGS = " MAKE_ALIASES " " MAKE_HOST_FLAGS "\n" : "");
  // Before any include, while this file is the last in make's list.
  KeptEdit first = {.fate = FATE_TWINNED, .start = UINT32_MAX};
  hold_lines(plan, &first, statements->items[0].text);
  const uint32_t edited = plan->edits.items[0].edit.start;
  first.end = first.start = edited < first.start ? edited : first.start;
  first.edit = (Edit){.start = first.start, .end = first.start, .text = settings};
  array_push(plan->scratch, &plan->edits, first);
  memmove(plan->edits.items + 1, plan->edits.items, count * sizeof first);
  plan->edits.items[0] = first;
}

static bool is_cmake_file(const ProjectFile *file) {
  const Text name = text_of(path_name(file->absolute));
  return text_is(name, "CMakeLists.txt") || text_ends_with(name, ".cmake") ||
         text_ends_with(name, ".cmake.in");
}

static bool is_python_file(const ProjectFile *file) {
  return string_is(path_extension(file->absolute), ".py");
}

TwinPlan keep_build_plan(Arena *scratch, const Project *project, const ProjectFile *file,
                         Text text) {
  TwinPlan plan = {.scratch = scratch, .text = text, .hidden = twins_hide(scratch, text)};
  Changes changes = file->changes;
  changes.source = plan.hidden;
  if (is_python_file(file)) {
    return plan;
  }
  plan.syntax = is_cmake_file(file) ? &CMAKE : &MAKE;
  Statements statements =
      (plan.syntax == &CMAKE ? cmake_statements : make_statements)(scratch, plan.hidden);
  find_blocks(&statements);
  array_each (const Edit, edit, &changes.edits) {
    plan_edit(&plan, &changes, &statements, edit);
  }
  if (plan.syntax == &MAKE && statements.count > 0) {
    add_make_settings(&plan, path_to_top(scratch, project, file), &statements);
    share_variables(&plan);
  }
  return plan;
}

// A package's template is read by other projects, so it takes the choice that this build made.
static const TwinSyntax *syntax_for(const ProjectFile *file, const TwinPlan *plan) {
  static const TwinSyntax TEMPLATE = {"if(\"@USE_HIP@\")", "if(NOT \"@USE_HIP@\")", "else()",
                                      "endif()", "#"};
  return plan->syntax == &CMAKE && text_ends_with(text_of(file->absolute), ".in") ? &TEMPLATE
                                                                                  : plan->syntax;
}

typedef struct {
  StringList commands; // the aliases of FindCUDA's
  ProjectFile *top;    // the outermost file that includes the module
  size_t top_length;   // of its path
  bool has_option;
} CmakeWork;

static void note_cmake(Arena *arena, ProjectFile *file, const TwinPlan *plan, CmakeWork *work) {
  const size_t length = strlen(file->absolute);
  work->has_option |= text_contains_any_case(plan->hidden, "option(USE_HIP");
  array_each (const KeptEdit, kept, &plan->edits) {
    if (kept->fate == FATE_STOOD_IN) {
      const Text name = text_slice(plan->hidden, kept->edit.start, kept->edit.end);
      string_list_add(arena, &work->commands,
                      string_format(arena, "macro(%.*s)\n  %s(${ARGV})\nendmacro()\n",
                                    TEXT_ARGS(name), kept->edit.text));
    } else if (strstr(kept->edit.text, CMAKE_MODULE) && (!work->top || length < work->top_length)) {
      work->top_length = length;
      work->top = file;
    }
  }
}

static void finish_module(Project *project, const CmakeWork *work) {
  array_each (AddedFile, added, &project->added) {
    if (string_is(added->output, CMAKE_MODULE)) {
      Buffer out = {.arena = project->arena};
      buffer_format(&out, "%.*s\n%s", TEXT_ARGS(added->content),
                    embedded_find("buildfiles/assets", text_of("keep"), ".cmake")->content.data);
      array_each (const char *const, command, &work->commands) {
        buffer_add_string(&out, *command);
      }
      added->content = buffer_text(&out);
    }
  }
}

static bool open_build_file(const Project *project, ProjectFile *file, Arena *scratch, Text *text) {
  return file->selected && file->role == ROLE_DATA && file->was_read &&
         project_text(project, file, scratch, NULL, text) &&
         (file->changes.edits.count > 0 || twins_find(scratch, *text).count > 0 ||
          is_cmake_file(file));
}

static uint32_t place_for_option(const TwinPlan *plan) {
  const CmakeCommand *const first = cmake_parse(plan->scratch, plan->hidden).items;
  KeptEdit lines = {.start = UINT32_MAX};
  hold_lines(plan, &lines, first->whole);
  return cmake_is(first, "cmake_minimum_required") ? lines.end
                                                   : (uint32_t)encoding_mark_length(plan->text);
}

static void write_build_file(const Project *project, ProjectFile *file, Arena *scratch, Text text,
                             const CmakeWork *work) {
  Changes *const changes = &file->changes;
  changes->source = text;
  TwinPlan plan = keep_build_plan(scratch, project, file, text);
  if (is_python_file(file)) {
    keep_python(scratch, changes, path_to_top(scratch, project, file));
  } else {
    changes->edits.count = 0;
  }
  if (file == work->top && !work->has_option) {
    changes_prepend(changes, place_for_option(&plan), OPTION);
  }
  if (plan.syntax) {
    plan.syntax = syntax_for(file, &plan);
    twins_write(&plan, changes);
  }
  changes_finish(changes);
  changes->source = (Text){0};
}

void keep_build_files(Project *project) {
  Arena *const scratch = arena_create();
  CmakeWork work = {0};
  Text text;
  array_each (ProjectFile *const, file, &project->files) {
    if (is_cmake_file(*file) && open_build_file(project, *file, scratch, &text)) {
      const TwinPlan plan = keep_build_plan(scratch, project, *file, text);
      note_cmake(project->arena, *file, &plan, &work);
    }
    arena_reset(scratch);
  }
  array_each (ProjectFile *const, file, &project->files) {
    if (open_build_file(project, *file, scratch, &text)) {
      write_build_file(project, *file, scratch, text, &work);
    }
    arena_reset(scratch);
  }
  finish_module(project, &work);
  arena_destroy(scratch);
}
