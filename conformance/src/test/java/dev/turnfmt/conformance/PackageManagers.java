package dev.turnfmt.conformance;

import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Lets npm, pnpm and Yarn install into a scratch project. */
final class PackageManagers {
  private PackageManagers() {}

  /** Runs an install against the registry that this machine's npm uses, with caches that last. */
  static void install(Scratch project, String command) throws IOException {
    project.use("node", "npm");
    for (String manager : List.of("pnpm", "yarn")) {
      Path program = Release.of(manager).get(0).folder().resolve("node_modules/.bin/" + manager);
      project.link(project.bin.resolve(manager), program);
    }
    System.getenv()
        .forEach(
            (name, value) -> {
              if (name.matches("(?i)NODE_EXTRA_CA_CERTS|(https?|no)_proxy|npm_config_registry")) {
                project.env.put(name, value);
              }
            });
    String registry = project.sh(asThisUser("npm config get registry")).strip();
    // Yarn cannot load packages from a cache whose path leads through a link.
    Path caches = RealTools.CHECKOUT.resolve(".tools").toRealPath().resolve("caches");
    project.env.put("npm_config_registry", registry);
    project.env.put("npm_config_cache", caches.resolve("npm").toString());
    project.env.put("npm_config_prefer_offline", "true");
    project.env.put("npm_config_update_notifier", "false");
    project.env.put("npm_config_store_dir", caches.resolve("pnpm").toString());
    project.env.put("YARN_NPM_REGISTRY_SERVER", registry);
    project.env.put("YARN_GLOBAL_FOLDER", caches.resolve("yarn").toString());
    project.env.put("YARN_ENABLE_TELEMETRY", "false");
    project.sh(command);
  }

  private static String asThisUser(String command) {
    return "HOME='" + System.getProperty("user.home") + "' " + command;
  }
}
