package dev.turnfmt.engine.inplace;

import dev.turnfmt.api.Source;
import dev.turnfmt.engine.config.LoadedConfig;
import dev.turnfmt.engine.report.Notices;
import dev.turnfmt.engine.store.UserFiles;
import dev.turnfmt.engine.store.WorkingFiles;
import dev.turnfmt.platform.FileTree;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The files of one call to a formatter, and the content that each has reached in it. */
public final class Stage {
  public static final String NOT_GIVEN =
      "runInPlace takes only the files of the current call to format";

  final WorkingFiles files;
  final boolean mayEmpty;
  private final Map<Path, Source> reached = new ConcurrentHashMap<>();
  private final LoadedConfig project;
  private final Notices notices;

  public Stage(
      List<Source> given,
      WorkingFiles files,
      boolean mayEmpty,
      LoadedConfig project,
      Notices notices) {
    this.files = files;
    this.mayEmpty = mayEmpty;
    this.project = project;
    this.notices = notices;
    given.forEach(this::reach);
  }

  /**
   * Says whether the real file may hold this content, as it must never hold what a tool made up.
   */
  boolean isReal(Source source) {
    Source known = reached.get(source.path());
    if (known == null) {
      throw new IllegalArgumentException(NOT_GIVEN);
    }
    return files.lastSeen(source.path()).isPresent() && UserFiles.same(source, known);
  }

  void reach(Source content) {
    reached.put(content.path(), content);
  }

  int maxBytesAfter(Source before) {
    return (int)
        Math.min(1 << 30, 4L * Math.max(project.config().maxFileBytes(), UserFiles.size(before)));
  }

  void tell(Path file, String news) {
    notices.add(FileTree.relative(project.sources().cwd(), file) + " " + news);
  }
}
