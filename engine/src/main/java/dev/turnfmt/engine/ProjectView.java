package dev.turnfmt.engine;

import dev.turnfmt.engine.config.LoadedConfig;
import dev.turnfmt.engine.config.TrustRecord;
import dev.turnfmt.engine.report.Notice;
import dev.turnfmt.engine.report.Notices;
import dev.turnfmt.engine.services.Services;
import dev.turnfmt.platform.UserDirs;
import java.nio.file.Path;
import java.util.Optional;

/** A session's view of its project: the config as it is now, and whether it may be acted on. */
final class ProjectView {
  private final Services services;
  private final Path cwd;
  private final UserDirs user;
  private final Notices notices;
  private final Optional<Boolean> hostsWord;
  private final LoadedConfig atOpen;
  private volatile LoadedConfig latest;

  ProjectView(
      Services services, Path cwd, UserDirs user, Notices notices, Optional<Boolean> hostsWord) {
    this.services = services;
    this.cwd = cwd;
    this.user = user;
    this.notices = notices;
    this.hostsWord = hostsWord;
    this.atOpen = services.configs().load(cwd, user);
    this.latest = atOpen;
  }

  /** Returns the config as it was last read. */
  LoadedConfig latest() {
    return latest;
  }

  /** Reads the config again; an issue that is new becomes a notice. */
  LoadedConfig refresh() {
    LoadedConfig project = services.configs().load(cwd, user);
    latest = project;
    project.issues().forEach(issue -> notices.once(Notice.of(issue)));
    return project;
  }

  /** The host shows the issues that a session opens with, so they are no notices. */
  void markIssuesTold() {
    atOpen.issues().forEach(issue -> notices.markTold(Notice.of(issue)));
  }

  /** Returns why nothing may run in the project, if that is so. */
  Optional<String> distrust(LoadedConfig project) {
    if (hostsWord.equals(Optional.of(false))) {
      return Optional.of(
          "Nothing is formatted, because the host does not trust " + project.root() + ".");
    }
    boolean vouched = hostsWord.isPresent();
    if (vouched
        && project.root().equals(atOpen.root())
        && project.commandsDigest().equals(atOpen.commandsDigest())) {
      return Optional.empty();
    }
    TrustRecord.Standing standing = new TrustRecord(user).standing(project);
    if (standing == TrustRecord.Standing.TRUSTED) {
      return Optional.empty();
    }
    String cause =
        vouched || standing == TrustRecord.Standing.LAPSED
            ? "a command in the config of " + project.root() + " has changed. Review it, then"
            : "formatting runs the code of " + project.root() + ". If you trust it,";
    return Optional.of("Nothing is formatted, because " + cause + " run `turnfmt trust` there.");
  }
}
