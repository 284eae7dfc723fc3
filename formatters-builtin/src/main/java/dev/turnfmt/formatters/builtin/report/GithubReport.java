package dev.turnfmt.formatters.builtin.report;

import dev.turnfmt.api.CommandResult;
import dev.turnfmt.api.Diagnostic;
import dev.turnfmt.api.ToolException;
import dev.turnfmt.commands.CommandTool;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A report in the form of GitHub's annotations.
 *
 * @param rules a pattern for the titles of findings; remarks on the config come in the same form
 */
public record GithubReport(String rules) implements CommandTool.Parser {
  private static final Pattern ANNOTATION =
      Pattern.compile(
          "(?md)^::(\\w+)"
              + " title=([^,]*),file=(.*?),line=(\\d+),endLine=\\d+,col=(\\d+),endColumn=\\d+::(.*)$");
  private static final Pattern ESCAPE = Pattern.compile("%(0A|0D|25|2C|3A)");

  @Override
  public List<Diagnostic> findings(CommandResult result, Set<Path> files, Path directory)
      throws ToolException {
    List<Diagnostic> findings = new ArrayList<>();
    for (MatchResult match : ANNOTATION.matcher(result.stdout()).results().toList()) {
      if (match.group(2).matches(rules)) {
        findings.add(finding(named(unescaped(match.group(3)), files, directory), match));
      }
    }
    return findings;
  }

  /** Older Biome drops marks and replaces symbols in all that it prints, names included. */
  private static Path named(String name, Set<Path> files, Path directory) throws ToolException {
    if (!files.contains(directory.resolve(name))) {
      String letters = lettersOf(directory.resolve(name));
      List<Path> alike = files.stream().filter(file -> lettersOf(file).equals(letters)).toList();
      if (alike.size() == 1) {
        return alike.get(0);
      }
    }
    return Reported.file(name, files, directory);
  }

  private static String lettersOf(Path file) {
    return file.toString().replaceAll("[^\\p{L}\\p{N}/]", "");
  }

  private static String unescaped(String text) {
    return ESCAPE
        .matcher(text)
        .replaceAll(it -> Character.toString(Integer.parseInt(it.group(1), 16)));
  }

  private static Diagnostic finding(Path file, MatchResult match) {
    return Diagnostic.of(
            file,
            Integer.parseInt(match.group(4)),
            Integer.parseInt(match.group(5)),
            match.group(1).equals("error")
                ? Diagnostic.Severity.ERROR
                : Diagnostic.Severity.WARNING,
            unescaped(match.group(6)).replace("\r", "").replace('\n', ' '))
        .withRule(match.group(2));
  }
}
