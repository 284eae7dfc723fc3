package dev.turnfmt.formatters.builtin.node;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.api.Folder;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.Installation;
import dev.turnfmt.commands.Versions;
import dev.turnfmt.formatters.builtin.evidence.KnownTool;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.lookup.FileNames;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code markdownlint-cli2 --fix}. As with the command, findings that remain are a failure. */
public final class Markdownlint extends NodeFormatter {
  private static final Set<String> EXTENSIONS =
      Set.of("md", "markdown", "mdx", "mdc", "mdown", "mdwn", "mkd", "mkdn", "qmd", "rmd");
  private static final Pattern BANNER = Pattern.compile("markdownlint-cli2 v(\\S+)");
  private static final Pattern GLOB_SYNTAX = Pattern.compile("[*?\\[\\]{}()|\\\\]");

  private static final Signs SIGNS =
      Signs.of(KnownTool.MARKDOWNLINT_CLI2)
          .file(".markdownlint-cli2.*")
          .npmDependency("markdownlint-cli2");

  private static final List<String> CONFIGS =
      Words.of(
          """
          .markdownlint-cli2.jsonc .markdownlint-cli2.yaml .markdownlint-cli2.cjs .markdownlint-cli2.mjs
          .markdownlint.jsonc .markdownlint.json .markdownlint.yaml .markdownlint.yml .markdownlint.cjs
          .markdownlint.mjs
          """);

  private static final Flags FLAGS =
      Flags.of("--no-globs", "--configPointer", "--config", Map.of());

  /** Creates the formatter. */
  public Markdownlint() {
    super(new Description("markdownlint-cli2", "markdownlint.mjs", "0.12", CONFIGS, FLAGS));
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

  /**
   * The command merges the configs from its working directory down to the file, and reads none
   * above. So it starts at the outermost one, unless a package on the way has its own.
   */
  @Override
  Installation inOwnPackage(Installation found, Path file, Context context) {
    Path top = Installation.top(file, context);
    Installation chosen = found;
    for (Path at = file.getParent(); at != null && at.startsWith(top); at = at.getParent()) {
      if (CONFIGS.stream().map(at::resolve).anyMatch(Files::exists)) {
        chosen = found.in(at);
        if (Files.exists(at.resolve("package.json"))) {
          break;
        }
      }
    }
    return chosen;
  }

  /** It has no option for that, but its help opens with the version. */
  @Override
  Optional<String> printedVersion(Installation wrapper, Context context) throws ToolException {
    Command help = wrapper.command("--help");
    Matcher banner = BANNER.matcher(context.run(help).stdout());
    return banner.find() ? Optional.of(banner.group(1)) : Versions.printedBy(help, context);
  }

  @Override
  Outcome formatByCommand(Source source, Context context) throws ToolException {
    if (GLOB_SYNTAX.matcher(source.path().toString()).find()) {
      return Outcome.unavailable(
          installation(source.path(), context).location()
              + " would take "
              + source.path()
              + " for a glob; run `npm install --save-dev markdownlint-cli2` in the project");
    }
    return context
        .runInPlace(command(source.path(), context, "--fix", "--no-globs"), List.of(source))
        .get(0)
        .outcome();
  }
}
