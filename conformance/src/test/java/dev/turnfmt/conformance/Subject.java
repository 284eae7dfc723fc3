package dev.turnfmt.conformance;

import dev.turnfmt.testing.Scratch;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/** A built-in, the command that a person would run instead, and what to try both on. */
final class Subject {
  /** Tools or their pipes have damaged each of these. */
  private static final Map<String, String> TEXTS =
      Map.of(
          "plain", "text",
          "scripts", "Ελλάδα 日本語 עברית ภาษาไทย",
          "marks", "e\u0301 a\u030a\u0323 हिन्दी",
          "emoji", "\u2714 \u26a0\ufe0f 👩\u200d💻 🇳🇿");

  final String id;
  final String tool;
  final String command;
  final Map<String, String> settings = new LinkedHashMap<>();
  final List<String> ignored = new ArrayList<>();
  private final Map<String, String> samples = new LinkedHashMap<>();
  private final Map<String, String> extras = new LinkedHashMap<>();
  private final List<String> moreWitnesses = new ArrayList<>();
  private Predicate<Release> applies = release -> true;
  Optional<Pattern> finding = Optional.empty();
  String entry = "{}";
  BiConsumer<Scratch, Release> preparation = (project, release) -> {};

  /**
   * @param id the built-in's name
   * @param tool its name in {@code conformance/versions/}
   * @param command a shell command that rewrites or lints the files in {@code "$@"}
   */
  Subject(String id, String tool, String command) {
    this.id = id;
    this.tool = tool;
    this.command = command;
  }

  /** Tries variants of a text that is untidy or has findings; {@code %s} is free text in it. */
  Subject sample(String suffix, String text) {
    samples.put(suffix, text);
    return this;
  }

  /** Tries one more file as it is, such as one with a syntax error. */
  Subject file(String path, String text) {
    extras.put(path, text);
    return this;
  }

  /** Tries one more file, which the tool must change or find fault with. */
  Subject witness(String path, String text) {
    moreWitnesses.add(path);
    return file(path, text);
  }

  /** Adds a config. If one is in {@code pkg}, the command runs there for that folder's files. */
  Subject setting(String path, String text) {
    settings.put(path, text);
    return this;
  }

  /** Adds a config that makes the tool leave out {@code vendor} and {@code pkg/vendor}. */
  Subject ignoring(String path, String text) {
    ignored.add(path.startsWith("pkg/") ? "pkg/vendor/" : "vendor/");
    return setting(path, text);
  }

  /** Gives the built-in's entry in turnfmt's config, with {@code '} for {@code "}. */
  Subject entry(String json) {
    entry = json;
    return this;
  }

  /** Keeps it to some of the tool's versions. */
  Subject only(Predicate<Release> releases) {
    applies = releases;
    return this;
  }

  /** Sets up what else the project needs. */
  Subject prepare(BiConsumer<Scratch, Release> step) {
    preparation = preparation.andThen(step);
    return this;
  }

  /** Makes it a linter, whose command prints findings with the groups file, line and rule. */
  Subject findings(String pattern) {
    finding = Optional.of(Pattern.compile(pattern, Pattern.MULTILINE));
    return this;
  }

  /** Returns the files that must be changed, or have findings, lest the comparison be empty. */
  List<String> witnesses() {
    return Stream.concat(
            Stream.of("plain" + samples.keySet().iterator().next()), moreWitnesses.stream())
        .toList();
  }

  Map<String, String> files() {
    Map<String, String> files = new LinkedHashMap<>();
    samples.forEach(
        (suffix, sample) -> {
          String plain = sample.replace("%s", TEXTS.get("plain"));
          TEXTS.forEach((name, text) -> files.put(name + suffix, sample.replace("%s", text)));
          files.put("bom" + suffix, "\ufeff" + plain);
          files.put("crlf" + suffix, plain.replace("\n", "\r\n"));
          files.put("unended" + suffix, plain.stripTrailing());
          files.put("empty" + suffix, "");
          files.put("blank" + suffix, "\n\n");
          files.put("it's a $x/é" + suffix, plain);
          files.put("pkg/src/nested" + suffix, plain);
          ignored.forEach(folder -> files.put(folder + "ignored" + suffix, plain));
        });
    files.putAll(extras);
    return files;
  }

  /** Returns the comparison for each version. */
  Stream<DynamicTest> tests() {
    return Release.selected(tool)
        .filter(applies)
        .map(
            release ->
                DynamicTest.dynamicTest(
                    id + " with " + release,
                    () -> {
                      try (Trial trial = new Trial(this, release)) {
                        trial.compare();
                      }
                    }));
  }
}
