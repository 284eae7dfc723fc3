package dev.turnfmt.commands.syntax;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.commands.syntax.ShellLexer.Token;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShellParserTest {
  private static List<SimpleCommand> parse(String text) {
    return ShellParser.parse(text, Path.of("/p"), Path.of("/h"));
  }

  private static List<String> commands(String text) {
    return parse(text).stream()
        .map(command -> command.words().stream().map(Token::text).collect(joining(" ")))
        .toList();
  }

  @Test
  void everySeparatorEndsACommand() {
    assertThat(commands("a 1; b && c || d | e & (f)\n\ng"))
        .containsExactly("a 1", "b", "c", "d", "e", "f", "g");
  }

  @Test
  void keywordsAreNoPrograms() {
    assertThat(commands("if ! a; then { b; }; else c fi; fi; while d; do e; done"))
        .containsExactly("a", "b", "c fi", "d", "e");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "A=1 B='x y'",
        "env -u A B=1",
        "/usr/bin/env",
        "sudo -u someone nice -n 5",
        "timeout -k 1 2.5s",
        "xargs -0 -I {}"
      })
  void assignmentsAndWrappersAreLeftOut(String prefix) {
    assertThat(commands(prefix + " tool -n A=1")).containsExactly("tool -n A=1");
  }

  @Test
  void onlyRedirectionsIntoFilesAreOutputs() {
    String text = "a <in >one x >>two 2>&1 &>three 2>/dev/null >|four <<<text y";
    assertThat(commands(text)).containsExactly("a x y");
    assertThat(parse(text).get(0).outputs())
        .map(Token::text)
        .containsExactly("one", "two", "three", "four");
  }

  @Test
  void nestedCommandsAreFound() {
    assertThat(commands("bash -lc 'a; b'")).containsExactly("bash -lc a; b", "a", "b");
    assertThat(commands("eval 'a 1' 2")).containsExactly("eval a 1 2", "a 1 2");
    assertThat(commands("find . -exec a {} +")).containsExactly("find . -exec a {} +", "a {} +");
    assertThat(parse("a $(b `c`)")).map(SimpleCommand::program).containsExactly("c", "b", "a");
    assertThat(commands("grep -c 'a; b'")).containsExactly("grep -c a; b");
  }

  @Test
  void nestingIsBounded() {
    assertThat(parse("eval ".repeat(100) + "a")).hasSize(9);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a                        | /p
          cd sub && cd ../other; a | /p/other
          cd -P /elsewhere; a      | /elsewhere
          pushd ~/sub; a           | /h/sub
          (cd sub; a)              | /p/sub
          (cd sub; b); a           | /p
          sh -c "cd sub"; a        | /p
          cd sub; sh -c a          | /p/sub
          cd $X; a                 | unknown
          cd -; cd sub; a          | unknown
          pushd sub; popd; a       | unknown
          cd $X; cd /known; a      | /known
          find . -exec a {} +      | unknown
          """)
  void theDirectoryFollowsCd(String text, String directory) {
    assertThat(parse(text))
        .last()
        .extracting(command -> command.directory().map(Path::toString).orElse("unknown"))
        .isEqualTo(directory);
  }

  @Test
  void strayOperatorsDoNoHarm() {
    assertThat(commands(")) ; && a > ; ((b")).containsExactly("a", "b");
  }
}
