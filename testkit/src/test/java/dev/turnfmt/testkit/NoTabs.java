package dev.turnfmt.testkit;

import dev.turnfmt.api.Context;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Linter;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A lawful linter, of which a test overrides one part. */
class NoTabs implements Linter {
  static final Map<String, List<String>> EXAMPLES =
      Map.of("a\n", List.of(), "\tb\n", List.of("1:1: error"), "c\nc\t\n", List.of("2:2: error"));

  static List<Diagnostic> findings(Path file, String text) {
    List<String> lines = text.lines().toList();
    return IntStream.range(0, lines.size())
        .filter(at -> lines.get(at).contains("\t"))
        .mapToObj(at -> tab(file, at + 1, lines.get(at).indexOf('\t') + 1))
        .toList();
  }

  static Diagnostic tab(Path file, int line, int column) {
    return Diagnostic.of(file, line, column, Diagnostic.Severity.ERROR, "a tab").withRule("tabs");
  }

  @Override
  public String id() {
    return "no-tabs";
  }

  @Override
  public List<Diagnostic> lint(List<Source> sources, Context context) throws ToolException {
    return context.lintEach(sources, source -> findings(source.path(), source.text()));
  }
}
