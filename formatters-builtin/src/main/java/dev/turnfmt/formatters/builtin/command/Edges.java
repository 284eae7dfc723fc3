package dev.turnfmt.formatters.builtin.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import dev.turnfmt.commands.CommandTool;
import java.util.function.UnaryOperator;

/** Quirks for tools that treat the start or the end of a text otherwise on stdin than in a file. */
final class Edges {
  private static final String BOM = "\uFEFF";

  /** For a tool that would take a byte order mark for part of the first line. */
  static final CommandTool.Quirk HIDING_BOM =
      (program, source, context, usual) ->
          source.text().startsWith(BOM)
              ? change(
                  usual.runOn(Source.of(source.path(), source.text().substring(1))), BOM::concat)
              : usual.run();

  /** For a tool that would add a last line end. */
  static final CommandTool.Quirk ADDING_NO_LINE_END =
      (program, source, context, usual) ->
          source.text().endsWith("\n")
              ? usual.run()
              : change(usual.run(), text -> text.replaceFirst("\n\\z", ""));

  private Edges() {}

  private static Outcome change(Outcome outcome, UnaryOperator<String> change) {
    return outcome
        .content()
        .map(content -> Outcome.formatted(change.apply(new String(content, UTF_8))))
        .orElse(outcome);
  }
}
