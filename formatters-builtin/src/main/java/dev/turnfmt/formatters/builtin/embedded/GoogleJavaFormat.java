package dev.turnfmt.formatters.builtin.embedded;

import com.google.googlejavaformat.java.Main;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.Options;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.lookup.Resources;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** google-java-format in this JVM. It neither removes nor sorts imports. */
public final class GoogleJavaFormat extends JavaFormatTool {
  private static final Signs OTHER_SIGNS =
      Signs.of(Evidence.Role.LAYOUT, ".java")
          .preCommitHook("google-java-format", "pretty-format-java")
          .line("pom.xml", "<artifactId>fmt-maven-plugin<");
  private static final int WARM_UP_ROUNDS = 5;

  @Override
  public String id() {
    return "google-java-format";
  }

  @Override
  public List<Evidence> evidence(Folder folder) {
    List<Evidence> inBuild = JavaBuild.evidence(folder);
    return inBuild.isEmpty() ? OTHER_SIGNS.apply(folder) : inBuild;
  }

  @Override
  public void warmUp(List<Path> samples, Context context) throws ToolException {
    if (Javac.availabilityFor(Main.class.getModule()).isAvailable()) {
      Source sample = Source.of(Path.of("Sample.java"), Resources.text(getClass(), "sample.txt"));
      for (int round = 0; round < WARM_UP_ROUNDS; round++) {
        library(context).run(sample, flags(context.options()));
      }
    }
  }

  @Override
  List<String> ownFlags(Options options) throws ToolException {
    List<String> flags =
        new ArrayList<>(List.of("--skip-removing-unused-imports", "--skip-sorting-imports"));
    if (!options.flag("reflowLongStrings", true)) {
      flags.add("--skip-reflowing-long-strings");
    }
    if (!options.flag("formatJavadoc", true)) {
      flags.add("--skip-javadoc-formatting");
    }
    return flags;
  }
}
