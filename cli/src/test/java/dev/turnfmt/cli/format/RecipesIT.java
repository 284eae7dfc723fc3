package dev.turnfmt.cli.format;

import static dev.turnfmt.testing.Scratch.MESSY;
import static dev.turnfmt.testing.Scratch.TIDY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.cli.InProcess;
import dev.turnfmt.cli.Turnfmt;
import dev.turnfmt.testing.RealTools;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the recipes of {@code docs/setup.md} as they stand there, with the real programs. */
class RecipesIT {
  @RegisterExtension final Scratch scratch = new Scratch();

  @BeforeEach
  void commitConfig() {
    scratch.link(scratch.bin.resolve("turnfmt"), Turnfmt.LAUNCHER);
    scratch.config(
        "'formatters': {'tidy': {'command': ['tidy']}}, 'chains': {'.ts': ['tidy']},"
            + " 'legacyFiles': 'edited-lines'");
    scratch.write("a.ts", "x\n");
    scratch.commit();
  }

  private void follow(String file) throws IOException {
    String page = Files.readString(RealTools.CHECKOUT.resolve("docs/setup.md"));
    Matcher recipe =
        Pattern.compile("(?s)title=\"" + Pattern.quote(file) + "\"\n(.*?)```").matcher(page);
    assertThat(recipe.find()).as(file).isTrue();
    assertThat(scratch.write(file, recipe.group(1)).toFile().setExecutable(true)).isTrue();
  }

  private Scratch.Ran attempt(String command) {
    return scratch.run("", List.of("/bin/sh", "-c", command));
  }

  private void stagePartly() {
    scratch.write("a.ts", MESSY);
    scratch.sh("git add a.ts");
    scratch.write("a.ts", "a   =   2\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"git add a.ts && git commit", "git commit -a", "git commit a.ts"})
  void aPlainHookFormatsTheCommitHoweverItIsMade(String commit) throws IOException {
    follow(".git/hooks/pre-commit");
    scratch.write("a.ts", MESSY);
    scratch.sh(commit + " -qm work");
    assertThat(scratch.sh("git show HEAD:a.ts")).isEqualTo(TIDY);
    assertThat(scratch.sh("git status --short")).isEmpty();
  }

  @Test
  void aPlainHookKeepsUnstagedChangesInALinkedWorkTree() throws IOException {
    follow(".git/hooks/pre-commit");
    scratch.sh("git worktree add -q ../linked");
    scratch.write("../linked/a.ts", MESSY);
    scratch.sh("cd ../linked && git add a.ts && echo 'not   yet' >>a.ts && git commit -qm work");
    assertThat(scratch.sh("git show linked:a.ts")).isEqualTo(TIDY);
    assertThat(scratch.read("../linked/a.ts")).isEqualTo(TIDY + "not   yet\n");
  }

  @Test
  void ofAMergeOnlyWhatWasResolvedByHandIsFormatted() throws IOException {
    scratch.write("both.ts", "1\n2\n3\n4\n");
    scratch.commit();
    scratch.sh("git checkout -qb side && echo y >a.ts && echo 'their   style' >>both.ts");
    scratch.sh("git commit -qam side && git checkout -q main && echo z >a.ts && sed -i 1d both.ts");
    scratch.sh("git commit -qam main && ! git merge side");
    follow(".git/hooks/pre-commit");
    scratch.write("a.ts", MESSY);
    scratch.sh("git commit -qam merged");
    assertThat(scratch.sh("git show HEAD:a.ts HEAD:both.ts"))
        .isEqualTo(TIDY + "2\n3\n4\ntheir   style\n");
  }

  @Test
  void aHookFormatsTheIndexThatIsCommittedWhereverThatLies() throws IOException {
    follow(".git/hooks/pre-commit");
    scratch.write("a.ts", MESSY);
    scratch.sh("export GIT_INDEX_FILE=$PWD/../index && git add -A && git commit -qm work");
    assertThat(scratch.sh("git show HEAD:a.ts :a.ts")).isEqualTo(TIDY + "x\n");
  }

  @Test
  void aHookFailsIfItsToolIsMissing() {
    scratch.sh("rm ../bin/tidy && echo y >a.ts && git add a.ts");
    assertThat(new InProcess(scratch).run(1, "format", "--staged").stderr()).contains("cannot run");
  }

  @Test
  void preCommitGetsItsUnstagedChangesBack() throws IOException {
    scratch.use("pre-commit");
    follow(".pre-commit-config.yaml");
    scratch.commit();
    scratch.sh("pre-commit install");
    stagePartly();
    assertThat(attempt("git commit -qm part").exitCode()).isEqualTo(1);
    assertThat(scratch.read("a.ts")).isEqualTo("a   =   2\n");

    assertThat(attempt("git commit -qam all").stderr()).contains("formatted a.ts");
    scratch.sh("git commit -qam all");
    assertThat(scratch.sh("git show HEAD:a.ts")).isEqualTo("a = 2\n");
  }

  @Test
  void lefthookGetsItsUnstagedChangesBack() throws IOException {
    scratch.use("lefthook");
    follow("lefthook.yml");
    scratch.commit();
    scratch.sh("lefthook install");
    stagePartly();
    assertThat(attempt("git commit -qm part").toString()).contains("Nothing was written");
    scratch.sh("turnfmt format --staged && git commit -qm part");
    assertThat(scratch.sh("git show HEAD:a.ts; cat a.ts")).isEqualTo(TIDY + "a   =   2\n");

    scratch.sh("git commit -qam all");
    assertThat(scratch.sh("git show HEAD:a.ts")).isEqualTo("a = 2\n");
  }

  @Test
  void ciFailsABranchOnlyForWhatItBrings() throws IOException {
    scratch.script("lint", "grep -Hn bad \"$@\"");
    scratch.config(
        "'formatters': {'tidy': {'command': ['tidy']}}, 'linters': {'lint': {'command': ['lint']}},"
            + " 'chains': {'.ts': ['tidy', 'lint']}, 'legacyFiles': 'edited-lines'");
    follow("ci.sh");
    String legacy = "old   style\nbad and old\none\ntwo\nthree\n";
    scratch.write("old.ts", legacy);
    scratch.commit();
    scratch.sh("git checkout -qb topic && git mv old.ts moved.ts");
    scratch.write("moved.ts", legacy + TIDY);
    scratch.commit();
    scratch.sh("git checkout -q main && echo 'since   then' >a.ts && git commit -qam later");
    scratch.sh(
        "git clone -q -b topic . ../ci && git clone -q -b topic --depth 1 --no-single-branch"
            + " file://$PWD ../shallow");

    scratch.sh("cd ../ci && sh ci.sh");
    scratch.write("../ci/moved.ts", legacy + "bad   and new\n");
    assertThat(attempt("cd ../ci && sh ci.sh").stdout())
        .isEqualTo("would format moved.ts\nmoved.ts:6:1 error bad   and new\n");
    Scratch.Ran shallow = attempt("cd ../shallow && sh ci.sh");
    assertThat(shallow.exitCode()).isEqualTo(2);
    assertThat(shallow.stderr()).contains("git fetch --unshallow");
  }

  @Test
  void aWrongRefOrTwoWaysToChooseAreRefused() {
    InProcess cli = new InProcess(scratch);
    assertThat(cli.run(2, "format", "--since=--output=x").stderr()).contains("knows no commit");
    assertThat(cli.run(2, "format", "--staged", "--changed").stderr()).contains("keep one");
  }
}
