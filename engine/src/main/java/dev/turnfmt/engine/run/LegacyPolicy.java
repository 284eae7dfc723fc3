package dev.turnfmt.engine.run;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.turnfmt.api.Source;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.store.UserFiles;
import dev.turnfmt.engine.text.EditedLines;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Keeps the formatting of a file that was not formatted before the agent came to the lines that it
 * edited, or away from it.
 */
final class LegacyPolicy {
  private final Workplace workplace;
  private final boolean settling;

  LegacyPolicy(Workplace workplace, boolean settling) {
    this.workplace = workplace;
    this.settling = settling;
  }

  /** Deals with the legacy files among these, and closes them to formatters. */
  void apply(List<Document> documents, Map<Path, Source> earlier) {
    Map<Path, Document> formattedEarlier = preview(earlier.values(), true);
    List<Document> legacy =
        documents.stream()
            .filter(
                document -> {
                  Document before = formattedEarlier.get(document.path);
                  return before != null && before.differs();
                })
            .toList();
    for (Document document : legacy) {
      document.claimed = true;
      document.legacy = true;
    }
    if (workplace.config.legacyFiles() == Config.LegacyFiles.EDITED_LINES) {
      formatEditedLines(legacy, earlier);
    }
  }

  private void formatEditedLines(List<Document> legacy, Map<Path, Source> earlier) {
    Map<Path, Document> whole =
        preview(legacy.stream().map(document -> document.current).toList(), settling);
    Map<Document, EditedLines> open = new LinkedHashMap<>();
    for (Document document : legacy) {
      Document full = requireNonNull(whole.get(document.path));
      document.faults.addAll(full.faults);
      document.formatters.addAll(full.formatters);
      document.heldBack = full.heldBack;
      document.legacy = full.differs();
      if (full.differs()) {
        open.put(
            document,
            new EditedLines(
                requireNonNull(earlier.get(document.path)).bytes(),
                document.current.bytes(),
                full.current.bytes()));
      }
    }
    acceptSound(open, EditedLines::narrowly, whole);
    acceptSound(open, EditedLines::broadly, whole);
  }

  /**
   * A partial result is sound if formatting all of it gives what formatting the whole file gave:
   * then it is the same program.
   */
  private void acceptSound(
      Map<Document, EditedLines> open,
      Function<EditedLines, byte[]> choice,
      Map<Path, Document> whole) {
    Map<Document, Source> partial = new LinkedHashMap<>();
    open.forEach(
        (document, lines) -> partial.put(document, Source.of(document.path, choice.apply(lines))));
    partial.entrySet().removeIf(each -> UserFiles.same(each.getKey().current, each.getValue()));
    open.keySet().retainAll(partial.keySet());
    Map<Path, Document> checked = preview(partial.values(), settling);
    partial.forEach(
        (document, result) -> {
          Document again = requireNonNull(checked.get(document.path));
          Document full = requireNonNull(whole.get(document.path));
          if (again.withdrawn == null
              && again.faults.size() <= full.faults.size()
              && UserFiles.same(again.current, full.current)) {
            document.current = result;
            open.remove(document);
          }
        });
  }

  private Map<Path, Document> preview(Collection<Source> contents, boolean withRemovingSteps) {
    List<Document> documents =
        contents.stream().map(content -> new Document(content, Set.of(), true)).toList();
    Chains.run(workplace, documents, withRemovingSteps);
    return documents.stream().collect(toMap(document -> document.path, Function.identity()));
  }
}
