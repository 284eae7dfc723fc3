package dev.turnfmt.engine.shell;

import java.nio.file.Path;

/** The old and the new name of a file or a folder. */
public record Move(Path from, Path to) {}
