package dev.turnfmt.testkit;

import dev.turnfmt.api.Tool;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a tester puts in each project.
 *
 * @param members the tools that the entry of a chain step names
 */
record Setup(
    Subject subject,
    List<Member> members,
    Map<String, String> files,
    Map<String, Path> links,
    Map<String, Object> options,
    Map<String, String> variables) {
  static final String CONFIG_FILE = "turnfmt.json";

  /** A busy build machine is no fault of the tool's. */
  static final Duration DEADLINE = Duration.ofMinutes(1);

  record Member(String id, Optional<Tool> instance) {}

  static Setup of(Subject subject) {
    return new Setup(subject, List.of(), Map.of(), Map.of(), Map.of(), Map.of());
  }

  Setup withMember(Member member) {
    List<Member> more = Stream.concat(members.stream(), Stream.of(member)).toList();
    return new Setup(subject, more, files, links, options, variables);
  }

  Setup withFile(String path, String text) {
    return new Setup(subject, members, plus(files, path, text), links, options, variables);
  }

  Setup withLink(String path, Path target) {
    Map<String, Path> more = plus(links, path, target.toAbsolutePath());
    return new Setup(subject, members, files, more, options, variables);
  }

  Setup withOption(String name, Object value) {
    return new Setup(subject, members, files, links, plus(options, name, value), variables);
  }

  Setup withVariable(String name, String value) {
    return new Setup(subject, members, files, links, options, plus(variables, name, value));
  }

  boolean hasSettings() {
    return !files.isEmpty() || !options.isEmpty();
  }

  Setup withoutSettings() {
    return new Setup(subject, members, Map.of(), links, Map.of(), variables);
  }

  /** Returns a config that sends every file to the subject. */
  String config() {
    Map<String, Object> config = new HashMap<>();
    Object step = subject.id();
    if (subject.kind() == Subject.Kind.CHAIN_STEP) {
      if (members.isEmpty()) {
        throw new IllegalStateException("a step needs tools to run; call withMember first");
      }
      step = Map.of(subject.id(), members.stream().map(Member::id).toList(), "options", options);
    } else if (!options.isEmpty()) {
      String section = subject.kind() == Subject.Kind.LINTER ? "linters" : "formatters";
      config.put(section, Map.of(subject.id(), Map.of("options", options)));
    }
    config.put("chains", Map.of("*", List.of(EarlierStep.ID, step)));
    config.put("commandTimeoutMs", DEADLINE.toMillis());
    return Json.of(config);
  }

  private static <V> Map<String, V> plus(Map<String, V> map, String key, V value) {
    Map<String, V> more = new HashMap<>(map);
    more.put(key, value);
    return Map.copyOf(more);
  }
}
