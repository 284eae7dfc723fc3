package dev.turnfmt.conformance;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.FormatRequest;
import dev.turnfmt.engine.FormattedText;
import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs a built-in and its tool's own command on the same files, and compares what they did. */
final class Trial implements AutoCloseable {
  private static final String UNMARK = "{'command': ['sed', '/^@@$/d'], 'stdin': true}";
  private static final String LISTING = "find . -path ./.git -prune -o -print | sort";

  private final Scratch project = new Scratch();
  private final Engine engine = Engine.builder().build();
  private final Subject subject;
  private final Release release;
  private final Map<String, String> files;
  private final StringBuilder log = new StringBuilder();

  Trial(Subject subject, Release release) {
    this.subject = subject;
    this.release = release;
    files = subject.files();
  }

  void compare() throws IOException {
    release.installIn(project);
    subject.settings.forEach(project::write);
    configure("");
    subject.preparation.accept(project, release);
    files.forEach(project::write);
    try (Session session = engine.session(project.root, project.env).trusted(true).open()) {
      if (subject.finding.isPresent()) {
        compareFindings(session, subject.finding.get());
      } else {
        compareBytes(session);
      }
    }
  }

  private void configure(String earlierSteps) {
    String section = subject.finding.isPresent() ? "linters" : "formatters";
    String unmark = subject.finding.isPresent() ? "" : ", 'unmark': " + UNMARK;
    project.config(
        "'chains': {'*': [%s'%s']}, 'commandTimeoutMs': 60000, '%s': {'%2$s': %s%s}"
            .formatted(earlierSteps, subject.id, section, subject.entry, unmark));
  }

  /** Few files run one by one and many share a process, so both ways are tried. */
  private void compareBytes(Session session) throws IOException {
    Map<String, String> before = contents();
    Report check = run(session, request(files.keySet()).checkOnly());
    assertThat(contents()).as(told()).isEqualTo(before);
    Report report = run(session, files.keySet());
    assertThat(check.changed()).as(told()).isEqualTo(report.changed());
    assertThat(failed(check)).as(told()).isEqualTo(failed(report));
    Map<String, String> ours = contents();
    files.forEach(project::write);
    runOwnCommand();
    Map<String, String> theirs = contents();
    List<String> untouched =
        files.keySet().stream().filter(file -> theirs.get(file).equals(before.get(file))).toList();

    assertThat(untouched).as(told()).doesNotContainAnyElementsOf(subject.witnesses());
    assertThat(untouched).as(told()).containsAll(ignoredFiles());
    assertThat(differences(ours, theirs)).as(told()).isEmpty();
    assertThat(failed(report))
        .as(told())
        .isSubsetOf(untouched)
        .doesNotContainAnyElementsOf(
            Stream.concat(ignoredFiles().stream(), subject.witnesses().stream()).toList());

    for (String file : untouched) {
      assertThat(run(session, List.of(file)).changed()).as(told()).isEmpty();
    }

    // Among tidy files, the one that is not must be found.
    String witness = subject.witnesses().get(0);
    project.write(witness, files.get(witness));
    assertThat(run(session, files.keySet()).changed()).as(told()).contains(witness);

    for (FormattedText result : asTextWithoutFile(session, witness)) {
      assertThat(new String(result.text().getBytes(UTF_8), ISO_8859_1))
          .as("%s%s", told(), result)
          .isEqualTo(theirs.get(witness));
    }

    // After an earlier step, the content to format is not what the file holds.
    configure("'unmark', ");
    project.write(witness, "@@\n" + files.get(witness));
    assertThat(failed(run(session, List.of(witness)))).as(told()).isEmpty();
    assertThat(contents().get(witness)).as(told()).isEqualTo(theirs.get(witness));
  }

  private void compareFindings(Session session, Pattern pattern) throws IOException {
    Map<String, String> before = contents();
    Set<String> together = findings(run(session, files.keySet()));
    Set<String> alone = new TreeSet<>();
    files.keySet().forEach(file -> alone.addAll(findings(run(session, List.of(file)))));
    assertThat(contents()).as(told()).isEqualTo(before);

    Set<String> theirs = new TreeSet<>();
    runOwnCommand()
        .forEach(
            (folder, output) -> {
              for (Matcher found = pattern.matcher(output); found.find(); ) {
                Path file = project.path(folder).resolve(found.group("file")).normalize();
                theirs.add(
                    project.root.relativize(file)
                        + ":"
                        + found.group("line")
                        + " "
                        + found.group("rule"));
              }
            });
    assertThat(theirs).as(told()).anyMatch(it -> it.startsWith(subject.witnesses().get(0)));
    assertThat(theirs).as(told()).noneMatch(it -> it.contains("vendor/ignored"));
    assertThat(together).as(told()).containsExactlyElementsOf(theirs);
    assertThat(alone).as(told()).containsExactlyElementsOf(theirs);

    String witness = subject.witnesses().get(0);
    for (FormattedText result : asTextWithoutFile(session, witness)) {
      assertThat(result.report().diagnostics())
          .as("%s%s", told(), result)
          .hasSameSizeAs(run(session, List.of(witness)).diagnostics());
    }
  }

