package dev.turnfmt.engine.legacy;

import static java.util.Objects.requireNonNull;

import dev.turnfmt.api.Source;
import dev.turnfmt.engine.chain.ChainResult;
import dev.turnfmt.engine.chain.Chains;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.report.Skip;
import dev.turnfmt.engine.store.Store;
import dev.turnfmt.engine.store.UserFiles;
import dev.turnfmt.engine.store.WorkingFiles;
import dev.turnfmt.engine.text.Contents;
import dev.turnfmt.engine.text.EditedLines;
import dev.turnfmt.engine.tools.NamedTool;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Keeps the formatting of a file that was not formatted before the agent came to the lines that it
 * edited, or away from it. It only looks, and writes nothing.
 */
public record LegacyPolicy(
    Chains chains, Store store, Config.LegacyFiles policy, boolean settling) {
  /** How often partial results are formatted, for all files together. */
  private static final int MAX_TRIALS = 8;

  /** A legacy file that formatting would change, and the search for a part of that change. */
  private record Untidy(ChainResult whole, SoundPart part) {}

  /**
   * Returns the results for those files that are legacy or may be; the others are left out.
   *
   * @param committed gives what files hold in {@code HEAD}
   */
  public Map<Path, ChainResult> apply(
      List<Source> sources,
      Map<Path, Source> earlier,
      Function<List<Source>, Map<Path, Source>> committed) {
    Map<Path, ChainResult> before = judge(earlier.values(), committed);
    List<Source> legacy = new ArrayList<>();
    List<Source> doubtful = new ArrayList<>();
    for (Source source : sources) {
      ChainResult verdict = before.get(source.path());
      if (verdict != null && !isClean(verdict)) {
        legacy.add(source);
      } else if (verdict != null && verdict.trail().incomplete()) {
        doubtful.add(source);
      }
    }
    Map<Path, ChainResult> results = new HashMap<>();
    for (ChainResult whole : look(doubtful, settling)) {
      results.put(whole.path(), asFarAsJudged(whole, requireNonNull(before.get(whole.path()))));
    }
    if (policy == Config.LegacyFiles.SKIP) {
      for (Source source : legacy) {
        List<NamedTool> linters = requireNonNull(before.get(source.path())).trail().linters();
        ChainResult.Trail onlyLinted =
            new ChainResult.Trail(List.of(), List.of(), linters, false, false);
        results.put(source.path(), new ChainResult.Spared(source, Skip.LEGACY, onlyLinted));
      }
      return results;
    }
    Map<Path, Untidy> untidy = new LinkedHashMap<>();
    for (ChainResult whole : look(legacy, settling)) {
      results.put(whole.path(), whole);
      if (whole.differs()) {
        byte[] beforeEdits = requireNonNull(earlier.get(whole.path())).bytes();
        EditedLines lines =
            new EditedLines(beforeEdits, whole.original().bytes(), whole.content().bytes());
        untidy.put(whole.path(), new Untidy(whole, new SoundPart(lines)));
      }
    }
    search(untidy);
    untidy.forEach((path, file) -> results.put(path, outcome(file)));
    return results;
  }

  /** Content that does not parse is judged by what was committed, and else counts as legacy. */
  private Map<Path, ChainResult> judge(
      Collection<Source> earlier, Function<List<Source>, Map<Path, Source>> committed) {
    Map<Path, ChainResult> verdicts = new HashMap<>();
    List<Source> unparsed = new ArrayList<>();
    for (ChainResult result : look(earlier, true)) {
      verdicts.put(result.path(), result);
      if (!parses(result)) {
        unparsed.add(result.original());
      }
    }
    look(committed.apply(unparsed).values(), true).stream()
        .filter(LegacyPolicy::isClean)
        .forEach(result -> verdicts.put(result.path(), result));
    return verdicts;
  }

  /** A formatter that was not yet ready to judge the earlier content may find it legacy. */
  private static ChainResult asFarAsJudged(ChainResult whole, ChainResult verdict) {
    if (verdict.trail().formatters().containsAll(whole.trail().formatters())) {
      return whole;
    }
    ChainResult.Trail unfinished =
        new ChainResult.Trail(
            List.of(), List.of(), whole.trail().linters(), whole.trail().heldBack(), true);
    return new ChainResult.Spared(whole.original(), Skip.UNAVAILABLE, unfinished);
  }

  private static boolean parses(ChainResult result) {
    return result.trail().faults().isEmpty() && !Contents.hasConflict(result.original().buffer());
  }

  private static boolean isClean(ChainResult result) {
    return !result.differs() && parses(result);
  }

  /**
   * A partial result is sound if formatting all of it gives what formatting the whole file gave:
   * then it is the same program.
   */
  private void search(Map<Path, Untidy> files) {
    for (int trial = 0; trial < MAX_TRIALS; trial++) {
      List<Source> proposals =
          files.values().stream()
              .filter(file -> file.part().isOpen())
              .map(file -> Source.of(file.whole().path(), file.part().proposal()))
              .toList();
      for (ChainResult again : look(proposals, settling)) {
        Untidy file = requireNonNull(files.get(again.path()));
        if (!(again instanceof ChainResult.Formatted)
            || again.trail().faults().size() > file.whole().trail().faults().size()) {
          file.part().reject(Optional.empty());
        } else if (UserFiles.same(again.content(), file.whole().content())) {
          file.part().accept();
        } else {
          file.part().reject(Optional.of(again.content().bytes()));
        }
      }
    }
  }

  private static ChainResult outcome(Untidy file) {
    Source original = file.whole().original();
    Source partial = Source.of(original.path(), file.part().result());
    return UserFiles.same(original, partial)
        ? new ChainResult.Spared(original, Skip.LEGACY, file.whole().trail())
        : new ChainResult.Formatted(original, partial, file.whole().trail());
  }

  private List<ChainResult> look(Collection<Source> contents, boolean withRemovingSteps) {
    return contents.isEmpty()
        ? List.of()
        : chains.run(contents, new WorkingFiles(store), withRemovingSteps);
  }
}
