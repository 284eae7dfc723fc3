package dev.turnfmt.formatters.builtin.command;

import static dev.turnfmt.api.Evidence.Role.LAYOUT;
import static dev.turnfmt.api.Evidence.Role.LINTER;
import static dev.turnfmt.formatters.builtin.command.Catalogue.NODE_BIN;
import static dev.turnfmt.formatters.builtin.command.Catalogue.PLAIN_VENV_BIN;
import static dev.turnfmt.formatters.builtin.command.Catalogue.VENV_BIN;

import dev.turnfmt.api.Tool;
import dev.turnfmt.commands.CommandTool;
import dev.turnfmt.commands.FileTypes;
import dev.turnfmt.commands.Output;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.report.JsonReport;

/** The programs for shell, Lua and Ruby. */
final class ScriptTools {
  private static final FileTypes SHELL =
      FileTypes.of(".sh .bash .bats .ksh .bashrc .bash_profile .bash_aliases .profile .envrc");
  private static final String SHELLS = "sh bash dash ash ksh bats";
  private static final FileTypes RUBY =
      FileTypes.of(".rb .rake .gemspec .ru .rbw .jbuilder .builder .podspec .thor Gemfile Rakefile")
          .or("Guardfile Capfile Podfile Brewfile Fastfile Vagrantfile Dangerfile")
          .orScriptsOf("ruby jruby");

  /** It gets no style flag, as any would turn off {@code .editorconfig}. */
  static final Tool SHFMT =
      CommandTool.of("shfmt", "install shfmt", VENV_BIN, PLAIN_VENV_BIN)
          .files(SHELL.or(".mksh .zsh .zshrc PKGBUILD APKBUILD").orScriptsOf(SHELLS + " mksh zsh"))
          .stdin("--apply-ignore --filename {path}")
          .ignoredIf(Output::isSilent)
          .signs(
              Signs.of(LAYOUT, ".sh .bash")
                  .preCommitHook("shfmt", "shfmt-src", "shfmt-docker")
                  .line(".editorconfig", "shell_variant", "binary_next_line", "switch_case_indent")
                  .line(".editorconfig", "space_redirects", "function_next_line")
                  .pythonDependency("shfmt-py"))
          .formatter();

  /** It is given a file, whose name tells it the dialect and the settings. */
  static final Tool SHELLCHECK =
      CommandTool.of("shellcheck", "install ShellCheck", VENV_BIN, PLAIN_VENV_BIN, NODE_BIN)
          .files(SHELL.or(".dash").orScriptsOf(SHELLS))
          .check("--format=json1")
          .signs(
              Signs.of(LINTER, ".sh .bash")
                  .file(".shellcheckrc", "shellcheckrc")
                  .preCommitHook("shellcheck"))
          .linter(JsonReport.SHELLCHECK);

  static final Tool STYLUA =
      CommandTool.of("stylua", "run `cargo install stylua`", NODE_BIN)
          .files(FileTypes.of(".lua .luau .rockspec .luacheckrc").orScriptsOf("lua luajit luau"))
          .stdin("--respect-ignores --stdin-filepath {path} -")
          .signs(
              Signs.of(LAYOUT, ".lua .luau")
                  .file("stylua.toml", ".stylua.toml", ".styluaignore")
                  .preCommitHook("stylua", "stylua-system", "stylua-github")
                  .npmDependency("@johnnymorganz/stylua-bin"))
          .formatter();

  /**
   * Offences that remain are no failure, but a syntax error is; older versions pass over one
   * without {@code --only}. Its appeal to configure new cops runs to hundreds of lines.
   */
  static final Tool RUBOCOP =
      CommandTool.of("rubocop", "run `bundle binstubs rubocop` or `gem install rubocop`", "bin")
          .files(RUBY)
          .stdin(
              "--only Lint/Syntax --fix-layout --force-exclusion --cache false --fail-level error"
                  + " --format emacs --stderr --stdin {path}")
          .noise(
              "(The following cops|Please also note|For more information|\\S+: # new in).*"
                  + "| +(AllCops:|NewCops: enable|Enabled: true)|=*")
          .signs(
              Signs.of(LAYOUT, ".rb .rake .gemspec")
                  .file(".rubocop.yml")
                  .preCommitHook("rubocop")
                  .line("Gemfile", "gem \"rubocop", "gem 'rubocop"))
          .formatter();

  private ScriptTools() {}
}
