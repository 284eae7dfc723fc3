package dev.turnfmt.cli.baton.view;

import dev.turnfmt.baton.store.RunStore;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.cli.terminal.ProgressBar;
import dev.turnfmt.cli.terminal.Style;
import dev.turnfmt.platform.Visible;
import java.time.Instant;
import java.util.List;

/** Shows a run on stderr, and its result on stdout. Only a terminal gets the board. */
public final class TerminalDisplay extends LiveDisplay {
  private static final String ERASE_BELOW = "\r\033[J";
  private static final String UP = "\033[A";

  /** A line that wrapped, for its wide characters or a new window size, would never be erased. */
  private static final String WRAP_OFF = "\033[?7l";

  private static final String WRAP_ON = "\033[?7h";

  private final Invocation invocation;
  private final Style style;
  private final int width;
  private int drawnLines;
  private int frames;

  public TerminalDisplay(Invocation invocation) {
    super(invocation.showsProgress());
    this.invocation = invocation;
    this.style = invocation.errStyle();
    this.width = invocation.terminals().columns();
  }

  @Override
  public synchronized void notice(String text) {
    print(style.yellow("turnfmt: ") + Visible.entry(text) + "\n");
  }

  @Override
  public void ended(RunStore.Stored stored) {
    close();
    invocation.out().println(RunText.ofOwn(stored).summary(invocation));
    invocation.out().flush();
  }

  @Override
  public synchronized void close() {
    super.close();
    print("");
  }

  @Override
  void log(List<Line> lines) {
    StringBuilder text = new StringBuilder();
    lines.forEach(
        line -> line.wrap(width).forEach(part -> text.append(part.paint(style)).append('\n')));
    print(text.toString());
  }

  @Override
  void draw(Board board, Instant now) {
    List<Line> lines = board.lines(now, ProgressBar.spinner(frames++));
    StringBuilder text = new StringBuilder(WRAP_OFF + "\n");
    lines.forEach(line -> text.append(line.clip(width).paint(style)).append('\n'));
    print(text + WRAP_ON);
    drawnLines = lines.size() + 1;
  }

  /** Prints in the board's place, in one write so that nothing flickers. */
  private void print(String text) {
    invocation.err().print((drawnLines == 0 ? "" : UP.repeat(drawnLines) + ERASE_BELOW) + text);
    invocation.err().flush();
    drawnLines = 0;
  }
}
