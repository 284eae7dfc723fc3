package dev.turnfmt.cli.baton.view;

import dev.turnfmt.baton.definition.Workflow;
import dev.turnfmt.baton.loop.StepRunner.Activity;
import dev.turnfmt.baton.store.Attempt;
import dev.turnfmt.baton.store.Run;
import dev.turnfmt.baton.store.StepRecord;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Timer;
import java.util.TimerTask;

/** Shows a person a log of finished attempts, and under it a {@link Board} that is redrawn. */
abstract sealed class LiveDisplay implements RunDisplay permits TerminalDisplay, PiDisplay {
  private static final Duration TICK = Duration.ofMillis(100);

  private final Timer timer = new Timer("turnfmt-progress", true);
  private final boolean showsBoard;
  private Optional<Board> board = Optional.empty();

  /** Without a board, the log also tells of each start and each tool. */
  LiveDisplay(boolean showsBoard) {
    this.showsBoard = showsBoard;
  }

  abstract void log(List<Line> lines);

  abstract void draw(Board board, Instant now);

  @Override
  public final synchronized void reached(Workflow workflow, Run run, List<StepRecord> earlier) {
    boolean isFirst = board.isEmpty();
    board = Optional.of(new Board(workflow, run, earlier));
    if (isFirst && showsBoard) {
      timer.schedule(
          new TimerTask() {
            @Override
            public void run() {
              redraw();
            }
          },
          0,
          TICK.toMillis());
    } else if (isFirst) {
      log(board.get().heading());
    }
  }

  @Override
  public final synchronized void started(Attempt attempt) {
    board.orElseThrow().update(attempt, Activity.NONE);
    if (!showsBoard) {
      Line name = AttemptText.name(attempt.visit().step(), AttemptText.who(attempt.actor()));
      log(List.of(Line.of(Line.Tone.ACCENT, AttemptText.BUSY + " ").then(name)));
    }
  }

  @Override
  public final synchronized void working(Attempt attempt, Activity activity) {
    if (board.orElseThrow().update(attempt, activity) && !showsBoard) {
      Line actor = Line.of(Line.Tone.DIM, "    " + attempt.actor().name() + ": ");
      log(List.of(actor.then(Board.tool(activity.tool().orElseThrow()))));
    }
  }

  @Override
  public final synchronized void finished(StepRecord record) {
    board.orElseThrow().finish(record);
    log(AttemptText.brief(record));
    redraw();
  }

  /** Draws no more boards. */
  @Override
  public synchronized void close() {
    timer.cancel();
    board = Optional.empty();
  }

  private synchronized void redraw() {
    board.filter(any -> showsBoard).ifPresent(shown -> draw(shown, Instant.now()));
  }
}
