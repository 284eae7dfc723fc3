package dev.turnfmt.formatters.builtin.command;

import dev.turnfmt.api.Command;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Evidence;
import dev.turnfmt.formatters.builtin.evidence.Signs;
import dev.turnfmt.formatters.builtin.lookup.Installation;
import java.nio.file.Path;

/** {@code rubocop --fix-layout}. Offences that remain are no failure, but a syntax error is. */
final class Rubocop extends StdinFormatter {
  Rubocop() {
    super(
        "rubocop",
        Program.of("rubocop", "run `bundle binstubs rubocop` or `gem install rubocop`", "bin"),
        FileTypes.of(".rb .rake .gemspec .ru .rbw .jbuilder .builder .podspec .thor")
            .or(
                "Gemfile Rakefile Guardfile Capfile Podfile Brewfile Fastfile Vagrantfile"
                    + " Dangerfile")
            .orScriptsOf("ruby jruby"));
  }

  @Override
  Command command(Installation tool, Path file, Context context) {
    return tool.command(
        "--only",
        "Lint/Syntax", // Older versions pass over a syntax error without it.
        "--fix-layout",
        "--force-exclusion",
        "--cache",
        "false",
        "--fail-level",
        "error",
        "--format",
        "emacs",
        "--stderr",
        "--stdin",
        file.toString());
  }

  /** Its appeal to configure new cops runs to hundreds of lines. */
  @Override
  boolean isNoise(String line) {
    return line.matches(
        "(The following cops|Please also note|For more information|\\S+: # new in).*"
            + "| +(AllCops:|NewCops: enable|Enabled: true)|=*");
  }

  @Override
  Signs signs() {
    return Signs.of(Evidence.Role.LAYOUT, ".rb", ".rake", ".gemspec")
        .file(".rubocop.yml")
        .preCommitHook("rubocop")
        .line("Gemfile", "gem \"rubocop")
        .line("Gemfile", "gem 'rubocop");
  }
}
