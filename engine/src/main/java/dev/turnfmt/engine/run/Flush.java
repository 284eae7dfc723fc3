package dev.turnfmt.engine.run;

import static java.util.stream.Collectors.toSet;

import dev.turnfmt.api.ChangeDetector;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.report.Skip;
import dev.turnfmt.engine.report.Summary;
import dev.turnfmt.engine.report.Tally;
import dev.turnfmt.engine.run.Intake.Candidate;
import dev.turnfmt.engine.store.FileLocks;
import dev.turnfmt.engine.text.LineDiff;
import dev.turnfmt.engine.tools.NamedTool;
import dev.turnfmt.platform.FileTree;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Formats a set of files: plan, lock, read, format, write, lint, report. It takes them a slice at a
 * time, so that memory stays bounded however many there are.
 */
public final class Flush {
  private static final long SLICE_BYTES = 12 << 20;

  /** Small enough for a progress bar to move, and large enough to spread a command's start. */
  private static final int WATCHED_SLICE_FILES = 200;

  private static final Duration MIN_LOCK_PATIENCE = Duration.ofSeconds(10);

  /**
   * What came of it.
   *
   * @param unfinished the files that stay queued
   * @param heldBack the files that wait for a settle
   */
  public record Result(Summary summary, List<Path> unfinished, List<Path> heldBack) {}

  private final Workplace workplace;
  private final Mode mode;
  private final SessionMemory memory;
  private final Intake intake;
  private final Map<Diagnostic, Runnable> onceTold = new ConcurrentHashMap<>();
  private final Tally tally = new Tally();
  private final List<Path> unfinished = new ArrayList<>();
  private final List<Path> heldBack = new ArrayList<>();

  public Flush(Workplace workplace, Mode mode, SessionMemory memory) {
    this.memory = memory;
    this.workplace = workplace;
    this.mode = mode;
    this.intake = new Intake(workplace, mode.preview(), this::skip);
  }

  /**
   * Runs the flush.
   *
   * @param distrust why nothing may run, if that is so
   */
  public Result run(Collection<Path> files, Optional<String> distrust) {
    List<Candidate> candidates = intake.select(files);
    if (distrust.isPresent() && !candidates.isEmpty()) {
      workplace.notices.once(distrust.get());
      candidates.forEach(candidate -> skip(candidate.path(), Skip.UNTRUSTED));
    } else {
      for (int done = 0; done < candidates.size(); ) {
        int end = endOfSlice(candidates, done);
        runSlice(candidates.subList(done, end));
        mode.onProgress().ifPresent(listener -> listener.accept(end, candidates.size()));
        done = end;
      }
    }
    Summary summary = Summary.of(tally, workplace.notices.take(), workplace.config);
    // A finding that did not fit in the message is told at the file's next flush.
    summary
        .findingsInMessage()
        .forEach(finding -> onceTold.getOrDefault(finding.diagnostic(), () -> {}).run());
    return new Result(summary, unfinished, heldBack);
  }

  private int endOfSlice(List<Candidate> candidates, int start) {
    int last =
        mode.onProgress().isPresent()
            ? Math.min(candidates.size(), start + WATCHED_SLICE_FILES)
            : candidates.size();
    int end = start;
    for (long bytes = 0; end < last && bytes < SLICE_BYTES; end++) {
      bytes += candidates.get(end).stat().size();
    }
    return end;
  }

  private void runSlice(List<Candidate> slice) {
    List<Path> paths = slice.stream().map(Candidate::path).toList();
    Optional<FileLocks.Held> locked;
    try {
      locked =
          workplace
              .store
              .locks()
              .lock(
                  paths,
                  MIN_LOCK_PATIENCE.plus(workplace.config.commandTimeout()),
                  workplace.cancellation);
    } catch (IOException e) {
      workplace.notices.once(
          "Nothing is formatted, because turnfmt cannot keep locks and backups ("
              + FileTree.describe(e)
              + "). Point XDG_STATE_HOME at a writable directory.");
      paths.forEach(path -> skip(path, Skip.UNAVAILABLE));
      return;
    }
    if (locked.isEmpty()) {
      paths.forEach(
          path -> skip(path, workplace.cancellation.isRequested() ? Skip.CANCELLED : Skip.BUSY));
      return;
    }
    try {
      format(intake.read(slice));
    } finally {
      locked.get().close();
    }
  }

