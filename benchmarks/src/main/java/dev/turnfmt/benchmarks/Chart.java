package dev.turnfmt.benchmarks;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Draws time ratios as bars on a logarithmic scale, starting from a tie. */
final class Chart {
  private static final int WIDTH = 880;
  private static final int LABELS_END = 370;
  private static final int PLOT_START = 385;
  private static final int PLOT_WIDTH = 430;
  private static final int TOP = 44;
  private static final int ROW_HEIGHT = 24;

  private final StringBuilder svg = new StringBuilder();
  private final List<Result> results;
  private final double lowest;
  private final double highest;

  private Chart(List<Result> results) {
    this.results = results;
    var range =
        results.stream()
            .flatMap(result -> Stream.of(1.0, result.ratio(), result.goal().orElse(1)))
            .mapToDouble(Math::log10)
            .summaryStatistics();
    lowest = range.getMin() - 0.05;
    highest = range.getMax() + 0.05;
  }

  static String of(List<Result> results) {
    return new Chart(
            results.stream()
                .filter(result -> result.other().isPresent() && result.ours().isTime())
                .sorted(Comparator.comparingDouble(Result::ratio).reversed())
                .toList())
        .draw();
  }

  private String draw() {
    int bottom = TOP + ROW_HEIGHT * results.size();
    add(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' font-family='sans-serif'"
            + " font-size='13' fill='#1f2328'>",
        WIDTH, bottom + 30);
    // Its own background keeps it legible whatever the page's is.
    add("<rect width='100%%' height='100%%' rx='8' fill='#f6f8fa'/>");
    text(WIDTH / 2, 24, "middle", "The other side's time over turnfmt's. A tick marks the target.");
    for (int power = (int) Math.ceil(lowest); power <= highest; power++) {
      double ratio = Math.pow(10, power);
      add("<path d='M%d %dV%d' stroke='#afb8c1'/>", x(ratio), TOP, bottom);
      text(x(ratio), bottom + 18, "middle", Quantity.threeDigits(ratio) + "×");
    }
    for (int index = 0; index < results.size(); index++) {
      bar(results.get(index), TOP + index * ROW_HEIGHT);
    }
    add("</svg>");
    return svg.toString();
  }

  private void bar(Result result, int top) {
    int tie = x(1);
    int tip = x(result.ratio());
    String colour = result.missesTarget() ? "#e16f24" : "#54aeff";
    text(LABELS_END, top + 17, "end", result.label());
    add("<path d='M%d %dH%d' stroke='%s' stroke-width='14'/>", tie, top + 12, tip, colour);
    int target = x(result.goal().orElse(1));
    if (result.goal().isPresent()) {
      add("<path d='M%d %dv20' stroke='#1f2328' stroke-width='2'/>", target, top + 2);
    }
    text(Math.max(Math.max(tie, tip), target) + 6, top + 17, "start", result.ratioText());
  }

  private int x(double ratio) {
    return PLOT_START + (int) (PLOT_WIDTH * (Math.log10(ratio) - lowest) / (highest - lowest));
  }

  private void text(int x, int y, String anchor, String text) {
    String escaped = text.replace("&", "&amp;").replace("<", "&lt;");
    add("<text x='%d' y='%d' text-anchor='%s'>%s</text>", x, y, anchor, escaped);
  }

  @SuppressWarnings("AnnotateFormatMethod") // Its annotation is not on the class path.
  private void add(String element, Object... values) {
    svg.append(String.format(Locale.ROOT, element, values)).append('\n');
  }
}
