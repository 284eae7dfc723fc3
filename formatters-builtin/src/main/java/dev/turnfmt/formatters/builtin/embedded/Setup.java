package dev.turnfmt.formatters.builtin.embedded;

import com.google.googlejavaformat.java.Main;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.jars.Artifact;
import dev.turnfmt.commands.jars.ClassPath;
import dev.turnfmt.commands.jars.Library;
import dev.turnfmt.commands.jars.Loaders;
import dev.turnfmt.formatters.builtin.embedded.pins.Product;
import java.nio.file.Path;
import java.util.List;

/**
 * The version of a tool that formats some files, and where it is.
 *
 * @param jars the tool's own first; none for the embedded version
 */
record Setup(String version, List<Path> jars) {
  /**
   * Finds a version in the caches.
   *
   * @param provided modules that need not be there
   */
  static Setup cached(Product product, String version, List<String> provided, Site site)
      throws ToolException {
    if (!Artifact.isVersion(version)) {
      throw ToolException.missing(
          "\"%s\" is not a version of %s; correct the option \"version\""
              .formatted(version, product));
    }
    List<ClassPath> forms =
        product.forms(version).stream()
            .map(roots -> ClassPath.of(roots, provided, site.caches()))
            .toList();
    for (ClassPath form : forms) {
      if (form.lacking().isEmpty()) {
        return new Setup(version, form.jars());
      }
    }
    String lack =
        forms.get(0).lack(product + " " + version, Artifact.of(product.module(), version));
    throw ToolException.missing(lack + "; run " + fetching(product, version, site));
  }

  boolean isEmbedded() {
    return jars.isEmpty();
  }

  Library library() {
    return isEmbedded() ? new Library(Main.class.getClassLoader()) : Loaders.SHARED.of(jars);
  }

  /** Returns the module of the tool's classes. */
  Module module() {
    return isEmbedded() ? Main.class.getModule() : library().loader().getUnnamedModule();
  }

  private static String fetching(Product product, String version, Site site) {
    return site.pin()
        .filter(pin -> pin.takes(version, site.module(), site.caches()))
        .map(pin -> pin.fetchCommand(site.module()))
        .orElse(Artifact.of(product.module(), version).fetchCommand());
  }
}
