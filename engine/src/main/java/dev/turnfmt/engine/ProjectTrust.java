package dev.turnfmt.engine;

import dev.turnfmt.engine.config.LoadedConfig;
import dev.turnfmt.engine.config.TrustRecord;
import java.io.IOException;
import java.util.List;

/**
 * A project as it was when {@link Session#trust()} was called, for a host that asks the person
 * whether to trust it. What is recorded is what was shown, even if the config has changed since.
 */
public final class ProjectTrust {
  private final LoadedConfig project;
  private final TrustRecord record;

  ProjectTrust(LoadedConfig project, TrustRecord record) {
    this.project = project;
    this.record = record;
  }

  /**
   * Returns a line for each command that the project's own config would run, and for the arguments
   * and folders that it sets. Show them before you ask.
   */
  public List<String> commands() {
    return project.commands();
  }

  /**
   * Records trust as {@code turnfmt trust} does: for every host, until those commands change. It
   * takes effect at the next flush.
   *
   * @throws IOException if the user's data folder cannot be written
   */
  public void record() throws IOException {
    record.grant(project);
  }

  /**
   * Removes the record, and returns whether there was one.
   *
   * @throws IOException if the user's data folder cannot be written
   */
  public boolean revoke() throws IOException {
    return record.revoke(project.sources());
  }
}
