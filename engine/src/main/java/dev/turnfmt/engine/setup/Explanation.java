package dev.turnfmt.engine.setup;

import java.util.List;
import java.util.Optional;

/**
 * What a flush would do with a file.
 *
 * @param tools the names that apply, in order, installed or not
 * @param skipped the reason for which no tool applies, as reports spell it
 * @param checks the same in words, with the state of the config and of each tool
 */
public record Explanation(List<String> tools, Optional<String> skipped, List<Check> checks) {}
