package dev.turnfmt.engine.shell;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShellLineTest {
  @TempDir Path project;

  private ShellLine line(String text) {
    return new ShellLine(text, project, project.resolve("home"));
  }

  private List<String> names(List<Path> paths) {
    return paths.stream().map(path -> project.relativize(path).toString()).toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # command                       | stages | puts back | mentions git | may write
          git add -A                      | true   | false     | true         | false
          git -C sub -c a=b commit -m x   | true   | false     | true         | false
          make && /usr/bin/git commit     | true   | false     | true         | true
          echo git commit                 | false  | false     | false        | false
          git log --grep add              | false  | false     | true         | false
          git stash pop                   | false  | true      | true         | false
          git checkout main               | false  | true      | true         | false
          git checkout -b topic           | false  | false     | true         | false
          git switch -c topic origin/main | false  | true      | true         | false
          git apply fix.patch             | false  | false     | true         | true
          git diff > fix.patch            | false  | false     | true         | true
          cd sub; ls 2>/dev/null          | false  | false     | false        | false
          echo $(generate)                | false  | false     | false        | true
          ./test                          | false  | false     | false        | true
          $EDITOR                         | false  | false     | false        | true
          """)
  void whatALineDoes(String text, boolean stages, boolean putsBack, boolean git, boolean writes) {
    assertThat(line(text))
        .returns(stages, ShellLine::stages)
        .returns(putsBack, ShellLine::putsBack)
        .returns(git, ShellLine::mentionsGit)
        .returns(writes, ShellLine::mayWrite);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          echo x > a >> b; touch a      | a, b
          sed s/x/y/ a                  | ''
          sed -i s/x/y/ a b             | a, b
          sed -Ei.bak -e s/x/y/ -f s a  | a
          sed -i "" s/x/y/ a            | a
          sed --in-place "$SCRIPT" a    | a
          touch -r model a -- -b        | a, -b
          tee -a a "b c"                | a, b c
          mv a b                        | b
          cp a                          | ''
          cd sub && touch ../a b ~/c    | a, sub/b, home/c
          touch $A; cd $B; touch a      | ''
          """)
  void targetsAreReadFromTheWords(String text, String targets) {
    assertThat(String.join(", ", names(line(text).targets()))).isEqualTo(targets);
  }

  @Test
  void aCopyIntoAFolderKeepsItsName() throws IOException {
    Files.createDirectory(project.resolve("sub"));
    assertThat(names(line("cp x/a b sub; mv -t sub c").targets()))
        .containsExactly("sub/a", "sub/b", "sub/c");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          mv a b; mv -f b c       | a>b, b>c
          git mv -k a b           | a>b
          cd sub && mv ../x.ts .  | x.ts>sub/x.ts
          mv -t sub old/*.ts      | old/x.ts>sub/x.ts
          mv old sub              | old>sub
          cp a b; mv $A b; mv a   | ''
          git -C sub mv a b       | ''
          """)
  void movesAreReadFromTheWordsAndWhatIsThereAfterwards(String text, String moves)
      throws IOException {
    Files.createFile(Files.createDirectory(project.resolve("sub")).resolve("x.ts"));
    assertThat(
            line(text).moves().stream()
                .map(move -> String.join(">", names(List.of(move.from(), move.to()))))
                .collect(joining(", ")))
        .isEqualTo(moves);
  }

  @Test
  void aGlobIsExpandedUnlessAFileHasItsName() throws IOException {
    for (String name : List.of("a.ts", "b.ts", "c.md", "[c].md")) {
      Files.createFile(project.resolve(name));
    }
    assertThat(names(line("touch *.ts [c].md").targets()))
        .containsExactlyInAnyOrder("a.ts", "b.ts", "[c].md");
  }

  @Test
  void aWrappersOutputNamesPathsFromWhereItRuns() {
    List<String> prefixes = List.of("npm  run gen");
    String output = " a.ts\r\n\n\u001b[32mb c.ts\u001b[0m\n";
    assertThat(names(line("cd sub && CI=1 npm run gen --all").printedPaths(prefixes, output)))
        .containsExactly("sub/a.ts", "sub/b c.ts");
    assertThat(line("npm run generate").printedPaths(prefixes, output)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          # start | repeated            | repeated after that
          echo    | $(                  | )
          ''      | (                   | )
          touch   | {                   | }
          touch   | [[[[[[[[[[          | ''
          touch   | a/a/a/a/            | ''
          touch   | '*.txt '            | ''
          echo    | '>a '               | ''
          cp      | 'a '                | '*'
          find    | '-exec touch a + '  | ''
          ''      | 'cd a; touch b; '   | ''
          ''      | 'eval '             | ''
          ''      | xxxxxxxxxxxxxxxxxxx | ' -o'
          """)
  @Timeout(value = 60, threadMode = ThreadMode.SEPARATE_THREAD)
  void aHugeLineIsReadToItsEnd(String start, String first, String second) throws IOException {
    for (int count = 0; count < 100; count++) {
      Files.createFile(project.resolve(count + ".txt"));
    }
    String huge = start + " " + first.repeat(50_000) + second.repeat(50_000);

    ShellLine line = line(huge + "\ntouch " + project + "/last; git commit");

    assertThat(line.commits()).isTrue();
    assertThat(line.targets()).endsWith(project.resolve("last"));
  }

  @Test
  void aLineHasOnlySoManyTargets() {
    String words = IntStream.range(0, 20_001).mapToObj(at -> " f" + at).collect(joining());
    assertThat(line("touch" + words).targets()).hasSize(20_000);
  }
}
