// Build step: writes the man page and the shell completions from the commands' own tables.
//   write-manual MAN_PAGE BASH_COMPLETION ZSH_COMPLETION
#include "cli/command.h"
#include "cli/config.h"
#include "support/file.h"

#include <stdio.h>

typedef ARRAY(const OptionSpec *) OptionList;

// Every command takes these without listing them.
static const OptionSpec COMMON_OPTIONS[] = {
    {.name = "help", .letter = 'h', .help = "show the help"},
    {.name = "version", .help = "show the version"},
    {0}};

static void add_options(Arena *arena, OptionList *list, const OptionSpec *table) {
  for (const OptionSpec *option = table; option && option->name; option++) {
    array_push(arena, list, option);
  }
}

static OptionList options_of(Arena *arena, const Command *command) {
  OptionList list = {0};
  add_options(arena, &list, command->options);
  add_options(arena, &list, command->translates ? TRANSLATION_OPTIONS : NULL);
  add_options(arena, &list, command->translates ? CONFIG_OPTIONS : NULL);
  add_options(arena, &list, COMMON_OPTIONS);
  return list;
}

// Adds `text` with a backslash before each of `special`, and `line_end` for its line ends.
static void add_escaped(Buffer *out, const char *text, const char *special, const char *line_end) {
  for (const char *at = text; at && *at; at++) {
    if (*at == '\n') {
      buffer_add_string(out, line_end);
    } else {
      buffer_format(out, "%s%c", strchr(special, *at) ? "\\" : "", *at);
    }
  }
}

static void add_roff(Buffer *out, const char *before, const char *text) {
  Text rest = text_of(text ? text : "");
  for (Text line; text_split(&rest, '\n', &line);) {
    // \& keeps a line that starts with a dot from being a request.
    buffer_format(out, "\\&%s", before);
    add_escaped(out, text_copy(out->arena, line), "-\\", "");
    buffer_add_char(out, '\n');
  }
}

static void add_roff_options(Buffer *out, const OptionSpec *table) {
  for (const OptionSpec *option = table; option && option->name; option++) {
    buffer_add_string(out, ".TP\n\\fB");
    if (option->letter) {
      buffer_format(out, "\\-%c, ", option->letter);
    }
    add_escaped(out, string_format(out->arena, "--%s", option->name), "-", "");
    buffer_format(out, "\\fR%s%s\n", option->value ? " " : "", option->value ? option->value : "");
    add_roff(out, "", option->help);
  }
}

static void write_man_page(Buffer *out) {
  buffer_add_string(out, ".TH CU2HIP 1 \"\" \"cu2hip " CU2HIP_VERSION "\"\n"
                         ".SH NAME\ncu2hip \\- translate CUDA to HIP\n.SH SYNOPSIS\n.nf\n");
  for (const Command *const *command = COMMANDS; *command; command++) {
    add_roff(out, "\\fBcu2hip\\fR ", (*command)->usage);
  }
  buffer_add_string(out, ".fi\n.SH COMMANDS\n");
  for (const Command *const *command = COMMANDS; *command; command++) {
    buffer_format(out, ".SS cu2hip %s\n", (*command)->name);
    add_roff(out, "", (*command)->summary);
    buffer_add_string(out, (*command)->translates ? ".PP\nIt also takes the translation options.\n"
                                                  : "");
    add_roff_options(out, (*command)->options);
    buffer_add_string(out, ".PP\n.nf\n");
    add_roff(out, "", (*command)->examples);
    buffer_add_string(out, ".fi\n");
  }
  buffer_add_string(out, ".SH TRANSLATION OPTIONS\n");
  add_roff_options(out, TRANSLATION_OPTIONS);
  add_roff_options(out, CONFIG_OPTIONS);
  add_roff_options(out, COMMON_OPTIONS);
  buffer_format(out,
                ".SH EXIT STATUS\n.TP\n%d\nDone.\n.TP\n%d\nSomething needs hand work.\n.TP\n%d\n"
                "Wrong usage, or a file could not be read or written.\n"
                ".SH SEE ALSO\nThe manual is in share/doc/cu2hip/docs, below the same prefix.\n",
                EXIT_DONE, EXIT_HAND_WORK, EXIT_TROUBLE);
}

static const char *choices_of(Arena *arena, const OptionSpec *option) {
  char *const choices = string_copy(arena, option->value);
  for (char *bar = choices; (bar = strchr(bar, '|'));) {
    *bar = ' ';
  }
  return choices;
}

static const char *command_names(Arena *arena) {
  Buffer names = {.arena = arena};
  for (const Command *const *command = COMMANDS; *command; command++) {
    buffer_format(&names, "%s%s", names.length && *(*command)->name ? " " : "", (*command)->name);
  }
  return buffer_text(&names).data;
}

