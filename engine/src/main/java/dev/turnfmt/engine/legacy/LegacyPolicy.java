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
import dev.turnfmt.engine.text.EditedLines;
import dev.turnfmt.engine.tools.NamedTool;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Keeps the formatting of a file that was not formatted before the agent came to the lines that it
 * edited, or away from it. It only looks, and writes nothing.
 */
public record LegacyPolicy(
    Chains chains, Store store, Config.LegacyFiles policy, boolean settling) {
  /** A legacy file that formatting would change, and the parts of that change. */
  private record Untidy(ChainResult whole, EditedLines lines) {}

  /** Returns the results for the legacy files among these; the others are left out. */
  public Map<Path, ChainResult> apply(List<Source> sources, Map<Path, Source> earlier) {
    Map<Path, ChainResult> before = new HashMap<>();
    look(earlier.values(), true).stream()
        .filter(ChainResult::differs)
        .forEach(result -> before.put(result.path(), result));
    List<Source> legacy =
        sources.stream().filter(source -> before.containsKey(source.path())).toList();
    Map<Path, ChainResult> results = new HashMap<>();
    if (policy == Config.LegacyFiles.SKIP) {
      for (Source source : legacy) {
        List<NamedTool> linters = requireNonNull(before.get(source.path())).trail().linters();
        ChainResult.Trail onlyLinted =
            new ChainResult.Trail(List.of(), List.of(), linters, false, false);
        results.put(source.path(), new ChainResult.Spared(source, Skip.LEGACY, onlyLinted));
      }
      return results;
    }
    List<Untidy> open = new ArrayList<>();
    for (ChainResult whole : look(legacy, settling)) {
      Source now = whole.original();
      results.put(
          now.path(),
          whole.differs() ? new ChainResult.Spared(now, Skip.LEGACY, whole.trail()) : whole);
      if (whole.differs()) {
        byte[] beforeEdits = requireNonNull(earlier.get(now.path())).bytes();
        open.add(
            new Untidy(whole, new EditedLines(beforeEdits, now.bytes(), whole.content().bytes())));
      }
    }
    acceptSound(acceptSound(open, EditedLines::narrowly, results), EditedLines::broadly, results);
    return results;
  }

  /**
   * A partial result is sound if formatting all of it gives what formatting the whole file gave:
   * then it is the same program.
   *
   * @return the files whose partial result was not
   */
  private List<Untidy> acceptSound(
      List<Untidy> files, Function<EditedLines, byte[]> choice, Map<Path, ChainResult> results) {
    Map<Source, Untidy> partial = new LinkedHashMap<>();
    for (Untidy file : files) {
      Source content = Source.of(file.whole().path(), choice.apply(file.lines()));
      if (!UserFiles.same(file.whole().original(), content)) {
        partial.put(content, file);
      }
    }
    for (ChainResult again : look(partial.keySet(), settling)) {
      ChainResult whole = requireNonNull(partial.get(again.original())).whole();
      if (again instanceof ChainResult.Formatted
          && again.trail().faults().size() <= whole.trail().faults().size()
          && UserFiles.same(again.content(), whole.content())) {
        results.put(
            whole.path(),
            new ChainResult.Formatted(whole.original(), again.original(), whole.trail()));
        partial.remove(again.original());
      }
    }
    return List.copyOf(partial.values());
  }

  private List<ChainResult> look(Collection<Source> contents, boolean withRemovingSteps) {
    return chains.run(contents, new WorkingFiles(store), withRemovingSteps);
  }
}
