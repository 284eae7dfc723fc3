package dev.turnfmt.conformance;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class PythonConformance {
  @TestFactory
  Stream<DynamicTest> ruff() {
    return new Subject("ruff", "ruff", "ruff format --force-exclude \"$@\"")
        .sample(".py", "a=\"%s\" #%s\nb=1\n")
        .file("broken.py", "def (\n")
        .ignoring("ruff.toml", "exclude = ['vendor']\n")
        .setting("pkg/ruff.toml", "[format]\nquote-style = 'single'\n")
        .tests();
  }

  @TestFactory
  Stream<DynamicTest> ruffCheck() {
    return new Subject(
            "ruff-check", "ruff", "ruff check --force-exclude --output-format=pylint \"$@\"")
        .findings("^(?<file>.+?):(?<line>\\d+): \\[(?<rule>[^]]+)]")
        .sample(".py", "import os # %s\nnope(\"%s\")\n")
        .ignoring("ruff.toml", "exclude = ['vendor']\nlint.select = ['F']\n")
        .setting("pkg/ruff.toml", "lint.select = ['F821']\n")
        .tests();
  }
}
