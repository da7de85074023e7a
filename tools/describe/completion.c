/* Completion for three shells: commands, their options, and the words that those take. */
#include "describe.h"

#include <string.h>

static bool is_file(const char *name) {
  return name && (strstr(name, "FILE") || strstr(name, "JOURNAL"));
}

static const char *const *operand_words(const command *of) {
  static const char *const starters[] = {"fight", "journey", NULL};
  if (!strcmp(of->name, "rules")) return hd_preset_list();
  return !strcmp(of->name, "new") ? starters : NULL;
}

static void add_words(hd_text *out, const char *before, const char *const *words,
                      const char *after) {
  for (const char *const *word = words; word && *word; word++)
    hd_text_printf(out, "%s%s%s", word == words ? before : " ", *word, word[1] ? "" : after);
}

static void add_bash_command(hd_text *out, const command *of) {
  flag flags[MOST_FLAGS];
  int count = flags_of(of->name, flags);
  hd_text_printf(out, "  %s)\n    case $previous in\n", of->name);
  for (const flag *f = flags; f < flags + count; f++) {
    if (!f->value) continue;
    hd_text_printf(out, "    --%s) ", f->name);
    add_words(out, "words='", f->words, "' ");
    hd_text_printf(out, "%s;;\n", is_file(f->value) ? "files=yes " : "");
  }
  hd_text_add(out, "    *)\n      if [[ $word == -* ]]; then words='");
  for (const flag *f = flags; f < flags + count; f++) hd_text_printf(out, "--%s ", f->name);
  hd_text_printf(out, "'\n      else files=%s", is_file(of->operands) ? "yes" : "");
  add_words(out, " words='", operand_words(of), "'");
  hd_text_add(out, "; fi\n      ;;\n    esac\n    ;;\n");
}

void describe_bash(hd_text *out) {
  hd_text_add(out, "# shellcheck shell=bash\n_hitdice() {\n"
                   "  local word=$2 previous=$3 command=${COMP_WORDS[1]} words='' files='' line\n"
                   "  [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
                   "  ((COMP_CWORD > 1)) || command=help\n"
                   "  case $command in\n  help) words='");
  for (const command *each = all_commands; each->name; each++)
    hd_text_printf(out, "%s ", each->name);
  hd_text_add(out, "--help --version' ;;\n");
  for (const command *each = all_commands; each->name; each++) add_bash_command(out, each);
  hd_text_add(out, "  esac\n  COMPREPLY=()\n"
                   "  while IFS= read -r line; do COMPREPLY+=(\"$line\"); done < <(\n"
                   "    compgen -W \"$words\" -- \"$word\"\n"
                   "    [[ -z $files ]] || compgen -f -- \"$word\"\n  )\n}\n"
                   "complete -o filenames -F _hitdice hitdice\n");
}

/* Inside single quotes, which zsh's specifications are in. */
static void add_zsh_text(hd_text *out, const char *text) {
  for (; *text; text++)
    hd_text_printf(out, "%s%c", *text == '\'' ? "'\\'" : strchr("[]:\\", *text) ? "\\" : "", *text);
}

static void add_zsh_command(hd_text *out, const command *of) {
  flag flags[MOST_FLAGS];
  int count = flags_of(of->name, flags);
  hd_text_printf(out, "%s) _arguments", of->name);
  for (const flag *f = flags; f < flags + count; f++) {
    const char *value = f->value;
    hd_text_printf(out, " \\\n  '%s--%s%s[", f->repeats ? "*" : "", f->name, value ? "=" : "");
    add_zsh_text(out, f->help);
    hd_text_add(out, "]");
    if (value) hd_text_printf(out, ":%s:%s", value, is_file(value) ? "_files" : "");
    add_words(out, "(", f->words, ")");
    hd_text_add(out, "'");
  }
  if (*of->operands) {
    hd_text_printf(out, " \\\n  '*:%s:%s", of->operands, is_file(of->operands) ? "_files" : "");
    add_words(out, "(", operand_words(of), ")");
    hd_text_add(out, "'");
  }
  hd_text_add(out, " ;;\n");
}

void describe_zsh(hd_text *out) {
  hd_text_add(out, "#compdef hitdice\nlocal -a known=(\n");
  for (const command *each = all_commands; each->name; each++) {
    hd_text_printf(out, "  '%s:", each->name);
    add_zsh_text(out, each->summary);
    hd_text_add(out, "'\n");
  }
  hd_text_add(out, ")\nif ((CURRENT == 2)) || [[ $words[2] == help ]]; then\n"
                   "  _describe command known\n  return\nfi\n"
                   "shift words\n((CURRENT--))\ncase $words[1] in\n");
  for (const command *each = all_commands; each->name; each++) add_zsh_command(out, each);
  hd_text_add(out, "esac\n");
}

static void end_fish_line(hd_text *out, const char *help) {
  hd_text_add(out, " -d '");
  for (; *help; help++) hd_text_printf(out, "%s%c", strchr("'\\", *help) ? "\\" : "", *help);
  hd_text_add(out, "'\n");
}

static void add_fish_command(hd_text *out, const command *of) {
  flag flags[MOST_FLAGS];
  int count = flags_of(of->name, flags);
  hd_text_printf(out, "complete -c hitdice -n __fish_use_subcommand -a %s", of->name);
  end_fish_line(out, of->summary);
  hd_text_printf(out, "complete -c hitdice -n '__hitdice_is %s' %s", of->name,
                 is_file(of->operands) ? "-F" : "-f");
  add_words(out, " -a '", operand_words(of), "'");
  hd_text_add(out, "\n");
  for (const flag *f = flags; f < flags + count; f++) {
    hd_text_printf(out, "complete -c hitdice -n '__hitdice_is %s' -l %s", of->name, f->name);
    if (f->value) hd_text_add(out, is_file(f->value) ? " -r -F" : " -x");
    add_words(out, " -a '", f->words, "'");
    end_fish_line(out, f->help);
  }
}

void describe_fish(hd_text *out) {
  hd_text_add(out, "function __hitdice_is\n  set -l words (commandline -opc)\n"
                   "  test \"$words[2]\" = $argv[1]\nend\n"
                   "complete -c hitdice -n __fish_use_subcommand -f\n");
  for (const command *each = all_commands; each->name; each++) add_fish_command(out, each);
}
