package dev.turnfmt.formatters.builtin.command;

import static dev.turnfmt.api.Evidence.Role.LAYOUT;
import static dev.turnfmt.formatters.builtin.command.Catalogue.NODE_BIN;
import static dev.turnfmt.formatters.builtin.command.Catalogue.PLAIN_VENV_BIN;
import static dev.turnfmt.formatters.builtin.command.Catalogue.VENV_BIN;
import static dev.turnfmt.formatters.builtin.command.ConfigFiles.folderOf;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Tool;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.CommandTool;
import dev.turnfmt.commands.FileTypes;
import dev.turnfmt.commands.Installation;
import dev.turnfmt.commands.Program;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The programs for configuration languages. */
final class DataTools {
  private static final String[] TAPLO_CONFIGS = {".taplo.toml", "taplo.toml"};

  static final Tool TAPLO =
      CommandTool.of("taplo", "run `cargo install taplo-cli`", NODE_BIN, VENV_BIN, PLAIN_VENV_BIN)
          .files(FileTypes.of(".toml Pipfile"))
          .stdin("fmt --colors never --stdin-filepath {path} -")
          .perFile(DataTools::besideTaploConfig)
          .variable("RUST_LOG", "error")
          .quirk(
              (taplo, source, context, usual) ->
                  taploExcludes(taplo, source.path(), context) ? Outcome.ignored() : usual.run())
          .signs(
              Signs.of(LAYOUT, ".toml")
                  .file(TAPLO_CONFIGS)
                  .preCommitHook("taplo-format", "taplo")
                  .npmDependency("@taplo/cli")
                  .pythonDependency("taplo"))
          .formatter();

  /** The variable keeps Terraform from asking the network for a newer release. */
  static final Tool TERRAFORM =
      CommandTool.of(
              "terraform",
              Program.of(List.of("terraform", "tofu"), "install Terraform or OpenTofu")
                  .withVersion("version"))
          .files(FileTypes.of(".tf .tfvars .tofu .tftest.hcl .tfmock.hcl .tofutest.hcl"))
          .stdin("fmt -no-color -")
          .variable("CHECKPOINT_DISABLE", "1")
          .signs(
              Signs.of(LAYOUT, ".tf .tfvars")
                  .file(".terraform.lock.hcl")
                  .preCommitHook("terraform_fmt", "terraform-fmt", "tofu_fmt"))
          .formatter();

  private DataTools() {}

  /**
   * On stdin taplo overlooks its {@code include} and {@code exclude}, and on a busy machine it
   * exits before it has logged them. But only a file that it leaves out passes a check for both
   * line ends.
   */
  private static boolean taploExcludes(Installation taplo, Path file, Context context)
      throws ToolException {
    String settings = taploConfig(file).map(ConfigFiles::text).orElse("");
    if (!settings.contains("include") && !settings.contains("exclude")) {
      return false;
    }
    String glob = file.toString().replaceAll("[\\[\\]*?]", "[$0]");
    for (String lineEnds : List.of("crlf=true", "crlf=false")) {
      Command check =
          taplo.command("fmt", "--check", "-o", lineEnds, "-o", "trailing_newline=true", glob);
      CommandResult result = context.run(besideTaploConfig(check, file));
      if (result.exitedWith(1)) {
        return false;
      }
      if (!result.succeeded()) {
        throw ToolException.failed(result);
      }
    }
    return true;
  }

  /** It finds its config, and reads the patterns there, from the working directory. */
  private static Command besideTaploConfig(Command taplo, Path file) {
    return taploConfig(file).map(config -> taplo.withDirectory(folderOf(config))).orElse(taplo);
  }

  private static Optional<Path> taploConfig(Path file) {
    return ConfigFiles.above(file, TAPLO_CONFIGS).findFirst();
  }
}
