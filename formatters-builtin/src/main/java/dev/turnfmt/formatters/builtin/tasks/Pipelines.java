package dev.turnfmt.formatters.builtin.tasks;

import static java.util.Map.entry;
import static java.util.stream.Collectors.joining;

import dev.turnfmt.formatters.builtin.scope.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** Reads the steps of a project's CI. */
final class Pipelines {
  private static final String WORKFLOWS =
      "\\.(github|gitea|forgejo)/(workflows/[^/]+|actions/.*/action)\\.ya?ml";
  private static final String OTHERS =
      "(\\.gitlab-ci|\\.travis|\\.?azure-pipelines|bitbucket-pipelines|\\.drone|\\.woodpecker"
          + "|\\.cirrus|\\.circleci/config|\\.(buildkite|gitlab|woodpecker)/.+)\\.ya?ml";

  private static final Pattern MATRIX_USE = Pattern.compile("\\{\\{ *matrix\\.([\\w-]+) *}}");
  private static final int MAX_LEGS = 64;

  /** How the services spell the folder that has the project. */
  private static final Pattern CHECKOUT =
      Pattern.compile(
          "^(\\$\\{\\{ *github\\.workspace *}}|~/[^/]+"
              + "|\\$\\((System\\.DefaultWorkingDirectory|Build\\.SourcesDirectory)\\))");

  private static final String RUFF = "ruff ${args:-check} ${src:-.}";

  /** The command that each well-known action runs, in terms of its inputs. */
  private static final Map<String, String> ACTIONS =
      Map.ofEntries(
          entry("psf/black", "black --check ${options:-} ${src:-.}"),
          entry("isort/isort-action", "isort --check ${configuration:-} ${sort-paths:-.}"),
          entry("astral-sh/ruff-action", RUFF),
          entry("chartboost/ruff-action", RUFF),
          entry("johnnymorganz/stylua-action", "stylua ${args:-}"),
          entry("dprint/check", "dprint check"),
          entry("actions-rs/cargo", "cargo ${command} ${args:-}"),
          entry("actions-rust-lang/rustfmt", "cargo fmt --check"),
          entry("actions-rs/clippy-check", "cargo clippy ${args:-}"),
          entry("giraffate/clippy-action", "cargo clippy ${clippy_flags:-}"),
          entry(
              "golangci/golangci-lint-action",
              "cd ${working-directory:-.}; golangci-lint run ${args:-}"),
          entry("jakebailey/pyright-action", "cd ${working-directory:-.}; pyright ${extra-args:-}"),
          entry("creyd/prettier_action", "prettier --check ${prettier_options:-**/*.js}"),
          entry("actionsx/prettier", "prettier ${args:-}"),
          entry(
              "jidicula/clang-format-action",
              "clang-format-${clang-format-version:-13} -n ${check-path:-.}"
                  + " --exclude-regex='${exclude-regex:-}'"),
          entry(
              "doozyx/clang-format-lint-action",
              "clang-format-${clangFormatVersion:-} -n ${source:-.} --exclude='${exclude:-}'"),
          entry("luizm/action-sh-checker", "shfmt -d ${SHFMT_OPTS:-} .; shellcheck ."),
          entry("ludeeus/action-shellcheck", "shellcheck ${scandir:-.}"),
          entry("bufbuild/buf-action", "buf format -d ${input:-.}"),
          entry("dflook/terraform-fmt-check", "terraform fmt -check ${path:-.}"));

  private Pipelines() {}

  static Stream<Task> tasks(Tree tree) {
    return tree.named(".*\\.ya?ml", WORKFLOWS + "|" + OTHERS).stream()
        .flatMap(
            file ->
                file.matches(WORKFLOWS)
                    ? workflow(file, tree.parse(file))
                    : jobs(file, tree.parse(file)));
  }

  private static Stream<Task> workflow(String file, JsonNode workflow) {
    Stream<Map.Entry<String, JsonNode>> jobs =
        Stream.concat(
            workflow.path("jobs").propertyStream(), Stream.of(entry("", workflow.path("runs"))));
    return jobs.flatMap(
        job ->
            job.getValue()
                .path("steps")
                .valueStream()
                .flatMap(
                    step ->
                        legs(job.getValue(), step).map(leg -> step(file, workflow, job, step, leg)))
                .distinct());
  }

