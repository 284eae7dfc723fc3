package dev.turnfmt.formatters.builtin.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.Tool;
import dev.turnfmt.formatters.builtin.BuiltinTools;
import dev.turnfmt.testing.RealTools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FormattersPageTest {
  private static final Pattern VERSIONS_ROW =
      Pattern.compile(
          "(?m)^\\| ([\\w-]+) \\| (`[^|]+`) \\| ([\\w.]+)((?:\\\\\\*)?) \\| ([\\d., ]*\\d)");

  @Test
  void theTableListsEveryBuiltInTool() throws IOException {
    List<String> listed =
        Pattern.compile("(?m)^\\| `([\\w-]+)` \\| (formatter|fixer|dispatcher|linter)")
            .matcher(page())
            .results()
            .filter(row -> !row.group(2).equals("dispatcher")) // Those are another plugin's.
            .map(row -> row.group(1))
            .toList();
    assertThat(listed)
        .containsExactlyInAnyOrderElementsOf(
            new BuiltinTools().tools().stream().map(Tool::id).toList());
  }

  @Test
  void theVersionsAreThoseThatAreClaimedAndTested() throws IOException {
    List<MatchResult> rows = VERSIONS_ROW.matcher(page()).results().toList();
    for (Tool tool : new BuiltinTools().tools()) {
      assertThat(rows.stream().filter(row -> row.group(2).contains("`" + tool.id() + "`")))
          .as(tool.id())
          .map(row -> row.group(3))
          .isEqualTo(
              tool.id().equals("editorconfig")
                  ? List.of()
                  : List.of(tool.oldestVersion().orElse("any")));
    }
    for (MatchResult row : rows) {
      List<String> tested = testedVersions(row.group(1));
      assertThat(row.group(5)).as(row.group(1)).isEqualTo(String.join(", ", tested));
      boolean testsOldest = row.group(3).equals("any") || tested.get(0).startsWith(row.group(3));
      assertThat(row.group(4).isEmpty()).as(row.group(1) + " has no star").isEqualTo(testsOldest);
    }
  }

  private static List<String> testedVersions(String tool) throws IOException {
    List<String> lines = new ArrayList<>();
    try (Stream<Path> lists = Files.list(RealTools.CHECKOUT.resolve("conformance/versions"))) {
      for (Path list : lists.toList()) {
        lines.addAll(Files.readAllLines(list));
      }
    }
    return lines.stream()
        .filter(line -> line.startsWith(tool + " "))
        .map(line -> line.split(" ", 3)[1])
        .toList();
  }

  private static String page() throws IOException {
    return Files.readString(RealTools.CHECKOUT.resolve("docs/formatters.md"));
  }
}
