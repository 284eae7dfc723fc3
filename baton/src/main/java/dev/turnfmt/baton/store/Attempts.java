package dev.turnfmt.baton.store;

import dev.turnfmt.platform.FileTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/**
 * The attempts of one run. Each has a folder, in which its record lies until it comes to an end of
 * its own; then the record moves to {@code steps}, and its output to {@code outputs}.
 */
public record Attempts(Path run) {
  private static final int MAX_SLUG = 40;
  private static final String DRAFT = "unfinished.json";

  /** Gives an attempt the next number, and makes its folder. */
  public Attempt open(Attempt.Visit visit, Attempt.Actor actor, Instant now) throws IOException {
    String slug = visit.step().replaceAll("[^A-Za-z0-9_]+", "-");
    String name =
        String.format(
            Locale.ROOT,
            "%03d-%s",
            files().size() + 1,
            slug.substring(0, Math.min(MAX_SLUG, slug.length())));
    Attempt attempt = new Attempt(name, visit, actor, now);
    save(StepRecord.unfinished(attempt, Outcome.RUNNING, now, Usage.NONE));
    return attempt;
  }

  /** Returns the folder of an attempt's prompt and transcript. */
  public Path folder(Attempt attempt) {
    return run.resolve("attempts").resolve(attempt.name());
  }

  /** Stores the output and the record of an attempt that has ended, or only that it was stopped. */
  public StepRecord close(
      Attempt attempt, Instant at, int exitCode, Envelope envelope, String output, Usage usage)
      throws IOException {
    if (envelope.outcome() == Outcome.STOPPED) {
      return save(StepRecord.unfinished(attempt, Outcome.STOPPED, at, usage));
    }
    Path file = run.resolve("outputs").resolve(attempt.name() + ".md");
    StateFiles.write(file, output);
    return save(new StepRecord(attempt, at, exitCode, envelope, file.toString(), usage));
  }

  public StepRecord save(StepRecord record) throws IOException {
    Path draft = folder(record.attempt()).resolve(DRAFT);
    String text = record.toJson().toPrettyString() + "\n";
    if (record.outcome().isEnd()) {
      StateFiles.write(run.resolve("steps").resolve(record.attempt().name() + ".json"), text);
      Files.deleteIfExists(draft);
    } else {
      StateFiles.write(draft, text);
    }
    return record;
  }

  /** Returns all records in the order of their starts. */
  public List<StepRecord> all() {
    return files().entrySet().stream()
        .map(entry -> read(entry.getKey(), entry.getValue()))
        .sorted(Comparator.comparing(record -> record.attempt().startedAt()))
        .toList();
  }

  public Usage usage() {
    return Usage.sum(all().stream().map(StepRecord::usage));
  }

  private Map<String, Path> files() {
    Map<String, Path> byName = new TreeMap<>();
    StateFiles.list(run.resolve("attempts")).stream()
        .filter(folder -> Files.exists(folder.resolve(DRAFT)))
        .forEach(folder -> byName.put(FileTree.name(folder), folder.resolve(DRAFT)));
    StateFiles.list(run.resolve("steps"))
        .forEach(file -> byName.put(FileTree.name(file).replaceFirst("\\.json$", ""), file));
    return byName;
  }

  /** A damaged record must not cost the run, nor go unseen. */
  private static StepRecord read(String name, Path file) {
    try {
      return StepRecord.read(name, StateFiles.read(file));
    } catch (IOException e) {
      ObjectNode damaged =
          JsonNodeFactory.instance.objectNode().put("stepName", name).put("exitCode", -1);
      damaged.putObject("envelope").put("summary", file + " cannot be read: " + e.getMessage());
      return StepRecord.read(name, damaged);
    }
  }
}
