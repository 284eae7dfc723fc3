package dev.turnfmt.baton.loop;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.baton.changes.Changes.Diff;
import dev.turnfmt.baton.changes.Excerpt;
import dev.turnfmt.baton.definition.Workflow;
import dev.turnfmt.baton.store.Attempt;
import dev.turnfmt.baton.store.Handoff;
import dev.turnfmt.baton.store.Run;
import dev.turnfmt.baton.store.StepRecord;
import dev.turnfmt.platform.Visible;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Words what an agent is asked at a step. */
record Prompts(Run run, Workflow.Step step, Handoff handoff, Path directory) {
  private static final String SUMMARY_CONTRACT =
      """
      End your reply with one JSON object that has a "summary": a few sentences for the next step on what you did, and \
      on what is left.\
      """;

  /** It shows no complete verdict, which a reviewer might echo. */
  private static final String VERDICT_CONTRACT =
      """
      End your reply with one JSON object, and write nothing after it. Its keys are:
      - "summary": one or two sentences
      - "judgment": either "accept" or "reject"
      - "acceptanceNote", if you accept: what you checked, and why it is enough
      - "findings", if you reject: a list of strings, one for each fault\
      """;

  private static final int MAX_DIFF_CHARACTERS = 60_000;
  private static final int MAX_LISTED_FILES = 200;
  private static final Pattern BACKTICKS = Pattern.compile("`{3,}");

  /** Returns the prompt for a step that does not judge. */
  String forWork() {
    Map<String, String> sections = opening();
    sections.put("Files changed in this run", bullets(handoff.changedFiles()));
    return close(sections, SUMMARY_CONTRACT);
  }

  String forReview(Optional<Diff> diff, List<StepRecord> earlier) throws IOException {
    Map<String, String> sections = opening();
    sections.put(
        "Files changed in this run",
        diff.map(Prompts::files).orElse(bullets(handoff.changedFiles())));
    sections.put(
        "Diff",
        diff.isPresent()
            ? patch(diff.get())
            : "There is none, as git could not give one. Read the files.");
    sections.put("Not in the diff", diff.map(Prompts::leftOut).orElse(""));
    sections.put("Earlier reviews", earlierFindings(earlier));
    return close(sections, VERDICT_CONTRACT);
  }

  private Map<String, String> opening() {
    Map<String, String> sections = new LinkedHashMap<>();
    sections.put(
        "Your step", step.work() instanceof Workflow.AgentWork work ? work.prompt().strip() : "");
    sections.put("Task brief", run.brief());
    sections.put("Guidance from the person who runs this", run.note());
    sections.put(
        "Run",
        bullets(
            List.of(
                "Run: " + run.id(),
                "Workflow: " + run.workflowName(),
                "Step: " + step.name(),
                "Iteration: " + run.iteration() + " (the cap is " + run.iterationCap() + ")",
                "Directory: " + directory)));
    String output =
        handoff.outputPath().isEmpty() ? "" : "\n\nIts full output is in " + handoff.outputPath();
    sections.put("Previous step", (handoff.summary() + output).strip());
    return sections;
  }

  private String close(Map<String, String> sections, String contract) {
    sections.put("Findings to resolve", bullets(handoff.findings()));
    sections.put("Formatters and linters", handoff.checks());
    sections.put("Open errors", handoff.openErrors());
    sections.put("Your reply", contract);
    sections.values().removeIf(String::isEmpty);
    return sections.entrySet().stream()
        .map(section -> "## " + section.getKey() + "\n\n" + section.getValue() + "\n")
        .collect(joining("\n"));
  }

  private static String files(Diff diff) {
    int more = diff.files().size() - MAX_LISTED_FILES;
    return bullets(diff.files().stream().limit(MAX_LISTED_FILES).map(Visible::line).toList())
        + (more > 0 ? "\n- … and " + more + " more" : "");
  }

  private static String patch(Diff diff) throws IOException {
    if (diff.files().isEmpty()) {
      return "No file that git sees has changed since " + diff.base().description() + ".";
    }
    Excerpt excerpt = Excerpt.of(diff.patch(), MAX_DIFF_CHARACTERS);
    int longest =
        BACKTICKS
            .matcher(excerpt.text())
            .results()
            .mapToInt(found -> found.group().length())
            .max()
            .orElse(2);
    String fence = "`".repeat(longest + 1);
    return "These are the changes since "
        + diff.base().description()
        + ". Paths start at "
        + diff.top()
        + ".\n"
        + (excerpt.isCut()
            ? "The diff is cut to fit here; read the rest in "
            : "The diff is also in ")
        + diff.patch()
        + "\n\n"
        + fence
        + "diff\n"
        + excerpt.text()
        + fence;
  }

  private static String leftOut(Diff diff) {
    String ignored = "Files that git ignores, or is told not to look at.";
    return diff.repositories().isEmpty()
        ? ignored
        : ignored
            + " Also these repositories inside the project, which have changes; if the work may lie"
            + " there, read it:\n\n"
            + bullets(
                diff.repositories().stream().map(path -> Visible.line(path.toString())).toList());
  }

  /** The reviewers of one panel do not hear of each other, even after a resume. */
  private String earlierFindings(List<StepRecord> records) {
    List<String> findings = new ArrayList<>();
    for (StepRecord record : records) {
      Attempt attempt = record.attempt();
      if (attempt.actor().isAgent()
          && !run.stepBegunAt().equals(Optional.of(attempt.visit().begunAt()))) {
        String author =
            attempt.actor().name()
                + " at "
                + record.step()
                + ", iteration "
                + attempt.visit().iteration();
        record.envelope().findings().forEach(finding -> findings.add(author + ": " + finding));
      }
    }
    return findings.isEmpty()
        ? ""
        : "Check that each of these findings is now resolved or soundly answered. Repeat any that"
            + " still stands.\n\n"
            + bullets(findings);
  }

  /** Reminds a reviewer of what it found before the run was stopped and something changed. */
  static String remind(String prompt, List<String> findings) {
    return findings.isEmpty()
        ? prompt
        : prompt
            + "\n## Your findings before the run was stopped\n\nRepeat any that still stands.\n\n"
            + bullets(findings)
            + "\n";
  }

  static String askAgain(String prompt, String reply, String reason) {
    return prompt
        + "\n## Second attempt\n\nYour first reply could not be used: "
        + reason
        + ". It ended:\n\n"
        + Replies.tail(reply).lines().map(line -> "> " + line + "\n").collect(joining())
        + "\nGive your verdict again, in the form described above.\n";
  }

  private static String bullets(List<String> items) {
    return items.stream().map(item -> "- " + item).collect(joining("\n"));
  }
}
