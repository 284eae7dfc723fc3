package dev.turnfmt.engine.config;

import java.util.Set;

/** The ids that plugins provide, against which a config is checked. */
public record KnownNames(
    Set<String> formatters,
    Set<String> dispatchers,
    Set<String> linters,
    Set<String> stepKinds,
    Set<String> changeDetectors) {}
