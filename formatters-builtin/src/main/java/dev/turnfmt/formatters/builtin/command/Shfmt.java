package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Source;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.lookup.Installation;
import java.nio.file.Path;
import java.util.List;

/** {@code shfmt}. It gets no style flag, as any would turn off {@code .editorconfig}. */
final class Shfmt extends StdinFormatter {
  Shfmt() {
    super(
        "shfmt",
        Program.of("shfmt", "install shfmt", ".venv/bin", "venv/bin"),
        FileTypes.of(
                ".sh .bash .bats .ksh .mksh .zsh .bashrc .bash_profile .bash_aliases .profile"
                    + " .zshrc .envrc PKGBUILD APKBUILD")
            .orScriptsOf("sh bash dash ash ksh mksh zsh bats"));
  }

  @Override
  Command command(Installation tool, Path file, Context context) {
    return tool.command("--apply-ignore", "--filename", file.toString());
  }

  @Override
  boolean ignored(Source source, CommandResult result) {
    return printedNothing(source, result);
  }

  @Override
  Signs signs() {
    Signs signs =
        Signs.of(Evidence.Role.LAYOUT, ".sh", ".bash")
            .preCommitHook("shfmt", "shfmt-src", "shfmt-docker");
    for (String key :
        List.of(
            "shell_variant",
            "binary_next_line",
            "switch_case_indent",
            "space_redirects",
            "function_next_line")) {
      signs = signs.line(".editorconfig", key);
    }
    return signs.pythonDependency("shfmt-py");
  }
}
