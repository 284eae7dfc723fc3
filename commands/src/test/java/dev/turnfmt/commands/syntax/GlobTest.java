package dev.turnfmt.commands.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GlobTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      value = {
        "*.ts a/b/c.ts true",
        "cafe\u0301/* café/a true",
        "**/gen/** gen/b.ts true",
        "**/gen/** xgen/b.ts false",
        "src/*.ts src/a/b.ts false",
        "src/**/*.{ts,js} src/b.js true",
        "./a/? a/b true",
        "/a.ts b/a.ts false",
        "app/[id]/* app/[id]/p true",
        "[a-c].x b.x true",
        "[!a].x a.x false",
        "dist/ p/dist/a true",
        "a+(b).ts a+(b).ts true",
        "[my-id]/* [my-id]/a true"
      })
  void matches(String glob, String path, boolean expected) {
    assertThat(Glob.of(glob).matches(path)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"*a", "**a", "{a,*}", "{,a}", "[a]*"})
  @Timeout(value = 60, threadMode = ThreadMode.SEPARATE_THREAD)
  void aRepeatedPartIsAnswered(String part) {
    Glob glob = Glob.of(part.repeat(60) + "*[b]");
    assertThat(glob.covers("a".repeat(60))).isFalse();
    assertThat(glob.matches("a".repeat(60) + "b")).isTrue();
  }

  @Test
  void bracesNestToAnyDepth() {
    assertThat(Glob.of("{a,".repeat(50_000) + "b" + "}".repeat(50_000)).matches("b")).isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"{a", "a}", "}{"})
  void bracesMustPairUp(String glob) {
    assertThatIllegalArgumentException().isThrownBy(() -> Glob.of(glob));
  }
}
