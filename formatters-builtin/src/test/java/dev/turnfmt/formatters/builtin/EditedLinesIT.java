package dev.turnfmt.formatters.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.Session;
import dev.turnfmt.testing.Scratch;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What real formatters make of one edit to a file that is in another style. */
class EditedLinesIT {
  @RegisterExtension final Scratch project = new Scratch();

  /** The file has a {@code %s} where the edit goes in. */
  private void check(String formatter, String name, String file, String edit, String expected) {
    project.config(
        "'chains': {'*': ['%s']}, 'legacyFiles': 'edited-lines', 'commandTimeoutMs': 60000"
            .formatted(formatter));
    project.write(name, file.replace("%s", ""));
    project.commit();
    try (Engine engine = Engine.builder().build();
        Session session =
            engine.session(project.root, project.env).trusted(true).warmUp(false).open()) {
      session.touch(List.of(project.write(name, file.replace("%s", edit))));
      assertThat(session.flush().failures()).isEmpty();
    }
    assertThat(project.read(name)).isEqualTo(file.replace("%s", expected));
  }

  @Test
  void oneEntryOfADictIsRequoted() {
    project.use("ruff");
    check(
        "ruff",
        "a.py",
        "D = {\n    'a': 1,\n%s    'c': 3,\n}\n",
        "    'b':2,\n",
        "    \"b\": 2,\n");
  }

  @Test
  void pythonKeepsItsTwoSpaces() {
    project.use("ruff");
    check(
        "ruff",
        "a.py",
        "def f(a):\n  b = 'x'\n%s  return b\n",
        "  if a: b = g( a )\n",
        "  if a:\n    b = g(a)\n");
  }

  @Test
  void javaScriptKeepsItsTabsAndLineEndsAndTheNeighboursLackSemicolons() {
    project.npm("prettier");
    check(
        "prettier",
        "a.js",
        "function f(a) {\r\n\tlet b = 'x'\r\n%s\treturn b\r\n}\r\n",
        "\tif(a){b='y'}\n",
        "\tif (a) {\r\n\t\tb = \"y\";\r\n\t}\r\n");
  }

  @Test
  void aNewItemKeepsItsBulletBecauseAnotherWouldSplitTheList() {
    project.npm("prettier");
    check(
        "prettier",
        "a.md",
        "* one\n* two\n%s",
        "* three\n\nSome   text\n",
        "* three\n\nSome text\n");
  }

  @Test
  void newImportsAreSplitAndTheOldOnesKeepTheirOrder() {
    project.use("isort");
    check(
        "isort",
        "a.py",
        "import re\nimport os\n%s",
        "import sys,zlib\n",
        "import sys\nimport zlib\n");
  }
}
