package dev.turnfmt.formatters.builtin.check;

import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Tool;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.Checking;
import dev.turnfmt.commands.Installation;
import dev.turnfmt.commands.ProjectCheck;
import dev.turnfmt.commands.ToolBuilder;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the checks for Go share: a module to work from, and the compiler's errors. */
final class GoModule {
  /** The rule of an error that keeps a package from compiling, as golangci-lint names it. */
  static final String TYPECHECK = "typecheck";

  private static final Pattern ERROR =
      Pattern.compile(
          "(?md)^(?:vet: |\\t)?(?<file>[^\\s\"][^:\\n"
              + "]*\\.go):(?<line>\\d{1,9})(?::(?<column>\\d{1,9}))?: (?<message>.*(?:\\n"
              + "\\t.*)*+)");
  private static final Pattern NOT_DOWNLOADED =
      Pattern.compile("disabled by GOPROXY=off|missing go\\.sum entry|inconsistent vendoring");

  private GoModule() {}

  /** Private modules would be fetched without a proxy. */
  static Tool check(ToolBuilder tool, ProjectCheck.Work work) {
    return tool.variable("GOPROXY", "off")
        .variable("GONOPROXY", "none")
        .projectLinter(
            new ProjectCheck(
                (file, context) -> Installation.packageOf(file, List.of("go.mod"), context),
                "no go.mod lies above it",
                work));
  }

  /** Returns how to load modules without a change to {@code go.mod}, whatever GOFLAGS says. */
  static String mode(Checking run) {
    return Files.exists(
            run.context()
                .nearest(run.folder().resolve("go.mod"), "go.work")
                .orElse(run.folder())
                .resolve("vendor/modules.txt"))
        ? "vendor"
        : "readonly";
  }

  /** Returns the user's arguments, with all packages unless they name some. */
  static List<String> withPackages(Checking run) {
    List<String> arguments = new ArrayList<>(run.context().arguments());
    boolean namesSome =
        arguments.stream()
            .anyMatch(
                word ->
                    word.matches("[^-].*\\.\\.\\.|\\.")
                        || (word.contains("/") && Files.isDirectory(run.folder().resolve(word))));
    if (!namesSome) {
      arguments.add("./...");
    }
    return arguments;
  }

  static void requireDownloaded(String output, Checking run) throws ToolException {
    if (NOT_DOWNLOADED.matcher(output).find()) {
      throw run.unfinished("run `go mod download` there, as turnfmt downloads nothing\n" + output);
    }
  }

  static List<Diagnostic> compileErrors(String output, Checking run) {
    List<Diagnostic> errors = new ArrayList<>();
    for (Matcher found = ERROR.matcher(output); found.find(); ) {
      String column = found.group("column");
      errors.add(
          Diagnostic.of(
                  run.file(found.group("file")),
                  Integer.parseInt(found.group("line")),
                  column == null ? 1 : Integer.parseInt(column),
                  Diagnostic.Severity.ERROR,
                  Messages.oneLine(found.group("message")))
              .withRule(TYPECHECK));
    }
    return errors.stream().filter(error -> run.isInWorkTree(error.path())).toList();
  }
}
