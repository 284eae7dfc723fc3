package dev.turnfmt.engine.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MatchingTest {
  /** Checks that the partners are a common subsequence, and returns its length. */
  private static int matched(int[] left, int[] right) {
    int[] partners = Matching.of(left, right);
    int[] paired =
        IntStream.range(0, left.length).filter(at -> partners[at] != Matching.NONE).toArray();
    int[] positions = Arrays.stream(paired).map(at -> partners[at]).toArray();
    assertThat(positions).isEqualTo(Arrays.stream(positions).sorted().distinct().toArray());
    assertThat(Arrays.stream(positions).map(at -> right[at]).toArray())
        .isEqualTo(Arrays.stream(paired).map(at -> left[at]).toArray());
    return paired.length;
  }

  private static int longestCommon(int[] left, int[] right) {
    int[][] lengths = new int[left.length + 1][right.length + 1];
    for (int x = 0; x < left.length; x++) {
      for (int y = 0; y < right.length; y++) {
        lengths[x + 1][y + 1] =
            left[x] == right[y]
                ? lengths[x][y] + 1
                : Math.max(lengths[x][y + 1], lengths[x + 1][y]);
      }
    }
    return lengths[left.length][right.length];
  }

  @Test
  void aSmallDifferenceGetsTheLongestMatch() {
    Random random = new Random(1);
    for (int round = 0; round < 1000; round++) {
      int[] left = random.ints(random.nextInt(40), 0, 5).toArray();
      int[] right = random.ints(random.nextInt(40), 0, 5).toArray();
      assertThat(matched(left, right)).as("round %d", round).isEqualTo(longestCommon(left, right));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 7, 300, 100_000})
  void aLargeDifferenceGetsNearlyAllThatWasKept(int kinds) {
    Random random = new Random(kinds);
    int[] whole = random.ints(20_000, 0, kinds).toArray();
    int[] left =
        IntStream.range(0, whole.length).filter(at -> at % 10 != 3).map(at -> whole[at]).toArray();
    int[] right =
        IntStream.range(0, whole.length).filter(at -> at % 10 != 7).map(at -> whole[at]).toArray();
    assertThat(matched(left, right)).isGreaterThan(15_800);
  }

  @Test
  void aLongInsertionDoesNotHideWhatFollows() {
    Random random = new Random(2);
    int[] right = random.ints(9000, 0, 20).toArray();
    int[] left =
        IntStream.concat(Arrays.stream(right, 0, 3000), Arrays.stream(right, 6000, 9000)).toArray();
    assertThat(matched(left, right)).isEqualTo(left.length);
  }
}
