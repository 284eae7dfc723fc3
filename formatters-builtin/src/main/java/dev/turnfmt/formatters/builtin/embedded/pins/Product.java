package dev.turnfmt.formatters.builtin.embedded.pins;

import dev.turnfmt.commands.jars.Artifact;
import java.util.List;
import java.util.stream.Stream;

/** A formatter that builds fetch. No coordinates but these are ever taken for one. */
public enum Product {
  GOOGLE(
      "google-java-format", "googleJavaFormat", "com.google.googlejavaformat:google-java-format"),
  PALANTIR(
      "palantir-java-format", "palantirJavaFormat", "com.palantir.javaformat:palantir-java-format"),
  SPRING(
      "spring-javaformat",
      "",
      // Its Gradle plugin brings the first form, and its Maven plugin the second.
      "io.spring.javaformat:spring-javaformat-formatter-shaded",
      "io.spring.javaformat:spring-javaformat-formatter"
          + " io.spring.javaformat:spring-javaformat-formatter-eclipse-runtime"),
  KTFMT("ktfmt", "ktfmt", "com.facebook:ktfmt"),
  /** Only {@code init} asks for it, since it runs as a command. */
  KTLINT("ktlint", "ktlint", "com.pinterest.ktlint:ktlint-cli");

  private final String title;
  final String spotlessStep;
  private final String forms;

  Product(String title, String spotlessStep, String... forms) {
    this.title = title;
    this.spotlessStep = spotlessStep;
    this.forms = String.join(",", forms);
  }

  /** Returns each set of artifacts as which a version is published, with the main one first. */
  public List<List<Artifact>> forms(String version) {
    return Stream.of(forms.split(","))
        .map(form -> Stream.of(form.split(" ")).map(it -> Artifact.of(it, version)).toList())
        .toList();
  }

  boolean isForKotlin() {
    return this == KTFMT || this == KTLINT;
  }

  public List<String> suffixes() {
    return isForKotlin() ? List.of(".kt", ".kts") : List.of(".java");
  }

  public String module() {
    return forms("").get(0).get(0).module();
  }

  @Override
  public String toString() {
    return title;
  }
}
