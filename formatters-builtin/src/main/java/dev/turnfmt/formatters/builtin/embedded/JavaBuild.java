package dev.turnfmt.formatters.builtin.embedded;

import static java.util.Objects.requireNonNullElse;

import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a Maven or Gradle build says of google-java-format. Gradle builds are programs, so this
 * reads the usual spellings as text.
 */
record JavaBuild(String file, String text, String settings) {
  private static final Pattern MAVEN_STEP =
      Pattern.compile("(?s)<googleJavaFormat\\s*(?:/>|>.*?</googleJavaFormat>)");
  private static final Pattern GRADLE_STEP =
      Pattern.compile("googleJavaFormat\\s*\\(.*(?:\\s*\\.\\w+\\(.*)*");
  private static final Pattern VERSION =
      Pattern.compile(
          "<version>\\s*(.*?)\\s*</version>|googleJavaFormat\\s*\\(\\s*['\"](.*?)['\"]");
  private static final Pattern OTHER_STEP =
      Pattern.compile("(?:<|\\b)(palantirJavaFormat|eclipse)\\s*[(/>]");

  /** Returns the evidence of Spotless's settings in a folder. */
  static List<Evidence> evidence(Folder folder) {
    for (String file : List.of("pom.xml", "build.gradle", "build.gradle.kts")) {
      boolean maven = file.endsWith(".xml");
      String text =
          folder
              .read(file)
              .orElse("")
              .replaceAll(maven ? "(?s)<!--.*?-->" : "(?ms)^\\s*/\\*.*?\\*/|^\\s*//.*?$", "");
      Matcher step = (maven ? MAVEN_STEP : GRADLE_STEP).matcher(text);
      if (step.find()) {
        return new JavaBuild(file, text, step.group()).toEvidence(folder);
      }
      Matcher other = OTHER_STEP.matcher(text);
      if (text.contains("spotless") && other.find()) {
        return List.of(
            remark(
                file
                    + " has Spotless run "
                    + other.group(1)
                    + ", which is not built in; declare a command for .java files"));
      }
    }
    return List.of();
  }

  private List<Evidence> toEvidence(Folder folder) {
    Evidence found =
        Evidence.of(
            Evidence.Role.LAYOUT, file + " has Spotless run google-java-format", List.of(".java"));
    if (says("<style>\\s*AOSP|\\.aosp\\(")) {
      found = found.withOption("aosp", true);
    }
    // Unlike the command, Spotless leaves long strings alone by default.
    if (!says("<reflowLongStrings>\\s*true|\\.reflowLongStrings\\(\\s*(true)?\\s*\\)")) {
      found = found.withOption("reflowLongStrings", false);
    }
    if (says("<formatJavadoc>\\s*false|\\.formatJavadoc\\(\\s*false|\\.skipJavadocFormatting\\(")) {
      found = found.withOption("formatJavadoc", false);
    }
    String version = version();
    if (version.isEmpty() || version.equals(JavaFormatLibrary.embeddedVersion())) {
      return List.of(found);
    }
    try {
      JavaFormatLibrary.of(version, folder::environment)
          .run(Source.of(Path.of("A.java"), "class A {}"), List.of());
      return List.of(
          found.withOption("version", version),
          remark(
              file
                  + " pins google-java-format "
                  + version
                  + ", which is taken from the local Maven repository"));
    } catch (ToolException e) {
      return List.of(
          found,
          remark(
              file
                  + " pins another version, so results of the embedded "
                  + JavaFormatLibrary.embeddedVersion()
                  + " may differ: "
                  + String.valueOf(e.getMessage()).replaceFirst(", or remove .*", "")
                  + ", then set the option \"version\""));
    }
  }

  private boolean says(String pattern) {
    return Pattern.compile(pattern, Pattern.CASE_INSENSITIVE).matcher(settings).find();
  }

  private String version() {
    Matcher pinned = VERSION.matcher(settings);
    String version = pinned.find() ? requireNonNullElse(pinned.group(1), pinned.group(2)) : "";
    if (!version.matches("\\$\\{.*}")) {
      return version;
    }
    Matcher property =
        Pattern.compile(
                "<" + Pattern.quote(version.substring(2, version.length() - 1)) + ">\\s*(.*?)\\s*<")
            .matcher(text);
    return property.find() ? property.group(1) : version;
  }

  private static Evidence remark(String text) {
    return Evidence.of(Evidence.Role.LAYOUT, text, List.of());
  }
}
