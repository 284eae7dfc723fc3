package dev.turnfmt.baton.definition;

import java.util.List;
import java.util.Optional;

/**
 * A persona for a step.
 *
 * @param tools by Pi's names; absent if it may use all of the host's
 */
public record Agent(
    String name, Optional<List<String>> tools, Optional<String> model, String systemPrompt) {}
