package dev.turnfmt.formatters.builtin.node;

import dev.turnfmt.api.Context;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.Installation;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.lookup.FileNames;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** {@code markdownlint-cli2 --fix}. As with the command, findings that remain are a failure. */
public final class Markdownlint extends NodeFormatter {
  private static final Set<String> EXTENSIONS =
      Set.of("md", "markdown", "mdx", "mdc", "mdown", "mdwn", "mkd", "mkdn", "qmd", "rmd");
  private static final Pattern GLOB_SYNTAX = Pattern.compile("[*?\\[\\]{}()|\\\\]");

  private static final Signs SIGNS =
      Signs.of(Evidence.Role.FIXER, ".md")
          .file(".markdownlint-cli2.*")
          .preCommitHook("markdownlint-cli2")
          .npmDependency("markdownlint-cli2");

  /** Creates the formatter. */
  public Markdownlint() {
    super("markdownlint-cli2", "markdownlint.mjs");
  }

  @Override
  public String id() {
    return "markdownlint-cli2";
  }

  @Override
  public List<Evidence> evidence(Folder folder) {
    return SIGNS.apply(folder);
  }

  /** The tool takes any file for Markdown, and would damage code. */
  @Override
  boolean takes(Path file) {
    return EXTENSIONS.contains(FileNames.extension(file));
  }

  @Override
  Outcome formatByCommand(Source source, Installation installation, Context context)
      throws ToolException {
    if (GLOB_SYNTAX.matcher(source.path().toString()).find()) {
      return Outcome.unavailable(
          installation.location()
              + " would take "
              + source.path()
              + " for a glob; run `npm install --save-dev markdownlint-cli2` in the project");
    }
    return context
        .runInPlace(installation.command("--fix", "--no-globs"), List.of(source))
        .get(0)
        .outcome();
  }
}
