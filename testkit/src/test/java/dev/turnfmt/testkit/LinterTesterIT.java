package dev.turnfmt.testkit;

import static dev.turnfmt.testkit.Io.io;
import static dev.turnfmt.testkit.Rejections.assertRejected;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.ProjectLinter;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LinterTesterIT {
  private final LinterTester tester = LinterTester.of(new NoTabs());

  private interface Each {
    List<Diagnostic> lint(Source source, List<Source> batch, Context context) throws Exception;
  }

  private static LinterTester each(Each each) {
    return LinterTester.of(
        new NoTabs() {
          @Override
          public List<Diagnostic> lint(List<Source> sources, Context context) throws ToolException {
            List<Diagnostic> findings = new ArrayList<>();
            for (Source source : sources) {
              try {
                findings.addAll(each.lint(source, sources, context));
              } catch (Exception e) {
                throw ToolException.unavailable(e.getMessage());
              }
            }
            return findings;
          }
        });
  }

  private static void assertBreach(Each each, String... phrases) {
    assertRejected(() -> each(each).assertKeepsContract(".txt", NoTabs.EXAMPLES), phrases);
  }

  @Test
  void matchesFindingsInOrderByPartsOfTheirText() {
    tester.assertFinds("a.txt", "\ta\nb\t\n", "1:1: error: a tab [tabs]", "a tab");
    tester.assertClean("a.txt", "a\n");
    assertRejected(() -> tester.assertClean("a.txt", "\ta\n"), "1:1: error: a tab [tabs]");
    assertRejected(() -> tester.assertFinds("a.txt", "a\n", "a tab"), "but was: []");
    assertRejected(() -> tester.assertFinds("a.txt", "a\t\n", "2:"), "1:2: error");
  }

  @Test
  void tellsALinterThatCannotRunFromACleanText() {
    LinterTester broken =
        each(
            (source, batch, context) -> {
              throw new IOException("install " + context.options().text("what", ""));
            });
    LinterTester missing =
        LinterTester.of(
            new NoTabs() {
              @Override
              public Availability availability(Path file, Context context) {
                return Availability.missing("install it");
              }
            });
    broken.withOption("what", "this").assertCannotRun("a.txt", "a\n", "install this");
    missing.assertCannotRun("a.txt", "a\n", "install it");
    assertRejected(() -> broken.assertClean("a.txt", "a\n"), "did not lint", "install");
    assertRejected(() -> missing.assertClean("a.txt", "a\n"), "did not lint", "install it");
    assertRejected(() -> tester.assertCannotRun("a.txt", "a\n", ""), "did not say");
  }

  @Test
  void takesNoCrashForAReasonWhyItCannotRun() {
    LinterTester crashing =
        LinterTester.of(
            new NoTabs() {
              @Override
              public List<Diagnostic> lint(List<Source> sources, Context context) {
                throw new IllegalStateException("a bug");
              }
            });
    assertRejected(
        () -> crashing.assertCannotRun("a.txt", "a", "a bug"), "ToolException.unavailable");
    assertRejected(() -> crashing.assertClean("a.txt", "a"), "a bug");
  }

  @Test
  void acceptsLawfulLinters() {
    LinterTester.of("no-tabs").assertKeepsContract(".txt", NoTabs.EXAMPLES);
    each((source, batch, context) ->
            NoTabs.findings(
                source.path(),
                context.runOnFiles(Command.of("cat"), List.of(source)).get(0).stdout()))
        .assertKeepsContract(".txt", NoTabs.EXAMPLES);
  }

  @Test
  void rejectsOneThatReadsTheDisk() {
    assertBreach(
        (source, batch, context) -> NoTabs.findings(source.path(), Files.readString(source.path())),
        "linter no-tabs reads the file on disk");
  }

  @Test
  void rejectsOneThatFixesTheFile() {
    assertBreach(
        (source, batch, context) -> {
          Files.writeString(source.path(), source.text().replace('\t', ' '));
          return NoTabs.findings(source.path(), source.text());
        },
        "wrote first0.txt");
  }

  @Test
  void rejectsFindingsWithAPathThatIsNoSources() {
    assertBreach(
        (source, batch, context) -> NoTabs.findings(source.path().getFileName(), source.text()),
        "not the path of one of its sources",
        "Source.path()");
  }

  @Test
  void rejectsFindingsWithThePathOfAnotherSource() {
    assertBreach(
        (source, batch, context) -> NoTabs.findings(batch.get(0).path(), source.text()),
        "mixes up the sources");
  }

  @Test
  void rejectsOneThatLosesAwkwardNames() {
    assertBreach(
        (source, batch, context) ->
            source.path().toString().contains(" ")
                ? List.of()
                : NoTabs.findings(source.path(), source.text()),
        "trips over a file name",
        "with space");
  }

  @Test
  void rejectsOneThatSharesItsListOfFindings() {
    List<Diagnostic> shared = new CopyOnWriteArrayList<>();
    assertBreach(
        (source, batch, context) -> {
          shared.clear();
          shared.addAll(NoTabs.findings(source.path(), source.text()));
          return shared;
        },
        "not safe under threads");
  }

  @Test
  void letsAProjectLinterReadTheDiskAndNameOtherFiles() {
    LinterTester check = LinterTester.of(new ProjectTabs());
    check.assertKeepsContract(".txt", NoTabs.EXAMPLES);
    check.assertClean("a.txt", "a\n");
    check.withFile("b.txt", "\t\n").assertFinds("a.txt", "a\t\n", "1:2:", "b.txt:1:1: error");
  }

  @Test
  void rejectsAProjectLinterThatLeavesItsOutputInTheProject() {
    LinterTester check =
        LinterTester.of(
            new ProjectTabs() {
              @Override
              public List<Diagnostic> check(Path file, Context context) throws ToolException {
                context.run(Command.of("touch", "build.info"));
                return super.check(file, context);
              }
            });
    assertRejected(
        () -> check.assertKeepsContract(".txt", NoTabs.EXAMPLES), "left behind build.info");
  }

  private static class ProjectTabs implements ProjectLinter {
    @Override
    public String id() {
      return "project-tabs";
    }

    @Override
    public List<Diagnostic> check(Path file, Context context) throws ToolException {
      try (Stream<Path> files = Files.walk(context.projectRoot())) {
        return files
            .filter(each -> each.toString().endsWith(".txt"))
            .flatMap(each -> NoTabs.findings(each, io(() -> Files.readString(each))).stream())
            .toList();
      } catch (IOException e) {
        throw ToolException.unavailable(e.toString());
      }
    }
  }
}
