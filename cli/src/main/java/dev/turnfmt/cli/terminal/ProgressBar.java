package dev.turnfmt.cli.terminal;

import java.io.PrintStream;
import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;

/** One line that is redrawn while work goes on, and then erased. Short work never shows it. */
public final class ProgressBar implements AutoCloseable {
  private static final int WIDTH = 24;
  private static final long REDRAW_MILLIS = 100;
  private static final String SPINNER = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
  private static final String ERASE_LINE = "\r\033[K";

  private final PrintStream terminal;
  private final Timer timer = new Timer("turnfmt-progress", true);
  private int done;
  private int total;
  private int frames;
  private boolean closed;

  /** Makes a bar that stays hidden until {@link #showAfter} is called. */
  public ProgressBar(PrintStream terminal) {
    this.terminal = terminal;
  }

  /** Returns one frame of the sign that work goes on. */
  public static String spinner(int frame) {
    return String.valueOf(SPINNER.charAt(frame % SPINNER.length()));
  }

  /** Shows the bar if the work outlasts a delay. */
  public void showAfter(Duration delay) {
    TimerTask redraw =
        new TimerTask() {
          @Override
          public void run() {
            draw();
          }
        };
    timer.schedule(redraw, delay.toMillis(), REDRAW_MILLIS);
  }

  /** Records progress, from any thread. */
  public synchronized void update(int done, int total) {
    this.done = Math.max(this.done, done);
    this.total = total;
  }

  private synchronized void draw() {
    if (closed) {
      return;
    }
    int filled = total == 0 ? 0 : (int) Math.min(WIDTH, (long) WIDTH * done / total);
    String spinner = spinner(frames++);
    String bar = "█".repeat(filled) + "░".repeat(WIDTH - filled);
    terminal.print(ERASE_LINE + spinner + " " + bar + " " + done + "/" + total + " files");
    terminal.flush();
  }

  @Override
  public synchronized void close() {
    timer.cancel();
    if (frames > 0 && !closed) {
      terminal.print(ERASE_LINE);
      terminal.flush();
    }
    closed = true;
  }
}
