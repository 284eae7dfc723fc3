package dev.turnfmt.commands.syntax;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WildcardTest {
  private record Part(String regex, Consumer<Wildcard.Builder> addTo) {}

  private static final List<String> CHARACTERS = List.of("a", "b", "/", "😀");
  private static final List<Part> PARTS =
      List.of(
          new Part("a", pattern -> pattern.literal('a')),
          new Part("b/", pattern -> pattern.literal("b/")),
          new Part("[^😀]", pattern -> pattern.one(c -> c != "😀".codePointAt(0))),
          new Part("[^/]*", Wildcard.Builder::star),
          new Part("(.*/)?", Wildcard.Builder::folders),
          new Part(".*", Wildcard.Builder::anything));

  private final Random random = new Random(7);

  @Test
  void itAgreesWithARegex() {
    for (int round = 0; round < 2000; round++) {
      Wildcard.Builder builder = new Wildcard.Builder();
      Pattern regex = Pattern.compile(addParts(builder, 2));
      Wildcard wildcard = builder.build();
      for (int sample = 0; sample < 10; sample++) {
        String path =
            Stream.generate(() -> pick(CHARACTERS)).limit(random.nextInt(6)).collect(joining());
        assertThat(wildcard.matches(path))
            .as("%s on %s", regex, path)
            .isEqualTo(regex.matcher(path).matches());
      }
    }
  }

  @Test
  void itCoversWhatLiesInAFolderThatItMatches() {
    Wildcard wildcard = new Wildcard.Builder().literal("a/").star().literal('b').build();
    assertThat(Stream.of("a/xb", "a/b/c/d", "a/bc/d", "a").filter(wildcard::covers))
        .containsExactly("a/xb", "a/b/c/d");
  }

  /** Returns the regex for what it added. */
  private String addParts(Wildcard.Builder builder, int depth) {
    StringBuilder regex = new StringBuilder();
    for (int left = random.nextInt(4); left > 0; left--) {
      if (depth > 0 && random.nextInt(4) == 0) {
        regex.append('(').append(addParts(builder.open(), depth - 1));
        regex.append('|').append(addParts(builder.or(), depth - 1)).append(')');
        builder.close();
      } else {
        Part part = pick(PARTS);
        part.addTo().accept(builder);
        regex.append(part.regex());
      }
    }
    return regex.toString();
  }

  private <T> T pick(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }
}
