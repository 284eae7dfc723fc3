package dev.turnfmt.commands.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
}
