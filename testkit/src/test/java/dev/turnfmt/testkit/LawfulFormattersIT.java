package dev.turnfmt.testkit;

import static dev.turnfmt.testkit.Io.io;
import static dev.turnfmt.testkit.Rejections.assertRejected;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The contract's check raises no false alarm. */
class LawfulFormattersIT {
  /** Answers a request of one field, which is one line, with that line in upper case. */
  private static final String WORKER =
      "while read -r head && read -r line; do printf '\\0turnfmt %s\\n' \"${head##* }\";"
          + " echo \"$line\" | tr a-z A-Z; done";

  @Test
  void oneThatIsNamedByItsId() {
    FormatterTester.of("shout").assertKeepsContract(".txt", Shout.EXAMPLES);
  }

  @Test
  void oneThatACatalogueDeclares() {
    FormatterTester.of("tr").assertKeepsContract(".txt", Shout.EXAMPLES);
  }

  @Test
  void oneThatPipesThroughACommandAndHasAnOldestVersion() {
    AtomicInteger probes = new AtomicInteger();
    new Shout() {
      @Override
      public Availability availability(Path file, Context context) {
        return Availability.at(context.which("tr").orElseThrow(), context.projectRoot());
      }

      @Override
      public Optional<String> oldestVersion() {
        return Optional.of("1.0");
      }

      @Override
      public Optional<String> version(Path file, Context context) throws ToolException {
        probes.incrementAndGet();
        return Optional.of(context.run(Command.of("echo", "2.0")).stdout().strip());
      }

      @Override
      String format(Source source, Context context) throws ToolException {
        return context.run(TR.withInput(source)).stdout();
      }
    }.assertKeepsContract();
    assertThat(probes).hasPositiveValue();
  }

  @Test
  void oneThatRunsOnFiles() {
    Shout.each(
            (source, context) ->
                Shout.upper(context.runOnFiles(Command.of("cat"), List.of(source)).get(0).stdout()))
        .assertKeepsContract();
  }

  @Test
  void oneWhoseCommandRewritesFilesThroughTemporaryOnes() {
    Shout.batch(
            (sources, context) ->
                context.runInPlace(Shout.IN_PLACE, sources).stream()
                    .map(Context.Rewrite::outcome)
                    .toList())
        .assertKeepsContract();
  }

  @Test
  void oneThatAsksAWorker() {
    Shout.each(
            (source, context) ->
                context.ask(Command.of("sh", "-c", WORKER), List.of(source.text())).get(0))
        .assertKeepsContract();
  }

  @Test
  void oneThatLoadsOnAThreadOfItsOwnAndKeepsACache() {
    Shout.after(
            (file, context) -> {
              Path cache = context.cacheFolder(context.projectRoot()).resolve("index");
              FutureTask<Path> start = new FutureTask<>(() -> Files.writeString(cache, "x"));
              new Thread(start).start();
              context.awaitStart(start);
            })
        .assertKeepsContract();
  }

  @Test
  void oneThatReadsItsConfigAndCachesItByPath() {
    Map<Path, String> endings = new ConcurrentHashMap<>();
    FormatterTester.of(
            Shout.each(
                (source, context) ->
                    context
                        .nearest(source.path(), "shout.rc")
                        .map(folder -> folder.resolve("shout.rc"))
                        .map(
                            rc -> endings.computeIfAbsent(rc, it -> io(() -> Files.readString(it))))
                        .map(ending -> Shout.upper(source.text()).strip() + ending)
                        .orElse(source.text())))
        .withFile("shout.rc", "\n\n")
        .assertKeepsContract(".txt", Map.of("a", "A\n\n", "b", "B\n\n"));
  }

  @Test
  void oneWithBlankAndTidyExamples() {
    FormatterTester.of(new Shout())
        .assertKeepsContract(".txt", Map.of("", "", "A\n", "A\n", "b\n", "B\n"));
  }

  @Test
  void oneBesideATestThatStartsProcessesAndWritesFiles(@TempDir Path folder) throws Exception {
    CountDownLatch watching = new CountDownLatch(1);
    CountDownLatch done = new CountDownLatch(1);
    class Waiting extends Shout {
      int calledByTheOtherTestAlone() throws Exception {
        Files.writeString(folder.resolve("other"), "x");
        return startProcess();
      }

      @Override
      String format(Source source, Context context) throws Exception {
        watching.countDown();
        done.await();
        return upper(source.text());
      }
    }
    FutureTask<Integer> other =
        new FutureTask<>(
            () -> {
              try {
                watching.await();
                return new Waiting().calledByTheOtherTestAlone();
              } finally {
                done.countDown();
              }
            });
    new Thread(other).start();
    new Waiting().assertKeepsContract();
    assertThat(other.get()).isZero();
  }

  @Test
  void oneBesideATesterWhoseFormatterOffends() {
    CountDownLatch watching = new CountDownLatch(1);
    CompletableFuture<Void> other =
        CompletableFuture.runAsync(
            () -> {
              Shout offender =
                  Shout.after(
                      (file, context) -> {
                        watching.await();
                        Shout.startProcess();
                      });
              assertRejected(offender::assertKeepsContract, "starts a process by itself");
            });
    Shout.after(
            (file, context) -> {
              watching.countDown();
              other.join();
            })
        .assertKeepsContract();
    assertThat(other).isCompleted();
  }
}
