package dev.turnfmt.engine;

import dev.turnfmt.engine.config.HostConfig;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;

/** What a host has chosen for a session. {@link Session.Builder} explains each part. */
record SessionSettings(
    Path cwd,
    Map<String, String> environment,
    HostConfig config,
    Optional<Boolean> trusted,
    String host,
    BooleanSupplier cancelled,
    Optional<BiConsumer<String, String>> onDiff,
    Optional<BiConsumer<Integer, Integer>> onProgress) {}
