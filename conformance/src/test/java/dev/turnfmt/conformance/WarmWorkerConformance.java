package dev.turnfmt.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.FormatRequest;
import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import dev.turnfmt.testing.Scratch;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** After any sequence of edits, a warm ESLint finds what a fresh command finds. */
class WarmWorkerConformance {
  private static final long SEED = Long.getLong("conformance.seed", 1);
  private static final int ROUNDS = Integer.getInteger("conformance.rounds", 6);

  @TestFactory
  Stream<DynamicTest> typed() {
    return Release.selected("eslint")
        .flatMap(
            release ->
                TypedProject.programOptions(release).stream()
                    .map(
                        option ->
                            DynamicTest.dynamicTest(
                                release + " with " + option, () -> play(release, option))));
  }

  private static void play(Release release, String programOption) {
    Random random = new Random(SEED + (release + programOption).hashCode());
    try (Scratch project = new Scratch();
        Engine engine = Engine.builder().build()) {
      TypedProject typed = new TypedProject(project, release, programOption, random);
      project.config("'chains': {'.ts': ['eslint']}, 'commandTimeoutMs': 120000");
      project.commit();
      Set<List<String>> distinct = new HashSet<>();
      try (Session session = engine.session(project.root, project.env).trusted(true).open()) {
        for (int round = 0; round < ROUNDS; round++) {
          // Turns lint the committed text of a file too, to learn which findings are old.
          for (int turn = 0; turn < 2; turn++) {
            session.touch(typed.editSources());
            assertThat(session.flush().notices()).isEmpty();
          }
          typed.editUnseen(round);
          // Linting a file would bring its own text up to date, and hide what was stale.
          List<String> files = new ArrayList<>(typed.sources());
          Collections.shuffle(files, random);
          List<String> asked = files.subList(0, (files.size() + 1) / 2);
          List<String> fresh = typed.findingsOfCommand(asked);
          assertThat(findings(session, asked)).as(typed.history()).isEqualTo(fresh);
          distinct.add(fresh);
        }
      }
      assertThat(distinct).hasSizeGreaterThan(ROUNDS / 2);
      assertThat(Files.exists(project.path("node_modules/.cache"))).isFalse();
    }
  }

  private static List<String> findings(Session session, List<String> files) {
    Report report = session.format(FormatRequest.of(files.stream().map(Path::of).toList()));
    assertThat(report.notices()).isEmpty();
    return report.diagnostics().stream()
        .map(it -> it.path() + ":" + it.line() + " " + it.rule())
        .sorted()
        .toList();
  }
}
