package dev.turnfmt.formatters.builtin.command;

import static dev.turnfmt.formatters.builtin.command.Catalogue.NODE_BIN;
import static dev.turnfmt.formatters.builtin.command.Catalogue.VENV_BIN;

import dev.turnfmt.api.Tool;
import dev.turnfmt.commands.CommandTool;
import dev.turnfmt.commands.FileTypes;
import dev.turnfmt.commands.Output;
import dev.turnfmt.commands.Program;
import dev.turnfmt.commands.Survey;
import dev.turnfmt.commands.ToolBuilder;
import dev.turnfmt.formatters.builtin.evidence.KnownTool;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.report.JsonReport;
import dev.turnfmt.formatters.builtin.report.LineReport;
import java.util.List;

/** The programs for shell, Lua and Ruby. */
final class ScriptTools {
  private static final FileTypes SHELL =
      FileTypes.of(".sh .bash .bats .ksh .bashrc .bash_profile .bash_aliases .profile .envrc");
  private static final String SHELLS = "sh bash dash ash ksh bats";
  private static final FileTypes RUBY =
      FileTypes.of(".rb .rake .gemspec .ru .rbw .jbuilder .builder .podspec .thor Gemfile Rakefile")
          .or("Guardfile Capfile Podfile Brewfile Fastfile Vagrantfile Dangerfile")
          .orScriptsOf("ruby jruby");

  private static final String RUBOCOP_MANNERS = " --force-exclusion --cache false";
  private static final String RUBOCOP_REPORT =
      "--format emacs --display-cop-names" + RUBOCOP_MANNERS;

  /** It gets no style flag, as any would turn off {@code .editorconfig}. */
  static final Tool SHFMT =
      CommandTool.of("shfmt", Program.of("shfmt", "install shfmt", VENV_BIN).since("3.4"))
          .files(SHELL.or(".mksh .zsh .zshrc PKGBUILD APKBUILD").orScriptsOf(SHELLS + " mksh zsh"))
          .stdin("--apply-ignore --filename {path}")
          .survey(Survey.of("--apply-ignore -l"))
          .before(
              "3.8",
              older ->
                  older
                      .stdin("--filename {path}")
                      .survey(Survey.of("-l"))
                      .quirk(Exclusions.unless(Exclusions::byEditorConfig)))
          .refusing("-w -l -d -f --find --to-json --from-json")
          .ignoredIf(Output::isSilent)
          .signs(
              Signs.of(KnownTool.SHFMT)
                  .line(".editorconfig", "shell_variant", "binary_next_line", "switch_case_indent")
                  .line(".editorconfig", "space_redirects", "function_next_line")
                  .pythonDependency("shfmt-py"))
          .formatter();

  /** It is given a file, whose name tells it the dialect and the settings. */
  static final Tool SHELLCHECK =
      CommandTool.of(
              "shellcheck",
              Program.of("shellcheck", "install ShellCheck", VENV_BIN, NODE_BIN).since("0.7"))
          .files(SHELL.or(".dash").orScriptsOf(SHELLS))
          .check("--format=json1")
          .survey(Survey.of("--format=json1").maxKilobytes(64))
          .refusing("-f --format -a --check-sourced")
          .signs(Signs.of(KnownTool.SHELLCHECK).file(".shellcheckrc", "shellcheckrc"))
          .linter(JsonReport.SHELLCHECK);

  static final Tool STYLUA =
      CommandTool.of(
              "stylua",
              Program.of("stylua", "run `cargo install stylua`", NODE_BIN)
                  .since("0.20")
                  .workingFrom("stylua.toml", ".stylua.toml"))
          .files(FileTypes.of(".lua .luau .rockspec .luacheckrc").orScriptsOf("lua luajit luau"))
          .stdin("--respect-ignores --stdin-filepath {path} -")
          .survey(Survey.of("--respect-ignores --check --output-format=summary", 1))
          .refusing("-c -v --verbose --output-format --lsp")
          .quirk(Exclusions.unless(Exclusions::byStylua))
          .signs(
              Signs.of(KnownTool.STYLUA)
                  .file("stylua.toml", ".stylua.toml", ".styluaignore")
                  .npmDependency("@johnnymorganz/stylua-bin"))
          .formatter();

  /**
   * Offences that remain are no failure, but a syntax error is; older versions pass over one
   * without {@code --only}. Its appeal to configure new cops runs to hundreds of lines.
   */
  static final Tool RUBOCOP =
      rubocop("rubocop")
          .stdin(
              "--only Lint/Syntax --fix-layout --fail-level error"
                  + RUBOCOP_MANNERS
                  + " --format emacs --stderr --stdin {path}")
          .survey(
              Survey.of("--only Lint/Syntax,Layout --format files" + RUBOCOP_MANNERS, 1)
                  .maxKilobytes(128))
          .noise(
              "(The following cops|Please also note|For more information|\\S+: # new in).*"
                  + "| +(AllCops:|NewCops: enable|Enabled: true)|=*")
          .signs(rubocopSigns(KnownTool.RUBOCOP))
          .formatter();

  static final Tool RUBOCOP_LINT =
      rubocop("rubocop-lint")
          .stdin(RUBOCOP_REPORT + " --stdin {path}")
          .survey(Survey.of(RUBOCOP_REPORT).maxKilobytes(64))
          .signs(rubocopSigns(KnownTool.RUBOCOP_LINT))
          .linter(
              new LineReport(
                  "(?<level>[A-Z]): (\\[\\w+] )?(?<rule>[\\w/]+): (?<message>.*)", "E|F"));

  static final List<Tool> ALL = List.of(SHFMT, STYLUA, RUBOCOP, SHELLCHECK, RUBOCOP_LINT);

  private ScriptTools() {}

  private static ToolBuilder rubocop(String id) {
    Program program =
        Program.of("rubocop", "run `bundle binstubs rubocop` or `gem install rubocop`", "bin");
    return CommandTool.of(id, program.since("1.4").workingFrom("Gemfile"))
        .files(RUBY)
        .refusing(
            "-a -A -x -f -o --format --out --autocorrect --autocorrect-all --auto-correct"
                + " --auto-correct-all --safe-auto-correct --fix-layout --auto-gen-config"
                + " --server");
  }

  private static Signs rubocopSigns(KnownTool tool) {
    return Signs.of(tool).file(".rubocop.yml").line("Gemfile", "gem \"rubocop", "gem 'rubocop");
  }
}
