package dev.turnfmt.benchmarks;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * One line of a table.
 *
 * @param other what turnfmt is compared with
 * @param goal the least ratio that meets the target; without {@code other}, the greatest value
 */
public record Result(
    String label,
    Quantity ours,
    Optional<Quantity> other,
    OptionalDouble goal,
    Optional<Quantity> allocated) {

  public static Result of(String label, Quantity ours) {
    return new Result(label, ours, Optional.empty(), OptionalDouble.empty(), Optional.empty());
  }

  public Result against(Quantity theirs) {
    return new Result(label, ours, Optional.of(theirs), goal, allocated);
  }

  public Result aimingAt(double target) {
    return new Result(label, ours, other, OptionalDouble.of(target), allocated);
  }

  public Result allocating(Quantity bytes) {
    return new Result(label, ours, other, goal, Optional.of(bytes));
  }

  /** Returns the other side's cost over turnfmt's, so that higher is better. */
  double ratio() {
    return other.orElseThrow().value() / ours.value();
  }

  boolean missesTarget() {
    return goal.isPresent()
        && (other.isPresent() ? ratio() < goal.getAsDouble() : ours.value() >= goal.getAsDouble());
  }

  String ratioText() {
    return other.isPresent() ? Quantity.threeDigits(ratio()) + "×" : "";
  }

  /** Returns the label, both costs, the ratio, the target and the allocation, ready to print. */
  List<String> cells() {
    return List.of(
        label,
        ours.toString(),
        other.map(Quantity::toString).orElse(""),
        ratioText(),
        targetText(),
        allocated.map(Quantity::toString).orElse(""));
  }

  private String targetText() {
    if (goal.isEmpty()) {
      return "";
    }
    String target =
        other.isPresent()
            ? Quantity.threeDigits(goal.getAsDouble()) + "×"
            : "under " + new Quantity(goal.getAsDouble(), ours.step(), ours.units());
    return missesTarget() ? target + ", missed" : target;
  }
}
