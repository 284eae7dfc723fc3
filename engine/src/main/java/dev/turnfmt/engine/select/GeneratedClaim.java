package dev.turnfmt.engine.select;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Finds the sentence with which a comment says that its own file is generated. Each form must start
 * a sentence, which tells it from talk of other generated things.
 */
final class GeneratedClaim {
  private static final String AUTO = "(?:auto(?:matic(?:al)?ly)?|machine|code)[- ]?";
  private static final String GENERATED = "(?:" + AUTO + ")?@?generated(?![-\\w])";
  private static final String THING =
      "(?:file|code|source|sources|class|module|header|script|page|document|config|configuration"
          + "|content|contents|interface|package|types|definitions|bindings|schema|workflow)";
  private static final String ORIGIN = " (?:by|from|with|using|via|(?:on|at)(?= .*\\d))\\b";

  /** Room for a licence. A statement further down a long comment is about something else. */
  private static final int MAX_LINES_TO_STATEMENT = 50;

  /** Marks that tools agree on, and that need no more words. */
  private static final Pattern TAG =
      anyOf(
          "(?-i:@generated)(?![-\\w]| (?:not|marker|tag|comment|annotation|header|files)\\b)",
          "<auto-?generated\\b");

  private static final Pattern STATEMENT =
      anyOf(
          "(?:this|these|the following|the (?:code|contents?|data|\\w+s) (?:of|in) this)"
              + " (?:[\\w.+#-]+ ){0,3}?"
              + (THING + "s? (?:is|are|was|were|has been|have been) (?:\\w+ly )?" + GENERATED),
          "this is (?:an? )?" + GENERATED + "(?: \\w+)?? " + THING + "\\b",
          "this (?:is|was) " + GENERATED + "(?:$|" + ORIGIN + ")",
          "(?:(?:this )?file )?" + GENERATED + "(?: " + THING + ")?(?: automatically)?" + ORIGIN,
          "code " + GENERATED + ORIGIN + "(?: \\S+){1,3}$",
          "(?:" + THING + " (?:is )?)?" + AUTO + "generated(?: " + THING + ")?$",
          "generated (?:file|automatically)$");

  /** The object must be this file: a generator warns of editing its output. */
  private static final Pattern WARNING =
      anyOf(
          "(?:.*, |.*generated(?: \\w+)? )?(?:please )?(?:do not|don'?t|never) (?:manually"
              + " |hand-)?(?:edit|modify|change|touch)(?:$|[,:]| \\(| (?:this|it|manually|by"
              + " hand|directly)\\b)",
          ".*(?:edits|changes|modifications)(?: \\w+){0,4} (?:will|may) be (?:lost|overwritten)");

  private static final Pattern MENTION = anyOf(".*generated\\b");

  /** What was generated once, as a start for people or by an agent, is theirs to format. */
  private static final Pattern HANDED_OVER =
      Pattern.compile(
          """
          (?ix) \\b(?: django | alembic | rails\\ generate | rspec:install | init | scaffold\\w*
          | starter | boilerplate | cookiecutter | yeoman | karma | originally | initially
          | starting\\ point | then\\ (?:manually|hand|converted|edited|modified|adapted)
          | (?:feel\\ free|safe|meant|intended|ok)\\ to\\ (?:be\\ )?(?:edit|modif|chang|custom)\\w*
          | (?:can|may|should)\\ (?:safely\\ )?(?:be\\ )?(?:edit|modif|custom)\\w* | please\\ adjust
          | (?:by|with|using)\\ (?:an?\\ |github\\ )?
            (?:ai|llm|claude|chatgpt|gpt|copilot|codex|gemini|cursor) )\\b
          """);

  private static final Pattern QUOTATION =
      Pattern.compile("\"[^\"\n]*\"|`[^`\n]*`|\\B'[^'\n]*'\\B");
  private static final Pattern DECORATION =
      Pattern.compile(
          "(?i)^[^\\w@<]*+(?:(?:warning|note|notice|important|caution|attention)\\b[^\\w@<]*+)?"
              + "|(?<!\\W)\\W++$");
  private static final Pattern SENTENCE_END = Pattern.compile("[.!;]\\s|\\s[^\\w\\s@<]+\\s");
  private static final Pattern UNFINISHED = Pattern.compile("(?:\\S+ +){3}.*[a-z,]");
  private static final Pattern INTRODUCTION = Pattern.compile("(?:\\S+ +){2}.*:");
  private static final Pattern MARGIN = Pattern.compile("^[\\s*/#!;%|-]+");

  private GeneratedClaim() {}

  static Optional<String> in(String comment) {
    List<String> sentences = sentences(comment);
    if (first(WARNING, sentences).isPresent()) {
      return first(STATEMENT, sentences).or(() -> first(MENTION, sentences));
    }
    return first(TAG, sentences).or(() -> bareStatement(comment));
  }

  private static Optional<String> bareStatement(String comment) {
    String head = String.join("\n", comment.lines().limit(MAX_LINES_TO_STATEMENT).toList());
    return first(STATEMENT, sentences(head)).filter(any -> !HANDED_OVER.matcher(comment).find());
  }

  private static Optional<String> first(Pattern form, List<String> sentences) {
    return sentences.stream().filter(each -> form.matcher(each).lookingAt()).findFirst();
  }

  private static List<String> sentences(String comment) {
    return unwrapped(QUOTATION.matcher(comment).replaceAll("_")).stream()
        .flatMap(SENTENCE_END::splitAsStream)
        .map(sentence -> DECORATION.matcher(sentence).replaceAll("").replaceAll("\\s+", " "))
        .toList();
  }

  /** Joins the lines of a wrapped sentence, and drops an example that a colon introduces. */
  private static List<String> unwrapped(String comment) {
    List<String> lines = new ArrayList<>();
    String previous = "";
    boolean introduced = false;
    for (String raw : comment.lines().toList()) {
      String line = MARGIN.matcher(raw).replaceFirst("").strip();
      if (!line.isEmpty()) {
        if (Character.isLowerCase(line.charAt(0)) && UNFINISHED.matcher(previous).matches()) {
          lines.set(lines.size() - 1, lines.get(lines.size() - 1) + " " + line);
        } else {
          lines.add(introduced ? "" : line);
        }
        introduced = INTRODUCTION.matcher(line).matches();
      }
      previous = line;
    }
    return lines;
  }

  private static Pattern anyOf(String... forms) {
    return Pattern.compile(String.join("|", forms), Pattern.CASE_INSENSITIVE);
  }
}
