package dev.turnfmt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.Scratch;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ClassArchivesIT {
  @RegisterExtension final Scratch scratch = new Scratch();

  @Test
  void theLauncherMakesAndUsesAnArchiveAndLeavesNoLoopOfLinks() throws Exception {
    Path installation = Turnfmt.unpack(scratch, scratch.top).toRealPath();
    Path archives = installation.resolve("archives");
    // Release 0.1.0 linked each set to the installation that holds it.
    Path released = Files.createDirectories(archives.resolve("1.set"));
    scratch.link(released.resolve("home"), installation);
    scratch.link(released.resolve("java"), Path.of(System.getProperty("java.home"), "bin/java"));
    List<String> version = List.of(installation.resolve("bin/turnfmt").toString(), "--version");

    Turnfmt.expect(0, scratch.run("", version));
    Scratch.await(
        () ->
            !Files.exists(released)
                && !Files.exists(archives.resolve("lock"), LinkOption.NOFOLLOW_LINKS));

    try (Stream<Path> files = Files.walk(installation, FileVisitOption.FOLLOW_LINKS)) {
      assertThat(files.filter(file -> file.endsWith("engine.jsa"))).hasSize(1);
    }
    scratch.env.put("JDK_JAVA_OPTIONS", "-Xshare:on -XX:+PrintCommandLineFlags");
    assertThat(Turnfmt.expect(0, scratch.run("", version)).stderr()).contains(".set/engine.jsa");
  }
}
