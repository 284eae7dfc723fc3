package dev.turnfmt.formatters.builtin.scope;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GlobsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          ''   ; *.js           ; /*.js           ; *.js
          ''   ; ./**/*         ; **              ; **
          web  ; *.+(js|ts)     ; web/*.{js,ts}   ; web/**/*.{js,ts}
          web  ; ../a/*.js?(x)  ; a/*.js{x,}      ; a/*.js{x,}
          [id] ; dist           ; \\[id\\]/dist   ; \\[id\\]/**/dist
          """)
  void aGlobIsReadFromItsFolder(String folder, String glob, String within, String floating) {
    assertThat(Globs.within(folder, glob)).isEqualTo(within);
    assertThat(Globs.floating(folder, glob)).isEqualTo(floating);
  }

  @Test
  void theLastLineOfAnIgnoreFileWins() {
    FileSet ignored = Globs.ignoreFile("", "# Data.\n*.json\n\n!package.json\nold/\n");
    assertThat(List.of("a/b.json", "a/package.json", "a/old/package.json", "old.js"))
        .filteredOn(ignored::contains)
        .containsExactly("a/b.json", "a/old/package.json");
  }

  @Test
  void bracesExpandOnlySoFar() {
    assertThat(Globs.expanded("{a,b}.{c,d}")).containsExactly("a.c", "a.d", "b.c", "b.d");
    assertThat(Globs.expanded("{a,b}".repeat(40))).hasSize(256);
  }
}
