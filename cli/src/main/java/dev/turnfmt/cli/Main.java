package dev.turnfmt.cli;

import dev.turnfmt.cli.daemon.Daemon;
import dev.turnfmt.cli.hook.HookCommand;
import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Installation;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.cli.serve.ServeCommand;
import dev.turnfmt.platform.Os;
import java.io.InputStream;
import java.nio.file.Path;

/** The entry point. Commands that a program waits for start without the command-line parser. */
public final class Main {
  private Main() {}

  /** Runs one command and ends the process. */
  public static void main(String[] args) {
    Os.preferQuickSpawning();
    System.exit(run(takeOverStreams(), args));
  }

  private static Invocation takeOverStreams() {
    Invocation invocation = Invocation.ofThisProcess();
    // The real stdin and stdout now belong to the invocation alone, out of a plugin's reach.
    System.setOut(invocation.err());
    System.setErr(invocation.err());
    System.setIn(InputStream.nullInputStream());
    return invocation;
  }

  /** Runs one command and returns its exit code. It throws nothing. */
  public static int run(Invocation invocation, String... args) {
    try {
      return dispatch(invocation, args);
    } catch (RuntimeException | Error e) {
      return ExitCode.explain(e, invocation);
    } finally {
      invocation.out().flush();
      invocation.err().flush();
    }
  }

  private static int dispatch(Invocation invocation, String[] args) {
    if (args.length == 2 && args[0].equals("hook") && !args[1].startsWith("-")) {
      return new HookCommand(invocation).answer(args[1]);
    }
    if (args.length == 3
        && args[0].equals("daemon")
        && args[1].equals("run")
        && args[2].startsWith("/")) {
      return Daemon.run(invocation, Path.of(args[2]));
    }
    return switch (args.length == 1 ? args[0] : "") {
      case "--version", "-V" -> {
        invocation.out().println(Installation.nameAndVersion());
        yield ExitCode.OK;
      }
      case "serve" -> new ServeCommand(invocation).call();
      case "rehearse" -> Rehearsal.run(invocation);
      default -> RootCommand.execute(invocation, args);
    };
  }
}
