package dev.turnfmt.formatters.builtin.embedded;

import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.builds.Folders;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** google-java-format in this JVM. It neither removes nor sorts imports. */
final class GoogleJavaFormat extends JavaFormatTool {
  private static final Pattern ECLIPSE_STEP =
      Pattern.compile("(?s)spotless.*(<|\\b)eclipse\\s*[(/>]");

  GoogleJavaFormat() {
    super("style", "aosp", "reflowLongStrings", "formatJavadoc");
  }

  @Override
  public List<Evidence> evidence(Folder folder) {
    Optional<BuildEvidence> inBuild = BuildEvidence.of(product, folder);
    if (inBuild.isPresent()) {
      Evidence found = inBuild.get().evidence();
      try {
        findPinned(inBuild.get().site());
        return List.of(found);
      } catch (ToolException e) {
        String problem = inBuild.get().site().namesVersion() ? e.outcome().problem() : standIn(e);
        return List.of(
            found, BuildEvidence.remark(inBuild.get().pin().file().getFileName() + ": " + problem));
      }
    }
    for (String file : Folders.BUILD_FILES) {
      if (folder.read(file).filter(ECLIPSE_STEP.asPredicate()).isPresent()) {
        return List.of(
            BuildEvidence.remark(
                file
                    + " has Spotless run eclipse, which is not built in; declare a command for"
                    + " .java files"));
      }
    }
    return List.of();
  }

  @Override
  List<String> flags(Settings settings) throws ToolException {
    List<String> flags =
        new ArrayList<>(List.of("--skip-removing-unused-imports", "--skip-sorting-imports"));
    if (isAosp(settings)) {
      flags.add("--aosp");
    }
    if (!settings.flag("reflowLongStrings", true)) {
      flags.add("--skip-reflowing-long-strings");
    }
    if (!settings.flag("formatJavadoc", true)) {
      flags.add("--skip-javadoc-formatting");
    }
    return flags;
  }
}
