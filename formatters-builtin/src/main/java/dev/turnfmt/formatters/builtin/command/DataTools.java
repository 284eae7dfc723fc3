package dev.turnfmt.formatters.builtin.command;

import static dev.turnfmt.formatters.builtin.command.Catalogue.NODE_BIN;
import static dev.turnfmt.formatters.builtin.command.Catalogue.VENV_BIN;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Tool;
import dev.turnfmt.commands.CommandTool;
import dev.turnfmt.commands.FileTypes;
import dev.turnfmt.commands.Installation;
import dev.turnfmt.commands.Output;
import dev.turnfmt.commands.Program;
import dev.turnfmt.commands.Survey;
import dev.turnfmt.formatters.builtin.evidence.KnownTool;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.lookup.NpmPrograms;
import java.util.List;
import java.util.Optional;

/** The programs for configuration languages. */
final class DataTools {
  private static final String NO_UPDATE_CHECK = "CHECKPOINT_DISABLE";
  static final String[] TAPLO_CONFIGS = {".taplo.toml", "taplo.toml"};
  private static final String[] YAMLFMT_CONFIGS = {
    ".yamlfmt", "yamlfmt.yml", "yamlfmt.yaml", ".yamlfmt.yaml", ".yamlfmt.yml"
  };

  /** On a busy machine it exits before it has logged, so only a survey that passes counts. */
  static final Tool TAPLO =
      CommandTool.of(
              "taplo",
              Program.of("taplo", "run `cargo install taplo-cli`", NODE_BIN, VENV_BIN)
                  .since("0.9")
                  .workingFrom(TAPLO_CONFIGS))
          .files(FileTypes.of(".toml Pipfile"))
          .stdin("fmt --colors never --stdin-filepath {path} -")
          .survey(Survey.of("fmt --colors never --check").maxKilobytes(64))
          .variable("RUST_LOG", "error")
          .quirk(Exclusions.unless(Exclusions::byTaplo))
          .signs(
              Signs.of(KnownTool.TAPLO)
                  .file(TAPLO_CONFIGS)
                  .npmDependency("@taplo/cli")
                  .pythonDependency("taplo"))
          .formatter();

  static final Tool TERRAFORM =
      CommandTool.of(
              "terraform",
              Program.of(List.of("terraform", "tofu"), "install Terraform or OpenTofu")
                  .withVersion(DataTools::terraformVersion)
                  .since("0.12"))
          .files(FileTypes.of(".tf .tfvars .tofu .tftest.hcl .tfmock.hcl .tofutest.hcl"))
          .stdin("fmt -no-color -")
          .survey(Survey.of("fmt -no-color -write=false"))
          .refusing("-recursive")
          .variable(NO_UPDATE_CHECK, "1")
          .quirk(Edges.ADDING_NO_LINE_END)
          .signs(Signs.of(KnownTool.TERRAFORM).file(".terraform.lock.hcl"))
          .formatter();

  /** It matches its exclusions against paths from the working directory. */
  static final Tool YAMLFMT =
      CommandTool.of(
              "yamlfmt", Program.of("yamlfmt", "install yamlfmt").workingFrom(YAMLFMT_CONFIGS))
          .files(FileTypes.of(".yaml .yml"))
          .stdin("-in")
          .survey(Survey.of("-dry -quiet"))
          .refusing("-lint -dry -debug -print_conf -v -verbose")
          .quirk(Exclusions.unless(Exclusions::byYamlfmt))
          .signs(Signs.of(KnownTool.YAMLFMT).file(YAMLFMT_CONFIGS))
          .formatter();

  /**
   * It takes no content. Versions differ in how they refuse a file that their module leaves out.
   */
  static final Tool BUF =
      CommandTool.of(
              "buf",
              NpmPrograms.program("buf", "@bufbuild/buf").since("1.14").workingFrom("buf.yaml"))
          .files(FileTypes.of(".proto"))
          .check("format --path")
          .survey(Survey.of("format --diff").pathsAs("--path="))
          .refusing("-w -d -o --path --exit-code")
          .ignoredIf(Output::isSilent)
          .unknownTypeIf("has no matching file in the")
          .unknownTypeIf("no .proto files were targeted")
          .signs(Signs.of(KnownTool.BUF).orWeakly().file("buf.yaml", "buf.work.yaml"))
          .formatter();

  static final List<Tool> ALL = List.of(TAPLO, TERRAFORM, YAMLFMT, BUF);

  private DataTools() {}

  private static Optional<Command> terraformVersion(Installation terraform, Context context) {
    return Optional.of(terraform.command("version").withVariable(NO_UPDATE_CHECK, "1"));
  }
}
