package dev.turnfmt.cli.install;

import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The shell line that a host runs. It succeeds silently even if there is no turnfmt.
 *
 * @param launcher empty for the one on the {@code PATH}
 */
record HookCommand(Optional<Path> launcher, String host) {
  private static final Pattern LINE =
      Pattern.compile("(?s)(?:'(/.*bin/turnfmt)'|turnfmt) hook (\\w+) 2>/dev/null .*");

  /** Recognises the line of any installation, and the shared one. */
  static Optional<HookCommand> parse(String line) {
    Matcher parts = LINE.matcher(line);
    if (!parts.matches() || line.contains("\0")) {
      return Optional.empty();
    }
    Optional<Path> launcher =
        Optional.ofNullable(parts.group(1))
            .map(quoted -> Path.of(quoted.replace("$''", "$").replace("'\\''", "'")));
    return Optional.of(new HookCommand(launcher, parts.group(2)))
        .filter(command -> command.line().equals(line));
  }

  String line() {
    String hook = " hook " + host + " 2>/dev/null || ";
    return launcher
        .map(path -> quoted(path) + hook + "true")
        // A teammate may never have turnfmt, and a host reports a large payload that nobody reads.
        .orElse("turnfmt" + hook + "cat >/dev/null 2>&1 || true");
  }

  /** Gemini CLI expands $NAME in its settings whatever the quoting, so a name never follows a $. */
  private static String quoted(Path path) {
    return "'" + path.toString().replace("'", "'\\''").replace("$", "$''") + "'";
  }
}
