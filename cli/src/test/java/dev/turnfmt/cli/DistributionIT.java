package dev.turnfmt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DistributionIT {
  @RegisterExtension final Scratch scratch = new Scratch();

  @Test
  void theArchiveRunsTheDemoThroughSymlinksFromAPathWithSpaces() throws IOException {
    String version = Turnfmt.run(scratch, 0, "--version").stdout().strip().replace(' ', '-');
    Path unpacked = Files.createDirectory(scratch.top.resolve("my tools"));
    String archive = Turnfmt.HOME.resolveSibling(version + ".tar.gz").toString();
    Turnfmt.expect(0, scratch.run("", List.of("tar", "-xzf", archive, "-C", unpacked.toString())));
    scratch.link(scratch.home.resolve("link"), Path.of("../my tools", version, "bin/turnfmt"));
    scratch.link(scratch.bin.resolve("turnfmt"), scratch.home.resolve("link"));

    assertThat(scratch.sh("turnfmt demo"))
        .contains(
            "+record Cart(List<Item> items) {",
            "[autoformat] Formatted 2 file(s): README.md, src/shop/Cart.java",
            "[autoformat] Failures:",
            "The model is told nothing.");
    assertThat(scratch.top.resolve("tmp")).isEmptyDirectory();
    assertThat(scratch.home.toFile().list()).containsExactlyInAnyOrder(".gitconfig", "link");
  }

  @Test
  void thePluginStaysOffTheMainClassPath() {
    assertThat(Turnfmt.HOME.resolve("plugins/builtin"))
        .isDirectoryContaining("glob:**/google-java-format*");
    assertThat(Turnfmt.HOME.resolve("lib"))
        .isDirectoryNotContaining("glob:**/*{google-java-format,builtin}*");
  }

  @ParameterizedTest
  @ValueSource(strings = {"unset", "C"})
  void anyLocaleHandlesAnyNameAndReachesFormattersAsItWas(String locale) {
    scratch.env.put("LANG", "C");
    if (!locale.equals("unset")) {
      scratch.env.put("LC_ALL", locale);
    }
    scratch.script("locale", "echo \"${LC_ALL-unset}\" >\"$1\"");
    scratch.config("'formatters': {'l': {'command': ['locale']}}, 'chains': {'.ts': ['l']}");
    scratch.write("日本.ts", "text\n");
    assertThat(Turnfmt.run(scratch, 0, "format", "日本.ts").stdout()).isEqualTo("formatted 日本.ts\n");
    assertThat(scratch.read("日本.ts")).isEqualTo(locale + "\n");
  }

  @Test
  void javaComesFromJavaHomeOrItsAbsenceIsExplained() {
    scratch.env.put("PATH", scratch.home.toString());
    assertThat(Turnfmt.run(scratch, 2, "--version").stderr()).contains("Java 17 or newer");
    scratch.env.put("JAVA_HOME", System.getProperty("java.home"));
    scratch.env.put("JAVA_TOOL_OPTIONS", "-XX:+UseParallelGC");
    assertThat(Turnfmt.run(scratch, 0, "--version").stdout()).matches("turnfmt \\d.*\n");
  }

  @Test
  void theMainClassLoadsOnJava8() throws IOException {
    try (JarFile jar = new JarFile(Turnfmt.HOME.resolve("lib/turnfmt-cli.jar").toFile())) {
      String main = jar.getManifest().getMainAttributes().getValue("Main-Class");
      byte[] classFile =
          jar.getInputStream(jar.getEntry(main.replace('.', '/') + ".class")).readAllBytes();
      assertThat(ByteBuffer.wrap(classFile).getShort(6)).isEqualTo((short) 52);
    }
  }

  @Test
  void aCheckoutBuildsOnceKeepingStdinAndStdoutAndRetriesAHalfBuild() throws IOException {
    Files.copy(
        RealTools.CHECKOUT.resolve("turnfmt"),
        scratch.path("turnfmt"),
        StandardCopyOption.COPY_ATTRIBUTES);
    String halfBuild =
        "cat; echo noise; mkdir -p cli/target/turnfmt/bin; echo cat"
            + " >cli/target/turnfmt/bin/turnfmt";
    scratch.script("mvn", halfBuild + "; exit 1");
    assertThat(Turnfmt.expect(2, scratch.run("", List.of("./turnfmt"))).stderr())
        .contains("did not finish");

    scratch.script("mvn", halfBuild + "; touch cli/target/turnfmt-1.tar.gz");
    assertThat(scratch.run("first", List.of("./turnfmt")).stdout()).isEqualTo("first");
    assertThat(scratch.run("second", List.of("./turnfmt")).stdout()).isEqualTo("second");
    assertThat(scratch.calls("mvn")).hasSize(2);
  }
}
