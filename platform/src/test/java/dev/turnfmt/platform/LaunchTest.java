package dev.turnfmt.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LaunchTest {
  @TempDir Path top;

  private Path file(String name, String mode) throws IOException {
    Path file = top.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.setPosixFilePermissions(
        Files.createFile(file), PosixFilePermissions.fromString(mode));
  }

  @Test
  void aProcessGetsItsFilesAndOnlyTheGivenEnvironment() {
    ProcessBuilder builder =
        new Launch(List.of("/bin/tool", "-w"), Path.of("/p"), Map.of("A", "1", "PWD", "/stale"))
            .with(List.of(Path.of("/p/a b"), Path.of("/p/c")))
            .builder();
    assertThat(builder.command()).containsExactly("/bin/tool", "-w", "/p/a b", "/p/c");
    assertThat(builder.directory()).hasToString("/p");
    assertThat(Map.copyOf(builder.environment())).isEqualTo(Map.of("A", "1", "PWD", "/p"));
  }

  @Test
  void runsAreCutByBytesAndKeepTheirOrder() {
    List<Integer> items = IntStream.range(0, 250).boxed().toList();
    // With its pointer, this takes 1,000 bytes.
    Path path = Path.of("/" + "é".repeat(495));
    assertThat(Launch.fitting(items, item -> path))
        .containsExactly(items.subList(0, 120), items.subList(120, 240), items.subList(240, 250));
    assertThat(Launch.fitting(List.of(), item -> path)).isEmpty();
  }

  @Test
  void theFirstExecutableFileOnThePathIsFound() throws IOException {
    file("plain/tool", "rw-------");
    file("folder/tool/inside", "rwx------");
    Path first = file("first/tool", "rwx------");
    file("second/tool", "rwx------");
    assertThat(Launch.find("tool", top, Map.of("PATH", "absent:plain:folder:first:second")))
        .contains(first);
  }

  @Test
  void onlyANameWithASlashIsLookedForInTheDirectory() throws IOException {
    file("tool", "rwx------");
    Path nested = file("bin/tool", "rwx------");
    Map<String, String> environment = Map.of("PATH", ":absent");
    assertThat(Launch.find("tool", top, environment)).isEmpty();
    assertThat(Launch.find("bin/tool", top, environment)).contains(nested);
    assertThat(Launch.find(nested.toString(), Path.of("/"), environment)).contains(nested);
  }

  @Test
  void theSystemsFoldersStandInOnlyForAMissingPath() {
    assertThat(Launch.find("sh", top, Map.of())).isPresent();
    assertThat(Launch.find("sh", top, Map.of("PATH", "absent"))).isEmpty();
  }
}
