package dev.turnfmt.engine;

import static java.util.stream.Collectors.toMap;

import dev.turnfmt.api.Context;
import dev.turnfmt.api.TextFormatter;
import dev.turnfmt.testing.Scratch;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A scratch project and an engine, with shorthand for playing an agent. */
abstract class EngineCase {
  static final String MESSY = Scratch.MESSY;
  static final String TIDY = Scratch.TIDY;

  @RegisterExtension final Scratch project = new Scratch();
  final Engine.Builder builder = Engine.builder();
  private Engine engine;

  @AfterEach
  void closeEngine() {
    engine().close();
  }

  Engine engine() {
    if (engine == null) {
      engine = builder.build();
    }
    return engine;
  }

  /** Writes a config in which {@code tidy} is declared. */
  void config(String chains, String formatters, String... settings) {
    project.config(
        "'formatters': {'tidy': {'command': ['tidy']}, "
            + formatters
            + "}, 'chains': {"
            + chains
            + "}, "
            + String.join(", ", settings));
  }

  Session.Builder session() {
    return engine().session(project.root, project.env);
  }

  Session open() {
    return session().trusted(true).open();
  }

  void write(Session session, String path, String content) {
    ToolUse use = ToolUse.of(path, "write", Map.of("path", path));
    session.toolCall(use);
    project.write(path, content);
    session.toolResult(use, "", false);
  }

  void run(Session session, String command) {
    ToolUse use = ToolUse.of(command, "bash", Map.of("command", command));
    session.toolCall(use);
    session.toolResult(use, project.sh(command), false);
  }

  /** Writes files, given as path and content in turn, and flushes. */
  Report turn(Session session, String... files) {
    for (int at = 0; at < files.length; at += 2) {
      write(session, files[at], files[at + 1]);
    }
    return session.flush();
  }

  Report turn(String... files) {
    return turn(open(), files);
  }

  static Map<String, String> skipped(Report report) {
    return report.skipped().stream().collect(toMap(Report.Skipped::path, Report.Skipped::reason));
  }

  static TextFormatter textFormatter(String id, UnaryOperator<String> format) {
    return new TextFormatter() {
      @Override
      public String id() {
        return id;
      }

      @Override
      public String format(String text, Path file, Context context) {
        return format.apply(text);
      }
    };
  }

  static String squeeze(String text) {
    return text.replaceAll(" +", " ");
  }
}
