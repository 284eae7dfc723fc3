package dev.turnfmt.engine.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnfmt.engine.base.Digests;
import dev.turnfmt.engine.config.ConfigSources;
import dev.turnfmt.platform.AtomicFiles;
import dev.turnfmt.platform.UserDirs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Whether agents' files are left alone in a project. It is on while a file exists. */
public final class Pause {
  private final Path project;
  private final Path marker;

  public Pause(UserDirs user, ConfigSources project) {
    this.project = Scope.of(project);
    marker = user.state().resolve("paused").resolve(Digests.hex(this.project.toString()) + ".1");
  }

  public boolean isOn() {
    return marker.toFile().exists();
  }

  /** Returns whether it was off. The file names the project, for a person who comes across it. */
  public boolean turnOn() throws IOException {
    boolean wasOff = !isOn();
    AtomicFiles.replacePrivate(marker, (project + "\n").getBytes(UTF_8));
    return wasOff;
  }

  /** Returns whether it was on. */
  public boolean turnOff() throws IOException {
    return Files.deleteIfExists(marker);
  }
}
