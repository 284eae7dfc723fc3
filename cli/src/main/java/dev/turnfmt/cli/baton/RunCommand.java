package dev.turnfmt.cli.baton;

import dev.turnfmt.baton.definition.Workflow;
import dev.turnfmt.baton.loop.AfterStep;
import dev.turnfmt.baton.loop.Loop;
import dev.turnfmt.baton.runner.HeadlessRunner;
import dev.turnfmt.baton.runner.StepProcess;
import dev.turnfmt.baton.store.Run;
import dev.turnfmt.baton.store.RunStore;
import dev.turnfmt.cli.runtime.Cleanup;
import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.cli.runtime.Refusal;
import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.setup.Project;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs the active run to its end. */
@Command(
    name = "run",
    description = {
      "Run the active run to its end, or resume it at its step.",
      "The files that a step changes are formatted before the next. Ctrl-C leaves the run"
          + " resumable."
    })
public final class RunCommand implements Callable<Integer> {
  private static final long WIND_DOWN_SECONDS = 15;

  private final Invocation invocation;

  @Option(
      names = "--retry",
      description = "Reopen the latest failed run at its step, with a fresh cap.")
  boolean retry;

  @Option(
      names = "--model",
      paramLabel = "MODEL",
      description = "The model of steps that name none.")
  @Nullable String model;

  @Option(
      names = "--runner",
      paramLabel = "HOST",
      description = "pi (the default), claude or codex, for steps that name none.")
  String runner = "pi";

  @Option(names = "--json", description = "Print progress and the result as one JSON event a line.")
  boolean json;

  public RunCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() throws IOException {
    if (!Workflow.RUNNERS.contains(runner)) {
      throw new Refusal(
          "there is no runner \"" + runner + "\"; use " + String.join(", ", Workflow.RUNNERS));
    }
    BatonProject project = BatonProject.of(invocation);
    if (retry) {
      project.store().reopen();
    }
    AtomicBoolean interrupted = new AtomicBoolean();
    CompletableFuture<Boolean> woundDown = new CompletableFuture<>();
    Cleanup onSignal =
        Cleanup.of(
            () -> {
              interrupted.set(true);
              woundDown.completeOnTimeout(false, WIND_DOWN_SECONDS, TimeUnit.SECONDS).join();
            });
    try (RunStore.Claim claim = project.store().claim();
        RunDisplay display =
            json ? new JsonDisplay(invocation.out()) : new TerminalDisplay(invocation)) {
      Run run = run(project, claim, display, interrupted::get);
      project.store().tidy();
      display.ended(new RunStore.Stored(run, claim.folder()));
      return run.isFinished() && !run.hasFailed() ? ExitCode.OK : ExitCode.FAILED;
    } finally {
      woundDown.complete(true);
      onSignal.close();
    }
  }

  private Run run(
      BatonProject project, RunStore.Claim claim, RunDisplay display, BooleanSupplier interrupted)
      throws IOException {
    StepProcess process = new StepProcess(claim.folder().scratch());
    process.endLeftovers();
    Workflow workflow =
        claim.folder().workflow(claim.run(), project.workflows()).parse(project.agents());
    try (Engine engine = invocation.startEngine()) {
      AfterStep formatting =
          new FormatAfterStep(
              engine
                  .session(project.directory(), invocation.env())
                  .host("baton")
                  .trusted(true)
                  .open(),
              Project.at(project.directory(), invocation.env()),
              display::notice);
      Loop.Ports ports =
          new Loop.Ports(
              new HeadlessRunner(project.directory(), invocation.env(), process),
              formatting,
              display,
              interrupted);
      return new Loop(
              workflow,
              project.agents(),
              claim.folder(),
              new Loop.Defaults(project.directory(), runner, Optional.ofNullable(model)),
              ports)
          .run(claim.run());
    }
  }
}
