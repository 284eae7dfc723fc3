package dev.turnfmt.baton.loop;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.baton.definition.Workflow;
import dev.turnfmt.baton.store.Handoff;
import dev.turnfmt.baton.store.Run;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Words what an agent is asked. */
final class Prompts {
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

  private Prompts() {}

  static String forStep(
      Run run, Workflow.Step step, String instruction, Handoff handoff, Path directory) {
    Map<String, String> sections = new LinkedHashMap<>();
    sections.put("Your step", instruction.strip());
    sections.put("Task brief", run.brief());
    sections.put(
        "Run",
        bullets(
            List.of(
                "Run: " + run.id(),
                "Workflow: " + run.workflowName(),
                "Step: " + step.name(),
                "Iteration: " + run.iteration() + " (the cap is " + run.iterationCap() + ")",
                "Directory: " + directory)));
    sections.put(
        "Previous step",
        (handoff.summary()
                + (handoff.outputPath().isEmpty()
                    ? ""
                    : "\n\nIts full output is in " + handoff.outputPath()))
            .strip());
    sections.put("Files changed in this run", bullets(handoff.changedFiles()));
    sections.put("Findings to resolve", bullets(handoff.findings()));
    sections.put("Formatters and linters", handoff.checks());
    sections.put("Open errors", handoff.openErrors());
    sections.put("Your reply", step.onReject().isPresent() ? VERDICT_CONTRACT : SUMMARY_CONTRACT);
    sections.values().removeIf(String::isEmpty);
    return sections.entrySet().stream()
        .map(section -> "## " + section.getKey() + "\n\n" + section.getValue() + "\n")
        .collect(joining("\n"));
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
