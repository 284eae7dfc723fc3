package dev.turnfmt.cli.install;

import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The shell line that a host runs. It succeeds silently even if the launcher is gone. */
record HookCommand(Path launcher, String host) {
  private static final Pattern LINE =
      Pattern.compile("(?s)'(/.*bin/turnfmt)' hook (\\w+) 2>/dev/null \\|\\| true");

  /** Recognises the line of any installation. */
  static Optional<HookCommand> parse(String line) {
    Matcher parts = LINE.matcher(line);
    if (!parts.matches() || line.contains("\0")) {
      return Optional.empty();
    }
    String launcher = parts.group(1).replace("$''", "$").replace("'\\''", "'");
    return Optional.of(new HookCommand(Path.of(launcher), parts.group(2)))
        .filter(command -> command.line().equals(line));
  }

  String line() {
    // Gemini CLI expands $NAME in its settings whatever the quoting, so a name never follows a $.
    String quoted = launcher.toString().replace("'", "'\\''").replace("$", "$''");
    return "'" + quoted + "' hook " + host + " 2>/dev/null || true";
  }
}
