package dev.turnfmt.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.cli.runtime.Installation;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import dev.turnfmt.testing.Scratch.Ran;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Map;

/** Runs a command in the test's own JVM. The built-in formatters come from the class path. */
public final class InProcess {
  private final Scratch scratch;
  private Invocation.Terminals terminals = Invocation.Terminals.NONE;
  private String stdin = "";

  public InProcess(Scratch scratch) {
    this.scratch = scratch;
  }

  /** Returns the surroundings of a command that has no input, and whose output is dropped. */
  public static Invocation silent(Scratch scratch, Path installation) {
    PrintStream ignored = new PrintStream(OutputStream.nullOutputStream(), true, UTF_8);
    return new Invocation(
        scratch.root,
        scratch.env,
        InputStream.nullInputStream(),
        ignored,
        ignored,
        Invocation.Terminals.NONE,
        new Installation(installation));
  }

  public InProcess onTerminal() {
    terminals = new Invocation.Terminals(true, true, 80);
    return this;
  }

  public InProcess stdin(String text) {
    stdin = text;
    return this;
  }

  /** Runs a command, and insists on its exit code and on no stack trace. */
  public Ran run(int exitCode, String... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Invocation invocation =
        new Invocation(
            scratch.root,
            Map.copyOf(scratch.env),
            new ByteArrayInputStream(stdin.getBytes(UTF_8)),
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8),
            terminals,
            new Installation(RealTools.CHECKOUT));
    int actual = Main.run(invocation, args);
    return Turnfmt.expect(exitCode, new Ran(actual, out.toString(UTF_8), err.toString(UTF_8)));
  }
}
