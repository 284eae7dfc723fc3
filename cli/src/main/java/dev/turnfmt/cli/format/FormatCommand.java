package dev.turnfmt.cli.format;

import dev.turnfmt.cli.json.ReportJson;
import dev.turnfmt.cli.runtime.Cleanup;
import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.cli.runtime.Refusal;
import dev.turnfmt.cli.terminal.ProgressBar;
import dev.turnfmt.engine.ConfigIssue;
import dev.turnfmt.engine.Engine;
import dev.turnfmt.engine.FormatRequest;
import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import dev.turnfmt.engine.setup.Project;
import dev.turnfmt.platform.Visible;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.ObjectNode;

/** One settle over the files that a person names. */
@Command(
    name = "format",
    sortOptions = false,
    description = {
      "Format and lint files now.",
      "Runs the chains of turnfmt.json, as at the end of an agent's work. It needs no trust."
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  turnfmt format src README.md",
      "  turnfmt format --changed",
      "  turnfmt format --check --diff",
      "  turnfmt format --check --since origin/main"
    })
public final class FormatCommand implements Callable<Integer> {
  private static final Duration LONG_WORK = Duration.ofMillis(700);
  private static final Set<String> UNCHECKED =
      Set.of("unavailable", "busy", "cancelled", "name-encoding");

  private static final String HELD_OFF =
      "Nothing was written, because lefthook has put unstaged changes aside and could not put them"
          + " back. Run `turnfmt format --staged` yourself, then commit again.";

  private final Invocation invocation;
  private final NavigableMap<String, String> diffs = new ConcurrentSkipListMap<>();

  @Parameters(
      paramLabel = "PATH",
      description = "Files, or directories less what git ignores. Default: the working directory.")
  List<Path> paths = new ArrayList<>();

  @Option(names = "--changed", description = "Only files that differ from HEAD, new ones included.")
  boolean changed;

  @Option(
      names = "--staged",
      description = "Format and stage what is staged, as a pre-commit hook. Unstaged changes stay.")
  boolean staged;

  @Option(
      names = "--since",
      paramLabel = "REF",
      description = "Only what has changed since the merge base with REF. With --check, for CI.")
  @Nullable String since;

  @Option(names = "--check", description = "Write nothing; exit 1 if a file would change.")
  boolean check;

  @Option(names = "--diff", description = "Write nothing; print the changes as a unified diff.")
  boolean diff;

  @Option(names = "--whole", description = "Format whole files, whatever legacyFiles says.")
  boolean whole;

  @Option(names = "--json", description = "Print the report as JSON.")
  boolean json;

  public FormatCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Override
  public Integer call() throws IOException {
    Selection selection = new Selection(invocation, paths);
    Selection.Chosen chosen = choose(selection);
    boolean holdsOff =
        staged
            && !check
            && !diff
            && Project.at(invocation.cwd(), invocation.env()).hasChangesPutAside();
    check |= holdsOff;
    Engine engine = invocation.startEngine();
    try (Cleanup cleanup = Cleanup.of(engine::close)) {
      Session session =
          engine
              .session(invocation.cwd(), invocation.env())
              .host("cli")
              .trusted(true)
              .warmUp(false)
              .open();
      boolean configIsSound = reviewConfig(session);
      Report report = format(session, chosen);
      if (cleanup.wasSignalled()) {
        return ExitCode.FAILED;
      }
      print(report, selection);
      if (holdsOff && !report.changed().isEmpty()) {
        invocation.err().println(HELD_OFF);
      }
      return configIsSound ? exitCode(report) : ExitCode.REFUSED;
    }
  }

  private Selection.Chosen choose(Selection selection) throws IOException {
    if (Stream.of(changed, staged, since != null).filter(given -> given).count() > 1) {
      throw new Refusal("--changed, --staged and --since each choose the files; keep one of them");
    }
    if (since != null) {
      return selection.since(since);
    }
    return changed ? selection.changed() : staged ? selection.staged() : selection.all();
  }

  /** Shows the config's issues, and says whether all of them are harmless. */
  private boolean reviewConfig(Session session) {
    List<ConfigIssue> issues = session.issues();
    issues.forEach(
        issue ->
            invocation.err().println(invocation.errStyle().yellow(Visible.line(issue.toString()))));
    boolean sound = issues.stream().allMatch(ConfigIssue::isHarmless);
    if (session.hasChains()) {
      return sound;
    }
    String fix =
        sound
            ? "Add one to "
                + session.projectRoot().resolve("turnfmt.json")
                + ", such as:\n  {\"chains\": {\".ts\": [\"prettier\"]}}"
            : "Mend the config issues above.";
    throw new Refusal("nothing is formatted without a chain. " + fix);
  }

  private Report format(Session session, Selection.Chosen chosen) {
    FormatRequest request = chosen.basis().apply(FormatRequest.of(chosen.files()));
    if (check || diff) {
      request = request.checkOnly();
    }
    if (diff) {
      request = request.onDiff((path, unified) -> diffs.put(path, Visible.patch(path, unified)));
    }
    if (whole) {
      request = request.wholeFiles();
    }
    try (ProgressBar bar = new ProgressBar(invocation.err())) {
      bar.update(0, chosen.files().size());
      if (invocation.showsProgress()) {
        bar.showAfter(LONG_WORK);
        request = request.onProgress(bar::update);
      }
      return session.format(request);
    }
  }

  private void print(Report report, Selection selection) {
    ReportPrinter printer = new ReportPrinter(invocation, report, check || diff);
    if (json) {
      ObjectNode result = ReportJson.of(report);
      if (diff) {
        diffs.forEach(result.putObject("diffs")::put);
      }
      invocation.out().println(Visible.text(result.toPrettyString()));
      printer.printMisnamed();
      return;
    }
    if (diff) {
      printer.printDiffs(diffs.values());
    } else {
      printer.printChanges();
    }
    printer.printProblems(selection::names);
    printer.printSummary();
  }

  private int exitCode(Report report) {
    if (report.typedNotices().stream().anyMatch(notice -> notice.kind().equals("config-error"))) {
      return ExitCode.REFUSED;
    }
    // A check that was not made must not pass.
    boolean failed =
        ((check || staged)
                && report.skipped().stream().anyMatch(skip -> UNCHECKED.contains(skip.reason())))
            || report.typedNotices().stream()
                .anyMatch(notice -> notice.kind().equals("linter-failed"))
            || !report.failures().isEmpty()
            || report.diagnostics().stream().anyMatch(found -> found.severity().equals("error"))
            || (check && !report.changed().isEmpty());
    return failed ? ExitCode.FAILED : ExitCode.OK;
  }
}
