package dev.turnfmt.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import dev.turnfmt.testing.Scratch;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Where turnfmt's answer is rightly not that of ruff's own command. */
class RuffConformance {
  private static final String NOTEBOOK =
      """
      {"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": [
        {"cell_type": "markdown", "metadata": {}, "source": ["# Title"]},
        {"cell_type": "code", "execution_count": null, "metadata": {}, "outputs": [], "source": [
      %s    "old()\\n"]}]}
      """;

  @RegisterExtension final Scratch project = new Scratch();

  static Stream<Release> releases() {
    return Release.selected("ruff");
  }

  private Report turn(Release release, String chain, String file, String text) {
    release.installIn(project);
    project.config("'chains': {'*': ['" + chain + "']}");
    try (Engine engine = Engine.builder().build();
        Session session = engine.session(project.root, project.env).trusted(true).open()) {
      session.touch(List.of(project.write(file, text)));
      return session.flush();
    }
  }

  @ParameterizedTest(allowZeroInvocations = true)
  @MethodSource("releases")
  void markdownIsNeverTakenForPython(Release release) {
    Report report = turn(release, "ruff", "a.md", "#Title\na=1\n");
    assertThat(report.failures()).isEmpty();
    assertThat(project.read("a.md")).isEqualTo("#Title\na=1\n");
  }

  @ParameterizedTest(allowZeroInvocations = true)
  @MethodSource("releases")
  void aNotebookInAnotherLanguageIsLeftAlone(Release release) {
    String notebook =
        NOTEBOOK.formatted("").replaceFirst("\\{}", "{\"language_info\": {\"name\": \"R\"}}");
    assertThat(turn(release, "ruff", "a.ipynb", notebook).failures()).isEmpty();
    assertThat(project.read("a.ipynb")).isEqualTo(notebook);
  }

  @ParameterizedTest(allowZeroInvocations = true)
  @MethodSource("releases")
  void aNewFindingInANotebookIsAtItsLineOfTheFile(Release release) {
    project.write("a.ipynb", NOTEBOOK.formatted(""));
    project.commit();
    String edited = NOTEBOOK.formatted("\"a = 1\\n\",\n\"nope()\\n\",\n");
    assertThat(turn(release, "ruff-check", "a.ipynb", edited).diagnostics())
        .map(finding -> finding.line() + " " + finding.rule())
        .containsExactly("5 F821");
  }
}
