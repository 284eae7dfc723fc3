package dev.turnfmt.cli.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.cli.terminal.Style;
import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.setup.Inspector;
import dev.turnfmt.platform.UserDirs;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Everything that a command may know of the process that it runs in.
 *
 * @param cwd the working directory, absolute
 * @param env the caller's environment
 * @param out for results, in UTF-8
 * @param err for all else, in UTF-8
 * @param terminals which of the two streams a person is watching
 */
public record Invocation(
    Path cwd,
    Map<String, String> env,
    InputStream in,
    PrintStream out,
    PrintStream err,
    Terminals terminals,
    Installation installation) {

  /**
   * Which output streams are terminals.
   *
   * @param columns their width, or 0 if that is not known
   */
  public record Terminals(boolean out, boolean err, int columns) {
    public static final Terminals NONE = new Terminals(false, false, 0);
  }

  /** Reads this process, and the properties in which {@code bin/turnfmt} says what Java cannot. */
  public static Invocation ofThisProcess() {
    return new Invocation(
        Path.of("").toAbsolutePath(),
        callersEnvironment(),
        System.in,
        new PrintStream(new FileOutputStream(FileDescriptor.out), false, UTF_8),
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
        new Terminals(
            Boolean.getBoolean("turnfmt.terminal.out"),
            Boolean.getBoolean("turnfmt.terminal.err"),
            Integer.getInteger("turnfmt.terminal.columns", 0)),
        Installation.at(Path.of(System.getProperty("turnfmt.home", ""))));
  }

  /** The launcher's {@code LC_ALL} is meant for the JVM alone. */
  private static Map<String, String> callersEnvironment() {
    Map<String, String> env = new HashMap<>(System.getenv());
    env.compute("LC_ALL", (name, launchers) -> System.getProperty("turnfmt.caller.LC_ALL"));
    return Map.copyOf(env);
  }

  /** Returns the person's folders. */
  public UserDirs user() {
    return UserDirs.of(env);
  }

  /** Starts an engine with the installation's plugins and the user's. */
  public Engine startEngine() {
    return Engine.builder()
        .pluginFolder(installation.plugins())
        .pluginFolder(user().plugins())
        .build();
  }

  /** Loads the same plugins to look at the project of the working directory. */
  public Inspector startInspector() {
    return new Inspector(List.of(installation.plugins(), user().plugins()), cwd, env);
  }

  public Style outStyle() {
    return style(terminals.out());
  }

  public Style errStyle() {
    return style(terminals.err());
  }

  /** Says whether stderr is a terminal on which a line can be redrawn. */
  public boolean showsProgress() {
    return terminals.err() && !isDumbTerminal();
  }

  private Style style(boolean terminal) {
    return new Style(terminal && !isDumbTerminal() && env.getOrDefault("NO_COLOR", "").isEmpty());
  }

  private boolean isDumbTerminal() {
    return "dumb".equals(env.get("TERM"));
  }
}
