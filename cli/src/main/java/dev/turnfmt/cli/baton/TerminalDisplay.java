package dev.turnfmt.cli.baton;

import dev.turnfmt.baton.store.RunStore;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.cli.terminal.Style;
import dev.turnfmt.platform.Visible;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.UnaryOperator;

/**
 * Shows one line for each step on stderr. On a terminal, the running step's line counts the
 * seconds.
 */
final class TerminalDisplay implements RunDisplay {
  private static final String ERASE_LINE = "\r\033[K";
  private static final String WRAP_OFF = "\033[?7l";
  private static final String WRAP_ON = "\033[?7h";
  private static final String SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
  private static final long TICK_MILLIS = 100;
  private static final int MAX_FINDINGS = 10;

  private final Invocation invocation;
  private final Style style;
  private final Timer timer = new Timer("turnfmt-progress", true);
  private Optional<Attempt> running = Optional.empty();
  private long startedNanos;

  TerminalDisplay(Invocation invocation) {
    this.invocation = invocation;
    this.style = invocation.errStyle();
    if (invocation.showsProgress()) {
      timer.schedule(
          new TimerTask() {
            @Override
            public void run() {
              redraw();
            }
          },
          0,
          TICK_MILLIS);
    }
  }

  @Override
  public synchronized void started(Attempt attempt) {
    running = Optional.of(attempt);
    startedNanos = System.nanoTime();
  }

  @Override
  public synchronized void finished(Attempt attempt, String outcome, List<String> findings) {
    running = Optional.empty();
    boolean good = outcome.equals("accept") || outcome.equals("done");
    UnaryOperator<String> colour =
        good ? style::green : outcome.equals("failed") ? style::red : style::yellow;
    print(colour.apply(good ? "✓" : "✗") + " " + describe(attempt) + "  " + colour.apply(outcome));
    findings.stream()
        .limit(MAX_FINDINGS)
        .forEach(
            finding ->
                print(style.dim("    " + Visible.line(finding.lines().findFirst().orElse("")))));
  }

  @Override
  public synchronized void notice(String text) {
    print(style.yellow("turnfmt: ") + Visible.entry(text));
  }

  @Override
  public void ended(RunStore.Stored stored) {
    if (!stored.run().isFinished()) {
      // Its stored state is still "running", which would mislead here.
      notice("Stopped. `turnfmt baton run` resumes at " + stored.run().step() + ".");
      return;
    }
    invocation.out().println(RunText.describe(stored, invocation.outStyle()));
    invocation.out().flush();
    if (stored.run().hasFailed()) {
      notice("The run failed. `turnfmt baton run --retry` reopens it at this step.");
    }
  }

  @Override
  public void close() {
    timer.cancel();
  }

  private synchronized void redraw() {
    running.ifPresent(
        attempt -> {
          char frame =
              SPINNER.charAt((int) (elapsed().toMillis() / TICK_MILLIS % SPINNER.length()));
          invocation
              .err()
              .print(
                  ERASE_LINE
                      + WRAP_OFF
                      + style.cyan(String.valueOf(frame))
                      + " "
                      + describe(attempt)
                      + WRAP_ON);
          invocation.err().flush();
        });
  }

  private String describe(Attempt attempt) {
    String who =
        attempt.actor().replaceAll("\\s+", " ")
            + attempt.model().map(model -> ", " + model).orElse("");
    return style.bold(Visible.line(attempt.step()))
        + style.dim(" (" + Visible.line(who) + ")")
        + String.format(Locale.ROOT, "  %d:%02d", elapsed().toMinutes(), elapsed().toSecondsPart());
  }

  private Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - startedNanos);
  }

  private void print(String line) {
    invocation.err().println((invocation.showsProgress() ? ERASE_LINE : "") + line);
  }
}
