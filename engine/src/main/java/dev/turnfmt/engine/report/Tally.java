package dev.turnfmt.engine.report;

import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.platform.Visible;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Supplier;

/**
 * What a flush has come to so far. Paths are relative to the working directory. Only one thread
 * adds to it.
 */
public final class Tally {
  /** Past this many, failures are listed without their output, which bounds memory. */
  private static final int MAX_DETAILED_FAULTS = 200;

  public record Skipped(String path, Skip reason) {}

  /** A diagnostic, with the text of its line. */
  public record Finding(String linter, String path, Diagnostic diagnostic, String lineText) {
    public boolean isError() {
      return diagnostic.severity() == Diagnostic.Severity.ERROR;
    }
  }

  final List<String> changed = new ArrayList<>();
  final List<String> changedForModel = new ArrayList<>();
  final List<String> unchanged = new ArrayList<>();
  final List<Skipped> skipped = new ArrayList<>();
  final Map<Fault, SortedSet<String>> faults = new LinkedHashMap<>();
  final List<Finding> findings = new ArrayList<>();
  final Set<String> labels = new LinkedHashSet<>();
  final StringBuilder diffs = new StringBuilder();
  final boolean preview;
  int formattedFiles;

  /** Takes whether the flush's result is only looked at. */
  public Tally(boolean preview) {
    this.preview = preview;
  }

  /** Counts a file whose bytes differ; the model need not hear of every such file. */
  public void changed(String path, boolean tellModel) {
    changed.add(path);
    if (tellModel) {
      changedForModel.add(path);
    }
  }

  public void unchanged(String path) {
    unchanged.add(path);
  }

  public void skipped(String path, Skip reason) {
    skipped.add(new Skipped(path, reason));
  }

  /** Takes back that files were unchanged, because a check of them could not run. */
  public void unchecked(Set<String> paths) {
    unchanged.stream().filter(paths::contains).forEach(path -> skipped(path, Skip.UNAVAILABLE));
    unchanged.removeAll(paths);
  }

  public void failed(String path, Fault fault) {
    Fault kept =
        faults.size() < MAX_DETAILED_FAULTS || faults.containsKey(fault)
            ? fault
            : fault.withoutOutput();
    faults.computeIfAbsent(kept, unused -> new TreeSet<>()).add(path);
  }

  public void found(Finding finding) {
    findings.add(finding);
  }

  /** Counts a file on which these formatters ran. */
  public void ranOnFile(List<String> formatters) {
    formattedFiles++;
    labels.addAll(formatters);
  }

  /**
   * Adds the diff of the file last counted as {@linkplain #changed changed}, unless there is more
   * already than a message can hold.
   */
  public void diff(Supplier<String> diff) {
    if (diffs.length() < Message.MAX_CHARACTERS) {
      String patch = Visible.patch(changed.get(changed.size() - 1), diff.get());
      diffs.append(
          Visible.diff(patch.substring(0, Math.min(patch.length(), 2 * Message.MAX_CHARACTERS))));
    }
  }
}
