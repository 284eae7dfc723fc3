package dev.turnfmt.packaging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.RealTools;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** An XML block after the comment {@code <!-- from: POM -->} is part of a POM that is built. */
class RecipesTest {
  private static final Pattern MARKED =
      Pattern.compile("(?s)<!-- from: (\\S+) -->\\s*```xml\n(.*?)```");

  @Test
  void theDocsShowWhatTheBuildRuns() throws IOException {
    List<MatchResult> recipes = MARKED.matcher(read("docs/packaging.md")).results().toList();

    assertThat(recipes).isNotEmpty();
    for (MatchResult recipe : recipes) {
      assertThat(read(recipe.group(1))).containsIgnoringWhitespaces(recipe.group(2));
    }
  }

  private static String read(String path) throws IOException {
    return Files.readString(RealTools.CHECKOUT.resolve(path));
  }
}
