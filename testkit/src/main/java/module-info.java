import org.jspecify.annotations.NullMarked;

/** Tests a formatter through the real engine, with any test framework. */
@NullMarked
module dev.turnfmt.testkit {
  requires static org.jspecify;
  requires transitive dev.turnfmt.api;
  requires dev.turnfmt.engine;
  requires tools.jackson.databind;

  exports dev.turnfmt.testkit;
}
