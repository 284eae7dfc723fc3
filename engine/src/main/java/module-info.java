import org.jspecify.annotations.NullMarked;

/** The engine, and the API with which JVM hosts embed it. */
@NullMarked
@SuppressWarnings({"module", "requires-automatic"})
module dev.turnfmt.engine {
  requires transitive dev.turnfmt.api;
  requires static org.jspecify;
  requires com.networknt.schema;
  requires dev.turnfmt.commands;
  requires dev.turnfmt.platform;
  requires io.github.javadiffutils;
  requires org.pf4j;
  requires tools.jackson.databind;

  exports dev.turnfmt.engine;
  exports dev.turnfmt.engine.setup to
      dev.turnfmt.cli;

  // These hold the records that a suspended session is stored as.
  opens dev.turnfmt.engine.check to
      tools.jackson.databind;
  opens dev.turnfmt.engine.lint to
      tools.jackson.databind;
  opens dev.turnfmt.engine.memory to
      tools.jackson.databind;
  opens dev.turnfmt.engine.report to
      tools.jackson.databind;
  opens dev.turnfmt.engine.track to
      tools.jackson.databind;

  uses dev.turnfmt.api.ChainStep;
  uses dev.turnfmt.api.ChangeDetector;
  uses dev.turnfmt.api.Formatter;
  uses dev.turnfmt.api.Linter;
  uses dev.turnfmt.api.ToolSet;
}
