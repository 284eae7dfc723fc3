package dev.turnfmt.cli.hook;

import dev.turnfmt.cli.runtime.Cleanup;
import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.engine.Engine;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Answers one hook in this process. */
@Command(
    name = "hook",
    description = {
      "Answer one hook of a coding agent. `turnfmt install` sets this up.",
      "It reads the payload on stdin, prints the answer in the host's format, and always exits with"
          + " 0."
    })
public final class HookCommand implements Callable<Integer> {
  private final Invocation invocation;

  @Parameters(paramLabel = "HOST", description = "claude, codex or gemini.")
  String host = "";

  public HookCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() throws IOException {
    answerHere(invocation, host, invocation.in().readAllBytes());
    return ExitCode.OK;
  }

  /** Does the daemon's work, for when there is none. */
  public static void answerHere(Invocation invocation, String host, byte[] payload) {
    Engine engine = invocation.startEngine();
    Cleanup cleanup = Cleanup.of(engine::close);
    try (cleanup) {
      invocation
          .out()
          .print(
              new Hooks(() -> engine, false)
                  .answer(
                      new Hooks.Call(
                          host,
                          new ByteArrayInputStream(payload),
                          invocation.cwd(),
                          invocation.env())));
      invocation.out().flush();
    }
  }
}
