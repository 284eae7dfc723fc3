package dev.turnfmt.engine.run;

import static java.util.stream.Collectors.toSet;

import dev.turnfmt.api.ChangeDetector;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.engine.base.FileTree;
import dev.turnfmt.engine.report.Skip;
import dev.turnfmt.engine.report.Summary;
import dev.turnfmt.engine.report.Tally;
import dev.turnfmt.engine.store.FileLocks;
import dev.turnfmt.engine.store.UserFiles;
import dev.turnfmt.engine.text.Contents;
import dev.turnfmt.engine.text.LineDiff;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Formats a set of files: plan, lock, read, format, write, report. It takes them a slice at a time,
 * so that memory stays bounded however many there are.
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

  private record Candidate(Path path, UserFiles.Stat stat) {}

  private final Workplace workplace;
  private final Mode mode;
  private final Tally tally = new Tally();
  private final List<Path> unfinished = new ArrayList<>();
  private final List<Path> heldBack = new ArrayList<>();

  public Flush(Workplace workplace, Mode mode) {
    this.workplace = workplace;
    this.mode = mode;
  }

  /**
   * Runs the flush.
   *
   * @param distrust why nothing may run, if that is so
   */
  public Result run(Collection<Path> files, Optional<String> distrust) {
    List<Candidate> candidates = plan(files);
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
    return new Result(
        Summary.of(tally, workplace.notices.take(), workplace.config), unfinished, heldBack);
  }

  private List<Candidate> plan(Collection<Path> files) {
    List<Candidate> candidates = new ArrayList<>();
    Map<Path, Boolean> isRealDirectory = new HashMap<>();
    Set<Path> resolved = new HashSet<>();
    for (Path queued : files) {
      // A link may have taken the place of the file or its directory since it was queued.
      UserFiles.Stat queuedStat = UserFiles.stat(queued);
      boolean moved =
          queuedStat.kind() == UserFiles.Kind.LINK
              || !isRealDirectory.computeIfAbsent(
                  FileTree.parent(queued), directory -> FileTree.real(directory).equals(directory));
      Candidate candidate = moved ? look(FileTree.real(queued)) : new Candidate(queued, queuedStat);
      if (resolved.add(candidate.path())) {
        refusal(candidate)
            .ifPresentOrElse(
                reason -> skip(candidate.path(), reason), () -> candidates.add(candidate));
      }
    }
    candidates.sort(Comparator.comparing(candidate -> candidate.path().toString()));
    return candidates;
  }

  private static Candidate look(Path path) {
    return new Candidate(path, UserFiles.stat(path));
  }

  private Optional<Skip> refusal(Candidate candidate) {
    UserFiles.Stat stat = candidate.stat();
    if (!stat.isFile()) {
      return Optional.of(stat.kind() == UserFiles.Kind.OTHER ? Skip.NOT_A_FILE : Skip.MISSING);
    }
    Optional<Skip> planned = workplace.planner.refusal(candidate.path());
    if (planned.isPresent()) {
      return planned;
    }
    if (stat.size() > workplace.config.maxFileBytes()) {
      return Optional.of(Skip.TOO_LARGE);
    }
    return stat.kind() == UserFiles.Kind.READ_ONLY_FILE && !mode.preview()
        ? Optional.of(Skip.READ_ONLY)
        : Optional.empty();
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
      List<Document> documents = new ArrayList<>();
      slice.forEach(candidate -> read(candidate).ifPresent(documents::add));
      format(documents);
    } finally {
      locked.get().close();
    }
  }

  private Optional<Document> read(Candidate candidate) {
    Skip reason;
    try {
      Source content =
          UserFiles.read(candidate.path(), candidate.stat(), workplace.config.maxFileBytes());
      if (UserFiles.size(content) > workplace.config.maxFileBytes()) {
        reason = Skip.TOO_LARGE;
      } else if (Contents.isBinary(content.buffer())) {
        reason = Skip.BINARY;
      } else if (Contents.hasConflict(content.buffer())) {
        reason = Skip.CONFLICT_MARKERS;
      } else {
        return Optional.of(new Document(content, candidate.stat().permissions(), mode.preview()));
      }
    } catch (IOException e) {
      reason = UserFiles.stat(candidate.path()).isFile() ? Skip.UNREADABLE : Skip.MISSING;
    }
    skip(candidate.path(), reason);
    return Optional.empty();
  }

  private void format(List<Document> documents) {
    Chains.run(workplace, documents, mode.settling());
    if (workplace.cancellation.isRequested()) {
      documents.forEach(document -> skip(document.path, Skip.CANCELLED));
      return;
    }
    Document.save(documents, workplace);
    Set<Document> changed = changed(documents);
    documents.forEach(document -> report(document, changed.contains(document)));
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
