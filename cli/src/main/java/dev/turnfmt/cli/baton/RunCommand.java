package dev.turnfmt.cli.baton;

import static java.util.Objects.requireNonNullElseGet;

import dev.turnfmt.baton.changes.Changes;
import dev.turnfmt.baton.definition.Workflow;
import dev.turnfmt.baton.loop.AfterStep;
import dev.turnfmt.baton.loop.Casting;
import dev.turnfmt.baton.loop.Loop;
import dev.turnfmt.baton.loop.Ports;
import dev.turnfmt.baton.loop.Salvage;
import dev.turnfmt.baton.runner.HeadlessRunner;
import dev.turnfmt.baton.store.Run;
import dev.turnfmt.baton.store.RunFolder;
import dev.turnfmt.baton.store.RunStore;
import dev.turnfmt.cli.baton.view.JsonDisplay;
import dev.turnfmt.cli.baton.view.PiDisplay;
import dev.turnfmt.cli.baton.view.RunDisplay;
import dev.turnfmt.cli.baton.view.TerminalDisplay;
import dev.turnfmt.cli.runtime.Cleanup;
import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.cli.runtime.Refusal;
import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.setup.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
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

  /** What Pi's adapter says of its session. The two ship together, so this is no interface. */
  static final class FromPi {
    @Option(names = "--from-pi", hidden = true, arity = "1", required = true)
    boolean hasUi;

    @Option(names = "--pi-model", hidden = true)
    @Nullable String model;

    @Option(names = "--pi-command", hidden = true)
    List<String> command = new ArrayList<>();
  }

  private final Invocation invocation;

  @Option(
      names = "--retry",
      description =
          "Reopen the latest failed run at its step, with a fresh cap, under its workflow as that"
              + " is now.")
  boolean retry;

  @Option(
      names = "--note",
      paramLabel = "TEXT",
      description = "Guidance for the next step that an agent does.")
  @Nullable String note;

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

  @ArgGroup(exclusive = false)
  @Nullable FromPi fromPi;

  public RunCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() throws IOException {
    if (!Workflow.RUNNERS.contains(runner)) {
      throw new Refusal(
          "there is no runner \"" + runner + "\"; use " + String.join(", ", Workflow.RUNNERS));
    }
    if (note != null && note.isBlank()) {
      throw new Refusal(
          "the note is empty; say what the next step should know, or leave --note out");
    }
    BatonProject project = BatonProject.of(invocation);
    if (retry) {
      project.store().reopen(project.workflows(), project.agents());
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
        RunDisplay display = display()) {
      Run run = run(project, claim, display, interrupted::get);
      project.store().tidy();
      display.ended(new RunStore.Stored(run, claim.folder()));
      return run.isFinished() && !run.hasFailed() ? ExitCode.OK : ExitCode.FAILED;
    } finally {
      woundDown.complete(true);
      onSignal.close();
    }
  }

  private RunDisplay display() {
    if (fromPi != null) {
      return new PiDisplay(invocation.out(), fromPi.hasUi);
    }
    return json ? new JsonDisplay(invocation.out()) : new TerminalDisplay(invocation);
  }

  private Run run(
      BatonProject project, RunStore.Claim claim, RunDisplay display, BooleanSupplier interrupted)
      throws IOException {
    RunFolder folder = claim.folder();
    Path directory = project.directory();
    FromPi pi = requireNonNullElseGet(fromPi, FromPi::new);
    HeadlessRunner headless = new HeadlessRunner(directory, invocation.env(), pi.command);
    Salvage.of(folder, headless);
    Workflow workflow = folder.workflow(claim.run(), project.workflows()).parse(project.agents());
    Run run = note == null ? claim.run() : folder.save(claim.run().noted(note));
    try (Engine engine = invocation.startEngine()) {
      AfterStep formatting =
          new FormatAfterStep(
              engine.session(directory, invocation.env()).host("baton").trusted(true).open(),
              Project.at(directory, invocation.env()),
              display::notice);
      return new Loop(
              workflow,
              new Casting(
                  project.agents(),
                  runner,
                  Optional.ofNullable(model),
                  Optional.ofNullable(pi.model)),
              new Changes(directory, invocation.env(), folder, interrupted),
              new Ports(headless, formatting, display, interrupted))
          .run(run);
    }
  }
}
