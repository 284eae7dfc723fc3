package dev.turnfmt.formatters.builtin.lookup;

import dev.turnfmt.api.Context;
import dev.turnfmt.commands.Installation;
import dev.turnfmt.formatters.builtin.evidence.Manifests;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Finds packages under Yarn Plug'n'Play. There is no {@code node_modules}: {@code .pnp.cjs} says
 * where each package is, and teaches Node to load it from there.
 */
public final class PlugAndPlay {
  private static final String RUNTIME = ".pnp.cjs";
  private static final String LOADER = ".pnp.loader.mjs";
  private static final String DATA = ".pnp.data.json";

  private record Parsed(List<Long> stamp, PnpRegistry registry) {}

  /** A large project's runtime has megabytes, and is asked on every flush. */
  private static final Map<Path, Parsed> PARSED = new ConcurrentHashMap<>();

  private PlugAndPlay() {}

  /**
   * Returns a package as the workspace around a file has it, with Node and its options as the
   * launch; or else the copy that was found in the usual way. One in a nearer {@code node_modules}
   * wins.
   */
  public static Optional<Installation> orElse(
      Optional<Installation> usual, String name, Path file, Context context) {
    return context
        .nearest(file, RUNTIME)
        .filter(root -> usual.filter(copy -> isBelow(copy, root)).isEmpty())
        .flatMap(root -> find(name, file, root))
        .or(() -> usual);
  }

  /** Says whether it came from here. */
  public static boolean serves(Installation installation) {
    return installation.launch().stream().anyMatch(word -> word.endsWith("/" + RUNTIME));
  }

  private static boolean isBelow(Installation copy, Path root) {
    return copy.isLocal() && copy.directory().startsWith(root) && !copy.directory().equals(root);
  }

  private static Optional<Installation> find(String name, Path file, Path root) {
    return registry(root)
        .dependent(name, file)
        .flatMap(
            workspace ->
                Optional.ofNullable(workspace.dependencies().get(name))
                    .map(folder -> new Installation(folder, workspace.folder(), true, node(root))));
  }

  private static List<String> node(Path root) {
    List<String> words = new ArrayList<>(List.of("node", "--require", root + "/" + RUNTIME));
    Path loader = root.resolve(LOADER);
    if (Files.exists(loader)) {
      // Node warns of the option on stderr, where it would pass for the tool's complaint.
      words.addAll(List.of("--no-warnings", "--experimental-loader", loader.toUri().toString()));
    }
    return List.copyOf(words);
  }

  private static PnpRegistry registry(Path root) {
    File runtime = root.resolve(RUNTIME).toFile();
    File data = root.resolve(DATA).toFile();
    List<Long> stamp = List.of(runtime.lastModified(), runtime.length(), data.lastModified());
    return PARSED
        .compute(
            root,
            (key, known) ->
                known != null && known.stamp().equals(stamp)
                    ? known
                    : new Parsed(stamp, read(root)))
        .registry();
  }

  private static PnpRegistry read(Path root) {
    String state =
        PackageFiles.text(root.resolve(RUNTIME))
            .flatMap(PnpRegistry::inlinedState)
            .or(() -> PackageFiles.text(root.resolve(DATA)))
            .orElse("");
    return PnpRegistry.of(Manifests.json(state), root);
  }
}
