package dev.turnfmt.engine.select;

import dev.turnfmt.api.Source;
import dev.turnfmt.engine.config.LoadedConfig;
import dev.turnfmt.engine.git.Attributes;
import dev.turnfmt.engine.plan.Planner;
import dev.turnfmt.engine.report.Skip;
import dev.turnfmt.platform.FileTree;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Decides which files are turnfmt's business: those that the config takes, less those that nobody
 * formats. It remembers what it saw of each folder, so it serves one flush, on one thread.
 */
public final class Selector {
  private final Path root;
  private final Planner planner;
  private final Folders folders;

  public Selector(LoadedConfig project) {
    root = project.root();
    planner = new Planner(root, project.config());
    folders = new Folders(project.sources());
  }

  public Planner planner() {
    return planner;
  }

  /** Returns why a flush would skip a path, without reading the file. It need not exist. */
  public Optional<Skip> refusal(Path file) {
    Optional<Skip> planned = planner.refusal(file);
    if (planned.isPresent() && planned.get() == Skip.OUT_OF_SCOPE) {
      return planned;
    }
    Optional<Skip> exempt = exemption(file).map(Exemption::reason);
    return planned.isEmpty() || exempt.equals(Optional.of(Skip.OUT_OF_SCOPE)) ? exempt : planned;
  }

  /** Returns the rule by which nobody formats a path, whether or not it has a chain. */
  public Optional<Exemption> exemption(Path file) {
    Folders.Traits folder = folders.of(FileTree.parent(file));
    Optional<Exemption> found = folder.submodule().isPresent() ? folder.submodule() : folder.kind();
    if (found.isEmpty()) {
      found = FileKinds.ofFile(FileTree.name(file), folder.amongExpectations());
    }
    if (found.isEmpty() && folder.attributes().isPresent()) {
      found = folder.attributes().get().markOf(file).map(this::marked);
    }
    return unlessOverruled(found, file);
  }

  /** Returns the rule by which nobody formats a file with this content. */
  public Optional<Exemption> exemption(Source source) {
    Path file = source.path();
    return unlessOverruled(ContentKinds.of(FileTree.name(file), source.buffer()), file);
  }

  private Optional<Exemption> unlessOverruled(Optional<Exemption> found, Path file) {
    return found.isPresent() && planner.insistsOn(file) ? Optional.empty() : found;
  }

  private Exemption marked(Attributes.Mark mark) {
    String place = FileTree.relative(root, mark.file()) + ":" + mark.line();
    return Exemption.generated(place + " marks it " + mark.attribute());
  }
}
