package dev.turnfmt.engine.select;

import dev.turnfmt.engine.report.Skip;

/**
 * Why nobody formats a file, unless the config insists.
 *
 * @param rule the rule that matched, as a clause for a person
 */
public record Exemption(Skip reason, String rule) {
  static Exemption generated(String rule) {
    return new Exemption(Skip.GENERATED, rule);
  }
}
