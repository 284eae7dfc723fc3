package dev.turnfmt.engine.setup;

import static java.util.Objects.requireNonNull;

import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Tool;
import dev.turnfmt.engine.services.Services;
import dev.turnfmt.platform.FileTree;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Asks every tool for its evidence, and drafts a config from that alone. */
final class Proposer {
  private final Services services;
  private final Path root;
  private final List<Path> files;
  private final Map<String, String> environment;
  private final List<String> remarks = new ArrayList<>();

  Proposer(Services services, Path root, List<Path> files, Map<String, String> environment) {
    this.services = services;
    this.root = root;
    this.files = files;
    this.environment = environment;
  }

  Proposal propose() {
    List<Clue> clues = gather();
    ChainDrafter drafter = new ChainDrafter(root, files);
    Map<String, List<Object>> chains = drafter.draft(clues);
    List<Proposal.Finding> findings = new ArrayList<>();
    for (Clue clue : clues) {
      String reason =
          (clue.folder().equals(root) ? "" : FileTree.relative(root, clue.folder()) + "/")
              + clue.evidence().reason();
      if (clue.evidence().fileKeys().isEmpty()) {
        remarks.add(reason);
      } else {
        findings.add(new Proposal.Finding(clue.tool(), reason, drafter.used().contains(clue)));
      }
    }
    Map<String, Object> config = new LinkedHashMap<>();
    config.put("version", 1);
    config.put("chains", chains);
    addOptions(config, clues.stream().filter(drafter.used()::contains).toList());
    if (!chains.isEmpty()) {
      chooseLegacyPolicy(config);
    }
    config.put("shellMutationDetection", Map.of("enabled", true));
    return new Proposal(findings, remarks, ConfigText.of(config));
  }

  private void chooseLegacyPolicy(Map<String, Object> config) {
    CleanlinessSample sample =
        CleanlinessSample.take(services, root, ConfigText.of(config), files, environment);
    if (!sample.unformatted().isEmpty()) {
      config.put("legacyFiles", "edited-lines");
      List<String> untidy = sample.unformatted();
      String example =
          untidy.size() + " of " + sample.size() + " sampled files, such as " + untidy.get(0);
      remarks.add(
          example
              + ", are not formatted, so \"legacyFiles\" is \"edited-lines\": in such files only"
              + " the lines that an agent edits are formatted");
    }
  }

  private List<Clue> gather() {
    List<Clue> clues = new ArrayList<>();
    Map<String, Tool> tools = new LinkedHashMap<>(services.providers().tools());
    for (ProjectFolder folder : ProjectFolder.of(root, files, environment)) {
      for (String name : List.copyOf(tools.keySet())) {
        try {
          for (Evidence evidence : requireNonNull(tools.get(name)).evidence(folder)) {
            clues.add(new Clue(name, folder.path(), requireNonNull(evidence)));
          }
        } catch (RuntimeException | LinkageError e) {
          String fault = name + " failed while it looked at " + folder.path();
          remarks.add(fault + ", and takes no further part: " + e);
          tools.remove(name);
        }
      }
    }
    return clues;
  }

  private void addOptions(Map<String, Object> config, List<Clue> clues) {
    Map<String, Clue> first = new LinkedHashMap<>();
    for (Clue clue : clues) {
      Clue earlier = first.putIfAbsent(clue.tool(), clue);
      if (earlier != null && !earlier.evidence().options().equals(clue.evidence().options())) {
        String conflict = clue.tool() + " is set up differently in " + clue.folder();
        String fix = "Give that folder a turnfmt.json of its own if agents start there.";
        remarks.add(conflict + "; the settings of " + earlier.folder() + " are used. " + fix);
      }
    }
    Map<String, Map<String, Object>> sections = new TreeMap<>();
    for (Clue clue : first.values()) {
      Map<String, Object> options = new TreeMap<>(clue.evidence().options().asMap());
      boolean formats = services.providers().tools().get(clue.tool()) instanceof Formatter;
      if (!options.isEmpty()) {
        sections
            .computeIfAbsent(formats ? "formatters" : "linters", unused -> new LinkedHashMap<>())
            .put(clue.tool(), Map.of("options", options));
      }
    }
    config.putAll(sections);
  }
}
