package dev.turnfmt.platform;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFilesTest {
  private static final byte[] NEW = "new".getBytes(UTF_8);

  @TempDir Path top;

  private Path existing(String mode) throws IOException {
    return Files.setPosixFilePermissions(
        Files.writeString(top.resolve("file"), "old and longer"),
        PosixFilePermissions.fromString(mode));
  }

  private static String mode(Path path) throws IOException {
    return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
  }

  @Test
  void aReplacedFileKeepsItsModeAndItsReaderTheOldContent() throws IOException {
    Path file = existing("rwxr-----");
    try (InputStream reader = Files.newInputStream(file)) {
      AtomicFiles.replace(file, NEW);
      assertThat(reader).hasContent("old and longer");
    }
    assertThat(file).hasContent("new");
    assertThat(mode(file)).isEqualTo("rwxr-----");
    assertThat(top.toFile().list()).containsExactly("file");
  }

  @Test
  void missingFoldersAreMade() throws IOException {
    AtomicFiles.replace(top.resolve("a/b/file"), NEW);
    assertThat(top.resolve("a/b/file")).hasContent("new");
  }

  @Test
  void aPrivateFileAndItsNewFoldersAreTheOwnersAlone() throws IOException {
    AtomicFiles.replacePrivate(top.resolve("a/b/file"), NEW);
    assertThat(mode(top.resolve("a"))).isEqualTo("rwx------");
    assertThat(mode(top.resolve("a/b"))).isEqualTo("rwx------");
    assertThat(mode(top.resolve("a/b/file"))).isEqualTo("rw-------");
  }

  @Test
  void aPrivateFileDoesNotInheritAnOpenMode() throws IOException {
    Path file = existing("rw-r--r--");
    AtomicFiles.replacePrivate(file, NEW);
    assertThat(file).hasContent("new");
    assertThat(mode(file)).isEqualTo("rw-------");
  }

  @Test
  void aFailureLeavesNoDraft() throws IOException {
    Path folder = Files.createDirectory(top.resolve("folder"));
    assertThatIOException().isThrownBy(() -> AtomicFiles.replace(folder, NEW));
    assertThatIOException().isThrownBy(() -> AtomicFiles.replacePrivate(folder, NEW));
    assertThat(top.toFile().list()).containsExactly("folder");
  }
}
