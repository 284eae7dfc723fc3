package dev.turnfmt.conformance;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.FormatRequest;
import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import dev.turnfmt.testing.Scratch;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** A project on which one version of a whole-project check runs, in turnfmt and by itself. */
final class CheckTrial {
  /** Cargo's build folder is the one cache that may lie in the project. */
  private static final String STATE =
      "find . \\( -name .git -o -name target \\) -prune -o -type f -exec cksum {} + -o -print |"
          + " sort";

  final Scratch project;
  final Release release;
  private final Engine engine;
  private final String id;
  private final String suffix;

  private CheckTrial(Scratch project, Engine engine, Release release, String id, String suffix) {
    this.project = project;
    this.engine = engine;
    this.release = release;
    this.id = id;
    this.suffix = suffix;
  }

  /** A built-in, its name in {@code conformance/versions/}, and the suffix of its files. */
  record Tool(String id, String name, String suffix) {
    Stream<DynamicTest> inEachVersion(Consumer<CheckTrial> test) {
      return Release.selected(name)
          .map(release -> DynamicTest.dynamicTest(release.toString(), () -> run(release, test)));
    }

    Stream<DynamicTest> inNewestVersion(Consumer<CheckTrial> test) {
      return inEachVersion(test).skip(Release.of(name).size() - 1L);
    }

    private void run(Release release, Consumer<CheckTrial> test) {
      try (Scratch project = new Scratch();
          Engine engine = Engine.builder().build()) {
        release.installIn(project);
        CheckTrial trial = new CheckTrial(project, engine, release, id, suffix);
        trial.arguments();
        test.accept(trial);
      }
    }
  }

  void write(Map<String, String> files) {
    files.forEach(project::write);
  }

  /** Writes JSON in which {@code '} stands for {@code "}. */
  void json(String file, String text) {
    project.write(file, text.replace('\'', '"'));
  }

  void arguments(String... arguments) {
    String list = Stream.of(arguments).map(word -> "'" + word + "'").collect(joining(", "));
    project.config(
        "'chains': {'%s': ['%s']}, 'linters': {'%2$s': {'args': [%s]}}"
            .formatted(suffix, id, list));
  }

  /** Returns the report for some files, or for all. The project must be left as it was. */
  Report report(String... files) {
    String before = project.sh(STATE);
    Stream<String> paths =
        files.length > 0
            ? Stream.of(files)
            : project.sh("git ls-files -o --exclude-standard -x target '*" + suffix + "'").lines();
    try (Session session = session().warmUp(false).open()) {
      Report report = session.format(FormatRequest.of(paths.map(Path::of).toList()));
      assertThat(project.sh(STATE)).isEqualTo(before);
      return report;
    }
  }

  List<Report.Finding> findings(String... files) {
    Report report = report(files);
    assertThat(report.notices()).isEmpty();
    return report.diagnostics();
  }

  /** Returns each finding's file, line and rule. */
  List<String> places(String... files) {
    return places(findings(files));
  }

  private static List<String> places(List<Report.Finding> findings) {
    return findings.stream().map(it -> it.path() + ":" + it.line() + " " + it.rule()).toList();
  }

  /**
   * Compares the findings, with a cold cache and a warm one, with those of the tool's own command.
   *
   * @param pattern has the groups file, line, column and message, which may be only the start
   */
  List<Report.Finding> assertAgreesWith(String command, String pattern) {
    List<Report.Finding> ours = findings();
    assertThat(findings().toString()).isEqualTo(ours.toString());

    String printed = project.sh("(" + command + ") 2>&1 || true");
    List<String> theirs = new ArrayList<>();
    for (Matcher found = Pattern.compile(pattern).matcher(printed); found.find(); ) {
      Path file = project.root.relativize(project.path(found.group("file")));
      theirs.add(
          "%s:%s:%s %s"
              .formatted(file, found.group("line"), found.group("column"), found.group("message")));
    }
    List<String> spelt =
        ours.stream()
            .map(it -> "%s:%d:%d %s".formatted(it.path(), it.line(), it.column(), it.message()))
            .map(it -> theirs.stream().filter(it::startsWith).findFirst().orElse(it))
            .toList();
    assertThat(theirs).as(printed).isNotEmpty();
    assertThat(spelt)
        .as(printed)
        .containsExactlyInAnyOrderElementsOf(theirs.stream().distinct().toList());
    return ours;
  }

  /** Asserts that the person is told why the check did not run, and the model nothing. */
  void assertTellsThePerson(String cause) {
    Report report = report();
    assertThat(report.diagnostics()).isEmpty();
    assertThat(report.notices()).singleElement().asString().contains(cause);
  }

  /** Edits a file in a session, once that knows the old findings, and returns what is told. */
  List<String> toldAfterEdit(String file, String text) {
    // The checks of a session's start run in order, so a later one shows that this one has ended.
    project.script("later", "sleep 0.1; touch ../later.ran");
    project.config(
        "'chains': {'%s': ['%s', 'later']}, 'linters': {'later': {'command': ['later'], 'scope': 'project'}}"
            .formatted(suffix, id));
    try (Session session = session().open()) {
      Scratch.await(() -> Files.exists(project.path("../later.ran")));
      session.touch(List.of(project.write(file, text)));
      assertThat(session.flush().diagnostics()).isEmpty();
      Report settled = session.settle();
      assertThat(settled.notices()).isEmpty();
      return places(settled.diagnostics());
    }
  }

  private Session.Builder session() {
    return engine.session(project.root, project.env).trusted(true);
  }
}
