package dev.turnfmt.commands.jars;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * The cached jars of some artifacts and of all that they need.
 *
 * @param lacking what is in no cache
 */
public record ClassPath(List<Path> jars, List<Artifact> lacking) {
  private record Request(List<Artifact> roots, List<String> provided, Caches caches) {}

  private static final Map<Request, ClassPath> COMPLETE = new ConcurrentHashMap<>();

  /**
   * Follows the artifacts' POMs.
   *
   * @param provided modules that the caller supplies
   */
  public static ClassPath of(List<Artifact> roots, List<String> provided, Caches caches) {
    Request request = new Request(roots, provided, caches);
    ClassPath known = COMPLETE.get(request);
    if (known != null && known.jars.stream().allMatch(Files::isRegularFile)) {
      return known;
    }
    ClassPath found = resolve(request);
    if (found.lacking.isEmpty()) {
      COMPLETE.put(request, found);
    }
    return found;
  }

  /** Says what is in no cache, of a tool's title and its own artifact. */
  public String lack(String title, Artifact own) {
    String part = lacking.contains(own) ? "" : " needs " + lacking.get(0) + ", which";
    return title + part + " is not in the local Maven repository or in Gradle's cache";
  }

  /**
   * Where versions conflict, Maven fetches the nearest and Gradle the newest. So the nearest that
   * is there counts.
   */
  private static ClassPath resolve(Request request) {
    Caches caches = request.caches();
    List<Path> jars = new ArrayList<>();
    List<Artifact> absent = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    Queue<Pom.Dependency> open = new ArrayDeque<>();
    request.roots().forEach(root -> open.add(new Pom.Dependency(root, request.provided())));
    for (Pom.Dependency next = open.poll(); next != null; next = open.poll()) {
      Artifact artifact = next.artifact();
      Optional<Path> jar = caches.jar(artifact);
      if (jar.isEmpty()) {
        absent.add(artifact);
      } else if (taken.add(artifact.module())) {
        jars.add(jar.get());
        open.addAll(needs(next, caches));
      }
    }
    List<Artifact> lacking = new ArrayList<>();
    for (Artifact artifact : absent) {
      if (request.roots().contains(artifact)) {
        lacking.add(artifact);
      } else if (taken.add(artifact.module())) {
        caches.raisedJar(artifact).ifPresentOrElse(jars::add, () -> lacking.add(artifact));
      }
    }
    return new ClassPath(List.copyOf(jars), List.copyOf(lacking));
  }

  private static List<Pom.Dependency> needs(Pom.Dependency user, Caches caches) {
    List<Pom.Dependency> needs = new ArrayList<>();
    for (Pom.Dependency each :
        Pom.of(user.artifact(), caches).map(Pom::dependencies).orElse(List.of())) {
      Artifact artifact = each.artifact();
      if (Stream.of(artifact.module(), artifact.group() + ":*", "*:*")
          .noneMatch(user.exclusions()::contains)) {
        List<String> exclusions = new ArrayList<>(user.exclusions());
        exclusions.addAll(each.exclusions());
        needs.add(new Pom.Dependency(artifact, exclusions));
      }
    }
    return needs;
  }
}
