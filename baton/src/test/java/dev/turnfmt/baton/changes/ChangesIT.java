package dev.turnfmt.baton.changes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.turnfmt.baton.changes.Changes.Diff;
import dev.turnfmt.baton.definition.BatonRefusal;
import dev.turnfmt.baton.definition.WorkflowSource;
import dev.turnfmt.baton.definition.Workflows;
import dev.turnfmt.baton.store.Base;
import dev.turnfmt.baton.store.RunStore;
import dev.turnfmt.testing.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The real git. */
class ChangesIT {
  private static final String REPOSITORY = "find .git -type f | sort | xargs cksum";

  @RegisterExtension final Scratch scratch = new Scratch();
  private Changes changes;
  private Base base;

  private void begin(Path project) throws IOException {
    WorkflowSource source = new Workflows(project).find("default-review-loop");
    RunStore.Stored stored =
        new RunStore(project, Clock.systemUTC(), warning -> {})
            .start(source, source.parse(), "b", Optional.empty());
    changes = new Changes(project, scratch.env, stored.folder(), () -> false);
    base = changes.begin(stored.run());
  }

  private Diff after(String work) throws IOException {
    scratch.sh(work);
    return changes.look(base);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "true",
        "git config core.splitIndex true; git update-index --split-index",
        "git config color.ui always; git config diff.noprefix true; git config diff.external false",
        "git config core.autocrlf true; git config core.safecrlf true; git config"
            + " status.showUntrackedFiles no"
      })
  void onlyTheRunsWorkIsShownAndTheRepositoryIsLeftAsItWas(String settings) throws IOException {
    scratch.sh(
        "for f in gone moved staged dirty; do seq 20 | sed s/^/$f/ >$f; done; echo out"
            + " >.gitignore");
    scratch.commit();
    scratch.sh(
        "echo mine >>staged; git add staged; echo mine >>dirty; echo mine >untracked; echo mine"
            + " >lost");
    scratch.sh(settings);
    scratch.script("post-index-change", "touch .git/hook-ran");
    scratch.sh("cp ../bin/post-index-change .git/hooks");
    String before = scratch.sh(REPOSITORY);
    begin(scratch.root);
    assertThat(after("true").files()).isEmpty();
    assertThat(scratch.sh(REPOSITORY)).isEqualTo(before);

    Diff diff =
        after(
            "git rm -q gone; git mv moved there; git commit -qm work; git gc -q --prune=now;"
                + " echo work >>dirty; echo work >'né w'; rm lost; echo built >out");
    assertThat(diff.files())
        .containsExactlyInAnyOrder(
            "modified: dirty",
            "deleted: gone",
            "deleted: lost",
            "added: né w",
            "renamed: moved → there");
    assertThat(Files.readString(diff.patch()))
        .contains("+++ b/dirty\n", " mine\n+work\n", "-gone20")
        .doesNotContain("+mine", "\033");
  }

  @Test
  void anEditThatKeepsSizeAndTimeIsSeenAsGitSeesIt() throws IOException {
    scratch.sh(
        "git config core.trustctime false; echo one >a; touch -t 203001010000 a; git add a; touch"
            + " -r a .git/index");
    begin(scratch.root);
    assertThat(after("echo two >a; touch -t 203001010000 a").files())
        .containsExactly("modified: a");
  }

  @Test
  void awkwardFilesAreNamedAndALargeOneIsNotCopied() throws IOException {
    scratch.sh("mkdir was-folder was-real; touch was-folder/a was-real/b; echo file >was-file");
    scratch.commit();
    scratch.sh("head -c 6000000 /dev/urandom >dataset");
    begin(scratch.root);
    Diff diff =
        after(
            "rm -r was-*; echo 1 >was-folder; mkdir was-file; echo 2 >was-file/c; ln -s was-file"
                + " was-real; git init -q nested; head -c 7000000 /dev/urandom >large; echo 3"
                + " >\"$(printf 'latin\\351')\"; echo 4 >./--all; echo 5 >'a\n"
                + "b'");
    assertThat(diff.files())
        .contains(
            "added: large",
            "added: nested",
            "added: was-file/c",
            "deleted: was-real/b",
            "added: --all",
            "added: \"a\\nb\"")
        .hasSize(11);
    assertThat(scratch.sh("grep -a 'Not shown' " + diff.patch()))
        .contains("a file of 7000000 bytes", "a git repository of its own");
    assertThat(Integer.parseInt(scratch.sh("du -sk .pi | cut -f1").strip())).isLessThan(1000);
  }

  @Test
  void aRewrittenIgnoreFileShowsNoSecretAndInventsNoDeletion() throws IOException {
    scratch.sh(
        "printf '.env\\n"
            + "keys/\\n"
            + "' >.gitignore; git add .; mkdir out keys; echo SECRET | tee .env >keys/k; echo x"
            + " >out/x");
    begin(scratch.root);
    Diff diff = after("echo out/ >.gitignore");
    assertThat(diff.files())
        .containsExactly("added: .env", "modified: .gitignore", "added: keys/k");
    assertThat(diff.patch())
        .content()
        .contains("git ignored it when the run began")
        .doesNotContain("SECRET");
  }

  @Test
  void aSubmoduleWithChangesIsNamed() throws IOException {
    scratch.sh(
        "git init -q ../lib; (cd ../lib; echo 1 >l; git add .; git commit -qm 1); git -c"
            + " protocol.file.allow=always submodule -q add \"$PWD/../lib\" lib; git commit -qm 1");
    begin(scratch.root);
    assertThat(after("true").repositories()).isEmpty();
    String before = scratch.sh(REPOSITORY);
    assertThat(after("echo 2 >lib/l").repositories()).containsExactly(scratch.path("lib"));
    assertThat(scratch.sh(REPOSITORY)).isEqualTo(before);
  }

  @Test
  void aConflictInTheIndexIsNoObstacle() throws IOException {
    scratch.sh(
        "echo 0 | tee a >b; git add .; git commit -qm 0; git checkout -qb other; echo 1 >a; rm b;"
            + " git commit -qam 1; git checkout -q main; echo 2 | tee a >b; git commit -qam 2; !"
            + " git merge other");
    begin(scratch.root);
    assertThat(after("echo resolved >a").files()).containsExactly("modified: a");
  }

  @Test
  void aProjectInsideALinkedWorkTreeSeesAllOfIt() throws IOException {
    scratch.write("app/a", "a\n");
    scratch.commit();
    scratch.sh("git worktree add -q '../linked: tree' -b linked");
    begin(scratch.path("../linked: tree/app"));
    assertThat(after("cd ../linked*; echo b >>app/a; echo b >top").files())
        .containsExactly("modified: app/a", "added: top");
  }

  @Test
  void sinceStartsWhereTheBranchDidAndTakesInUncommittedWork() throws IOException {
    scratch.sh(
        "git commit -qm 0 --allow-empty; git branch work; echo 1 >theirs; git add .; git commit -qm"
            + " 1; git checkout -q work; echo 2 >ours; git add .; git commit -qm 2; echo 3 >draft");
    begin(scratch.root);
    base = Changes.since("main", scratch.root, scratch.env);
    assertThat(after("true").files()).containsExactly("added: draft", "added: ours");
    assertThatThrownBy(() -> Changes.since("--all", scratch.root, scratch.env))
        .isInstanceOf(BatonRefusal.class)
        .hasMessageContaining("--since --all names no commit");
  }
}
