package dev.turnfmt.engine.tools;

import static java.util.Objects.requireNonNull;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.ProjectLinter;
import dev.turnfmt.api.Tool;
import dev.turnfmt.engine.base.PluginCode;
import dev.turnfmt.engine.config.Config;
import dev.turnfmt.platform.FileTree;
import java.nio.file.Path;

/** A name in a chain, resolved to a tool and the user's entry for it. */
public record NamedTool(String name, Tool tool, Config.ToolEntry entry) {
  /** The answer for a file that the entry keeps from the tool. */
  public static final Availability LEFT_OUT =
      Availability.notConfigured("its \"files\" or \"exclude\" leave this file out");

  /** Returns the tool's own answer, for a file that the entry gives to it. */
  public Availability availability(Path file, Context context) {
    return appliesTo(file, context.projectRoot())
        ? requireNonNull(
            PluginCode.call(tool, () -> tool.availability(file, context)),
            "availability returned null")
        : LEFT_OUT;
  }

  /** Says whether the globs of the entry let the tool have a file. */
  public boolean appliesTo(Path file, Path projectRoot) {
    if (entry.files().isEmpty() && entry.exclude().isEmpty()) {
      return true;
    }
    String path = FileTree.relative(projectRoot, file);
    return (entry.files().isEmpty() || entry.files().stream().anyMatch(glob -> glob.covers(path)))
        && entry.exclude().stream().noneMatch(glob -> glob.covers(path));
  }

  public boolean checksProject() {
    return tool instanceof ProjectLinter;
  }

  public boolean removesCode() {
    return tool instanceof Formatter formatter
        && entry.removesCode().orElseGet(formatter::removesCode);
  }
}