  /** Returns the results for a file, and a folder, that do not exist, less the open refusals. */
  private List<FormattedText> asTextWithoutFile(Session session, String name) throws IOException {
    Path file = project.path(name);
    byte[] content = Files.readAllBytes(file);
    Files.delete(file);
    FormattedText inFolder = session.format(file, files.get(name));
    FormattedText inNone =
        session.format(file.resolveSibling("unmade").resolve(file.getFileName()), files.get(name));
    Files.write(file, content);
    return Stream.of(inFolder, inNone).filter(result -> !asksForPath(result.report())).toList();
  }

  private static boolean asksForPath(Report report) {
    return report.skipped().stream().anyMatch(skip -> skip.reason().equals("unavailable"))
        && report.notices().stream()
            .anyMatch(text -> text.matches(".*; create the (file|folder) .*"));
  }

  private static Set<String> findings(Report report) {
    return new TreeSet<>(
        report.diagnostics().stream()
            .map(it -> it.path() + ":" + it.line() + " " + it.rule())
            .toList());
  }

  private static List<String> failed(Report report) {
    return report.failures().stream()
        .flatMap(failure -> failure.files().stream())
        .sorted()
        .toList();
  }

  private static FormatRequest request(Collection<String> paths) {
    return FormatRequest.of(paths.stream().map(Path::of).toList());
  }

  private Report run(Session session, Collection<String> paths) {
    return run(session, request(paths));
  }

  private Report run(Session session, FormatRequest request) {
    String listing = project.sh(LISTING);
    Report report = session.format(request);
    report
        .failures()
        .forEach(failure -> log.append(failure.files() + " " + failure.output() + "\n"));
    report.notices().forEach(notice -> log.append(notice).append('\n'));
    assertThat(report.typedNotices())
        .as(told())
        .allMatch(it -> it.kind().equals("formatter-failed"));
    assertThat(report.skipped()).as(told()).noneMatch(it -> it.reason().equals("unavailable"));
    assertThat(project.sh(LISTING)).as(told()).isEqualTo(listing);
    return report;
  }

  /** Returns what it printed in each folder. */
  private Map<String, String> runOwnCommand() {
    boolean hasPackage = subject.settings.keySet().stream().anyMatch(it -> it.startsWith("pkg/"));
    Map<String, List<String>> byFolder = new TreeMap<>();
    for (String file : files.keySet()) {
      String folder = hasPackage && file.startsWith("pkg/") ? "pkg/" : "";
      byFolder
          .computeIfAbsent(folder, it -> new ArrayList<>())
          .add(file.substring(folder.length()));
    }
    Map<String, String> printed = new TreeMap<>();
    byFolder.forEach(
        (folder, paths) -> {
          Stream<String> shell =
              Stream.of("sh", "-c", "cd ./" + folder + "; " + subject.command, "sh");
          Scratch.Ran ran = project.run("", Stream.concat(shell, paths.stream()).toList());
          printed.put(folder, ran.stdout() + "\n" + ran.stderr());
        });
    log.append("Its own command printed ").append(printed).append('\n');
    return printed;
  }

  private List<String> ignoredFiles() {
    return files.keySet().stream().filter(file -> file.contains("vendor/ignored")).toList();
  }

  /** One character for each byte, so that any difference shows. */
  private Map<String, String> contents() throws IOException {
    Map<String, String> contents = new TreeMap<>();
    for (String file : files.keySet()) {
      contents.put(file, Files.readString(project.path(file), ISO_8859_1));
    }
    return contents;
  }

  private static List<String> differences(Map<String, String> ours, Map<String, String> theirs) {
    return ours.keySet().stream()
        .filter(file -> !ours.get(file).equals(theirs.get(file)))
        .map(file -> file + " is <" + ours.get(file) + ">, not <" + theirs.get(file) + ">")
        .map(text -> text.replace("\r", "\\r").replace("\n", "\\n"))
        .toList();
  }

  private String told() {
    return subject.id + " with " + release + "\n" + log;
  }

  @Override
  public void close() {
    engine.close();
    project.close();
  }
}
