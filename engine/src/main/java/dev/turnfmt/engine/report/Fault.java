package dev.turnfmt.engine.report;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.engine.config.Config;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** One way in which a formatter failed, with its output cut to size. */
public record Fault(
    String formatter, CommandResult.Ending ending, int exitCode, String stdout, String stderr) {

  public static Fault of(String formatter, CommandResult result, Config.Output caps) {
    if (result.ending() == CommandResult.Ending.THROWN) {
      // It is short already, and its head matters more than its tail.
      return new Fault(formatter, result.ending(), -1, result.stdout(), result.stderr());
    }
    String stderr = Excerpt.of(result.stderr(), caps.maxLines(), caps.maxBytes());
    String stdout = Excerpt.of(result.stdout(), caps.maxLines(), caps.maxBytes());
    return new Fault(formatter, result.ending(), result.exitCode(), stdout, stderr);
  }

  /** Returns a failure of turnfmt's own, with a formatter's result. */
  public static Fault own(String cause) {
    return new Fault("turnfmt", CommandResult.Ending.EXIT, 1, "", cause);
  }

  /** Says whether a plugin threw, which the model can do nothing about. */
  public boolean isThrown() {
    return ending == CommandResult.Ending.THROWN;
  }

  /** Returns where a plugin threw, and why. */
  public String stack() {
    return stdout;
  }

  public String kind() {
    return isThrown() ? "crash" : ending.name().toLowerCase(Locale.ROOT);
  }

  /** Returns what stands in brackets after the formatter's name. */
  public String cause() {
    return ending == CommandResult.Ending.EXIT ? "exit " + exitCode : kind();
  }

  /** Returns the streams that hold anything. The model is told them all. */
  List<String> streams() {
    return Stream.of(stdout, stderr).filter(text -> !text.isEmpty()).toList();
  }

  /** Returns what the report shows. */
  public String output(Config.Streams streams) {
    return !isThrown() && (stderr.isEmpty() || streams == Config.Streams.BOTH) ? both() : stderr;
  }

  String outputForPerson(Config.Streams streams) {
    return switch (streams) {
      case NONE -> "";
      case STDERR -> stderr;
      case BOTH -> both();
    };
  }

  private String both() {
    return String.join("\n", streams());
  }

  Fault withoutOutput() {
    return new Fault(formatter, ending, exitCode, "", "");
  }
}
