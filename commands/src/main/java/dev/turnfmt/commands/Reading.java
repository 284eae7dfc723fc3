package dev.turnfmt.commands;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;

/**
 * What a run means for a file. {@link ToolBuilder} explains each part.
 *
 * @param lacks for each remark that shows that the tool cannot work, what to tell the person
 */
public record Reading(
    BiPredicate<Source, CommandResult> ignored,
    List<String> unknownType,
    Map<String, String> lacks,
    Optional<String> noise,
    boolean verbatim) {

  /** Reads a run that prints the formatted content. */
  Outcome of(CommandResult result, Source source) {
    Optional<String> lack = lack(result);
    if (lack.isPresent()) {
      return Outcome.unavailable(lack.get());
    }
    if (result.succeeded()) {
      return ignored.test(source, result)
          ? Outcome.ignored()
          : Outcome.formatted(result.stdoutBytes());
    }
    if (tookNoFile(result)) {
      return Outcome.notMatched();
    }
    CommandResult complaint = verbatim ? result : Output.complaint(result, source.path(), noise);
    return Outcome.failed(Echo.removedFrom(complaint, source));
  }

  /** Returns what the person must mend, if a run shows that the tool cannot work. */
  Optional<String> lack(CommandResult result) {
    return lacks.keySet().stream().filter(result.stderr()::contains).findFirst().map(lacks::get);
  }

  /** Says whether two runs failed for one cause. */
  boolean failAlike(CommandResult one, CommandResult other) {
    String cause = cause(one);
    return !one.succeeded() && !tookNoFile(one) && !cause.isBlank() && cause.equals(cause(other));
  }

  private String cause(CommandResult result) {
    return lack(result).orElseGet(() -> Output.withoutNoise(result.stderr(), noise));
  }

  /** Says whether a run failed only because it had no file to work on. */
  boolean tookNoFile(CommandResult result) {
    return unknownType.stream()
        .anyMatch(remark -> result.stderr().contains(remark) || result.stdout().startsWith(remark));
  }

  /** Reads a run in place. It has not failed for a file of which it says nothing but noise. */
  Outcome of(Command command, Context.Rewrite rewrite) {
    if (Output.neverStarted(rewrite.result())) {
      return Output.cannotStart(command, rewrite.result()).outcome();
    }
    Outcome outcome = rewrite.outcome();
    return outcome.failure().isPresent() && hasOnlyNoise(rewrite)
        ? outcome.content().map(Outcome::formatted).orElseGet(Outcome::unchanged)
        : outcome;
  }

  private boolean hasOnlyNoise(Context.Rewrite rewrite) {
    if (noise.isEmpty() || !rewrite.result().exitedWith(1)) {
      return false;
    }
    String name = String.valueOf(rewrite.path().getFileName());
    List<String> remarks =
        (rewrite.result().stdout() + "\n" + rewrite.result().stderr())
            .lines()
            .filter(line -> line.contains(name))
            .toList();
    return !remarks.isEmpty() && remarks.stream().allMatch(line -> line.matches(noise.get()));
  }
}
