package dev.turnfmt.formatters.builtin.report;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.commands.CommandTool;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A report on one file in the form of GitHub's annotations.
 *
 * @param rules a pattern for the titles of findings; remarks on the config come in the same form
 */
public record GithubReport(String rules) implements CommandTool.Parser {
  private static final Pattern ANNOTATION =
      Pattern.compile(
          "(?md)^::(\\w+)"
              + " title=([^,]*),file=.*?,line=(\\d+),endLine=\\d+,col=(\\d+),endColumn=\\d+::(.*)$");

  @Override
  public List<Diagnostic> findings(CommandResult result, Set<Path> files, Path directory) {
    return ANNOTATION
        .matcher(result.stdout())
        .results()
        .filter(match -> match.group(2).matches(rules))
        .map(match -> finding(files.iterator().next(), match))
        .toList();
  }

  private static Diagnostic finding(Path file, MatchResult match) {
    return Diagnostic.of(
            file,
            Integer.parseInt(match.group(3)),
            Integer.parseInt(match.group(4)),
            match.group(1).equals("error")
                ? Diagnostic.Severity.ERROR
                : Diagnostic.Severity.WARNING,
            match.group(5).replace("%0D", "").replace("%0A", " ").replace("%25", "%"))
        .withRule(match.group(2));
  }
}
