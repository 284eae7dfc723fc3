package dev.turnfmt.engine.plugins;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A source of providers.
 *
 * @param jar absent for the engine's own class path or module path
 * @param contributions such as {@code formatter prettier}
 * @param problems what was left out, and why
 */
public record Plugin(
    String id,
    String version,
    Optional<Path> jar,
    List<String> contributions,
    List<String> problems) {}
