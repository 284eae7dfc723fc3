package dev.turnfmt.cli.setup;

import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.cli.terminal.Style;
import dev.turnfmt.engine.setup.Check;
import java.util.List;

/** Prints checks as a table, one mark each. */
final class CheckPrinter {
  private CheckPrinter() {}

  static void print(List<Check> checks, Invocation invocation) {
    Style style = invocation.outStyle();
    int width = checks.stream().mapToInt(check -> check.subject().length()).max().orElse(0);
    for (Check check : checks) {
      String mark =
          switch (check.level()) {
            case OK -> style.green("✓");
            case WARNING -> style.yellow("!");
            case PROBLEM -> style.red("✗");
          };
      invocation
          .out()
          .println(
              mark
                  + " "
                  + style.bold(check.subject())
                  + " ".repeat(width - check.subject().length() + 2)
                  + check.text().replace("\n", "\n" + " ".repeat(width + 4)));
    }
  }
}
