package dev.turnfmt.engine.run;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Source;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.engine.report.Fault;
import dev.turnfmt.engine.report.Skip;
import dev.turnfmt.engine.store.Store;
import dev.turnfmt.engine.store.UserFiles;
import dev.turnfmt.engine.tools.NamedTool;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One file on its way through its chains. One batch at a time has it, and hands it on through a
 * future or a lease, so it needs no lock of its own.
 */
final class Document {
  final Path path;
  final Source original;
  final Set<PosixFilePermission> permissions;

  /** Whether the result is only looked at, so that the real file must not be written. */
  final boolean preview;

  final List<Fault> faults = new ArrayList<>(0);
  final List<String> formatters = new ArrayList<>(1);
  final List<NamedTool> linters = new ArrayList<>(0);

  /** The content after the steps so far. */
  Source current;

  /** What the engine last saw in the file, or wrote to it. */
  Source onDisk;

  boolean claimed;
  boolean heldBack;

  /** Whether {@code legacyFiles} keeps formatting away from it. */
  boolean legacy;

  /** Why no further step may touch it. */
  @Nullable Skip withdrawn;

  /** Why a formatter passed it over; it counts only if no other took it. */
  Skip passedOver = Skip.NO_CHAIN;

  Document(Source content, Set<PosixFilePermission> permissions, boolean preview) {
    this.path = content.path();
    this.original = content;
    this.current = content;
    this.onDisk = content;
    this.permissions = permissions;
    this.preview = preview;
  }

  boolean differs() {
    return !UserFiles.same(original, current);
  }

  boolean isOpenToFormatters() {
    return withdrawn == null && !claimed;
  }

  /** Writes the current content of the documents whose files are behind. */
  static void save(List<Document> documents, Workplace workplace) {
    List<Document> behind = new ArrayList<>();
    for (Document document : documents) {
      if (!document.preview
          && document.withdrawn == null
          && !UserFiles.same(document.onDisk, document.current)) {
        behind.add(document);
      }
    }
    if (behind.isEmpty()) {
      return;
    }
    List<Store.Written> results =
        workplace.store.replace(
            behind.stream().map(each -> new Store.Replacement(each.onDisk, each.current)).toList());
    for (int at = 0; at < behind.size(); at++) {
      behind.get(at).saved(results.get(at), workplace.config);
    }
  }

  private void saved(Store.Written result, Config config) {
    if (result instanceof Store.Written.Failed failed) {
      current = onDisk;
      faults.add(
          Fault.of(
              "turnfmt",
              CommandResult.exited(1, "", "The result was not written: " + failed.cause()),
              config));
    } else if (result instanceof Store.Written.EditedMeanwhile) {
      withdrawn = Skip.EDITED_MEANWHILE;
    } else {
      onDisk = current;
    }
  }
}
