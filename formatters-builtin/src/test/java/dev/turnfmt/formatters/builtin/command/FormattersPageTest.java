package dev.turnfmt.formatters.builtin.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.Tool;
import dev.turnfmt.formatters.builtin.BuiltinTools;
import dev.turnfmt.testing.RealTools;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class FormattersPageTest {
  @Test
  void theTableListsEveryBuiltInTool() throws IOException {
    List<String> listed =
        Pattern.compile("(?m)^\\| `([\\w-]+)` \\| (formatter|fixer|dispatcher|linter)")
            .matcher(Files.readString(RealTools.CHECKOUT.resolve("docs/formatters.md")))
            .results()
            .filter(row -> !row.group(2).equals("dispatcher")) // Those are another plugin's.
            .map(row -> row.group(1))
            .toList();
    assertThat(listed)
        .containsExactlyInAnyOrderElementsOf(
            new BuiltinTools().tools().stream().map(Tool::id).toList());
  }
}
