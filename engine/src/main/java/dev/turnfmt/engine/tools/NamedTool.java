package dev.turnfmt.engine.tools;

import static java.util.Objects.requireNonNull;

import dev.turnfmt.api.Availability;
import dev.turnfmt.api.Context;
import dev.turnfmt.api.Formatter;
import dev.turnfmt.api.Tool;
import dev.turnfmt.engine.config.Config;
import java.nio.file.Path;

/** A name in a chain, resolved to a tool and the user's entry for it. */
public record NamedTool(String name, Tool tool, Config.ToolEntry entry) {

  public Availability availability(Path file, Context context) {
    return requireNonNull(tool.availability(file, context), "availability returned null");
  }

  public boolean removesCode() {
    return tool instanceof Formatter formatter
        && entry.removesCode().orElseGet(formatter::removesCode);
  }
}
