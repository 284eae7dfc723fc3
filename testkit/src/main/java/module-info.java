import org.jspecify.annotations.NullMarked;

/** Tests a plugin's tools and its jar through the real engine, with any test framework. */
@NullMarked
module dev.turnfmt.testkit {
  requires static org.jspecify;
  requires transitive dev.turnfmt.api;
  requires dev.turnfmt.engine;
  requires jdk.jfr;

  exports dev.turnfmt.testkit;

  uses dev.turnfmt.api.ChainStep;
  uses dev.turnfmt.api.ChangeDetector;
  uses dev.turnfmt.api.Formatter;
  uses dev.turnfmt.api.Linter;
  uses dev.turnfmt.api.ToolSet;
}
