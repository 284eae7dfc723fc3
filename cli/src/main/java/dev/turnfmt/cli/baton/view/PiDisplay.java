package dev.turnfmt.cli.baton.view;

import dev.turnfmt.baton.store.RunStore;
import java.io.PrintStream;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Sends Pi's adapter the lines that a terminal would show, for it to paint in Pi's theme. */
public final class PiDisplay extends LiveDisplay {
  private final JsonDisplay events;
  private List<Line> drawn = List.of();

  public PiDisplay(PrintStream out, boolean showsBoard) {
    super(showsBoard);
    this.events = new JsonDisplay(out);
  }

  @Override
  public void notice(String text) {
    events.notice(text);
  }

  @Override
  public void ended(RunStore.Stored stored) {
    close();
    send(
        JsonDisplay.event("ended").put("state", stored.run().state()),
        RunText.ofOwn(stored).head());
  }

  @Override
  void log(List<Line> lines) {
    send(JsonDisplay.event("log"), lines);
  }

  @Override
  void draw(Board board, Instant now) {
    List<Line> lines = board.lines(now, AttemptText.BUSY);
    if (!lines.equals(drawn)) {
      drawn = lines;
      send(JsonDisplay.event("board"), lines);
    }
  }

  private void send(ObjectNode event, List<Line> lines) {
    ArrayNode array = event.putArray("lines");
    for (Line line : lines) {
      ArrayNode spans = array.addArray();
      line.spans()
          .forEach(
              span ->
                  spans
                      .addObject()
                      .put("tone", span.tone().name().toLowerCase(Locale.ROOT))
                      .put("text", span.text()));
    }
    events.print(event);
  }
}
