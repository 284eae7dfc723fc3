package dev.turnfmt.cli.serve;

import dev.turnfmt.cli.rpc.Connection;
import dev.turnfmt.cli.runtime.Cleanup;
import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.engine.Engine;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** Serves sessions over stdin and stdout until the input ends. */
@Command(
    name = "serve",
    description = {
      "Serve an agent's host over stdin and stdout.",
      "Speaks JSON-RPC 2.0, one object per line, with the methods open, toolCall, toolResult,"
          + " touch, flush, trust and close. At end of input it settles every session and exits."
          + " See docs/protocol.md."
    })
public final class ServeCommand implements Callable<Integer> {
  private final Invocation invocation;

  public ServeCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() {
    Engine engine = invocation.startEngine();
    Practice practice = new Practice(engine);
    try (Cleanup cleanup =
        Cleanup.of(
            () -> {
              engine.close();
              practice.finish();
            })) {
      Server server = new Server(engine, invocation);
      new Connection(invocation.in(), invocation.out())
          .listen(
              request -> {
                if (request.method().equals("flush")) {
                  practice.stop();
                }
                server.accept(request);
              });
      server.settleAll();
      return cleanup.wasSignalled() ? ExitCode.FAILED : ExitCode.OK;
    }
  }
}
