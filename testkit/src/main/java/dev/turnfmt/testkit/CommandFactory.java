package dev.turnfmt.testkit;

import static java.util.Objects.requireNonNull;

import dev.turnfmt.api.Catalogue;
import dev.turnfmt.api.CommandTool;
import dev.turnfmt.engine.Engine;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;

/** The engine's factory of command tools, which it hands only to a catalogue. */
final class CommandFactory {
  static final CommandTool.Factory INSTANCE = borrow();

  private CommandFactory() {}

  private static CommandTool.Factory borrow() {
    AtomicReference<CommandTool.Factory> given = new AtomicReference<>();
    Catalogue empty =
        commands -> {
          given.set(commands);
          return List.of();
        };
    Engine.builder().addAll(empty).build().close();
    return requireNonNull(given.get());
  }
}
