package dev.turnfmt.cli.demo;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.cli.terminal.Style;
import dev.turnfmt.engine.Report;
import dev.turnfmt.engine.Session;
import dev.turnfmt.engine.ToolUse;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Acts as the agent's host for one turn at a time, and shows what came of it. */
final class Player {
  private static final int CONTEXT_LINES = 1;

  private final Invocation invocation;
  private final Session session;
  private final Path project;

  /** Each file as it was before the next flush. */
  private final Map<String, List<String>> written = new HashMap<>();

  Player(Invocation invocation, Session session, Path project) {
    this.invocation = invocation;
    this.session = session;
    this.project = project;
  }

  /** Returns false if a file was skipped, other than one that is meant to stay as it is. */
  boolean play(int number, Turn turn) throws IOException {
    PrintStream out = invocation.out();
    Style style = invocation.outStyle();
    out.println("\n" + style.bold("Turn " + number + ": " + turn.title()));

    for (Turn.Edit edit : turn.edits()) {
      out.println(style.dim("  agent: " + edit.tool() + " " + edit.path()));
      ToolUse use =
          ToolUse.of(UUID.randomUUID().toString(), edit.tool(), Map.of("path", edit.path()));
      session.toolCall(use);
      edit.applyIn(project);
      written.put(edit.path(), linesOf(edit.path()));
      session.toolResult(use, "", false);
    }
    Report report = turn.command() == null ? session.flush() : announce(turn.command());
    for (String path : report.changed()) {
      out.print("\n" + style.diff(diff(path, written.getOrDefault(path, List.of()))).indent(4));
      written.put(path, linesOf(path));
    }
    out.println();
    report.status().ifPresent(status -> out.println("  You see: " + status));
    Optional<String> told = report.hold().or(report::message);
    if (report.hold().isPresent()) {
      out.println("  The commit is held, and the model is told:");
    } else {
      out.println(told.isPresent() ? "  The model is told:" : "  The model is told nothing.");
    }
    told.ifPresent(text -> text.lines().forEach(line -> out.println("    " + style.cyan(line))));
    boolean complete = report.skipped().stream().allMatch(skip -> skip.reason().equals("legacy"));
    if (!complete) {
      report.notices().forEach(invocation.err()::println);
    }
    return complete;
  }

  /** The command itself is never run, so the demo needs no git. */
  private Report announce(String command) {
    invocation.out().println(invocation.outStyle().dim("  agent: bash " + command));
    ToolUse use = ToolUse.of(UUID.randomUUID().toString(), "bash", Map.of("command", command));
    return session.toolCall(use).orElseGet(session::flush);
  }

  private String diff(String path, List<String> before) throws IOException {
    var patch = DiffUtils.diff(before, linesOf(path));
    return String.join(
        "\n",
        UnifiedDiffUtils.generateUnifiedDiff(
            path + " (as written)", path + " (formatted)", before, patch, CONTEXT_LINES));
  }

  private List<String> linesOf(String path) throws IOException {
    return Files.readAllLines(project.resolve(path));
  }
}
