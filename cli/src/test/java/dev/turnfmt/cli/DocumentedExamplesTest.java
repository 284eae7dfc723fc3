package dev.turnfmt.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.Session;
import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** In the docs, a {@code json} block is a config and a {@code yaml} block is a workflow. */
class DocumentedExamplesTest {
  @RegisterExtension final Scratch scratch = new Scratch();

  @ParameterizedTest
  @MethodSource
  void configs(String example) {
    scratch.write("turnfmt.json", example);
    try (Engine engine = Engine.builder().build();
        Session session = engine.session(scratch.root, scratch.env).open()) {
      assertThat(session.configFiles()).hasSize(1);
      assertThat(session.issues()).isEmpty();
    }
  }

  static List<Named<String>> configs() throws IOException {
    return blocks("jsonc?");
  }

  @ParameterizedTest
  @MethodSource
  void workflows(String example) {
    scratch.write(".pi/baton/workflows/example.yaml", example);
    new InProcess(scratch).run(0, "baton", "start", "example", "A brief");
    assertThat(scratch.path(".pi/baton/active-run.json")).exists();
  }

  static List<Named<String>> workflows() throws IOException {
    return blocks("ya?ml");
  }

  private static List<Named<String>> blocks(String language) throws IOException {
    Pattern fenced = Pattern.compile("(?ms)^ *```" + language + "\n(.*?)^ *```");
    List<Path> pages = new ArrayList<>(List.of(RealTools.CHECKOUT.resolve("README.md")));
    try (Stream<Path> docs = Files.list(RealTools.CHECKOUT.resolve("docs"))) {
      docs.filter(page -> page.toString().endsWith(".md")).sorted().forEach(pages::add);
    }
    List<Named<String>> blocks = new ArrayList<>();
    for (Path page : pages) {
      fenced
          .matcher(Files.readString(page))
          .results()
          .forEach(block -> blocks.add(Named.of(page.getFileName().toString(), block.group(1))));
    }
    return blocks;
  }
}
