package dev.turnfmt.formatters.builtin.report;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnfmt.api.CommandResult;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;

class OxlintReportTest {
  @Test
  void aBrokenTsconfigIsNoFindingInTheLintedFile() {
    String report =
        """
        {"diagnostics": [{"message": "Invalid tsconfig", "code": "typescript(tsconfig-error)",
          "severity": "error", "help": "File 'base' not found.", "filename": "tsconfig.json"}]}
        """;
    CommandResult result = CommandResult.exited(1, report, "");
    Path project = Path.of("/project");

    assertThatThrownBy(
            () -> new OxlintReport().findings(result, Set.of(project.resolve("a.ts")), project))
        .hasMessageContaining("tsconfig.json is mended: File 'base' not found.");
  }
}
