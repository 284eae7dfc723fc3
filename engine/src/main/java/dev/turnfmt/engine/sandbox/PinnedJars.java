package dev.turnfmt.engine.sandbox;

import dev.turnfmt.api.Context;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.Installation;
import dev.turnfmt.commands.builds.Folders;
import dev.turnfmt.commands.builds.PinnedVersions;
import dev.turnfmt.commands.jars.Artifact;
import dev.turnfmt.commands.jars.Caches;
import dev.turnfmt.commands.jars.ClassPath;
import dev.turnfmt.platform.FileTree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Builds and their jars, for one call to a tool. They are read anew in the next. */
final class PinnedJars {
  private record Question(Path folder, List<String> words) {}

  private final Sandbox sandbox;
  private final Map<Question, Optional<String>> versions = new ConcurrentHashMap<>();
  private final Map<Question, Context.Library> libraries = new ConcurrentHashMap<>();

  PinnedJars(Sandbox sandbox) {
    this.sandbox = sandbox;
  }

  Optional<String> version(Path file, List<String> names, Context context) throws ToolException {
    Path top = Installation.top(file, context);
    Question question = new Question(Folders.module(FileTree.parent(file)).orElse(top), names);
    Optional<String> version = versions.get(question);
    if (version == null) {
      Caches caches = caches(top, context);
      version = new PinnedVersions(question.folder(), caches, sandbox.services.loaders()).of(names);
      versions.put(question, version);
    }
    return version;
  }

  Context.Library library(Path file, List<String> artifacts, Context context) throws ToolException {
    Question question = new Question(Installation.top(file, context), artifacts);
    Context.Library library = libraries.get(question);
    if (library == null) {
      library = load(parse(artifacts), caches(question.folder(), context));
      libraries.put(question, library);
    }
    return library;
  }

  private Context.Library load(List<Artifact> roots, Caches caches) throws ToolException {
    ClassPath all = ClassPath.of(roots, List.of(), caches);
    if (all.lacking().isEmpty()) {
      return new LoadedLibrary(roots.get(0), all.jars(), sandbox.services.loaders().of(all.jars()));
    }
    Artifact culprit =
        roots.stream()
            .filter(root -> alone(root, caches).lacking().contains(all.lacking().get(0)))
            .findFirst()
            .orElse(roots.get(0));
    throw ToolException.missing(
        "%s; run the build's task that uses it, or %s"
            .formatted(all.lack(culprit.toString(), culprit), culprit.fetchCommand()));
  }

  private static ClassPath alone(Artifact root, Caches caches) {
    return ClassPath.of(List.of(root), List.of(), caches);
  }

  private static List<Artifact> parse(List<String> artifacts) throws ToolException {
    if (artifacts.isEmpty()) {
      throw new IllegalArgumentException("a library needs an artifact");
    }
    List<Artifact> parsed = new ArrayList<>();
    for (String text : artifacts) {
      String[] parts = text.split(":", -1);
      parsed.add(
          Optional.of(parts)
              .filter(it -> it.length == 3)
              .map(it -> new Artifact(it[0], it[1], it[2]))
              .filter(Artifact::isWellFormed)
              // The version may be the user's, from an option.
              .orElseThrow(
                  () ->
                      ToolException.missing(
                          "\"" + text + "\" is not a group:name:version; give one exact version")));
    }
    return parsed;
  }

  /** The tool's {@code environment} may be the project's, so it counts only with trust. */
  private Caches caches(Path top, Context context) {
    return Caches.of(
        name ->
            sandbox.trusted
                ? context.environment(name)
                : Optional.ofNullable(sandbox.environment.get(name)),
        top);
  }
}
