package dev.turnfmt.benchmarks;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/** A time or a size, which prints to three digits in a fitting unit. */
public record Quantity(double value, int step, List<String> units) {
  public static Quantity nanos(double value) {
    return new Quantity(value, 1000, List.of("ns", "µs", "ms", "s"));
  }

  public static Quantity bytes(double value) {
    return new Quantity(Math.rint(value), 1024, List.of("B", "KB", "MB", "GB"));
  }

  boolean isTime() {
    return units.contains("s");
  }

  static String threeDigits(double number) {
    return BigDecimal.valueOf(number)
        .round(new MathContext(3))
        .stripTrailingZeros()
        .toPlainString();
  }

  @Override
  public String toString() {
    double scaled = value;
    int unit = 0;
    for (; scaled >= step && unit < units.size() - 1; unit++) {
      scaled /= step;
    }
    return threeDigits(scaled) + " " + units.get(unit);
  }
}