  private void format(List<Document> documents) {
    if (workplace.config.legacyFiles() != Config.LegacyFiles.WHOLE && !mode.wholeFiles()) {
      new LegacyPolicy(workplace, mode.settling())
          .apply(
              documents,
              workplace.earlierContent(
                  memory, documents.stream().map(document -> document.current).toList()));
    }
    Chains.run(workplace, documents, mode.settling());
    if (workplace.cancellation.isRequested()) {
      documents.forEach(document -> skip(document.path, Skip.CANCELLED));
      return;
    }
    Document.save(documents, workplace);
    lint(documents);
    Set<Document> changed = changed(documents);
    documents.forEach(document -> report(document, changed.contains(document)));
  }

  private void lint(List<Document> documents) {
    Map<NamedTool, List<Source>> booked = new LinkedHashMap<>();
    for (Document document : documents) {
      if (document.withdrawn == null) {
        document.linters.forEach(
            linter ->
                booked.computeIfAbsent(linter, unused -> new ArrayList<>()).add(document.onDisk));
      }
    }
    Map<String, List<Diagnostic>> found = new ConcurrentHashMap<>();
    workplace.inParallel(
        booked.entrySet(),
        each -> {
          LintRun run = new LintRun(workplace, each.getKey(), each.getValue());
          if (mode.byPerson()) {
            found.put(each.getKey().name(), run.allFindings());
          } else {
            Map<Diagnostic, Runnable> untold = run.untoldFindings(memory);
            onceTold.putAll(untold);
            found.put(each.getKey().name(), List.copyOf(untold.keySet()));
          }
        });
    new TreeMap<>(found)
        .forEach(
            (linter, findings) ->
                findings.forEach(
                    finding ->
                        tally.found(
                            new Tally.Finding(
                                linter, workplace.relative(finding.path()), finding))));
  }

  private Set<Document> changed(List<Document> documents) {
    List<Document> differing = documents.stream().filter(Document::differs).toList();
    ChangeDetector detector =
        workplace.services.providers().changeDetector(workplace.config.changeDetector());
    // Bytes that differ have different digests, so the default needs no asking.
    if (differing.isEmpty() || detector instanceof Sha256Detector) {
      return new HashSet<>(differing);
    }
    try {
      return workplace.watchdog.call(
          new Lease(),
          () ->
              differing.stream()
                  .filter(
                      document ->
                          !Arrays.equals(
                              detector.fingerprint(document.original),
                              detector.fingerprint(document.current)))
                  .collect(toSet()));
    } catch (ToolException e) {
      workplace.notices.once(
          "The change detector "
              + workplace.config.changeDetector()
              + " failed, so bytes are compared instead: "
              + e.getMessage());
      return new HashSet<>(differing);
    }
  }

  private void report(Document document, boolean changed) {
    String path = workplace.relative(document.path);
    document.faults.forEach(fault -> tally.failed(path, fault));
    if (document.heldBack) {
      heldBack.add(document.path);
    }
    if (document.withdrawn != null) {
      skip(document.path, document.withdrawn);
      return;
    }
    if (!document.formatters.isEmpty()) {
      tally.ranOnFile(document.formatters);
    }
    if (changed) {
      tally.changed(path);
      mode.onDiff()
          .ifPresent(
              listener ->
                  listener.accept(
                      path,
                      LineDiff.unified(
                          path, document.original.text(), document.current.text(), 3)));
      if (workplace.config.steerWithDiff()) {
        tally.diff(
            () -> LineDiff.unified(path, document.original.text(), document.current.text(), 1));
      }
    } else if (document.legacy) {
      skip(document.path, Skip.LEGACY);
    } else if (document.formatters.isEmpty() && document.linters.isEmpty() && !document.heldBack) {
      skip(document.path, document.passedOver);
    } else if (document.faults.isEmpty()) {
      tally.unchanged(path);
    }
  }

  private void skip(Path file, Skip reason) {
    tally.skipped(workplace.relative(file), reason);
    if (reason.staysQueued()) {
      unfinished.add(file);
    }
  }
}
