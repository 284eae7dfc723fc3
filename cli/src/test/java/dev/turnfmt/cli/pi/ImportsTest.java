package dev.turnfmt.cli.pi;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.RealTools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * No run in the checkout would show this fault, as Pi's packages are installed above the adapter.
 */
class ImportsTest {
  @Test
  void onlyTypesAreImportedByANameThatAnOldPiLacks() throws IOException {
    try (Stream<Path> files = Files.walk(RealTools.CHECKOUT.resolve("cli/src/main/typescript"))) {
      List<Path> sources = files.filter(Files::isRegularFile).toList();
      assertThat(sources)
          .isNotEmpty()
          .allSatisfy(
              source ->
                  assertThat(source)
                      .content()
                      .doesNotContainPattern("import (?!type )[^;]*from \"@"));
    }
  }
}
