package dev.turnfmt.formatters.builtin.node;

import dev.turnfmt.api.Context;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Outcome;
import dev.turnfmt.api.Source;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** {@code eslint --fix}. Findings that remain are the linter's to report. */
public final class EslintFix extends EslintTool implements Formatter {
  /** Creates the formatter. */
  public EslintFix() {
    super(true);
  }

  @Override
  public String id() {
    return "eslint-fix";
  }

  @Override
  public boolean removesCode() {
    return true;
  }

  @Override
  public List<Outcome> format(List<Source> sources, Context context) {
    Batch batch = new Batch(this, context);
    return context.formatEach(sources, source -> outcome(result(source, batch, context)));
  }

  private static Outcome outcome(JsonNode result) {
    return result.isMissingNode()
        ? Outcome.ignored()
        : result
            .path("output")
            .stringValueOpt()
            .map(Outcome::formatted)
            .orElse(Outcome.unchanged());
  }
}
