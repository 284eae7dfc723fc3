package dev.turnfmt.cli.hook;

import dev.turnfmt.cli.runtime.Cleanup;
import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.engine.Engine;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Answers one hook in this process, for when no daemon does. */
@Command(
    name = "hook",
    description = {
      "Answer one hook of a coding agent. `turnfmt install` sets this up.",
      "It reads the payload on stdin, prints the answer in the host's format, and always exits with"
          + " 0."
    })
public final class HookCommand implements Callable<Integer>, Caller {
  private static final long WIND_DOWN_SECONDS = 5;

  private final Invocation invocation;
  private final Optional<ProcessHandle> parent = ProcessHandle.current().parent();
  private final CompletableFuture<Boolean> finished = new CompletableFuture<>();
  private volatile boolean signalled;
  private @Nullable Engine engine;

  @Parameters(paramLabel = "HOST", description = "claude, codex or gemini.")
  String host = "";

  public HookCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() {
    return answer(host);
  }

  /** Reads a host's payload and answers it. */
  public int answer(String host) {
    Cleanup cleanup = Cleanup.of(this::windDown);
    try (cleanup) {
      try {
        Optional<byte[]> payload = Hooks.readPayload(invocation.in());
        // The host's write must not fail.
        invocation.in().transferTo(OutputStream.nullOutputStream());
        new Hooks(this::engine, false)
            .answer(new Hooks.Call(host, payload, invocation.cwd(), invocation.env()), this);
      } catch (IOException e) {
        ExitCode.explain(e, invocation);
      } finally {
        finished.complete(true);
      }
    }
    return ExitCode.OK;
  }

  /** A host that gives up may end only the shell that it started. */
  @Override
  public boolean isGone() {
    return signalled || parent.filter(shell -> !shell.isAlive()).isPresent();
  }

  @Override
  public boolean deliver(String answer) {
    if (isGone()) {
      return false;
    }
    invocation.out().print(answer);
    return !invocation.out().checkError();
  }

  private synchronized Engine engine() {
    if (engine == null) {
      engine = invocation.startEngine();
    }
    return engine;
  }

  /** After a signal, the flush gets time to end its commands and store its queue. */
  private void windDown() {
    signalled = true;
    finished.completeOnTimeout(false, WIND_DOWN_SECONDS, TimeUnit.SECONDS).join();
    synchronized (this) {
      if (engine != null) {
        engine.close();
      }
    }
  }
}
