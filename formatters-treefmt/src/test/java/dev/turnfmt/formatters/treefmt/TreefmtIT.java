package dev.turnfmt.formatters.treefmt;

import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testkit.FormatterTester;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TreefmtIT {
  private static final String SHELL =
      """
      [formatter.shell]
      command = "shfmt"
      options = ["-w"]
      includes = ["*.sh"]
      """;

  private static FormatterTester treefmt(String config) {
    String path =
        RealTools.program("treefmt").getParent() + ":" + RealTools.program("shfmt").getParent();
    return FormatterTester.of(new Treefmt())
        .withVariable("PATH", path + ":/usr/bin:/bin")
        .withFile("treefmt.toml", config);
  }

  @Test
  void keepsTheContract() {
    treefmt(SHELL).assertKeepsContract(".sh", Map.of("a;b\n", "a\nb\n", "c   d\n", "c d\n"));
  }

  @Test
  void failsOnASyntaxError() {
    treefmt(SHELL).assertFails("a.sh", "if\n", "a.sh:1:1");
  }

  @Test
  void honoursGlobalExcludes() {
    treefmt("excludes = ['a.sh']\n" + SHELL).assertSkips("a.sh", "a;b\n", "ignored");
  }

  @Test
  void takesABrokenConfigForASetUpProblem() {
    treefmt("x = [").assertSkips("a.sh", "a;b\n", "unavailable");
  }

  @Test
  void acceptsAConfigThatNamesItsRoot() {
    treefmt("tree-root-file = 'treefmt.toml'\n" + SHELL).assertFormats("a.sh", "a;b\n", "a\nb\n");
  }

  @Test
  void overridesVariablesThatWouldDerailTheRun() {
    treefmt(SHELL)
        .withVariable("TREEFMT_CI", "true")
        .withVariable("TREEFMT_FAIL_ON_CHANGE", "true")
        .withVariable("TREEFMT_TREE_ROOT_FILE", "absent")
        .withVariable("TREEFMT_WORKING_DIR", "absent")
        .assertFormats("a.sh", "a;b\n", "a\nb\n");
  }
}
