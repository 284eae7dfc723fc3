package dev.turnfmt.testkit;

import static dev.turnfmt.testkit.Rejections.assertRejected;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.TextFormatter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each formatter here gives the right result in a plain run. */
class FormatterBreachesIT {
  private static final String WRITES = "Context.runInPlace";

  private static void assertBreach(Formatter formatter, String... phrases) {
    assertRejected(
        () -> FormatterTester.of(formatter).assertKeepsContract(".txt", Shout.EXAMPLES), phrases);
  }

  @Test
  void readingTheDisk() {
    assertBreach(
        Shout.each((source, context) -> Shout.upper(Files.readString(source.path()))),
        "formatter shout reads the file on disk",
        "Work on the Source");
  }

  @Test
  void readingTheDiskOnlyToSkipTidyFilesOfABatch() {
    assertBreach(
        Shout.batch(
            (sources, context) ->
                context.formatEach(
                    sources,
                    source -> {
                      Command survey = Command.of("grep", "[a-z]", source.path().toString());
                      boolean tidy = sources.size() > 1 && !context.run(survey).succeeded();
                      return tidy ? Outcome.unchanged() : Shout.outcome(source);
                    })),
        "reads the file on disk");
  }

  @Test
  void readingTheDiskAfterAnInPlaceCommand() {
    assertBreach(
        Shout.each(
            (source, context) -> {
              context.runInPlace(Shout.IN_PLACE, List.of(source));
              return Files.readString(source.path());
            }),
        "reads the file on disk");
  }

  @Test
  void writingTheRightResult() {
    assertBreach(
        Shout.after(
            (file, context) -> Files.writeString(file, Shout.upper(Files.readString(file)))),
        "wrote first0.txt",
        WRITES);
  }

  @Test
  void replacingTheFileAndPuttingBackItsContentAndDate() {
    String script = "cp -p \"$1\" \"$1~\"; echo >\"$1\"; cp -p \"$1~\" \"$1\"; rm \"$1~\"";
    assertBreach(
        Shout.after(
            (file, context) -> context.run(Command.of("sh", "-c", script, "-", file.toString()))),
        "wrote first0.txt",
        WRITES);
  }

  @Test
  void writingAShortLivedFile() {
    assertBreach(
        Shout.after(
            (file, context) -> Files.delete(Files.writeString(Path.of(file + ".tmp"), "x"))),
        ".txt.tmp by itself, at " + FormatterBreachesIT.class.getName(),
        "Context.cacheFolder");
  }

  @Test
  void writingOutsideTheProject(@TempDir Path elsewhere) {
    assertBreach(
        Shout.after((file, context) -> Files.writeString(elsewhere.resolve("log"), "x")),
        "wrote " + elsewhere.resolve("log"));
  }

  @Test
  void runningACommandInAvailability() {
    assertBreach(
        Shout.availableAfter((file, context) -> context.run(Command.of("true"))),
        "starts a process in availability, through Context.run",
        "Context.which");
  }

  @Test
  void startingAProcessInAvailabilityJustOnce() {
    AtomicBoolean asked = new AtomicBoolean();
    assertBreach(
        Shout.availableAfter(
            (file, context) -> {
              if (!asked.getAndSet(true)) {
                Shout.startProcess();
              }
            }),
        "starts a process in availability, by itself (true)");
  }

  @Test
  void startingAProcessInFormat() {
    assertBreach(
        Shout.after((file, context) -> Shout.startProcess()),
        "starts a process by itself (true)",
        "Context.run");
  }

  @Test
  void startingAProcessOnAThreadThatIsNotTheEngines() throws Exception {
    ExecutorService pool = Executors.newSingleThreadExecutor();
    try {
      pool.submit(() -> true).get();
      assertBreach(
          new Shout() {
            @Override
            String format(Source source, Context context) throws Exception {
              pool.submit(() -> startProcess()).get();
              return upper(source.text());
            }
          },
          "starts a process by itself");
    } finally {
      pool.shutdown();
    }
  }

  @Test
  void startingAProcessInTheWarmUp() {
    assertBreach(
        new Shout() {
          @Override
          public void warmUp(List<Path> samples, Context context) {
            Io.io(() -> new ProcessBuilder("true").start());
          }
        },
        "starts a process by itself");
  }

  @Test
  void returningTooFewOutcomes() {
    assertBreach(
        Shout.batch((sources, context) -> List.of(Shout.outcome(sources.get(0)))),
        "returned 1 outcomes for 2 sources",
        "one for each source");
  }

  @Test
  void returningOutcomesInAnotherOrder() {
    Comparator<Source> reversed = Comparator.comparing(Source::path).reversed();
    for (Comparator<Source> order : List.of(reversed, Comparator.comparing(Source::text))) {
      assertBreach(
          Shout.batch(
              (sources, context) -> sources.stream().sorted(order).map(Shout::outcome).toList()),
          "mixes up the sources",
          "in the order of the sources");
    }
  }

  @Test
  void pastingNamesIntoAShell() {
    assertBreach(
        Shout.each(
            (source, context) -> {
              Command careless = Command.of("sh", "-c", ": '" + source.path() + "'; tr a-z A-Z");
              return context.run(careless.withInput(source)).stdout();
            }),
        "trips over a file name");
  }

  @Test
  void sharingABufferBetweenThreads() {
    assertBreach(
        new TextFormatter() {
          private final StringBuilder buffer = new StringBuilder();

          @Override
          public String id() {
            return "buffered";
          }

          @Override
          public String format(String text, Path file, Context context) {
            buffer.setLength(0);
            return buffer.append(Shout.upper(text)).toString();
          }
        },
        "is not safe under threads",
        "local variables");
  }

  @Test
  void keepingAContext() {
    AtomicReference<Context> first = new AtomicReference<>();
    assertBreach(
        Shout.after(
            (file, context) -> {
              first.compareAndSet(null, context);
              first.get().options();
            }),
        "kept the Context of a call to format");
  }

  @Test
  void keepingTheFirstProjectsRoot() {
    AtomicReference<Path> root = new AtomicReference<>();
    assertBreach(
        Shout.each(
            (source, context) -> {
              root.compareAndSet(null, context.projectRoot());
              return context.run(Shout.TR.withDirectory(root.get()).withInput(source)).stdout();
            }),
        "is not safe across projects");
  }

  @Test
  void keepingTheFirstProjectsOptions() {
    AtomicReference<Boolean> loud = new AtomicReference<>();
    FormatterTester tester =
        FormatterTester.of(
            Shout.each(
                (source, context) -> {
                  loud.compareAndSet(null, context.options().flag("loud", false));
                  return loud.get() ? Shout.upper(source.text()) : source.text();
                }));
    assertRejected(
        () -> tester.withOption("loud", true).assertKeepsContract(".txt", Shout.EXAMPLES),
        "not safe across projects");
  }

  @Test
  void allAreFoundInAFormatterThatIsNamedByItsId() {
    Map.of(
            "reader",
            "reads the file on disk",
            "tr-of-path",
            "reads the file on disk",
            "writer",
            "wrote first0.txt",
            "asker",
            "in availability, through Context.run",
            "starter",
            "in availability, by itself")
        .forEach(
            (id, breach) ->
                assertRejected(
                    () -> FormatterTester.of(id).assertKeepsContract(".txt", Shout.EXAMPLES),
                    "formatter " + id,
                    breach));
  }
}
