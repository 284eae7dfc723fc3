package dev.turnfmt.engine.setup;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.turnfmt.api.Clue;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.engine.plan.Planner;
import dev.turnfmt.engine.services.Services;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Drafts a config from the plugins' clues alone, tries it, and says what came of that. */
final class Proposer {
  private final Services services;
  private final Path root;
  private final List<Path> files;
  private final Map<String, String> environment;
  private final List<Check> findings = new ArrayList<>();
  private final List<Check> remarks = new ArrayList<>();

  Proposer(Services services, Path root, List<Path> files, Map<String, String> environment) {
    this.services = services;
    this.root = root;
    this.files = files;
    this.environment = environment;
  }

  Proposal propose() {
    List<ProjectFolder> folders = ProjectFolder.of(root, files, environment);
    List<Clue> clues = Clues.gather(services.providers(), folders);
    ChainDrafter drafter = new ChainDrafter(root, files);
    Map<String, Object> config = new LinkedHashMap<>();
    config.put("version", 1);
    config.put("chains", drafter.draft(clues));
    Map<String, List<Clue>> used =
        clues.stream()
            .filter(drafter.used()::contains)
            .collect(groupingBy(Clue::tool, LinkedHashMap::new, toList()));
    addEntries(config, used);

    ConfigText text = ConfigText.like(folders.get(0));
    Sample sample = new Sample(services, root, text.of(withoutLinters(config, clues)), environment);
    List<Path> ordinary = files.stream().filter(sample::isOrdinary).toList();
    Map<String, Check> lines = new LinkedHashMap<>();
    used.forEach((tool, own) -> examine(tool, own, sample, ordinary, lines));
    findings.addAll(lines.values());
    remarkOn(clues, used.keySet());
    Census census = new Census(ordinary);
    nameTypesLeft(census, used);
    if (!used.isEmpty() && !isTidy(sample.take())) {
      config.put("legacyFiles", "edited-lines");
    }
    config.put("finishClean", true);
    config.put("shellMutationDetection", Map.of("enabled", true));
    findings.addAll(remarks);
    return new Proposal(
        findings, config, text.of(config), roles(used), census.suffixes().stream().findFirst());
  }

  private void addEntries(Map<String, Object> config, Map<String, List<Clue>> used) {
    Map<String, Map<String, Object>> sections = new TreeMap<>();
    used.forEach(
        (tool, clues) -> {
          Map<String, Object> entry = Entries.of(clues, root);
          if (!entry.isEmpty()) {
            sections
                .computeIfAbsent(
                    formats(tool) ? "formatters" : "linters", any -> new LinkedHashMap<>())
                .put(tool, entry);
          }
          Entries.dissenting(clues)
              .map(
                  other ->
                      "%s is set up differently in %s; the settings of %s are used. Give that folder a turnfmt.json of its own if agents start there."
                          .formatted(tool, other.folder(), clues.get(0).folder()))
              .ifPresent(this::note);
        });
    config.putAll(sections);
  }

  /** The sample is there to show what would change, and linters only slow it. */
  private Map<String, Object> withoutLinters(Map<String, Object> config, List<Clue> clues) {
    List<Clue> formatting = clues.stream().filter(clue -> formats(clue.tool())).toList();
    Map<String, Object> draft = new LinkedHashMap<>(config);
    draft.put("chains", new ChainDrafter(root, files).draft(formatting));
    return draft;
  }

  private boolean formats(String tool) {
    return services.providers().tools().get(tool) instanceof Formatter;
  }

  /** Adds the tool's line. Tools with the same trouble, as those of one program have, share one. */
  private void examine(
      String tool, List<Clue> clues, Sample sample, List<Path> ordinary, Map<String, Check> lines) {
    List<Predicate<Path>> scopes = clues.stream().map(it -> Clues.covering(it, root)).toList();
    Sample.State state =
        sample.add(
            tool,
            ordinary.stream()
                .filter(file -> scopes.stream().anyMatch(it -> it.test(file)))
                .toList());
    String reason =
        Clues.reason(clues.get(0), root)
            + (clues.size() == 1 ? "" : " (and " + (clues.size() - 1) + " more)");
    Optional<String> pinned =
        clues.stream().flatMap(clue -> clue.evidence().version().stream()).findFirst();
    Optional<String> trouble = trouble(state, pinned);
    lines.merge(
        trouble.orElse(tool),
        trouble.map(it -> Check.warning(tool, reason + it)).orElse(Check.ok(tool, reason)),
        (first, more) -> Check.warning(first.subject() + ", " + tool, first.text()));
  }

  private static Optional<String> trouble(Sample.State state, Optional<String> pinned) {
    String pin = pinned.map(version -> "; the project pins " + version).orElse("");
    return state
        .problem()
        .map(problem -> pin + ", but " + problem)
        .or(
            () ->
                state
                    .version()
                    .filter(it -> pinned.isPresent() && !(it + ".").startsWith(pinned.get() + "."))
                    .map(installed -> pin + ", but " + installed + " is installed"));
  }

  /** Adds the plugins' remarks, and one for each tool that lost to a rival everywhere. */
  private void remarkOn(List<Clue> clues, Set<String> used) {
    Set<String> named = new LinkedHashSet<>(used);
    for (Clue clue : clues) {
      String reason = Clues.reason(clue, root);
      if (Clues.isRemark(clue)) {
        Check remark = Check.warning(clue.tool().isEmpty() ? "note" : clue.tool(), reason);
        (clue.tool().isEmpty() ? remarks : findings).add(remark);
      } else if (named.add(clue.tool())) {
        String loss = reason + ", but another formatter has better evidence for its files";
        findings.add(Check.warning(clue.tool(), loss));
      }
    }
  }

  private void nameTypesLeft(Census census, Map<String, List<Clue>> used) {
    List<String> keys =
        used.values().stream()
            .flatMap(List::stream)
            .flatMap(clue -> clue.evidence().fileKeys().stream())
            .toList();
    if (!keys.contains(Planner.EVERY_FILE)) {
      census
          .common(suffix -> !keys.contains(suffix))
          .ifPresent(list -> note("common files without a chain: " + list));
    }
  }

  private boolean isTidy(Sample.Result sample) {
    String policy =
        ", so \"legacyFiles\" is \"edited-lines\": in a file that is not formatted, only the lines"
            + " that an agent edits are";
    List<String> untidy = sample.unformatted();
    if (!untidy.isEmpty()) {
      note(
          "%d of %d sampled files, such as %s, are not formatted%s"
              .formatted(untidy.size(), sample.size(), untidy.get(0), policy));
    } else if (!sample.untried().isEmpty()) {
      note("the sample could not run on files such as " + sample.untried().get(0) + policy);
    }
    return untidy.isEmpty() && sample.untried().isEmpty();
  }

  private Map<String, Evidence.Role> roles(Map<String, List<Clue>> used) {
    Map<String, Evidence.Role> roles = new HashMap<>();
    services.providers().tools().keySet().stream()
        .filter(tool -> !formats(tool))
        .forEach(linter -> roles.put(linter, Evidence.Role.LINTER));
    used.forEach((tool, clues) -> roles.put(tool, clues.get(0).evidence().role()));
    return roles;
  }

  private void note(String text) {
    remarks.add(Check.warning("note", text));
  }
}
