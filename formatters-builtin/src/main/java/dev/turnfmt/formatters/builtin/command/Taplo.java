package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.lookup.Installation;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** {@code taplo fmt}. */
final class Taplo extends StdinFormatter {
  private static final String[] CONFIGS = {".taplo.toml", "taplo.toml"};

  Taplo() {
    super(
        "taplo",
        Program.of(
            "taplo", "run `cargo install taplo-cli`", Program.NODE_BIN, ".venv/bin", "venv/bin"),
        FileTypes.of(".toml Pipfile"));
  }

  @Override
  Command command(Installation tool, Path file, Context context) {
    return fmt(tool, file, "--stdin-filepath", file.toString(), "-")
        .withVariable("RUST_LOG", "error");
  }

  @Override
  Outcome formatWith(Installation tool, Source source, Context context) throws ToolException {
    return isExcluded(tool, source.path(), context)
        ? Outcome.ignored()
        : super.formatWith(tool, source, context);
  }

  /** On stdin taplo overlooks its {@code include} and {@code exclude}, so a dry run asks it. */
  private static boolean isExcluded(Installation tool, Path file, Context context)
      throws ToolException {
    String settings = config(file).map(ConfigFiles::text).orElse("");
    if (!settings.contains("include") && !settings.contains("exclude")) {
      return false;
    }
    String glob = file.toString().replaceAll("[\\[\\]*?]", "[$0]");
    Command dryRun = fmt(tool, file, "--check", glob).withVariable("RUST_LOG", "info");
    return context.run(dryRun).stderr().contains(" excluded=1");
  }

  /** It finds its config, and reads the patterns there, from the working directory. */
  private static Command fmt(Installation tool, Path file, String... arguments) {
    return tool.command("fmt", "--colors", "never")
        .withArguments(List.of(arguments))
        .withDirectory(config(file).map(StdinFormatter::folderOf).orElse(tool.directory()));
  }

  private static Optional<Path> config(Path file) {
    return ConfigFiles.above(file, CONFIGS).findFirst();
  }

  @Override
  Signs signs() {
    return Signs.of(Evidence.Role.LAYOUT, ".toml")
        .file(CONFIGS)
        .preCommitHook("taplo-format", "taplo")
        .npmDependency("@taplo/cli")
        .pythonDependency("taplo");
  }
}
