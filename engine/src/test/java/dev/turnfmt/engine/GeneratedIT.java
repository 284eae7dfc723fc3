package dev.turnfmt.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Files that nobody formats, and submodules. */
class GeneratedIT extends EngineCase {
  private static final String MARKED = "# @generated\n" + MESSY;

  @Test
  void neitherFormattersNorLintersNorGitSeeThem() {
    project.script("check", "exit 0");
    project.write(".gitattributes", "made.txt linguist-generated\nlib/** linguist-vendored\n");
    config(
        "'*': ['tidy', 'check']",
        "",
        "'linters': {'check': {'command': ['check']}}, 'lintReport': 'all'");
    project.script("git", "exit 1");
    Report report =
        turn("a.txt", MESSY, "b.txt", MARKED, "uv.lock", MESSY, "made.txt", MESSY, "lib/c", MESSY);
    assertThat(skipped(report))
        .containsOnlyKeys("b.txt", "uv.lock", "made.txt", "lib/c")
        .allSatisfy((path, reason) -> assertThat(reason).isEqualTo("generated"));
    assertThat(project.calls("tidy")).containsExactly(List.of("a.txt"));
    assertThat(project.calls("check")).containsExactly(List.of("a.txt"));
    assertThat(project.calls("git")).isEmpty();
  }

  @Test
  void includeOrAChainForItsNameOverrulesAComment() {
    config("'.txt': ['tidy'], 'c.txt': ['tidy']", "", "'include': ['mine/**']");
    assertThat(turn("a.txt", MARKED, "mine/b.txt", MARKED, "c.txt", MARKED).changed())
        .containsExactly("c.txt", "mine/b.txt");
  }

  @Test
  void changedAttributesCountAtTheNextFlush() {
    config("'.txt': ['tidy']", "");
    Session session = open();
    assertThat(turn(session, "a.txt", MESSY).changed()).hasSize(1);
    project.write(".gitattributes", "a.txt linguist-generated=true\n");
    assertThat(skipped(turn(session, "a.txt", MESSY))).containsOnly(entry("a.txt", "generated"));
  }

  private void addSubmodule() {
    config("'.txt': ['tidy']", "");
    project.commit();
    project.sh(
        "git clone -q . ../origin && git -c protocol.file.allow=always submodule -q add ../origin"
            + " lib");
  }

  @Test
  void aSubmoduleIsOutOfScopeUnlikeAWorkTreeOrAClone() {
    addSubmodule();
    project.sh("git worktree add -q linked && git clone -q ../origin clone");
    Report report = turn("lib/src/a.txt", MESSY, "linked/a.txt", MESSY, "clone/a.txt", MESSY);
    assertThat(skipped(report)).containsOnly(entry("lib/src/a.txt", "out-of-scope"));
    assertThat(report.changed()).containsExactly("clone/a.txt", "linked/a.txt");
  }

  @Test
  void aSubmoduleIsFormattedFromWithinOrWhenIncluded() {
    addSubmodule();
    Session within = engine().session(project.path("lib"), project.env).trusted(true).open();
    project.write("lib/a.txt", MESSY);
    assertThat(within.format(FormatRequest.of(List.of(project.path("lib/a.txt")))).changed())
        .containsExactly("a.txt");
    config("'.txt': ['tidy']", "", "'include': ['lib']");
    assertThat(turn("lib/b.txt", MESSY).changed()).containsExactly("lib/b.txt");
  }
}
