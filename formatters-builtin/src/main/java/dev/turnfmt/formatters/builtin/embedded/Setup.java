package dev.turnfmt.formatters.builtin.embedded;

import com.google.googlejavaformat.java.Main;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.formatters.builtin.embedded.jars.Artifact;
import dev.turnfmt.formatters.builtin.embedded.jars.ClassPath;
import dev.turnfmt.formatters.builtin.embedded.jars.Library;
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
    ClassPath first = forms.get(0);
    String lack = first.jars().isEmpty() ? "" : " needs " + first.lacking().get(0) + ", which";
    throw ToolException.missing(
        "%s %s%s is not in the local Maven repository or in Gradle's cache; run %s"
            .formatted(product, version, lack, fetching(product, version, site)));
  }

  boolean isEmbedded() {
    return jars.isEmpty();
  }

  Library library() {
    return isEmbedded() ? new Library(Main.class.getClassLoader()) : Library.of(jars);
  }

  /** Returns the module of the tool's classes. */
  Module module() {
    return isEmbedded() ? Main.class.getModule() : library().loader().getUnnamedModule();
  }

  private static String fetching(Product product, String version, Site site) {
    return site.pin()
        .filter(pin -> pin.takes(version, site.module(), site.caches()))
        .map(pin -> pin.fetchCommand(site.module()))
        .orElse("`mvn dependency:get -Dartifact=%s:%s`".formatted(product.module(), version));
  }
}
