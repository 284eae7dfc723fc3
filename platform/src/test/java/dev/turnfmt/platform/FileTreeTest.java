package dev.turnfmt.platform;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileTreeTest {
  @TempDir Path top;

  private void create(String... names) throws IOException {
    for (String name : names) {
      Files.createDirectories(top.resolve(name).getParent());
      Files.createFile(top.resolve(name));
    }
  }

  private Optional<String> rootOf(String directory) {
    return FileTree.projectRoot(top.resolve(directory), at -> Files.exists(at.resolve("mark")))
        .map(root -> top.relativize(root).toString());
  }

  @Test
  void onlyAFolderHasEntries() throws IOException {
    create("a", "b/c");
    assertThat(FileTree.entries(top).map(File::getName)).containsExactlyInAnyOrder("a", "b");
    assertThat(FileTree.entries(top.resolve("a"))).isEmpty();
    assertThat(FileTree.entries(top.resolve("missing"))).isEmpty();
  }

  @Test
  void aMissingFileIsNotOld() throws IOException {
    create("old", "new");
    Files.setLastModifiedTime(top.resolve("old"), FileTime.fromMillis(1000));
    Duration day = Duration.ofDays(1);
    assertThat(FileTree.isOlder(top.resolve("old"), day)).isTrue();
    assertThat(FileTree.isOlder(top.resolve("new"), day)).isFalse();
    assertThat(FileTree.isOlder(top.resolve("missing"), day)).isFalse();
  }

  @Test
  void theNearestMarkIsTheRoot() throws IOException {
    create("repo/.git/HEAD", "repo/mark", "repo/a/mark");
    assertThat(rootOf("repo/a/b/c")).contains("repo/a");
    assertThat(rootOf("repo/a")).contains("repo/a");
    assertThat(rootOf("repo/other")).contains("repo");
  }

  @Test
  void theSearchEndsAtTheTopOfTheNearestWorkTree() throws IOException {
    create("repo/.git/HEAD", "repo/mark", "repo/linked/.git");
    Files.writeString(top.resolve("repo/linked/.git"), "gitdir: ../.git/worktrees/linked\n");
    assertThat(rootOf("repo/linked/a")).isEmpty();
  }

  @Test
  void anEmptyGitFolderOrFileMakesNoWorkTree() throws IOException {
    create("repo/.git/HEAD", "repo/file/.git");
    Files.createDirectories(top.resolve("repo/file/folder/.git"));
    assertThat(FileTree.workTree(top.resolve("repo/file/folder"))).contains(top.resolve("repo"));
  }

  @Test
  void outsideGitOnlyTheDirectoryItselfCounts() throws IOException {
    create("plain/mark");
    assertThat(rootOf("plain")).contains("plain");
    assertThat(rootOf("plain/a")).isEmpty();
  }

  @Test
  void deletingAFolderSparesWhatItsLinksPointTo() throws IOException {
    create("doomed/a/b", "kept/file");
    Files.createSymbolicLink(top.resolve("doomed/link"), top.resolve("kept"));
    FileTree.delete(top.resolve("doomed"));
    assertThat(top.toFile().list()).containsExactly("kept");
    assertThat(top.resolve("kept/file")).exists();
  }

  @Test
  void aFileALinkOrNothingCanBeDeleted() throws IOException {
    create("file", "kept/file");
    FileTree.delete(top.resolve("file"));
    FileTree.delete(top.resolve("absent"));
    FileTree.delete(Files.createSymbolicLink(top.resolve("link"), top.resolve("kept")));
    FileTree.delete(Files.createSymbolicLink(top.resolve("dangling"), top.resolve("absent")));
    assertThat(top.toFile().list()).containsExactly("kept");
    assertThat(top.resolve("kept/file")).exists();
  }
}