  /** Returns the values of a job's matrix that a step uses, once for each of their combinations. */
  private static Stream<Map<String, String>> legs(JsonNode job, JsonNode step) {
    String uses = step.toString() + job.path("defaults") + job.path("env");
    JsonNode matrix = job.at("/strategy/matrix");
    List<Map<String, String>> legs = List.of(Map.of());
    for (String key :
        MATRIX_USE.matcher(uses).results().map(it -> it.group(1)).distinct().toList()) {
      List<String> values =
          Stream.concat(
                  matrix.path(key).valueStream(),
                  matrix.path("include").valueStream().map(it -> it.path(key)))
              .filter(JsonNode::isValueNode)
              .map(value -> value.asString(""))
              .toList();
      if (!values.isEmpty() && legs.size() * values.size() <= MAX_LEGS) {
        legs =
            legs.stream()
                .flatMap(leg -> values.stream().map(value -> with(leg, "matrix." + key, value)))
                .toList();
      }
    }
    return legs.stream();
  }

  private static Map<String, String> with(Map<String, String> leg, String name, String value) {
    Map<String, String> more = new HashMap<>(leg);
    more.put(name, value);
    return more;
  }

  private static Task step(
      String file,
      JsonNode workflow,
      Map.Entry<String, JsonNode> named,
      JsonNode step,
      Map<String, String> leg) {
    JsonNode job = named.getValue();
    String script = Variables.joined(step.path("run").asString(""));
    if (step.has("uses")) {
      String action = step.path("uses").asString("").replaceFirst("@.*", "");
      script = ACTIONS.getOrDefault(action.toLowerCase(Locale.ROOT), "# " + action);
    }
    Variables variables =
        Variables.assignedIn(script)
            .with(leg)
            .with(workflow.path("env"))
            .with(job.path("env"))
            .with(step.path("env"))
            .with(step.path("with"));
    String defaults = "/defaults/run/working-directory";
    String folder =
        Stream.of(step.path("working-directory"), job.at(defaults), workflow.at(defaults))
            .flatMap(Tasks::strings)
            .findFirst()
            .orElse("");
    String name = Tree.nameOf(file) + " " + named.getKey() + " " + step.path("name").asString("");
    String filled = variables.fill(script);
    return new Task(
        file,
        name,
        inCheckout(job, variables.fill(CHECKOUT.matcher(folder).replaceFirst("."))),
        step.has("uses") ? filled.replace('\n', ' ') : filled);
  }

  /** A job may check the project out into a folder of its own. */
  private static String inCheckout(JsonNode job, String folder) {
    String path = Tree.join("", folder);
    return job.path("steps")
        .valueStream()
        .filter(step -> step.path("uses").asString("").startsWith("actions/checkout"))
        .filter(step -> step.at("/with/repository").isMissingNode())
        .map(step -> Tree.join("", step.at("/with/path").asString("")))
        .filter(checkout -> Tree.isIn(checkout, path))
        .findFirst()
        .map(checkout -> Tree.join("", path.substring(checkout.length())))
        .orElse(path);
  }

  /** The other services differ in all but that a job's commands stand under a few keys. */
  private static Stream<Task> jobs(String file, JsonNode config) {
    JsonNode jobs = config.path("jobs").isObject() ? config.path("jobs") : config;
    Variables variables = Variables.assignedIn("").with(config.path("variables"));
    return jobs.propertyStream().flatMap(job -> steps(file, job, variables));
  }

  private static Stream<Task> steps(
      String file, Map.Entry<String, JsonNode> job, Variables variables) {
    // A job may be no more than its commands, under one of their keys.
    JsonNode named = JsonNodeFactory.instance.objectNode().set(job.getKey(), job.getValue());
    List<Task> tasks = new ArrayList<>();
    for (String key : List.of("script", "run", "commands", "command", "bash")) {
      for (JsonNode step : named.findParents(key)) {
        String folder =
            step.path("working_directory").asString(step.path("workingDirectory").asString(""));
        String script =
            step.path(key).isObject() ? "" : Tasks.strings(step.path(key)).collect(joining("\n"));
        tasks.add(
            new Task(
                file,
                job.getKey(),
                Tree.join("", CHECKOUT.matcher(folder).replaceFirst(".")),
                variables.fill(Variables.joined(script))));
      }
    }
    return tasks.stream();
  }
}
