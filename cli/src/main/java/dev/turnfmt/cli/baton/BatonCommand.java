package dev.turnfmt.cli.baton;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.baton.changes.Changes;
import dev.turnfmt.baton.definition.BatonRefusal;
import dev.turnfmt.baton.definition.Workflow;
import dev.turnfmt.baton.definition.WorkflowSource;
import dev.turnfmt.baton.loop.Salvage;
import dev.turnfmt.baton.runner.HeadlessRunner;
import dev.turnfmt.baton.store.Base;
import dev.turnfmt.baton.store.Run;
import dev.turnfmt.baton.store.RunStore;
import dev.turnfmt.cli.baton.view.RunText;
import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.cli.runtime.Refusal;
import dev.turnfmt.platform.Visible;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** The commands around a run: workflows, starting, looking and cancelling. */
@Command(
    name = "baton",
    description = "Run implement, review and fix loops over headless coding agents.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = RunCommand.class,
    footer = "%nTry: turnfmt baton start default-review-loop \"Add a parser\" && turnfmt baton run")
public final class BatonCommand {
  private static final int RECENT_RUNS = 20;

  private final Invocation invocation;

  public BatonCommand(Invocation invocation) {
    this.invocation = invocation;
  }

  @Command(
      name = "new",
      description = "Write a workflow to edit, as a copy of the default loop, and print its path.")
  int scaffold(
      @Parameters(
              paramLabel = "NAME",
              arity = "1..*",
              description = "Its name; the file gets it in kebab case.")
          List<String> name)
      throws IOException {
    invocation.out().println(project().workflows().scaffold(String.join(" ", name)));
    return ExitCode.OK;
  }

  @Command(description = "List the workflows: the project's, then the built-in ones.")
  int list(
      @Option(names = "--json", description = "Print an array of {id, name, source, problem}.")
          boolean json) {
    BatonProject project = project();
    ArrayNode entries = JsonNodeFactory.instance.arrayNode();
    for (String id : project.workflows().ids()) {
      ObjectNode entry =
          entries
              .addObject()
              .put("id", id)
              .put("name", id)
              .put("source", "user")
              .putNull("problem");
      try {
        WorkflowSource source = project.workflows().find(id);
        entry
            .put("name", source.parse(project.agents()).name())
            .put("source", source.builtIn() ? "builtin" : "user");
      } catch (BatonRefusal e) {
        entry.put("problem", e.getMessage());
      }
    }
    int width = project.workflows().ids().stream().mapToInt(String::length).max().orElse(0);
    invocation
        .out()
        .println(
            json
                ? entries.toPrettyString()
                : entries
                    .valueStream()
                    .map(
                        entry ->
                            String.format(
                                Locale.ROOT,
                                "%-" + width + "s  %-7s  %s",
                                entry.path("id").asString(),
                                entry.path("source").asString(),
                                entry.hasNonNull("problem")
                                    ? "invalid: " + entry.path("problem").asString()
                                    : entry.path("name").asString()))
                    .map(Visible::text)
                    .collect(joining("\n")));
    return ExitCode.OK;
  }

  @Command(description = "Print a workflow as a Mermaid diagram.")
  int graph(@Parameters(paramLabel = "WORKFLOW", description = "A workflow's id.") String id) {
    invocation.out().print(Visible.text(project().workflows().find(id).parse().toMermaid()));
    return ExitCode.OK;
  }

  @Command(description = "Check a workflow and create an idle run of it.")
  int start(
      @Parameters(index = "0", paramLabel = "WORKFLOW", description = "A workflow's id.") String id,
      @Parameters(
              index = "1..*",
              arity = "1..*",
              paramLabel = "BRIEF",
              description = "The task. Put -- before one that starts with a dash.")
          List<String> words,
      @Option(
              names = "--since",
              paramLabel = "REF",
              description =
                  "Show reviewers all work since HEAD branched from REF, committed or not.")
          @Nullable String since)
      throws IOException {
    String brief = String.join(" ", words).strip();
    if (brief.isEmpty()) {
      throw new Refusal("the brief is empty; say what is to be done");
    }
    BatonProject project = project();
    WorkflowSource source = project.workflows().find(id);
    Workflow workflow = source.parse(project.agents());
    Optional<Base> base =
        since == null
            ? Optional.empty()
            : Optional.of(Changes.since(since, project.directory(), invocation.env()));
    Run run = project.store().start(source, workflow, brief, base).run();
    invocation
        .out()
        .println(
            "Created the run "
                + run.id()
                + " of "
                + Visible.line(run.workflowName())
                + ". Next: turnfmt baton run");
    return ExitCode.OK;
  }

  @Command(description = "Show the active run, or else the latest finished one.")
  int status(@Option(names = "--json", description = "Print its run.json, or null.") boolean json)
      throws IOException {
    Optional<RunStore.Stored> shown = project().store().current();
    if (json) {
      invocation.out().println(shown.map(stored -> stored.run().toJson()).orElse("null"));
    } else {
      invocation
          .out()
          .println(
              shown.isEmpty()
                  ? "There are no runs yet."
                  : RunText.of(shown.get()).summary(invocation));
    }
    return ExitCode.OK;
  }

  @Command(description = "Report a run's steps, findings, acceptance, changed files and usage.")
  int inspect(
      @Parameters(
              arity = "0..1",
              paramLabel = "RUN",
              description =
                  "A run's id, or a part of it. The default is the run that status shows.")
          @Nullable String id,
      @Option(
              names = "--json",
              description = "Print {directory, run, stopped, steps, files, usage}.")
          boolean json)
      throws IOException {
    RunStore store = project().store();
    RunText text =
        RunText.of(
            id != null
                ? store.find(id)
                : store
                    .current()
                    .orElseThrow(
                        () ->
                            new Refusal(
                                "there are no runs yet; begin one with `turnfmt baton start"
                                    + " WORKFLOW BRIEF`")));
    invocation.out().println(json ? text.reportAsJson() : text.report(invocation));
    return ExitCode.OK;
  }

  @Command(description = "Show recent finished runs, newest first.")
  int history(
      @Option(names = "--json", description = "Print an array of their run.json.") boolean json)
      throws IOException {
    List<String> entries = new ArrayList<>();
    for (RunStore.Stored stored :
        project().store().history().stream().limit(RECENT_RUNS).toList()) {
      entries.add(json ? stored.run().toJson() : RunText.of(stored).entry(invocation));
    }
    if (json) {
      invocation.out().println("[" + String.join(",\n", entries) + "]");
    } else {
      invocation
          .out()
          .println(entries.isEmpty() ? "No run has finished yet." : String.join("\n\n", entries));
    }
    return ExitCode.OK;
  }

  @Command(description = "End the active run as failed, and its step's processes.")
  int cancel() throws IOException {
    BatonProject project = project();
    try (RunStore.Claim claim = project.store().claimToCancel()) {
      Salvage.of(
          claim.folder(), new HeadlessRunner(project.directory(), invocation.env(), List.of()));
      Run run =
          claim.run().isFinished()
              ? claim.run()
              : claim.folder().save(claim.run().failed(RunStore.CANCELLED));
      invocation
          .out()
          .println(RunText.ofOwn(new RunStore.Stored(run, claim.folder())).entry(invocation));
    }
    project.store().tidy();
    return ExitCode.OK;
  }

  private BatonProject project() {
    return BatonProject.of(invocation);
  }
}
