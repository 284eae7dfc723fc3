package dev.turnfmt.baton.definition;

import static java.util.Objects.requireNonNull;

import dev.turnfmt.baton.definition.Workflow.Step;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads a workflow, and refuses one that could not run or could never end. */
final class WorkflowParser {
  private static final int MAX_PANEL = 16;
  private static final List<String> STEP_KEYS =
      List.of(
          "agent",
          "agents",
          "prompt",
          "model",
          "runner",
          "run",
          "timeout_seconds",
          "next",
          "on_accept",
          "on_reject");

  private final Map<String, YamlValue> steps;
  private final Consumer<YamlValue> agentCheck;

  private WorkflowParser(Map<String, YamlValue> steps, Consumer<YamlValue> agentCheck) {
    this.steps = steps;
    this.agentCheck = agentCheck;
  }

  /** Checks agents' names too, if agents are given. */
  static Workflow parse(WorkflowSource source, Optional<Agents> agents) {
    YamlValue root = YamlValue.parse(source.path(), source.text());
    Map<String, YamlValue> top = root.members();
    int cap = required(top, "iteration_cap", root, "the workflow").positiveInteger();
    YamlValue declared = required(top, "steps", root, "the workflow");
    WorkflowParser parser =
        new WorkflowParser(
            declared.members(),
            name ->
                agents
                    .filter(known -> known.find(name.text()).isEmpty())
                    .ifPresent(
                        known -> {
                          throw name.refusal(known.describeUnknown(name.text()));
                        }));
    Map<String, Step> steps = new LinkedHashMap<>();
    parser.steps.forEach((name, value) -> steps.put(name, parser.step(name, value)));
    if (steps.isEmpty()) {
      throw declared.refusal("steps is empty; add a step");
    }
    parser.refuseEndlessCycles(steps);
    return new Workflow(
        text(top, "name").orElse(source.id()),
        cap,
        Optional.ofNullable(top.get("max_tokens")).map(YamlValue::positiveInteger),
        Collections.unmodifiableMap(steps),
        // Not refused, as 0.1.0 ran such workflows.
        slips(top, List.of("max_tokens"), "the workflow"));
  }

  private Step step(String name, YamlValue value) {
    String subject = "step \"" + name + "\"";
    if (name.equals(Workflow.COMPLETE)) {
      throw value.refusal(name + " ends a run, and cannot be a step; rename it");
    }
    Map<String, YamlValue> keys = value.members();
    List<String> slips = slips(keys, STEP_KEYS, subject);
    if (!slips.isEmpty()) {
      throw new BatonRefusal(slips.get(0));
    }
    boolean linear = keys.containsKey("next");
    if (keys.containsKey("on_accept") == linear || keys.containsKey("on_reject") == linear) {
      throw value.refusal(subject + " needs either next, or both on_accept and on_reject");
    }
    Optional<YamlValue> onReject = Optional.ofNullable(keys.get("on_reject"));
    if (onReject.filter(target -> target.text().equals(Workflow.COMPLETE)).isPresent()) {
      throw onReject
          .get()
          .refusal(
              subject
                  + " would complete the run on a reject; name a step for on_reject instead of "
                  + Workflow.COMPLETE);
    }
    Optional<Duration> timeout =
        Optional.ofNullable(keys.get("timeout_seconds"))
            .map(seconds -> Duration.ofSeconds(seconds.positiveInteger()));
    return new Step(
        name,
        value.line(),
        work(keys, value, subject),
        timeout,
        target(required(keys, linear ? "next" : "on_accept", value, subject)),
        onReject.map(this::target));
  }

  /** Keys of other tools are let through, but not a slip in one of ours. */
  private static List<String> slips(
      Map<String, YamlValue> keys, List<String> ours, String subject) {
    List<String> slips = new ArrayList<>();
    keys.forEach(
        (key, member) -> {
          for (String known : ours) {
            if (!ours.contains(key) && resembles(key, known)) {
              slips.add(
                  member.located(
                      subject + " has the unknown key " + key + "; did you mean " + known + "?"));
            }
          }
        });
    return slips;
  }

