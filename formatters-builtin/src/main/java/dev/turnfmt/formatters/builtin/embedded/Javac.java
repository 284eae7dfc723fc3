package dev.turnfmt.formatters.builtin.embedded;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.Source;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The running JDK's compiler, whose internals some formatters parse with. */
final class Javac {
  private static final List<String> PACKAGES =
      List.of("api", "code", "file", "parser", "tree", "util");

  /** Marks of syntax that came after Java 17, by the release that made it final. */
  private enum NewerSyntax {
    PATTERNS(
        21,
        "\\bcase\\s+(null\\b|[\\w.<>?]+\\s+\\w+\\s*(->|:|when\\b))|\\b(case|instanceof)\\s+[\\w.<>?]+\\s*\\("),
    UNNAMED_VARIABLES(22, "\\b_\\b"),
    MODULE_IMPORTS_AND_COMPACT_FILES(25, "(?m)^(import\\s+module\\s|(static\\s+)?void\\s+main\\b)");

    private final int release;
    private final Pattern mark;

    NewerSyntax(int release, String mark) {
      this.release = release;
      this.mark = Pattern.compile(mark);
    }
  }

  private Javac() {}

  /** Says whether a module can use the compiler's internals, and if not, how to allow it. */
  static Availability availabilityFor(String tool, Module user) {
    Optional<Module> compiler = ModuleLayer.boot().findModule("jdk.compiler");
    if (compiler.isEmpty()) {
      return Availability.missing(
          tool
              + " needs the module jdk.compiler, which this Java runtime lacks; set"
              + " JAVA_HOME to a full JDK");
    }
    String target = user.isNamed() ? user.getName() : "ALL-UNNAMED";
    List<String> flags =
        PACKAGES.stream()
            .map(name -> "com.sun.tools.javac." + name)
            .filter(name -> !compiler.get().isExported(name, user))
            .map(name -> "--add-exports=jdk.compiler/" + name + "=" + target)
            .toList();
    return flags.isEmpty()
        ? Availability.available()
        : Availability.missing(
            tool + " needs javac's internals; start the JVM with " + String.join(" ", flags));
  }

  /** Returns a line for a parse error that the JDK's age may have caused, or the empty string. */
  static String remarkOnNewerSyntax(String source) {
    int running = Runtime.version().feature();
    return Stream.of(NewerSyntax.values())
        .filter(syntax -> syntax.release > running && syntax.mark.matcher(source).find())
        .map(syntax -> syntax.release)
        .max(Comparator.naturalOrder())
        .map(
            needed ->
                "The formatter parses with the running JDK "
                    + running
                    + ", and this file seems to use syntax of Java "
                    + needed
                    + ". If so, the code may be right: turnfmt needs to run on a newer JDK"
                    + " (JAVA_HOME).\n")
        .orElse("");
  }

  /**
   * Returns the syntax errors of a source, each as {@code file:line:column: message}. There are
   * none where this JDK cannot judge.
   */
  static String syntaxErrors(Source source) {
    String text = source.text().replaceFirst("^\uFEFF", "");
    return ModuleLayer.boot().findModule("jdk.compiler").isPresent()
            && remarkOnNewerSyntax(text).isEmpty()
        ? JavaParser.errors(String.valueOf(source.path().getFileName()), text)
        : "";
  }
}
