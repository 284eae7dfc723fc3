package dev.turnfmt.engine.services;

import dev.turnfmt.api.ChangeDetector;
import dev.turnfmt.api.Source;
import dev.turnfmt.engine.base.Digests;

/** The default detector, for which every byte counts. */
public final class Sha256Detector implements ChangeDetector {
  @Override
  public String id() {
    return "sha256";
  }

  @Override
  public byte[] fingerprint(Source source) {
    return Digests.sha256(source.buffer());
  }
}
