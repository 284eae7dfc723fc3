package dev.turnfmt.engine.setup;

import dev.turnfmt.engine.services.Services;
import dev.turnfmt.platform.FileTree;
import dev.turnfmt.platform.Misnamed;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * Looks at a project with the plugins loaded, for {@code init}, {@code explain} and {@code doctor}.
 */
public final class Inspector implements AutoCloseable {
  private final Services services;
  private final Path cwd;
  private final Map<String, String> environment;
  private final Project project;

  public Inspector(List<Path> pluginFolders, Path cwd, Map<String, String> environment) {
    this.services = new Services(List.of(), pluginFolders);
    this.cwd = FileTree.real(cwd);
    this.environment = environment;
    this.project = Project.at(cwd, environment);
  }

  public Proposal propose() throws IOException {
    Path root = project.root();
    return new Proposer(services, root, files(), environment).propose();
  }

  /** No tool can be tried on a file whose name is not UTF-8. */
  private List<Path> files() throws IOException {
    return project.filesUnder(project.root()).stream().filter(file -> !Misnamed.is(file)).toList();
  }

  public Explanation explain(Path file) {
    Examination examination = new Examination(services, cwd, environment);
    return new Explainer(examination, FileTree.real(cwd.resolve(file))).explain();
  }

  public List<Check> doctor() throws IOException {
    List<Path> files = files();
    List<ProjectFolder> folders = ProjectFolder.of(project.root(), files, environment);
    Doctor doctor = new Doctor(new Examination(services, cwd, environment));
    return doctor.examine(services.providers().problems(), files, folders);
  }

  @Override
  public void close() {
    services.close();
  }
}
