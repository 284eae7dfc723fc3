package dev.turnfmt.cli.baton;

import static java.util.stream.Collectors.joining;

import dev.turnfmt.baton.definition.BatonRefusal;
import dev.turnfmt.baton.definition.WorkflowSource;
import dev.turnfmt.baton.runner.StepProcess;
import dev.turnfmt.baton.store.Run;
import dev.turnfmt.baton.store.RunStore;
import dev.turnfmt.cli.runtime.ExitCode;
import dev.turnfmt.cli.runtime.Invocation;
import dev.turnfmt.cli.runtime.Refusal;
import dev.turnfmt.platform.Visible;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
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
          List<String> words)
      throws IOException {
    String brief = String.join(" ", words).strip();
    if (brief.isEmpty()) {
      throw new Refusal("the brief is empty; say what is to be done");
    }
    BatonProject project = project();
    WorkflowSource source = project.workflows().find(id);
    Run run = project.store().start(source, source.parse(project.agents()), brief).run();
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
  int status(@Option(names = "--json", description = "Print its run.json, or null.") boolean json) {
    RunStore store = project().store();
    Optional<RunStore.Stored> shown = store.active().or(() -> store.history().stream().findFirst());
    invocation
        .out()
        .println(
            json
                ? shown.map(stored -> stored.run().toJson()).orElse("null")
                : shown
                    .map(stored -> RunText.describe(stored, invocation.outStyle()))
                    .orElse("There are no runs yet."));
    return ExitCode.OK;
  }

  @Command(description = "Show recent finished runs, newest first.")
  int history(
      @Option(names = "--json", description = "Print an array of their run.json.") boolean json) {
    List<RunStore.Stored> runs = project().store().history().stream().limit(RECENT_RUNS).toList();
    invocation
        .out()
        .println(
            json
                ? runs.stream()
                    .map(stored -> stored.run().toJson())
                    .collect(joining(",\n", "[", "]"))
                : runs.isEmpty()
                    ? "No run has finished yet."
                    : runs.stream()
                        .map(stored -> RunText.describe(stored, invocation.outStyle()))
                        .collect(joining("\n\n")));
    return ExitCode.OK;
  }

  @Command(description = "End the active run as failed, and its step's processes.")
  int cancel() throws IOException {
    RunStore store = project().store();
    try (RunStore.Claim claim = store.claimToCancel()) {
      new StepProcess(claim.folder().scratch()).endLeftovers();
      Run run =
          claim.run().isFinished()
              ? claim.run()
              : claim.folder().save(claim.run().failed(RunStore.CANCELLED));
      invocation
          .out()
          .println(
              RunText.describe(new RunStore.Stored(run, claim.folder()), invocation.outStyle()));
    }
    store.tidy();
    return ExitCode.OK;
  }

  private BatonProject project() {
    return BatonProject.of(invocation);
  }
}
