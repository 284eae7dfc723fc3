package dev.turnfmt.engine.services;

import dev.turnfmt.api.ChainStep;
import dev.turnfmt.engine.config.Config;

/** A plain name in a chain. */
final class SingleStep implements ChainStep {
  @Override
  public String id() {
    return Config.SINGLE;
  }

  @Override
  public void run(Batch batch) {
    batch.members().forEach(member -> member.run(batch.files()));
  }
}
