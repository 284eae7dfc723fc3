package dev.turnfmt.formatters.builtin.embedded.pins;

import dev.turnfmt.commands.builds.BuildPlugin;
import dev.turnfmt.commands.builds.Spotless;

/** The plugins through which builds run the built-in formatters. */
@SuppressWarnings("ImmutableEnumChecker") // A BuildPlugin is a record of strings.
enum Plugin {
  SPOTLESS_MAVEN(Spotless.MAVEN),
  SPOTLESS_GRADLE(Spotless.GRADLE),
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

  final BuildPlugin inBuild;

  Plugin(String module, String gradleId, String task) {
    this(new BuildPlugin(module, gradleId, task));
  }

  Plugin(BuildPlugin inBuild) {
    this.inBuild = inBuild;
  }

  boolean isSpotless() {
    return this == SPOTLESS_MAVEN || this == SPOTLESS_GRADLE;
  }
}
