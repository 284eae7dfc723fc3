package dev.turnfmt.formatters.builtin.lookup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Reads the files of installed npm packages, also at the paths that only Yarn can open. */
public final class PackageFiles {
  /** A further name for a package with peers; the number says how far up its real folder starts. */
  private static final Pattern VIRTUAL = Pattern.compile("(.*)/__virtual__/[^/]+/(\\d{1,3})/(.*)");

  private static final Pattern ZIPPED = Pattern.compile("(.*\\.zip)/(node_modules/.*)");

  private PackageFiles() {}

  /** Returns a file's text, if it can be read. */
  public static Optional<String> text(Path file) {
    Path real = withoutVirtual(file);
    Matcher zipped = ZIPPED.matcher(real.toString());
    try {
      if (!zipped.matches() || Files.exists(real)) {
        return Optional.of(new String(Files.readAllBytes(real), UTF_8));
      }
      try (ZipFile zip = new ZipFile(zipped.group(1))) {
        ZipEntry entry = zip.getEntry(zipped.group(2));
        return entry == null
            ? Optional.empty()
            : Optional.of(new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
      }
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  static Path withoutVirtual(Path path) {
    Matcher virtual = VIRTUAL.matcher(path.toString());
    return virtual.matches()
        ? Path.of(
                virtual.group(1),
                "../".repeat(Integer.parseInt(virtual.group(2))),
                virtual.group(3))
            .normalize()
        : path;
  }
}
