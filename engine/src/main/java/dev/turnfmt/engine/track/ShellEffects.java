package dev.turnfmt.engine.track;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What a shell command did to files.
 *
 * @param appeared files that it wrote or committed, and that are new unless {@code base} has them
 * @param vanished files that are gone, with the stamps that they had if those are known
 * @param base the commit from which it started
 */
public record ShellEffects(
    List<Path> written, List<Path> appeared, Map<Path, Stamp> vanished, String base) {}
