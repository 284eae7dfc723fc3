package dev.turnfmt.cli.daemon;

import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Invocation;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import picocli.CommandLine.Command;

/** Looks at or stops the daemons of this installation and data folder: one for each Java in use. */
@Command(
    name = "daemon",
    synopsisSubcommandLabel = "COMMAND",
    description = {
      "Look at or stop the resident process behind `turnfmt hook`.",
      "It starts on demand and exits when idle. TURNFMT_NO_DAEMON=1 does without it."
    })
public final class DaemonCommand {
  private static final Duration PATIENCE = Duration.ofSeconds(10);

  private final Invocation invocation;

  public DaemonCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Command(description = "Say whether the daemon is running.")
  int status() throws IOException {
    for (Mailbox.Tenant daemon : running().values()) {
      invocation
          .out()
          .println(
              "The daemon is running: pid " + daemon.process().pid() + ", " + daemon.description());
    }
    return ExitCode.OK;
  }

  @Command(description = "Stop the daemon, once its running hooks are done.")
  int stop() throws IOException {
    for (Map.Entry<Mailbox, Mailbox.Tenant> each : running().entrySet()) {
      invocation.out().println(stop(each.getKey(), each.getValue()));
    }
    return ExitCode.OK;
  }

  private static String stop(Mailbox mailbox, Mailbox.Tenant daemon) throws IOException {
    try (FileChannel bell = Pipes.openToWrite(mailbox.bell())) {
      Pipes.say(bell, String.valueOf(Mailbox.STOP));
    }
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (isRunning(daemon.process()) && System.nanoTime() - deadline < 0) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
    }
    if (mailbox.tenant().filter(daemon::equals).isPresent()) {
      Daemon.kill(daemon.process());
      return "The daemon did not answer, and was killed.";
    }
    return isRunning(daemon.process())
        ? "The daemon stops when its running hooks are done."
        : "The daemon has stopped.";
  }

  /** A process that has ended counts as alive until it is collected, but has no command. */
  private static boolean isRunning(ProcessHandle process) {
    return process.info().command().isPresent();
  }

  /** Says so if there is none. */
  private Map<Mailbox, Mailbox.Tenant> running() throws IOException {
    Map<Mailbox, Mailbox.Tenant> running = new LinkedHashMap<>();
    for (Mailbox mailbox : Mailbox.allOf(invocation)) {
      mailbox.tenant().ifPresent(tenant -> running.put(mailbox, tenant));
    }
    if (running.isEmpty()) {
      invocation.out().println("The daemon is not running.");
    }
    return running;
  }
}
