package dev.turnfmt.engine.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.platform.ByteLocks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileLocksTest {
  @TempDir Path state;

  private Optional<FileLocks.Held> lock(int first, int count) throws IOException {
    List<Path> files =
        IntStream.range(first, first + count).mapToObj(at -> state.resolve(at + ".ts")).toList();
    return new FileLocks(ByteLocks.at(state.resolve("locks")), state.resolve("claims"))
        .tryLock(files);
  }

  @ParameterizedTest
  @CsvSource({"2, 2", "2, 100", "100, 2", "100, 100"})
  void flushesOfAnySizeExcludeEachOtherOnlyOverAFileInCommon(int first, int second)
      throws IOException {
    FileLocks.Held held = lock(0, first).orElseThrow();
    lock(first, second).orElseThrow().close();
    assertThat(lock(first - 1, second)).isEmpty();

    held.close();

    lock(first - 1, second).orElseThrow().close();
    assertThat(state.resolve("claims").toFile().list()).isNullOrEmpty();
  }

  @Test
  void theClaimOfAKilledProcessIsRemoved() throws IOException {
    FileLocks.Held held = lock(0, 100).orElseThrow();
    Path claim = Store.list(state.resolve("claims"), "").get(0);
    byte[] content = Files.readAllBytes(claim);
    held.close();
    Files.write(claim, content);

    assertThat(lock(0, 1)).isPresent();
    assertThat(claim).doesNotExist();
  }
}
