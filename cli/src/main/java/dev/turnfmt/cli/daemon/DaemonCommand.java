package dev.turnfmt.cli.daemon;

import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Invocation;
import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.SocketChannel;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import picocli.CommandLine.Command;

/** Looks at, stops or runs the daemon. */
@Command(
    name = "daemon",
    synopsisSubcommandLabel = "COMMAND",
    description = {
      "Look at or stop the resident process behind `turnfmt hook`.",
      "It starts on demand and exits when idle. TURNFMT_NO_DAEMON=1 does without it."
    })
public final class DaemonCommand {
  private static final long PATIENCE_MILLIS = 10_000;

  private final Invocation invocation;

  public DaemonCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Command(description = "Say whether the daemon is running.")
  int status() throws IOException {
    List<byte[]> reply = ask(Wire.STATUS);
    invocation
        .out()
        .println(
            reply.isEmpty()
                ? "The daemon is not running."
                : "The daemon is running: pid " + Wire.text(reply, 0) + ", " + Wire.text(reply, 1));
    return ExitCode.OK;
  }

  @Command(description = "Stop the daemon, once its running hooks are done.")
  int stop() throws IOException {
    List<byte[]> reply = ask(Wire.STOP);
    if (reply.isEmpty()) {
      invocation.out().println("The daemon is not running.");
      return ExitCode.OK;
    }
    Optional<ProcessHandle> daemon = ProcessHandle.of(Long.parseLong(Wire.text(reply, 0)));
    long deadline = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(PATIENCE_MILLIS);
    while (isRunning(daemon) && System.nanoTime() - deadline < 0) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
    }
    invocation
        .out()
        .println(
            isRunning(daemon)
                ? "The daemon stops when its running hooks are done."
                : "The daemon has stopped.");
    return ExitCode.OK;
  }

  @Command(hidden = true, description = "Be the daemon. A hook starts this.")
  int run() throws IOException, InterruptedException {
    new Daemon(invocation).run();
    return ExitCode.OK;
  }

  /** A process that has ended counts as alive until it is collected, but has no command. */
  private static boolean isRunning(Optional<ProcessHandle> process) {
    return process.flatMap(handle -> handle.info().command()).isPresent();
  }

  private List<byte[]> ask(String kind) throws IOException {
    try (SocketChannel channel = Rendezvous.of(invocation.env()).connect()) {
      if (channel == null) {
        return List.of();
      }
      Deadline.closeAfter(channel, PATIENCE_MILLIS);
      Wire.send(channel, kind);
      return Wire.receive(channel);
    } catch (ClosedChannelException silent) {
      throw new IOException(
          "the daemon does not answer; end the java process that runs `daemon run`", silent);
    }
  }
}