  private static boolean resembles(String key, String known) {
    String typed = key.toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "");
    String meant = known.replace("_", "");
    return typed.equals(meant)
        || (typed.length() >= 4
            && (meant.startsWith(typed)
                || typed.equals(meant + "s")
                || Arrays.equals(
                    typed.chars().sorted().toArray(), meant.chars().sorted().toArray())));
  }

  private Workflow.Work work(Map<String, YamlValue> keys, YamlValue step, String subject) {
    YamlValue run = keys.get("run");
    if (Stream.of("agent", "agents", "run").filter(keys::containsKey).count() != 1) {
      throw step.refusal(
          subject + " needs either agent or run, or for a panel of reviewers agents");
    }
    if (run != null) {
      if (run.texts().isEmpty()) {
        throw run.refusal("run is empty; name a program");
      }
      return new Workflow.CommandWork(run.texts());
    }
    List<YamlValue> agents = agents(keys, step, subject);
    agents.forEach(agentCheck);
    Optional<String> runner = text(keys, "runner");
    if (runner.isPresent() && !Workflow.RUNNERS.contains(runner.get())) {
      throw required(keys, "runner", step, subject)
          .refusal("unknown runner \"" + runner.get() + "\"; use one of " + Workflow.RUNNERS);
    }
    return new Workflow.AgentWork(
        agents.stream().map(YamlValue::text).toList(),
        required(keys, "prompt", step, subject).text(),
        model(keys),
        runner);
  }

  private static List<YamlValue> agents(
      Map<String, YamlValue> keys, YamlValue step, String subject) {
    YamlValue panel = keys.get("agents");
    if (panel == null) {
      return List.of(required(keys, "agent", step, subject));
    }
    if (!keys.containsKey("on_reject")) {
      throw panel.refusal(
          "only reviewers can work side by side; give "
              + subject
              + " one agent, or on_accept and on_reject");
    }
    List<String> names = panel.isList() ? panel.texts() : List.of();
    if (names.isEmpty() || names.size() > MAX_PANEL || Set.copyOf(names).size() < names.size()) {
      throw panel.refusal(
          "agents must be a list of 1 to "
              + MAX_PANEL
              + " different agents, such as [reviewer, security]");
    }
    return panel.items();
  }

  /** Returns the {@code model} among some keys, unless it is a placeholder. */
  static Optional<String> model(Map<String, YamlValue> keys) {
    return text(keys, "model").filter(model -> !model.matches("<.*>"));
  }

  private String target(YamlValue value) {
    String name = value.text();
    if (!name.equals(Workflow.COMPLETE) && !steps.containsKey(name)) {
      throw value.refusal(
          "there is no step \""
              + name
              + "\"; the targets are "
              + String.join(", ", steps.keySet())
              + " and "
              + Workflow.COMPLETE);
    }
    return name;
  }

  /** Only a reject counts towards the cap, so any other cycle would run for ever. */
  private void refuseEndlessCycles(Map<String, Step> parsed) {
    Set<String> ending = new HashSet<>(Set.of(Workflow.COMPLETE));
    for (String start : parsed.keySet()) {
      Set<String> way = new LinkedHashSet<>();
      for (String at = start; !ending.contains(at); at = requireNonNull(parsed.get(at)).onward()) {
        if (!way.add(at)) {
          List<String> cycle = List.copyOf(way).subList(List.copyOf(way).indexOf(at), way.size());
          throw requireNonNull(steps.get(at))
              .refusal(
                  "the cycle "
                      + String.join(" -> ", cycle)
                      + " -> "
                      + at
                      + " has no reject edge, so it would never end; lead one of its steps to "
                      + Workflow.COMPLETE);
        }
      }
      ending.addAll(way);
    }
  }

  static Optional<String> text(Map<String, YamlValue> keys, String key) {
    return Optional.ofNullable(keys.get(key))
        .map(value -> value.text().strip())
        .filter(text -> !text.isEmpty());
  }

  private static YamlValue required(
      Map<String, YamlValue> keys, String key, YamlValue owner, String subject) {
    return Optional.ofNullable(keys.get(key))
        .orElseThrow(() -> owner.refusal(subject + " needs " + key));
  }
}
