package dev.turnfmt.engine.flush;

import static java.util.Objects.requireNonNull;

import dev.turnfmt.api.Source;
import dev.turnfmt.engine.report.Skip;
import dev.turnfmt.engine.sandbox.Sandbox;
import dev.turnfmt.engine.select.Exemption;
import dev.turnfmt.engine.select.Selector;
import dev.turnfmt.engine.store.UserFiles;
import dev.turnfmt.engine.store.WorkingFiles;
import dev.turnfmt.engine.text.Contents;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.Misnamed;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;

/** Decides which files a flush takes, and reads them. */
public final class Intake {
  /** Fewer do not repay the hand-over. */
  private static final int FILES_PER_THREAD = 250;

  /** A file that has passed every check that needs no reading. */
  record Candidate(Path path, UserFiles.Stat stat) {}

  /**
   * One file as a flush would meet it.
   *
   * @param content empty if the file is refused unread
   * @param refusal why it would be skipped before any tool saw it
   */
  public record Look(Source content, Optional<Skip> refusal) {}

  private final Selector selector;
  private final int maxFileBytes;
  private final boolean preview;
  private final BiConsumer<Path, Skip> onSkip;

  Intake(Selector selector, int maxFileBytes, boolean preview, BiConsumer<Path, Skip> onSkip) {
    this.selector = selector;
    this.maxFileBytes = maxFileBytes;
    this.preview = preview;
    this.onSkip = onSkip;
  }

  /** Reads one file as a flush does, without opening it for writing. */
  public static Look look(Path file, Selector selector, int maxFileBytes) {
    List<Skip> reasons = new ArrayList<>();
    Intake intake = new Intake(selector, maxFileBytes, false, (path, why) -> reasons.add(why));
    List<Candidate> selected = intake.select(List.of(file));
    return selected.isEmpty() ? unread(file, reasons.get(0)) : intake.load(selected.get(0));
  }

  /** Returns the files that may be formatted, in the order of their paths. */
  List<Candidate> select(Collection<Path> files) {
    List<Candidate> candidates = new ArrayList<>();
    Map<Path, Boolean> isRealDirectory = new HashMap<>();
    Set<Path> seen = new HashSet<>();
    for (Path queued : files) {
      // A link may have taken the place of the file or its directory since it was queued.
      Candidate asQueued = candidate(queued);
      boolean moved =
          asQueued.stat().kind() == UserFiles.Kind.LINK
              || !isRealDirectory.computeIfAbsent(
                  FileTree.parent(queued), directory -> FileTree.real(directory).equals(directory));
      Candidate candidate = moved ? candidate(FileTree.real(queued)) : asQueued;
      if (seen.add(candidate.path())) {
        refusal(candidate)
            .ifPresentOrElse(
                reason -> onSkip.accept(candidate.path(), reason), () -> candidates.add(candidate));
      }
    }
    candidates.sort(Comparator.comparing(candidate -> candidate.path().toString()));
    return candidates;
  }

  /** Reads files, and opens them for writing unless the result is only looked at. */
  List<Source> read(List<Candidate> candidates, WorkingFiles disk, Sandbox threads) {
    List<List<Candidate>> parts = new ArrayList<>();
    for (int at = 0; at < candidates.size(); at += FILES_PER_THREAD) {
      parts.add(candidates.subList(at, Math.min(candidates.size(), at + FILES_PER_THREAD)));
    }
    Map<Path, Look> looks = new ConcurrentHashMap<>();
    threads.inParallel(parts, part -> part.forEach(each -> looks.put(each.path(), load(each))));
    List<Source> sources = new ArrayList<>(candidates.size());
    for (Candidate candidate : candidates) {
      Look look = requireNonNull(looks.get(candidate.path()));
      look.refusal().ifPresent(reason -> onSkip.accept(candidate.path(), reason));
      if (look.refusal().isEmpty()) {
        sources.add(look.content());
        if (!preview) {
          disk.open(look.content(), candidate.stat());
        }
      }
    }
    return sources;
  }

  /** Says whether a flush takes a path, whatever the work tree holds there. */
  boolean admits(Path file) {
    Optional<Skip> refusal =
        selector
            .refusal(file)
            .or(() -> Optional.of(Skip.NAME_ENCODING).filter(any -> Misnamed.is(file)));
    refusal.ifPresent(reason -> onSkip.accept(file, reason));
    return refusal.isEmpty();
  }

  boolean admits(Source content) {
    Optional<Skip> refusal = refusal(content);
    refusal.ifPresent(reason -> onSkip.accept(content.path(), reason));
    return refusal.isEmpty();
  }

  private Look load(Candidate candidate) {
    Path path = candidate.path();
    try {
      Source content = UserFiles.read(path, candidate.stat(), maxFileBytes);
      return new Look(content, refusal(content));
    } catch (IOException e) {
      return unread(path, UserFiles.stat(path).isFile() ? Skip.UNREADABLE : Skip.MISSING);
    }
  }

  private static Look unread(Path file, Skip reason) {
    return new Look(Source.of(file, new byte[0]), Optional.of(reason));
  }

  private static Candidate candidate(Path path) {
    return new Candidate(path, UserFiles.stat(path));
  }

  private Optional<Skip> refusal(Candidate candidate) {
    if (Misnamed.is(candidate.path())) {
      return selector.refusal(candidate.path()).or(() -> Optional.of(Skip.NAME_ENCODING));
    }
    UserFiles.Stat stat = candidate.stat();
    if (!stat.isFile()) {
      return Optional.of(stat.kind() == UserFiles.Kind.OTHER ? Skip.NOT_A_FILE : Skip.MISSING);
    }
    Optional<Skip> planned = selector.refusal(candidate.path());
    if (planned.isPresent()) {
      return planned;
    }
    if (stat.size() > maxFileBytes) {
      return Optional.of(Skip.TOO_LARGE);
    }
    return stat.kind() == UserFiles.Kind.READ_ONLY_FILE && !preview
        ? Optional.of(Skip.READ_ONLY)
        : Optional.empty();
  }

  private Optional<Skip> refusal(Source content) {
    if (UserFiles.size(content) > maxFileBytes) {
      return Optional.of(Skip.TOO_LARGE);
    }
    if (Contents.isBinary(content.buffer())) {
      return Optional.of(Skip.BINARY);
    }
    return Contents.hasConflict(content.buffer())
        ? Optional.of(Skip.CONFLICT_MARKERS)
        : selector.exemption(content).map(Exemption::reason);
  }
}
