package dev.turnfmt.formatters.builtin.lookup;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SectionGlobTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      value = {
        "*.md docs/a.md true",
        "/*.md docs/a.md false",
        "docs/*.md x/docs/a.md false",
        "docs/**/*.md docs/a.md true",
        "**/a.md a.md true",
        "lib/**.js lib/x/y.js true",
        "*.{js,{c,m}js} a.mjs true",
        "a{,b}.c a.c true",
        "{one}.c {one}.c true",
        "{a,b.c {a,b.c true",
        "{a\\,b,c} a,b true",
        "v{-3..12} v12 true",
        "v{-3..12} v-2 true",
        "v{-3..12} v13 false",
        "v{-3..12} v03 false",
        "[a-c].x b.x true",
        "[!a].x a.x false",
        "a[b/c]d a[b/c]d true",
        "a?c a/c false",
        "\\*.x a.x false"
      })
  void matches(String name, String path, boolean expected) {
    assertThat(SectionGlob.of(name).matches(path)).isEqualTo(expected);
  }

  @Test
  @Timeout(value = 60, threadMode = ThreadMode.SEPARATE_THREAD)
  void manyStarsAreAnswered() {
    assertThat(SectionGlob.of("*a".repeat(20) + "*[b]").matches("a".repeat(60))).isFalse();
  }
}
