package dev.turnfmt.engine;

import dev.turnfmt.engine.flush.Mode;
import dev.turnfmt.engine.flush.Mode.Basis;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Files that a person wants formatted, and how. It is immutable. */
public final class FormatRequest {
  private final List<Path> files;
  private final Settings settings;

  /** A copy is changed once, before a request takes it. */
  private static final class Settings {
    boolean checkOnly;
    boolean wholeFiles;
    Basis basis = Basis.SESSION;
    Optional<BiConsumer<String, String>> onDiff = Optional.empty();
    Optional<BiConsumer<Integer, Integer>> onProgress = Optional.empty();
  }

  private FormatRequest(List<Path> files, Settings settings) {
    this.files = files;
    this.settings = settings;
  }

  /** Returns a request for files; a relative path starts at the session's working directory. */
  public static FormatRequest of(List<Path> files) {
    return new FormatRequest(List.copyOf(files), new Settings());
  }

  /** Returns this request as one that leaves every file as found, and reports what would change. */
  public FormatRequest checkOnly() {
    return with(copy -> copy.checkOnly = true);
  }

  /** Returns this request as one that formats whole files, whatever {@code legacyFiles} says. */
  public FormatRequest wholeFiles() {
    return with(copy -> copy.wholeFiles = true);
  }

  /**
   * Returns this request as one for which a commit holds the earlier content, by which {@code
   * legacyFiles} and {@code lintReport} go. It takes the place of {@link #staged()}.
   *
   * @param commit any name that git has for it
   */
  public FormatRequest since(String commit) {
    return with(copy -> copy.basis = new Basis(Optional.of(commit), false));
  }

  /**
   * Returns this request as one that formats and stages what is staged of its files, and passes
   * over the others. Unstaged changes are neither lost nor staged. It takes the place of {@link
   * #since}.
   */
  public FormatRequest staged() {
    return with(copy -> copy.basis = Basis.STAGED);
  }

  /**
   * Returns this request with a listener that gets each changed file's path and unified diff, on
   * the calling thread.
   */
  public FormatRequest onDiff(BiConsumer<String, String> listener) {
    return with(copy -> copy.onDiff = Optional.of(listener));
  }

  /**
   * Returns this request with a listener that gets the number of files done and their total, on the
   * calling thread.
   */
  public FormatRequest onProgress(BiConsumer<Integer, Integer> listener) {
    return with(copy -> copy.onProgress = Optional.of(listener));
  }

  private FormatRequest with(Consumer<Settings> change) {
    Settings copy = new Settings();
    copy.checkOnly = settings.checkOnly;
    copy.wholeFiles = settings.wholeFiles;
    copy.basis = settings.basis;
    copy.onDiff = settings.onDiff;
    copy.onProgress = settings.onProgress;
    change.accept(copy);
    return new FormatRequest(files, copy);
  }

  List<Path> files() {
    return files;
  }

  Mode mode() {
    return new Mode(
        true,
        settings.checkOnly,
        true,
        settings.wholeFiles,
        settings.basis,
        settings.onDiff,
        settings.onProgress);
  }
}
