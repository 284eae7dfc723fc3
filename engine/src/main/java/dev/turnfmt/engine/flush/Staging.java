package dev.turnfmt.engine.flush;

import static java.util.stream.Collectors.toSet;

import dev.turnfmt.api.Source;
import dev.turnfmt.engine.chain.ChainResult;
import dev.turnfmt.engine.git.IndexRule;
import dev.turnfmt.platform.FileTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Applies the {@link IndexRule} to one slice. It is made before the first write. */
final class Staging {
  static final String OVERTAKEN =
      "the file or the index changed meanwhile, or the file is marked assume-unchanged or"
          + " skip-worktree; add it again";

  private final Workbench bench;
  private final boolean required;
  private final IndexRule rule;
  private final Predicate<Source> mayBeStaged;

  Staging(Workbench bench, Mode mode, List<Source> read) {
    this.bench = bench;
    required = mode.basis().staged();
    rule = new IndexRule(bench.gitPastCancellation());
    if (mode.preview() || bench.hookManagers.forbidStaging()) {
      mayBeStaged = content -> false;
    } else if (mode.settling()) {
      mayBeStaged = content -> true;
    } else {
      Set<Path> older =
          read.stream().map(Source::path).filter(rule::isOlderThanIndex).collect(toSet());
      mayBeStaged = content -> older.contains(content.path()) || rule.isLoose(content);
    }
  }

  void follow(List<ChainResult> written, Ledger ledger) {
    List<IndexRule.Rewrite> rewrites =
        written.stream()
            .filter(result -> result.differs() && mayBeStaged.test(result.original()))
            .map(result -> new IndexRule.Rewrite(result.original(), result.content()))
            .toList();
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
