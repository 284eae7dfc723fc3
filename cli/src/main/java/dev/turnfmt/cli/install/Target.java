package dev.turnfmt.cli.install;

import dev.turnfmt.cli.install.HostSetup.Level;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.cli.runtime.Refusal;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that {@code install} and {@code uninstall} share: which host, at which level. */
final class Target {
  static final Map<String, Function<Invocation, HostSetup>> HOSTS =
      new TreeMap<>(
          Map.of(
              "claude",
              ClaudeSetup::new,
              "codex",
              CodexSetup::new,
              "gemini",
              GeminiSetup::new,
              "opencode",
              OpenCodeSetup::new,
              "pi",
              PiSetup::new));

  @Parameters(
      paramLabel = "HOST",
      completionCandidates = HostNames.class,
      description = "One of: ${COMPLETION-CANDIDATES}.")
  String host = "";

  @Option(
      names = "--project",
      description = "For the project in this directory, instead of all of yours.")
  boolean project;

  @Option(
      names = "--shared",
      description = "Like --project, but fit to commit: it runs the turnfmt on the PATH, if any.")
  boolean shared;

  /** Returns the command that writes an entry with this launcher. */
  static String installCommand(String host, Level level, Optional<Path> launcher) {
    String flag = launcher.isEmpty() ? " --shared" : " --project";
    return "turnfmt install " + host + (level == Level.USER ? "" : flag);
  }

  HostSetup setup(Invocation invocation) {
    Function<Invocation, HostSetup> setup = HOSTS.get(host);
    if (setup == null) {
      throw new Refusal(
          "unknown host '" + host + "'. Choose from: " + String.join(", ", HOSTS.keySet()));
    }
    return setup.apply(invocation);
  }

  Level level() {
    return project || shared ? Level.PROJECT : Level.USER;
  }

  static final class HostNames implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return HOSTS.keySet().iterator();
    }
  }
}
