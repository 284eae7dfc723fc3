package dev.turnfmt.engine.flush;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.turnfmt.engine.chain.ChainResult;
import dev.turnfmt.engine.git.IndexRule;
import dev.turnfmt.platform.FileTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Applies the {@link IndexRule} to what a flush has written. */
record Staging(Workbench bench, Mode mode, Ledger ledger) {
  static final String OVERTAKEN =
      "the file or the index changed meanwhile, or the file is marked assume-unchanged or"
          + " skip-worktree; add it again";

  /** Follows the results of some files, which are given as they were before they were read. */
  void follow(List<ChainResult> written, List<Intake.Candidate> files) {
    List<ChainResult> changed = written.stream().filter(ChainResult::differs).toList();
    if (changed.isEmpty() || mode.preview() || bench.hookManagers.forbidStaging()) {
      return;
    }
    IndexRule rule = new IndexRule(bench.gitPastCancellation());
    Map<Path, Long> times =
        files.stream().collect(toMap(Intake.Candidate::path, it -> it.stat().modifiedMillis()));
    stage(
        rule,
        changed.stream()
            .filter(
                it ->
                    mode.settling()
                        || rule.isOlderThanIndex(it.path(), requireNonNull(times.get(it.path())))
                        || rule.isLoose(it.original()))
            .map(result -> new IndexRule.Rewrite(result.original(), result.content()))
            .toList());
  }

  private void stage(IndexRule rule, List<IndexRule.Rewrite> rewrites) {
    boolean required = mode.basis().staged();
    Set<Path> staged = Set.of();
    String cause = OVERTAKEN;
    try {
      staged = rule.follow(rewrites);
    } catch (IOException e) {
      cause = FileTree.describe(e);
      if (!required) {
        bench.notices.once(
            "A file that was staged before it was formatted needs `git add` again: "
                + cause.lines().findFirst().orElse(""));
      }
    }
    for (IndexRule.Rewrite rewrite : rewrites) {
      if (required && !staged.contains(rewrite.before().path())) {
        ledger.notStaged(rewrite.before().path(), cause);
      }
    }
  }
}
