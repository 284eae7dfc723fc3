package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Tool;
import dev.turnfmt.commands.CommandTool;
import dev.turnfmt.commands.FileTypes;
import dev.turnfmt.commands.Installation;
import dev.turnfmt.commands.Program;
import dev.turnfmt.commands.Survey;
import dev.turnfmt.commands.ToolBuilder;
import dev.turnfmt.formatters.builtin.evidence.KnownTool;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import java.util.List;
import java.util.Optional;

/** The programs for Go. */
final class GoTools {
  /** On stdin it would accept a fragment, which it refuses in a file. */
  static final Tool GOFMT =
      go("gofmt", Program.of("gofmt", "install Go").withVersion(GoTools::goBeside).since("1.13"))
          .check("")
          .signs(Signs.of(KnownTool.GOFMT).file("go.mod", "go.work"))
          .formatter();

  /** On stdin older versions overlook {@code go.mod}. */
  static final Tool GOFUMPT =
      go("gofumpt", inModule("gofumpt", "mvdan.cc/gofumpt")).check("").formatter();

  /** It prints no version, but a run on no input shows that it starts. */
  static final Tool GOIMPORTS =
      go(
              "goimports",
              inModule("goimports", "golang.org/x/tools/cmd/goimports")
                  .withVersion((program, context) -> Optional.of(program.command())))
          .stdin("-srcdir {path}")
          .removesCode()
          .formatter();

  static final List<Tool> ALL = List.of(GOFUMPT, GOFMT, GOIMPORTS);

  private GoTools() {}

  private static ToolBuilder go(String id, Program program) {
    return CommandTool.of(id, program)
        .files(FileTypes.of(".go"))
        .survey(Survey.of("-l"))
        .refusing("-w -l -d")
        .variable("GOPROXY", "off");
  }

  /** Describes a program that learns about the module from its working directory. */
  private static Program inModule(String name, String goPackage) {
    return Program.of(name, "run `go install " + goPackage + "@latest`").workingFrom("go.mod");
  }

  /** gofmt has no version of its own, but that of the Go beside it. */
  private static Optional<Command> goBeside(Installation gofmt, Context context) {
    return context
        .which(gofmt.location().resolveSibling("go").toString())
        .map(go -> Command.of(go.toString(), "version").withDirectory(gofmt.directory()));
  }
}
