package dev.turnfmt.cli;

import dev.turnfmt.cli.daemon.HookClient;
import dev.turnfmt.cli.hook.HookCommand;
import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Installation;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.cli.serve.ServeCommand;
import dev.turnfmt.platform.Os;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** The entry point. Commands that a program waits for start without the command-line parser. */
public final class Main {
  private Main() {}

  /** Runs one command and ends the process. */
  public static void main(String[] args) {
    if (args.length == 2 && args[0].equals("hook") && !args[1].startsWith("-")) {
      hook(args[1]);
    } else {
      Os.preferQuickSpawning();
      System.exit(run(takeOverStreams(), args));
    }
  }

  /**
   * Hosts wait for this on every tool call, so nothing but the client loads while a daemon answers.
   */
  private static void hook(String host) {
    Os.preferQuickSockets();
    try {
      byte[] payload = HookClient.readPayload(System.in);
      if (!HookClient.forward(host, payload, new FileOutputStream(FileDescriptor.out))) {
        HookCommand.answerHere(takeOverStreams(), host, payload);
      }
    } catch (IOException | RuntimeException | Error e) {
      System.err.println("turnfmt: " + e);
    }
    Runtime.getRuntime().halt(ExitCode.OK);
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
