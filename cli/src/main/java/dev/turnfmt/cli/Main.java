package dev.turnfmt.cli;

import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Installation;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.cli.serve.ServeCommand;
import java.io.InputStream;

/** The entry point. Commands that a program waits for start without the command-line parser. */
public final class Main {
  private Main() {}

  /** Runs one command and ends the process. */
  public static void main(String[] args) {
    Invocation invocation = Invocation.ofThisProcess();
    // The real stdin and stdout now belong to the invocation alone, out of a plugin's reach.
    System.setOut(invocation.err());
    System.setErr(invocation.err());
    System.setIn(InputStream.nullInputStream());
    System.exit(run(invocation, args));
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
    return switch (args.length == 1 ? args[0] : "") {
      case "--version", "-V" -> {
        invocation.out().println(Installation.nameAndVersion());
        yield ExitCode.OK;
      }
      case "serve" -> new ServeCommand(invocation).call();
      default -> RootCommand.execute(invocation, args);
    };
  }
}
