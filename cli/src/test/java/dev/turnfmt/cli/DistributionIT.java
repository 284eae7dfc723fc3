package dev.turnfmt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DistributionIT {
  @RegisterExtension final Scratch scratch = new Scratch();

  @Test
  void theArchiveRunsTheDemoThroughSymlinksFromAPathWithSpaces() throws IOException {
    Path installation =
        Turnfmt.unpack(scratch, Files.createDirectory(scratch.top.resolve("my tools")));
    Path relativeLauncher = scratch.home.relativize(installation.resolve("bin/turnfmt"));
    scratch.link(scratch.home.resolve("link"), relativeLauncher);
    scratch.link(scratch.bin.resolve("turnfmt"), scratch.home.resolve("link"));

    assertThat(scratch.sh("turnfmt demo"))
        .contains(
            "+record Cart(List<Item> items) {",
            "[autoformat] Formatted 2 file(s): README.md, src/shop/Cart.java",
            "[autoformat] Failures:",
            "The commit is held, and the model is told:",
            "-import java.util.Map;",
            "The model is told nothing.");
    assertThat(scratch.top.resolve("tmp")).isEmptyDirectory();
    assertThat(scratch.home.toFile().list()).containsExactlyInAnyOrder(".gitconfig", "link");
  }

  @Test
  void serveLeavesNothingOfItsPracticeHoweverItEnds() throws IOException {
    File temporary = scratch.top.resolve("tmp").toFile();
    Turnfmt.expect(0, scratch.run("", Turnfmt.command("serve")));
    assertThat(temporary).isEmptyDirectory();
    try (ServeClient signalled = new ServeClient(scratch)) {
      signalled.open();
    }
    assertThat(temporary).isEmptyDirectory();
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

  /** A stand-in, since no old JDK is at hand. Some have no {@code release} file. */
  private Path oldJava(boolean withReleaseFile) {
    scratch.write("../old/bin/java", "#!/bin/sh\necho 'openjdk version \"1.8.0_462\"' >&2\n");
    scratch.sh("chmod +x ../old/bin/java");
    if (withReleaseFile) {
      scratch.write("../old/release", "JAVA_VERSION=\"11.0.2\"\n");
    }
    return scratch.path("../old");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aJavaThatIsTooOldIsPassedOver(boolean withReleaseFile) {
    Path old = oldJava(withReleaseFile);
    scratch.env.put("JAVA_HOME", old.toString());
    scratch.env.put("PATH", old.resolve("bin") + ":" + scratch.env.get("PATH"));
    Agent agent = Agent.inTidyProject(scratch);
    try {
      assertThat(agent.writes("a.ts").model()).endsWith("Formatted 1 file(s): a.ts");
      assertThat(Turnfmt.run(scratch, 0, "daemon", "status").stdout()).contains("is running");
    } finally {
      Turnfmt.run(scratch, 0, "daemon", "stop");
    }
  }

  @Test
  void withOnlyAnOldJavaEachSessionsPersonHearsOnce() {
    Agent agent = Agent.inTidyProject(scratch);
    Path old = oldJava(true);
    scratch.sh("mkdir ../plain; ln -s /usr/bin/* ../plain; rm -f ../plain/java");
    scratch.env.put("PATH", scratch.path("../plain").toString());
    scratch.env.put("JAVA_HOME", old.toString());

    assertThat(agent.writes("a.ts").person()).contains("Java 17 or newer", "is older", "JAVA_HOME");
    assertThat(agent.writes("a.ts").person()).isEmpty();
    assertThat(new Agent(scratch, "next").writes("a.ts").person()).contains("Java 17 or newer");
    assertThat(Turnfmt.run(scratch, 2, "doctor").stderr()).contains(old + "/bin/java");
  }

  @ParameterizedTest
  @ValueSource(strings = {"java", "mvn"})
  void aCheckoutNamesWhatItsBuildLacks(String missing) throws IOException {
    Files.copy(
        RealTools.CHECKOUT.resolve("turnfmt"),
        scratch.path("turnfmt"),
        StandardCopyOption.COPY_ATTRIBUTES);
    scratch.script("mvn", "exit 1");
    scratch.link(scratch.bin.resolve("mkdir"), Path.of("/bin/mkdir"));
    Files.delete(scratch.bin.resolve(missing));
    scratch.env.put("PATH", scratch.bin.toString());

    assertThat(Turnfmt.expect(2, scratch.run("", List.of("./turnfmt"))).stderr())
        .contains(missing + " is missing", "README.md");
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
