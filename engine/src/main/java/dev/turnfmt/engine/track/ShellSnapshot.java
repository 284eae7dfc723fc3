package dev.turnfmt.engine.track;

import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/**
 * The files that a shell command might be blamed for, as they were just before it. A suspended
 * session stores it, so its names and those of a stamp must not change.
 *
 * @param index the state of git's index, which shows that a script ran git
 * @param workTreeSeen whether {@code stamps} holds every file that differed from {@code HEAD}
 * @param head the commit that was checked out, if the command may make another
 */
public record ShellSnapshot(
    Map<Path, Stamp> stamps,
    Stamp index,
    boolean workTreeSeen,
    Instant takenAt,
    Optional<String> head) {}
