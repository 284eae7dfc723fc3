package dev.turnfmt.benchmarks.micro;

import dev.turnfmt.api.Context;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.List;

/** A project of 4 KB files, and a session on it whose formatter costs next to nothing. */
final class Workspace implements AutoCloseable {
  private static final int FILE_BYTES = 4096;

  private record Trivial(String id, boolean changes) implements Formatter {
    @Override
    public List<Outcome> format(List<Source> sources, Context context) {
      return sources.stream().map(this::format).toList();
    }

    private Outcome format(Source source) {
      return changes
          ? Outcome.formatted(SourceText.flipFirstLetter(source.bytes()))
          : Outcome.unchanged();
    }
  }

  private final Scratch project = new Scratch();
  private final List<Path> files = new ArrayList<>();
  private final boolean changes;
  private final Engine engine;
  private final Session session;

  /** With {@code changes}, every flush rewrites every file. */
  Workspace(int fileCount, boolean changes) {
    this.changes = changes;
    for (int index = 0; index < fileCount; index++) {
      files.add(project.write(SourceText.path(index), SourceText.of(FILE_BYTES, index)));
    }
    project.config("'chains': {'.ts': ['trivial']}");
    engine = Engine.builder().add(new Trivial("trivial", changes)).build();
    session = engine.session(project.root, project.env).trusted(true).warmUp(false).open();
  }

  void touchAll() {
    session.touch(files);
  }

  /** Flushes, and insists that every file was dealt with. */
  Report flush() {
    Report report = session.flush();
    if ((changes ? report.changed() : report.unchanged()).size() != files.size()) {
      throw new IllegalStateException("the flush left files out: " + report);
    }
    return report;
  }

  /**
   * Does the least that any flush must: reads and hashes each file, and writes it if it changes.
   */
  int plainLoop() throws IOException, NoSuchAlgorithmException {
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    int checksum = 0;
    for (Path file : files) {
      byte[] content = Files.readAllBytes(file);
      checksum += digest.digest(content)[0];
      if (changes) {
        Files.write(file, SourceText.flipFirstLetter(content));
      }
    }
    return checksum;
  }

  @Override
  public void close() {
    engine.close();
    project.close();
  }
}
