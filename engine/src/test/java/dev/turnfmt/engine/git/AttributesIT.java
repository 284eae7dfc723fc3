package dev.turnfmt.engine.git;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.Scratch;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares our reading of attributes files with git's own. */
class AttributesIT {
  private static final List<String> PATHS =
      List.of(
          "a.js",
          "b.js",
          "a.ts",
          "a b.js",
          "é.js",
          "{a,b}.js",
          "#a",
          "!a",
          "[a].js",
          "gen/a.js",
          "gen/b.ts",
          "gen/deep/a.js",
          "src/gen/a.js",
          "src/a.js",
          "src/gen.js",
          "v1/a.js");

  @RegisterExtension final Scratch project = new Scratch();

  private boolean isMarked(String path) {
    Attributes attributes = Attributes.atTop(project.root, Set.of("mark"));
    Path file = project.path(path);
    for (int depth = project.root.getNameCount() + 1; depth < file.getNameCount(); depth++) {
      attributes = attributes.enter(file.getRoot().resolve(file.subpath(0, depth)));
    }
    return attributes.markOf(file).isPresent();
  }

  private List<String> markedAsByGit() {
    String input = String.join("\0", PATHS) + "\0";
    List<String> ask = List.of("git", "check-attr", "-z", "--stdin", "mark");
    String[] replies = project.run(input, ask).stdout().split("\0", -1);
    assertThat(replies).hasSize(3 * PATHS.size() + 1);
    List<String> byGit =
        Stream.iterate(0, at -> at < 3 * PATHS.size(), at -> at + 3)
            .filter(at -> Set.of("set", "true").contains(replies[at + 2]))
            .map(at -> replies[at])
            .toList();
    assertThat(PATHS.stream().filter(this::isMarked)).containsExactlyElementsOf(byGit);
    return byGit;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "*.js",
        "/*.js",
        "a.js",
        "gen",
        "gen/",
        "gen/*",
        "gen/**",
        "**/gen/**",
        "**/a.js",
        "g**",
        "gen/**/a.js",
        "*/a.js",
        "?.js",
        "??.js",
        "[ab].js",
        "[!a].js",
        "[a-c].*",
        "\\[a].js",
        "[a",
        "v[[:digit:]]/*",
        "{a,b}.js",
        "\"a b.js\"",
        "\"\\303\\251.js\"",
        "é.js",
        "#a",
        "\\#a",
        "!a",
        "\\!a",
        "A.JS"
      })
  void aPatternMatchesWhatItDoesForGit(String pattern) {
    project.sh("git config core.ignoreCase false");
    project.write(".gitattributes", pattern + " mark\n");
    markedAsByGit();
  }

  @Test
  void laterLinesDeeperFilesAndTheInfoFileWin() {
    project.write(".gitattributes", "*.js mark=true\n/*.js -mark\nsrc/** mark=false\nv1/* !mark\n");
    project.write("src/gen/.gitattributes", "\uFEFF# ours\r\n\r\n  /a.js\ttext  mark\r\n");
    project.write(".git/info/attributes", "gen/deep/* -mark\n");
    assertThat(markedAsByGit()).containsExactly("gen/a.js", "src/gen/a.js");
  }

  @Test
  void macrosExpand() {
    project.write(".gitattributes", "[attr]made mark -diff\n*.ts made\ngen/* -made\n");
    assertThat(markedAsByGit()).containsExactly("a.ts");
  }
}
