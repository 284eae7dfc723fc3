package dev.turnfmt.engine.lint;

import dev.turnfmt.api.Diagnostic;
import java.util.regex.Pattern;

/**
 * Knows a finding that only says that something is unused. It goes by the words, which serves
 * users' commands and plugins too; a wrong guess only delays a finding until the settle.
 */
final class Unused {
  private static final Pattern QUOTED = Pattern.compile("`[^`]*`|'[^' ]*'|\"[^\"]*\"");
  private static final Pattern UNUSED =
      Pattern.compile(
          "unused|\\b(never|not) (used|read|accessed)\\b|dead.code", Pattern.CASE_INSENSITIVE);

  /** No later edit will use these: they are mistakes. */
  private static final Pattern THROWN_AWAY =
      Pattern.compile("unused.?(expression|result|must)", Pattern.CASE_INSENSITIVE);

  private Unused() {}

  static boolean isAllItSays(Diagnostic finding) {
    String words = finding.rule() + " " + QUOTED.matcher(finding.message()).replaceAll("");
    return UNUSED.matcher(words).find() && !THROWN_AWAY.matcher(words).find();
  }
}