// Calls `add` for each command in a shell's `case`, the one with no name last.
static void add_cases(Buffer *out, void (*add)(Buffer *, const Command *)) {
  for (int is_last = 0; is_last <= 1; is_last++) {
    for (const Command *const *command = COMMANDS; *command; command++) {
      if (string_is((*command)->name, "") == is_last) {
        buffer_format(out, "    %s)\n", is_last ? "*" : (*command)->name);
        add(out, *command);
        buffer_add_string(out, "      ;;\n");
      }
    }
  }
}

static void add_bash_command(Buffer *out, const Command *command) {
  const OptionList options = options_of(out->arena, command);
  Buffer names = {.arena = out->arena};
  buffer_add_string(out, "      case $previous in\n");
  array_each (const OptionSpec *const, each, &options) {
    const OptionSpec *const option = *each;
    buffer_format(&names, " --%s", option->name);
    if (option->type == OPTION_FLAG) {
      continue;
    }
    buffer_format(out, "        --%s%s) offer=(%s) ;;\n", option->name,
                  option->letter ? string_format(out->arena, " | -%c", option->letter) : "",
                  option->type == OPTION_CHOICE
                      ? string_format(out->arena, "-W '%s'", choices_of(out->arena, option))
                  : string_is(option->value, "DIR")  ? "-d"
                  : string_is(option->value, "FILE") ? "-f"
                                                     : "-W ''");
  }
  buffer_format(out, "        *) [[ $current != -* ]] || offer=(-W '%s') ;;\n      esac\n",
                buffer_text(&names).data + 1);
}

static void write_bash(Buffer *out) {
  buffer_format(out,
                "# shellcheck shell=bash\n_cu2hip() {\n"
                "  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} "
                "offer=(-f)\n"
                "  [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
                "  [[ $current != = ]] || current=\n"
                "  ((COMP_CWORD > 1)) || offer+=(-W '%s')\n  case ${COMP_WORDS[1]} in\n",
                command_names(out->arena));
  add_cases(out, add_bash_command);
  buffer_add_string(
      out, "  esac\n  mapfile -t COMPREPLY < <(compgen \"${offer[@]}\" -- \"$current\")\n}\n"
           "complete -o filenames -F _cu2hip cu2hip\n");
}

static void add_zsh_option(Buffer *out, const OptionSpec *option, const char *spelling) {
  buffer_format(out, "        \"%s%s[", option->type == OPTION_LIST ? "*" : "", spelling);
  add_escaped(out, option->help, "[]\"$`\\", " ");
  buffer_add_char(out, ']');
  if (option->type != OPTION_FLAG) {
    buffer_format(out, ":%s:%s", option->name,
                  option->type == OPTION_CHOICE
                      ? string_format(out->arena, "(%s)", choices_of(out->arena, option))
                  : string_is(option->value, "DIR")  ? "_files -/"
                  : string_is(option->value, "FILE") ? "_files"
                                                     : " ");
  }
  buffer_add_string(out, "\" \\\n");
}

static void add_zsh_command(Buffer *out, const Command *command) {
  const OptionList options = options_of(out->arena, command);
  buffer_add_string(out, *command->name
                             ? "      shift words\n      ((CURRENT--))\n      _arguments -s \\\n"
                             : "      _arguments -s \\\n");
  array_each (const OptionSpec *const, option, &options) {
    const bool is_flag = (*option)->type == OPTION_FLAG;
    add_zsh_option(out, *option,
                   string_format(out->arena, "--%s%s", (*option)->name, is_flag ? "" : "="));
    if ((*option)->letter) {
      add_zsh_option(out, *option,
                     string_format(out->arena, "-%c%s", (*option)->letter, is_flag ? "" : "+"));
    }
  }
  buffer_add_string(out, "        '*:path:_files'\n");
}

static void write_zsh(Buffer *out) {
  buffer_format(out, "#compdef cu2hip\n((CURRENT > 2)) || compadd %s\ncase $words[2] in\n",
                command_names(out->arena));
  add_cases(out, add_zsh_command);
  buffer_add_string(out, "esac\n");
}

int main(int argc, char **argv) {
  static void (*const WRITERS[])(Buffer *) = {write_man_page, write_bash, write_zsh};
  if ((size_t)argc != 1 + countof(WRITERS)) {
    fputs("usage: write-manual MAN_PAGE BASH_COMPLETION ZSH_COMPLETION\n", stderr);
    return EXIT_TROUBLE;
  }
  Arena *const arena = arena_create();
  int error = 0;
  for (size_t i = 0; i < countof(WRITERS) && !error; i++) {
    Buffer out = {.arena = arena};
    WRITERS[i](&out);
    error = file_write(argv[1 + i], buffer_text(&out), 0644);
    if (error) {
      fprintf(stderr, "write-manual: %s: %s\n", argv[1 + i], strerror(error));
    }
  }
  arena_destroy(arena);
  return error ? EXIT_TROUBLE : EXIT_DONE;
}
