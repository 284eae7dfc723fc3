package dev.turnfmt.baton.loop;

import dev.turnfmt.baton.changes.Changes;
import dev.turnfmt.baton.definition.Agents;
import dev.turnfmt.baton.definition.Workflow;
import dev.turnfmt.baton.definition.Workflows;
import dev.turnfmt.baton.runner.HeadlessRunner;
import dev.turnfmt.baton.store.Attempt;
import dev.turnfmt.baton.store.Run;
import dev.turnfmt.baton.store.RunStore;
import dev.turnfmt.baton.store.StepRecord;
import dev.turnfmt.baton.store.Usage;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** A run whose agents are scripted; its commands and git are real. Each reply costs ten tokens. */
final class ScriptedRun implements StepRunner, Progress {
  static final String ACCEPT = "{\"judgment\": \"accept\", \"acceptanceNote\": \"ok\"}";
  static final String REJECT = "{\"judgment\": \"reject\", \"findings\": [\"no tests\"]}";
  static final String INTERRUPT = "INTERRUPT";

  final List<String> notices = new ArrayList<>();
  final List<String> prompts = new CopyOnWriteArrayList<>();
  final List<StepRecord> finished = new CopyOnWriteArrayList<>();
  final RunStore store;
  String checks = "";
  List<String> changedFiles = List.of();

  private final Scratch scratch;
  private final Workflows workflows;
  private final StepRunner real;
  private BiFunction<AgentTask, Bounds, String> script;
  private volatile boolean interrupted;

  ScriptedRun(Scratch scratch) {
    this.scratch = scratch;
    this.store = new RunStore(scratch.root, Clock.systemUTC(), notices::add);
    this.workflows = new Workflows(scratch.root);
    this.real = new HeadlessRunner(scratch.root, scratch.env, List.of());
  }

  void define(String heading, String steps) {
    scratch.write(".pi/baton/workflows/w.yaml", heading + "\nsteps:\n" + steps.indent(2));
  }

  void start(String steps) throws IOException {
    start("iteration_cap: 2", steps);
  }

  void start(String heading, String steps) throws IOException {
    define(heading, steps);
    store.start(workflows.find("w"), workflows.find("w").parse(), "The brief", Optional.empty());
  }

  void reopen() throws IOException {
    store.reopen(workflows, new Agents(scratch.root, scratch.home));
  }

  Run play(String... replies) throws IOException {
    Iterator<String> remaining = List.of(replies).iterator();
    return play((task, bounds) -> remaining.next());
  }

  Run play(BiFunction<AgentTask, Bounds, String> agents) throws IOException {
    script = agents;
    interrupted = false;
    try (RunStore.Claim claim = store.claim()) {
      return new Loop(
              claim.folder().workflow(claim.run(), workflows).parse(),
              new Casting(
                  new Agents(scratch.root, scratch.home), "pi", Optional.empty(), Optional.empty()),
              new Changes(scratch.root, scratch.env, claim.folder(), () -> false),
              new Ports(
                  this,
                  begunAt -> () -> new AfterStep.Result(changedFiles, checks, ""),
                  this,
                  () -> interrupted))
          .run(claim.run());
    }
  }

  /** A reply that starts with "!" is a failure. */
  @Override
  public Reply ask(AgentTask task, Bounds bounds, Consumer<Activity> changes) {
    prompts.add(task.prompt());
    String reply = script.apply(task, bounds);
    if (reply.equals(INTERRUPT)) {
      interrupted = true;
    }
    Usage usage = new Usage(7, 0, 3, 0);
    return reply.equals(INTERRUPT) || reply.startsWith("!")
        ? Reply.failed(reply, usage)
        : new Reply(0, reply, Optional.empty(), usage);
  }

  @Override
  public Reply execute(List<String> command, Bounds bounds) throws IOException {
    return real.execute(command, bounds);
  }

  @Override
  public Reply salvage(Path folder, Optional<String> runner) throws IOException {
    return real.salvage(folder, runner);
  }

  @Override
  public void reached(Workflow workflow, Run run, List<StepRecord> earlier) {}

  @Override
  public void started(Attempt attempt) {}

  @Override
  public void working(Attempt attempt, Activity activity) {}

  @Override
  public void finished(StepRecord record) {
    finished.add(record);
  }

  @Override
  public void notice(String text) {
    notices.add(text);
  }
}
