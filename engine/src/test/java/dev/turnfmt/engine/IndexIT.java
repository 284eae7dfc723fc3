package dev.turnfmt.engine;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.turnfmt.testing.Scratch;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IndexIT extends EngineCase {
  private Session session;

  @BeforeEach
  void openSession() {
    builder.add(textFormatter("squeeze", EngineCase::squeeze));
    config("'.txt': ['squeeze'], '.ts': ['tidy']", "");
    project.commit();
    session = open();
  }

  private Report flush(String... files) {
    session.touch(Stream.of(files).map(Path::of).toList());
    return session.flush();
  }

  private Report formatStaged(String... files) {
    return session.format(FormatRequest.of(Stream.of(files).map(Path::of).toList()).staged());
  }

  private String staged(String file) {
    return project.run("", List.of("/usr/bin/env", "git", "show", ":" + file)).stdout();
  }

  @ParameterizedTest
  @ValueSource(strings = {"a.txt", "a.ts", "-a b\t\"é\".txt", "two\nlines.txt"})
  void theResultIsStagedWhereWhatItReplacedWas(String name) {
    project.write(name, MESSY);
    project.sh("git add -A");
    flush(name);
    assertThat(staged(name)).isEqualTo(TIDY);
    assertThat(project.sh("git diff")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"git gc -q", "touch -d tomorrow a.txt"})
  void eitherSignOfAnAddIsEnough(String hidingOneSign) {
    project.write("a.txt", MESSY);
    project.sh("git add -A && " + hidingOneSign);
    flush("a.txt");
    assertThat(staged("a.txt")).isEqualTo(TIDY);
  }

  @Test
  void aPlainTurnStartsNoGit() {
    project.script("git", "exit 1");
    project.write("a.txt", MESSY);
    project.sh("touch -d yesterday .git/index");
    assertThat(flush("a.txt").changed()).hasSize(1);
    assertThat(project.calls("git")).isEmpty();
  }

  @Test
  void formattingWhatIsCommittedStagesNothing() {
    project.write("a.txt", MESSY);
    project.commit();
    session.format(FormatRequest.of(List.of(Path.of("a.txt"))));
    assertThat(project.sh("git status --short")).isEqualTo(" M a.txt\n");
  }

  @Test
  void lineEndsAreGitsAffairAndAnUnstagedModeStaysUnstaged() {
    project.write("a.txt", "a   b\r\n");
    project.write("part.txt", "a   b\r\nx\r\n");
    project.sh("git config core.autocrlf true && git add -A && chmod +x a.txt");
    project.write("part.txt", "a   b\r\nx\r\nlater   on\r\n");

    flush("a.txt");
    formatStaged("part.txt");

    assertThat(List.of(staged("a.txt"), staged("part.txt"))).containsExactly("a b\n", "a b\nx\n");
    assertThat(project.read("part.txt")).isEqualTo("a b\r\nx\r\nlater   on\r\n");
    assertThat(project.sh("git ls-files -s a.txt")).startsWith("100644");
  }

  @Test
  void aLockedIndexIsANoticeForATurnAndAFailureWhereStagingWasAskedFor() {
    project.write("a.txt", MESSY);
    project.write("b.txt", MESSY);
    project.sh("git add -A && touch .git/index.lock");
    assertThat(flush("a.txt").notices()).singleElement().asString().contains("`git add` again");
    assertThat(formatStaged("b.txt").failures())
        .singleElement()
        .asString()
        .contains("not staged", "index.lock");
  }

  @Test
  void whatAnUnstagedLineNeedsStaysInTheWorkTree() {
    project.script("prune", "for f; do grep -q ^use \"$f\" || sed -i '/^import/d' \"$f\"; done");
    config("'.txt': ['prune']", "'prune': {'command': ['prune']}");
    project.write("a.txt", "import\nx\ny\n");
    project.sh("git add a.txt && echo use >>a.txt");

    open().format(FormatRequest.of(List.of(Path.of("a.txt"))).staged());

    assertThat(staged("a.txt")).isEqualTo("x\ny\n");
    assertThat(project.read("a.txt")).isEqualTo("import\nx\ny\nuse\n");
  }

  @Test
  void aCommandsRulesForAFilesNameHoldForItsStagedPart() {
    project.script(
        "picky",
        "for f; do case $f in */vendor.txt) ;; */api.txt) sed -i 's/1/2/' \"$f\";; *) tidy \"$f\";;"
            + " esac; done");
    config("'.txt': ['picky']", "'picky': {'command': ['picky']}");
    session = open();
    List<String> names = List.of("vendor.txt", "api.txt", "own.txt");
    names.forEach(name -> project.write(name, MESSY));
    project.sh("git add -A && for f in *.txt; do echo 'later   on' >>$f; done");

    Report report = formatStaged(names.toArray(String[]::new));

    assertThat(names).map(this::staged).containsExactly(MESSY, MESSY, TIDY);
    assertThat(names)
        .map(name -> project.read(name).replace("later   on\n", ""))
        .containsExactly(MESSY, MESSY, TIDY);
    assertThat(skipped(report)).containsEntry("vendor.txt", "ignored");
    assertThat(report.failures()).singleElement().asString().contains("api.txt", "stage it whole");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--skip-worktree", "--assume-unchanged"})
  void anEntryThatGitWasToldToPassOverIsNotTouched(String flag) {
    project.write("whole.txt", MESSY);
    project.write("part.txt", MESSY);
    project.sh("git add -A && echo x >>part.txt && git update-index " + flag + " *.txt");
    String entries = project.sh("git ls-files -sv");

    assertThat(formatStaged("whole.txt", "part.txt").failures())
        .flatMap(Report.Failure::files)
        .containsExactly("part.txt", "whole.txt");
    assertThat(project.sh("git ls-files -sv")).isEqualTo(entries);
  }

  @Test
  void anAddDuringTheRunIsNotUndone() {
    project.script(
        "tidy", Scratch.SQUEEZE + "\n[ -e ../added ] || { touch ../added; git add a.ts; }");
    project.write("a.ts", MESSY);
    project.sh("git add a.ts && echo later >>a.ts");
    assertThat(formatStaged("a.ts").failures()).hasSize(1);
    assertThat(staged("a.ts")).isEqualTo(MESSY + "later\n");
  }

  /** Every line is unique, so the lines of each side show what was lost or changed sides. */
  @ParameterizedTest
  @ValueSource(strings = {"turn", "settle", "staged"})
  void noChangeIsLostOrChangesSides(String way) {
    Random random = new Random(way.hashCode());
    List<String> names = IntStream.range(0, 60).mapToObj(at -> at + ".txt").toList();
    editSome(names, "head", random);
    project.commit();
    Map<String, String> head = contents(names, this::staged);
    editSome(names, "staged", random);
    project.sh("git add -A");
    editSome(names, "unstaged", random);
    Map<String, String> index = contents(names, this::staged);
    Map<String, String> work = contents(names, this::onDisk);

    session.touch(names.stream().map(Path::of).toList());
    switch (way) {
      case "turn" -> session.flush();
      case "settle" -> session.settle();
      default -> formatStaged(names.toArray(String[]::new));
    }

    for (String name : names) {
      String before = index.get(name);
      boolean hasChange = !before.equals(head.get(name));
      boolean isWhole = before.equals(work.get(name));
      boolean isFormatted = hasChange && (isWhole || way.equals("staged"));
      assertThat(staged(name)).as(name).isEqualTo(isFormatted ? squeeze(before) : before);
      assertThat(squeeze(onDisk(name))).as(name).isEqualTo(squeeze(work.get(name)));
      if (way.equals("staged")) {
        Predicate<String> isLeft = line -> !hasChange || line.startsWith("unstaged");
        assertThat(onDisk(name).lines().filter(isLeft).toList())
            .as(name)
            .isEqualTo(work.get(name).lines().filter(isLeft).toList());
      }
      if (hasChange && isWhole) {
        assertThat(onDisk(name)).as(name).isEqualTo(squeeze(before));
      }
    }
  }

  private void editSome(List<String> names, String side, Random random) {
    for (String name : names) {
      int dice = random.nextInt(10);
      if (dice == 0) {
        project.path(name).toFile().delete();
      } else if (dice > 3) {
        List<String> lines = new ArrayList<>(onDisk(name).lines().toList());
        for (int edit = random.nextInt(6); edit >= 0; edit--) {
          if (!lines.isEmpty() && random.nextInt(3) == 0) {
            lines.remove(random.nextInt(lines.size()));
          }
          String gap = " ".repeat(1 + random.nextInt(2));
          lines.add(random.nextInt(lines.size() + 1), side + gap + name + edit);
        }
        project.write(name, String.join("\n", lines) + "\n");
      }
    }
  }

  private String onDisk(String name) {
    return project.path(name).toFile().exists() ? project.read(name) : "";
  }

  private static Map<String, String> contents(List<String> names, UnaryOperator<String> read) {
    return names.stream().collect(toMap(name -> name, read));
  }
}
