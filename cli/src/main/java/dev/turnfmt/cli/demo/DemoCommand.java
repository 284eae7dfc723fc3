package dev.turnfmt.cli.demo;

import dev.turnfmt.cli.runtime.Cleanup;
import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.cli.runtime.ScratchProject;
import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.Session;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** Plays the example's turns through a real engine. */
@Command(
    name = "demo",
    description = {
      "Watch turnfmt work on an example project.",
      "Plays an agent's turns on a scratch copy, and shows each diff and what the model is told. It"
          + " needs only Java, and touches none of your files."
    })
public final class DemoCommand implements Callable<Integer> {
  private final Invocation invocation;

  public DemoCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() throws IOException {
    Path example = invocation.installation().demo();
    List<Turn> turns = Turn.readAll(example.resolve("turns.json"));
    Engine engine = invocation.startEngine();
    ScratchProject scratch = ScratchProject.create("turnfmt-demo");
    try (Cleanup cleanup =
        Cleanup.of(
            () -> {
              engine.close();
              scratch.delete();
            })) {
      scratch.copyFrom(example.resolve("project"));
      Session session = engine.session(scratch.root(), scratch.environment()).trusted(true).open();
      Player player = new Player(invocation, session, scratch.root());
      invocation
          .out()
          .println("A scripted agent works on a scratch copy of " + example.resolve("project"));
      boolean complete = true;
      for (int i = 0; i < turns.size() && !cleanup.wasSignalled(); i++) {
        complete &= player.play(i + 1, turns.get(i));
      }
      invocation
          .out()
          .println("\n" + "In your own project: run 'turnfmt init', then 'turnfmt install HOST'.");
      return complete ? ExitCode.OK : ExitCode.FAILED;
    }
  }
}
