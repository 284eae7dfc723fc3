package dev.turnfmt.engine.select;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Knows by their names the files and folders that a program writes and reads back. */
final class FileKinds {
  private static final Exemption LOCK = Exemption.generated("it is a lock file");
  private static final Exemption MANAGED = Exemption.generated("a package manager writes it");
  private static final Exemption MINIFIED = Exemption.generated("its name says it is minified");
  static final Exemption SOURCE_MAP = Exemption.generated("it is a source map");
  private static final Exemption PATCH = Exemption.generated("it is a patch");
  private static final Exemption SNAPSHOT = Exemption.generated("it is a test snapshot");

  private static final Map<String, Exemption> NAMES = new HashMap<>();
  private static final Map<String, Exemption> EXTENSIONS = new HashMap<>();

  /** Two extensions, for words that code has in its name too, as in {@code payment.received.ts}. */
  private static final Map<String, Exemption> ENDINGS = new HashMap<>();

  private static final String DATA = "json jsonl yaml yml toml xml html htm svg txt md csv sql";
  private static final Set<String> DATA_EXTENSIONS = words(DATA);
  private static final Set<String> TEST_FOLDERS =
      words("test tests __tests__ testdata test-data test_data spec specs e2e fixtures");

  /** Code has folders of these names too. */
  private static final Set<String> EXPECTATION_FOLDERS = words("snapshots golden goldens");

  private static final Set<String> SNAPSHOT_FOLDERS =
      words("tap-snapshots .snapshots _snaps __snaps__ __screenshots__ __golden__ __goldens__");
  private static final Set<String> YARN_FOLDERS = words("releases plugins sdks cache unplugged");
  private static final Set<String> LOCKING_MANAGERS =
      words("package .package packages pnpm vlt lazy nvim-pack devcontainer .devcontainer vcpkg");

  static {
    put(
        NAMES,
        LOCK,
        """
        npm-shrinkwrap.json shrinkwrap.yaml go.sum go.work.sum package.resolved cartfile.resolved
        juliamanifest.toml maven_install.json cabal.project.freeze
        cpanfile.snapshot dub.selections.json project.assets.json
        """);
    put(NAMES, MANAGED, ".pnp.cjs .pnp.js .pnp.loader.mjs .pnp.data.json");
    put(EXTENSIONS, LOCK, "lock lockb lockfile locked");
    put(EXTENSIONS, PATCH, "patch diff rej");
    put(EXTENSIONS, SNAPSHOT, "snap snapshot pending-snap storyshot ambr golden approved received");
    put(ENDINGS, LOCK, "lock.json lock.yaml lock.yml lock.toml lock.hcl");
    put(ENDINGS, SOURCE_MAP, "js.map mjs.map cjs.map css.map ts.map mts.map cts.map wasm.map");
    put(ENDINGS, MINIFIED, "min.js min.mjs min.cjs min.css min.json min.html min.svg");
    put(ENDINGS, SNAPSHOT, "snap.new snap.js snap.cjs aria.yml verified.cs received.cs");
    for (String extension : DATA_EXTENSIONS) {
      for (String word : words("snap snapshot golden approved received verified")) {
        ENDINGS.put(word + "." + extension, SNAPSHOT);
      }
    }
  }

  private FileKinds() {}

  /**
   * Judges a file by its name.
   *
   * @param amongExpectations it lies in a test's folder of expected results
   */
  static Optional<Exemption> ofFile(String fileName, boolean amongExpectations) {
    String name = fileName.toLowerCase(Locale.ROOT);
    int dot = name.lastIndexOf('.');
    if (dot < 0) {
      return Optional.empty();
    }
    String extension = name.substring(dot + 1);
    int earlierDot = name.lastIndexOf('.', dot - 1);
    Exemption kind = NAMES.getOrDefault(name, EXTENSIONS.get(extension));
    if (kind == null && earlierDot >= 0) {
      kind = ENDINGS.get(name.substring(earlierDot + 1));
    }
    if (kind == null && isLockFile(fileName, extension)) {
      kind = LOCK;
    }
    if (kind == null && amongExpectations && DATA_EXTENSIONS.contains(extension)) {
      kind = SNAPSHOT;
    }
    return Optional.ofNullable(kind);
  }

  /** Judges all that lies under a folder. */
  static Optional<Exemption> ofFolder(String parentName, String folderName) {
    String name = folderName.toLowerCase(Locale.ROOT);
    if (parentName.equals(".yarn") && YARN_FOLDERS.contains(name)) {
      return Optional.of(MANAGED);
    }
    // The second is named after a test file, as in home.spec.ts-snapshots.
    boolean holdsSnapshots =
        (name.startsWith("__") && name.endsWith("snapshots__"))
            || (name.endsWith("-snapshots") && name.contains("."))
            || SNAPSHOT_FOLDERS.contains(name);
    return holdsSnapshots ? Optional.of(SNAPSHOT) : Optional.empty();
  }

  static boolean holdsTests(String folderName) {
    return TEST_FOLDERS.contains(folderName.toLowerCase(Locale.ROOT));
  }

  /** Says whether a folder among tests holds their expected results. */
  static boolean holdsExpectations(String folderName) {
    return EXPECTATION_FOLDERS.contains(folderName.toLowerCase(Locale.ROOT));
  }

  private static boolean isLockFile(String name, String extension) {
    return switch (extension) {
      case "json", "yaml" -> isLockOfManager(name.substring(0, name.lastIndexOf('.')));
      case "yml" -> name.endsWith("conda-lock.yml");
      case "toml" ->
          name.startsWith("pylock.")
              || name.equals("Manifest.toml")
              || name.startsWith("Manifest-v");
      default -> false;
    };
  }

  /** A workflow or a manifest may be called {@code issue-lock.yaml}, so managers go by name. */
  private static boolean isLockOfManager(String stem) {
    return stem.endsWith("-lock")
        && LOCKING_MANAGERS.contains(stem.substring(0, stem.length() - "-lock".length()));
  }

  private static void put(Map<String, Exemption> table, Exemption kind, String keys) {
    words(keys).forEach(key -> table.put(key, kind));
  }

  private static Set<String> words(String text) {
    return Set.of(text.strip().replace('\n', ' ').split(" "));
  }
}
