package dev.turnfmt.platform;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class MisnamedTest {
  @TempDir Path folder;

  @Test
  @EnabledOnOs(OS.LINUX) // macOS refuses such names.
  void theExactPathIsFoundFromItsText() throws IOException {
    Path exact = Misnamed.resolve(folder, "dé/100% a".getBytes(ISO_8859_1));
    Files.createDirectories(exact);
    Path text = Misnamed.asText(exact);

    assertThat(text).isEqualTo(folder.resolve("d\uFFFD/100% a")).doesNotExist();
    assertThat(Misnamed.is(exact) && Misnamed.is(text)).isTrue();
    assertThat(Misnamed.find(text)).containsExactly(exact);
    assertThat(Misnamed.find(text.resolveSibling("b"))).isEmpty();
  }

  @Test
  void aNameThatHoldsTheReplacementCharacterIsSound() throws IOException {
    assertThat(Misnamed.is(Files.createFile(folder.resolve("a\uFFFD")))).isFalse();
  }

  @Test
  void onlyHalfAPairIsMended() {
    assertThat(Misnamed.mended("😀\uDCE9\uD83D")).isEqualTo("😀\uFFFD\uFFFD");
  }

  @Test
  void theNoticeListsTenNames() {
    assertThat(Misnamed.notice(Collections.nCopies(12, "a\n")))
        .contains(": " + "a\\n, ".repeat(10) + "… and 2 more. Rename");
  }
}
