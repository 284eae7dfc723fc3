package dev.turnfmt.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * Cancels and kills the hooks of several agents, and kills and freezes their daemon, at random
 * moments. {@code docs/safety.md} has the command for the long run.
 */
class CrowdFaultsIT {
  private static final int FAULTS = Integer.getInteger("faults", 60);
  private static final int AGENTS = 4;

  /** No system offers "write if unchanged", so this can happen, but must stay that rare. */
  private static final String OVERTAKEN = "file: an edit lost between the comparison and the write";

  /** Each with its share of a thousand. */
  private enum Fault {
    CANCEL_HOOK(440),
    KILL_HOOK(440),
    KILL_DAEMON(90),
    END_DAEMON(25),
    FREEZE_DAEMON(5);

    private final int share;

    Fault(int share) {
      this.share = share;
    }

    static Fault draw(Random random) {
      int left = random.nextInt(1000);
      for (Fault fault : values()) {
        left -= fault.share;
        if (left < 0) {
          return fault;
        }
      }
      throw new AssertionError();
    }
  }

  @RegisterExtension final Scratch scratch = new Scratch();
  private final AtomicInteger injected = new AtomicInteger();
  private final Map<String, Integer> counts = new ConcurrentSkipListMap<>();

  @AfterEach
  void stopDaemon() {
    scratch.run("", Turnfmt.command("daemon", "stop"));
  }

  @Test
  void editsSurviveAndNoHookHangs() throws Exception {
    scratch.script(
        "slowly",
        "for f; do s=$(sed 's/ *$//' \"$f\"); sleep 0.02; printf '%s\\n' \"$s\" >\"$f\"; done");
    scratch.write(".editorconfig", "root = true\n[*]\ntrim_trailing_whitespace = true\n");
    scratch.config(
        "'formatters': {'slowly': {'command': ['slowly']}}, 'commandTimeoutMs': 60000,"
            + " 'chains': {'.engine': ['editorconfig'], '.command': ['slowly']}");
    Turnfmt.run(scratch, 0, "trust");
    ExecutorService threads = Executors.newCachedThreadPool();
    try {
      for (Future<Boolean> agent :
          threads.invokeAll(IntStream.range(0, AGENTS).mapToObj(Victim::new).toList())) {
        agent.get();
      }
    } finally {
      threads.shutdown();
    }
    counts.forEach((what, count) -> System.out.println(count + "\t" + what));
    assertThat(counts.getOrDefault(OVERTAKEN, 0))
        .as(OVERTAKEN)
        .isLessThanOrEqualTo(1 + FAULTS / 500);
    assertThat(
            scratch.sh("find . ../home/.local/state/turnfmt -name '*.backup' -o -name 'turnfmt_*'"))
        .isEmpty();
  }

  private void count(String what) {
    counts.merge(what, 1, Integer::sum);
  }

  /** An agent with files of its own, each of whose turns meets a fault. */
  private final class Victim implements Callable<Boolean> {
    private final Agent agent;
    private final Random random;
    private final List<String> files;

    /** The span from which the moment of a fault is drawn; it follows how long hooks take. */
    private long spanMicros = 100_000;

    Victim(int number) {
      agent = new Agent(scratch, "s" + number);
      random = new Random(2026 + number);
      files =
          Stream.of("a.engine", "b.engine", "c.command", "d.command")
              .map(name -> number + name)
              .toList();
    }

    @Override
    public Boolean call() throws Exception {
      try {
        while (injected.get() < FAULTS) {
          turn();
        }
        return true;
      } finally {
        injected.set(FAULTS);
      }
    }

    private void turn() throws Exception {
      Map<String, String> written = new TreeMap<>();
      files.forEach(file -> written.put(file, write(file)));
      int daemonFaults = daemonFaults();
      Agent.Hook hook = agent.start(agent.batch(files));
      boolean wasCut = !hook.process().waitFor(random.nextLong(spanMicros), TimeUnit.MICROSECONDS);
      spanMicros = Math.max(10_000, wasCut ? spanMicros * 21 / 20 : spanMicros * 4 / 5);
      Fault fault = Fault.draw(random);
      boolean hookWasEnded = wasCut && inject(fault, hook.process());
      String heard = hookWasEnded ? "" : hook.told().model();
      if (hookWasEnded) {
        hook.process().waitFor();
        heard = Files.readString(hook.stdout());
        // The next edit comes at once, while the flush may still be running.
        String earlier = written.put(files.get(0), write(files.get(0)));
        heard += agent.start(agent.batch(files)).told().model();
        if (scratch.read(files.get(0)).contains(earlier.substring(0, earlier.indexOf("  ")))) {
          count(OVERTAKEN);
          written.remove(files.get(0));
        }
      }
      heard += agent.prompts().model();
      for (Map.Entry<String, String> file : written.entrySet()) {
        check(file.getKey(), file.getValue(), heard, daemonFaults() > daemonFaults);
      }
    }

    private String write(String file) {
      String text = ("line " + random.nextLong() + "   \n").repeat(1 + random.nextInt(4000));
      scratch.write(file, text);
      return text;
    }
  }

  private int daemonFaults() {
    return counts.getOrDefault("daemon faults", 0);
  }

  /** Returns whether it was the hook that was hit. */
  private boolean inject(Fault fault, Process hook) {
    boolean hitsHook = fault == Fault.CANCEL_HOOK || fault == Fault.KILL_HOOK;
    Optional<ProcessHandle> target = hitsHook ? Optional.of(hook.toHandle()) : daemon();
    if (target.isEmpty() || injected.incrementAndGet() > FAULTS) {
      return false;
    }
    count("fault: " + fault);
    if (!hitsHook) {
      count("daemon faults");
    }
    switch (fault) {
      case CANCEL_HOOK, END_DAEMON -> target.get().destroy();
      case KILL_HOOK, KILL_DAEMON -> target.get().destroyForcibly();
      case FREEZE_DAEMON -> scratch.sh("kill -s STOP " + target.get().pid() + " || true");
    }
    return hitsHook;
  }

  /** Asking {@code daemon status} would take longer than a hook. */
  private Optional<ProcessHandle> daemon() {
    return scratch
        .sh("head -n 1 ../run/turnfmt-daemon/*/tenant || true")
        .lines()
        .findFirst()
        .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)))
        .filter(it -> it.info().commandLine().orElse("").contains(scratch.top.toString()));
  }

  private void check(String file, String written, String heard, boolean daemonWasHit)
      throws IOException {
    if (!scratch.read(file).equals(written.replaceAll(" +\n", "\n"))) {
      assertThat(file.endsWith(".command") && daemonWasHit && isKept(file, written))
          .as("%s is formatted, or its command was killed and a copy kept", file)
          .isTrue();
      count("file: partly written by its command, with a copy kept");
    } else if (heard.contains(file)) {
      count("file: formatted, and the model told");
    } else {
      assertThat(daemonWasHit).as("the model hears of %s", file).isTrue();
      assertThat(heard).as("what the model hears instead of %s", file).contains("may have changed");
      count("file: formatted, and the model told that it may have been");
    }
  }

  private boolean isKept(String file, String content) throws IOException {
    try (Stream<Path> kept = Files.walk(scratch.home.resolve(".local/state/turnfmt/kept"))) {
      for (Path copy : kept.filter(path -> path.endsWith(file)).toList()) {
        if (new String(Files.readAllBytes(copy), UTF_8).equals(content)) {
          return true;
        }
      }
      return false;
    }
  }
}
