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
import java.util.Optional;
import java.util.regex.Pattern;

/** {@code gofmt}. */
final class Gofmt extends StdinFormatter {
  Gofmt() {
    super("gofmt", Program.of("gofmt", "install Go"), FileTypes.of(".go"));
  }

  @Override
  Command command(Installation tool, Path file, Context context) {
    return tool.command();
  }

  /** On stdin gofmt accepts a fragment, which it would refuse in a file. */
  @Override
  Outcome formatWith(Installation tool, Source source, Context context) throws ToolException {
    return Pattern.compile("(?m)(^|\\*/|\\uFEFF)[ \\t]*package\\b").matcher(source.text()).find()
        ? super.formatWith(tool, source, context)
        : Outcome.failed(source.path() + ":1:1: expected 'package'");
  }

  /** It has no version of its own, but Go can read the release that built it. */
  @Override
  public Optional<String> version(Path file, Context context) throws ToolException {
    Path gofmt = installation(file, context).location();
    Optional<Path> go = context.which("go");
    if (go.isEmpty()) {
      return Optional.empty();
    }
    Command command =
        Command.of(go.get().toString(), "version", "gofmt")
            .withDirectory(folderOf(gofmt))
            .withVariable("GOTOOLCHAIN", "local");
    return Program.versionFrom(command, context);
  }

  @Override
  Signs signs() {
    return Signs.of(Evidence.Role.LAYOUT, ".go")
        .preCommitHook("gofmt", "go-fmt")
        .file("go.mod", "go.work");
  }
}
