package dev.turnfmt.formatters.builtin.command;

import static dev.turnfmt.api.Evidence.Role.LAYOUT;
import static dev.turnfmt.formatters.builtin.command.ConfigFiles.folderOf;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Tool;
import dev.turnfmt.commands.CommandTool;
import dev.turnfmt.commands.FileTypes;
import dev.turnfmt.commands.Installation;
import dev.turnfmt.commands.Program;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The programs for Go. */
final class GoTools {
  private static final Pattern PACKAGE_CLAUSE =
      Pattern.compile("(?m)(^|\\*/|\\uFEFF)[ \\t]*package\\b");

  /** On stdin it accepts a fragment, which it would refuse in a file. */
  static final Tool GOFMT =
      CommandTool.of("gofmt", Program.of("gofmt", "install Go").withVersion(GoTools::builtBy))
          .files(FileTypes.of(".go"))
          .stdin(List.of())
          .quirk(
              (gofmt, source, context, usual) ->
                  PACKAGE_CLAUSE.matcher(source.text()).find()
                      ? usual.run()
                      : Outcome.failed(source.path() + ":1:1: expected 'package'"))
          .signs(Signs.of(LAYOUT, ".go").preCommitHook("gofmt", "go-fmt").file("go.mod", "go.work"))
          .formatter();

  /** It asks {@code go} about the module of its working directory, which must download nothing. */
  static final Tool GOIMPORTS =
      CommandTool.of("goimports", "run `go install golang.org/x/tools/cmd/goimports@latest`")
          .files(FileTypes.of(".go"))
          .removesCode()
          .stdin("-srcdir {path}")
          .fromOwnFolder()
          .variable("GOPROXY", "off")
          .formatter();

  private GoTools() {}

  /** gofmt has no version of its own, but Go can read the release that built it. */
  private static Optional<Command> builtBy(Installation gofmt, Context context) {
    return context
        .which("go")
        .map(
            go ->
                Command.of(go.toString(), "version", "gofmt")
                    .withDirectory(folderOf(gofmt.location()))
                    .withVariable("GOTOOLCHAIN", "local"));
  }
}
