package dev.turnfmt.formatters.builtin.embedded.pins;

import dev.turnfmt.formatters.builtin.embedded.jars.Artifact;

/** A plugin through which a build runs a formatter. */
enum Plugin {
  SPOTLESS_MAVEN("com.diffplug.spotless:spotless-maven-plugin", "", "spotless:check"),
  SPOTLESS_GRADLE(
      "com.diffplug.spotless:spotless-plugin-gradle", "com.diffplug.spotless", "spotlessCheck"),
  FMT_MAVEN("com.spotify.fmt:fmt-maven-plugin", "", "com.spotify.fmt:fmt-maven-plugin:check"),
  PALANTIR_GRADLE(
      "com.palantir.javaformat:gradle-palantir-java-format",
      "com.palantir.java-format",
      "formatDiff"),
  SPRING_MAVEN(
      "io.spring.javaformat:spring-javaformat-maven-plugin", "", "spring-javaformat:validate"),
  SPRING_GRADLE(
      "io.spring.javaformat:spring-javaformat-gradle-plugin",
      "io.spring.javaformat",
      "checkFormat"),
  KTFMT_GRADLE("com.ncorti.ktfmt.gradle:plugin", "com.ncorti.ktfmt.gradle", "ktfmtCheck"),
  KTLINT_GRADLE(
      "org.jlleitschuh.gradle:ktlint-gradle", "org.jlleitschuh.gradle.ktlint", "ktlintCheck"),
  KOTLINTER("org.jmailen.gradle:kotlinter-gradle", "org.jmailen.kotlinter", "lintKotlin");

  final String module;
  final String gradleId;

  /** The goal or task that fetches the formatter. */
  final String task;

  Plugin(String module, String gradleId, String task) {
    this.module = module;
    this.gradleId = gradleId;
    this.task = task;
  }

  /** Returns the name by which builds know it. */
  String title() {
    return gradleId.isEmpty() ? artifact("").name() : gradleId;
  }

  boolean isSpotless() {
    return this == SPOTLESS_MAVEN || this == SPOTLESS_GRADLE;
  }

  /** Returns a pattern for the plugin's id, its module or the module of its marker. */
  String gradleCoordinates() {
    return "(?:\\Q%s\\E|\\Q%s\\E(?::\\Q%2$s.gradle.plugin\\E)?)".formatted(module, gradleId);
  }

  Artifact artifact(String version) {
    return Artifact.of(module, version);
  }
}
