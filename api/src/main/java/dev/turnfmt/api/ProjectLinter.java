package dev.turnfmt.api;

import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A linter that checks a whole project as it is on disk, such as a type checker. It is provided as
 * a {@link Linter}.
 *
 * <p>The engine runs it at a settle, once for each {@linkplain Availability#root() folder that it
 * works from}, and in the background when a session opens, to learn what the project had before.
 * Its deadline is two minutes, unless the user sets another.
 */
public interface ProjectLinter extends Linter {
  /**
   * Checks the folder that the linter works from for a file.
   *
   * @param file any file for which the linter is available; it need not exist
   * @return the findings, in whichever files they are
   * @throws ToolException if the check could not run; the person is told, and the model is not
   */
  List<Diagnostic> check(Path file, Context context) throws ToolException;

  /** Checks the folder of each source once. It cannot look at content that is not on disk. */
  @Override
  default List<Diagnostic> lint(List<Source> sources, Context context) throws ToolException {
    Set<Optional<Path>> checked = new HashSet<>();
    List<Diagnostic> findings = new ArrayList<>();
    for (Source source : sources) {
      if (checked.add(availability(source.path(), context).root())) {
        findings.addAll(check(source.path(), context));
      }
    }
    Set<Path> files = sources.stream().map(Source::path).collect(toSet());
    return findings.stream().filter(finding -> files.contains(finding.path())).toList();
  }
}
