package com.example.keepsorted;

import dev.turnfmt.api.ChainStep;
import dev.turnfmt.api.ToolException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Repeats formatters until none changes a file: {@code {"untilStable": ["a", "b"]}}. It gives up
 * after {@code maxRounds}, which is 10 by default.
 */
public final class UntilStable implements ChainStep {
  @Override
  public String id() {
    return "untilStable";
  }

  @Override
  public Optional<Set<String>> stepOptionNames() {
    return Optional.of(Set.of("maxRounds"));
  }

  @Override
  public void run(Batch batch) throws ToolException {
    int maxRounds = batch.options().integer("maxRounds", 10);
    if (maxRounds < 1) {
      throw ToolException.unavailable("the option \"maxRounds\" must be 1 or more");
    }
    List<Path> unstable = batch.files();
    for (int round = 0; round < maxRounds && !unstable.isEmpty(); round++) {
      Set<Path> changed = new LinkedHashSet<>();
      for (Member member : batch.members()) {
        changed.addAll(member.run(unstable));
      }
      unstable = List.copyOf(changed);
    }
    if (!unstable.isEmpty()) {
      throw ToolException.unavailable(
          unstable.get(0)
              + " still changes after "
              + maxRounds
              + " rounds; make the formatters agree, or raise \"maxRounds\"");
    }
  }
}
