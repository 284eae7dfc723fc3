package dev.turnfmt.packaging;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleDescriptor.Requires;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What the two jars with libraries inside hold, and what they ask of a host. */
class ShadedJarsIT {
  private static final Pattern DEPENDENCY =
      Pattern.compile("(?s)<dependency>.*?<artifactId>(.*?)<.*?</dependency>");

  enum Shaded {
    ENGINE(Built.ENGINE, "dev.turnfmt.engine", "turnfmt-api turnfmt-platform"),
    BUILTIN(Built.BUILTIN, "dev.turnfmt.formatters.builtin", "google-java-format");

    final Path jar;
    final String module;
    final String dependencies;

    Shaded(Path jar, String module, String dependencies) {
      this.jar = jar;
      this.module = module;
      this.dependencies = dependencies;
    }

    String folder() {
      return module.replace('.', '/') + "/";
    }

    List<String> files() throws IOException {
      try (ZipFile zip = new ZipFile(jar.toFile())) {
        return zip.stream().filter(entry -> !entry.isDirectory()).map(ZipEntry::getName).toList();
      }
    }

    String read(String file) throws IOException {
      try (ZipFile zip = new ZipFile(jar.toFile())) {
        return new String(zip.getInputStream(zip.getEntry(file)).readAllBytes(), UTF_8);
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void noClassOrResourceLiesOutsideTheModulesOwnPackage(Shaded shaded) throws IOException {
    assertThat(shaded.files())
        .filteredOn(file -> !file.startsWith(shaded.folder()))
        .filteredOn(file -> !file.matches("META-INF/\\w+/(dev\\.turnfmt|turnfmt-).*"))
        .containsExactlyInAnyOrder("META-INF/MANIFEST.MF", "module-info.class");
  }

  @ParameterizedTest
  @EnumSource
  void theDescriptorOffersWhatTheSourceDeclaresAndNeedsNoLibraryThatIsInside(Shaded shaded) {
    ModuleDescriptor declared = descriptorOf(shaded.jar.resolveSibling("classes"));
    ModuleDescriptor packaged = descriptorOf(shaded.jar);

    assertThat(packaged.isAutomatic()).isFalse();
    assertThat(packaged.toNameAndVersion()).isEqualTo(declared.toNameAndVersion());
    assertThat(packaged.exports()).isEqualTo(declared.exports());
    assertThat(packaged.uses()).containsAll(declared.uses());
    assertThat(packaged.provides()).containsAll(declared.provides());
    assertThat(packaged.opens()).isEmpty();
    assertThat(packaged.requires())
        .extracting(Requires::name)
        .filteredOn(name -> !name.matches("(java|jdk)\\..*"))
        .isSubsetOf(
            "dev.turnfmt.api",
            "dev.turnfmt.platform",
            "org.jspecify",
            "com.google.googlejavaformat");
  }

  @ParameterizedTest
  @EnumSource
  void theInstalledPomBringsNoLibraryThatIsInside(Shaded shaded) throws IOException {
    String pom =
        Files.readString(shaded.jar.getParent().resolveSibling("dependency-reduced-pom.xml"));

    assertThat(DEPENDENCY.matcher(pom).results())
        .filteredOn(dependency -> !dependency.group().matches("(?s).*<scope>(test|provided)<.*"))
        .extracting(dependency -> dependency.group(1))
        .containsExactlyInAnyOrder(shaded.dependencies.split(" "));
  }

  @ParameterizedTest
  @EnumSource
  void eachLibraryIsListedWithItsLicence(Shaded shaded) throws IOException {
    String artifact = shaded.module.substring("dev.".length()).replace('.', '-');
    String licences = "META-INF/licenses/" + artifact + "/";
    String copies = shaded.folder() + "shaded/";
    Stream<String> libraries =
        shaded.files().stream()
            .filter(file -> file.startsWith(copies) && !file.startsWith(copies + "commands/"))
            .map(file -> "\n" + file.substring(copies.length()).split("/")[0] + " ");

    assertThat(shaded.read(licences + "THIRD-PARTY.txt")).contains(libraries.distinct().toList());
    assertThat(shaded.read(licences + "jackson-core/LICENSE")).contains("Apache License");
    assertThat(shaded.files()).contains(licences + "jackson-databind/NOTICE");
  }

  /** No config reaches these today, since the engine words each fault itself. */
  @Test
  void theValidatorFindsItsMessagesUnderTheirNewName() throws ReflectiveOperationException {
    Class<?> source =
        Class.forName("dev.turnfmt.engine.shaded.networknt.schema.i18n.DefaultMessageSource");
    String name = (String) source.getField("BUNDLE_BASE_NAME").get(null);

    assertThat(name).startsWith("dev.turnfmt.engine.shaded.");
    assertThat(ResourceBundle.getBundle(name, Locale.ROOT).keySet()).contains("pattern");
  }

  private static ModuleDescriptor descriptorOf(Path module) {
    return ModuleFinder.of(module).findAll().iterator().next().descriptor();
  }
}
