package dev.turnfmt.engine.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MergeTest {
  /** Each letter is a line. */
  @ParameterizedTest
  @CsvSource({
    "abc, Abc, abcx, Abcx",
    "abc, abC, xyabc, xyabC",
    "abc, aBc, axbyc, axByc",
    "abc, AbC, xbc, xbC",
    "abc, ABc, axbc, axbc",
    "abc, ac, bc, c",
    "abc, abcd, abc, abcd",
    "abc, AbC, '', ''"
  })
  void onlyChangesToLinesThatTheTargetKeptAreCarriedOver(
      String base, String changed, String target, String merged) {
    assertThat(Merge.carryOver(lines(base), lines(changed), lines(target)))
        .isEqualTo(lines(merged));
  }

  private static byte[] lines(String letters) {
    return letters.replaceAll("\\w", "$0\n").getBytes(UTF_8);
  }
}
