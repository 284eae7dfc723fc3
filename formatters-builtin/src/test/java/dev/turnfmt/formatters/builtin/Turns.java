package dev.turnfmt.formatters.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.FormatRequest;
import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import dev.turnfmt.testing.Scratch;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** One session in a scratch project, in which every file goes to one tool. */
public final class Turns implements AfterEachCallback, AutoCloseable {
  public final Scratch project = new Scratch();
  private final Engine engine = Engine.builder().build();
  private Session session;

  public Turns(String formatter) {
    project.config("'chains': {'*': ['" + formatter + "']}, 'commandTimeoutMs': 60000");
  }

  /** Writes files and flushes. */
  public Report play(Map<String, String> files) {
    session()
        .touch(
            files.entrySet().stream()
                .map(file -> project.write(file.getKey(), file.getValue()))
                .toList());
    return session.flush();
  }

  /** Says what would change in files that exist. */
  public Report check(String... paths) {
    return session().format(FormatRequest.of(Stream.of(paths).map(Path::of).toList()).checkOnly());
  }

  private Session session() {
    if (session == null) {
      session = engine.session(project.root, project.env).trusted(true).open();
    }
    return session;
  }

  /** Ends the work, so that formatters that remove code run. */
  public Report settle() {
    return session.settle();
  }

  /** Returns what a turn without failures makes of a file. */
  public String format(String path, String text) {
    assertThat(play(Map.of(path, text)).failures())
        .extracting(failure -> failure.output())
        .isEmpty();
    return project.read(path);
  }

  /** Returns the output of the one failure of a turn. */
  public String failure(String path, String text) {
    Report report = play(Map.of(path, text));
    assertThat(report.failures()).hasSize(1);
    return report.failures().get(0).output();
  }

  @Override
  public void afterEach(ExtensionContext context) {
    close();
  }

  @Override
  public void close() {
    if (session != null) {
      session.close();
    }
    engine.close();
    project.close();
  }
}
