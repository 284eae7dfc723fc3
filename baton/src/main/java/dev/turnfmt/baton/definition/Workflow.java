package dev.turnfmt.baton.definition;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A checked workflow. Its steps keep their declared order, and the first is the entry.
 *
 * @param maxTokens what all attempts of a run may spend together
 * @param warnings of keys that look like slips, and have no effect
 */
public record Workflow(
    String name,
    int iterationCap,
    Optional<Integer> maxTokens,
    Map<String, Step> steps,
    List<String> warnings) {
  /** The target that ends a run. */
  public static final String COMPLETE = "_complete";

  /** The hosts that can run an agent's step. */
  public static final List<String> RUNNERS = List.of("pi", "claude", "codex");

  /**
   * One step.
   *
   * @param onward the target of {@code next} or {@code on_accept}
   * @param onReject present for a step that judges
   */
  public record Step(
      String name,
      int line,
      Work work,
      Optional<Duration> timeout,
      String onward,
      Optional<String> onReject) {
    public boolean judges() {
      return onReject.isPresent();
    }

    /** Says whether agents judge the work, rather than a command. */
    public boolean isReview() {
      return judges() && work instanceof AgentWork;
    }
  }

  public sealed interface Work {
    /** Names the agents, or the command. */
    String label();
  }

  /** Work for one agent, or for a panel of reviewers. */
  public record AgentWork(
      List<String> agents, String prompt, Optional<String> model, Optional<String> runner)
      implements Work {
    @Override
    public String label() {
      return String.join(", ", agents);
    }
  }

  public record CommandWork(List<String> command) implements Work {
    @Override
    public String label() {
      return String.join(" ", command);
    }
  }

  public Step entry() {
    return steps.values().iterator().next();
  }

  /** Returns the workflow as a Mermaid diagram. */
  public String toMermaid() {
    List<String> names = List.copyOf(steps.keySet());
    Function<String, String> node =
        name -> name.equals(COMPLETE) ? "done" : "s" + names.indexOf(name);
    StringBuilder diagram = new StringBuilder("flowchart TD\n");
    for (Step step : steps.values()) {
      String label =
          step.name() + " (" + (step.work() instanceof AgentWork work ? work.label() : "run") + ")";
      diagram.append(
          "  "
              + node.apply(step.name())
              + "[\""
              + label
                  .replaceAll("\\s", " ")
                  .replace("#", "#35;")
                  .replace("\"", "#quot;")
                  .replace("<", "#lt;")
              + "\"]\n");
    }
    diagram.append("  done([\"" + COMPLETE + "\"])\n");
    for (Step step : steps.values()) {
      String from = "  " + node.apply(step.name());
      diagram.append(
          from
              + (step.onReject().isPresent() ? " -->|accept| " : " --> ")
              + node.apply(step.onward())
              + "\n");
      step.onReject()
          .ifPresent(target -> diagram.append(from + " -.->|reject| " + node.apply(target) + "\n"));
    }
    return diagram.toString();
  }
}
